#pragma once

#include "core/assets/replayed_assets.h"
#include "core/changes/replay/slot_source.h"
#include "core/widgets/slots/tree_slot.h"

namespace callsheet::widgets {

/// Brings the recorded changes of a Widget Blueprint's tree back to their slots, and compiles afterwards.
class WidgetSource final : public changes::PlainSlotSource {
public:
    WidgetSource(level::LevelJob& job, changes::Purpose purpose)
        : m_job(job), m_purpose(purpose), m_assets(job, purpose) {}

    [[nodiscard]] bool owns(const Change& change) const override;
    void prepare(const Changes& chosen) override;
    Task<> plan(changes::ReplayStep& step) override;
    Task<changes::Edits> takeEdits() override;
    Task<> afterWrites() override;

private:
    changes::Edit editFor(const Change& change) override;
    TreeContextPtr contextOf(const Change& change);
    /// Why the change must stay with a widget that its own call added; empty if it need not.
    Task<QString> reasonToSpare(const Change& change);
    /// Why the widget of that name, or its absence, may not be what the change is about; empty if it is.
    [[nodiscard]] QString doubtAboutWidget(const changes::ReplayStep& step, const Tree& tree) const;
    Task<> planValue(changes::ReplayStep& step, const Tree& tree);
    Task<> planShape(changes::ReplayStep& step, Tree& tree);

    level::LevelJob& m_job;
    changes::Purpose m_purpose;
    assets::ReplayedAssets m_assets;
    Changes m_chosen;
    QHash<QString, TreeContextPtr> m_contexts;
    /// By the Blueprint: its tree as the steps since the last writes would leave it.
    std::map<QString, Tree> m_trees;
    /// By the call and the Blueprint: why each of its new widgets must stay.
    std::map<std::pair<int, QString>, QHash<QString, QString>> m_staying;
};

} // namespace callsheet::widgets
