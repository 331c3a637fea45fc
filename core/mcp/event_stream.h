#pragma once

#include "core/mcp/transport.h"
#include "core/net/http.h"

namespace callsheet::mcp {

/// Reads MCP messages from one stream of server-sent events, over as many connections as it takes.
class EventStream {
public:
    /// `awaited` is the id of the request to wait for. If it is null, the stream only passes messages on.
    EventStream(const Inbox& inbox, Json awaited) : m_inbox(inbox), m_awaited(std::move(awaited)) {}

    /// Reads until the awaited response, since Unreal 5.8.0 leaves the stream open after it. `exchange` must outlive
    /// the task.
    Task<Result<Json>> read(HttpExchange& exchange, std::stop_token stop);

    /// Whether the last `read` met the end of its connection, and the server has said where to go on from.
    [[nodiscard]] bool resumable() const { return m_ended && !m_lastEventId.isEmpty(); }
    [[nodiscard]] const QByteArray& lastEventId() const { return m_lastEventId; }
    /// How long the server wants us to wait before connecting again.
    [[nodiscard]] Duration retry() const { return m_retry; }

private:
    const Inbox& m_inbox;
    Json m_awaited;
    QByteArray m_lastEventId;
    Duration m_retry = std::chrono::seconds(1);
    bool m_ended = false;
};

/// Gives the response with this id if it is among what was received, and passes on the server's own messages.
std::optional<Json> takeResponse(Json received, const Json& id, const Inbox& inbox);

} // namespace callsheet::mcp
