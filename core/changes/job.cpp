#include "core/changes/job.h"

#include "core/base/text.h"
#include "core/changes/plan_rows.h"
#include "core/conversation/asset_part.h"
#include "core/conversation/labels.h"
#include <QObject>

namespace callsheet::changes {
namespace {

using namespace std::chrono_literals;

/// Enough for a write and its reading back in a throttled editor.
constexpr Duration graceAfterCancel = 800ms;

Error cancelledByUser() {
    return {"the user cancelled the turn.", Fault::Cancelled};
}

} // namespace

Result<Json> answerOf(CallResult result) {
    if (result.finished.outcome == Outcome::Succeeded)
        return std::move(result.value);
    const QString text = shortened(QString::fromUtf8(result.finished.text.left(4000)), 2000);
    if (result.finished.outcome == Outcome::Failed)
        return fail(text);
    if (result.finished.outcome == Outcome::Unknown)
        return fail(text.section(": ", 1).section(lookBeforeRepeating, 0, 0).trimmed(), Fault::Lost);
    return fail(result.finished.tool.name + ": " + text.section(": ", 1), Fault::Unreachable);
}

QString reasonOfManyAssets(size_t count) {
    return QObject::tr("This turn changes %1 assets, and more than %2 is risky.").arg(count).arg(mostAssetsUnasked);
}

Job::Job(JobSetup setup)
    : m_setup(std::move(setup)),
      m_onCancel(m_setup.stop,
                 [this] { m_grace = m_setup.clock.after(graceAfterCancel, [this] { m_cutOff.request_stop(); }); }),
      editor(m_setup.catalogue, m_setup.site.server, std::bind_front(&Job::call, this), context().switchedOff),
      recorder(context().journal, context().origin, context().call) {
    recorder.site = m_setup.site;
}

void Job::failIfCancelled() {
    if (cancelled())
        editor.link.halt(cancelledByUser());
}

bool Job::stopped() const {
    const auto& halt = editor.link.halted();
    // A call that the cancel cut off, or kept from being sent, has a fault of its own.
    return halt && (halt->fault == Fault::Cancelled || (cancelled() && halt->fault != Fault::Failed));
}

Task<Result<Json>> Job::callAsChild(const Catalogue::Item& tool, Json arguments) {
    auto result = co_await context().callChild(tool.declaredName, std::move(arguments), m_cutOff.get_token());
    if (!result)
        co_return callsheet::fail(result.error().message, Fault::Lost);
    co_return answerOf(std::move(*result));
}

Task<Result<Json>> Job::call(const Catalogue::Item& tool, Json arguments) {
    if (cancelled() && (m_finishing == 0 || m_cutOff.stop_requested()))
        co_return callsheet::fail(cancelledByUser());
    const Duration start = m_setup.clock.uptime();
    Result<Json> answer;
    if (m_setup.reader && tool.tool->access == Access::Read)
        answer = co_await m_setup.reader(tool, std::move(arguments));
    else
        answer = co_await callAsChild(tool, std::move(arguments));
    const Duration took = m_setup.clock.uptime() - start;
    // An average that soon forgets, since lifting the throttle changes it all at once.
    m_lastCallTime = m_calls++ == 0 ? took : (m_lastCallTime * 3 + took) / 4;
    if (m_setup.afterCall && answer && !cancelled())
        co_await m_setup.afterCall(took);
    // The editor refuses every path of a level that has been closed, and that must not pass for a deletion.
    if (!answer && answer.error().fault == Fault::Failed) {
        const QString interruption = co_await findInterruption();
        if (!interruption.isEmpty())
            co_return callsheet::fail(interruption, Fault::SessionGone);
    }
    co_return answer;
}

Task<QString> Job::findInterruption() {
    // Unbinding keeps these two reads from being checked in their turn.
    if (!std::exchange(m_bound, false))
        co_return QString();
    const auto playing = co_await editor.app.isPlaying();
    const auto level = co_await editor.level.current();
    m_bound = true;
    if (playing == true)
        co_return QString("Play was started in the editor.");
    if (level && *level != recorder.site.level)
        co_return QString("Another level was opened: %1. The job was for %2.").arg(*level, recorder.site.level);
    co_return QString();
}

Task<> Job::confirmLevel() {
    const QString interruption = co_await findInterruption();
    if (!interruption.isEmpty())
        editor.link.halt(Error{interruption, Fault::SessionGone});
}

std::shared_ptr<void> Job::finishing() {
    ++m_finishing;
    return {nullptr, [this](void* /*nothing*/) { --m_finishing; }};
}

Task<> Job::bindToLevel() {
    const auto playing = co_await editor.app.isPlaying();
    if (playing == true && context().origin.byUser())
        fail(QObject::tr("The level is being played. Stop playing first."));
    else if (playing == true)
        fail("The level is being played, and changes made now would be lost. Ask the user to stop playing.");
    else if (!playing)
        fail("Whether the level is being played could not be told. " + playing.error().message);
    const auto level = co_await editor.level.current();
    recorder.site.level = level.value_or(QString());
    m_bound = !failed();
}

void Job::require(const QStringList& tools) {
    if (const QString tool = editor.link.firstMissing(tools); !tool.isEmpty())
        fail(QString("This needs %1, which the user has switched off or the editor lacks. Do not reach the same "
                     "end another way.")
                 .arg(tool));
}

size_t Job::actorsThisTurn(const Plan& plan) const {
    std::set<QString> paths;
    size_t unborn = 0;
    const auto count = [&](const QString& path) {
        unborn += path.isEmpty() ? 1 : 0;
        if (Change::isInLevel(path))
            paths.insert(path);
    };
    for (const Change& change : recorder.all().ofTurn(context().origin.turn))
        if (change.isActor() && change.isInEffect())
            count(change.path);
    for (const PlanRow& row : plan.rows)
        if (row.skipped.isEmpty())
            count(row.path);
    for (const PlanRow& row : foreseenRows(context()))
        if (!row.path.isEmpty() || row.kind == ChangeKind::Added)
            count(row.path);
    return paths.size() + unborn;
}

size_t Job::assetsThisTurn(const Plan& plan) const {
    std::set<QString> paths;
    for (const Change& change : recorder.all().ofTurn(context().origin.turn))
        if (change.isInEffect())
            paths.insert(change.path);
    for (const PlanRow& row : plan.rows)
        if (row.skipped.isEmpty())
            paths.insert(row.path);
    for (const PlanRow& row : foreseenRows(context()))
        paths.insert(row.path);
    return std::ranges::count_if(paths, [](const QString& path) {
        return path.startsWith('/') && !path.startsWith("/Script/") && !Change::isInLevel(path);
    });
}

void Job::noteUnticked(const Plan& plan) {
    std::ranges::sort(m_consent.unticked);
    QStringList left;
    std::set<QString> tickedPaths;
    for (size_t index = 0; index < plan.rows.size(); ++index)
        if (!unticked(index) && plan.rows[index].skipped.isEmpty())
            tickedPaths.insert(plan.rows[index].path);
    for (const size_t index : m_consent.unticked) {
        if (index >= plan.rows.size())
            continue;
        const PlanRow& row = plan.rows[index];
        const bool hasParts = AssetPart::ownerOf(row.className) != AssetPart::Owner::Any;
        if (hasParts && !row.field.isEmpty() && tickedPaths.contains(row.path))
            left += row.label + " › " + row.field;
        else if (m_untickedPaths.insert(row.path).second || row.path.isEmpty())
            left += row.label;
    }
    if (left.isEmpty())
        return;
    title = QObject::tr("%1, except %2").arg(title, listLabels(left, 3));
    findings.warnings += "The user took these out of the plan. Leave them alone: " + listLabels(left, 40) + '.';
}

Task<bool> Job::approve(Plan plan, Access access, bool onlyOnce) {
    // A plan comes out empty, too, when it was made in another level or among the copies of play.
    if (plan.rows.empty())
        co_await confirmLevel();
    if (failed() || plan.rows.empty())
        co_return false;
    title = plan.title;
    const bool isReplay = plan.rows[0].change != 0;
    const size_t actors = actorsThisTurn(plan);
    if (actors > mostActors && !isReplay) {
        fail(QString("That would make %1 actors written to in this turn, and the most is %2.")
                 .arg(actors)
                 .arg(mostActors));
        co_return false;
    }
    const size_t assets = isReplay ? 0 : assetsThisTurn(plan);
    const bool manyAssets = assets > mostAssetsUnasked && assets > assetsThisTurn(Plan());
    const bool many = actors > mostActorsUnasked || manyAssets;
    const QString risk = plan.reason;
    if (manyAssets)
        plan.reason = (reasonOfManyAssets(assets) + ' ' + risk).trimmed();
    else if (many)
        plan.reason = (QObject::tr("This turn writes to %1 actors, and more than %2 is risky.")
                           .arg(actors)
                           .arg(mostActorsUnasked) +
                       ' ' + risk)
                          .trimmed();
    else if (plan.reason.isEmpty())
        plan.reason = QObject::tr("Callsheet is set to ask before it changes anything.");
    constexpr int callsForARow = 4;
    const bool inBulk = editor.plugin.canWriteSlots() && plan.rows.back().kind == ChangeKind::Modified;
    if (const Duration estimate = m_lastCallTime * callsForARow * std::ssize(plan.rows); estimate > 1min && !inBulk)
        plan.estimate = estimate;
    plan.warnings += findings.warnings;

    const auto shown = std::make_shared<const Plan>(std::move(plan));
    const Question question{.plan = shown,
                            .access = many ? Access::Risky : access,
                            .onlyOnce = many || onlyOnce,
                            .risk = risk,
                            .sweeping = many,
                            .level = recorder.site.level,
                            .value = value,
                            .isPart = asksInParts};
    const auto consent = co_await context().approve(question, m_setup.stop);
    if (!consent) {
        editor.link.halt(consent.error());
        co_return false;
    }
    m_consent = *consent;
    if (m_consent.given && m_consent.asked)
        co_await confirmLevel();
    if (failed())
        co_return false;
    noteUnticked(*shown);
    if (m_consent.given && !m_consent.asked && shown->estimate > 0s)
        recorder.note(Notice{
            QObject::tr("%1: this takes about %2 min.")
                .arg(title, QString::number(std::chrono::round<std::chrono::minutes>(shown->estimate).count()))});
    co_return bool(m_consent.given);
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

} // namespace callsheet::changes
