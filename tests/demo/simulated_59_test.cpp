// What the server of 5.9 does differently.

#include "core/net/http.h"
#include "tests/demo/simulator_rig.h"

namespace callsheet::test {
namespace {

class Simulated59 : public SimulatorRig {
public:
    Simulated59() { editor.become(demo::Profile::Unreal59); }

    /// The result of one JSON-RPC request over the socket.
    Json request(const char* method, const Json& params) {
        HttpRequest post{"POST",
                         editor.url(),
                         {{"Accept", "application/json, text/event-stream"}},
                         toBytes({{"jsonrpc", "2.0"}, {"id", 1}, {"method", method}, {"params", params}})};
        if (!session.isEmpty())
            post.headers["Mcp-Session-Id"] = session;
        HttpExchange exchange(post);
        EXPECT_EQ(finish(exchange.status({})).value_or(0), 200);
        if (const QByteArray started = exchange.header("Mcp-Session-Id"); !started.isEmpty())
            session = started;
        return json(finish(exchange.readAll({})).value_or(QByteArray()))["result"];
    }
    Json initialize() { return request("initialize", {{"protocolVersion", "2025-11-25"}}); }
    Json callListed(const char* name, const Json& arguments = Json::object()) {
        return request("tools/call", {{"name", name}, {"arguments", arguments}});
    }
    Json describe(const QString& dottedName) {
        const Json result = callListed("describe_tools", {{"tool_names", Json::array({dottedName})}});
        return json(textAt(result["content"][0], "text").toUtf8());
    }

    QByteArray session;
};

TEST_F(Simulated59, TheHandshakeNamesTheProjectAndEachRun) {
    constexpr auto key = "com.epicgames.unrealengine/instance";
    Json first = initialize();
    EXPECT_EQ(first["serverInfo"], json(R"({"name": "unreal-mcp", "version": "5.9.0-61469031"})"));
    Json& instance = first["_meta"][key];
    EXPECT_EQ(instance.size(), 9);
    EXPECT_EQ(instance["engineChangelist"], 61469031);
    EXPECT_TRUE(instance["processId"].is_number_integer());
    EXPECT_EQ(instance["projectName"], "Courtyard");
    EXPECT_EQ(instance["projectDirectory"], "C:/Unreal Projects/Courtyard/");
    EXPECT_EQ(textAt(instance, "projectFile"), world.projectFile);
    EXPECT_EQ(initialize()["_meta"][key], instance);
    editor.forgetSessions();
    EXPECT_NE(initialize()["_meta"][key]["instanceId"], instance["instanceId"]);
    editor.become(demo::Profile::Unreal583);
    EXPECT_FALSE(initialize().contains("_meta"));
}

TEST_F(Simulated59, AToolThatDeclaresNoModeIsExecute) {
    initialize();
    EXPECT_EQ(request("tools/list", Json::object())["tools"][2]["name"], "describe_tools");
    const auto modeOf = [&](const char* tool) {
        return textAt(describe(tool)["tools"][0]["annotations"], "accessMode");
    };
    EXPECT_EQ(modeOf("EditorToolset.ActorToolset.GetLabel"), "read");
    EXPECT_EQ(modeOf("AutomationTestToolset.AutomationTestToolset.ListTests"), "execute");
    EXPECT_EQ(modeOf("callsheet.toolset.CallsheetTools.get_undo_state"), "execute");
    editor.declarePluginReads();
    EXPECT_EQ(modeOf("callsheet.toolset.CallsheetTools.get_undo_state"), "read");
    EXPECT_EQ(modeOf("callsheet.toolset.CallsheetTools.run_python"), "execute");
    EXPECT_EQ(describe("No.Such")["errors"].size(), 1);
}

TEST_F(Simulated59, AnUnknownArgumentIsAnError) {
    const Json arguments = {{"actor", door()}, {"label", "Gate"}, {"colour", "red"}};
    EXPECT_THAT(failureOf("SetLabel", arguments), Says("unrecognized parameter(s): colour"));
    EXPECT_EQ(call("GetLabel", {{"actor", door()}}), "Door");
    editor.become(demo::Profile::Unreal583);
    EXPECT_EQ(call("set_label", arguments), true);
}

TEST_F(Simulated59, NothingRunsDuringASlowTask) {
    initialize();
    const Json renaming = {{"toolset_name", "EditorToolset.ActorToolset"},
                           {"tool_name", "SetLabel"},
                           {"arguments", {{"actor", door()}, {"label", "Gate"}}}};
    world.slowTask = "Compiling Shaders";
    for (const Json& result : {callListed("list_toolsets"), callListed("call_tool", renaming)}) {
        EXPECT_EQ(member(result, "isError"), true);
        EXPECT_EQ(result["content"][0]["text"], "Not run: the Unreal Editor is running a slow task: Compiling Shaders");
    }
    EXPECT_EQ(call("GetLabel", {{"actor", door()}}), "Door");
    world.slowTask.clear();
    callListed("call_tool", renaming);
    EXPECT_EQ(call("GetLabel", {{"actor", door()}}), "Gate");
}

TEST_F(Simulated59, ASecondSunMustBeAskedFor) {
    Json arguments = {{"actorType", demo::referenceTo("/Script/Engine.DirectionalLight")},
                      {"name", "Moon"},
                      {"xform", Json::object()}};
    EXPECT_THAT(failureOf("AddToSceneFromClass", arguments), Says("bAllowSingletonDuplicate"));
    arguments["bAllowSingletonDuplicate"] = true;
    const Json moon = call("AddToSceneFromClass", arguments);
    EXPECT_EQ(moon, actor("Moon"));
}

TEST_F(Simulated59, TheStandInHasBothRecordedCatalogues) {
    REQUIRE_CAPTURES();
    editor.imitate(demo::Profile::Unreal59);
    initialize();
    for (const char* tool : {"EditorToolset.LevelToolset.FindActors", "BlueprintToolsets.BlueprintDslToolset.Write",
                             "BlueprintToolsets.BlueprintToolset.AddEvent", "callsheet.toolset.CallsheetTools.undo"})
        EXPECT_EQ(describe(tool)["tools"].size(), 1) << tool;
}

} // namespace
} // namespace callsheet::test
