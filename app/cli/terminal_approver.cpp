#include "app/cli/terminal_approver.h"

#include "app/cli/console.h"
#include "app/cli/keyboard.h"
#include "app/cli/request_lines.h"
#include "app/launch/platform.h"

namespace callsheet::cli {
namespace {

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

} // namespace

Task<Approval> TerminalApprover::ask(ApprovalRequest request, std::stop_token stop) {
    if (!platform::hasTerminal()) {
        QStringList note;
        for (const Irreversible& one : request.irreversible)
            note += one.sentence();
        note +=
            QString("There is no terminal to ask in. Running with --allow %1 permits it.").arg(modeThatAllows(request));
        co_return Approval{Decision::Deny, note.join(' '), rowsThatNeedYes(request.steps)};
    }
    printProgress('\n' + linesOfRequest(request).join('\n'));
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
