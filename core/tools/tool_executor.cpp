#include "core/tools/tool_executor.h"

#include "core/base/text.h"
#include "core/tools/call_gate.h"
#include "core/tools/held_back.h"

namespace callsheet {
namespace {

constexpr auto restartedReason = "the editor has closed or restarted, and another project may now be open.";

ToolReply notRun(const QString& reason) {
    return replyOf(Outcome::NotRun, "Not run: " + reason);
}

/// The time that the user takes to answer is no part of a call's own.
Task<Result<Consent>> approveOffTheClock(const decltype(CallContext::approve)& approve, const Clock& clock,
                                         Duration& startedAt, Question question, std::stop_token stop) {
    const Duration askedAt = clock.uptime();
    auto consent = co_await approve(std::move(question), std::move(stop));
    startedAt += clock.uptime() - askedAt;
    co_return consent;
}

/// A model that is caught in a loop writes one call again and again, and would halve a value that many times.
bool repeatsChange(const PreparedCall& call, const PreparedCall& previous) {
    return call.item != nullptr && call.item == previous.item && call.item->tool->plans &&
           call.access != Access::Read && call.item->tool->id.name.startsWith("edit_") &&
           call.arguments == previous.arguments;
}

} // namespace

ToolExecutor::ToolExecutor(ExecutorSetup setup)
    : m_setup(std::move(setup)),
      m_gate(std::make_unique<CallGate>(m_setup, std::bind_front(&ToolExecutor::pause, this))),
      m_restartsAtStart(restartCount()) {}

ToolExecutor::~ToolExecutor() = default;

int ToolExecutor::restartCount() const {
    int count = 0;
    for (const Catalogue::Part& part : workingSet().catalogue().parts())
        if (const auto source = part.source.lock())
            count += source->restarts();
    return count;
}

void ToolExecutor::refuseIfOff(PreparedCall& call) const {
    if (call.item != nullptr && workingSet().isOff(*call.item->tool))
        call.checkResult.refusal = switchedOffReason(m_setup.policy, call.item->tool->id);
}

PreparedCall ToolExecutor::prepareModelsCall(CallRequest request) const {
    PreparedCall call =
        prepareCall(std::move(request), workingSet().catalogue(), m_setup.policy, m_setup.decodeArguments);
    call.origin.turn = latestChatTurn(m_setup.journal.entries());
    allowResultParts(call, m_setup.policy);
    refuseIfOff(call);
    return call;
}

Task<Result<std::vector<CallResult>>> ToolExecutor::run(std::vector<CallRequest> calls, std::stop_token stop) {
    std::vector<PreparedCall> prepared;
    prepared.reserve(calls.size());
    for (CallRequest& call : calls) {
        prepared.push_back(prepareModelsCall(std::move(call)));
        if (prepared.size() > 1 && repeatsChange(prepared.back(), prepared[prepared.size() - 2]))
            prepared.back().checkResult.refusal = "it repeats the call before it, which would make that change twice.";
    }
    return runInOrder(std::move(prepared), std::move(stop));
}

Task<Result<std::vector<CallResult>>> ToolExecutor::replay(Notice heading, std::vector<CallRequest> calls,
                                                           std::stop_token stop) {
    const Origin origin{.turn = nextTurn(m_setup.journal.entries()), .byHand = true};
    if (const auto opened = m_setup.journal.append(std::move(heading), origin); !opened)
        co_return fail(opened.error());
    std::vector<PreparedCall> prepared;
    for (CallRequest& call : calls) {
        auto one = request({.name = call.name, .arguments = std::move(call.arguments)}, origin);
        if (!one)
            co_return fail(one.error());
        allowResultParts(*one, m_setup.policy);
        prepared.push_back(std::move(*one));
    }
    auto results = co_await runInOrder(std::move(prepared), stop);
    co_return results;
}

Task<Result<std::vector<CallResult>>> ToolExecutor::runInOrder(std::vector<PreparedCall> calls, std::stop_token stop) {
    // All are checked first, so that one question can cover the like ones.
    for (PreparedCall& call : calls)
        co_await check(call, stop);
    std::vector<CallResult> results;
    HeldBack heldBack;
    Result<CallResult> last;
    for (std::span<PreparedCall> left = calls; !left.empty(); left = left.subspan(1)) {
        PreparedCall& call = left.front();
        call.earlier = results;
        call.endsAnswer = left.size() == 1;
        if (m_gate->corrected() && call.access != Access::Read && call.origin.concernsModel() && !call.refused() &&
            !call.denied()) {
            call.checkResult = CheckResult{
                .refusal = "the user sent a correction. Go by that, and make this call again if it still applies."};
        } else if (const QString reason = heldBack.reasonFor(call); !reason.isEmpty() && reasonToHalt(stop).isEmpty()) {
            call.checkResult = CheckResult{.refusal = reason};
            if (m_setup.assistant && call.access != Access::Read)
                m_setup.assistant->noteSkipped(*call.item->tool, call.arguments, call.number, call.origin);
        }
        last = co_await runFirst(left, stop);
        co_await endChanges(stop);
        if (!last)
            break;
        heldBack.note(call, *last);
        results.push_back(std::move(*last));
    }
    co_await pause(stop);
    co_return last.map([&](const CallResult& /*taken*/) { return std::move(results); });
}

Result<> ToolExecutor::skip(const std::vector<CallRequest>& calls, const QString& reason) {
    for (const CallRequest& call : calls)
        if (const auto recorded = finish(prepareModelsCall(call), notRun(reason)); !recorded)
            return fail(recorded.error());
    return {};
}

Task<Result<CallResult>> ToolExecutor::runByHand(QString tool, Json arguments, std::stop_token stop) {
    const Origin origin{.turn = nextTurn(m_setup.journal.entries()), .byHand = true};
    auto call = request({.name = std::move(tool), .arguments = std::move(arguments)}, origin);
    if (call)
        call->pickedByUser = true;
    auto result = co_await runAlone(std::move(call), stop);
    co_await pause(stop);
    co_return result;
}

Task<Result<CallResult>> ToolExecutor::runForAgent(CallRequested requested, Origin origin,
                                                   std::span<const CallResult> earlier, QString refusal,
                                                   std::stop_token stop) {
    auto call = request(std::move(requested), origin);
    if (call) {
        call->earlier = earlier;
        allowResultParts(*call, m_setup.policy);
        if (!refusal.isEmpty())
            call->checkResult.refusal = refusal;
        refuseIfOff(*call);
    }
    auto result = co_await runAlone(std::move(call), stop);
    co_await pause(stop);
    co_return result;
}

Result<PreparedCall> ToolExecutor::request(CallRequested requested, const Origin& origin, bool isRecorded) {
    requested.call = isRecorded ? nextCallNumber(m_setup.journal.entries()) : 0;
    if (isRecorded)
        if (const auto recorded = m_setup.journal.append(requested, origin); !recorded)
            return fail(recorded.error());
    PreparedCall call = prepareCall({requested.call, std::move(requested.name), std::move(requested.arguments)},
                                    workingSet().catalogue(), m_setup.policy, nullptr);
    call.origin = origin;
    call.guarded = m_setup.usesGuards;
    call.recorded = isRecorded;
    return call;
}

Task<Result<CallResult>> ToolExecutor::runAlone(Result<PreparedCall> call, std::stop_token stop) {
    if (!call)
        co_return fail(call.error());
    co_await check(*call, stop);
    const std::span<PreparedCall> alone(&*call, 1);
    auto result = co_await runFirst(alone, stop);
    co_return result;
}

Task<> ToolExecutor::resolveNames(PreparedCall& call, std::stop_token stop) {
    if (!m_setup.assistant || call.origin.parent != 0 || !call.item->part->inventory->fromEditor)
        co_return;
    const auto resolved = co_await m_setup.assistant->resolve(*call.item, call.arguments, call.earlier, stop);
    if (resolved)
        call.repairs += *resolved;
    else
        call.checkResult.refusal = resolved.error().message;
}

Task<> ToolExecutor::check(PreparedCall& call, std::stop_token stop) {
    if (m_setup.check == nullptr || call.refused() || call.awaitsParts)
        co_return;
    static const Entries none;
    const Entries& seenByModel = call.origin.byUser() || call.origin.parent != 0 ? none : m_setup.journal.entries();
    call.checkResult = co_await m_setup.check->check(*call.item->tool, call.arguments, seenByModel, stop);
}

QString ToolExecutor::reasonToHalt(const std::stop_token& stop) const {
    if (stop.stop_requested())
        return "the user cancelled the turn.";
    return sourceRestarted() ? restartedReason : "";
}

Task<Result<CallResult>> ToolExecutor::runFirst(std::span<PreparedCall> calls, std::stop_token stop) {
    PreparedCall& call = calls.front();
    if (call.awaitsParts && !call.refused() && !call.denied()) {
        takeResultParts(call, m_setup.policy);
        co_await check(call, stop);
    }
    if (!call.refused() && !call.denied() && reasonToHalt(stop).isEmpty())
        co_await resolveNames(call, stop);
    if (!call.refused() && reasonToHalt(stop).isEmpty()) {
        const auto decided = co_await m_gate->decide(calls, stop);
        if (!decided)
            co_return fail(decided.error());
    }
    if (const QString halt = reasonToHalt(stop); !halt.isEmpty())
        call.checkResult = {.refusal = halt};
    if (call.refused())
        co_return finish(call, notRun(call.checkResult.refusal));
    if (call.denied())
        co_return finish(call, denial(call.decided.value_or(CallDecided()).note));
    auto result = co_await send(calls, stop);
    co_return result;
}

Task<Result<CallResult>> ToolExecutor::send(std::span<PreparedCall> calls, std::stop_token stop) {
    PreparedCall& call = calls.front();
    if (call.access != Access::Read && call.item->part->inventory->fromEditor) {
        const int owner = call.origin.parent != 0 ? call.origin.parent : call.number;
        co_await beginChanges(owner, stop);
        ++m_writes;
    }
    const std::shared_ptr<ToolSource> source = call.item->part->source.lock();
    if (!source)
        co_return finish(call, notRun("the server is not connected."));

    std::optional<CallStarted> started;
    Duration startedAt{};
    Result<> recorded;
    const auto begin = [&]() -> Result<> {
        if (sourceRestarted())
            return fail(QString("Not run: ") + restartedReason);
        started = {call.number, call.tool, call.access, call.argumentsToSend(),
                   call.repairs + call.guardResult.repairs};
        if (call.recorded)
            recorded = m_setup.journal.append(*started, call.origin);
        startedAt = m_setup.clock.uptime();
        return recorded;
    };
    const Tool& tool = *call.item->tool;
    bool consented = false;
    int childReads = 0;
    const auto callChild = [&](QString name, Json arguments, std::stop_token token) {
        // A job on thousands of actors would otherwise fill the history with what it looked at.
        constexpr int mostReadsRecorded = 200;
        const auto item = workingSet().catalogue().resolve(name);
        const bool onlyReads =
            item && m_setup.policy.classOf(*(*item)->tool, (*item)->tool->accessFor(arguments)) == Access::Read;
        const bool isRecorded = !onlyReads || ++childReads <= mostReadsRecorded;
        auto child = request({.name = std::move(name), .arguments = std::move(arguments)},
                             call.origin.ofChildOf(call.number), isRecorded);
        if (child) {
            // A plan names all that its tool will do, so consent to it covers that whatever its class.
            const Access planned = consented ? Access::Risky : Access::Read;
            child->coveredUpTo = tool.plans ? planned : call.access;
            child->guarded = child->guarded && !tool.plans;
        }
        return runAlone(std::move(child), std::move(token));
    };
    const decltype(CallContext::approve) ask =
        std::bind_front(&ToolExecutor::approve, this, calls, std::ref(consented));
    const CallContext context{
        .journal = m_setup.journal,
        .origin = call.origin,
        .call = call.number,
        .workingSet = workingSet(),
        .timeout = m_setup.timeoutFor(*call.item),
        .begin = begin,
        .callChild = callChild,
        .approve = std::bind_front(approveOffTheClock, std::cref(ask), std::cref(m_setup.clock), std::ref(startedAt)),
        .mayAsk = m_gate->mayAsk(),
        .switchedOff = m_setup.policy.off,
        .earlier = call.earlier,
        .endsAnswer = call.endsAnswer,
        .events = m_setup.events,
        .corrected = std::bind_front(&CallGate::corrected, m_gate.get()),
        .rerun = m_setup.rerun};
    const CallAssistant::Sender sender =
        std::bind_front(&ToolExecutor::sendOnce, this, std::cref(call), std::ref(*source), stop);
    ToolReply reply;
    if (m_setup.assistant && call.origin.parent == 0 && !tool.builtIn())
        reply = co_await m_setup.assistant->send(*call.item, call.argumentsToSend(), context, sender, stop);
    else
        reply = co_await sender(context);
    if (!recorded)
        co_return fail(recorded.error());

    const Duration duration = started ? m_setup.clock.uptime() - startedAt : Duration();
    for (const QString& warning : call.warnings()) {
        reply.text += "\n[" + warning.toUtf8() + ']';
        reply.warned = true;
    }
    auto result = finish(call, std::move(reply), duration);
    if (result)
        result->started = std::move(started);
    co_return result;
}

Task<ToolReply> ToolExecutor::sendOnce(const PreparedCall& call, ToolSource& source, std::stop_token stop,
                                       const CallContext& context) {
    const Tool& tool = *call.item->tool;
    ToolReply reply = co_await source.call(tool, call.argumentsToSend(), context, stop);
    if (tool.guard && call.guarded && (reply.outcome == Outcome::Succeeded || reply.outcome == Outcome::Failed)) {
        const GuardedCall sent = m_setup.guarded(*call.item, call.argumentsToSend(), stop);
        co_await tool.guard->after(sent, call.guardResult, reply);
    }
    co_return reply;
}

Task<Result<Consent>> ToolExecutor::approve(std::span<PreparedCall> calls, bool& consented, Question question,
                                            std::stop_token stop) {
    auto consent = co_await m_gate->decide(calls, std::move(question), stop);
    // A tool that is refused its second question must still be able to take back what the first allowed.
    consented = consented || (consent && consent->given);
    co_return consent;
}

Task<> ToolExecutor::beginChanges(int call, std::stop_token stop) {
    if (m_setup.watcher == nullptr || m_changingCall != 0)
        co_return;
    m_changingCall = call;
    m_writes = 0;
    co_await m_setup.watcher->changesBegin(stop);
}

Task<> ToolExecutor::endChanges(std::stop_token stop) {
    if (const int call = std::exchange(m_changingCall, 0); call != 0)
        co_await m_setup.watcher->changesEnd(call, m_writes, stop);
}

Task<> ToolExecutor::pause(std::stop_token stop) {
    co_await endChanges(stop);
    if (m_setup.assistant && !sourceRestarted())
        co_await m_setup.assistant->pause(stop);
}

Result<CallResult> ToolExecutor::finish(const PreparedCall& call, ToolReply reply, Duration duration) {
    if (reply.outcome == Outcome::Denied && call.shown && call.shown->isLeftOut())
        reply.text =
            "Left out: the user took this step out of the plan, and allowed the rest. Do not reach the same end another way.";
    // A tool reads its child's value, and may list a whole level thousands of times.
    constexpr qsizetype keptOfOwnRead = 600;
    if (call.origin.parent != 0 && call.access == Access::Read && reply.outcome == Outcome::Succeeded &&
        reply.text.size() > keptOfOwnRead)
        reply.text = utf8Start(reply.text, keptOfOwnRead) + "… [Only the start is kept.]";
    CallResult result{.decided = call.decided,
                      .finished = {.call = call.number,
                                   .tool = call.tool,
                                   .outcome = reply.outcome,
                                   .text = std::move(reply.text),
                                   .items = reply.items,
                                   .pictures = std::move(reply.pictures),
                                   .duration = duration,
                                   .refusedBy = call.checkResult.refusedBy,
                                   .title = std::move(reply.title),
                                   .warned = reply.warned,
                                   .report = std::move(reply.report),
                                   .stopped = reply.stopped},
                      .value = std::move(reply.value),
                      .partial = reply.partial,
                      .asides = std::move(reply.asides),
                      .closing = std::move(reply.closing)};
    if (!call.recorded)
        return result;
    return m_setup.journal.append(result.finished, call.origin).map([&] { return std::move(result); });
}

} // namespace callsheet
