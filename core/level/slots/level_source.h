#pragma once

#include "core/changes/replay/slot_source.h"
#include "core/level/slots/new_actor.h"
#include "core/level/slots/remade_copies.h"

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
    Task<> afterWrites() override;

private:
    /// Where the change's actor is, which a compile may have altered since the change was chosen.
    [[nodiscard]] QString pathOf(const Change& change) const;
    /// Why the actor at this path is not the change's own; empty if it is.
    Task<QString> mismatch(const Change& change, const QString& path);
    /// The actor that the change's last spawn made, if that was cut off; an empty text if it made none.
    Task<std::optional<QString>> findHalfMade(const Change& change);
    Task<> planValue(changes::ReplayStep& step);
    /// Whether a later move of the actor or an ancestor is in effect, which can have brought its old value back.
    Task<bool> wasCarriedSince(const Change& change);
    Task<> keepMaterials(const Change& change, Actor& actor, const QString& object);
    Task<> planRemoval(changes::ReplayStep& step);
    Task<> planPlacing(changes::ReplayStep& step);
    /// Takes out of a snapshot what refers to an asset that is gone, since such a reference would block the name.
    /// Gives the name of the actor's own Blueprint if that is gone.
    Task<QString> dropMissingAssets(Placement& placement);
    Task<bool> assetExists(const QString& package);
    /// The actors that were attached to a deleted one, and that stayed in the level when it went.
    Task<QStringList> survivorsOf(const Change& deletion);

    LevelJob& m_job;
    Scene& m_scene;
    /// What a preview has found, and may not record.
    RemadeCopies m_remade;
    /// Removals and placings, which follow the values.
    changes::Edits m_edits;
    QStringList m_toRemove;
    QSet<QString> m_toPlace;
    bool m_reverting = false;
    /// The whole transform that each actor must get that a cut-off move of its parent has carried off.
    std::map<QString, Json> m_leftBetween;
    /// From the whole record, as of the last `readAhead`: each path with a label that Callsheet gave or took from it,
    /// and each call with a path that it deleted.
    std::set<std::pair<QString, QString>> m_labels;
    std::set<std::pair<int, QString>> m_deletions;
    /// The numbers of the changes of transforms, by their actor's path.
    std::multimap<QString, int> m_moves;
    QHash<QString, bool> m_assetExists;
};

} // namespace callsheet::level
