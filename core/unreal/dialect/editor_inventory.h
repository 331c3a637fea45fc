#pragma once

#include "core/tools/tool.h"

#include <stop_token>

namespace callsheet::unreal {

/// One toolset as its server lists and describes it.
struct DescribedToolset {
    QString summary;
    /// A JSON list, kept as text since that takes a fifth of the memory. Empty when `tools/list` has them already.
    QByteArray tools;
    QDateTime describedAt;
};
using DescribedToolsets = std::map<QString, DescribedToolset>;

/// Joins what an editor says with what resources/ knows. `listed` is its answer to `tools/list`.
/// After a stop, some tools are missing.
Inventory inventoryOf(const QString& server, const Json& listed, const DescribedToolsets& toolsets,
                      const std::stop_token& stop);

} // namespace callsheet::unreal
