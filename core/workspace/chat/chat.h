#pragma once

#include "core/providers/model_access.h"
#include "core/workspace/chat/conversation_model.h"
#include "core/workspace/chat/open_conversation.h"
#include "core/workspace/chat/restart_count.h"
#include "core/workspace/work/executors.h"

namespace callsheet {

/// Runs the model's turns in the open conversation, one at a time.
class Chat : public QObject {
    Q_OBJECT
public:
    struct Setup {
        OpenConversation& conversation;
        Executors executors;
        unreal::OpenProject& openProject;
        ModelAccess& models;
        const ConversationModel& conversationModel;
        ChangeWatcher* watcher = nullptr;
    };

    explicit Chat(const Setup& setup);

    /// Zero starts a new conversation. Fails while a turn runs.
    Result<> open(ConversationId id);
    [[nodiscard]] OpenConversation& conversation() const { return m_setup.conversation; }
    [[nodiscard]] ConversationId id() const { return conversation().id(); }
    [[nodiscard]] const Entries& entries() const { return conversation().entries(); }

    /// Starts a turn; without a message, resumes the last one. `approver` must outlive it.
    Result<> start(std::optional<UserMessage> message, Approver& approver);
    /// Holds a message for the running turn's next request, in place of any that is held. If the turn is answered
    /// first, it starts the next; after any other ending it stays held. Fails unless a turn is running.
    Result<> steer(UserMessage correction);
    [[nodiscard]] const std::optional<UserMessage>& correction() const { return m_correction; }
    /// Takes the held message back, as for editing.
    std::optional<UserMessage> withdrawCorrection();
    /// Records something that happened outside a turn.
    Result<> note(const Notice& notice);
    [[nodiscard]] bool running() const { return m_running; }
    void cancel() { m_turn.request_stop(); }
    /// Cancels, and waits until nothing of the chat's is using a server.
    Task<> stop();

Q_SIGNALS:
    void opened();
    void turnStarted(bool resumed);
    void correctionChanged();
    void eventOccurred(const callsheet::Event& event);
    /// `recorded` is false when the ending is not among the entries, because the history could not be written.
    void turnFinished(const callsheet::TurnEnded& ending, bool recorded);

private:
    Task<> run(OpenConversation::Writer writer, std::optional<UserMessage> message, Approver& approver,
               std::stop_token stop);
    Task<TurnEnded> carryOut(Journal& journal, const ModelAccess::Prepared& prepared,
                             std::optional<UserMessage> message, Approver& approver, std::stop_token stop);
    [[nodiscard]] static Result<> checkMessage(const UserMessage& message);
    /// The situation of the last message, if the model still has it and no restart has come since.
    [[nodiscard]] Json knownSituation() const;

    Setup m_setup;
    RestartCount m_restarts;
    /// How many of those each conversation has been told of, or began after.
    QHash<ConversationId, int> m_restartsKnown;
    bool m_running = false;
    std::optional<UserMessage> m_correction;
    int m_correctionCount = 0;
    std::stop_source m_turn;
    TaskGroup m_tasks;
};

} // namespace callsheet
