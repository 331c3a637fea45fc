#include "core/unreal/project/project_setup.h"

#include "core/base/files.h"
#include "core/unreal/dialect/editor_data.h"
#include "core/unreal/project/project_edits.h"

#include <QDirIterator>
#include <QSaveFile>
#include <QStringConverter>
#include <QTextStream>

namespace callsheet::unreal {
namespace {

struct Edit {
    SetupGoal goal;
    /// Says where the changed lines are, if they do not themselves.
    QString place;
    std::function<Result<QString>(const QString&)> apply;
};

Result<std::optional<QByteArray>> contentIfAny(const QString& path) {
    if (!QFileInfo::exists(path))
        return std::nullopt;
    return readFile(path).map([](const QByteArray& bytes) { return std::optional(bytes); });
}

QStringList changedLines(QString before, QString after) {
    QStringList gone = before.remove('\r').split('\n');
    QStringList come = after.remove('\r').split('\n');
    while (!gone.isEmpty() && !come.isEmpty() && gone.last() == come.last()) {
        gone.removeLast();
        come.removeLast();
    }
    while (!gone.isEmpty() && !come.isEmpty() && gone.first() == come.first()) {
        gone.removeFirst();
        come.removeFirst();
    }
    QStringList lines;
    for (const QString& line : gone)
        lines += "- " + line;
    for (const QString& line : come)
        lines += "+ " + line;
    return lines;
}

Result<FileChange> planEdits(const QString& path, const std::vector<Edit>& edits) {
    const auto before = contentIfAny(path);
    if (!before)
        return fail(before.error());
    // Unreal writes UTF-16 with a mark as soon as a file holds an accent. Latin-1 hands any other bytes back unchanged.
    const QByteArray bytes = before->value_or(QByteArray());
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Latin1);
    QString text = QStringDecoder(encoding, QStringConverter::Flag::ConvertInitialBom)(bytes);
    if (text.contains(QChar::Null) || QByteArray(QStringEncoder(encoding)(text)) != bytes)
        return fail(QObject::tr("%1 is not readable as text. Save it as UTF-8, then try again.").arg(path));
    FileChange change{path, *before};
    for (const Edit& edit : edits) {
        const auto edited = edit.apply(text);
        if (!edited)
            return fail(QObject::tr("%1 cannot be read as a project: %2. Correct it or restore it, then try again.")
                            .arg(path, edited.error().message));
        if (*edited != text) {
            change.lines << edit.place << changedLines(text, *edited);
            change.goals += edit.goal;
        }
        text = *edited;
    }
    change.after = QStringEncoder(encoding)(text);
    return change;
}

QString pluginsFolder(const Project& project) {
    return project.folder() + "/Plugins";
}

std::vector<Result<FileChange>> planPluginFiles(const Project& project) {
    const QString root = ":/plugin";
    QStringList paths;
    for (QDirIterator files(root, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        paths += files.next();
    paths.sort();
    std::vector<Result<FileChange>> changes;
    for (const QString& source : paths) {
        const QString path = pluginsFolder(project) + source.sliced(root.size());
        changes.push_back(contentIfAny(path).map([&](const std::optional<QByteArray>& before) {
            const QByteArray wanted = readFile(source).value_or(QByteArray());
            // Version control may have changed the line ends.
            const bool current = before && QByteArray(*before).replace("\r\n", "\n") == wanted;
            return FileChange{path, before, current ? *before : wanted, {}, {SetupGoal::Plugin}};
        }));
    }
    return changes;
}

/// The plugin may be shared with a team, so it starts the server only for a user who has this file.
Result<FileChange> planServerStart(const Project& project) {
    const QString path = project.folder() + "/Saved/Callsheet/start-server.txt";
    const QByteArray words = "While this file exists, Callsheet's plugin starts the MCP server with the editor.\n";
    return contentIfAny(path).map([&](const std::optional<QByteArray>& before) {
        return FileChange{path,
                          before,
                          before.value_or(words),
                          {QObject::tr("Lets the plugin start the MCP server")},
                          {SetupGoal::Server}};
    });
}

const Json& setupData() {
    return editorData()["setup"];
}

IniFlag iniFlagOf(const Json& flag) {
    return {textAt(flag, "section"), textAt(flag, "key")};
}

/// A project names an engine built from source by an id, and then only its log tells the version. Null if unknown.
QVersionNumber engineOf(const Project& project) {
    const QVersionNumber named = project.engineVersion();
    return named.isNull() ? project.lastEngineVersion() : named;
}

/// Such an engine starts the server with the editor unless told not to, and never in a cook.
bool startsItsOwnServer(const QVersionNumber& engine) {
    return engine >= QVersionNumber::fromString(textAt(setupData()["startsItsOwnServer"], "firstEngine"));
}

Result<> checkEngine(const Project& project, const QVersionNumber& engine) {
    const QString first = textAt(setupData(), "firstEngine");
    if (engine.isNull() || engine >= QVersionNumber::fromString(first))
        return {};
    return fail(QObject::tr("%1 is for Unreal %2, which has no MCP server, so nothing was changed. Open the project "
                            "in Unreal %3 or later to convert it, close the editor, then set up again.")
                    .arg(QDir::toNativeSeparators(project.file), engine.toString(), first));
}

QString teamSettingsFile(const Project& project) {
    return project.folder() + "/Config/DefaultEditorPerProjectUserSettings.ini";
}

std::optional<bool> flagInFile(const QString& path, const IniFlag& flag) {
    return flagIn(QTextStream(readFile(path).value_or(QByteArray())).readAll(), flag);
}

SetupGoal goalOfPlugin(const QString& name) {
    if (name == "Callsheet")
        return SetupGoal::Plugin;
    return name.contains("Python") ? SetupGoal::Python : SetupGoal::Server;
}

std::vector<Edit> pluginEdits(const QVersionNumber& engine) {
    // Keeping the plugins out of games does no harm on any engine, so an unknown one gets that too.
    QStringList editorOnly;
    if (engine.isNull() || startsItsOwnServer(engine))
        editorOnly = textsOf(setupData()["startsItsOwnServer"]["editorOnlyPlugins"]);
    std::vector<Edit> edits;
    for (const QString& name : textsOf(setupData()["plugins"])) {
        const auto targets = editorOnly.contains(name) ? PluginTargets::EditorOnly : PluginTargets::Any;
        edits.push_back({goalOfPlugin(name), QObject::tr("Enable the plugin %1:").arg(name),
                         [=](const QString& text) { return withPluginEnabled(text, name, targets); }});
    }
    return edits;
}

Edit developerModeEdit() {
    const IniFlag flag = iniFlagOf(setupData()["developerMode"]);
    return {SetupGoal::Python, QObject::tr("In [%1]:").arg(flag.section),
            [=](const QString& text) { return withFlag(text, flag, true); }};
}

/// Each engine's default is the value that is wanted, so only a user's or a team's other choice is overridden.
Edit autoStartEdit(const Project& project, const QVersionNumber& engine) {
    const bool wanted = startsItsOwnServer(engine);
    const IniFlag flag = iniFlagOf(wanted ? setupData()["startsItsOwnServer"]["autoStart"] : setupData()["autoStart"]);
    const bool inherited = flagInFile(teamSettingsFile(project), flag).value_or(wanted);
    const QString place = wanted ? QObject::tr("In [%1], so that the editor starts its MCP server:")
                                 : QObject::tr("In [%1], since it makes packaging fail:");
    return {SetupGoal::Server, place.arg(flag.section), [=](const QString& text) {
                return flagIn(text, flag).value_or(inherited) == wanted ? text : withFlag(text, flag, wanted);
            }};
}

Result<QString> backUp(const QString& path) {
    QString backup = path + ".callsheet-backup";
    for (int number = 2; QFile::exists(backup); ++number)
        backup = path + ".callsheet-backup-" + QString::number(number);
    if (QFile file(path); !file.copy(backup))
        return fail(QObject::tr("Cannot write the backup %1: %2.").arg(backup, file.errorString()));
    return backup;
}

Result<> writeChange(const FileChange& change) {
    QSaveFile file(change.path);
    if (!QDir().mkpath(QFileInfo(change.path).absolutePath()) || !file.open(QIODevice::WriteOnly) ||
        file.write(change.after) != change.after.size() || !file.commit())
        return fail(QObject::tr("Cannot write %1. Check that its folder can be written to, then set up again; "
                                "that finishes what is left.")
                        .arg(change.path));
    return {};
}

} // namespace

std::vector<SetupStep> SetupPlan::steps() const {
    const auto needs = [this](SetupGoal goal) {
        return std::ranges::any_of(changes, [goal](const FileChange& change) { return change.goals.contains(goal); });
    };
    return {{QObject::tr("Turn on the editor's MCP server"),
             QObject::tr("Callsheet talks to the editor through it. It starts when you open the project."),
             needs(SetupGoal::Server)},
            {QObject::tr("Turn on Python in the editor"),
             QObject::tr("The model can then look up the editor's Python API, and write scripts."),
             needs(SetupGoal::Python)},
            {QObject::tr("Install Callsheet's plugin"),
             QObject::tr("It runs those scripts, and makes large edits quick. It needs no compiler."),
             needs(SetupGoal::Plugin)}};
}

QString SetupPlan::description() const {
    const QDir plugins(pluginsFolder(project));
    const auto heading = [](const FileChange& change, const QString& path) {
        return (change.before ? QObject::tr("Change %1") : QObject::tr("Create %1"))
            .arg(QDir::toNativeSeparators(path));
    };
    QStringList parts;
    QStringList pluginFiles;
    for (const FileChange& change : changes) {
        if (change.lines.isEmpty())
            pluginFiles += heading(change, plugins.relativeFilePath(change.path));
        else
            parts += heading(change, change.path) + "\n    " + change.lines.join("\n    ");
    }
    if (!pluginFiles.isEmpty())
        parts += QObject::tr("The files of Callsheet's plugin, in %1:").arg(QDir::toNativeSeparators(plugins.path())) +
                 "\n    " + pluginFiles.join("\n    ");
    return parts.isEmpty() ? QObject::tr("%1 is set up already. Nothing needs to change.").arg(project.file)
                           : parts.join('\n');
}

QString fileThatBreaksPackaging(const Project& project) {
    if (startsItsOwnServer(engineOf(project)))
        return {};
    const IniFlag autoStart = iniFlagOf(setupData()["autoStart"]);
    const bool teamStarts = flagInFile(teamSettingsFile(project), autoStart).value_or(false);
    for (const QString& path : project.userSettingsFiles())
        if (const auto own = flagInFile(path, autoStart); own.value_or(teamStarts))
            return own ? path : teamSettingsFile(project);
    return {};
}

Result<SetupPlan> planSetup(const QString& projectPath, bool editorAnswers) {
    const auto project = findProject(projectPath);
    if (!project)
        return fail(project.error());
    const QVersionNumber engine = engineOf(*project);
    if (const auto supported = checkEngine(*project, engine); !supported)
        return fail(supported.error());
    const std::vector<Edit> settings{developerModeEdit(), autoStartEdit(*project, engine)};

    // The project's file comes last, so that it never names a plugin that is not there.
    std::vector<Result<FileChange>> changes = planPluginFiles(*project);
    for (const QString& path : project->userSettingsFiles())
        changes.push_back(planEdits(path, settings));
    if (!startsItsOwnServer(engine))
        changes.push_back(planServerStart(*project));
    changes.push_back(planEdits(project->file, pluginEdits(engine)));

    SetupPlan plan{*project};
    for (const auto& change : changes) {
        if (!change)
            return fail(change.error());
        if (change->before != change->after)
            plan.changes.push_back(*change);
    }
    if (engine.isNull())
        plan.warnings += QObject::tr("The project does not name its engine's version, and has no log that tells it. "
                                     "These changes need Unreal %1 or later. To have that checked, open the project "
                                     "once and close it before you set up.")
                             .arg(textAt(setupData(), "firstEngine"));
    if (!plan.changes.empty() && (editorAnswers || project->seemsOpen()))
        plan.warnings += QObject::tr("The editor seems to be running. Close it first: it writes its settings "
                                     "when it closes, and would undo these changes.");
    return plan;
}

Result<QStringList> applySetup(const SetupPlan& plan) {
    for (const FileChange& change : plan.changes) {
        if (const auto now = contentIfAny(change.path); !now || *now != change.before)
            return fail(QObject::tr("%1 has changed since it was read, so nothing was written. Set up again.")
                            .arg(change.path));
        if (change.before && !QFileInfo(change.path).permission(QFile::WriteOwner))
            return fail(QObject::tr("%1 is read-only, so nothing was written. Check it out of version control or "
                                    "make it writable, then set up again.")
                            .arg(change.path));
    }
    QStringList backups;
    for (const FileChange& change : plan.changes) {
        if (change.before) {
            const auto backup = backUp(change.path);
            if (!backup)
                return fail(backup.error());
            backups += *backup;
        }
        if (const auto written = writeChange(change); !written)
            return fail(written.error());
    }
    return backups;
}

} // namespace callsheet::unreal
