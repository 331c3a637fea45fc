#include "app/cli/request_lines.h"

#include "core/changes/plan_words.h"
#include "core/conversation/entry_json.h"
#include "core/conversation/labels.h"

namespace callsheet::cli {
namespace {

QString wordRow(const PlanRow& row) {
    const QString before = formatValue(row.field, row.before).text;
    const QString after = formatValue(row.field, row.after).text;
    if (!row.skipped.isEmpty())
        return row.label + ": skipped, since " + row.skipped;
    if (const auto part = changes::formatPartRow(row)) {
        QStringList values{part->before.text, part->after.text};
        values.removeAll(QString());
        const QString verb = part->kind == ChangeKind::Modified ? ""
                             : part->kind == ChangeKind::Added  ? "add "
                                                                : "delete ";
        return row.label + ": " + verb + formatSubject(*part) + (values.isEmpty() ? "" : ", " + values.join(" → "));
    }
    if (row.kind == ChangeKind::Modified)
        return QString("%1: %2 %3 → %4").arg(row.label, row.field, before, after) +
               (row.replaces ? ", which deletes it" : "");
    const bool added = row.kind == ChangeKind::Added;
    return QString("%1: %2 %3 %4")
        .arg(row.label, added ? "add" : "delete", shortClassName(row.className), added ? after : QString())
        .trimmed();
}

/// Names everything in the plan, since the answer covers only what was shown.
QStringList linesOfPlan(const Plan& plan, size_t mostRows) {
    QStringList lines(spelledOut((plan.title + ". " + plan.reason).trimmed()));
    std::vector<PlanRow> rows = plan.rows;
    changes::dropFlagRows(rows);
    QStringList rest;
    for (size_t place = 0; const PlanRow& row : rows)
        if (place++ < mostRows)
            lines += "  " + spelledOut(wordRow(row));
        else
            rest += row.label;
    rest.removeDuplicates();
    if (!rest.isEmpty())
        lines +=
            QString("  And %1 more, of: %2").arg(rows.size() - mostRows).arg(spelledOut(labelRanges(rest).join(", ")));
    for (const QString& line : changes::diffsOf(plan))
        lines += "  " + line;
    if (plan.estimate > Duration())
        lines +=
            QString("This takes about %1 min.").arg(std::chrono::round<std::chrono::minutes>(plan.estimate).count());
    return lines;
}

QStringList linesOfStep(const AskedStep& step, size_t mostRows) {
    const QString need = step.needsYes ? ", needs your yes" : step.asksLater ? ", asks when its turn comes" : "";
    QStringList lines(QString("Call %1: %2 (%3%4) of %5")
                          .arg(QString::number(step.number), spelledOut(step.call.tool.dotted()), nameOf(step.access),
                               need, spelledOut(step.call.tool.server)));
    if (step.plan)
        lines += linesOfPlan(*step.plan, mostRows);
    if (!step.plan || step.sketched)
        lines += argumentsInFull(step.call.arguments);
    return lines;
}

} // namespace

QStringList linesOfRequest(const ApprovalRequest& request, size_t mostRows) {
    QStringList lines;
    if (request.steps.empty()) {
        lines += QString("%1 (%2) of %3 needs your approval:")
                     .arg(spelledOut(request.tool.dotted()), nameOf(request.access), spelledOut(request.tool.server));
        lines += request.plan ? linesOfPlan(*request.plan, mostRows)
                              : QStringList(argumentsInFull(request.calls.front().arguments));
    } else {
        lines += QString("This plan of %1 steps needs your approval:").arg(request.steps.size());
    }
    for (const AskedStep& step : request.steps)
        lines += linesOfStep(step, mostRows);
    for (const Irreversible& one : request.irreversible)
        lines += spelledOut(one.sentence());
    for (const QString& warning : request.warnings)
        lines += "Warning: " + spelledOut(warning.simplified());
    return lines;
}

QString modeThatAllows(const ApprovalRequest& request) {
    return request.access == Access::Write && request.irreversible.empty() ? "write" : "all";
}

} // namespace callsheet::cli
