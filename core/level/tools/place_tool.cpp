#include "core/base/next_event.h"
#include "core/changes/undone_edits.h"
#include "core/conversation/labels.h"
#include "core/conversation/reruns.h"
#include "core/level/scene/snapshot.h"
#include "core/level/slots/actor_slot.h"
#include "core/level/slots/lost_spawns.h"
#include "core/level/tools/new_problems.h"
#include "core/level/tools/placements.h"
#include "core/level/tools/tools.h"
#include "core/unreal/editor/references.h"

#include <QObject>
#include <ranges>

namespace callsheet::level {
namespace {

/// The paths of a call's new actors by their indexes. A path is empty if it cannot be told.
using Placed = std::map<qint64, QString>;

/// What an earlier try has placed already.
Task<Placed> placedAlready(LevelJob& job, const Changes& earlier) {
    Placed indexes;
    QStringList done;
    for (const Change& change : earlier) {
        std::optional<QString> path = change.path;
        if (change.isInEffect() && change.path.isEmpty()) {
            path = co_await findPlaced(job.scene, *change.begun, job.recorder.all());
            if (path)
                job.recorder.note(ChangeEnded{.change = change.number,
                                              .state = path->isEmpty() ? ChangeState::NotApplied : ChangeState::Unknown,
                                              .path = *path});
        }
        if (!change.isInEffect() || path == QString())
            continue;
        indexes[integerOf(member(change.begun->details, "index"))] = path.value_or(QString());
        done += change.label;
        if (path) {
            job.value.push_back(unreal::referenceTo(*path));
            job.matcher.ignore(*path);
        }
        if (change.state == ChangeState::Unknown)
            job.findings.warnings +=
                QObject::tr("%1 was placed earlier, but may lack its folder or its properties.").arg(change.label);
    }
    if (!done.isEmpty())
        job.findings.notes += "Placed earlier in this turn, and so skipped: " + listLabels(done, 40) + '.';
    co_return indexes;
}

/// A copy whose parent is copied too waits until that parent is there, and then goes by where the parent has landed.
Task<> placeAll(LevelJob& job, std::vector<Placement> left, Placed placed) {
    while (!left.empty()) {
        std::set<int> pending;
        for (const Placement& placement : left)
            pending.insert(placement.index);
        changes::Edits edits;
        std::vector<int> indexes;
        for (Placement& placement : std::exchange(left, std::vector<Placement>())) {
            const auto carrier = placement.carrier.value_or(std::pair(-1, Transform()));
            if (pending.contains(carrier.first)) {
                left.push_back(std::move(placement));
                continue;
            }
            if (!placed[carrier.first].isEmpty()) {
                placement.parent = placed[carrier.first];
                const Transform origin = co_await job.scene.transform(job.scene.actor(placement.parent));
                placement.transform = origin.toWorld(carrier.second);
                placement.restOn.reset();
            }
            indexes.push_back(placement.index);
            edits.push_back(ActorSlot::editFor(job, ActorSlot::Placing{placement}));
        }
        co_await changes::applyForRetry(job, edits);
        for (size_t one = 0; one < edits.size(); ++one) {
            if (const QString& path = placed[indexes[one]] = edits[one].slot->target().path; !path.isEmpty())
                job.value.push_back(unreal::referenceTo(path));
            // Freeing thousands of slots at once would stall the window.
            constexpr size_t mostAtOnce = 500;
            edits[one] = {};
            if ((one + 1) % mostAtOnce == 0)
                co_await letEventsPass(std::stop_token());
        }
    }
}

/// A shuffle or a retry is a call by itself, in which `$1` means nothing.
void noteForRerun(LevelJob& job, const PlaceRequest& request, const std::vector<Placement>& placements) {
    if (job.context().rerun || placements.empty())
        return;
    if (request.jitter || std::holds_alternative<Scatter>(request.formation))
        job.report[rerunKey::layout] = job.context().call;
    if (job.report.is_null())
        return;
    QStringList what = request.what;
    for (const Placement& placement : placements)
        if (isEarlierResult(what.value(placement.model)))
            what[placement.model] = placement.source;
    if (what != request.what)
        job.report["assets"]["what"] = what.join(',');
    if (isEarlierResult(request.material.value_or(QString())))
        job.report["assets"]["material"] = placements[0].material;
}

} // namespace

Task<ToolReply> placeActors(LevelJob& job, const Json& arguments) {
    co_await job.prepareToChange();
    const auto repeats = [&](const Json& earlier) { return earlier == arguments; };
    const Changes earlier = job.changesOfRepeatedCalls("place_actors", repeats);
    ToolReply reply = co_await placeRest(job, arguments, earlier, std::set<qint64>());
    co_return reply;
}

Task<ToolReply> placeRest(LevelJob& job, const Json& arguments, const Changes& earlier, std::set<qint64> leftOut) {
    const PlaceRequest request = placeRequestIn(arguments);
    const Placed placed = co_await placedAlready(job, earlier);
    const auto indexes = placed | std::views::keys;
    leftOut.insert(indexes.begin(), indexes.end());
    // The rest must not come to stand on what the same job has placed already.
    for (const QString& path : placed | std::views::values)
        job.scene.lifted += path;
    const std::vector<Placement> placements = co_await planPlacements(job, request, leftOut);
    job.scene.lifted.clear();

    Plan plan{.title = job.title};
    std::set<QString> checked;
    for (const Placement& placement : placements) {
        if (checked.insert(placement.className).second)
            co_await checkSet(job, placement);
        const changes::Edit edit = ActorSlot::editFor(job, ActorSlot::Placing{placement});
        job.require(edit.slot->tools());
        Json after = edit.wanted;
        for (const PropertyValue& item : placement.set)
            after[item.property.toStdString()] = readLoosely(item.value, Json());
        plan.rows.push_back(
            {.kind = ChangeKind::Added, .label = placement.label, .className = placement.className, .after = after});
    }
    const bool approved = co_await job.approve(std::move(plan), Access::Write);
    if (!approved)
        co_return job.reply();

    std::vector<Placement> ticked;
    for (size_t row = 0; row < placements.size(); ++row)
        if (!job.unticked(row))
            ticked.push_back(placements[row]);
    co_await placeAll(job, std::move(ticked), placed);
    noteForRerun(job, request, placements);
    // `$1[2]` must not come to mean another actor.
    for (const size_t row : job.consent().unticked)
        job.value.insert(job.value.begin() + static_cast<std::ptrdiff_t>(std::min(row, job.value.size())), nullptr);
    co_await noteNewProblems(job);
    co_return job.reply();
}

} // namespace callsheet::level
