#pragma once

#include "core/db/database.h"
#include "core/knowledge/source_files.h"

#include <stop_token>

namespace callsheet::knowledge {

/// Called with the number of further bytes of the sources that have been read. Fails once the work is cancelled.
using ReportBytesRead = std::function<Result<>(qint64 bytes)>;

/// How one kind of index is made.
struct IndexRecipe {
    QString name;
    /// An index is never migrated: another schema or `revision` builds it anew.
    Migration schema;
    int revision = 1;
    std::function<Result<>(Database&, const SourceFiles&, const ReportBytesRead&)> fill;
};

struct IndexRequest {
    IndexRecipe recipe;
    QString cacheFolder;
    QStringList roots;
    /// Called only while building, with a percentage.
    std::function<void(int)> progress = [](int) {};
    std::stop_token stop;
};

struct IndexFile {
    QString path;
    size_t sourceCount = 0;
};

/// An index of the sources as they are now, built only if their content has changed.
/// Blocks. An index appears whole or not at all, so programs may share the folder.
Result<IndexFile> ensureIndex(const IndexRequest& request);

} // namespace callsheet::knowledge
