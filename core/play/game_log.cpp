#include "core/play/game_log.h"

#include "core/base/text.h"
#include "core/unreal/editor/answers.h"

#include <QRegularExpression>

namespace callsheet::play {
namespace {

constexpr qsizetype longestLogLine = 400;

Task<Result<QStringList>> readLines(unreal::EditorLink& link) {
    // Reports differ on which end a limit keeps, so there is none. 5.8's default category is the toolset's own.
    const Json arguments = {
        {"pattern", "Bringing World|LoadMap:|LogBlueprintUserMessages|PIE: Error|Runtime Error|Script Msg"},
        {link.is59() ? "logCategory" : "category", ""},
        {"maxEntries", 0}};
    return unreal::readAs(link.read("LogsToolset.GetLogEntries", arguments), unreal::pathsIn);
}

struct LogLine {
    QString category;
    QString text;
};

LogLine splitLine(const QString& line) {
    static const QRegularExpression start(R"(\A(?:\[[^\]]*\]){0,2}(\w+): ?)");
    const auto match = start.match(line);
    return {match.captured(1), line.mid(match.capturedLength())};
}

bool startsRun(const LogLine& line) {
    return line.category == "LogWorld" && line.text.contains("Bringing World");
}

QString printedIn(QString text) {
    static const QRegularExpression speaker(R"(\A(?:(?:Display|Warning|Error): )?\[[^\]]*\] ?)");
    return text.remove(speaker);
}

RuntimeError errorIn(QString text) {
    static const QRegularExpression opening(R"(\A(?:(?:Error|Warning): )?(?:Blueprint Runtime Error: |Script Msg: )?)");
    static const QRegularExpression part(R"( (Node|Graph|Function|Blueprint|Call Stack): +)");
    text.remove(opening);
    // The message may quote anything, so the parts are looked for after it.
    const qsizetype quoteEnd = text.startsWith('"') ? text.lastIndexOf("\". ") : -1;
    const qsizetype partsStart = text.indexOf(part, std::max<qsizetype>(quoteEnd, 0));
    RuntimeError error{shortened(quoteEnd > 0 ? text.mid(1, quoteEnd - 1) : text.left(partsStart), longestLogLine)};
    QHash<QString, QString> parts;
    for (const auto& match : part.globalMatch(text, std::max<qsizetype>(partsStart, 0)))
        parts[match.captured(1)] = shortened(text.mid(match.capturedEnd()).section(part, 0, 0).trimmed(), 100);
    error.blueprint = parts.value("Blueprint");
    error.graph = parts.value("Graph");
    error.node = parts.value("Node");
    return error;
}

void addError(std::vector<RuntimeError>& errors, const RuntimeError& error) {
    constexpr size_t mostErrors = 20;
    const auto key = [](const RuntimeError& one) { return std::tie(one.message, one.blueprint, one.graph, one.node); };
    if (const auto same = std::ranges::find(errors, key(error), key); same != errors.end())
        ++same->times;
    else if (errors.size() < mostErrors)
        errors.push_back(error);
}

/// The editor may log one error twice, and only once with its place.
void dropEchoes(std::vector<RuntimeError>& errors) {
    QStringList placed;
    for (const RuntimeError& error : errors)
        if (!error.blueprint.isEmpty())
            placed += error.message;
    std::erase_if(
        errors, [&](const RuntimeError& error) { return error.blueprint.isEmpty() && placed.contains(error.message); });
}

} // namespace

RunLog RunLog::from(const QStringList& lines) {
    RunLog log;
    bool started = false;
    bool travels = false;
    for (const QString& whole : lines) {
        const LogLine line = splitLine(whole);
        if (startsRun(line) && !started) {
            log = {};
            started = true;
        } else if (startsRun(line) && !travels) {
            log.startedAgain = true;
            break;
        } else if (line.category == "LogBlueprintUserMessages") {
            log.printed += printedIn(line.text);
        } else if (line.category == "PIE" || line.category == "LogScript") {
            if (!line.text.contains("Script Msg called by"))
                addError(log.errors, errorIn(line.text));
        }
        // A game that opens another level loads it first, and is still the same run.
        travels = !startsRun(line) && (travels || (line.category == "LogLoad" && line.text.contains("LoadMap:")));
    }
    dropEchoes(log.errors);
    return log;
}

std::vector<PrintedLine> RunLog::mergedOutput() const {
    constexpr qsizetype keptAtEachEnd = 20;
    std::vector<PrintedLine> lines;
    for (const QString& whole : printed) {
        const QString text = shortened(whole, longestLogLine);
        if (!lines.empty() && lines.back().text == text)
            ++lines.back().times;
        else
            lines.push_back({text});
    }
    if (const qsizetype extra = std::ssize(lines) - (2 * keptAtEachEnd); extra > 1)
        lines.insert(lines.erase(lines.begin() + keptAtEachEnd, lines.end() - keptAtEachEnd),
                     {QString("… (+%1)").arg(extra)});
    return lines;
}

Task<Result<>> GameLog::mark(unreal::EditorLink& link) {
    const auto lines = co_await readLines(link);
    if (!lines)
        co_return fail(lines.error());
    m_linesBefore = lines->size();
    co_return Result<>();
}

Task<Result<RunLog>> GameLog::read(unreal::EditorLink& link) const {
    const auto lines = co_await readLines(link);
    if (!lines)
        co_return fail(lines.error());
    if (lines->size() < m_linesBefore)
        co_return fail("The log has become shorter.");
    co_return RunLog::from(lines->mid(m_linesBefore));
}

} // namespace callsheet::play
