#include "core/changes/replay/replay.h"

#include "core/changes/apply.h"
#include "core/changes/job_reply.h"
#include "core/changes/replay/choice.h"
#include "core/changes/replay/flag_steps.h"
#include "core/changes/replay/replay_report.h"
#include "core/changes/replay/same_value.h"
#include "core/changes/values.h"
#include "core/conversation/asset_part.h"
#include "core/conversation/first_values.h"
#include "core/conversation/words/change_words.h"
#include "core/unreal/editor/references.h"
#include <QObject>

namespace callsheet::changes {
namespace {

using Action = ReplayStep::Action;

} // namespace

Replay::Replay(Job& job, std::vector<SlotSource*> sources, Changes chosen, Purpose purpose)
    : m_job(job), m_sources(std::move(sources)), m_chosen(std::move(chosen)), m_purpose(purpose) {
    if (purpose == Purpose::Revert)
        std::ranges::reverse(m_sources);
}

SlotSource* Replay::sourceOf(const Change& change) const {
    const auto source = std::ranges::find_if(m_sources, [&](const SlotSource* one) { return one->owns(change); });
    return source == m_sources.end() || change.kind == ChangeKind::Other ? nullptr : *source;
}

Task<> Replay::prepare() {
    std::set<int> chosen;
    for (const Change& change : m_chosen)
        chosen.insert(change.number);
    m_staying.clear();
    m_revertedPlacings.clear();
    m_finalValues.clear();
    m_reached.clear();
    if (m_purpose == Purpose::Redo &&
        std::ranges::count(m_chosen, ChangeState::Applied, &Change::state) == std::ssize(m_chosen))
        for (const Change& change : m_chosen)
            if (change.kind == ChangeKind::Modified)
                m_finalValues[addressOf(change) << change.path] = change.after;
    m_assetExists.clear();
    for (const Change& change : m_job.recorder.all().all()) {
        const bool awaitsRedo = m_purpose == Purpose::Redo && change.state == ChangeState::Reverted;
        if (change.isNewAsset())
            m_makings[{change.call, change.path}] = change.number;
        // What has the name of an asset that a revert deleted is somebody else's.
        if (change.isNewAsset() && awaitsRedo)
            m_assetExists[unreal::packageOf(change.path)] = false;
        else if (change.isNewAsset())
            m_assetExists.remove(unreal::packageOf(change.path));
        if (chosen.contains(change.number))
            continue;
        if (change.kind == ChangeKind::Added && awaitsRedo)
            m_revertedPlacings[change.pathNow()] = change.turn;
        if (change.state == ChangeState::Applied &&
            (change.kind == ChangeKind::Deleted ||
             (change.kind == ChangeKind::Modified && !identical(change.before, change.after))))
            m_staying.emplace(change.pathNow(), change.number);
    }
    for (SlotSource* source : m_sources) {
        co_await source->takeEdits();
        source->prepare(m_chosen);
    }
}

const Change* Replay::laterChangeOf(const Change& change) const {
    const auto [first, end] = m_staying.equal_range(change.pathNow());
    for (const auto& [path, number] : std::ranges::subrange(first, end)) {
        const Change& later = *m_job.recorder.all().find(number);
        if (later.madeAt < change.madeAt)
            continue;
        if (change.kind == ChangeKind::Added && later.kind == ChangeKind::Deleted)
            return &later;
        if (buildsOn(later, change))
            return &later;
    }
    return nullptr;
}

Task<QString> Replay::missingAsset(const ReplayStep& step) {
    QStringList packages = referredAssets(step.goal());
    const QString own = unreal::packageOf(step.change.path);
    // An asset that a later change makes at this path is another one.
    const auto madeIt = [&](const Change& other) {
        return other.number < step.change.number && other.isNewAsset() && other.path == step.change.path;
    };
    if (!step.change.isActor() && m_assetExists.contains(own) &&
        std::ranges::any_of(m_job.recorder.all().all(), madeIt))
        packages += own;
    for (const QString& package : packages) {
        if (!m_assetExists.contains(package)) {
            const auto exists = co_await m_job.editor.assets.exists(package);
            m_assetExists[package] = exists != false;
        }
        if (!m_assetExists.value(package))
            co_return package.section('/', -1);
    }
    co_return QString();
}

bool Replay::lacksItsAsset(const Change& change) const {
    const int making = m_makings.value({change.call, change.path});
    if (making == 0 || making == change.number || m_job.recorder.all().find(making)->state != ChangeState::Reverted)
        return false;
    const auto step = m_steps.find(making);
    return step == m_steps.end() || !step->second.isPreview || step->second.action != Action::Write;
}

Changes Replay::withFirstValues(const Changes& changes) const {
    Changes values;
    for (const Change& change : changes) {
        if (m_purpose != Purpose::Tweak || change.kind != ChangeKind::Added) {
            values.push_back(change);
            continue;
        }
        const Json goal = m_goals.value(change.number);
        for (const QString& field : firstValueFields(change))
            if (const std::string key = field.toStdString(); member(goal, key) != member(change.after, key))
                values.push_back(firstValueOf(change, field));
    }
    return values;
}

Task<ReplayStep> Replay::planFirstValues(const Change& added, bool isPreview) {
    ReplayStep whole{.change = added,
                     .purpose = m_purpose,
                     .isPreview = isPreview,
                     .action = Action::NothingToWrite,
                     .tweakedTo = m_goals.value(added.number)};
    Json found = added.after;
    for (const Change& value : withFirstValues(Changes(1, added))) {
        const std::string key = value.field.toStdString();
        ReplayStep step{
            .change = value, .purpose = m_purpose, .isPreview = isPreview, .tweakedTo = member(whole.tweakedTo, key)};
        step = co_await planStep(std::move(step));
        found[key] = step.found.value_or(value.after);
        if (step.action != Action::NothingToWrite && whole.action != Action::Skip)
            std::tie(whole.action, whole.reason) = std::pair(step.action, step.reason);
    }
    whole.found = std::move(found);
    co_return whole;
}

Task<ReplayStep> Replay::plan(const Change& change, bool isPreview) {
    if (m_purpose == Purpose::Tweak && change.kind == ChangeKind::Added)
        return planFirstValues(change, isPreview);
    return planStep(
        {.change = change, .purpose = m_purpose, .isPreview = isPreview, .tweakedTo = m_goals.value(change.number)});
}

Task<ReplayStep> Replay::planStep(ReplayStep step) {
    // A source may alter the step's own copy.
    const Change change = step.change;
    const bool isPreview = step.isPreview;
    const bool redoing = m_purpose == Purpose::Redo;
    SlotSource* source = sourceOf(change);
    if (source == nullptr) {
        step.action = change.isPassedOver() ? Action::Leave : Action::Skip;
        step.reason =
            redoing ? QObject::tr("it cannot be redone from here") : QObject::tr("it cannot be reverted from here");
        if (change.kind == ChangeKind::Modified) {
            step.action = Action::Leave;
            step.reason = QObject::tr("it belongs to a new asset that stays");
        }
        co_return step;
    }
    step.reason = reasonElsewhere(change, m_job.recorder.site);
    if (step.reason.isEmpty())
        step.reason = reasonToLeaveFlag(change, m_steps);
    const Change* later = laterChangeOf(change);
    const int laterTurn = later != nullptr ? later->turn : 0;
    // A later change that put things back as they were looks just like a loss of this one.
    const bool blocks =
        later != nullptr &&
        (redoing ? change.kind == ChangeKind::Added || matchesWithinTolerance(change.field, later->after, change.before)
                 : change.kind == ChangeKind::Modified);
    // A card's work belongs to no call, and the window does not number its turns.
    if (step.reason.isEmpty() && blocks && m_job.context().call == 0 && !isPreview)
        step.reason = QObject::tr("Callsheet changed it again later, and that change must be reverted first");
    else if (step.reason.isEmpty() && blocks)
        step.reason = QObject::tr("Callsheet changed it again in turn %1, which must be reverted first").arg(laterTurn);
    if (step.reason.isEmpty() && redoing && lacksItsAsset(change))
        step.reason = QObject::tr("%1 no longer exists").arg(change.label);
    if (step.reason.isEmpty() && change.kind == ChangeKind::Modified) {
        // A reference to a missing asset would block that name in the editor.
        const QString missing = co_await missingAsset(step);
        step.reason = missing.isEmpty() ? QString() : QObject::tr("%1 no longer exists").arg(missing);
    }
    if (!step.reason.isEmpty())
        co_return step;

    step.finalValue = m_finalValues.value(addressOf(change) << change.path);
    const QStringList value = addressOf(change) << change.pathNow();
    step.reached = m_reached.value(value);
    co_await source->plan(step);
    if (step.action == Action::Write && change.kind == ChangeKind::Modified)
        m_reached[value] = step.goal();
    if (step.action == Action::Skip && laterTurn != 0 && redoing)
        step.reason = QObject::tr("Callsheet changed it again in turn %1, which must be reverted first").arg(laterTurn);
    if (const auto reverted = m_revertedPlacings.constFind(change.pathNow());
        step.action == Action::Skip && reverted != m_revertedPlacings.cend() && *reverted < change.turn)
        step.reason = QObject::tr("it was placed in turn %1, which must be redone first").arg(*reverted);
    if (step.action == Action::Write && change.isNewAsset() && isPreview)
        m_assetExists[unreal::packageOf(change.path)] = redoing;
    co_return step;
}

bool Replay::goesWithItsAssets(const Change& change) const {
    const auto isDeleted = [this](const QString& package) {
        return std::ranges::any_of(m_steps | std::views::values, [&](const ReplayStep& step) {
            return step.change.isNewAsset() && step.action == Action::Write && step.change.packages.contains(package) &&
                   (step.isPreview || m_job.recorder.all().find(step.change.number)->state == ChangeState::Reverted);
        });
    };
    return m_purpose == Purpose::Revert && sourceOf(change) == nullptr && !change.packages.isEmpty() &&
           std::ranges::all_of(change.packages, isDeleted);
}

Task<> Replay::readAhead() {
    co_await prepare();
    const Changes values = withFirstValues(m_chosen);
    for (SlotSource* source : m_sources)
        co_await source->readAhead(values);
}

Task<Plan> Replay::preview() {
    co_await readAhead();
    for (const Change& change : m_chosen) {
        ReplayStep step = co_await plan(change, true);
        m_steps[change.number] = std::move(step);
    }
    const bool redoing = m_purpose == Purpose::Redo;
    Plan shown{.reason =
                   redoing
                       ? QObject::tr("A redo overwrites values, and deletes again what was deleted.")
                       : QObject::tr("A revert overwrites values, and removes the actors and assets that were added.")};
    const QHash<int, int> folded = foldedChanges(m_chosen);
    int count = 0;
    for (const Change& change : m_chosen) {
        const ReplayStep& step = m_steps[change.number];
        PlanRow row{.kind = change.kind,
                    .label = change.label,
                    .path = change.pathNow(),
                    .className = change.className,
                    .field = change.field,
                    .before = step.start(),
                    .after = step.goal(),
                    .change = change.number};
        if (const auto part = AssetPart::of(change);
            part && part->kind == AssetPart::Kind::Value && !part->isListed() && !part->name.isEmpty())
            row.field.prepend(part->name + '.');
        if (change.kind == ChangeKind::Added || change.kind == ChangeKind::Deleted)
            row.kind = step.makes() ? ChangeKind::Added : ChangeKind::Deleted;
        if ((step.action == Action::Skip || step.action == Action::Leave) && !goesWithItsAssets(change))
            row.skipped = step.reason;
        count += row.skipped.isEmpty() && !folded.contains(change.number) ? 1 : 0;
        shown.rows.push_back(std::move(row));
    }
    if (redoing)
        shown.title = count == 1 ? QObject::tr("Redo 1 change") : QObject::tr("Redo %1 changes").arg(count);
    else
        shown.title = count == 1 ? QObject::tr("Revert 1 change") : QObject::tr("Revert %1 changes").arg(count);
    m_steps.clear();
    co_return shown;
}

void Replay::recordWithoutWriting(const ReplayStep& step, const QString& note) {
    const Change& change = step.change;
    const bool reverting = m_purpose == Purpose::Revert;
    if (m_purpose == Purpose::Tweak) {
        // The user may have typed into the editor the very value that the control now has.
        if (!identical(change.after, step.goal()))
            m_job.recorder.notePast(
                {.change = change.number, .redoing = true, .tweaking = true},
                {.state = ChangeState::Applied, .after = step.goal(), .redoing = true, .tweaking = true});
    } else if (reverting && change.wasNeverReadBack() && !change.replayBegun && change.kind != ChangeKind::Other)
        m_job.recorder.note(
            ChangeEnded{.change = change.number, .state = ChangeState::NotApplied, .after = change.before});
    else if (reverting || change.state != ChangeState::Applied)
        m_job.recorder.note(ChangeEnded{.change = change.number,
                                        .state = ChangeState::Applied,
                                        .after = step.goal(),
                                        .note = note,
                                        .reverting = reverting,
                                        .redoing = !reverting});
}

Task<> Replay::perform(SlotSource& source, const Changes& changes) {
    // An actor that has been rebuilt meanwhile has another path.
    Changes own;
    for (const Change& change : changes)
        if (sourceOf(change) == &source)
            own.push_back(*m_job.recorder.all().find(change.number));
    if (own.empty() || m_job.failed())
        co_return;
    const Changes values = withFirstValues(own);
    co_await source.readAhead(values);
    std::vector<ReplayStep> steps;
    for (const Change& change : own) {
        ReplayStep step = co_await plan(change, false);
        if (step.action == Action::Skip)
            m_steps[change.number] = step;
        steps.push_back(std::move(step));
    }
    Edits edits = co_await source.takeEdits();
    if (m_job.failed())
        co_return;
    co_await apply(m_job, std::move(edits), m_purpose);
    co_await source.afterWrites();

    // Steps with nothing to write are recorded after the writes, which may put back the materials of a mesh.
    for (ReplayStep& step : steps) {
        const bool byHand = m_purpose == Purpose::Revert && !step.change.replayWasCutOff() &&
                            !step.change.showsBefore() && step.note.isEmpty();
        if (step.action == Action::NothingToWrite && !m_job.failed())
            recordWithoutWriting(step, byHand ? QObject::tr("it was back already") : step.note);
        if (step.change.isNewAsset() && step.action != Action::Skip)
            m_assetExists.remove(unreal::packageOf(step.change.path));
        const int number = step.change.number;
        m_steps[number] = std::move(step);
    }
}

void Replay::requireTools() {
    for (const Change& change : withFirstValues(m_chosen))
        if (SlotSource* source = sourceOf(change))
            m_job.require(source->toolsFor(ReplayStep{.change = change, .purpose = m_purpose}));
}

std::map<int, QString> Replay::reasonsOfFailures() const {
    std::map<int, QString> reasons = m_job.findings.skippedChanges;
    for (const auto& [number, step] : m_steps) {
        const auto& ended = m_job.recorder.all().find(number)->replayEnded;
        if (step.action == Action::Skip || step.action == Action::Leave)
            reasons.try_emplace(number, step.reason);
        else if (step.action == Action::Write && ended && ended->state == ChangeState::NotApplied)
            reasons.try_emplace(
                number, QObject::tr("the editor kept %1").arg(formatValue(step.change.field, ended->after).text));
    }
    return reasons;
}

Task<ToolReply> Replay::run() {
    const bool redoing = m_purpose == Purpose::Redo;
    requireTools();
    if (const QString refusal = reasonToRefuse(m_chosen, m_job.recorder.site, m_purpose); !refusal.isEmpty())
        m_job.fail(refusal);

    // Each value is compared again when its turn comes, so the plan is worked out only for someone to see.
    Plan shown{.title = redoing ? QObject::tr("Redo changes") : QObject::tr("Revert changes"),
               .rows = {{.change = m_chosen.front().number}}};
    if (m_job.context().mayAsk && !m_job.failed())
        shown = co_await preview();
    const bool approved = co_await m_job.approve(std::move(shown), Access::Risky);
    if (!approved)
        co_return refusalOf(m_job);
    size_t row = 0;
    for (Change& change : std::exchange(m_chosen, Changes()))
        if (!m_job.unticked(row++))
            m_chosen.push_back(std::move(change));

    co_await write();
    co_return reportOf(m_job, m_chosen, m_steps, m_purpose);
}

Task<> Replay::write() {
    co_await prepare();
    for (auto first = m_chosen.begin(); first != m_chosen.end() && !m_job.failed();) {
        const auto end = std::find_if(first, m_chosen.end(), [&](const Change& change) {
            return change.call != first->call ||
                   member(change.begun->details, stageKey) != member(first->begun->details, stageKey);
        });
        const Changes ofCall(first, end);
        for (SlotSource* source : m_sources)
            co_await perform(*source, ofCall);
        first = end;
    }
    for (const Change& chosen : m_chosen) {
        if (sourceOf(chosen) != nullptr)
            continue;
        // Its asset may have been moved meanwhile.
        const Change change = *m_job.recorder.all().find(chosen.number);
        ReplayStep step = co_await plan(change, false);
        if (goesWithItsAssets(change))
            recordWithoutWriting(step, QObject::tr("its asset was deleted"));
        m_steps[change.number] = std::move(step);
    }
}

} // namespace callsheet::changes
