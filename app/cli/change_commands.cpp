#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/progress.h"
#include "app/cli/terminal_approver.h"
#include "core/changes/replay/same_value.h"
#include "core/conversation/override_flags.h"
#include "core/conversation/part_words.h"
#include "core/store/export.h"
#include "core/store/latest_changes.h"

namespace callsheet::cli {
namespace {

Result<int> positiveNumber(const QString& text, const QString& what) {
    const int number = text.toInt();
    if (number <= 0)
        return fail(QString("%1, not \"%2\".").arg(what, text));
    return number;
}

enum class ByDefault : std::uint8_t { LatestConversation, LatestChange, LatestRevert };

Result<ConversationId> defaultConversation(History& history, ByDefault which) {
    auto id = which == ByDefault::LatestChange ? conversationOfLatestChange(history) : 0;
    if (which == ByDefault::LatestRevert)
        id = conversationOfLatestRevert(history);
    if (id == 0)
        id = latestConversation(history);
    if (id == 0)
        return fail("There is no conversation yet. Start one with: callsheet-cli ask");
    return id;
}

/// Opens a conversation. On failure, gives the status to exit with.
std::optional<ExitStatus> openConversation(const Invocation& run, const QString& given, ByDefault which) {
    const ConversationId id = given.toLongLong();
    if (!given.isEmpty() && id <= 0)
        return failWith({"ID is a conversation's id, which `callsheet-cli history` shows first on each line."},
                        ExitStatus::Usage);
    const auto chosen = given.isEmpty() ? defaultConversation(run.workspace.history(), which) : id;
    const auto opened = chosen.and_then([&](ConversationId found) { return run.workspace.chat().open(found); });
    return opened ? std::nullopt : std::optional(failWith(opened.error()));
}

Result<ChangeChoice> choiceOf(const Invocation& run) {
    const QStringList turns = run.values.value("turn") + run.values.value("since");
    if ((run.values.contains("change") ? 1 : 0) + turns.size() + (run.flags.contains("all") ? 1 : 0) > 1)
        return fail("Give only one of --change, --turn, --since and --all.");
    ChangeChoice choice;
    for (const QString& text : run.values.value("change")) {
        const auto number =
            positiveNumber(text, "--change takes a change's number, as `callsheet-cli changes` shows it");
        if (!number)
            return fail(number.error());
        choice.numbers.push_back(*number);
    }
    if (run.flags.contains("all"))
        choice.afterTurn = 0;
    if (turns.isEmpty())
        return choice;
    const bool since = run.values.contains("since");
    return positiveNumber(
               turns[0],
               QString("--%1 takes a turn's number, as `callsheet-cli changes` shows it").arg(since ? "since" : "turn"))
        .map([since](int turn) { return since ? ChangeChoice{.afterTurn = turn - 1} : ChangeChoice{.turn = turn}; });
}

void printChange(const Change& change, bool withDiff) {
    const ChangeGroup group = formatChange(change);
    printOutput(QString("%1\tturn %2\t").arg(change.number).arg(change.turn) + spelledOut(lineOf(group)));
    if (withDiff)
        for (const QString& line : signedLines(diffOf(group)))
            printOutput('\t' + spelledOut(line));
}

Task<ExitStatus> runRecipe(const Invocation& run, QString name) {
    Workspace& workspace = run.workspace;
    const auto connected = co_await connectServers(run);
    if (!connected)
        co_return failWith(connected.error());
    co_await workspace.openProject().learn(run.stop);
    if (const auto opened = workspace.manualCalls().openTodaysCalls(); !opened)
        co_return failWith(opened.error());
    const int turn = nextTurn(workspace.chat().entries());
    QObject listener;
    QObject::connect(&workspace.chat(), &Chat::eventOccurred, &listener, showEvent);
    TerminalApprover approver;
    const auto results = co_await workspace.recipes().run(name, approver, Recipes::Asking::AsTheModeSays, run.stop);
    if (!results)
        co_return failWith(results.error());
    for (const CallResult& result : *results)
        if (result.finished.outcome == Outcome::Succeeded)
            printOutput(result.finished.text);
    showChanges(workspace.chat().entries(), turn);
    const auto whole = [](const CallResult& result) {
        return result.finished.outcome == Outcome::Succeeded && !result.partial;
    };
    co_return std::ranges::all_of(*results, whole) ? ExitStatus::Done : ExitStatus::Failed;
}

ExitStatus saveRecipe(const Invocation& run, const QString& name) {
    if (const auto failed = openConversation(run, run.arguments.value(2), ByDefault::LatestChange))
        return *failed;
    const auto saved = run.workspace.recipes().save(name);
    if (!saved)
        return failWith(saved.error());
    printOutput(saved->path);
    return ExitStatus::Done;
}

Task<ExitStatus> revertOrRedo(const Invocation& run, ByDefault unnamed) {
    const auto choice = choiceOf(run);
    if (!choice)
        co_return failWith(choice.error(), ExitStatus::Usage);
    // Change and turn numbers refer to the conversation that `changes` shows.
    const bool named = !run.values.isEmpty() || run.flags.contains("all");
    if (const auto failed =
            openConversation(run, run.arguments.value(0), named ? ByDefault::LatestConversation : unnamed))
        co_return ExitStatus(*failed);
    const auto connected = co_await connectServers(run);
    if (!connected)
        co_return failWith(connected.error());
    Reverts& reverts = run.workspace.reverts();
    const bool redoing = unnamed == ByDefault::LatestRevert;
    const auto withLater =
        redoing ? std::nullopt : changes::withLaterChanges(run.workspace.chat().conversation().changes(), *choice);
    const bool takesLater = run.flags.contains("with-later");
    auto work = redoing ? reverts.redo(*choice, run.stop)
                        : reverts.perform(takesLater ? withLater.value_or(*choice) : *choice, run.stop);
    const auto result = co_await std::move(work);
    if (!result)
        co_return failWith(result.error());
    printOutput(result->text);
    if (withLater && !takesLater && !result->complete)
        printProgress("Callsheet's later changes build on these. To revert them too, add --with-later.");
    co_return result->complete ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace

Task<ExitStatus> changesCommand(const Invocation& run) {
    if (run.flags.contains("json") && run.flags.contains("csv"))
        co_return failWith({"Give only one of --json and --csv."}, ExitStatus::Usage);
    if (const auto failed = openConversation(run, run.arguments.value(0), ByDefault::LatestConversation))
        co_return ExitStatus(*failed);
    if (std::ranges::any_of(ChangeList(run.workspace.chat().entries()).all(), &Change::unsaved))
        co_await tryConnectingServers(run);
    const Deadline deadline(run.workspace.clock(), std::chrono::seconds(10), run.stop);
    const ChangeList changes = co_await run.workspace.saves().read(deadline.token());
    if (run.flags.contains("csv")) {
        printBytes(exportChangesCsv(changes.all()));
        co_return ExitStatus::Done;
    }
    for (const Change& change : run.flags.contains("json") ? changes.all() : withoutFoldedFlags(changes.all())) {
        if (run.flags.contains("json"))
            printJson(changeToJson(change));
        else
            printChange(change, run.flags.contains("diff"));
    }
    if (!run.flags.contains("json"))
        printProgress(changes.all().empty() ? "This conversation has no recorded changes."
                                            : countChanges(changes.all()));
    co_return ExitStatus::Done;
}

Task<ExitStatus> revertCommand(const Invocation& run) {
    return revertOrRedo(run, ByDefault::LatestChange);
}

Task<ExitStatus> redoCommand(const Invocation& run) {
    return revertOrRedo(run, ByDefault::LatestRevert);
}

Task<ExitStatus> recipeCommand(const Invocation& run) {
    static const QHash<QString, std::pair<qsizetype, qsizetype>> operands{
        {"save", {1, 2}}, {"run", {1, 1}}, {"list", {0, 0}}, {"rename", {2, 2}}, {"delete", {1, 1}}};
    const QString verb = run.arguments.value(0);
    const QString name = run.arguments.value(1);
    const qsizetype given = run.arguments.size() - 1;
    if (!operands.contains(verb) || given < operands[verb].first || given > operands[verb].second)
        co_return failWith(
            {"Usage: callsheet-cli recipe save NAME [ID] | run NAME | list | rename NAME NEW | delete NAME"},
            ExitStatus::Usage);
    if (verb == "run") {
        const ExitStatus status = co_await runRecipe(run, name);
        co_return status;
    }
    // Recipes lie in the project that the editor has open.
    co_await tryConnectingServers(run);
    const Deadline deadline(run.workspace.clock(), std::chrono::seconds(3), run.stop);
    co_await run.workspace.openProject().learn(deadline.token());
    Recipes& recipes = run.workspace.recipes();
    if (verb == "save")
        co_return saveRecipe(run, name);
    if (verb != "list") {
        const auto done = verb == "rename" ? recipes.rename(name, run.arguments[2]) : recipes.remove(name);
        co_return done ? ExitStatus::Done : failWith(done.error());
    }
    for (const RecipeFile& file : recipes.list())
        printOutput(spelledOut(file.name) + '\t' + file.path);
    if (recipes.list().empty())
        printProgress("There are no recipes. After a job, keep it with: callsheet-cli recipe save NAME");
    co_return ExitStatus::Done;
}

} // namespace callsheet::cli
