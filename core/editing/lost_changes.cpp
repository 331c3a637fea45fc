#include "core/editing/lost_changes.h"

#include "core/changes/replay/choice.h"
#include "core/changes/replay/same_value.h"
#include "core/changes/values.h"
#include "core/editing/replay_tool.h"

namespace callsheet::editing {
namespace {

using changes::Purpose;

/// The changes that a redo or a revert would have to write.
Task<Changes> needingWrites(level::LevelJob& job, Changes chosen, Purpose purpose) {
    Changes needing;
    if (chosen.empty())
        co_return needing;
    EditorReplay work(job, chosen, purpose);
    co_await work.replay.readAhead();
    QSet<QString> unmade;
    for (const Change& change : chosen) {
        // Nothing can be read of an actor or an asset that is yet to be made again.
        bool needsWrite = unmade.contains(change.pathNow());
        if (!needsWrite) {
            const changes::ReplayStep step = co_await work.replay.plan(change, true);
            needsWrite = step.action == changes::ReplayStep::Action::Write;
        }
        if (needsWrite)
            needing.push_back(change);
        if (needsWrite && change.kind == ChangeKind::Added && purpose == Purpose::Redo)
            unmade += change.pathNow();
    }
    job.scene.clear();
    co_return needing;
}

/// The tweaked changes that the editor holds at one of their earlier new values, with that value and its amount.
Task<std::map<int, Json>> findLostTweaks(level::LevelJob& job, Changes tweaked) {
    std::map<int, Json> held;
    if (tweaked.empty())
        co_return held;
    QHash<int, Json> goals;
    std::map<int, std::vector<Json>> earlier;
    for (const Change& change : tweaked) {
        goals[change.number] = change.after;
        earlier[change.number].push_back(Json{{"value", change.untweaked}, {"amount", 1}});
    }
    for (const EntryPtr& entry : job.context().journal.entries())
        if (const auto* ended = entry->as<ChangeEnded>();
            ended != nullptr && ended->tweaking && earlier.contains(ended->change))
            earlier[ended->change].push_back(
                Json{{"value", ended->after}, {"amount", member(ended->details, "amount")}});
    EditorReplay work(job, tweaked, Purpose::Tweak);
    work.replay.setGoals(goals);
    co_await work.replay.readAhead();
    for (Change& change : tweaked)
        for (const Json& state : earlier[change.number]) {
            change.after = state["value"];
            const changes::ReplayStep step = co_await work.replay.plan(change, true);
            if (step.action == changes::ReplayStep::Action::Write)
                held[change.number] = state;
            // Some first values of a new actor may have been saved with their tweaks, and others not.
            if (step.action == changes::ReplayStep::Action::Write && change.kind == ChangeKind::Added)
                held[change.number]["value"] = step.found.value_or(change.after);
            if (step.action != changes::ReplayStep::Action::Skip)
                break;
        }
    job.scene.clear();
    co_return held;
}

/// Whether the editor went away in the middle of a drag, or of Before.
bool wasCutOffOnCard(const Change& change) {
    return change.state == ChangeState::Unknown && change.replayBegun &&
           (change.replayBegun->tweaking || change.replayBegun->comparing);
}

/// An actor that was placed and deleted, or a value that went there and back, looks lost even when it was saved.
void dropRoundTrips(Changes& lost, const Changes& all) {
    QSet<QString> deleted;
    for (const Change& change : all)
        if (change.kind == ChangeKind::Deleted && change.isInEffect())
            deleted += change.pathNow();
    QSet<QString> placedAndDeleted;
    QHash<QStringList, std::pair<Json, Json>> ends;
    const auto valueOf = [](const Change& change) { return changes::addressOf(change) << change.pathNow(); };
    for (const Change& change : lost) {
        if (change.kind == ChangeKind::Added && deleted.contains(change.pathNow()))
            placedAndDeleted += change.pathNow();
        if (change.kind != ChangeKind::Modified)
            continue;
        if (!ends.contains(valueOf(change)))
            ends[valueOf(change)].first = change.before;
        ends[valueOf(change)].second = change.after;
    }
    std::erase_if(lost, [&](const Change& change) {
        if (placedAndDeleted.contains(change.pathNow()) || change.kind != ChangeKind::Modified)
            return placedAndDeleted.contains(change.pathNow());
        const auto& [first, last] = ends[valueOf(change)];
        return changes::identical(first, last);
    });
}

} // namespace

bool mayBeLost(const Change& change, const EditorSite& now) {
    const EditorSite& then = (change.replayBegun ? change.replayBegun : change.begun)->site;
    return change.unsaved() && change.kind != ChangeKind::Other && !then.editorRun.isEmpty() &&
           then.editorRun != now.editorRun && changes::reasonInOtherProject(change, now).isEmpty();
}

Task<Losses> findLosses(level::LevelJob& job) {
    const EditorSite& site = job.recorder.site;
    Changes made;
    Changes reverted;
    for (const Change& change : job.recorder.all().all()) {
        if (!mayBeLost(change, site) || !changes::reasonElsewhere(change, site).isEmpty())
            continue;
        // A rebuilt actor has another path than the saved one, so nothing tells whether that one is there.
        if (change.state == ChangeState::Reverted && change.kind != ChangeKind::Deleted)
            reverted.push_back(change);
        else if (change.state == ChangeState::Applied || wasCutOffOnCard(change))
            made.push_back(change);
    }
    std::ranges::stable_sort(made, {}, &Change::madeAt);
    std::ranges::stable_sort(reverted, std::greater(), &Change::madeAt);
    Changes lost = co_await needingWrites(job, made, Purpose::Redo);
    const Changes back = co_await needingWrites(job, reverted, Purpose::Revert);
    dropRoundTrips(lost, job.recorder.all().all());

    Losses losses;
    QSet<int> calls;
    for (const Change& change : lost) {
        losses.changes.push_back(change.number);
        calls += change.call;
    }
    const QSet<int> whollyLost(losses.changes.begin(), losses.changes.end());
    Changes tweaked;
    std::ranges::copy_if(made, std::back_inserter(tweaked), [&](const Change& change) {
        return !change.untweaked.is_null() && change.state == ChangeState::Applied &&
               !whollyLost.contains(change.number);
    });
    losses.tweaks = co_await findLostTweaks(job, std::move(tweaked));
    // An actor that was kept in place while its parent moved must be kept there when the parent moves again.
    for (const Change& change : made)
        if (change.kind == ChangeKind::Modified && calls.contains(change.call) &&
            changes::identical(change.before, change.after) && !losses.tweaks.contains(change.number))
            losses.changes.push_back(change.number);
    std::ranges::transform(back, std::back_inserter(losses.reverts), &Change::number);
    co_return losses;
}

} // namespace callsheet::editing
