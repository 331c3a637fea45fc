#pragma once

#include "core/mcp/client.h"
#include "core/servers/call_queue.h"
#include "core/servers/editor_turns.h"
#include "core/servers/link_status.h"
#include "core/servers/server_dialect.h"

namespace callsheet {

/// Sends requests to one server one at a time, each under a time limit. After a request has gone unanswered, no other
/// is sent until a ping is answered. A request that a busy server refused without running it is sent again.
class RequestSender {
public:
    using Request = std::function<Task<Result<Json>>(mcp::Client*, std::stop_token)>;

    /// `startTime` counts if it is longer than the default wait for a server to start.
    /// `dialect` tells a busy server's refusals, and may be null. `endpoint` is empty for a command.
    RequestSender(mcp::Client& client, ServerState& state, Clock& clock, Duration startTime,
                  std::shared_ptr<const ServerDialect> dialect, const QString& endpoint)
        : m_client(client), m_state(state), m_clock(clock), m_startTime(startTime), m_dialect(std::move(dialect)),
          m_turns(endpoint), m_isShared(!endpoint.isEmpty()) {}

    /// Starts a new session.
    Task<Result<>> initialize(std::stop_token stop);
    /// Sends one of Callsheet's own requests, which wait behind the user's.
    Task<Result<Json>> sendInBackground(Request request, std::stop_token stop);

    /// Waits until the server is free and answering, and keeps it for the user while the slot lives.
    /// Fails with `notConnected` if there is no session.
    Task<Result<CallQueue::Slot>> reserve(std::function<QString()> notConnected, std::stop_token stop);
    /// Call while holding a slot. `deadline` outlives the task.
    Task<Result<Json>> sendReserved(Request request, Deadline& deadline);
    /// Gives the user's request that is in flight more time.
    void waitLonger(Duration more);
    /// The time until the handle is destroyed does not count against the user's request that is in flight.
    [[nodiscard]] std::shared_ptr<void> pauseTimeLimit();

private:
    [[nodiscard]] Duration startTime() const;
    /// Waits for this program's other requests, and then for those of any program that shares the editor.
    Task<Result<CallQueue::Slot>> enter(Priority priority, std::stop_token stop);
    Task<Result<>> pingIfBlocked(std::stop_token stop);
    Task<Result<Json>> send(Request request, const Deadline& deadline);
    [[nodiscard]] QString busyReason(const Result<Json>& answer) const;

    mcp::Client& m_client;
    ServerState& m_state;
    Clock& m_clock;
    Duration m_startTime;
    std::shared_ptr<const ServerDialect> m_dialect;
    CallQueue m_queue;
    EditorTurns m_turns;
    bool m_isShared;
    /// The deadline of the user's request that is in flight; null if there is none.
    Deadline* m_deadline = nullptr;
    qint64 m_reservedRequests = 0;
};

} // namespace callsheet
