#pragma once

#include "core/conversation/changes.h"
#include "core/level/scene.h"
#include "core/tools/plan.h"

#include <set>

namespace callsheet::level {

/// The standing changes that a choice means, newest first. Fails if it names a change or a turn that has none.
Result<Changes> chosenChanges(const ChangeList& changes, const ChangeChoice& choice);
/// Empty if the change was made in the project that is open now.
QString reasonInOtherProject(const Change& change, const ChangePlace& now);

/// Why this change cannot be reverted in the editor as it is now; empty if it can.
QString reasonElsewhere(const Change& change, const ChangePlace& now);

/// The same, if that holds for every one of these that could be reverted at all.
QString reasonToRefuse(const Changes& changes, const ChangePlace& now);

/// What taking one change back comes to.
struct RevertStep {
    enum class Action : std::uint8_t {
        Skip,
        /// It is not to be reverted, and that is no failure: an asset that was made, or a save.
        Leave,
        BackAlready,
        /// Its outcome was unknown, and it turns out not to have happened.
        NeverHappened,
        /// The old value is planned in the scene.
        Write,
        Remove,
        Rebuild,
    };

    Change change;
    Action action = Action::Skip;
    QString reason;
    /// Where its actor is now. For `Rebuild`, what an interrupted attempt has made, if anything.
    QString path;
};

/// Compares changes, newest first, with what the editor holds. Each step sees what the earlier ones planned.
class RevertPlanner {
public:
    /// `chosen` are all the changes of this revert.
    RevertPlanner(Scene& scene, const ChangeList& changes, ChangePlace now, const Changes& chosen);

    Task<RevertStep> plan(const Change& change);
    /// All of them, as the user is shown them. It only reads.
    Task<Plan> preview(const Changes& changes);

private:
    /// Follows an actor through its rebuildings.
    [[nodiscard]] QString pathNow(const Change& change) const;
    /// Why the object at this path is not the change's own; empty if it is.
    Task<QString> mismatch(const Change& change, const QString& path);
    /// The turn of a later change to the same value that stands and is no part of this revert; 0 if there is none.
    [[nodiscard]] int turnThatOverwrote(const Change& change) const;
    Task<> planValue(RevertStep& step);
    Task<> keepMaterials(const Change& change, Actor& actor, const QString& object);
    Task<> planRemoval(RevertStep& step);
    Task<> planRebuilding(RevertStep& step);

    Scene& m_scene;
    const ChangeList& m_changes;
    ChangePlace m_now;
    /// By the path that each actor had first: the labels that Callsheet has given it, and its rebuildings.
    QHash<QString, QStringList> m_labels;
    std::multimap<QString, std::pair<int, QString>> m_rebuilt;
    std::set<QString> m_toRemove;
    std::set<QString> m_toRebuild;
    /// The changes of values that this revert leaves, by the path that each actor has now.
    std::multimap<QString, int> m_staying;
};

} // namespace callsheet::level
