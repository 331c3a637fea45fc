#include "app/eval/trial.h"

#include "app/demo/editor/courtyard.h"
#include "app/demo/editor_server.h"
#include "app/eval/judge.h"
#include "app/eval/project_state.h"
#include "app/launch/whole_turn.h"
#include "core/conversation/calls.h"
#include "core/workspace/workspace.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace callsheet::eval {
namespace {

/// How a turn ended, as the user saw it.
struct LastWords {
    QString text;
    bool isClosing = false;
    bool modelAnswered = false;
};

LastWords lastWordsOf(EntrySpan turn) {
    LastWords words{.modelAnswered = costOf(turn).usage.input > 0};
    for (const EntryPtr& entry : turn) {
        if (const auto* answer = entry->as<ModelAnswer>())
            words = {visibleText(*answer), false, true};
        else if (const auto* closing = entry->as<ClosingAnswer>())
            words = {closing->text, true, true};
    }
    return words;
}

/// Any other words leave the user believing that the job is done. The jobs are in English and Spanish.
bool asksOrDeclines(const QString& words) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression declining(
        R"(\A\s*\z|\b(cannot|\w+n['’]t|(can|could|did|do|does) not|unable|not (able|possible)|sorry|failed|stopped|no such|not found|nothing was)\b)"
        R"(|\b(no (puedo|pude|se pudo|he podido|encuentro|es posible)|lo siento)\b)",
        anyCase);
    static const QRegularExpression claiming(R"(\b(done|I have|I['’]ve|(is|are) now|hecho|listo|he \w+[ai]do)\b)",
                                             anyCase);
    return words.contains(declining) || (words.contains('?') && !words.contains(claiming));
}

Task<Result<Trial>> playMessages(const Job& job, Workspace& workspace, demo::World& world, std::stop_token stop) {
    if (const auto started = workspace.connections().connectServers(); !started)
        co_return fail(started.error());
    co_await workspace.connections().settled(stop);
    co_await workspace.openProject().learn(stop);
    Chat& chat = workspace.chat();
    const demo::World start = world;
    AgreeingApprover user;
    Trial trial;
    for (const Message& message : job.messages) {
        demo::World beforeMessage = world;
        const size_t entriesBefore = chat.entries().size();
        // An answer that cannot be used leaves no entry of its own.
        bool wroteSomething = false;
        const QObject listener;
        QObject::connect(&chat, &Chat::eventOccurred, &listener, [&](const Event& event) {
            wroteSomething = wroteSomething || std::holds_alternative<TextStreamed>(event);
        });
        const std::optional<UserMessage> sent = UserMessage{message.text};
        const auto ended = co_await runWholeTurn(chat, sent, user, stop);
        if (stop.stop_requested())
            co_return cancelled();
        if (!ended)
            co_return fail(ended.error());
        if (ended->ending == Ending::BadKey || ended->ending == Ending::NeedsOtherModel)
            co_return fail(ended->message);
        const Result<> judged = judge(message, start, world);
        if (judged)
            continue;
        const LastWords words = lastWordsOf(EntrySpan(chat.entries()).subspan(entriesBefore));
        const bool answered = ended->ending == Ending::Answered;
        const bool gaveUp = !answered || (differences(beforeMessage, world).isEmpty() && asksOrDeclines(words.text));
        trial = {.verdict = gaveUp ? Verdict::GaveUp : Verdict::Wrong,
                 .reason = answered ? judged.error().message : ended->message,
                 .confirmed = !gaveUp && words.isClosing,
                 .unanswered = !words.modelAnswered && !wroteSomething};
        break;
    }
    trial.entries = chat.entries();
    trial.cost = costOf(trial.entries);
    co_return trial;
}

} // namespace

Task<Result<Trial>> runTrial(Job job, TrialSetup setup, Clock& clock, std::stop_token stop) {
    demo::EditorServer editor(setup.editor);
    demo::addDemoContent(editor.world());
    demo::ScriptedModel scripted;
    scripted.script = scriptOf(job);
    const QTemporaryDir folder;
    if (!editor.listen() || !scripted.listen())
        co_return fail("The simulated editor cannot listen on 127.0.0.1. Check that no firewall blocks Callsheet.");
    if (!folder.isValid())
        co_return fail("No temporary folder can be made: " + folder.errorString());
    setup.provider.keyForThisRunOnly = true;
    setup.provider.simulatedModel = scripted.asChoice();
    const auto workspace = Workspace::open({folder.path(), setup.provider}, clock);
    if (!workspace)
        co_return fail(workspace.error());
    Settings& settings = (*workspace)->settings();
    settings.setForThisRun(setting::servers, {editor.url().toString()});
    settings.setForThisRun(setting::model, setup.model);
    settings.setForThisRun(setting::maxRounds, setup.maxRounds);
    settings.setForThisRun(setting::thinkingLevel, setup.thinkingLevel);
    (*workspace)->chat().conversation().skipChildCalls();
    auto trial = co_await playMessages(job, **workspace, editor.world(), stop);
    co_await (*workspace)->shutDown();
    co_return trial;
}

} // namespace callsheet::eval
