#include "ui/widgets/approval_words.h"

#include "core/base/text.h"
#include "core/changes/plan_words.h"
#include "core/level/slots/actor_slot.h"
#include "ui/widgets/approval_bar.h"

namespace callsheet::ui {
namespace {

QString whyItAsks(const ApprovalRequest& request) {
    if (request.plan)
        return request.plan->reason;
    if (!request.irreversible.empty())
        return {};
    if (request.runsCode)
        return ApprovalBar::tr(
            "A script can do anything in the editor. Allowing it for the conversation lets any later script run unasked.");
    if (request.access == Access::Risky)
        return ApprovalBar::tr("This may delete or replace work, or change the project's files.");
    return ApprovalBar::tr("You have chosen to be asked before any change.");
}

std::vector<std::shared_ptr<const Plan>> plansOf(const ApprovalRequest& request) {
    std::vector<std::shared_ptr<const Plan>> plans{request.plan};
    for (const AskedStep& step : request.steps)
        plans.push_back(step.plan);
    std::erase(plans, nullptr);
    return plans;
}

QStringList reasonsOfSteps(const ApprovalRequest& request, bool inFull) {
    QStringList reasons;
    for (const AskedStep& step : request.steps)
        if (step.plan && step.access == Access::Risky)
            reasons += inFull ? step.plan->reason : QString(step.plan->reason).remove(level::riskOfDeleting());
    if (request.runsCode)
        reasons += whyItAsks(request);
    return reasons;
}

QStringList linesOfCall(const AskedCall& call, bool named) {
    const QStringList lines = NumberedCodeView::linesOf(argumentsInFull(call.arguments));
    return named ? QStringList("▸ " + spelledOut(formatName(call.tool.name))) + lines : lines;
}

} // namespace

ApprovalLines linesOfRequest(const ApprovalRequest& request) {
    ApprovalLines lines{.steps = linesOfPlans(request.steps)};
    for (const AskedStep& step : request.steps) {
        const QStringList own = linesOfCall(step.call, true);
        lines.arguments += own;
        if (step.needsYes && !fitsItsLine(step))
            lines.untold += own;
    }
    if (request.steps.empty() && !request.calls.empty())
        lines.arguments = linesOfCall(request.calls.front(), false);
    for (const std::shared_ptr<const Plan>& plan : plansOf(request))
        lines.diffs += changes::diffsOf(*plan);
    if (!lines.diffs.isEmpty())
        lines.diffs = NumberedCodeView::linesOf(lines.diffs.join('\n'));
    return lines;
}

QStringList reasonsOf(const ApprovalRequest& request, const QString& recipe, bool inFull) {
    QStringList reasons;
    if (!request.agent.isEmpty())
        reasons += ApprovalBar::tr("%1 asks for this.").arg(request.agent);
    for (const Irreversible& one : request.irreversible)
        if (inFull || request.steps.empty() || one.kind != Irreversible::Kind::Edit)
            reasons += one.sentence();
    reasons += request.warnings;
    Duration estimate{};
    for (const std::shared_ptr<const Plan>& plan : plansOf(request)) {
        reasons += plan->warnings;
        estimate += plan->estimate;
    }
    if (estimate > Duration())
        reasons += ApprovalBar::tr("It will take about %1 minutes.")
                       .arg(std::chrono::ceil<std::chrono::minutes>(estimate).count());
    if (!recipe.isEmpty())
        reasons += ApprovalBar::tr("This is what the recipe \"%1\" will do.").arg(recipe);
    if (!request.steps.empty())
        reasons += reasonsOfSteps(request, inFull);
    else if (recipe.isEmpty() || request.access == Access::Risky)
        reasons += whyItAsks(request);
    for (QString& reason : reasons)
        reason = spelledOut(shortened(reason, 2000).simplified());
    reasons.removeAll(QString());
    reasons.removeDuplicates();
    return reasons;
}

bool onlyDeletes(const ApprovalRequest& request) {
    const auto isDeletion = [](const PlanRow& row) { return row.kind == ChangeKind::Deleted; };
    return request.plan && !request.plan->rows.empty() && std::ranges::all_of(request.plan->rows, isDeletion);
}

QString describeNeedOfYes(const std::vector<AskedStep>& steps) {
    const auto count = std::ranges::count(steps, true, &AskedStep::needsYes);
    if (count == std::ssize(steps))
        return count == 2 ? ApprovalBar::tr("Both need your yes.") : ApprovalBar::tr("All of them need your yes.");
    if (count <= 2)
        return count == 1 ? ApprovalBar::tr("One of them needs your yes.")
                          : ApprovalBar::tr("Two of them need your yes.");
    return ApprovalBar::tr("%1 of them need your yes.").arg(count);
}

} // namespace callsheet::ui
