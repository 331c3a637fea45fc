#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/findings.h"

namespace callsheet::cli {

Task<ExitStatus> setupCommand(const Invocation& run) {
    const QString project = run.workspace.settings().get(setting::project);
    if (const auto found = unreal::findProject(project); !found)
        co_return failWith(found.error(), project.isEmpty() ? ExitStatus::Usage : ExitStatus::Failed);
    co_await tryConnectingServers(run);
    const auto plan = run.workspace.preparation().plan(project);
    if (!plan || run.stop.stop_requested())
        co_return plan ? ExitStatus::Cancelled : failWith(plan.error());
    if (!plan->changes.empty()) {
        for (int number = 0; const unreal::SetupStep& step : plan->steps())
            printOutput(
                QString("%1. %2%3").arg(QString::number(++number), step.title, step.isNeeded ? "" : " (done already)"));
        printOutput("\nDetails:");
    }
    printOutput(plan->description());
    for (const QString& warning : plan->warnings)
        printProgress("Warning: " + warning);
    Result<> allowed;
    if (!plan->changes.empty())
        allowed = co_await confirm(run, "make these changes", "Nothing was changed");
    const auto backups = allowed.and_then([&] { return run.workspace.preparation().apply(*plan); });
    if (!backups)
        co_return failWith(backups.error());
    for (const QString& backup : *backups)
        printOutput("Backup: " + backup);
    if (!plan->changes.empty())
        printOutput("Done. Open the project in the editor, then run callsheet-cli doctor and callsheet-cli selftest.");
    co_return ExitStatus::Done;
}

Task<ExitStatus> doctorCommand(const Invocation& run) {
    // A server that cannot be reached is one of the findings.
    co_await connectServers(run);
    const auto findings = co_await run.workspace.doctor().examine(run.stop);
    if (run.stop.stop_requested())
        co_return ExitStatus::Cancelled;
    printFindings(findings);
    co_return std::ranges::count(findings, Health::Broken, &Finding::health) > 0 ? ExitStatus::Failed
                                                                                 : ExitStatus::Done;
}

} // namespace callsheet::cli
