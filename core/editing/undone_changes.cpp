#include "core/editing/undone_changes.h"

#include "core/editing/replay_tool.h"

#include <set>

namespace callsheet::editing {
namespace {

/// Whether the editor holds what it did before this change.
Task<bool> isAsBefore(level::Scene& scene, changes::Replay& replay, const Change& change) {
    if (change.kind == ChangeKind::Modified) {
        const changes::ReplayStep step = co_await replay.plan(change, true);
        co_return step.action == changes::ReplayStep::Action::NothingToWrite;
    }
    const bool gone = co_await scene.isGone(scene.actor(change.pathNow()));
    co_return !scene.failed() && gone == (change.kind == ChangeKind::Added);
}

} // namespace

Task<std::vector<int>> findUndone(level::LevelJob& job, const Changes& changes, const std::vector<int>& undoneCalls) {
    EditorReplay work(job, changes, changes::Purpose::Revert);
    co_await work.replay.readAhead();
    std::vector<int> undone;
    // The first change of a value or an actor decides for the later ones.
    std::map<QStringList, bool> firstIsUndone;
    std::set<QString> neverPlaced;
    for (const Change& change : changes) {
        if (!change.isInEffect())
            continue;
        bool isUndone = std::ranges::count(undoneCalls, change.call) > 0 && change.kind == ChangeKind::Other;
        if (change.canRevert() && !change.isNewAsset() && !change.path.isEmpty()) {
            const QStringList slot{change.path, change.begun->object, change.field.toLower()};
            if (!firstIsUndone.contains(slot) && !neverPlaced.contains(change.path)) {
                const bool asBefore = co_await isAsBefore(job.scene, work.replay, change);
                firstIsUndone[slot] = asBefore;
            }
            isUndone = neverPlaced.contains(change.path) || firstIsUndone[slot];
        }
        if (isUndone && change.kind == ChangeKind::Added)
            neverPlaced.insert(change.path);
        if (isUndone)
            undone.push_back(change.number);
    }
    co_return undone;
}

} // namespace callsheet::editing
