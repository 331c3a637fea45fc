#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/terminal_elicitor.h"
#include "app/launch/platform.h"
#include "core/mcp/server_address.h"
#include "core/workspace/setup/rule_binding.h"

namespace callsheet::cli {
namespace {

const QList<QCommandLineOption>& commandFlags() {
    static const QList<QCommandLineOption> flags{
        {"continue", "Go on with the latest conversation; with no prompt, from where it stopped."},
        {"json", "Print JSON."},
        {"attach", "Send a picture, a PDF or a text file with the prompt; may be repeated.", "FILE"},
        {"csv", "Print CSV."},
        {"diff", "Also print how Blueprint logic changed, line by line."},
        {"change", "Revert the change of this number; may be repeated.", "N"},
        {"turn", "Revert the changes of this turn.", "N"},
        {"since", "Revert this turn and every later one.", "N"},
        {"all", "Revert every change of the conversation."},
        {"with-later", "Also revert Callsheet's later changes of the same values."},
        {"parameter", "Have the saved recipe ask for this value of its steps; may be repeated.", "VALUE[=NAME]"},
        {"all-projects", "Save the recipe for all projects."},
        {"value", "Run the recipe with this value for a parameter; may be repeated.", "NAME=VALUE"},
        {"flat", "Also list each of the editor's own tools."},
        {"print-config", "Print the lines that tell this agent of the server.", "claude|codex|cursor|vscode|gemini"},
        {"runs", "Give the model each job this many times (1).", "N"},
        {"probe", "Also find out how the editor behaves where that is not known."},
        {"record", "Keep every request to the editor and its answer in this file, masked.", "FILE"},
        {"refresh", "Ask the editor again instead of trusting the cached toolsets."}};
    return flags;
}

struct Command {
    QString name;
    QString operands;
    QStringList flags;
    qsizetype leastOperands;
    qsizetype mostOperands;
    QString summary;
    Task<ExitStatus> (*run)(const Invocation&);

    [[nodiscard]] QString usage() const {
        QString text = name;
        for (const QCommandLineOption& flag : commandFlags())
            if (flags.contains(flag.names().first()))
                text += " [--" + (flag.names().first() + ' ' + flag.valueName()).trimmed() + ']';
        return (text + ' ' + operands).trimmed();
    }
};

const std::vector<Command>& allCommands() {
    constexpr qsizetype any = std::numeric_limits<qsizetype>::max();
    static const std::vector<Command> commands{
        {"ask",
         "PROMPT",
         {"continue", "json", "attach"},
         0,
         any,
         "One turn: the answer on stdout, progress on stderr",
         askCommand},
        {"tools", "[QUERY]", {"json", "refresh"}, 0, any, "List or search the servers' tools", toolsCommand},
        {"call", "TOOL [JSON]", {}, 1, 2, "Call one tool by hand; needs no key", callCommand},
        {"changes",
         "[ID]",
         {"json", "csv", "diff"},
         0,
         1,
         "List a conversation's changes to the level",
         changesCommand},
        {"revert",
         "[ID]",
         {"change", "turn", "since", "all", "with-later"},
         0,
         1,
         "Take changes back, by default the latest turn's; needs no key",
         revertCommand},
        {"redo",
         "[ID]",
         {"change", "turn"},
         0,
         1,
         "Make reverted changes again, by default the latest revert's; needs no key",
         redoCommand},
        {"recipe",
         recipeOperands,
         {"parameter", "all-projects", "value"},
         1,
         3,
         "Keep a turn's changing calls, and make them again without a model",
         recipeCommand},
        {"serve",
         "",
         {"flat", "print-config"},
         0,
         0,
         "Offer Callsheet's tools to another agent, as an MCP server on stdio; needs no key",
         serveCommand},
        {"models", "", {}, 0, 0, "List the chat models of the chosen model's provider", modelsCommand},
        {"eval",
         "[JOB...]",
         {"runs", "json"},
         0,
         any,
         "Score the chosen model by jobs on a simulated editor",
         evalCommand},
        {"history", "[QUERY]", {}, 0, any, "List or search conversations", historyCommand},
        {"export", "ID", {"json"}, 1, 1, "Write a conversation as Markdown or JSON", exportCommand},
        {"docs", "api|guide QUERY", {}, 2, any, "Look up the editor's Python API, or the guides", docsCommand},
        {"doctor", "", {}, 0, 0, "Say what is missing, and how to fix it", doctorCommand},
        {"setup", "", {}, 0, 0, "Prepare the --project, after showing the changes", setupCommand},
        {"selftest",
         "",
         {"json", "probe", "record"},
         0,
         0,
         "Check that each tool works in your editor, in an untitled level; needs no key",
         selfTestCommand},
    };
    return commands;
}

QString helpText(const QCommandLineParser& parser) {
    QString text =
        "Usage: callsheet-cli COMMAND [OPTIONS]\nGemini drives the Unreal Editor through MCP.\n\nCommands:\n";
    constexpr qsizetype column = 36;
    for (const Command& command : allCommands()) {
        const QString usage = "  " + command.usage();
        text += usage.size() < column ? usage.leftJustified(column) : usage + '\n' + QString(column, ' ');
        text += command.summary + '\n';
    }
    return text + '\n' + parser.helpText().section("\n\n", 1) +
           "\nThe key comes from GEMINI_API_KEY, or else from the one saved in Callsheet's window.\n"
           "For --model openai:NAME, set OPENAI_BASE_URL, and OPENAI_API_KEY if the server wants a key.\n"
           "For Vertex AI, set GOOGLE_GENAI_USE_VERTEXAI=true, and GOOGLE_CLOUD_PROJECT or GOOGLE_API_KEY.\n"
           "Exit status: 0 done, 1 could not finish, 2 wrong usage, 130 cancelled.";
}

Result<const Command*> chosenCommand(const QCommandLineParser& parser) {
    const QStringList words = parser.positionalArguments();
    const auto command = std::ranges::find(allCommands(), words.value(0), &Command::name);
    if (command == allCommands().end())
        return fail(words.isEmpty() ? "A command is needed."
                                    : QString("There is no command \"%1\".").arg(words.first()));
    const auto misplaced = [&](const QCommandLineOption& flag) {
        return parser.isSet(flag) && !command->flags.contains(flag.names().first());
    };
    if (words.size() - 1 < command->leastOperands || words.size() - 1 > command->mostOperands ||
        std::ranges::any_of(commandFlags(), misplaced))
        return fail("Usage: callsheet-cli " + command->usage());
    return &*command;
}

Task<> runToTheEnd(const Command& command, Invocation run) {
    showIndexing(run.workspace.lookUps().library());
    showWaits(run.workspace.toolbox());
    // The input of `serve` belongs to its client.
    std::optional<TerminalElicitor> elicitor;
    if (command.run != serveCommand)
        elicitor.emplace(run.workspace.toolbox().events());
    const ExitStatus status = co_await command.run(run);
    co_await run.workspace.shutDown();
    QCoreApplication::exit(static_cast<int>(run.stop.stop_requested() ? ExitStatus::Cancelled : status));
}

ExitStatus misused(const QString& message) {
    return failWith({message + "\nSee callsheet-cli --help."}, ExitStatus::Usage);
}

/// A name that fits no server is refused: a slip in it would leave the server trusted.
Result<> distrustServers(Workspace& workspace, const QStringList& wanted) {
    if (wanted.isEmpty())
        return {};
    const auto nameOfAddress = [](const QString& typed) {
        return mcp::serverUrl(typed).map(serverNameOf).value_or(typed);
    };
    Settings& settings = workspace.settings();
    QStringList known;
    std::ranges::transform(settings.get(setting::servers), std::back_inserter(known), nameOfAddress);
    for (const SavedServer& server : workspace.savedServers().list())
        known += server.config.name;
    QStringList distrusted = settings.get(setting::distrustedServers);
    for (const QString& typed : wanted) {
        distrusted += known.contains(typed) ? typed : nameOfAddress(typed);
        if (!known.contains(distrusted.last()))
            return fail(
                QString("--distrust takes one of this run's servers (%1), not \"%2\".").arg(known.join(", "), typed));
    }
    settings.setForThisRun(setting::distrustedServers, distrusted);
    return {};
}

ExitStatus parseAndRun() {
    QCommandLineParser parser;
    addSharedOptions(parser);
    parser.addOptions(commandFlags());
    parser.addOption(
        {"distrust", "Count this server's tools as risky, whatever it marks them as; may be repeated.", "SERVER"});
    if (!parser.parse(QCoreApplication::arguments()))
        return misused(parser.errorText());
    if (parser.isSet("help") || parser.isSet("version")) {
        printOutput(parser.isSet("help") ? helpText(parser) : "callsheet-cli " CALLSHEET_VERSION);
        return ExitStatus::Done;
    }
    const auto command = chosenCommand(parser);
    const auto options = command.and_then([&](const auto&) { return readSharedOptions(parser); });
    if (!options)
        return misused(options.error().message);
    if (parser.isSet("print-config"))
        return printClientConfig(parser.value("print-config"),
                                 options->placeArguments + argumentsFor(parser, {"demo", "demo-editor", "allow",
                                                                                 "tool-timeout", "distrust", "flat"}));
    const bool uncached = parser.isSet("refresh") || (*command)->run == selfTestCommand;
    const ConnectionMode once = uncached ? ConnectionMode::OnceUncached : ConnectionMode::Once;
    const auto launch = Launch::open(*options, (*command)->run == serveCommand ? ConnectionMode::KeepConnected : once);
    if (!launch)
        return failWith(launch.error());
    Workspace& workspace = (*launch)->workspace();
    workspace.chat().conversation().skipChildCalls();
    if (const auto named = distrustServers(workspace, parser.values("distrust")); !named)
        return misused(named.error().message);
    const auto showProblem = [&settings = workspace.settings()] {
        if (!settings.problem().isEmpty())
            printProgress("Warning: " + settings.problem());
    };
    showProblem();
    QObject::connect(&workspace.settings(), &Settings::problemChanged, showProblem);

    std::stop_source interrupted;
    platform::onInterrupt([interrupted]() mutable { interrupted.request_stop(); });
    Invocation run{workspace, *options, parser.positionalArguments().mid(1), parser.optionNames(),
                   interrupted.get_token()};
    for (const QCommandLineOption& flag : commandFlags())
        if (!flag.valueName().isEmpty() && parser.isSet(flag))
            run.values[flag.names().first()] = parser.values(flag);
    TaskGroup tasks;
    QMetaObject::invokeMethod(qApp, [&] { tasks.add(runToTheEnd(**command, run)); }, Qt::QueuedConnection);
    return static_cast<ExitStatus>(QCoreApplication::exec());
}

} // namespace

int runCommandLine(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    nameApplication();
    const ExitStatus status = parseAndRun();
    const auto written = outputWritten();
    if (!written)
        return static_cast<int>(failWith(written.error(), std::max(status, ExitStatus::Failed)));
    return static_cast<int>(status);
}

} // namespace callsheet::cli
