#pragma once

#include "core/level/tools/models.h"

namespace callsheet::level {

/// The `replace_with` of one call of `edit_actors`. The rest of the call is written first. Then the new actors are
/// placed, the children are moved over, and only then are the old actors deleted, so that a cut-off call loses nothing.
class Replacement {
public:
    Replacement(LevelJob& job, const Json& arguments);

    /// Call before anything is planned, since it clears the scene. The edits outlive the object.
    Task<> findModels(Shapes& shapes, const std::vector<ActorEdit>& edits);
    /// Fails the job if an earlier edit replaces one of these actors.
    void checkMatches(const Actors& actors);
    Task<> plan(const Actors& actors, const ActorEdit& edit);
    void addTo(Plan& plan);
    [[nodiscard]] bool isEmpty() const { return m_swaps.empty(); }
    Task<> apply();

private:
    struct Swap {
        changes::Target old;
        Placement placement;
        /// The names of the meshes, Blueprints or classes.
        QString oldName;
        QString newName;
        bool drops = false;
        /// Set once the new actor is there as it was asked for.
        QString newPath;
        /// What the new actor took from the old, which must still hold it when it is deleted.
        Json taken;
    };

    Task<> placeNewActors();
    Task<> moveChildren();
    Task<> deleteOldActors();
    Task<> dropNewActors();
    /// Makes the edits as one step of the call.
    Task<> applyStage(changes::Edits edits, int stage);
    /// Keeps the swaps whose new actor is on record as whole, and reports the others.
    void findNewActors();

    LevelJob& m_job;
    /// The changes of the tries of this call that were cut off.
    Changes m_earlier;
    std::map<const ActorEdit*, std::vector<Model>> m_models;
    std::vector<Swap> m_swaps;
    QSet<QString> m_oldPaths;
};

} // namespace callsheet::level
