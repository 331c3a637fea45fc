#pragma once

#include "core/assets/replayed_assets.h"
#include "core/blueprints/graph/member_uses.h"
#include "core/changes/replay/slot_source.h"
#include "core/level/level_job.h"

namespace callsheet::blueprints {

/// Brings the recorded changes of a Blueprint's members, values and logic back to their slots, and compiles afterwards.
class BlueprintSource final : public changes::PlainSlotSource {
public:
    BlueprintSource(level::LevelJob& job, changes::Purpose purpose)
        : m_job(job), m_purpose(purpose), m_assets(job, purpose) {}

    [[nodiscard]] bool owns(const Change& change) const override;
    void prepare(const Changes& chosen) override;
    Task<> plan(changes::ReplayStep& step) override;
    Task<changes::Edits> takeEdits() override;
    Task<> afterWrites() override;

private:
    changes::Edit editFor(const Change& change) override;
    Task<> planLogic(changes::ReplayStep& step);
    Task<> planMember(changes::ReplayStep& step);
    /// A member that must stay keeps its values and its body. Gives the reason; empty if the change may be reverted.
    Task<QString> reasonToSpare(const Change& change);
    /// The uses of a Blueprint's members that are left once this call's logic has been reverted as far as it can be.
    Task<MemberUses> usesAfterRevert(const Change& change, const Outline& outline);
    /// The name of the member that this change is about, if its own call added that member; otherwise empty.
    [[nodiscard]] QString newMemberOf(const Change& change) const;
    /// Whether the editor has restarted since the change, and so may have lost it.
    [[nodiscard]] bool mayBeLost(const Change& change) const;

    level::LevelJob& m_job;
    changes::Purpose m_purpose;
    assets::ReplayedAssets m_assets;
    /// In a preview, the Blueprints and the members that an earlier step would have changed.
    QSet<QString> m_previewed;
    Changes m_chosen;
    /// By the Blueprint, until the next writes.
    std::map<QString, MemberUses> m_uses;
    /// The edits of values that have been planned since the last writes.
    changes::Edits m_values;
};

/// Compiles after a revert or a redo has written, and warns if that fails.
Task<> compileAfterReplay(level::LevelJob& job, QString blueprint, bool isWidget);

} // namespace callsheet::blueprints
