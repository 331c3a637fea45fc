#include "core/workspace/chat/chat.h"

#include "core/agent/turn.h"
#include "core/base/limits.h"
#include "core/editing/editor_session.h"
#include "core/level/digest/digest.h"
#include "core/workspace/chat/message_notes.h"
#include "core/workspace/chat/project_notes.h"

#include <QDir>

namespace callsheet {

Chat::Chat(const Setup& setup) : m_setup(setup), m_restarts(setup.executors.toolbox) {
    connect(&conversation(), &OpenConversation::opened, this, &Chat::opened);
    connect(&conversation(), &OpenConversation::recorded, this,
            [this](const EntryPtr& entry) { Q_EMIT eventOccurred(Recorded{entry}); });
}

Result<> Chat::open(ConversationId id) {
    if (m_running)
        return fail(tr("A turn is running. Wait for it, or cancel it."));
    return conversation().open(id);
}

Result<> Chat::checkMessage(const UserMessage& message) {
    if (message.isEmpty())
        return fail(tr("The message is empty. Say what should be done in the editor."));
    if (message.characters() > limits::promptCharacters)
        return fail(tr("The message is longer than %L1 characters. Send a part of it.").arg(limits::promptCharacters));
    return {};
}

Result<> Chat::steer(UserMessage correction) {
    if (!m_running)
        return fail(tr("No turn is running. Send it as a message."));
    if (auto usable = checkMessage(correction); !usable)
        return usable;
    m_correction = std::move(correction);
    ++m_correctionCount;
    Q_EMIT correctionChanged();
    return {};
}

std::optional<UserMessage> Chat::withdrawCorrection() {
    std::optional<UserMessage> held = std::exchange(m_correction, std::nullopt);
    if (held)
        Q_EMIT correctionChanged();
    return held;
}

Result<> Chat::start(std::optional<UserMessage> message, Approver& approver) {
    if (m_running)
        return fail(tr("A turn is running. Wait for it, or cancel it."));
    if (auto usable = checkMessage(message.value_or(UserMessage()));
        !usable && (message || latestChatTurn(entries()) == 0))
        return usable;
    if (const QString question = m_setup.conversationModel.question(); !question.isEmpty())
        return fail(question);
    auto writer = conversation().write();
    if (!writer)
        return fail(writer.error());
    m_setup.executors.settings.refresh();
    m_running = true;
    m_turn = std::stop_source();
    Q_EMIT turnStarted(!message);
    m_tasks.add(run(std::move(*writer), std::move(message), approver, m_turn.get_token()));
    return {};
}

Result<> Chat::note(const Notice& notice) {
    return conversation().write().and_then(
        [&](const OpenConversation::Writer& writer) { return writer.journal->append(notice); });
}

Task<> Chat::stop() {
    cancel();
    return m_tasks.stop();
}

Task<> Chat::run(OpenConversation::Writer writer, std::optional<UserMessage> message, Approver& approver,
                 std::stop_token stop) {

    // First, so that the model is the one that was chosen when the turn was started.
    const ModelAccess::Prepared prepared = co_await m_setup.models.prepare(stop);
    WorkQueue::Ticket ticket = co_await m_setup.executors.queue.admit(stop);
    const size_t entriesBefore = entries().size();
    co_await m_setup.executors.beginWork(stop);
    const TurnEnded ending = co_await carryOut(*writer.journal, prepared, std::move(message), approver, stop);
    const bool recorded = entries().size() > entriesBefore && entries().back()->as<TurnEnded>() != nullptr;
    co_await m_setup.executors.endWork();
    // A turn that reaches its end has itself noted any restart on its way.
    if (recorded)
        m_restartsKnown[id()] = m_restarts.total();
    writer.claim.reset();
    ticket.reset();
    conversation().settle(latestChatTurn(entries()));
    m_running = false;
    Q_EMIT turnFinished(ending, recorded);
    if (ending.ending != Ending::Answered || stop.stop_requested() || m_running || !m_correction)
        co_return;
    const std::optional<UserMessage> next = withdrawCorrection();
    if (!start(next, approver)) {
        m_correction = next;
        Q_EMIT correctionChanged();
    }
}

Task<TurnEnded> Chat::carryOut(Journal& journal, const ModelAccess::Prepared& prepared,
                               std::optional<UserMessage> message, Approver& approver, std::stop_token stop) {
    const Executors& executors = m_setup.executors;
    const Settings& settings = executors.settings;
    // A server on this machine may only now have said that it passes this model on to a cloud.
    if (const QString question = m_setup.conversationModel.questionFor(prepared.model); !question.isEmpty())
        co_return TurnEnded{Ending::Failed, question};
    if (message)
        message->modelId = prepared.model.id;
    const std::shared_ptr<Provider> provider = prepared.service;
    ModelRequester model({.provider = *provider,
                          .model = prepared.model,
                          .journal = journal,
                          .clock = executors.clock,
                          .events = [this](const Event& event) { Q_EMIT eventOccurred(event); },
                          .learnt = std::bind_front(&ModelAccess::learn, &m_setup.models)});
    level::Survey survey;
    if (message && settings.get(setting::editorContext))
        survey = co_await executors.editors.survey(message->words(), m_tasks, stop);
    // Reading the context may have shown that the editor has just restarted.
    co_await executors.toolbox.usable(stop);

    ExecutorSetup executorSetup = executors.setupFor(journal, approver);
    const RequestBudget budget = budgetFor(prepared.model.contextTokens);
    executorSetup.workingSet = executorSetup.workingSet.within(budget);
    executorSetup.watcher = m_setup.watcher;
    executorSetup.waitingCorrection = [this] { return m_correction ? m_correctionCount : 0; };
    executorSetup.decodeArguments = std::bind_front(&Provider::decodeArguments, provider.get());
    ToolExecutor executor(std::move(executorSetup));
    if (latestChatTurn(entries()) != 0 && m_restarts.total() > m_restartsKnown.value(id()))
        if (const auto noted = journal.append(restartNotice()); !noted)
            co_return TurnEnded{Ending::Failed, noted.error().message};
    const MessageNotes messageNotes{executors, conversation().journal(), m_tasks};
    if (message && !executors.editors.isCapturing())
        co_await messageNotes.addHandChanges(*message, survey, stop);
    if (message)
        level::addDigest(*message, survey, knownSituation(), budget.editorDigest);

    const ProjectNotes notes = readProjectNotes(projectFolder(m_setup.openProject, settings));
    if (notes.garbled)
        std::ignore = journal.append(Notice{tr("%1 is not in UTF-8, so the model was not given it. Save it as UTF-8.")
                                                .arg(QDir::toNativeSeparators(notes.path))});
    const TurnSetup turn{.model = model,
                         .executor = executor,
                         .journal = journal,
                         .instructions = {settings.get(setting::instructions), notes.text},
                         .thinkingLevel = settings.get(setting::thinkingLevel),
                         .maxRounds = settings.get(setting::maxRounds),
                         .takeCorrection = std::bind_front(&Chat::withdrawCorrection, this),
                         .completeMessage = std::bind_front(&MessageNotes::addMarks, &messageNotes)};
    auto ending = co_await runTurn(turn, std::move(message), stop);
    co_return ending;
}

Json Chat::knownSituation() const {
    const QString restarted = restartNotice().forModel;
    for (auto entry = entries().rbegin(); entry != entries().rend(); ++entry) {
        const auto* notice = (*entry)->as<Notice>();
        if ((*entry)->as<Summary>() != nullptr || (notice != nullptr && notice->forModel == restarted))
            break;
        if (opensTurn(**entry))
            return (*entry)->as<UserMessage>()->situation;
    }
    return {};
}

} // namespace callsheet
