#include "core/tools/look_ahead.h"

#include "core/tools/permission.h"
#include "core/tools/preview.h"
#include "core/tools/result_parts.h"

namespace callsheet {
namespace {

bool willRun(const ExecutorSetup& setup, const PreparedCall& call) {
    return call.item != nullptr && !call.refused() && !call.denied() && !call.item->part->source.expired() &&
           !ToolChoices::covers(setup.policy.off, call.tool);
}

bool isStockChange(const ExecutorSetup& setup, const PreparedCall& call) {
    return setup.assistant && call.access != Access::Read && call.item->part->inventory->fromEditor;
}

std::vector<int> resultsUsedBy(const PreparedCall& call) {
    std::vector<int> numbers;
    Json arguments = call.reachesEditor() ? call.arguments : Json();
    renumberResults(arguments, [&](int number, bool mayBePrice) {
        if (!mayBePrice && std::ranges::count(numbers, number) == 0)
            numbers.push_back(number);
        return number;
    });
    return numbers;
}

Question sketchOf(const PreparedCall& call, const ForeseenPlans& foreseen) {
    const std::shared_ptr<ToolSource> source = call.item->part->source.lock();
    return source ? source->sketch(*call.item->tool, call.arguments, foreseen) : Question{.access = call.access};
}

/// In a sketch, a row has a class only if it is about an actor that an earlier step makes.
bool isAboutNewActor(const PlanRow& row) {
    return row.kind != ChangeKind::Added && !row.className.isEmpty();
}

/// A preview cannot find the actors that earlier steps have yet to make, so the sketch supplies them.
void addNewActors(Question& previewed, const Question& sketch) {
    if (!previewed.plan || !sketch.plan || std::ranges::none_of(sketch.plan->rows, isAboutNewActor))
        return;
    Plan plan = *previewed.plan;
    QSet<QString> found;
    for (const PlanRow& row : plan.rows)
        found += row.label;
    std::ranges::copy_if(sketch.plan->rows, std::back_inserter(plan.rows),
                         [&](const PlanRow& row) { return isAboutNewActor(row) && !found.contains(row.label); });
    previewed.plan = std::make_shared<const Plan>(std::move(plan));
}

class LookAhead {
public:
    LookAhead(const ExecutorSetup& setup, std::span<PreparedCall> calls, std::stop_token stop)
        : m_setup(setup), m_calls(calls), m_stop(std::move(stop)), m_previewer(setup),
          m_results(calls.front().earlier.begin(), calls.front().earlier.end()), m_plans(m_results.size()) {}

    Task<std::vector<StepAhead>> run(std::optional<Question> question);

private:
    [[nodiscard]] StepAhead stepOf(PreparedCall& call) const;
    [[nodiscard]] bool isUsedLater() const;
    /// Each gives what the call is expected to return.
    Task<CallResult> seeFirst(StepAhead& ahead, std::optional<Question> question);
    Task<CallResult> seePlanned(StepAhead& ahead);
    Task<CallResult> seeQuery(StepAhead& ahead);
    Task<> seeUnplanned(StepAhead& ahead);
    Task<> assess(StepAhead& ahead);
    Task<> judge(StepAhead& ahead);
    void moveOn(CallResult result, const std::shared_ptr<const Plan>& plan);

    const ExecutorSetup& m_setup;
    std::span<PreparedCall> m_calls;
    std::stop_token m_stop;
    Previewer m_previewer;
    /// Both have an item for each call before the one at hand.
    std::vector<CallResult> m_results;
    ForeseenPlans m_plans;
    QSet<QString> m_touched;
    bool m_sweeping = false;
    bool m_anyIrreversible = false;
};

StepAhead LookAhead::stepOf(PreparedCall& call) const {
    StepAhead ahead{&call, call};
    ahead.seen.earlier = m_results;
    ahead.shown.touched = m_touched;
    ahead.shown.step.number = static_cast<int>(m_results.size()) + 1;
    ahead.shown.step.uses = resultsUsedBy(call);
    return ahead;
}

bool LookAhead::isUsedLater() const {
    return std::ranges::any_of(m_calls, [this](const PreparedCall& call) {
        return call.access != Access::Read && std::ranges::count(resultsUsedBy(call), std::ssize(m_results) + 1) > 0;
    });
}

/// False if a part of an earlier result is not known yet.
bool takeKnownParts(PreparedCall& seen, const AccessPolicy& policy) {
    PreparedCall filled = seen;
    if (filled.awaitsParts)
        takeResultParts(filled, policy);
    if (filled.refused())
        return false;
    seen = std::move(filled);
    return true;
}

Task<CallResult> LookAhead::seeFirst(StepAhead& ahead, std::optional<Question> question) {
    if (question && question->isPart) {
        Preview whole = co_await m_previewer.preview(ahead.seen, m_plans, m_stop);
        if (whole.question)
            question = std::move(whole.question);
        // A part would pass for the whole, so the arguments are shown instead.
        else if (question->access == Access::Write)
            question->plan.reset();
    }
    ahead.shown.question = question.value_or(Question{.access = ahead.seen.access});
    ahead.shown.resolved = ahead.seen.arguments;
    co_return expectedResult(ahead.seen, ahead.shown.question.value);
}

Task<CallResult> LookAhead::seePlanned(StepAhead& ahead) {
    Preview preview;
    if (takeKnownParts(ahead.seen, m_setup.policy))
        preview = co_await m_previewer.preview(ahead.seen, m_plans, m_stop);
    const Question sketch = sketchOf(ahead.seen, m_plans);
    Question& question = ahead.shown.question = preview.question.value_or(sketch);
    AskedStep& step = ahead.shown.step;
    step.sketched = !preview.question;
    if (!step.sketched)
        addNewActors(question, sketch);
    // Only what the plan itself makes can be risked unseen.
    else if (sketch.access == Access::Risky)
        step.asksLater = !sketch.plan || !std::ranges::all_of(sketch.plan->rows, isAboutNewActor);
    co_return CallResult(preview.result);
}

Task<CallResult> LookAhead::seeQuery(StepAhead& ahead) {
    Preview preview;
    if (ahead.seen.item->tool->plans && isUsedLater() && takeKnownParts(ahead.seen, m_setup.policy))
        preview = co_await m_previewer.preview(ahead.seen, m_plans, m_stop);
    co_return CallResult(preview.result);
}

Task<> LookAhead::seeUnplanned(StepAhead& ahead) {
    PreparedCall& seen = ahead.seen;
    bool isKnown = takeKnownParts(seen, m_setup.policy);
    if (isKnown && isStockChange(m_setup, seen)) {
        Json arguments = seen.arguments;
        const auto resolved = co_await m_setup.assistant->resolve(*seen.item, arguments, m_results, m_stop);
        isKnown = resolved.has_value();
        if (isKnown)
            seen.arguments = std::move(arguments);
    }
    if (isKnown)
        ahead.shown.resolved = seen.arguments;
    co_await assess(ahead);
    const bool writesCode = seen.irreversible && seen.irreversible->kind == Irreversible::Kind::Code;
    // Nobody can judge a risk that rests on what an earlier call has yet to return.
    ahead.shown.step.asksLater = !isKnown && (seen.access == Access::Risky || (seen.awaitsParts && writesCode));
}

Task<> LookAhead::assess(StepAhead& ahead) {
    PreparedCall& seen = ahead.seen;
    bool lacksAsset = false;
    if (isStockChange(m_setup, seen))
        lacksAsset = co_await m_setup.assistant->lacksAsset(*seen.item, seen.arguments, m_stop);
    // A guard's look at an asset that is not there yet could block its name.
    if (const auto& guard = seen.item->tool->guard; guard && seen.guarded && ahead.shown.resolved && !lacksAsset) {
        const GuardedCall given = m_setup.guarded(*seen.item, seen.arguments, m_stop);
        const GuardResult found = co_await guard->before(given);
        seen.guardResult.warning = found.warning;
        seen.access = found.warning.isEmpty() ? seen.access : Access::Risky;
    }
    if (!isStockChange(m_setup, seen))
        co_return;
    const Assessment found = co_await m_setup.assistant->assess(*seen.item, seen.arguments, seen.access, m_stop);
    if (!found.warning.isEmpty())
        seen.checkResult.warning = found.warning;
    seen.irreversible = found.irreversible;
    // An asset that the answer itself makes is Callsheet's to edit. If it turns out not to be, the call asks then.
    const bool mayBeNew = lacksAsset || (!ahead.shown.resolved && !m_anyIrreversible && found.irreversible &&
                                         found.irreversible->packages.isEmpty());
    if (mayBeNew && found.irreversible &&
        (found.irreversible->kind == Irreversible::Kind::Edit || found.irreversible->kind == Irreversible::Kind::Save))
        seen.irreversible.reset();
}

Task<> LookAhead::judge(StepAhead& ahead) {
    PreparedCall& seen = ahead.seen;
    Question& question = ahead.shown.question;
    if (seen.item->tool->plans)
        seen.access = std::max(seen.access, question.access);
    // Once the plan has said that the turn changes very much, that goes for the steps after it too.
    question.sweeping = m_sweeping = m_sweeping || question.sweeping;
    m_anyIrreversible = m_anyIrreversible || seen.irreversible;
    co_await learnBindingsFor(m_setup, seen, m_stop);

    AskedStep& step = ahead.shown.step;
    step.call = AskedCall{seen.tool, seen.arguments};
    step.plan = question.plan;
    step.access = seen.access;
    step.runsCode = seen.item->tool->runsCode;
    step.fromEditor = seen.reachesEditor();
    step.irreversible = seen.irreversible;
    const bool isAsked = !runsUnasked(m_setup, seen, question.onlyOnce);
    step.asksLater = step.asksLater && isAsked;
    step.needsYes = isAsked && !step.asksLater;
}

void LookAhead::moveOn(CallResult result, const std::shared_ptr<const Plan>& plan) {
    m_results.push_back(std::move(result));
    m_plans.push_back(plan);
    if (plan)
        for (const PlanRow& row : plan->rows)
            m_touched += touchedBy(row.kind, row.path, row.field);
}

Task<std::vector<StepAhead>> LookAhead::run(std::optional<Question> question) {
    // Each step's `earlier` points into this.
    m_results.reserve(m_results.size() + m_calls.size());
    std::vector<StepAhead> steps;
    for (PreparedCall& call : m_calls) {
        const bool isFirst = &call == m_calls.data();
        if (!isFirst && (!willRun(m_setup, call) || (call.shown && call.shown->answered) || m_stop.stop_requested())) {
            moveOn(CallResult(), willRun(m_setup, call) && call.shown ? call.shown->step.plan : nullptr);
            continue;
        }
        StepAhead ahead = stepOf(call);
        CallResult result;
        if (!isFirst && call.access == Access::Read) {
            result = co_await seeQuery(ahead);
            moveOn(std::move(result), nullptr);
            continue;
        }
        if (isFirst)
            result = co_await seeFirst(ahead, question);
        else if (call.item->tool->plans)
            result = co_await seePlanned(ahead);
        else
            co_await seeUnplanned(ahead);
        co_await judge(ahead);
        ahead.seen.earlier = {};
        moveOn(std::move(result), ahead.shown.step.plan);
        // Selecting an actor or moving the camera is no step to agree to.
        const AskedStep& step = ahead.shown.step;
        if (isFirst || step.needsYes || step.asksLater || !call.item->tool->changesNoWork)
            steps.push_back(std::move(ahead));
    }
    co_return steps;
}

} // namespace

Task<bool> foreseesQuestion(const ExecutorSetup& setup, std::span<PreparedCall> calls, std::stop_token stop) {
    Json before = Json::array();
    for (const PreparedCall& call : calls) {
        if (&call != calls.data() && willRun(setup, call) && !call.shown && call.access != Access::Read) {
            PreparedCall expected{.origin = call.origin, .tool = call.tool, .item = call.item, .access = call.access};
            if (call.item->tool->plans)
                expected.access = std::max(call.access, sketchOf(call, ForeseenPlans()).access);
            else if (isStockChange(setup, call))
                expected.irreversible = setup.assistant->foresee(*call.item, call.arguments, before);
            if (!runsUnasked(setup, expected))
                co_await learnBindingsFor(setup, expected, stop);
            if (!runsUnasked(setup, expected))
                co_return true;
        }
        before.push_back(call.arguments);
    }
    co_return false;
}

Task<std::vector<StepAhead>> lookAhead(const ExecutorSetup& setup, std::span<PreparedCall> calls,
                                       std::optional<Question> question, std::stop_token stop) {
    LookAhead look(setup, calls, stop);
    auto steps = co_await look.run(std::move(question));
    co_return steps;
}

} // namespace callsheet
