#include "core/agent/turn.h"

#include "core/agent/digest.h"
#include "core/base/resource.h"

#include "core/tools/topics.h"
#include <QObject>

namespace callsheet {
namespace {

TurnEnded journalFailure(const Result<>& result) {
    return {Ending::Failed, result.error().message};
}

/// Spares the model the request that it would spend on asking for the guide.
Task<Result<>> lookUpGuide(const TurnSetup& setup, const QString& words, std::stop_token stop) {
    const Entries& entries = setup.journal.entries();
    const WorkingSet& tools = setup.executor.workingSet();
    const Catalogue::Item* guide = tools.catalogue().find({builtInServer, {}, guideToolName});
    if (guide == nullptr || !tools.offers(*guide))
        co_return Result<>();
    std::vector<const Topic*> taken;
    for (const Topic* topic : topicsOfNewestMessage(entries, tools)) {
        taken.push_back(topic);
        if (topic->guideIsInView(entries) ||
            (taken.size() > 1 && toBytes(topic->wholePassage()).size() > tools.roomBeside(taken, entries)))
            continue;
        const CallRequest call{nextCallNumber(entries), guide->declaredName, {{"query", topic->queryFor(words)}}};
        if (auto recorded = setup.journal.append(CallRequested{call.number, call.name, call.arguments}); !recorded)
            co_return recorded;
        const auto results = co_await setup.executor.run(std::vector(1, call), stop);
        if (!results)
            co_return fail(results.error());
    }
    co_return Result<>();
}

Task<Result<>> recordMessage(const TurnSetup& setup, UserMessage message, std::stop_token stop) {
    if (setup.completeMessage)
        co_await setup.completeMessage(message, stop);
    const Origin origin{.turn = message.correction ? latestChatTurn(setup.journal.entries()) : 0};
    Result<> recorded = setup.journal.append(message, origin);
    if (recorded)
        recorded = co_await lookUpGuide(setup, message.words(), stop);
    if (!recorded)
        co_return recorded;
    const auto tools = setup.executor.workingSet().chooseFor(setup.journal.entries());
    co_return tools.empty() ? Result<>() : setup.journal.append(ToolsLoaded{tools});
}

Task<Result<>> recordCorrection(const TurnSetup& setup, std::stop_token stop) {
    std::optional<UserMessage> message = setup.takeCorrection ? setup.takeCorrection() : std::nullopt;
    if (!message)
        co_return Result<>();
    message->correction = true;
    auto recorded = co_await recordMessage(setup, std::move(*message), stop);
    co_return recorded;
}

TurnEnded closeWith(const TurnSetup& setup, const ClosingAnswer& closing) {
    const auto recorded = setup.journal.append(closing);
    return recorded ? TurnEnded{Ending::Answered} : journalFailure(recorded);
}

/// Why the turn must not go on after a round's calls, if it must not.
std::optional<TurnEnded> reasonToStop(const TurnSetup& setup, const std::stop_token& stop) {
    if (stop.stop_requested())
        return TurnEnded{Ending::Cancelled};
    if (setup.executor.sourceRestarted())
        return TurnEnded{
            Ending::EditorRestarted,
            QObject::tr("Nothing more was sent to the editor. Check that the right project is open, then continue.")};
    if (const auto tool = repeatedCall(currentAttempt(setup.journal.entries())))
        return TurnEnded{Ending::Repeating,
                         QObject::tr("Stopped: the model called %1 five times with the same arguments "
                                     "and the same result. Tell it what to try instead.")
                             .arg(tool->shortName())};
    return std::nullopt;
}

Task<TurnEnded> summarise(TurnSetup setup, RequestOptions options, std::stop_token stop) {
    options.closingWords = resourceText("prompts/round-limit.md");
    const RequestStarted extraRound{setup.maxRounds + 1, setup.maxRounds};
    const auto reply = co_await setup.model.ask(setup.executor.workingSet(), options, extraRound, stop);
    if (stop.stop_requested())
        co_return TurnEnded{Ending::Cancelled};
    if (const auto skipped =
            reply ? setup.executor.skip(callsIn(reply->answer), "the turn had reached its limit of rounds.")
                  : Result<>();
        !skipped)
        co_return journalFailure(skipped);
    QString message = QObject::tr("Stopped at the limit of rounds for one message (%1).").arg(setup.maxRounds);
    if (!reply || visibleText(reply->answer).trimmed().isEmpty())
        message += ' ' + QObject::tr("The model gave no summary. These calls were made:") + "\n- " +
                   callTally(currentAttempt(setup.journal.entries())).join("\n- ");
    co_return TurnEnded{Ending::RoundLimit, message};
}

Task<TurnEnded> runRounds(TurnSetup setup, std::stop_token stop) {
    const auto instruction = [standing = setup.instructions](const WorkingSet& tools) {
        return instructionFor(tools, standing);
    };
    const RequestOptions options{instruction, setup.thinkingLevel};
    for (RequestStarted round{1, setup.maxRounds}; round.round <= round.maxRounds; ++round.round) {
        const auto steered = co_await recordCorrection(setup, stop);
        if (!steered)
            co_return journalFailure(steered);
        const auto reply = co_await setup.model.ask(setup.executor.workingSet(), options, round, stop);
        if (!reply)
            co_return TurnEnded(reply.error());
        const std::vector<CallRequest> calls = callsIn(reply->answer);
        if (!reply->cutShort.isEmpty()) {
            const auto skipped = setup.executor.skip(calls, "the answer that held this call was cut short.");
            co_return skipped ? TurnEnded{Ending::CutShort, reply->cutShort} : journalFailure(skipped);
        }
        if (calls.empty())
            co_return TurnEnded{Ending::Answered};
        const auto results = co_await setup.executor.run(calls, stop);
        if (!results)
            co_return journalFailure(fail(results.error()));
        if (const auto& closing = results->back().closing)
            co_return closeWith(setup, *closing);
        if (const auto ending = reasonToStop(setup, stop))
            co_return TurnEnded(*ending);
    }
    auto ending = co_await summarise(setup, options, stop);
    co_return ending;
}

} // namespace

Task<TurnEnded> runTurn(TurnSetup setup, std::optional<UserMessage> message, std::stop_token stop) {
    Result<> recorded;
    if (message)
        recorded = co_await recordMessage(setup, std::move(*message), stop);
    if (!recorded)
        co_return journalFailure(recorded);
    const TurnEnded ending = co_await runRounds(setup, stop);
    recorded = setup.executor.sourceRestarted() ? setup.journal.append(restartNotice()) : Result<>();
    if (recorded)
        recorded = setup.journal.append(ending);
    co_return recorded ? ending : journalFailure(recorded);
}

Notice restartNotice() {
    return {QObject::tr("The editor closed or restarted. Work that was not saved may be gone."),
            resourceText("prompts/editor-restarted.md").trimmed()};
}

} // namespace callsheet
