#include "tests/support/http_stand_in.h"

#include "tests/support/environment.h"
#include "tests/support/waiting.h"

namespace callsheet::test {

HttpStandIn::HttpStandIn() : tools(json(R"([{"name": "work", "inputSchema": {"type": "object"}}])")) {
    EXPECT_TRUE(listen());
}

std::vector<demo::HttpCall> HttpStandIn::received(const QString& method) const {
    std::vector<demo::HttpCall> calls;
    for (qsizetype index = 0; index < methods.size(); ++index)
        if (methods[index] == method)
            calls.push_back(m_calls[index]);
    return calls;
}

Json HttpStandIn::textResponse(const demo::HttpCall& call, const QString& text) {
    Json response = {{"jsonrpc", "2.0"}, {"id", json(call.body)["id"]}};
    response["result"]["content"].push_back({{"type", "text"}, {"text", text}});
    return response;
}

void HttpStandIn::answerCallsWith(const QByteArray& body, int status) {
    on["tools/call"] = [body, status](const demo::HttpCall& call) {
        call.respond(status, "application/json", QByteArray(body).replace("<id>", toBytes(json(call.body)["id"])));
    };
}

void HttpStandIn::floodCallsWith(const QByteArray& message) {
    const QByteArray events = QByteArray("data: " + message + "\n\n").repeated(1000);
    on["tools/call"] = [events](const demo::HttpCall& call) {
        QObject::connect(call.socket, &QIODevice::bytesWritten, [call, events] {
            if (call.socket->bytesToWrite() < events.size())
                call.write(events);
        });
        call.startStream("text/event-stream");
    };
}

void HttpStandIn::handle(const demo::HttpCall& call) {
    noteProgress();
    const QString named = call.body.isEmpty() ? QString() : textAt(json(call.body), "method");
    const QString method = named.isEmpty() ? QString(call.method) : named;
    methods += method;
    m_calls.push_back(call);
    if (on.contains(method))
        on[method](call);
    else
        answer(call, method);
}

void HttpStandIn::answer(const demo::HttpCall& call, const QString& method) const {
    if (call.method != "POST") {
        call.respond(405, "text/plain", {});
        return;
    }
    const bool stateless = revision == "2026-07-28";
    const Json request = json(call.body);
    Json response = {{"jsonrpc", "2.0"}, {"id", member(request, "id")}};
    if (method == (stateless ? "initialize" : "server/discover")) {
        response["error"] = {{"code", -32601}, {"message", "Method not found"}};
        call.respond(stateless ? 404 : 400, "application/json", toBytes(response));
        return;
    }
    if (method != "initialize") {
        EXPECT_EQ(call.headers.value("mcp-protocol-version"), revision);
        EXPECT_EQ(call.headers.value("mcp-session-id"), stateless ? "" : "session");
        EXPECT_EQ(call.headers.value("mcp-method"), stateless ? method : "");
    }
    if (method == "tools/call")
        response = textResponse(call, "worked");
    else if (method == "tools/list")
        response["result"]["tools"] = tools;
    else
        response["result"] = {{"protocolVersion", revision},
                              {"supportedVersions", Json::array({revision})},
                              {"instructions", instructions}};
    if (request.contains("id") && request.contains("method"))
        call.respond(200, "application/json", toBytes(response), stateless ? "" : "Mcp-Session-Id: session\r\n");
    else
        call.respond(202, "text/plain", {});
}

} // namespace callsheet::test
