#include "tests/serve/serve_rig.h"

namespace callsheet::test {
namespace {

class ServedRevision : public ServeRig, public testing::WithParamInterface<const char*> {
public:
    void SetUp() override { agent.revision = GetParam(); }
};

TEST_P(ServedRevision, OpensListsAndDoesAJob) {
    const Json opened = serve();
    const bool isStateless = agent.revision == ScriptedAgent::stateless;
    if (isStateless)
        EXPECT_TRUE(textsOf(opened["supportedVersions"]).contains(agent.revision) && opened.contains("ttlMs"));
    else
        EXPECT_EQ(textAt(opened, "protocolVersion"), agent.revision);
    const QString instructions = textAt(opened, "instructions");
    EXPECT_LT(instructions.size(), 2048);
    EXPECT_LE(instructions.indexOf('\n'), 512) << "The first 512 characters must stand alone.";
    EXPECT_THAT(agent.tools(), testing::SizeIs(20));
    const Json result = agent.call("place_actors", json(cubes(2)));
    EXPECT_EQ(result.contains("resultType"), isStateless);
    EXPECT_EQ(countLabelled("Box_"), 2);
    EXPECT_EQ(workspace->history().conversations().list().value().at(0).title, "test-agent");
}

TEST_P(ServedRevision, AsksTheClientsUserAndGoesByTheAnswer) {
    Json answer;
    agent.answers = [&](const Json& /*question*/) { return answer; };
    serve();
    for (const char* refusal : {R"({"action": "decline"})", R"({"action": "cancel"})", R"({"allow": true})",
                                R"({"action": "accept"})", R"({"action": "accept", "content": {"allow": "yes"}})",
                                R"({"action": "accept", "content": {"allow": false, "note": "Hide it"}})"}) {
        answer = json(refusal);
        EXPECT_THAT(agent.fail("delete_actors", deleteDoor),
                    Says(answer.dump().find("Hide") == std::string::npos ? "Denied" : "Hide it"));
        EXPECT_TRUE(has("Door"));
    }
    answer = json(R"({"action": "accept", "content": {"allow": true}})");
    agent.succeed("delete_actors", deleteDoor);
    EXPECT_FALSE(has("Door"));
    ASSERT_THAT(agent.questions, testing::SizeIs(7));
    EXPECT_THAT(textAt(agent.questions[0], "message"), Says("Door: delete"));
}

TEST_P(ServedRevision, AnnouncesThatAToolWasSwitchedOff) {
    serve();
    agent.tools();
    if (agent.revision == ScriptedAgent::stateless)
        agent.send("subscriptions/listen", json(R"({"notifications": {"toolsListChanged": true}})"));
    settings().set(setting::toolsOff, {ToolChoices::key({builtInServer, {}, "delete_actors"})});
    waitUntil([&] { return agent.notified("notifications/tools/list_changed").size() == 1; });
    EXPECT_THAT(agent.tools(), testing::SizeIs(19));
    EXPECT_THAT(agent.fail("delete_actors", deleteDoor), Says("switched this tool off"));
}

INSTANTIATE_TEST_SUITE_P(Each, ServedRevision,
                         testing::Values("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28"));

using ServedProtocol = ServeRig;

TEST_F(ServedProtocol, AnUnknownRevisionIsAnsweredWithTheKnownOnes) {
    agent.revision = "2031-01-01";
    EXPECT_EQ(serve()["protocolVersion"], "2025-11-25");
    const Json params = json(R"({"_meta": {"io.modelcontextprotocol/protocolVersion": "2031-01-01"}})");
    const Json error = agent.responseTo(agent.send("server/discover", params))["error"];
    EXPECT_TRUE(error["code"] == -32022 && error["data"]["supported"].size() == 5) << error;
}

TEST_F(ServedProtocol, EachBadMessageGetsItsErrorAndTheSessionGoesOn) {
    serve();
    const auto codeFor = [&](const QByteArray& line, const Json& id) {
        const size_t before = agent.others.size();
        // In pieces, as a pipe gives them.
        for (qsizetype start = 0; start < line.size(); start += 60'000)
            agent.write(line.mid(start, 60'000));
        agent.write("\r\n\n");
        EXPECT_EQ(agent.others.size() - before, id.is_null() ? 1 : 0) << line.left(80).toStdString();
        return (id.is_null() ? agent.others.back() : agent.responseTo(id))["error"]["code"];
    };
    const QByteArray huge =
        R"("params":{"name":"find_tools","arguments":{"id":5,"query":")" + QByteArray(5'000'000, 'a') + R"("}})";
    EXPECT_EQ(codeFor("not JSON \xff", nullptr), -32700);
    EXPECT_EQ(codeFor(R"({"jsonrpc": "2.0", "id": 101, "method": "tools/li)", 101), -32700);
    EXPECT_THAT(codeFor(QByteArray(100'000, '['), nullptr), testing::AnyOf(-32700, -32600));
    for (const char* line : {"7", "[]", "{}", R"({"jsonrpc": "2.0", "id": {}, "method": "ping"})"})
        EXPECT_EQ(codeFor(line, nullptr), -32600) << line;
    EXPECT_EQ(codeFor(R"({"id": 102, "method": "ping"})", 102), -32600);
    EXPECT_EQ(codeFor(R"({"jsonrpc":"2.0","id":"a","method":"tools/call",)" + huge + '}', "a"), -32600);
    EXPECT_EQ(codeFor(R"({"method":"tools/call",)" + huge + R"(,"jsonrpc":"2.0","id":103})", 103), -32600);
    EXPECT_EQ(codeFor(R"({"jsonrpc": "2.0", "id": 104, "method": "resources/list"})", 104), -32601);
    EXPECT_EQ(codeFor(R"({"jsonrpc": "2.0", "id": 105, "method": "tools/call", "params": []})", 105), -32602);
    EXPECT_EQ(codeFor(R"({"jsonrpc": "2.0", "id": 106, "method": "tools/call", "params": {"name": "finish"}})", 106),
              -32602);
    EXPECT_THAT(agent.succeed("place_actors", cubes(1)), Says("[Call $1]"));
}

TEST_F(ServedProtocol, AYesThatComesWithOtherArgumentsAllowsNothing) {
    agent.revision = ScriptedAgent::stateless;
    agent.answers = [](const Json& /*question*/) { return Json(); };
    serve();
    const Json asked = agent.responseTo(agent.startCall("delete_actors", json(deleteDoor)))["result"];
    Json retry = json(R"({"name": "delete_actors", "arguments": {"where": "Lantern"},
                         "inputResponses": {"question": {"action": "accept", "content": {"allow": true}}}})");
    retry["requestState"] = asked.at("requestState");
    EXPECT_EQ(agent.responseTo(agent.send("tools/call", retry))["error"]["code"], -32602);
    EXPECT_TRUE(has("Door") && has("Lantern"));
}

TEST_F(ServedProtocol, ABatchIsAnsweredAsOne) {
    serve();
    agent.write(
        R"([{"jsonrpc": "2.0", "id": 50, "method": "tools/call", "params": {"name": "query_actors"}},)"
        R"({"jsonrpc": "2.0", "method": "notifications/initialized"}, {"jsonrpc": "2.0", "id": 51, "method": "ping"}])"
        "\n");
    agent.responseTo(50);
    EXPECT_THAT(agent.batches, testing::ElementsAre(testing::SizeIs(2)));
}

TEST_F(ServedProtocol, AnAnswerThatWasNotAskedForAllowsNothing) {
    agent.revision = ScriptedAgent::stateless;
    agent.answers = [](const Json& /*question*/) { return Json(); };
    serve();
    Json forged = {{"name", "delete_actors"}, {"arguments", json(deleteDoor)}, {"requestState", "guessed"}};
    forged["inputResponses"]["question"] = json(R"({"action": "accept", "content": {"allow": true}})");
    EXPECT_EQ(agent.responseTo(agent.send("tools/call", forged))["result"]["resultType"], "input_required");
    EXPECT_TRUE(has("Door"));

    EXPECT_EQ(agent.responseTo(agent.startCall("delete_actors", json(deleteDoor)))["result"]["resultType"],
              "input_required")
        << "The client may have dropped the first.";

    // The question is never answered, and must not hold up the session for ever.
    const int next = agent.startCall("query_actors");
    clock.advance(std::chrono::minutes(10));
    agent.responseTo(next);
    EXPECT_THAT(agent.succeed("query_actors", deleteDoor), Says("Door"));
}

} // namespace
} // namespace callsheet::test
