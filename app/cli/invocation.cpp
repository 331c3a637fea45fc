#include "app/cli/invocation.h"

#include "app/cli/console.h"
#include "app/cli/keyboard.h"
#include "app/launch/platform.h"

namespace callsheet::cli {

ExitStatus failWith(const Error& error, ExitStatus status) {
    if (error.fault == Fault::Cancelled)
        return ExitStatus::Cancelled;
    printProgress("callsheet-cli: " + error.message);
    return status;
}

Task<Result<>> connectServers(const Invocation& run) {
    Toolbox& toolbox = run.workspace.toolbox();
    QObject listener;
    QObject::connect(&toolbox, &Toolbox::statusChanged, &listener, [&toolbox, shown = -1]() mutable {
        const LinkStatus status = toolbox.status();
        constexpr int step = 10;
        if (status.toDescribe > step && std::exchange(shown, status.described / step) != status.described / step)
            printProgress(
                QString("Reading the editor's toolsets: %1 of %2").arg(status.described).arg(status.toDescribe));
    });
    if (auto started = run.workspace.connections().connectServers(); !started)
        co_return started;
    const auto slowNotice = run.workspace.clock().after(std::chrono::seconds(3), [&toolbox] {
        for (const auto& link : toolbox.links())
            if (link->status().state == LinkState::Connecting && !link->isEditor())
                printProgress("Waiting for the server " + link->name());
    });
    co_await run.workspace.connections().settled(run.stop);
    if (run.stop.stop_requested())
        co_return cancelled();

    QStringList problems = run.workspace.savedServers().notes();
    for (const auto& link : toolbox.links())
        if (link->status().state != LinkState::Connected)
            problems += link->status().problem;
    if (toolbox.status().state != LinkState::Connected)
        co_return fail(problems.isEmpty() ? "No server is set. Name one with --server." : problems.join('\n'));
    for (const QString& problem : problems + toolbox.catalogue()->problems())
        printProgress("Warning: " + problem);
    // Which tools are off depends on the editor's version.
    if (!run.workspace.settings().get(setting::failedTools).isEmpty())
        co_await run.workspace.openProject().learn(run.stop);
    if (const QStringList failed = run.workspace.settings().failedTools().keys(); !failed.isEmpty())
        printProgress("Warning: These tools are off, since they failed the self-test in this editor: " +
                      failed.join(", "));
    co_await run.workspace.restoreThrottle(run.stop);
    co_return Result<>();
}

void showWaits(Toolbox& toolbox) {
    QObject::connect(&toolbox, &Toolbox::statusChanged, &toolbox, [&toolbox, shown = QString()]() mutable {
        if (const QString busy = toolbox.busyReason(); std::exchange(shown, busy) != busy && !busy.isEmpty())
            printProgress("Waiting. " + spelledOut(busy));
    });
}

Task<> tryConnectingServers(const Invocation& run) {
    const Deadline deadline(run.workspace.clock(), std::chrono::seconds(3), run.stop);
    if (run.workspace.connections().connectServers())
        co_await run.workspace.connections().settled(deadline.token());
}

void showIndexing(knowledge::Library& library) {
    const auto show = [shown = -1](knowledge::Subject subject, int percent) mutable {
        constexpr int step = 20;
        if (std::exchange(shown, percent / step) != percent / step)
            printProgress(QString("Indexing the %1: %2%")
                              .arg(subject == knowledge::Subject::Api ? "Python API" : "guides")
                              .arg(percent));
    };
    QObject::connect(&library, &knowledge::Library::indexing, &library, show);
}

Task<Result<>> requireKey(const Invocation& run) {
    ModelAccess& models = run.workspace.models();
    auto loaded = co_await models.loadKey(run.stop);
    if (!loaded || models.ready())
        co_return loaded;
    if (!models.problem().isEmpty())
        co_return fail(models.problem());
    co_return fail(
        models.keyForThisRunOnly()
            ? "There is no API key. Set GEMINI_API_KEY: the stored key is not used in the demo or with GOOGLE_GEMINI_BASE_URL."
            : "There is no API key. Make one at https://aistudio.google.com/apikey, then set GEMINI_API_KEY or "
              "enter it in Callsheet's window. To try Callsheet without one, add --demo.");
}

Task<Result<>> confirm(const Invocation& run, QString action, QString otherwise) {
    // Only `--allow` on this command line counts: a mode saved for the editor's tools is no consent to anything else.
    if (run.flags.contains("allow") && run.workspace.settings().policy().allowed == Access::Risky)
        co_return Result<>();
    if (!platform::hasTerminal())
        co_return fail(QString("%1: there is no terminal to ask in. Add --allow all to %2.").arg(otherwise, action));
    const QString question = action.left(1).toUpper() + action.mid(1) + "? y = yes, n = no:";
    const auto answer = co_await readAnswer(question, run.stop);
    const QString typed = answer.value_or(QString()).toLower();
    if (run.stop.stop_requested())
        co_return cancelled();
    co_return typed == "y" || typed == "yes" ? Result<>() : fail(otherwise + '.');
}

} // namespace callsheet::cli
