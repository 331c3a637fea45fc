#include "core/tools/call_gate.h"

#include "core/tools/asking.h"
#include "core/tools/permission.h"

#include <QObject>

namespace callsheet {
namespace {

/// What was allowed before no longer covers the call.
void raiseClass(PreparedCall& call, Access access) {
    call.access = access;
    call.decided.reset();
}

bool writesCode(const std::optional<Irreversible>& irreversible) {
    return irreversible && irreversible->kind == Irreversible::Kind::Code;
}

/// For a question that is put again, so that the user is not offered what they have taken out.
Question withRowsSkipped(Question question, const std::vector<size_t>& rows) {
    if (!question.plan || rows.empty())
        return question;
    Plan plan = *question.plan;
    for (const size_t row : rows)
        plan.rows[row].skipped = QObject::tr("you took it out of the plan");
    question.plan = std::make_shared<const Plan>(std::move(plan));
    return question;
}

} // namespace

Task<Result<>> CallGate::decide(std::span<PreparedCall> calls, std::stop_token stop) {
    PreparedCall& call = calls.front();
    // An earlier call, or the user, may have given a name another meaning.
    if (call.shown && call.shown->resolved && *call.shown->resolved != call.arguments && !call.denied())
        call.decided.reset();
    while (!call.denied() && !stop.stop_requested()) {
        co_await consultGuard(call, stop);
        co_await assess(call, stop);
        co_await renewTerms(call, stop);
        bool asks = needsApproval(call);
        if (!asks && !call.item->tool->plans)
            asks = co_await waitsForPlan(calls, stop);
        if (!asks || stop.stop_requested())
            break;
        const auto answer = co_await ask(calls, std::nullopt, stop);
        if (!answer)
            co_return fail(answer.error());
    }
    co_return Result<>();
}

Task<Result<Consent>> CallGate::decide(std::span<PreparedCall> calls, Question question, std::stop_token stop) {
    PreparedCall& call = calls.front();
    call.access = std::max(call.access, question.access);
    call.irreversible = question.irreversible;
    Consent consent{.given = true};
    // The second round is for a tool that asks in parts, if what was shown of the whole lacks this part.
    for (bool isSettled = false; !isSettled;) {
        const Comparison earlier =
            call.shown ? compareWithShown(call, question, m_setup.journal.changes()) : Comparison();
        consent.unticked = earlier.unticked;
        bool asks = !earlier.covered && !runsUnasked(m_setup, call, question.onlyOnce);
        if (!asks && call.item->tool->plans)
            asks = co_await waitsForPlan(calls, stop);
        if (!asks)
            break;
        Question put = withRowsSkipped(question, earlier.unticked);
        put.isPart = question.isPart && !consent.asked && calls.size() > 1;
        const auto answer = co_await ask(calls, put, stop);
        if (!answer || stop.stop_requested())
            co_return answer ? fail("the user cancelled the turn.", Fault::Cancelled) : fail(answer.error());
        if (!*answer)
            break;
        const Approval approval = answer->value_or(Approval());
        consent.asked = true;
        consent.given = !call.denied();
        consent.note = approval.note;
        isSettled = !consent.given || !put.isPart || !call.shown;
        if (put.isPart)
            continue;
        const size_t rows = question.plan ? question.plan->rows.size() : 0;
        std::ranges::copy_if(approval.unticked, std::back_inserter(consent.unticked),
                             [rows](size_t row) { return row < rows; });
    }
    co_return consent;
}

bool CallGate::corrected() const {
    const int waiting = m_setup.waitingCorrection ? m_setup.waitingCorrection() : 0;
    return waiting != 0 && waiting != m_answeredCorrection;
}

Task<> CallGate::consultGuard(PreparedCall& call, std::stop_token stop) {
    const auto& guard = call.item->tool->guard;
    if (!guard || !call.guarded)
        co_return;
    const GuardedCall given = m_setup.guarded(*call.item, call.arguments, stop);
    GuardResult found = co_await guard->before(given);
    if (!found.warning.isEmpty() && found.warning != call.guardResult.warning) {
        raiseClass(call, Access::Risky);
        call.coveredUpTo.reset();
    }
    call.checkResult.refusal = found.refusal;
    call.guardResult = std::move(found);
}

Task<> CallGate::assess(PreparedCall& call, std::stop_token stop) {
    if (!m_setup.assistant || call.refused() || call.origin.parent != 0 || call.access == Access::Read ||
        !call.item->part->inventory->fromEditor)
        co_return;
    const Assessment found = co_await m_setup.assistant->assess(*call.item, call.arguments, call.access, stop);
    call.checkResult.refusal = found.refusal;
    // An answer that was given before the warning was known does not cover the call.
    if (!found.warning.isEmpty() && std::exchange(call.checkResult.warning, found.warning) != found.warning)
        call.decided.reset();
    const auto isNamed = [&](const QString& package) { return call.decided->packages.contains(package); };
    if (call.decided && found.irreversible && call.access == Access::Write &&
        (!call.irreversible || !std::ranges::all_of(found.irreversible->packages, isNamed) ||
         (writesCode(found.irreversible) && !writesCode(call.irreversible))))
        call.decided.reset();
    call.irreversible = found.irreversible;
}

Task<> CallGate::renewTerms(PreparedCall& call, std::stop_token stop) {
    const AccessPolicy& policy = m_setup.policy;
    const std::shared_ptr<ToolSource> source = call.item->part->source.lock();
    if (!source) {
        call.checkResult.refusal = "the server is not connected.";
        co_return;
    }
    const bool current = co_await source->catchUp(stop);
    const InventoryPtr offered = source->inventory();
    const auto listed = std::ranges::find(offered->tools, call.tool, &Tool::id);
    const bool known = current && listed != offered->tools.end();
    const Access access = known ? policy.classOf(*listed, listed->accessFor(call.arguments)) : Access::Risky;
    if (access > call.access)
        raiseClass(call, access);
    if (!call.coveredUpTo || call.access > *call.coveredUpTo)
        co_await learnBindingsFor(m_setup, call, stop);
    const bool failedHere = call.tool.server == builtInServer && policy.failed.contains(call.tool.name);
    if (failedHere || (!call.pickedByUser && ToolChoices::covers(policy.off, call.tool)))
        call.checkResult.refusal = switchedOffReason(policy, call.tool);
}

QString switchedOffReason(const AccessPolicy& policy, const ToolId& tool) {
    if (tool.server != builtInServer || !policy.failed.contains(tool.name))
        return "the user has switched this tool off. Do not reach the same end another way.";
    return "this tool is switched off, since it failed the self-test in this editor: " + policy.failed[tool.name] +
           " The user can run the self-test again, or tick the tool in the Tools tab.";
}

bool CallGate::needsApproval(const PreparedCall& call) const {
    if (call.refused() || call.decided || call.item->tool->plans ||
        (call.coveredUpTo && call.access <= *call.coveredUpTo))
        return false;
    return !runsUnasked(m_setup, call);
}

Task<bool> CallGate::waitsForPlan(std::span<PreparedCall> calls, std::stop_token stop) const {
    const PreparedCall& call = calls.front();
    if (calls.size() == 1 || call.shown || call.refused() || call.access == Access::Read ||
        call.item->tool->changesNoWork || !mayAsk())
        co_return false;
    const bool foreseen = co_await foreseesQuestion(m_setup, calls, stop);
    co_return bool(foreseen);
}

Task<Result<std::optional<Approval>>> CallGate::ask(std::span<PreparedCall> calls, std::optional<Question> question,
                                                    std::stop_token stop) {
    std::vector<StepAhead> steps = co_await lookAhead(m_setup, calls, std::move(question), stop);
    if (stop.stop_requested() ||
        std::ranges::none_of(steps, [](const StepAhead& one) { return one.shown.step.needsYes; })) {
        for (StepAhead& ahead : steps)
            ahead.call->shown = std::make_shared<ShownStep>(std::move(ahead.shown));
        co_return std::optional<Approval>();
    }
    ApprovalRequest request = requestFor(steps);
    request.binding = m_setup.policy.bindingOf(request.tool);
    request.onlyOnce = request.onlyOnce || m_setup.asksAlways;
    QStringList bindings;
    for (const StepAhead& ahead : steps)
        bindings += m_setup.policy.bindingOf(ahead.seen.tool);

    co_await m_beforeAsking(stop);
    Approval approval = co_await m_setup.approver.ask(request, stop);
    if (stop.stop_requested())
        co_return std::optional<Approval>();
    m_answeredCorrection = m_setup.waitingCorrection ? m_setup.waitingCorrection() : 0;
    if (approval.decision != Decision::Deny &&
        (request.onlyOnce || (approval.decision == Decision::Always && !request.offersAlways())))
        approval.decision = Decision::Once;
    for (const PreparedCall* call : shareAnswer(std::move(steps), bindings, request, approval))
        if (const auto recorded = m_setup.journal.append(call->decided.value_or(CallDecided()), call->origin);
            !recorded)
            co_return fail(recorded.error());
    co_return std::optional(approval);
}

} // namespace callsheet
