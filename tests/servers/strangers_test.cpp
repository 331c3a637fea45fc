#include "tests/support/http_stand_in.h"
#include "tests/support/servers_rig.h"

namespace callsheet::test {
namespace {

using testing::Not;

/// A server that is not an editor, but shares some names with one. It is at the editor's address or beside it.
class Stranger : public ServersRig, public testing::WithParamInterface<bool> {
public:
    void lists(const QString& name, const QStringList& arguments = {}, const Json& annotations = Json::object()) {
        Json schema = {{"type", "object"}};
        for (const QString& argument : arguments)
            schema["properties"][argument.toStdString()] = {{"type", "string"}};
        remote.tools.push_back({{"name", name}, {"inputSchema", schema}, {"annotations", annotations}});
    }

    void answers(const QString& text) {
        remote.on["tools/call"] = [text](const demo::HttpCall& call) {
            call.respond(200, "application/json", toBytes(HttpStandIn::textResponse(call, text)));
        };
    }

    const ServerLink& connectStranger() {
        if (!GetParam()) {
            connectServers({remote.config()});
            return link("remote");
        }
        open();
        settings().setForThisRun(setting::servers, {remote.config().url});
        connect();
        return link(remote.config().url);
    }

    HttpStandIn remote;
};

INSTANTIATE_TEST_SUITE_P(AtTheEditorsAddress, Stranger, testing::Bool());

TEST_P(Stranger, GetsNullForAnOptionalArgumentOnlyWhereItsSchemaAllowsIt) {
    lists("search", {"query", "limit"});
    remote.tools.back()["inputSchema"]["properties"]["owner"] = json(R"({"type": ["string", "null"]})");
    connectStranger();
    resultOf("search", {{"query", "door"}, {"limit", nullptr}, {"owner", nullptr}});
    EXPECT_EQ(json(remote.received("tools/call").back().body)["params"]["arguments"],
              json(R"({"query": "door", "owner": null})"));
}

TEST_P(Stranger, KeepsItsOwnToolsetToolsAndNoneIsCalledUnasked) {
    lists("list_toolsets");
    lists("describe_toolset", {"id"});
    lists("call_tool", {"name", "input"});
    const ServerLink& stranger = connectStranger();
    EXPECT_FALSE(stranger.isEditor());
    EXPECT_EQ(stranger.inventory()->tools.size(), 4);
    EXPECT_TRUE(remote.received("tools/call").empty());

    EXPECT_EQ(resultOf("call_tool", {{"name", "anything"}}), "worked");
    EXPECT_EQ(json(remote.received("tools/call").at(0).body)["params"]["name"], "call_tool");
}

TEST_P(Stranger, FailsOnlyWhenItSaysIsError) {
    answers(R"({"success": false, "reasons": ["a", "b"]})");
    connectStranger();
    const CallResult result = call("work");
    EXPECT_EQ(result.finished.outcome, Outcome::Succeeded);
    EXPECT_EQ(result.finished.items, 2);
    EXPECT_EQ(result.value["success"], false);

    answers(R"({"returnValue": null})");
    EXPECT_EQ(resultOf("work"), R"({"returnValue": null})");
}

TEST_P(Stranger, GivesItsStructuredContentAsTheValue) {
    remote.answerCallsWith(R"({"jsonrpc": "2.0", "id": <id>, "result": {
        "content": [{"type": "text", "text": "Two were found."}], "structuredContent": {"found": [1, 2]}}})");
    connectStranger();
    EXPECT_EQ(call("work").value, json(R"({"found": [1, 2]})"));
}

TEST_P(Stranger, HasItsPythonApprovedAsCodeButNotCheckedAsUnreals) {
    lists("run_python", {"code"}, {{"destructiveHint", false}});
    const Tool tool = connectStranger().inventory()->tools.at(1);
    EXPECT_TRUE(tool.runsCode);
    EXPECT_EQ(tool.access, Access::Risky);
    EXPECT_FALSE(tool.everyday);

    const QString name = workspace->toolbox().catalogue()->find(tool.id)->declaredName;
    EXPECT_EQ(resultOf(name, {{"code", "import unreal\nunreal.NoSuchName"}}), "worked");
    if (GetParam()) {
        EXPECT_EQ(finish(workspace->doctor().examine({})).at(4).health, Health::Limited);
    }
}

TEST_P(Stranger, GetsNothingFromOurDataOnTheEditorsTools) {
    lists("SceneTools.find_actors", {"name"});
    lists("shop.Catalogue.get_properties", {}, {{"accessMode", "read"}});
    const InventoryPtr inventory = connectStranger().inventory();
    EXPECT_FALSE(inventory->fromEditor);
    EXPECT_TRUE(inventory->kits.empty());
    EXPECT_EQ(inventory->tools.at(2).id.toolset, "shop.Catalogue");
    for (const Tool& tool : inventory->tools) {
        EXPECT_EQ(tool.access, Access::Risky);
        EXPECT_EQ(tool.description + tool.searchWords, "");
        EXPECT_TRUE(tool.fill.is_null());
        EXPECT_EQ(tool.guard, nullptr);
    }
}

TEST_P(Stranger, ThatTimesOutIsNotSaidToShowADialog) {
    remote.on["tools/call"] = [](const demo::HttpCall&) {};
    connectStranger();
    auto running = startCall("work");
    clock.fireTimerIn(std::chrono::seconds(60));
    EXPECT_THAT(finish(std::move(running)).finished.text, testing::AllOf(Says("timed out"), Not(Says("editor"))));
}

using NamedEditor = ServersRig;

TEST_F(NamedEditor, IsRecognisedInEachShapeOfCatalogue) {
    EditorStandIn second;
    for (const Shape shape : {Shape::ToolSearch, Shape::Flat, Shape::Proxy, Shape::Preview}) {
        second.shape = shape;
        connectServers({{.name = "second", .url = second.url().toString()}});
        EXPECT_TRUE(link("second").inventory()->fromEditor);
    }
    TearDown();
}

} // namespace
} // namespace callsheet::test
