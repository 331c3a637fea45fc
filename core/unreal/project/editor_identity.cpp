#include "core/unreal/project/editor_identity.h"

#include "core/base/text.h"
#include "core/unreal/project/project.h"

#include <QDir>
#include <QObject>
#include <QRegularExpression>

namespace callsheet::unreal {
namespace {

QString earliestMatch(const QStringList& lines, const QString& pattern) {
    // A line may start with the time and the frame, in brackets.
    const QRegularExpression expression(R"(^(?:\[[^\]]*\])*)" + pattern, QRegularExpression::CaseInsensitiveOption);
    for (const QString& line : lines)
        if (const auto match = expression.match(line.left(4000)); match.hasMatch())
            return match.captured(match.lastCapturedIndex()).trimmed();
    return {};
}

/// A relative path starts at the engine's binaries, so it gives only the name.
void takeProjectFile(EditorIdentity& identity, QString path) {
    static const QRegularExpression absolute("^(/|[A-Za-z]:/)");
    path.replace('\\', '/');
    if (path.contains(absolute))
        identity.projectFile = path.startsWith("//") ? path : QDir::cleanPath(path);
    if (identity.projectName.isEmpty())
        identity.projectName = QFileInfo(path).completeBaseName();
}

bool isSameFile(const QString& one, const QString& other) {
    const auto resolved = [](const QString& path) {
        const QString real = QFileInfo(path).canonicalFilePath();
        return real.isEmpty() ? path : real;
    };
    return resolved(one).compare(resolved(other), Qt::CaseInsensitive) == 0;
}

} // namespace

QString EditorIdentity::description() const {
    const QString project = projectName.isEmpty() ? QObject::tr("Unknown project") : projectName;
    return engine.isNull() ? QObject::tr("%1, unknown Unreal version").arg(project)
                           : QObject::tr("%1, Unreal %2").arg(project, engine.toString());
}

bool EditorIdentity::isProject(const QString& path) const {
    const auto other = findProject(path);
    if (!other)
        return true;
    if (!projectFile.isEmpty())
        return isSameFile(projectFile, other->file);
    return projectName.isEmpty() ||
           projectName.compare(QFileInfo(other->file).completeBaseName(), Qt::CaseInsensitive) == 0;
}

QString EditorIdentity::differenceFrom(const QString& chosenProject) const {
    const auto chosen = findProject(chosenProject);
    if (!chosen)
        return {};
    if (!isProject(chosenProject))
        return QObject::tr("The editor has %1 open, but the project chosen in Callsheet is %2. Changes go to the open "
                           "one, while Python look-ups and set-up use the chosen one.")
            .arg(projectFile.isEmpty() ? projectName : QDir::toNativeSeparators(projectFile),
                 QDir::toNativeSeparators(chosen->file));
    const QVersionNumber wanted = chosen->engineVersion();
    if (!wanted.isNull() && !engine.isNull() && !wanted.isPrefixOf(engine))
        return QObject::tr("The editor is Unreal %1, but the project is for %2.")
            .arg(engine.toString(), wanted.toString());
    return {};
}

EditorIdentity identityInLog(const QStringList& lines) {
    EditorIdentity identity;
    identity.projectName = shortened(earliestMatch(lines, "LogInit: Display: Running engine for game: (.+)"), 100);
    identity.engine = QVersionNumber::fromString(earliestMatch(lines, R"(LogInit: Engine Version: (\d[\d.]*))"));
    identity.started = shortened(earliestMatch(lines, R"(\x{FEFF}?Log file open, (.+))"), 100);
    // The whole command line stands in doubled quotes, and a path with spaces is quoted again inside it.
    takeProjectFile(identity, earliestMatch(lines, R"re(LogCsvProfiler:.*?commandline="".*?)re"
                                                   R"re((?:"([^" ][^"]*\.uproject)"|([^\s"=]+\.uproject)))re"));
    return identity;
}

std::optional<EditorIdentity> identityInHandshake(const Inventory& inventory) {
    const Json& instance = member(inventory.handshakeMeta, "com.epicgames.unrealengine/instance");
    EditorIdentity identity{.projectName = shortened(textAt(instance, "projectName"), 100),
                            .engine = QVersionNumber::fromString(textAt(instance, "engineVersion")),
                            .started = shortened(textAt(instance, "instanceId"), 100)};
    takeProjectFile(identity, textAt(instance, "projectFile"));
    return inventory.fromEditor && !identity.projectName.isEmpty() ? std::optional(identity) : std::nullopt;
}

Task<EditorIdentity> readIdentity(const EditorReader& editor) {
    for (const auto& [source, inventory] : editor.catalogue->parts())
        if (!inventory->tools.empty() && inventory->tools.front().id.server == editor.server)
            if (const auto told = identityInHandshake(*inventory))
                co_return EditorIdentity(*told);

    // Editors disagree on which end of the log a limit keeps, so the pattern is narrow and the limit high.
    const Json search = {{"pattern", "Running engine for game: |Engine Version: |commandline=|Log file open, "},
                         {"maxEntries", 1000}};
    const auto lines = co_await editor.ask("LogsToolset.GetLogEntries", search);
    EditorIdentity identity = identityInLog(textsOf(lines.value_or(Json())));
    if (identity.projectFile.isEmpty()) {
        const auto state = co_await editor.ask("CallsheetTools.get_undo_state");
        takeProjectFile(identity, textAt(state.value_or(Json()), "project"));
    }
    co_return identity;
}

} // namespace callsheet::unreal
