#pragma once

#include "core/mcp/transport.h"

namespace callsheet::mcp {

/// One MCP session. It never repeats a request and sets no time limits: stop a request to give up on it.
/// A JSON-RPC error comes back as `Fault::Failed`.
class Client {
public:
    Client(std::unique_ptr<Transport> transport, Clock& clock) : m_transport(std::move(transport)), m_clock(clock) {}

    /// Starts a new session.
    Task<Result<>> initialize(std::stop_token stop);
    /// Every page of `tools/list`, as one array.
    Task<Result<Json>> listTools(std::stop_token stop);
    Task<Result<Json>> callTool(QString name, Json arguments, std::stop_token stop);
    Task<Result<Json>> ping(std::stop_token stop);
    /// Delivers pending cancellations and ends the session, giving a silent server only a moment.
    Task<> close();

private:
    Task<Result<Json>> request(QString method, Json params, std::stop_token stop);
    Task<> announceCancellation(qint64 id);

    std::unique_ptr<Transport> m_transport;
    Clock& m_clock;
    qint64 m_lastId = 0;
    int m_announcing = 0;
    Condition m_announced;
    TaskGroup m_announcements;
};

} // namespace callsheet::mcp
