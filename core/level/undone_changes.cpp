#include "core/level/undone_changes.h"

#include "core/level/values.h"

#include <set>

namespace callsheet::level {
namespace {

/// Whether the editor holds what it did before this change.
Task<bool> isAsBefore(Scene& scene, const Change& change) {
    if (change.kind == ChangeKind::Modified) {
        const Field field{change.field, change.begun->object, textAt(change.begun->details, "parameter")};
        const Cell* cell = co_await scene.cell(scene.actor(change.path), field);
        co_return cell != nullptr&& identical(cell->before(field), change.before);
    }
    const bool gone = co_await scene.isGone(scene.actor(change.path));
    co_return !scene.failed() && gone == (change.kind == ChangeKind::Added);
}

} // namespace

Task<std::vector<int>> findUndone(Scene& scene, const Changes& changes, const std::vector<int>& undoneCalls) {
    std::vector<int> undone;
    // The first change of a value or an actor decides for the later ones.
    std::map<QStringList, bool> firstIsUndone;
    std::set<QString> neverPlaced;
    for (const Change& change : changes) {
        if (!change.stands())
            continue;
        bool isUndone = std::ranges::count(undoneCalls, change.call) > 0 && change.kind == ChangeKind::Other;
        if (change.canRevert() && !change.path.isEmpty()) {
            const QStringList slot{change.path, change.begun->object, change.field.toLower()};
            if (!firstIsUndone.contains(slot) && !neverPlaced.contains(change.path)) {
                const bool asBefore = co_await isAsBefore(scene, change);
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

} // namespace callsheet::level
