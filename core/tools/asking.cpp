#include "core/tools/asking.h"

namespace callsheet {
namespace {

void addCall(ApprovalRequest& request, const PreparedCall& call) {
    request.calls.push_back({call.tool, call.arguments});
    request.access = std::max(request.access, call.access);
    request.runsCode = request.runsCode || call.item->tool->runsCode;
    if (!call.irreversible)
        return;
    if (call.access == Access::Write)
        request.packages += call.irreversible->packages;
    auto like = std::ranges::find(request.irreversible, call.irreversible->kind, &Irreversible::kind);
    if (like == request.irreversible.end())
        like = request.irreversible.insert(like, {call.irreversible->kind});
    like->packages += call.irreversible->packages;
    like->packages.removeDuplicates();
}

/// An "always" for saving one asset must not come to cover saving everything.
bool mixesClassesOfOneTool(const std::vector<StepAhead>& steps) {
    QHash<QString, Access> classes;
    for (const StepAhead& ahead : steps) {
        const QString tool = ahead.seen.tool.server + ' ' + ahead.seen.tool.dotted();
        if (!ahead.shown.step.needsYes)
            continue;
        if (classes.value(tool, ahead.seen.access) != ahead.seen.access)
            return true;
        classes[tool] = ahead.seen.access;
    }
    return false;
}

CallDecided decisionFor(const PreparedCall& call, const QString& binding, const ApprovalRequest& request,
                        const Approval& approval) {
    CallDecided decided{call.number, call.tool, call.access, approval.decision, approval.note, binding};
    if (call.irreversible && call.access == Access::Write) {
        decided.packages = call.irreversible->packages.isEmpty() ? request.packages : call.irreversible->packages;
        decided.saving = call.irreversible->kind == Irreversible::Kind::Save;
    }
    // The user was offered the assets, which is not to be taken for the whole tool.
    if (decided.decision == Decision::Conversation && !request.packages.isEmpty() && decided.packages.isEmpty())
        decided.decision = Decision::Once;
    return decided;
}

/// At its turn the call is looked at again, and asks again about anything beyond this.
void keepWhatWasNamed(PreparedCall& call, const PreparedCall& seen) {
    if (call.item->tool->plans)
        return;
    call.access = seen.access;
    call.irreversible = seen.irreversible;
    call.checkResult.warning = seen.checkResult.warning;
    call.guardResult.warning = seen.guardResult.warning;
}

} // namespace

ApprovalRequest requestFor(const std::vector<StepAhead>& steps) {
    ApprovalRequest request{.access = Access::Read};
    for (const auto& [call, seen, shown] : steps) {
        if (steps.size() > 1)
            request.steps.push_back(shown.step);
        else
            request.plan = shown.step.plan;
        request.warnings += (shown.step.plan ? shown.step.plan->warnings : QStringList()) + seen.warnings();
        if (!shown.step.needsYes)
            continue;
        if (request.calls.empty()) {
            request.tool = seen.tool;
            request.fromEditor = seen.item->part->inventory->fromEditor;
        }
        addCall(request, seen);
        request.onlyOnce = request.onlyOnce || shown.question.onlyOnce;
    }
    request.warnings.removeDuplicates();
    request.packages.removeDuplicates();
    // With no asset to name, a lasting answer is for a tool, and so for only one.
    request.onlyOnce = request.onlyOnce || mixesClassesOfOneTool(steps) ||
                       (request.packages.isEmpty() && (request.writesCode() || !request.isOfOneTool()));
    return request;
}

std::vector<const PreparedCall*> shareAnswer(std::vector<StepAhead> steps, const QStringList& bindings,
                                             const ApprovalRequest& request, const Approval& approval) {
    const bool allowed = approval.decision != Decision::Deny;
    const std::vector<StepChoice> choices = choicesOf(request.steps, approval.unticked);
    std::vector<const PreparedCall*> decided;
    for (size_t index = 0; index < steps.size(); ++index) {
        auto& [call, seen, shown] = steps[index];
        shown.answered = allowed && !shown.step.asksLater;
        if (allowed && index < choices.size())
            shown.choice = choices[index];
        const bool denied = !allowed && (approval.unticked.empty() || index >= choices.size() ||
                                         choices[index].has(RowChoice::Unticked));
        if (shown.isLeftOut() && !shown.choice.has(RowChoice::Unticked)) {
            call->checkResult.refusal = "it depends on what the user took out of the plan.";
        } else if (denied || shown.isLeftOut() || (allowed && shown.step.needsYes)) {
            const QString& binding = bindings[static_cast<qsizetype>(index)];
            call->decided = decisionFor(seen, binding, request, shown.isLeftOut() ? Approval() : approval);
            keepWhatWasNamed(*call, seen);
            decided.push_back(call);
        }
        if (steps.size() > 1)
            call->shown = std::make_shared<ShownStep>(std::move(shown));
    }
    return decided;
}

} // namespace callsheet
