#include "app/demo/editor/graphs/by_hand.h"
#include "tests/demo/simulator_rig.h"

namespace callsheet::test {
namespace {

class SimulatedScripts : public SimulatorRig {
public:
    /// The body of `run()`, which has `rename(name, label)` to call.
    static Json scriptOf(const QString& body) {
        return {{"script", R"(import json
def rename(name, label):
    actor = {"refPath": "/Game/Demo/L_Courtyard.L_Courtyard:PersistentLevel." + name}
    return execute_tool("editor_toolset.toolsets.actor.ActorTools.set_label", json.dumps({"actor": actor, "label": label}))
def run():
)" + body}};
    }
    QString runScript(const QString& body) { return failureOf("execute_tool_script", scriptOf(body)); }
    QString labelOf(const char* name) { return world.actors.named(name)->label; }

    const QString failsInTheMiddle = R"(
    rename("StaticMeshActor_0", "First")
    try:
        rename("Gone_0", "Second")
    except BaseException:
        pass
    rename("StaticMeshActor_1", "Third")
    return {})";
};

TEST_F(SimulatedScripts, AFailedCallStopsTheScriptDespiteExcept) {
    EXPECT_THAT(runScript(failsInTheMiddle), Says("is not valid Actor"));
    EXPECT_EQ(labelOf("StaticMeshActor_0"), "First") << "5.8.3 takes nothing back.";
    EXPECT_EQ(labelOf("StaticMeshActor_1"), "Wall");
}

TEST_F(SimulatedScripts, OrItsWritesGoOnBehindTheError) {
    world.endings.innerFailure = demo::InnerFailure::RunsOn;
    EXPECT_THAT(runScript(failsInTheMiddle), Says("is not valid Actor"));
    EXPECT_EQ(labelOf("StaticMeshActor_1"), "Third");
    world.endings.innerFailure = demo::InnerFailure::Catchable;
    EXPECT_THAT(runScript(failsInTheMiddle), Says("It answered"));
}

TEST_F(SimulatedScripts, On580AFailureIsUndoneAndMayTakeAnEarlierEditWithIt) {
    editor.become(demo::Profile::Unreal580);
    runScript(failsInTheMiddle);
    EXPECT_EQ(labelOf("StaticMeshActor_0"), "Floor");
    call("set_label", {{"actor", door()}, {"label", "Gate"}});
    world.endings.emptyScriptUndoesEarlierEdit = true;
    runScript("    return 1 / 0");
    EXPECT_EQ(labelOf("StaticMeshActor_2"), "Door");
}

TEST_F(SimulatedScripts, TheSandboxIsNarrow) {
    EXPECT_THAT(runScript("    import os"), Says("not permitted"));
    EXPECT_THAT(runScript("    return eval('{}')"), Says("NameError"));
    EXPECT_THAT(runScript(R"(    return rename("StaticMeshActor_0", "A").get("returnValue", 1))"), Says("default"));
    EXPECT_THAT(runScript(R"(    return {1: rename("StaticMeshActor_0", "Renamed")})"), Says("string keys"));
    EXPECT_EQ(labelOf("StaticMeshActor_0"), "Renamed") << "The keys are checked after the work.";
}

using ThrottledEditor = Rig;

TEST_F(ThrottledEditor, EachCallOfAScriptCostsAFrameUntilTheThrottleIsLifted) {
    connect();
    editor.world().inBackground = true;
    const auto timeOf = [&](const QString& tool, const Json& arguments) {
        ScriptedApprover willing;
        willing.answer(Decision::Once);
        const size_t before = editor.calls.size();
        const auto task = workspace->manualCalls().call(tool, arguments, willing, {});
        const Duration start = clock.uptime();
        for (size_t seen = before; !task.isReady(); seen = editor.calls.size()) {
            waitUntil([&] { return task.isReady() || editor.waitsForFrame() || editor.calls.size() > seen; });
            while (editor.waitsForFrame())
                clock.advance(Duration(333));
        }
        return clock.uptime() - start;
    };
    const Json script =
        SimulatedScripts::scriptOf(R"(    return {"done": [rename("StaticMeshActor_0", "A") for _ in range(10)]})");
    EXPECT_GE(timeOf("execute_tool_script", script), Duration(11 * 333));
    timeOf("ObjectTools.set_properties", {{"instance", "/Script/UnrealEd.Default__EditorPerformanceSettings"},
                                          {"values", R"({"bThrottleCPUWhenNotForeground": false})"}});
    EXPECT_EQ(timeOf("execute_tool_script", script), Duration(0));
}

TEST_F(ThrottledEditor, TheDialogOfABrokenBlueprintHoldsUpTheAnswerToStartingPlay) {
    connect();
    ScriptedApprover willing;
    willing.answer(Decision::Once);
    demo::HandMade broken(editor.world(), "/Game/BP_Broken");
    broken.wire("K2Node_Event_0", broken.node("Rendering|SetVisibility"));
    const Json arguments = {{"options", Json::object()}};
    const auto task = workspace->manualCalls().call("StartPIE", arguments, willing, {});
    waitUntil([&] { return editor.waitsForFrame(); });
    clock.advance(Duration(29'000));
    EXPECT_TRUE(editor.waitsForFrame());
    clock.advance(Duration(1000));
    waitUntil([&] { return task.isReady(); });
    EXPECT_FALSE(editor.world().playing);
    EXPECT_EQ(editor.world().slowTask, "");
}

class SimulatedCatalogue : public testing::TestWithParam<demo::Profile> {};

TEST_P(SimulatedCatalogue, EveryToolHasTheRealOnesNameAndNoArgumentOfItsOwn) {
    REQUIRE_CAPTURES();
    demo::EditorServer simulated(GetParam());
    EditorStandIn real;
    real.imitate(GetParam());
    std::map<QString, Json> realSchemas;
    for (const Json& toolset : real.toolsets())
        for (const Json& tool : toolset["tools"])
            realSchemas[textAt(tool, "name")] = tool["inputSchema"];
    for (const Json& toolset : simulated.toolsets())
        for (const Json& tool : toolset["tools"]) {
            SCOPED_TRACE(tool["name"]);
            ASSERT_TRUE(realSchemas.contains(textAt(tool, "name")));
            const Json& schema = realSchemas[textAt(tool, "name")];
            for (const auto& [argument, type] : fieldsOf(member(tool["inputSchema"], "properties")))
                EXPECT_TRUE(member(schema, "properties").contains(argument)) << argument;
            EXPECT_THAT(textsOf(member(tool["inputSchema"], "required")),
                        testing::UnorderedElementsAreArray(textsOf(member(schema, "required"))));
        }
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, SimulatedCatalogue, everyRelease(), releaseName);

} // namespace
} // namespace callsheet::test
