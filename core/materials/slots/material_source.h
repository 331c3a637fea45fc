#pragma once

#include "core/assets/replayed_assets.h"
#include "core/changes/replay/slot_source.h"
#include "core/level/level_job.h"
#include "core/materials/slots/records.h"

namespace callsheet::materials {

/// Brings the recorded changes of materials back to their slots, and compiles each material after its last one.
class MaterialSource final : public changes::PlainSlotSource {
public:
    MaterialSource(level::LevelJob& job, changes::Purpose purpose)
        : m_job(job), m_purpose(purpose), m_assets(job, purpose) {}

    [[nodiscard]] bool owns(const Change& change) const override;
    void prepare(const Changes& chosen) override;
    Task<> readAhead(const Changes& changes) override;
    Task<> plan(changes::ReplayStep& step) override;
    Task<changes::Edits> takeEdits() override;
    Task<> afterWrites() override;

    /// What the compiler said of the last material that it was given; empty if that compiled.
    [[nodiscard]] const QString& errors() const { return m_errors; }

private:
    changes::Edit editFor(const Change& change) override;
    GraphPtr graphOf(const QString& material);
    /// For a new node or parameter. A revert deletes no node, so it is enough that no output uses it.
    Task<> planUnused(changes::ReplayStep& step);
    /// Whether the change set a blend mode for an output that has another formula by now, and so stays.
    Task<bool> isStillNeeded(Change change);
    Task<> planInExisting(changes::ReplayStep& step);

    level::LevelJob& m_job;
    changes::Purpose m_purpose;
    assets::ReplayedAssets m_assets;
    QHash<QString, GraphPtr> m_graphs;
    /// The numbers of the changes after which a material is compiled.
    QSet<int> m_lastChanges;
    /// The materials whose last change is being worked on, and those that have been written to.
    QStringList m_finishing;
    QSet<QString> m_uncompiled;
    /// The materials of which a preview has passed over a write, so that later steps cannot be told by reading.
    QSet<QString> m_previewed;
    QString m_errors;
};

} // namespace callsheet::materials
