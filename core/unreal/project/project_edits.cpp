#include "core/unreal/project/project_edits.h"

#include "core/base/json.h"

#include <QRegularExpression>

namespace callsheet::unreal {
namespace {

QString lineEndOf(const QString& text) {
    return text.contains("\r\n") ? "\r\n" : "\n";
}

/// Where a JSON value lies in the text. A parser would lose that, and with it the file's layout.
struct Span {
    QString key;
    qsizetype start = 0;
    qsizetype end = 0;
};

/// The values directly inside the object or list that opens at `start`, in valid JSON.
std::vector<Span> spansInside(const QString& text, qsizetype start) {
    static const QRegularExpression tokenForm(R"("(?:[^"\\]++|\\.)*+"|[{}\[\]:,]|[^\s{}\[\]:,"]+)");
    std::vector<Span> spans;
    QString key;
    int depth = 0;
    for (const auto& match : tokenForm.globalMatch(text, start + 1)) {
        const QString token = match.captured();
        const bool closes = token == "}" || token == "]";
        if (depth == 0 && closes)
            break;
        if (depth == 0 && token == ":") {
            key = text.sliced(spans.back().start + 1, spans.back().end - spans.back().start - 2);
            spans.pop_back();
        } else if (depth > 0) {
            spans.back().end = match.capturedEnd();
        } else if (token != ",") {
            spans.push_back({key, match.capturedStart(), match.capturedEnd()});
        }
        depth += (token == "{" || token == "[" ? 1 : 0) - (closes ? 1 : 0);
    }
    return spans;
}

/// Unreal reads keys and plugins' names without regard to case.
std::optional<Span> fieldIn(const QString& text, qsizetype object, const QString& key) {
    for (const Span& span : spansInside(text, object))
        if (span.key.compare(key, Qt::CaseInsensitive) == 0)
            return span;
    return std::nullopt;
}

/// Puts the item first, since putting it last would add a comma to a line that is not ours.
QString withFirstItem(QString text, qsizetype container, int depth, const QString& item) {
    static const QRegularExpression indentation("\\n([ \\t]+)\"");
    const auto found = indentation.match(text);
    const QString newLine = '\n' + QString(depth, '\t');
    QString added = newLine + QString(item).replace('\n', newLine);
    if (!spansInside(text, container).empty())
        added += ',';
    else if (!text[container + 1].isSpace())
        added += newLine.chopped(1);
    added.replace('\t', found.hasMatch() ? found.captured(1) : "\t").replace('\n', lineEndOf(text));
    const qsizetype lineEnd = text.indexOf(lineEndOf(text), container);
    const bool endsLine = lineEnd > 0 && text.sliced(container + 1, lineEnd - container - 1).trimmed().isEmpty();
    return text.insert(endsLine ? lineEnd : container + 1, added);
}

bool sameIniText(QString one, const QString& other) {
    return one.remove(QChar::ByteOrderMark).trimmed().compare(other, Qt::CaseInsensitive) == 0;
}

bool turnsOn(const QString& line) {
    const QString value = line.section('=', 1).remove('"');
    return std::ranges::any_of(std::array{"True", "Yes", "On", "1"},
                               [&](const char* word) { return sameIniText(value, word); });
}

struct FlagPlace {
    /// The last line that opens the flag's section; -1 if none does.
    qsizetype header = -1;
    QList<qsizetype> settingLines;
};

FlagPlace placeOf(const QStringList& lines, const IniFlag& flag) {
    FlagPlace place;
    bool inSection = false;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString& line = lines[index];
        if (sameIniText(line, '[' + flag.section + ']'))
            place.header = index;
        if (place.header == index || line.trimmed().startsWith('['))
            inSection = place.header == index;
        if (inSection && sameIniText(line.section('=', 0, 0), flag.key))
            place.settingLines += index;
    }
    return place;
}

} // namespace

Result<QString> withPluginEnabled(const QString& text, const QString& plugin, PluginTargets targets) {
    const auto parsed = parseJson(text.toUtf8());
    if (!parsed || !parsed->is_object())
        return fail(parsed ? QObject::tr("it is not a JSON object") : parsed.error().message);
    const bool editorOnly = targets == PluginTargets::EditorOnly;
    const QString allowList = R"("TargetAllowList": ["Editor"])";
    const QString entry = QString("{\n\t\"Name\": \"%1\",\n\t\"Enabled\": true%2\n}")
                              .arg(plugin, editorOnly ? ",\n\t" + allowList : QString());
    const qsizetype root = text.indexOf('{');
    const auto list = fieldIn(text, root, "Plugins");
    if (!list)
        return withFirstItem(text, root, 1, "\"Plugins\": [\n\t" + QString(entry).replace('\n', "\n\t") + "\n]");
    if (text[list->start] != '[')
        return fail(QObject::tr("its \"Plugins\" is not a list"));

    const auto valueOf = [&](const Span& span) { return text.sliced(span.start, span.end - span.start); };
    for (const Span& listed : spansInside(text, list->start)) {
        const auto name = text[listed.start] == '{' ? fieldIn(text, listed.start, "Name") : std::nullopt;
        if (!name || valueOf(*name).compare('"' + plugin + '"', Qt::CaseInsensitive) != 0)
            continue;
        const auto enabled = fieldIn(text, listed.start, "Enabled");
        QString edited = enabled ? QString(text).replace(enabled->start, enabled->end - enabled->start, "true")
                                 : withFirstItem(text, listed.start, 3, "\"Enabled\": true");
        if (editorOnly && !fieldIn(edited, listed.start, "TargetAllowList"))
            return withFirstItem(edited, listed.start, 3, allowList);
        return edited;
    }
    return withFirstItem(text, list->start, 2, entry);
}

std::optional<bool> flagIn(const QString& text, const IniFlag& flag) {
    const QStringList lines = text.split('\n');
    const QList<qsizetype> setting = placeOf(lines, flag).settingLines;
    return setting.isEmpty() ? std::nullopt : std::optional(turnsOn(lines[setting.last()]));
}

QString withFlag(const QString& text, const IniFlag& flag, bool on) {
    const QString lineEnd = lineEndOf(text);
    const QString setting = flag.key + (on ? "=True" : "=False");
    QStringList lines = text.split('\n');
    const auto [header, settingLines] = placeOf(lines, flag);
    for (const qsizetype index : settingLines)
        if (turnsOn(lines[index]) != on)
            lines[index] = setting + (lines[index].endsWith('\r') ? "\r" : "");
    if (!settingLines.isEmpty())
        return lines.join('\n');
    if (header >= 0 && header + 1 < lines.size()) {
        lines.insert(header + 1, setting + lineEnd.chopped(1));
        return lines.join('\n');
    }
    const QString closed = text.isEmpty() || text.endsWith('\n') ? text : text + lineEnd;
    const QString opening = (text.isEmpty() ? QString() : lineEnd) + '[' + flag.section + ']' + lineEnd;
    return closed + (header >= 0 ? QString() : opening) + setting + lineEnd;
}

} // namespace callsheet::unreal
