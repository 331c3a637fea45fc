#pragma once

#include "core/tools/tool.h"

namespace callsheet::unreal {

/// One toolset as its server lists and describes it.
struct DescribedToolset {
    QString summary;
    /// Null when `tools/list` has its tools already.
    std::shared_ptr<const Json> tools;
    QDateTime describedAt;
};
using DescribedToolsets = std::map<QString, DescribedToolset>;

/// Joins what a server says with what resources/ knows. `listed` is its answer to `tools/list`.
Inventory inventoryOf(const QString& server, const Json& listed, const DescribedToolsets& toolsets);

/// Splits a dotted name at its last dot.
ToolId idOf(const QString& server, const QString& dottedName);

bool listsTool(const Json& listed, const char* name);

} // namespace callsheet::unreal
