#include "core/mcp/command_lookup.h"

#include "core/base/files.h"
#include "core/base/typed_path.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QVersionNumber>
#include <algorithm>

namespace callsheet::mcp {
namespace {

QString withHome(const QString& path) {
    const bool underHome = path == "~" || path.startsWith("~/") || path.startsWith("~\\");
    return underHome ? QDir::homePath() + path.mid(1) : path;
}

/// An argument may be no path, or mean the home of another machine, as the arguments of `ssh` and `wsl` do.
QString expandedIfPathExists(const QString& text) {
    const QString path = withHome(typedPath(text));
    return QDir::isAbsolutePath(path) && QFileInfo::exists(path) ? path : text;
}

/// The folder of nvm's default version of Node, or else of its newest version.
QString nvmFolder(const QProcessEnvironment& environment) {
    const QDir root(environment.value("NVM_DIR", QDir::home().filePath(".nvm")));
    QStringList versions = QDir(root.filePath("versions/node")).entryList({"v*"}, QDir::Dirs);
    if (versions.isEmpty())
        return {};
    const auto number = [](const QString& name) {
        return QVersionNumber::fromString(name.mid(name.startsWith('v') ? 1 : 0));
    };
    std::ranges::sort(versions, std::greater(), number);

    // An alias may name another, as `default` names `lts/*`.
    constexpr int longestChain = 4;
    QString wanted = "default";
    for (int step = 0; step < longestChain; ++step)
        if (const auto alias = readFile(root.filePath("alias/" + wanted)))
            wanted = QString::fromUtf8(*alias).trimmed();
    const auto chosen =
        std::ranges::find_if(versions, [&](const QString& name) { return number(wanted).isPrefixOf(number(name)); });
    return root.filePath("versions/node/" + (chosen != versions.end() ? *chosen : versions.first()) + "/bin");
}

QStringList installersFolders(const QProcessEnvironment& environment) {
    QStringList folders(nvmFolder(environment));
    for (const char* folder :
         {"~/.volta/bin", "~/.local/share/fnm/aliases/default/bin", "~/.local/share/mise/shims", "~/.asdf/shims",
          "~/.bun/bin", "~/.local/bin", "~/.cargo/bin", "/opt/homebrew/bin", "/usr/local/bin"})
        folders += withHome(folder);
    folders.removeIf([](const QString& folder) { return !QFileInfo(folder).isDir(); });
    return folders;
}

/// A command's program; empty if there is none. Unlike QProcess, this also finds `npx.cmd` on Windows, and follows the
/// server's own PATH.
QString programNamed(const QString& command, const QString& folder, const QStringList& path) {
    if (!QDir::fromNativeSeparators(command).contains('/'))
        return QStandardPaths::findExecutable(command, path);
    // Given a whole path, Qt would not try the endings that Windows lets people leave out.
    const QFileInfo file(QDir(folder).absoluteFilePath(withHome(command)));
    return QStandardPaths::findExecutable(file.fileName(), {file.absolutePath()});
}

} // namespace

Result<Command> lookUpCommand(const ServerConfig& server, QProcessEnvironment environment) {
    // MCP is in UTF-8, which Python on Windows does not use unless it is told to.
    environment.insert("PYTHONUTF8", environment.value("PYTHONUTF8", "1"));
    for (const auto& [name, value] : server.environment.asKeyValueRange())
        environment.insert(name, expandedIfPathExists(value));
    const QString folder = withHome(server.folder);
    if (!folder.isEmpty() && !QFileInfo(folder).isDir())
        return fail(
            QObject::tr("%1 cannot start: its folder %2 does not exist. Correct its cwd.").arg(server.name, folder));

    QStringList given = environment.value("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    std::ranges::transform(given, given.begin(), withHome);
    QStringList path = given + installersFolders(environment);
    QString program = programNamed(typedPath(server.command), folder, path);
    QStringList arguments = server.arguments;
    // Cursor lets people write the whole line as the command.
    if (const QStringList words = QProcess::splitCommand(server.command); program.isEmpty() && words.size() > 1) {
        program = programNamed(words.first(), folder, path);
        arguments = words.mid(1) + arguments;
    }
    if (program.isEmpty())
        return fail(QObject::tr("%1 cannot start: there is no program \"%2\". Install it, or give its full path.")
                        .arg(server.name, server.command));
    std::ranges::transform(arguments, arguments.begin(), expandedIfPathExists);

    // `npx` is a script that runs the first `node` on the PATH, which must be the one that it came with.
    const QString beside = QDir::toNativeSeparators(QFileInfo(program).absolutePath());
    if (!given.contains(beside) && !QStandardPaths::findExecutable("node", {beside}).isEmpty())
        path.prepend(beside);
    path.removeDuplicates();
    environment.insert("PATH", path.join(QDir::listSeparator()));
    return Command{program, arguments, folder, environment};
}

} // namespace callsheet::mcp
