#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/progress.h"
#include "app/cli/terminal_approver.h"
#include "app/launch/whole_turn.h"
#include "core/base/overloaded.h"
#include "core/base/typed_path.h"
#include "core/conversation/calls.h"
#include "core/conversation/entry_json.h"
#include "core/model/cost.h"
#include "core/workspace/chat/attachment.h"

namespace callsheet::cli {
namespace {

Json eventToJson(const Event& event) {
    return std::visit(Overloaded{[](const Recorded& recorded) { return entryToJson(*recorded.entry); },
                                 [](const RequestStarted& request) {
                                     return Json{{"type", "request_started"},
                                                 {"round", request.round},
                                                 {"max_rounds", request.maxRounds}};
                                 },
                                 [](const TextStreamed& piece) {
                                     return Json{{"type", "text"}, {"text", piece.text}, {"thought", piece.thought}};
                                 },
                                 [](const CallProgress& progress) {
                                     return Json{{"type", "call_progress"},
                                                 {"call", progress.call},
                                                 {"title", progress.title},
                                                 {"done", progress.done},
                                                 {"total", progress.total}};
                                 },
                                 [](const WaitingToRetry& wait) {
                                     return Json{{"type", "waiting_to_retry"},
                                                 {"reason", wait.reason},
                                                 {"milliseconds", wait.delay.count()}};
                                 }},
                      event);
}

/// Prints the message of `finish` as streamed text and as an answer, since a reader may look for the turn's text in
/// either.
void printAsAnswer(const Entry& closing, const Entries& entries) {
    const QString& text = closing.as<ClosingAnswer>()->text;
    const auto isAnswer = [](const EntryPtr& entry) { return entry->as<ModelAnswer>() != nullptr; };
    const ModelAnswer& last = *(*std::find_if(entries.rbegin(), entries.rend(), isAnswer))->as<ModelAnswer>();
    printJson(eventToJson(TextStreamed{(visibleText(last).isEmpty() ? "" : "\n\n") + text}));
    ModelAnswer answer = last;
    answer.parts = Json::array({{{"text", text}}});
    answer.blocks = {{.kind = BlockKind::Text, .text = text}};
    answer.usage = {};
    answer.firstCall = nextCallNumber(entries);
    Json json = eventToJson(Recorded{std::make_shared<const Entry>(Entry{closing.time, answer, closing.origin})});
    json["closing"] = true;
    printJson(json);
}

void printEvent(const Chat& chat, const Event& event) {
    const auto* recorded = std::get_if<Recorded>(&event);
    if (recorded != nullptr && recorded->entry->as<ClosingAnswer>() != nullptr)
        printAsAnswer(*recorded->entry, chat.entries());
    printJson(eventToJson(event));
}

Result<> attachFiles(UserMessage& message, const QStringList& paths) {
    for (const QString& path : paths) {
        const auto attachment = readAttachment(typedPath(path));
        if (auto added = attachment.and_then([&](const Attachment& read) { return attachTo(message, read); }); !added)
            return added;
        if (const QString warning = warningAbout(*attachment); !warning.isEmpty())
            printProgress("Warning: " + warning);
    }
    return {};
}

Result<> openLatest(Workspace& workspace) {
    const auto latest = workspace.history().conversations().latestChat();
    if (!latest)
        return fail(latest.error());
    if (*latest == 0)
        return fail("There is no conversation to continue. Leave out --continue to start one.");
    return workspace.chat().open(*latest);
}

Task<> printProject(const Invocation& run) {
    co_await run.workspace.openProject().learn(run.stop);
    const auto& identity = run.workspace.openProject().identity();
    if (!identity)
        co_return;
    if (!run.flags.contains("json"))
        printProgress("Editor: " + identity->description());
    const QString difference = identity->differenceFrom(run.workspace.settings().get(setting::project));
    if (!difference.isEmpty())
        printProgress(difference);
    if (const QString warning = run.workspace.conversationProject().warning(); !warning.isEmpty())
        printProgress("Warning: " + warning);
}

Task<Result<TurnEnded>> carryOut(const Invocation& run, std::optional<UserMessage> message) {
    Chat& chat = run.workspace.chat();
    const bool json = run.flags.contains("json");
    QObject listener;
    QObject::connect(&chat, &Chat::turnStarted, &listener, [&] {
        QObject::connect(&chat, &Chat::eventOccurred, &listener,
                         [json, &chat = run.workspace.chat()](const Event& event) {
                             json ? printEvent(chat, event) : showEvent(event);
                         });
    });
    TerminalApprover approver;
    auto ending = co_await runWholeTurn(chat, std::move(message), approver, run.stop);
    co_return ending;
}

Task<ExitStatus> explainEnding(const Invocation& run, TurnEnded ending) {
    const Entries& entries = run.workspace.chat().entries();
    const bool json = run.flags.contains("json");
    if (ending.ending == Ending::RoundLimit && !json)
        printOutput(ending.message);
    if (!json) {
        showChanges(entries, latestChatTurn(entries));
        printProgress(describeCost(costOf(entriesOfTurn(entries, latestChatTurn(entries)))));
    }
    if (ending.ending == Ending::Answered)
        co_return ExitStatus::Done;
    if (ending.ending == Ending::Cancelled)
        co_return ExitStatus::Cancelled;
    const ExitStatus status = ending.ending == Ending::RoundLimit ? ExitStatus::Done : failWith({ending.message});
    if (ending.ending == Ending::NeedsOtherModel) {
        const auto listed = co_await run.workspace.models().listModels(run.stop);
        QStringList ids;
        for (const ModelInfo& choice : run.workspace.models().choices())
            if (listed && choice.available && choice.provider == run.workspace.models().chosen().provider)
                ids += choice.optionValue();
        if (!ids.isEmpty())
            printProgress("With --model, this key can use: " + ids.join(", "));
    }
    if (!entries.empty())
        printProgress("To go on from here without repeating any call: callsheet-cli ask --continue");
    co_return status;
}

} // namespace

Task<ExitStatus> askCommand(const Invocation& run) {
    const bool continues = run.flags.contains("continue");
    std::optional<UserMessage> message;
    if (!run.arguments.isEmpty() || !run.values.value("attach").isEmpty())
        message = UserMessage{run.arguments.join(' ')};
    if (message ? message->text.trimmed().isEmpty() : !continues)
        co_return failWith({"ask needs a prompt, such as: callsheet-cli ask \"Show me all actors\""},
                           ExitStatus::Usage);
    if (const auto attached = message ? attachFiles(*message, run.values.value("attach")) : Result<>(); !attached)
        co_return failWith(attached.error(), ExitStatus::Usage);

    ConversationModel& model = run.workspace.conversationModel();
    Result<> ready = continues ? openLatest(run.workspace) : Result<>();
    if (run.flags.contains("model"))
        model.allowCloud();
    if (ready)
        ready = co_await requireKey(run);
    if (const QString question = model.question(); ready && !question.isEmpty())
        ready = fail(question + " Nothing was sent. Name the model to go on with: --model ID");
    if (ready)
        ready = co_await connectServers(run);
    if (!ready)
        co_return failWith(ready.error());
    co_await printProject(run);
    if (const QString notice =
            run.workspace.models().cloudNotice(run.workspace.chat().entries(), run.workspace.models().chosen());
        !notice.isEmpty())
        printProgress(notice);
    const auto ending = co_await carryOut(run, message);
    if (!ending)
        co_return failWith(ending.error());
    const ExitStatus status = co_await explainEnding(run, *ending);
    co_return status;
}

} // namespace callsheet::cli
