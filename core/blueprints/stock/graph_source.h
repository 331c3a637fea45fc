#pragma once

#include "core/assets/made_assets.h"
#include "core/blueprints/stock/graph_slots.h"
#include "core/changes/replay/slot_source.h"

namespace callsheet::blueprints {

/// Brings the recorded calls of the editor's node tools back to their slots.
class GraphSource final : public changes::SlotSource {
public:
    explicit GraphSource(changes::Job& job) : m_job(job), m_madeAssets(job.context().journal) {}

    [[nodiscard]] bool owns(const Change& change) const override {
        return change.begun->details.contains(graphCallKey);
    }
    [[nodiscard]] QStringList toolsFor(const changes::ReplayStep& step) override;
    Task<> plan(changes::ReplayStep& step) override;
    Task<changes::Edits> takeEdits() override;
    Task<> afterWrites() override;

private:
    /// What holds of these nodes once the steps that have been planned are done.
    [[nodiscard]] GraphFacts plannedFacts(const GraphPart& part, const QStringList& nodes) const;

    changes::Job& m_job;
    changes::Edits m_edits;
    /// What `m_edits` do, each with its graph.
    std::vector<std::pair<QString, GraphPatch>> m_planned;
    assets::MadeAssets m_madeAssets;
    /// The new assets that were as Callsheet had left them when a write to them was planned.
    QSet<QString> m_rewritten;
};

} // namespace callsheet::blueprints
