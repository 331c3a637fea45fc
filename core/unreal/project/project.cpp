#include "core/unreal/project/project.h"

#include "core/base/files.h"
#include "core/base/typed_path.h"

#include <QDir>
#include <QRegularExpression>
#include <QSysInfo>
#include <QTextStream>

namespace callsheet::unreal {
namespace {

QString logFileOf(const Project& project) {
    return project.folder() + "/Saved/Logs/" + QFileInfo(project.file).completeBaseName() + ".log";
}

} // namespace

QString Project::folder() const {
    return QFileInfo(file).absolutePath();
}

QStringList Project::userSettingsFiles() const {
    const QString kernel = QSysInfo::kernelType();
    const QString own = kernel == "winnt" ? "WindowsEditor" : kernel == "darwin" ? "MacEditor" : "LinuxEditor";
    QStringList files;
    for (const char* system : {"WindowsEditor", "MacEditor", "LinuxEditor"}) {
        const QString path = folder() + "/Saved/Config/" + system + "/EditorPerProjectUserSettings.ini";
        if (own == system || QFile::exists(path))
            files += path;
    }
    return files;
}

QVersionNumber Project::engineVersion() const {
    static const QRegularExpression association(R"re("EngineAssociation"\s*:\s*"(\d+\.[\d.]+)")re",
                                                QRegularExpression::CaseInsensitiveOption);
    const QString text = QTextStream(readFile(file).value_or(QByteArray())).readAll();
    return QVersionNumber::fromString(association.match(text).captured(1));
}

QVersionNumber Project::lastEngineVersion() const {
    static const QRegularExpression version(R"(LogInit: Engine Version: (\d+\.\d+))");
    constexpr qint64 headBytes = 1'000'000;
    QFile log(logFileOf(*this));
    const QByteArray head = log.open(QIODevice::ReadOnly) ? log.read(headBytes) : QByteArray();
    return QVersionNumber::fromString(version.match(QTextStream(head).readAll()).captured(1));
}

bool Project::seemsOpen() const {
    constexpr qint64 tailBytes = 4096;
    QFile log(logFileOf(*this));
    return log.open(QIODevice::ReadOnly) && log.seek(std::max<qint64>(0, log.size() - tailBytes)) &&
           !log.readAll().contains("Log file closed");
}

Result<Project> findProject(const QString& typed) {
    const QString path = typedPath(typed);
    const QFileInfo given(path);
    if (path.isEmpty())
        return fail(QObject::tr("No project is chosen. Name its .uproject file in Settings, or with --project."));
    if (!given.exists())
        return fail(QObject::tr("%1 does not exist. Name the project's .uproject file, or its folder.").arg(path));
    const QFileInfoList found =
        given.isDir() ? QDir(path).entryInfoList({"*.uproject"}, QDir::Files) : QFileInfoList{given};
    if (found.size() > 1)
        return fail(QObject::tr("%1 holds several projects. Name the .uproject file that you mean.").arg(path));
    if (found.isEmpty() || found[0].suffix().compare("uproject", Qt::CaseInsensitive) != 0)
        return fail(QObject::tr("%1 is not an Unreal project. Name a .uproject file, or its folder.").arg(path));
    return Project{found[0].absoluteFilePath()};
}

} // namespace callsheet::unreal
