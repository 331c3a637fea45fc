#pragma once

#include "core/servers/request_sender.h"
#include "core/servers/server_dialect.h"

namespace callsheet {

/// Keeps a server's inventory in step with what it lists, and finds out from each list which dialect it speaks.
class ToolLister {
public:
    /// `special` is used while it recognises the server, and the plain dialect otherwise. It may be null.
    ToolLister(std::shared_ptr<ServerDialect> special, const mcp::Client& client, RequestSender& sender,
               ServerState& state);

    /// Lists the tools, and asks again for whatever was cached before `trustedSince`.
    Task<Result<>> refresh(QDateTime trustedSince, std::stop_token stop);
    /// Call when the server announces that its tools have changed.
    void noteChange();
    /// Whether no listing has begun since the server last announced a change.
    [[nodiscard]] bool changeUnhandled() const { return m_changesAskedFor < m_changesAnnounced; }
    /// Whether the inventory holds every change that was announced.
    [[nodiscard]] bool upToDate() const { return m_changesListed == m_changesAnnounced; }
    /// The dialect that made the inventory.
    [[nodiscard]] const std::shared_ptr<ServerDialect>& dialect() const { return m_dialect; }

private:
    void publish(const InventoryPtr& discovered);

    std::shared_ptr<ServerDialect> m_special;
    std::shared_ptr<ServerDialect> m_plain;
    std::shared_ptr<ServerDialect> m_dialect = m_plain;
    const mcp::Client& m_client;
    RequestSender& m_sender;
    ServerState& m_state;
    /// What the published inventory was made from.
    InventoryPtr m_discovered;
    QString m_listProblem;
    qint64 m_changesAnnounced = 0;
    qint64 m_changesAskedFor = 0;
    qint64 m_changesListed = 0;
};

} // namespace callsheet
