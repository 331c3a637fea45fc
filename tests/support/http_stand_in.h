#pragma once

#include "app/demo/http_server.h"
#include "core/mcp/server_config.h"

namespace callsheet::test {

/// An MCP server on HTTP that is not an editor, with one tool, `work`. Fails the test on a wrong session or revision.
class HttpStandIn final : public demo::HttpServer {
public:
    HttpStandIn();

    [[nodiscard]] mcp::ServerConfig config() const { return {.name = "remote", .url = urlOf("/mcp").toString()}; }
    /// What has arrived with this JSON-RPC method, or else this HTTP method.
    [[nodiscard]] std::vector<demo::HttpCall> received(const QString& method) const;
    /// A response whose result is this text.
    static Json textResponse(const demo::HttpCall& call, const QString& text);

    /// Answers `tools/call` with this text, in which `<id>` stands for the request's id.
    void answerCallsWith(const QByteArray& body, int status = 200);
    /// Answers `tools/call` with this message again and again, as fast as the client takes it.
    void floodCallsWith(const QByteArray& message);
    /// The default answer, which is given unless `on` has a handler for the method.
    void answer(const demo::HttpCall& call, const QString& method) const;

    QString revision = "2025-11-25";
    Json tools;
    QString instructions;
    /// Handlers that replace the default answer, by the method names that `received` takes.
    std::map<QString, std::function<void(const demo::HttpCall&)>> on;
    QStringList methods;

private:
    void handle(const demo::HttpCall& call) override;

    std::vector<demo::HttpCall> m_calls;
};

} // namespace callsheet::test
