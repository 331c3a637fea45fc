#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/progress.h"
#include "app/cli/stored_conversations.h"
#include "core/changes/replay/same_value.h"
#include "core/conversation/override_flags.h"
#include "core/conversation/words/part_words.h"
#include "core/store/export.h"

namespace callsheet::cli {
namespace {

Result<int> positiveNumber(const QString& text, const QString& what) {
    const int number = text.toInt();
    if (number <= 0)
        return fail(QString("%1, not \"%2\".").arg(what, text));
    return number;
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

} // namespace callsheet::cli
