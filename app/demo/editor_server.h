#pragma once

#include "app/demo/http_server.h"
#include "app/demo/simulated_tool.h"

#include <set>

namespace callsheet::demo {

/// The simulated editor, behind an MCP server that behaves as Epic's does with tool search on.
class EditorServer : public HttpServer {
public:
    EditorServer();

    [[nodiscard]] QUrl url() const { return urlOf("/mcp"); }
    World& world() { return m_world; }
    /// Each as `describe_toolset` gives it.
    Json& toolsets() { return m_toolsets; }
    /// Forgets its sessions, as a restart does.
    void forgetSessions() { m_sessions.clear(); }

protected:
    void handle(const HttpCall& call) override;
    /// Answers a request of a live session.
    virtual void answer(const HttpCall& call, const Json& request);
    /// A failure is a JSON-RPC error.
    virtual Result<Json> callListedTool(const QString& name, const Json& arguments);
    virtual Json listedTools();
    /// The result of a described tool whose required arguments are all there.
    virtual Json runTool(const Json& tool, const Json& arguments);

    Json callInToolset(const QString& toolset, const QString& bareName, const Json& arguments);
    [[nodiscard]] const Json& toolsetNamed(const QString& name) const;
    [[nodiscard]] bool simulates(const QString& dottedName) const { return m_tools.contains(dottedName); }

    static Json textResult(const QString& text, bool isError = false);
    static void sendResult(const HttpCall& call, const Json& request, const Json& result,
                           const QByteArray& moreHeaders = {});
    static void sendError(const HttpCall& call, const Json& request, int status, int code, const QString& message);

private:
    void startSession(const HttpCall& call, const Json& request);

    World m_world;
    std::map<QString, SimulatedTool> m_tools;
    Json m_toolsets = Json::array();
    /// The protocol version of each.
    QHash<QByteArray, QByteArray> m_sessions;
};

} // namespace callsheet::demo
