#include "core/level/job.h"

#include "core/base/text.h"
#include "core/conversation/labels.h"

#include <QObject>

namespace callsheet::level {
namespace {

using namespace std::chrono_literals;

/// Enough for a write and its reading back in a throttled editor.
constexpr Duration graceAfterCancel = 800ms;

std::optional<QStringList> selectionAtSend(const CallContext& context) {
    const Entries& entries = context.journal.entries();
    for (auto entry = entries.rbegin(); entry != entries.rend() && !context.origin.byHand; ++entry)
        if (const auto* message = (*entry)->as<UserMessage>()) {
            const Json& selection = member(message->situation, "selection");
            if (selection.is_array() || message->withoutSelection)
                return textsOf(selection);
            if (!message->correction)
                break;
        }
    return std::nullopt;
}

} // namespace

Result<Json> answerOf(CallResult result) {
    const QString text = shortened(QString::fromUtf8(result.finished.text.left(4000)), 2000);
    switch (result.finished.outcome) {
    case Outcome::Succeeded:
        return std::move(result.value);
    case Outcome::Failed:
        return fail(text);
    case Outcome::Unknown:
        return fail(text.section(": ", 1).section(lookBeforeRepeating, 0, 0).trimmed(), Fault::Lost);
    default:
        return fail(result.finished.tool.name + ": " + text.section(": ", 1), Fault::Unreachable);
    }
}

QString wordActors(const QStringList& labels) {
    return labels.size() == 1 ? labels[0] : QObject::tr("%1 actors").arg(labels.size());
}

Job::Job(const JobSetup& setup)
    : m_setup(setup),
      m_editor(unreal::LevelEditor::of(setup.catalogue, setup.server, std::bind_front(&Job::call, this))),
      m_onCancel(setup.stop,
                 [this] { m_grace = m_setup.clock.after(graceAfterCancel, [this] { m_cutOff.request_stop(); }); }),
      scene(*m_editor, setup.cache, setup.clock), matcher(scene, setup.context.earlier, selectionAtSend(setup.context)),
      ledger(setup.context.journal, setup.context.origin, setup.context.call) {
    ledger.place = setup.place;
}

Task<Result<Json>> Job::call(const Catalogue::Item& tool, Json arguments) {
    if (cancelled() && (m_finishing == 0 || m_cutOff.stop_requested()))
        co_return fail("the user cancelled the turn.", Fault::Cancelled);
    const Duration start = m_setup.clock.uptime();
    auto result = co_await context().callChild(tool.declaredName, std::move(arguments), m_cutOff.get_token());
    if (!result)
        co_return fail(result.error().message, Fault::Lost);
    const Duration took = m_setup.clock.uptime() - start;
    // An average that soon forgets, since lifting the throttle changes it all at once.
    m_lastCallTime = m_calls++ == 0 ? took : (m_lastCallTime * 3 + took) / 4;
    if (m_setup.afterCall && result->finished.outcome == Outcome::Succeeded && !cancelled())
        co_await m_setup.afterCall(took);
    // The editor refuses every path of a level that has been closed, and that must not pass for a deletion.
    if (result->finished.outcome == Outcome::Failed) {
        const QString interruption = co_await findInterruption();
        if (!interruption.isEmpty())
            co_return fail(interruption, Fault::SessionGone);
    }
    co_return answerOf(std::move(*result));
}

Task<QString> Job::findInterruption() {
    // Also keeps these two reads from being checked in their turn.
    if (!std::exchange(m_prepared, false))
        co_return QString();
    const auto playing = co_await m_editor->isPlaying();
    const auto level = co_await m_editor->currentLevel();
    m_prepared = true;
    if (playing == true)
        co_return QString("Play was started in the editor.");
    if (level && *level != ledger.place.level)
        co_return QString("Another level was opened: %1. The job was for %2.").arg(*level, ledger.place.level);
    co_return QString();
}

Task<> Job::confirmPlace() {
    const QString interruption = co_await findInterruption();
    if (!interruption.isEmpty())
        m_editor->halt({interruption, Fault::SessionGone});
}

std::shared_ptr<void> Job::finishing() {
    ++m_finishing;
    return {nullptr, [this](void* /*nothing*/) { --m_finishing; }};
}

Task<> Job::prepareToChange() {
    const auto playing = co_await m_editor->isPlaying();
    if (playing == true)
        scene.fail("The level is being played, and changes made now would be lost. Ask the user to stop playing.");
    else if (!playing)
        scene.fail("Whether the level is being played could not be told. " + m_editor->refusal());
    const auto level = co_await m_editor->currentLevel();
    ledger.place.level = level.value_or(QString());
    if (failed())
        co_return;
    co_await scene.enter(ledger.place, ledger.place.level);
    m_prepared = true;
    for (const Change& change : ledger.all().all())
        if (change.kind == ChangeKind::Added && !change.isActor() && change.stands())
            scene.cache.madeAssets += change.path.section('.', 0, 0);
    scene.cache.madeAssets.removeDuplicates();
}

void Job::require(unreal::Write write) {
    if (const QString tool = m_editor->missingFor(write, context().switchedOff); !tool.isEmpty())
        scene.fail(QString("This needs %1, which the user has switched off or the editor lacks. Do not reach the same "
                           "end another way.")
                       .arg(tool));
}

size_t Job::actorsThisTurn(const Plan& plan) {
    std::set<QString> paths;
    size_t unborn = 0;
    const auto count = [&](const QString& path) {
        unborn += path.isEmpty() ? 1 : 0;
        if (Change::isInLevel(path))
            paths.insert(path);
    };
    for (const Change& change : ledger.all().ofTurn(context().origin.turn))
        if (change.isActor() && change.stands())
            count(change.path);
    for (const PlanRow& row : plan.rows)
        if (row.skipped.isEmpty())
            count(row.path);
    return paths.size() + unborn;
}

Task<bool> Job::approve(Plan plan, Access access) {
    // A plan comes out empty, too, when it was made in another level or among the copies of play.
    if (plan.rows.empty())
        co_await confirmPlace();
    if (failed() || plan.rows.empty())
        co_return false;
    title = plan.title;
    const bool reverting = plan.rows[0].change != 0;
    const size_t actors = actorsThisTurn(plan);
    if (actors > mostActors && !reverting) {
        scene.fail(QString("That would make %1 actors written to in this turn, and the most is %2.")
                       .arg(actors)
                       .arg(mostActors));
        co_return false;
    }
    const bool many = actors > mostActorsUnasked;
    if (many)
        plan.reason =
            QObject::tr("This turn writes to %1 actors, and more than %2 is risky.").arg(actors).arg(mostActorsUnasked);
    else if (plan.reason.isEmpty())
        plan.reason = QObject::tr("Callsheet is set to ask before it changes anything.");
    constexpr int callsForARow = 4;
    if (const Duration estimate = m_lastCallTime * callsForARow * std::ssize(plan.rows); estimate > 1min)
        plan.estimate = estimate;
    plan.warnings = findings.warnings;

    const auto shown = std::make_shared<const Plan>(std::move(plan));
    const Question question{.plan = shown, .access = many ? Access::Risky : access, .onlyOnce = many};
    const auto consent = co_await context().approve(question, m_setup.stop);
    if (!consent) {
        m_editor->halt(consent.error());
        co_return false;
    }
    m_consent = *consent;
    if (m_consent.given)
        co_await confirmPlace();
    if (failed())
        co_return false;
    std::ranges::sort(m_consent.unticked);
    QStringList left;
    for (const size_t row : m_consent.unticked)
        if (row < shown->rows.size() &&
            (m_untickedPaths.insert(shown->rows[row].path).second || shown->rows[row].path.isEmpty()))
            left += shown->rows[row].label;
    if (!left.isEmpty())
        title = QObject::tr("%1, except %2").arg(title, listLabels(left, 3));
    if (!left.isEmpty())
        findings.warnings += "The user took these out of the plan. Leave them alone: " + listLabels(left, 40) + '.';
    if (m_consent.given && !m_consent.asked && shown->estimate > 0s)
        ledger.note(Notice{
            QObject::tr("%1: this takes about %2 min.")
                .arg(title, QString::number(std::chrono::round<std::chrono::minutes>(shown->estimate).count()))});
    co_return m_consent.given;
}

bool Job::unticked(size_t row) const {
    return std::ranges::binary_search(m_consent.unticked, row);
}

void Job::progress(size_t done, size_t total) {
    const Duration now = m_setup.clock.uptime();
    if (!context().events || (done != 0 && done != total && now - m_progressAt < 100ms))
        return;
    m_progressAt = now;
    context().events(CallProgress{context().call, title, static_cast<int>(done), static_cast<int>(total)});
}

} // namespace callsheet::level
