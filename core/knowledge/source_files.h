#pragma once

#include "core/base/result.h"

#include <QStringList>
#include <vector>

namespace callsheet::knowledge {

struct SourceFile {
    QString path;
    qint64 size = 0;
    qint64 modified = 0;
};
using SourceFiles = std::vector<SourceFile>;

/// Each root that is a file, and the Markdown pages at any depth under each that is a folder; sorted, none twice.
SourceFiles sourceFilesUnder(const QStringList& roots);

/// The file's lines, without a byte order mark or line ends.
Result<QStringList> readLines(const QString& path);

} // namespace callsheet::knowledge
