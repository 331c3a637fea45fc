#pragma once

#include "core/assets/made_assets.h"
#include "core/changes/replay/slot_source.h"
#include "core/level/level_job.h"

namespace callsheet::assets {

/// Brings the recorded changes of assets and settings back to their slots.
class AssetSource final : public changes::PlainSlotSource {
public:
    explicit AssetSource(level::LevelJob& job) : m_job(job), m_madeAssets(job.context().journal) {}

    [[nodiscard]] bool owns(const Change& change) const override {
        return !change.isActor() && !change.begun->details.contains("blueprint") &&
               !change.begun->details.contains("source");
    }
    [[nodiscard]] QStringList toolsFor(const changes::ReplayStep& step) override;
    void prepare(const Changes& chosen) override;
    Task<> plan(changes::ReplayStep& step) override;
    Task<> afterWrites() override;

private:
    changes::Edit editFor(const Change& change) override;
    /// Why the conversation's own record forbids deleting a new asset; empty if it does not.
    [[nodiscard]] QString reasonOnRecord(const Change& made, bool isPreview) const;
    Task<> planRemoval(changes::ReplayStep& step);
    Task<> planMaking(changes::ReplayStep& step);

    level::LevelJob& m_job;
    MadeAssets m_madeAssets;
    /// The new assets that were as Callsheet had left them when a write to them was planned.
    QSet<QString> m_rewritten;
    /// The numbers of the changes that the revert is about, and their actors and packages.
    std::set<int> m_chosen;
    QSet<QString> m_reverted;
};

} // namespace callsheet::assets
