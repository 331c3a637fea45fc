#pragma once

#include "core/assets/made_assets.h"
#include "core/changes/replay/slot_source.h"
#include "core/level/level_job.h"

namespace callsheet::blueprints {

/// Brings the recorded changes of a Blueprint's members, values and logic back to their slots, and compiles afterwards.
class BlueprintSource final : public changes::PlainSlotSource {
public:
    BlueprintSource(level::LevelJob& job, changes::Purpose purpose)
        : m_job(job), m_purpose(purpose), m_madeAssets(job.context().journal) {}

    [[nodiscard]] bool owns(const Change& change) const override;
    void prepare(const Changes& chosen) override;
    Task<> plan(changes::ReplayStep& step) override;
    Task<> afterWrites() override;

private:
    changes::Edit editFor(const Change& change) override;
    Task<> planLogic(changes::ReplayStep& step);
    Task<> planMember(changes::ReplayStep& step);

    level::LevelJob& m_job;
    changes::Purpose m_purpose;
    assets::MadeAssets m_madeAssets;
    /// The changes that need no revert of their own, since they stay or go with the Blueprint that their call made.
    std::set<int> m_partsOfNewAssets;
    /// The Blueprints whose making is among the chosen changes.
    QSet<QString> m_madeHere;
    /// In a preview, the Blueprints and the members that an earlier step would have changed.
    QSet<QString> m_previewed;
    QStringList m_written;
};

} // namespace callsheet::blueprints
