#pragma once

#include "core/mcp/transport.h"

namespace callsheet::mcp {

/// JSON-RPC over a transport: numbers the requests, masks the secrets in responses, and tells the server of a request
/// that was given up.
class RpcChannel {
public:
    RpcChannel(std::unique_ptr<Transport> transport, Clock& clock)
        : m_transport(std::move(transport)), m_clock(clock) {}

    [[nodiscard]] Transport& transport() const { return *m_transport; }
    /// Call when the handshake is done.
    void setRevision(const QString& revision);
    /// Sends one request once, and gives the whole response.
    Task<Result<Json>> exchange(QString method, Json params, std::stop_token stop);
    /// Delivers pending cancellations and closes the transport, giving a silent server only a moment.
    Task<> close();

private:
    [[nodiscard]] bool announcesCancelling(const QString& method) const;
    Task<> announceCancellation(qint64 id);

    std::unique_ptr<Transport> m_transport;
    Clock& m_clock;
    bool m_hadSession = false;
    qint64 m_lastId = 0;
    int m_announcing = 0;
    Condition m_announced;
    TaskGroup m_announcements;
};

} // namespace callsheet::mcp
