#include "tests/support/rig.h"

#include "core/base/text.h"
#include "core/conversation/entry_json.h"

namespace callsheet::test {

Task<Approval> ScriptedApprover::ask(ApprovalRequest request, std::stop_token stop) {
    asked.push_back(request);
    while (m_answers.empty() && !stop.stop_requested())
        co_await m_answered.wait(stop);
    Approval approval;
    if (!m_answers.empty()) {
        approval = m_answers.front();
        m_answers.pop_front();
    }
    co_return approval;
}

void ScriptedApprover::answer(Decision decision, const QString& note, const std::vector<size_t>& unticked) {
    m_answers.push_back({.decision = decision, .note = note, .unticked = unticked});
    m_answered.notify();
}

Json lightNamed(const QString& label) {
    return {{"actor_type", {{"refPath", "/Script/Engine.PointLight"}}},
            {"name", label},
            {"xform", {{"location", {{"x", 0}, {"y", 0}, {"z", 300}}}}}};
}

Json door() {
    return {{"refPath", "/Game/Demo/L_Courtyard.L_Courtyard:PersistentLevel.StaticMeshActor_2"}};
}

Json referenceToLabelled(demo::World& world, const QString& label, const QString& component) {
    return demo::referenceTo(world.pathOf(world.labelled(label)) + (component.isEmpty() ? "" : '.' + component));
}

void Rig::open(ConnectionMode connectionMode) {
    TearDown();
    editor.useClock(clock);
    auto opened = Workspace::open({folder.path(), {geminiUrl, true, GeminiStandIn::key}, connectionMode}, clock);
    if (!opened)
        qFatal("%s", qPrintable(opened.error().message));
    workspace = std::move(*opened);
    settings().setForThisRun(setting::servers, {editor.url().toString()});
    settings().setForThisRun(setting::editorContext, false);
    QObject::connect(&workspace->chat(), &Chat::eventOccurred, [this](const Event& event) { events.push_back(event); });
    QObject::connect(&workspace->chat(), &Chat::turnFinished, [this](const TurnEnded& ending) { m_ending = ending; });
}

QString Rig::describeState() const {
    if (!workspace)
        return "The workspace is closed.";
    QStringList lines{QString("A turn is %1running. Questions: %2. Model requests: %3. Editor calls: %4. %5")
                          .arg(workspace->chat().running() ? "" : "not ")
                          .arg(user.asked.size())
                          .arg(gemini.requests.size())
                          .arg(editor.calls.size())
                          .arg(status().problem)};
    const Entries& entries = workspace->chat().entries();
    for (const EntryPtr& entry : EntrySpan(entries).last(std::min<size_t>(entries.size(), 6)))
        lines += shortened(toText(entryToJson(*entry)), 400);
    return lines.join('\n');
}

void Rig::connect() {
    if (!workspace)
        open();
    EXPECT_TRUE(workspace->connections().connectServers());
    finish(workspace->connections().settled({}));
}

void Rig::TearDown() {
    if (!workspace)
        return;
    // A blocked editor is given a moment to close its session.
    const Task<> closing = workspace->shutDown();
    waitUntil([&] {
        if (editor.blocked())
            clock.advance(Duration(100));
        return closing.isReady();
    });
    workspace.reset();
}

void Rig::startTurn(std::optional<UserMessage> message) {
    if (!workspace || status().state == LinkState::Off)
        connect();
    m_ending.reset();
    if (const auto started = workspace->chat().start(std::move(message), user); !started)
        m_ending = TurnEnded{Ending::Failed, started.error().message};
}

TurnEnded Rig::awaitEnding() {
    waitUntil([&] { return m_ending.has_value(); });
    return m_ending.value_or(TurnEnded());
}

Duration Rig::awaitCountdown() {
    waitUntil([&] { return !events.empty() && std::holds_alternative<WaitingToRetry>(events.back()); });
    return std::get<WaitingToRetry>(std::exchange(events, {}).back()).delay;
}

TurnEnded Rig::ask(const QString& text) {
    startTurn(UserMessage{text});
    return awaitEnding();
}

TurnEnded Rig::resume() {
    startTurn(std::nullopt);
    return awaitEnding();
}

CallResult Rig::call(const QString& tool, const Json& arguments) {
    if (!workspace || status().state == LinkState::Off)
        connect();
    ScriptedApprover willing;
    willing.answer(Decision::Once);
    return finish(workspace->manualCalls().call(tool, arguments, willing, {})).value();
}

std::vector<Outcome> Rig::outcomes() const {
    std::vector<Outcome> all;
    for (const CallFinished& finished : recorded<CallFinished>())
        all.push_back(finished.outcome);
    return all;
}

} // namespace callsheet::test
