#pragma once

#include "core/servers/connector.h"
#include "core/servers/event_relay.h"
#include "core/tools/tool_source.h"

namespace callsheet {

/// One MCP server as a source of tools. The link owns the parts that connect to the server and talk to it.
class ServerLink final : public ToolSource {
public:
    struct Setup {
        QString name;
        std::unique_ptr<mcp::Transport> transport;
        /// A dialect that replaces the plain dialect if it recognises the server's tools. May be null.
        std::shared_ptr<ServerDialect> specialDialect;
        ConnectionMode connectionMode = ConnectionMode::Once;
        /// `Editor` says that an editor is expected at this address.
        mcp::Handshake handshake = mcp::Handshake::Editor;
        /// Two setups have equal fingerprints only if they would make the same link.
        QString fingerprint;
        /// How long the server may take to start, if that is longer than the default wait for a handshake.
        Duration startTime{};
        /// The host and port, spelt the same however the user wrote them. Empty for a command.
        QString endpoint;
    };

    /// `changed` is called when the status or the inventory does.
    ServerLink(Setup setup, ServerEvents& events, Clock& clock, std::function<void()> changed);

    void start();
    /// Await this, with no call running, before destroying the link.
    Task<> stop();
    /// As `Connector::tryNow`.
    Task<> tryNow(std::stop_token stop) { return m_connector.tryNow(std::move(stop)); }

    [[nodiscard]] const QString& name() const { return m_state.name(); }
    [[nodiscard]] const QString& fingerprint() const { return m_fingerprint; }
    [[nodiscard]] const QString& endpoint() const { return m_endpoint; }
    [[nodiscard]] const LinkStatus& status() const { return m_state.status(); }
    /// The revision of MCP that the server speaks. Empty until the first handshake.
    [[nodiscard]] const QString& revision() const { return m_client.revision(); }
    /// Whether the server's tools are an editor's. While it lists no tools, whether an editor is expected at its
    /// address.
    [[nodiscard]] bool isEditor() const { return m_state.isEditor(); }
    /// Invalid unless this is an editor that has gone away in this run.
    [[nodiscard]] QDateTime lastRestart() const { return m_state.lastRestart(); }
    /// Gives the call in flight more time.
    void waitLonger(Duration more) { m_sender.waitLonger(more); }
    /// Sends a request of the user's that is not a tool call. The request waits in the same queue as the calls.
    Task<Result<Json>> sendForUser(RequestSender::Request request, std::stop_token stop);

    [[nodiscard]] InventoryPtr inventory() const override { return m_state.inventory(); }
    Task<ToolReply> call(const Tool& tool, Json arguments, const CallContext& context, std::stop_token stop) override;
    Task<bool> catchUp(std::stop_token stop) override;
    [[nodiscard]] int restarts() const override { return m_state.restarts(); }

private:
    QString m_fingerprint;
    QString m_endpoint;
    ConnectionMode m_connectionMode;
    Clock& m_clock;
    ServerState m_state;
    EventRelay m_relay;
    mcp::Client m_client;
    RequestSender m_sender;
    ToolLister m_tools;
    Connector m_connector{m_client, m_sender, m_tools, m_state, m_clock};
    TaskGroup m_tasks;
};

} // namespace callsheet
