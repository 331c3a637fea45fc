#include "tests/support/http_stand_in.h"
#include "tests/support/servers_rig.h"

namespace callsheet::test {
namespace {

using demo::HttpCall;

class HttpServerBesideEditor : public ServersRig {
public:
    void connectRemote() { connectServers({remote.config()}); }
    [[nodiscard]] QString problem() const { return link("remote").status().problem; }

    /// The call's stream breaks in the middle of its second event.
    void breakCallStream() {
        remote.on["tools/call"] = [](const HttpCall& call) {
            call.startStream("text/event-stream");
            call.write("id: 7\nretry: 1500\ndata:\n\nid: 8\ndata: {\"jsonr");
            call.hangUp();
        };
    }

    HttpStandIn remote;
};

TEST_F(HttpServerBesideEditor, GetsItsHeadersOnEveryRequest) {
    auto config = remote.config();
    config.headers = {{"Authorization", "Bearer sesame"}, {"connection", "close"}};
    connectServers({config});
    EXPECT_EQ(resultOf("work"), "worked");
    for (const char* method : {"initialize", "GET", "tools/call"}) {
        EXPECT_EQ(remote.received(method).at(0).headers.value("authorization"), "Bearer sesame");
        EXPECT_NE(remote.received(method).at(0).headers.value("connection"), "close");
    }
}

TEST_F(HttpServerBesideEditor, AtTheFirstAddressGetsOnlyWhatAnEditorWould) {
    open();
    settings().setForThisRun(setting::servers, {remote.config().url});
    EXPECT_EQ(resultOf("work"), "worked");
    EXPECT_EQ(remote.methods, QStringList({"initialize", "notifications/initialized", "tools/list", "tools/call"}));
    EXPECT_EQ(json(remote.received("initialize")[0].body)["params"]["capabilities"], Json::object());
    EXPECT_FALSE(remote.received("tools/call")[0].body.contains("progressToken"));
}

TEST_F(HttpServerBesideEditor, ResumesABrokenStreamWithoutSendingTheCallAgain) {
    connectRemote();
    breakCallStream();
    remote.on["GET"] = [&](const HttpCall& call) {
        call.startStream("text/event-stream");
        call.write("data: " + toBytes(HttpStandIn::textResponse(remote.received("tools/call")[0], "late")) + "\n\n");
    };
    auto working = startCall("work");
    clock.fireTimerIn(Duration(1500));
    EXPECT_EQ(finish(std::move(working)).finished.text, "late");
    EXPECT_EQ(remote.received("GET").back().headers.value("last-event-id"), "7");
    EXPECT_EQ(remote.received("tools/call").size(), 1);
}

TEST_F(HttpServerBesideEditor, ThatIsGoneWhenWeResumeLeavesTheOutcomeUnknown) {
    connectRemote();
    breakCallStream();
    remote.on["GET"] = [](const HttpCall& call) { call.respond(404, "text/plain", "No such session"); };
    auto working = startCall("work");
    clock.fireTimerIn(Duration(1500));
    EXPECT_EQ(finish(std::move(working)).finished.outcome, Outcome::Unknown);
    EXPECT_EQ(remote.received("tools/call").size(), 1);
}

TEST_F(HttpServerBesideEditor, IsAnsweredOnItsOwnStreamAlsoInABatch) {
    remote.on["GET"] = [](const HttpCall& call) {
        call.startStream("text/event-stream");
        call.write(R"(data: [{"id": 1, "method": "ping"}, {"method": "notifications/prompts/list_changed"},)"
                   R"({"method": "notifications/message", "params": {"level": "info", "data": "hello"}}])"
                   "\n\n");
    };
    startServers({remote.config()});
    QString changed;
    QObject::connect(&serverEvents(), &ServerEvents::contentChanged, [&](const QString& name) { changed = name; });
    waitUntil([&] { return !remote.received("POST").empty(); });
    EXPECT_EQ(json(remote.received("POST")[0].body), json(R"({"jsonrpc": "2.0", "id": 1, "result": {}})"));
    EXPECT_EQ(changed, "remote");
    EXPECT_EQ(serverEvents().log("remote"), QStringList("info: hello"));
}

TEST_F(HttpServerBesideEditor, ThatForgotOurSessionDidNotRunTheCall) {
    connectRemote();
    remote.on["tools/call"] = [](const HttpCall& call) {
        call.respond(400, "application/json", R"({"error": {"code": -32000, "message": "No valid session ID"}})");
    };
    EXPECT_EQ(call("work").finished.outcome, Outcome::NotRun);
    EXPECT_FALSE(link("remote").lastRestart().isValid());
}

TEST_F(HttpServerBesideEditor, OfTheStatelessRevisionGetsMirroredHeaders) {
    remote.revision = "2026-07-28";
    remote.tools = json(R"([
        {"name": "work", "inputSchema": {"type": "object", "properties": {
            "city": {"type": "string", "x-mcp-header": "City"},
            "disk": {"type": "object", "properties": {"size": {"type": "integer", "x-mcp-header": "Size"}}}}}},
        {"name": "wrong", "inputSchema": {"properties": {"a": {"items": {"type": "string", "x-mcp-header": "A"}}}}}])");
    connectRemote();
    EXPECT_EQ(resultOf("work", json(R"({"city": "Cádiz", "disk": {"size": 42}})")), "worked");
    const auto headers = remote.received("tools/call").at(0).headers;
    EXPECT_EQ(headers.value("mcp-name"), "work");
    EXPECT_EQ(headers.value("mcp-param-city"), "=?base64?Q8OhZGl6?=");
    EXPECT_EQ(headers.value("mcp-param-size"), "42");
    EXPECT_EQ(workspace->toolbox().catalogue()->named("wrong"), nullptr);
    EXPECT_THAT(serverEvents().log("remote").join(' '), Says("The tool wrong is left out"));
}

TEST_F(HttpServerBesideEditor, ThatWantsOAuthIsExplained) {
    remote.on["initialize"] = [](const HttpCall& call) {
        call.respond(401, "text/plain", {}, "WWW-Authenticate: Bearer resource_metadata=\"/meta\"\r\n");
    };
    auto config = remote.config();
    config.url += "?key=sesame";
    connectServers({config});
    EXPECT_THAT(problem(), Says("does not support OAuth"));
    EXPECT_FALSE(problem().contains("sesame"));
    config.headers["Authorization"] = "Bearer stale";
    connectServers({config});
    EXPECT_THAT(problem(), Says("refused the token"));
}

TEST_F(HttpServerBesideEditor, OnTheOldSseTransportIsExplained) {
    remote.on["initialize"] = [](const HttpCall& call) { call.respond(405, "text/plain", "Method Not Allowed"); };
    remote.on["GET"] = [](const HttpCall& call) {
        call.startStream("text/event-stream");
        call.write("event: endpoint\r\ndata: /messages?session=1\r\n\r\n");
    };
    connectRemote();
    EXPECT_THAT(problem(), Says("old SSE transport"));
}

TEST_F(HttpServerBesideEditor, MayAnswerWithEveryKindOfContent) {
    remote.on["tools/call"] = [](const HttpCall& call) {
        Json response = HttpStandIn::textResponse(call, {});
        response["result"] = json(R"({"structuredContent": {"takes": 2}, "content": [
            {"type": "text", "text": "Two takes."},
            {"type": "audio", "mimeType": "audio/wav", "data": "AAAA"},
            {"type": "resource_link", "uri": "take://1", "description": "The first"},
            {"type": "resource", "resource": {"uri": "take://notes", "text": "Too dark"}},
            {"type": "resource", "resource": {"uri": "take://raw", "mimeType": "application/zip", "blob": "AA=="}}]})");
        call.respond(200, "application/json", toBytes(response));
    };
    connectRemote();
    EXPECT_EQ(resultOf("work").split('\n'),
              QStringList({R"({"takes":2})", "Two takes.", "[audio content left out] audio/wav, 3 bytes",
                           "[link: take://1] The first", "[resource: take://notes]", "Too dark",
                           "[resource: take://raw]", "[resource content left out] application/zip, 1 bytes"}));
}

} // namespace
} // namespace callsheet::test
