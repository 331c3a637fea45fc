#pragma once

#include "app/serve/window_links.h"
#include "core/workspace/workspace.h"

namespace callsheet::serve {

/// A call as an agent made it.
struct AgentCall {
    /// In its session, as `$N` counts.
    int number = 0;
    QString agent;
    QString name;
    Json arguments;
};

/// Runs an agent's calls, and records them as one conversation. Calls that follow each other closely make one turn.
class AgentSession {
public:
    AgentSession(Workspace& workspace, WindowLinks& windows, bool flat);

    /// Does nothing after the first time.
    void connect();
    /// Connects at first, waits for a connection that is being made, and tries again at once if the editor was away.
    Task<> reachEditor(std::stop_token stop);
    [[nodiscard]] WorkingSet tools() const;
    /// Whether a tool of this name is served, or may be once an editor is there.
    [[nodiscard]] bool mayHave(const QString& name);
    [[nodiscard]] bool onlyReads(const AgentCall& call);
    [[nodiscard]] bool hasRestartedSince(const AgentCall& call) const;
    /// Why a call that is not over makes no headway. Empty if it does.
    [[nodiscard]] QString reasonOfHoldUp(const AgentCall& call) const;
    /// What has happened that the agent has not been told of, to follow a result's text. Mostly empty.
    QString takeNews();
    /// Gives the result of `tools/call`. Calls must come in the order of their numbers, and run in that order.
    Task<Json> run(AgentCall call, Approver& approver, EventSink progress, std::stop_token stop);

private:
    /// What is sent to the executor, or why nothing is.
    struct Routed {
        CallRequested call;
        QString refusal;
    };

    [[nodiscard]] const Catalogue::Item* flatTool(const QString& name);
    [[nodiscard]] Routed route(const AgentCall& call);
    /// Brings what the call names up to date with the conversation's changes.
    void fitToRecord(Routed& routed, const Journal& journal);
    /// Empty if an editor is connected.
    [[nodiscard]] QString reasonOfNoEditor() const;
    /// For a call that failed, since the tools speak of `$N` as the model counts. Empty if each `$N` can mean
    /// something.
    [[nodiscard]] QString remarkOnReferences(AgentCall call) const;
    /// Waits while a window or a command is adding to the conversation.
    Task<Result<OpenConversation::Writer>> takeConversation(std::stop_token stop);
    /// Notes what the user has done in the conversation meanwhile, opens a turn if the last one is over, and gives
    /// the call's turn.
    Result<int> enterTurn(Journal& journal, const AgentCall& call);
    Task<Result<CallResult>> execute(const AgentCall& call, Approver& approver, EventSink progress,
                                     std::stop_token stop);
    /// After a restart of the editor, earlier results mean nothing, and the agent is told.
    void noteRestart();
    /// Empty unless the editor has come back with another project than the agent last worked in.
    Task<QString> reasonOfOtherProject(std::stop_token stop);
    void leaveTurn(const Journal& journal, const AgentCall& call, int turn, const CallResult& result);

    Workspace& m_workspace;
    OpenConversation& m_conversation;
    WindowLinks& m_windows;
    bool m_flat;
    /// Set once connecting has been started.
    std::optional<Result<>> m_connecting;
    CataloguePtr m_namedCatalogue;
    std::map<QString, const Catalogue::Item*> m_flatNames;

    /// The number of the call that was started last.
    int m_running = 0;
    /// One for each number so far.
    std::vector<CallResult> m_results;
    /// The results up to this number are from before a restart of the editor.
    size_t m_lastStale = 0;
    RestartCount m_restarts{m_workspace.toolbox()};
    int m_restartsKnown = 0;
    /// What the agent is told with its next result.
    QStringList m_news;
    size_t m_entriesSeen = 0;
    /// 0 if the next call opens a turn.
    int m_turn = 0;
    Duration m_lastCallEnded{};
    QString m_project;
    /// Where the agent's last change was made.
    QString m_level;
    bool m_projectIsInDoubt = false;
    /// The last change that got only part of the way, and its turn. Only in that turn does it skip what is done.
    std::optional<std::pair<AgentCall, int>> m_unfinished;
};

/// A result of `tools/call` with this text alone.
Json textResult(const QString& text, bool isError);

} // namespace callsheet::serve
