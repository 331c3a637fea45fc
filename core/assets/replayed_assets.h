#pragma once

#include "core/assets/made_assets.h"
#include "core/changes/attempt.h"

namespace callsheet::assets {

/// What a source of the parts of assets, such as a Blueprint's variables, must know of those assets in a revert or a
/// redo.
class ReplayedAssets {
public:
    ReplayedAssets(changes::Job& job, changes::Purpose purpose)
        : m_job(job), m_purpose(purpose), m_madeAssets(job.context().journal) {}

    void prepare(const Changes& chosen);
    /// Whether the change needs no revert of its own, since it stays or goes with the asset that its call made.
    [[nodiscard]] bool goesWithItsAsset(const Change& change) const {
        return m_partsOfNewAssets.contains(change.number);
    }
    /// Whether the making of the asset at this path is among the chosen changes.
    [[nodiscard]] bool isMadeHere(const QString& path) const { return m_madeHere.contains(path); }

    /// Call this before a write to the asset, and `recordWrites` after it. A write of Callsheet's own to a new asset
    /// then does not pass for a change by hand later.
    Task<> noteWrite(QString path);
    Task<> recordWrites();
    /// The paths that have been noted and not yet recorded.
    [[nodiscard]] QStringList written() const { return m_written; }

private:
    changes::Job& m_job;
    changes::Purpose m_purpose;
    MadeAssets m_madeAssets;
    std::set<int> m_partsOfNewAssets;
    QSet<QString> m_madeHere;
    QStringList m_written;
};

} // namespace callsheet::assets
