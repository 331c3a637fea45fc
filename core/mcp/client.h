#pragma once

#include "core/mcp/paged_list.h"
#include "core/mcp/responder.h"
#include "core/mcp/session.h"

namespace callsheet::mcp {

/// MCP's methods, in whichever revision the server speaks. The client never repeats a request unless the server asks
/// for that, and sets no time limits: stop a request to give up on it. A JSON-RPC error comes back as `Fault::Failed`.
class Client {
public:
    Client(std::unique_ptr<Transport> transport, Clock& clock, Handshake handshake = Handshake::Editor,
           Hooks hooks = {});

    /// Starts a new session.
    Task<Result<>> initialize(std::stop_token stop);
    /// Ends the session, giving a silent server only a moment.
    Task<> close();
    /// The revision of MCP that the server speaks. Empty before the first session.
    [[nodiscard]] const QString& revision() const { return m_session.revision(); }
    /// What the server said about its own use, in the latest handshake.
    [[nodiscard]] const QString& instructions() const { return m_session.instructions(); }
    /// The `_meta` of the latest handshake.
    [[nodiscard]] const Json& handshakeMeta() const { return m_session.meta(); }
    /// From now on, receives what the server sends between requests. Waits only a moment for the stream to open.
    Task<> listen(std::stop_token stop);

    /// Every page of `tools/list`, as one array.
    Task<Result<Json>> listTools(std::stop_token stop);
    /// Why the latest list of tools may be incomplete. Empty if it is whole.
    [[nodiscard]] const QString& toolListProblem() const { return m_toolListProblem; }
    /// Every page of `resources` or `prompts`. A server that did not announce them is not asked.
    Task<Result<Json>> listOffered(QString kind, std::stop_token stop);
    Task<Result<Json>> callTool(QString name, Json arguments, std::stop_token stop);
    /// Calls a tool and asks for progress reports. Do not use this for the editor, which then frames its answer
    /// differently.
    Task<Result<Json>> callToolWithProgress(QString name, Json arguments, std::stop_token stop);
    Task<Result<Json>> readResource(QString uri, std::stop_token stop);
    Task<Result<Json>> getPrompt(QString name, Json arguments, std::stop_token stop);
    Task<Result<Json>> ping(std::stop_token stop);

private:
    Task<> subscribe(std::stop_token stop);
    Task<Result<WholeList>> listAll(const QString& kind, const std::stop_token& stop);
    /// Gives the result, after any rounds of input that the server asks for.
    Task<Result<Json>> request(QString method, Json params, std::stop_token stop);
    Task<Result<Json>> withInput(Json params, Json required, std::stop_token stop);

    Clock& m_clock;
    RpcChannel m_channel;
    Session m_session;
    Responder m_responder;
    QString m_toolListProblem;
    TaskGroup m_listening;
};

} // namespace callsheet::mcp
