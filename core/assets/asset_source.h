#pragma once

#include "core/changes/replay/slot_source.h"
#include "core/level/level_job.h"

namespace callsheet::assets {

/// Brings the recorded changes of assets and settings back to their slots.
class AssetSource final : public changes::PlainSlotSource {
public:
    explicit AssetSource(level::LevelJob& job) : m_job(job) {}

    [[nodiscard]] bool owns(const Change& change) const override { return !change.isActor(); }
    [[nodiscard]] QStringList toolsFor(const changes::ReplayStep& step) override;
    Task<> prepare(const Changes& chosen, changes::Purpose purpose) override;
    Task<> plan(changes::ReplayStep& step) override;

private:
    changes::Edit editFor(const Change& change) override;
    /// Why a revert must not delete a new asset, whatever uses it; empty if it may.
    Task<QString> reasonToKeep(const Change& made, const std::set<int>& chosen);
    Task<> planRemoval(changes::ReplayStep& step);
    Task<> planMaking(changes::ReplayStep& step);

    level::LevelJob& m_job;
    /// By a change's number. These are found out first, since reverting an asset's values changes the asset too.
    std::map<int, QString> m_reasonsToKeep;
    /// The actors and packages that the revert is about.
    QStringList m_reverted;
};

} // namespace callsheet::assets
