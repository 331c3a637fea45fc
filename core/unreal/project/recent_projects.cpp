#include "core/unreal/project/recent_projects.h"

#include "core/base/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTextStream>
#include <algorithm>

namespace callsheet::unreal {
namespace {

struct OpenedProject {
    QString file;
    /// As `2026.09.27-23.18.27`, which sorts as text. Older editors give none.
    QString time;
};

QList<OpenedProject> projectsListedIn(const QString& settingsFile) {
    static const QRegularExpression line(
        R"re(^RecentlyOpenedProjectFiles=(?:\(ProjectName=)?"?([^"\r\n]+\.uproject)"?(?:,LastOpenTime=([\d.-]+))?)re",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    // The editor writes UTF-16 once any letter is outside ASCII, which the stream detects.
    const QString text = QTextStream(readFile(settingsFile).value_or(QByteArray())).readAll();
    QList<OpenedProject> projects;
    for (const QRegularExpressionMatch& match : line.globalMatch(text))
        projects += OpenedProject{QDir::cleanPath(match.captured(1)), match.captured(2)};
    return projects;
}

} // namespace

QString engineSettingsFolder() {
#if defined(Q_OS_WIN)
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/UnrealEngine";
#elif defined(Q_OS_MACOS)
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Epic/UnrealEngine";
#else
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/Epic/UnrealEngine";
#endif
}

QStringList recentProjects(const QString& settingsFolder) {
    QList<OpenedProject> projects;
    for (const QFileInfo& version : QDir(settingsFolder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        for (const char* system : {"WindowsEditor", "MacEditor", "LinuxEditor"})
            projects += projectsListedIn(version.filePath() + "/Saved/Config/" + system + "/EditorSettings.ini");
    std::ranges::stable_sort(projects, std::greater(), &OpenedProject::time);

    QStringList files;
    for (const OpenedProject& project : projects)
        if (!files.contains(project.file) && QDir::isAbsolutePath(project.file) && QFileInfo(project.file).isFile())
            files += project.file;
    return files;
}

} // namespace callsheet::unreal
