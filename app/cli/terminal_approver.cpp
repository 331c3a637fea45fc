#include "app/cli/terminal_approver.h"

#include "app/cli/console.h"
#include "app/cli/keyboard.h"
#include "app/launch/platform.h"
#include "core/changes/plan_words.h"
#include "core/conversation/entry_json.h"
#include "core/conversation/words/change_words.h"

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

/// Prints every row of the plan, since the answer covers only what was shown.
void showPlan(const Plan& plan) {
    printProgress(spelledOut((plan.title + ". " + plan.reason).trimmed()));
    std::vector<PlanRow> rows = plan.rows;
    changes::dropFlagRows(rows);
    for (const PlanRow& row : rows)
        printProgress("  " + spelledOut(wordRow(row)));
    for (const QString& line : changes::diffsOf(plan))
        printProgress("  " + line);
    if (plan.estimate > Duration())
        printProgress(
            QString("This takes about %1 min.").arg(std::chrono::round<std::chrono::minutes>(plan.estimate).count()));
}

/// With nobody to see the plan, the steps that the mode permits are not held up by those that it does not.
std::vector<size_t> rowsThatNeedYes(const std::vector<AskedStep>& steps) {
    std::vector<size_t> rows;
    size_t place = 0;
    for (const AskedStep& step : steps)
        for (size_t row = 0; row < step.rowCount(); ++row, ++place)
            if (step.needsYes)
                rows.push_back(place);
    return rows;
}

void showSteps(const std::vector<AskedStep>& steps) {
    for (const AskedStep& step : steps) {
        const QString need = step.needsYes ? ", needs your yes" : step.asksLater ? ", asks when its turn comes" : "";
        printProgress(QString("Call %1: %2 (%3%4) of %5")
                          .arg(QString::number(step.number), spelledOut(step.call.tool.dotted()), nameOf(step.access),
                               need, spelledOut(step.call.tool.server)));
        if (step.plan)
            showPlan(*step.plan);
        if (!step.plan || step.sketched)
            printProgress(argumentsInFull(step.call.arguments));
    }
}

void showRequest(const ApprovalRequest& request) {
    if (!request.steps.empty()) {
        printProgress(QString("\nThis plan of %1 steps needs your approval:").arg(request.steps.size()));
        return showSteps(request.steps);
    }
    printProgress(QString("\n%1 (%2) of %3 needs your approval:")
                      .arg(spelledOut(request.tool.dotted()), nameOf(request.access), spelledOut(request.tool.server)));
    if (request.plan)
        showPlan(*request.plan);
    else
        printProgress(argumentsInFull(request.calls.front().arguments));
}

} // namespace

Task<Approval> TerminalApprover::ask(ApprovalRequest request, std::stop_token stop) {
    if (!platform::hasTerminal()) {
        const QString mode = request.access == Access::Write && request.irreversible.empty() ? "write" : "all";
        QStringList note;
        for (const Irreversible& one : request.irreversible)
            note += one.sentence();
        note += QString("There is no terminal to ask in. Running with --allow %1 permits it.").arg(mode);
        co_return Approval{Decision::Deny, note.join(' '), rowsThatNeedYes(request.steps)};
    }
    showRequest(request);
    for (const Irreversible& one : request.irreversible)
        printProgress(spelledOut(one.sentence()));
    for (const QString& warning : request.warnings)
        printProgress("Warning: " + spelledOut(warning.simplified()));
    if (request.runsCode)
        printProgress("A script can call every tool. Allowing this for the conversation lets any script run unasked.");

    const QString lasting =
        request.packages.isEmpty()
            ? "c = this conversation, "
            : QString(request.writesCode() ? "c = once, and edits of %1 other than code for this conversation, "
                                           : "c = %1 for this conversation, ")
                  .arg(spelledOut(namesOfPackages(request.packages)));
    const QString question = QString("Allow? y = once, %1%2n = no (n NOTE tells the model why):")
                                 .arg(request.onlyOnce ? "" : lasting, request.offersAlways() ? "a = always, " : "");
    while (true) {
        const auto line = co_await readAnswer(question, stop);
        const QString typed = line.value_or("n");
        const QString word = typed.section(' ', 0, 0).toLower();
        if (word == "n" || word == "no")
            co_return Approval{Decision::Deny, typed.section(' ', 1).trimmed()};
        // Only a lone letter allows, so that a note such as "a bit later" cannot.
        const QString whole = typed.toLower();
        if (whole == "y" || whole == "yes")
            co_return Approval{Decision::Once};
        if (whole == "c" && !request.onlyOnce)
            co_return Approval{Decision::Conversation};
        if (whole == "a" && request.offersAlways())
            co_return Approval{Decision::Always};
    }
}

} // namespace callsheet::cli
