#include "core/tools/call_gate.h"

namespace callsheet {
namespace {

/// What was allowed before no longer covers the call.
void raiseClass(PreparedCall& call, Access access) {
    call.access = access;
    call.decided.reset();
}

bool waitsForEarlierResult(const PreparedCall& call) {
    return call.awaitsParts || toBytes(call.arguments).contains(R"("refPath":"$)");
}

bool writesCode(const std::optional<Irreversible>& irreversible) {
    return irreversible && irreversible->kind == Irreversible::Kind::Code;
}

/// The assets for which an answer about this call can stand.
QStringList grantablePackages(const PreparedCall& call) {
    return call.irreversible && call.access == Access::Write ? call.irreversible->packages : QStringList();
}

bool belongsInQuestion(const PreparedCall& call, const PreparedCall& first) {
    // An "always" for saving one asset must not come to cover saving everything.
    if (call.tool == first.tool && call.access != first.access)
        return false;
    // Such a call is asked about again if it turns out to reach an asset that the question did not name.
    if (call.irreversible && first.irreversible && call.tool.server == first.tool.server)
        return (call.access == Access::Write && !(call.awaitsParts && writesCode(call.irreversible))) ||
               !waitsForEarlierResult(call);
    // Nobody can judge a call on what an earlier one has yet to return.
    return call.tool == first.tool && !call.irreversible && !waitsForEarlierResult(call);
}

void addCall(ApprovalRequest& request, const PreparedCall& call) {
    request.calls.push_back({call.tool, call.arguments});
    request.access = std::max(request.access, call.access);
    request.warnings += call.warnings();
    request.warnings.removeDuplicates();
    request.packages += grantablePackages(call);
    request.packages.removeDuplicates();
    if (!call.irreversible)
        return;
    auto like = std::ranges::find(request.irreversible, call.irreversible->kind, &Irreversible::kind);
    if (like == request.irreversible.end())
        like = request.irreversible.insert(like, {call.irreversible->kind});
    like->packages += call.irreversible->packages;
    like->packages.removeDuplicates();
}

CallDecided decisionFor(const PreparedCall& call, const ApprovalRequest& request, const Approval& approval) {
    CallDecided decided{call.number, call.tool, call.access, approval.decision, approval.note, request.binding};
    if (call.irreversible && call.access == Access::Write) {
        decided.packages = call.irreversible->packages.isEmpty() ? request.packages : call.irreversible->packages;
        decided.saving = call.irreversible->kind == Irreversible::Kind::Save;
    }
    // The user was offered the assets, which is not to be taken for the whole tool.
    if (decided.decision == Decision::Conversation && !request.packages.isEmpty() && decided.packages.isEmpty())
        decided.decision = Decision::Once;
    return decided;
}

} // namespace

Task<Result<>> CallGate::decide(std::span<PreparedCall> calls, std::stop_token stop) {
    PreparedCall& call = calls.front();
    while (!call.denied() && !stop.stop_requested()) {
        co_await consultGuard(call, stop);
        co_await assess(call, stop);
        co_await renewTerms(call, stop);
        if (stop.stop_requested() || !needsApproval(call))
            break;
        auto recorded = co_await ask(calls, stop);
        if (!recorded)
            co_return recorded;
    }
    co_return Result<>();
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

bool CallGate::isAssessed(const PreparedCall& call) const {
    return m_setup.assistant && !call.refused() && call.origin.parent == 0 && call.access != Access::Read &&
           call.item->part->inventory->fromEditor;
}

Task<> CallGate::assess(PreparedCall& call, std::stop_token stop) {
    if (!isAssessed(call))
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

Task<> CallGate::assessAhead(PreparedCall& call, std::span<const CallResult> earlier, std::stop_token stop) {
    if (!isAssessed(call) || call.decided)
        co_return;
    // On a copy, since a name may mean something else by the call's turn.
    Json arguments = call.arguments;
    const auto resolved = co_await m_setup.assistant->resolve(*call.item, arguments, earlier, stop);
    if (!resolved)
        arguments = call.arguments;
    const Assessment found = co_await m_setup.assistant->assess(*call.item, arguments, call.access, stop);
    if (!found.warning.isEmpty())
        call.checkResult.warning = found.warning;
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
    const bool covered = call.coveredUpTo && call.access <= *call.coveredUpTo;
    const Access judged = call.irreversible ? Access::Risky : call.access;
    if (judged > policy.allowed && !covered && policy.learnBindings) {
        const Deadline deadline(m_setup.clock, std::chrono::seconds(5), stop);
        co_await policy.learnBindings(deadline.token());
    }
    if (!call.pickedByUser && ToolChoices::covers(policy.off, call.tool))
        call.checkResult.refusal = switchedOffReason;
}

bool CallGate::permitted(const PreparedCall& call, bool onlyByMode) const {
    if (m_setup.consented || m_setup.asksAlways)
        return m_setup.consented || call.access == Access::Read;
    if (onlyByMode)
        return call.access <= m_setup.policy.allowed;
    static const Entries noGrants;
    return m_setup.policy.permits(*call.item->tool, call.access, call.irreversible,
                                  call.origin.byHand ? noGrants : m_setup.journal.entries());
}

bool CallGate::needsApproval(const PreparedCall& call) const {
    if (call.refused() || call.decided || call.item->tool->plans ||
        (call.coveredUpTo && call.access <= *call.coveredUpTo))
        return false;
    return !permitted(call, false);
}

Task<Result<>> CallGate::ask(std::span<PreparedCall> calls, std::stop_token stop) {
    const PreparedCall& first = calls.front();
    ApprovalRequest request{first.tool, first.access, first.item->tool->runsCode};
    request.fromEditor = first.item->part->inventory->fromEditor;
    std::vector<PreparedCall*> covered;
    for (PreparedCall& call : calls) {
        const bool isFirst = &call == &first;
        if (!isFirst && first.irreversible)
            co_await assessAhead(call, first.earlier, stop);
        if (!isFirst && !(belongsInQuestion(call, first) && needsApproval(call)))
            continue;
        covered.push_back(&call);
        addCall(request, call);
    }
    // With no asset to name, a lasting answer is for a tool, and so for only one.
    request.onlyOnce = request.packages.isEmpty() && (request.writesCode() || !request.isOfOneTool());
    const auto approval = co_await put(request, covered, stop);
    co_return approval.map([](const Approval& /*recorded*/) {});
}

Task<Result<Consent>> CallGate::decide(PreparedCall& call, Question question, std::stop_token stop) {
    call.access = std::max(call.access, question.access);
    call.irreversible = question.irreversible;
    if (permitted(call, question.onlyOnce))
        co_return Consent{.given = true};
    ApprovalRequest request{.tool = call.tool,
                            .access = call.access,
                            .warnings = question.plan ? question.plan->warnings : QStringList(),
                            .plan = question.plan,
                            .onlyOnce = question.onlyOnce,
                            .fromEditor = call.item->part->inventory->fromEditor};
    addCall(request, call);
    const std::vector<PreparedCall*> covered(1, &call);
    const auto approval = co_await put(request, covered, stop);
    if (!approval || stop.stop_requested())
        co_return approval ? fail("the user cancelled the turn.", Fault::Cancelled) : fail(approval.error());
    co_return Consent{approval->decision != Decision::Deny, true, approval->note, approval->unticked};
}

Task<Result<Approval>> CallGate::put(ApprovalRequest request, std::vector<PreparedCall*> covered,
                                     std::stop_token stop) {
    request.binding = m_setup.policy.bindingOf(request.tool);
    request.onlyOnce = request.onlyOnce || m_setup.asksAlways;
    co_await m_beforeAsking(stop);
    Approval approval = co_await m_setup.approver.ask(request, stop);
    if (stop.stop_requested())
        co_return Approval();
    if (approval.decision != Decision::Deny &&
        (request.onlyOnce || (approval.decision == Decision::Always && !request.offersAlways())))
        approval.decision = Decision::Once;

    for (PreparedCall* call : covered) {
        const CallDecided decided = decisionFor(*call, request, approval);
        call->decided = decided;
        if (const auto recorded = m_setup.journal.append(decided, call->origin); !recorded)
            co_return fail(recorded.error());
    }
    co_return approval;
}

} // namespace callsheet
