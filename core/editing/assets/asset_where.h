#pragma once

#include "core/editing/assets/asset_fields.h"

namespace callsheet::editing {

/// The most assets that one `where` looks at one by one.
constexpr qsizetype mostAssetsExamined = 5000;

struct AssetMatches {
    /// The first of them, in the natural order of their names.
    QStringList packages;
    qsizetype count = 0;
    /// How many assets were left that may match too.
    qsizetype unexamined = 0;
    /// The asset of `uses`.
    QString usedAsset;
    /// For each name without wildcards that no asset has, a message with the nearest.
    QStringList missingNames;
    /// What the answer could not take into account, for the user.
    QStringList caveats;
};

/// Stops looking at single assets once it has `most` matches. A mistake fails the job.
Task<AssetMatches> matchAssets(level::LevelJob& job, AssetFields& fields, Json where, qsizetype most);

/// Why this is no `where` for assets; empty if it is one.
QString mistakeInAssetWhere(const Json& where);

} // namespace callsheet::editing
