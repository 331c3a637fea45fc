#pragma once

#include "core/base/json.h"

#include <QHash>

namespace callsheet {

struct Change;

/// Whether the change moved or renamed an asset. Its values are the two packages.
bool isAssetMove(const Change& change);

/// Keeps recorded changes true of an asset that has moved, as the editor does with every reference to it.
class AssetMoves {
public:
    /// Rewrites each change to the asset of `move`, and each value that refers to it. Gives those changes' numbers.
    std::vector<int> follow(std::vector<Change>& changes, const Change& move, const QString& to);

private:
    /// The positions of the changes that mention each package. It is filled only when something moves.
    QHash<QString, std::vector<size_t>> m_mentions;
    size_t m_indexed = 0;
};

} // namespace callsheet
