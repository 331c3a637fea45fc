#include "core/knowledge/source_files.h"

#include "core/base/files.h"

#include <QDirIterator>
#include <QTextStream>
#include <algorithm>

namespace callsheet::knowledge {

SourceFiles sourceFilesUnder(const QStringList& roots) {
    SourceFiles files;
    const auto add = [&](const QFileInfo& file) {
        files.push_back({file.filePath(), file.size(), file.lastModified().toMSecsSinceEpoch()});
    };
    for (const QString& root : roots) {
        if (const QFileInfo file(root); file.isFile())
            add(file);
        QDirIterator pages(root, {"*.md", "*.markdown"}, QDir::Files, QDirIterator::Subdirectories);
        while (pages.hasNext())
            add(pages.nextFileInfo());
    }
    std::ranges::sort(files, {}, &SourceFile::path);
    const auto repeated = std::ranges::unique(files, {}, &SourceFile::path);
    files.erase(repeated.begin(), repeated.end());
    return files;
}

Result<QStringList> readLines(const QString& path) {
    return readFile(path).map([](const QByteArray& bytes) {
        QTextStream stream(bytes);
        QStringList lines;
        while (!stream.atEnd())
            lines += stream.readLine();
        return lines;
    });
}

} // namespace callsheet::knowledge
