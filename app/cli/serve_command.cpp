#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/standard_input.h"
#include "app/launch/language.h"
#include "app/launch/platform.h"
#include "app/serve/agent_service.h"
#include "core/mcp/serving/server.h"
#include "core/store/language_setting.h"
#include "core/workspace/agents/client_config.h"

namespace callsheet::cli {

Task<ExitStatus> serveCommand(const Invocation& run) {
    if (platform::hasTerminal())
        printProgress("This speaks MCP on its input and output, and is meant to be started by an agent. "
                      "`callsheet-cli serve --print-config claude` gives the lines for that. Ctrl+C ends it.");
    // The titles of the calls, and their questions, are read in the window.
    const Language language(run.workspace.settings().get(setting::language));
    serve::AgentService service(run.workspace, run.flags.contains("flat"));
    mcp::Server server(service, printBytes);
    service.listChanged = [&server] { server.announceNewTools(); };

    bool inputIsOver = false;
    Condition inputEnded;
    const auto receive = [&](const QByteArray& bytes) {
        inputIsOver = bytes.isEmpty();
        // The last message may lack its line break.
        server.receive(inputIsOver ? "\n" : bytes);
        if (inputIsOver)
            inputEnded.notify();
    };
    std::optional<StandardInput> input(receive);
    // The handshake comes first, since reading an editor's tools takes the processor.
    Clock::Timer connecting = run.workspace.clock().after(Duration(100), [&service] { service.connect(); });
    while (!inputIsOver && !run.stop.stop_requested())
        co_await inputEnded.wait(run.stop);
    input.reset();
    connecting.reset();

    // A script may send its requests and close the input at once. An agent that has gone must not leave a job running.
    const Deadline grace(run.workspace.clock(), std::chrono::seconds(5), run.stop);
    co_await server.settled(grace.token());
    co_await server.stop();
    co_await service.stop();
    co_return ExitStatus::Done;
}

ExitStatus printClientConfig(const QString& client, const QStringList& options) {
    const auto found = std::ranges::find(agentClients(), client.toLower(), &AgentClient::key);
    if (found == agentClients().end())
        return failWith(
            {QString("--print-config takes claude, codex, cursor, vscode or gemini, not \"%1\".").arg(client)},
            ExitStatus::Usage);
    printOutput(found->configFor(options));
    printProgress(found->advice());
    return ExitStatus::Done;
}

} // namespace callsheet::cli
