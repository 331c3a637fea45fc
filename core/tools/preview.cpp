#include "core/tools/preview.h"

#include "core/tools/single_call.h"

namespace callsheet {
namespace {

Question joinedQuestions(const Question& first, Question next) {
    if (first.plan && next.plan) {
        Plan plan = *next.plan;
        plan.rows.insert(plan.rows.begin(), first.plan->rows.begin(), first.plan->rows.end());
        if (!first.risk.isEmpty())
            plan.reason = (first.risk + ' ' + next.risk).trimmed();
        next.plan = std::make_shared<const Plan>(std::move(plan));
    }
    next.access = std::max(first.access, next.access);
    next.onlyOnce = next.onlyOnce || first.onlyOnce;
    next.sweeping = next.sweeping || first.sweeping;
    next.risk = (first.risk + ' ' + next.risk).trimmed();
    return next;
}

Task<Result<Consent>> noteQuestion(std::optional<Question>& noted, Question question, std::stop_token /*stop*/) {
    const bool goesOn = question.isPart;
    noted = noted ? joinedQuestions(*noted, std::move(question)) : std::move(question);
    if (goesOn)
        co_return Consent();
    co_return fail("this was only a preview.", Fault::Cancelled);
}

} // namespace

CallResult expectedResult(const PreparedCall& call, const Json& value) {
    const Outcome outcome = value.empty() ? Outcome::NotRun : Outcome::Succeeded;
    return {.finished = {.call = call.number, .tool = call.tool, .outcome = outcome}, .value = value};
}

Task<Result<CallResult>> Previewer::read(QString tool, Json arguments, std::stop_token stop) const {
    SingleCall call{
        .catalogue = m_setup.workingSet.sharedCatalogue(), .name = std::move(tool), .arguments = std::move(arguments)};
    call.policy = AccessPolicy{.allowed = Access::Read, .distrusted = m_setup.policy.distrusted};
    call.timeouts = m_setup.timeouts;
    call.guarded = false;
    CallResult result = co_await callOnce(std::move(call), m_setup.clock, stop);
    co_return result;
}

Task<Preview> Previewer::preview(const PreparedCall& call, ForeseenPlans foreseen, std::stop_token stop) {
    Preview preview;
    const std::shared_ptr<ToolSource> source = call.item->part->source.lock();
    if (!source)
        co_return preview;
    const CallContext context{.journal = m_journal,
                              .origin = call.origin,
                              .call = call.number,
                              .workingSet = m_setup.workingSet,
                              .timeout = m_setup.timeoutFor(*call.item),
                              .begin = [] { return Result<>(); },
                              .callChild = std::bind_front(&Previewer::read, this),
                              .approve = std::bind_front(noteQuestion, std::ref(preview.question)),
                              .switchedOff = m_setup.policy.off,
                              .earlier = call.earlier,
                              .endsAnswer = false,
                              .previews = true,
                              .foreseen = std::move(foreseen)};
    const ToolReply reply = co_await source->call(*call.item->tool, call.arguments, context, stop);
    if (preview.question && preview.question->isPart)
        preview.question.reset();
    if (preview.question) {
        preview.result = expectedResult(call, preview.question->value);
    } else if (reply.outcome == Outcome::Succeeded) {
        preview.result = expectedResult(call, reply.value);
        preview.result.finished.items = reply.items;
    }
    co_return preview;
}

} // namespace callsheet
