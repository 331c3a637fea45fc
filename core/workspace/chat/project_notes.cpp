#include "core/workspace/chat/project_notes.h"

#include "core/unreal/project/project.h"

#include <QDir>
#include <QStringDecoder>

namespace callsheet {

QString projectFolder(const unreal::OpenProject& openProject, const Settings& settings) {
    const auto& identity = openProject.identity();
    for (const QString& path : {identity ? identity->projectFile : QString(), settings.get(setting::project)})
        if (const auto project = path.isEmpty() ? fail(QString()) : unreal::findProject(path))
            return project->folder();
    return {};
}

ProjectNotes readProjectNotes(const QString& projectFolder) {
    // The notes go with every request.
    constexpr qsizetype mostCharacters = 16'000;
    if (projectFolder.isEmpty())
        return {};
    for (const char* name : {"AGENTS.md", "GEMINI.md"})
        // The filter takes any letter case.
        for (const QFileInfo& found : QDir(projectFolder).entryInfoList({name}, QDir::Files)) {
            // A link in somebody else's project could lead to any file of the user's.
            const bool inside =
                found.canonicalFilePath().startsWith(QFileInfo(projectFolder).canonicalFilePath() + '/');
            QFile file(found.filePath());
            if (!inside || !file.open(QIODevice::ReadOnly))
                continue;
            const QByteArray bytes = file.read((mostCharacters + 1) * 4);
            QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
            const QString text = QString(decoder(bytes)).replace("\r\n", "\n");
            if (decoder.hasError())
                return {.path = found.filePath(), .garbled = true};
            return {found.filePath(), text.left(mostCharacters), text.size() > mostCharacters};
        }
    return {.path = projectFolder + "/AGENTS.md"};
}

} // namespace callsheet
