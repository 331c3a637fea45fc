#pragma once

#include "core/changes/replay/slot_source.h"
#include "core/level/level_job.h"

namespace callsheet::level {

/// Brings the recorded changes of actors back to their slots. An actor's values affect each other and its children's,
/// so they are planned together in the scene.
class LevelSource final : public changes::SlotSource {
public:
    explicit LevelSource(LevelJob& job) : m_job(job), m_scene(job.scene) {}

    [[nodiscard]] bool owns(const Change& change) const override { return change.isActor(); }
    [[nodiscard]] QStringList toolsFor(const changes::ReplayStep& step) override;
    Task<> readAhead(const Changes& changes) override;
    Task<> plan(changes::ReplayStep& step) override;
    Task<changes::Edits> takeEdits() override;

private:
    /// Why the actor at this path is not the change's own; empty if it is.
    Task<QString> mismatch(const Change& change, const QString& path);
    /// The actor that the change's last spawn made, if that was cut off; an empty text if it made none.
    Task<std::optional<QString>> findHalfMade(const Change& change);
    Task<> planValue(changes::ReplayStep& step);
    Task<> keepMaterials(const Change& change, Actor& actor, const QString& object);
    Task<> planRemoval(changes::ReplayStep& step);
    Task<> planPlacing(changes::ReplayStep& step);
    /// The actors that were attached to a deleted one, and that stayed in the level when it went.
    Task<QStringList> survivorsOf(const Change& deletion);

    LevelJob& m_job;
    Scene& m_scene;
    /// Removals and placings, which follow the values.
    changes::Edits m_edits;
    QStringList m_toRemove;
    QSet<QString> m_toPlace;
};

} // namespace callsheet::level
