#include "tests/support/rig.h"

namespace callsheet::test {
namespace {

class Repairing : public Rig {
public:
    /// What reaches the editor.
    Json sent(const QString& tool, const char* arguments) {
        const CallResult result = call(tool, json(arguments));
        EXPECT_TRUE(result.started && !result.started->repairs.isEmpty()) << result.finished.text.toStdString();
        return editor.calls.empty() ? Json() : editor.calls.back().arguments;
    }
    QString refusal(const QString& tool, const char* arguments) {
        const CallResult result = call(tool, json(arguments));
        EXPECT_EQ(result.finished.outcome, Outcome::NotRun);
        EXPECT_THAT(editor.calls, testing::IsEmpty());
        EXPECT_LT(result.finished.text.size(), 700);
        return result.finished.text;
    }
};

TEST_F(Repairing, APathBecomesAWholeReference) {
    EXPECT_EQ(sent("compile_blueprint", R"({"blueprint":"/Game/BP_X"})"),
              json(R"({"blueprint":{"refPath":"/Game/BP_X.BP_X"}})"));
    EXPECT_EQ(sent("add_to_scene_from_class",
                   R"({"actor_type":{"refPath":"/Game/BP_X"},"name":"X","xform":{}})")["actor_type"]["refPath"],
              "/Game/BP_X.BP_X_C");
}

TEST_F(Repairing, JsonAndItsTextStandForEachOther) {
    EXPECT_EQ(sent("set_properties", R"({"instance":{"refPath":"/A.B"},"values":{"intensity":5}})")["values"],
              R"({"intensity":5})");
    EXPECT_EQ(
        sent("add_to_scene_from_asset",
             R"({"asset_path":"/A","name":"A","xform":"{\"location\":{\"X\":\"1.5\",\"y\":2,\"z\":3}}"})")["xform"]
                                                                                                          ["location"],
        json(R"({"x":1.5,"y":2,"z":3})"));
}

TEST_F(Repairing, FiltersAndBrokenDefaultsAreFilled) {
    EXPECT_EQ(sent("find_actors", R"({"Name":"Door"})"), json(R"({"name":"Door","tag":"","collision_channels":[]})"));
    EXPECT_EQ(sent("GetLogEntries", R"({"pattern":"Version"})")["category"], "");
    EXPECT_EQ(sent("CaptureViewport", "{}"), json(R"({"captureTransform":null,"annotations":null})"));
}

TEST_F(Repairing, NothingIsInventedThatWidensAChange) {
    EXPECT_THAT(refusal("save_assets", "{}"), Says("asset_paths is required"));
    EXPECT_THAT(refusal("save_assets", R"({"asset_paths":""})"), Says("must be [string]"));
}

TEST_F(Repairing, AWrongArgumentOrToolComesBackWithTheNearestNames) {
    EXPECT_THAT(refusal("set_actor_transform", R"({"actor":{"refPath":"/A.B"},"xform":{"locaton":{}}})"),
                Says("Did you mean location"));
    EXPECT_THAT(
        refusal("set_actor_transform", R"({"actor":{"refPath":"/A.B"},"xform":{"scale":{"x":"big","y":1,"z":1}}})"),
        Says("xform.scale.x"));
    EXPECT_THAT(refusal("find_actor", "{}"), Says("SceneTools_find_actors"));
}

TEST_F(Repairing, WhatASchemaAllowsOrRequiresWithoutDescribingPasses) {
    editor.addTool("Odd.Tools.open",
                   json(R"({"type":"object","properties":{"a":{"type":"string"}},"additionalProperties":true})"));
    editor.addTool("Odd.Tools.ghost",
                   json(R"({"type":"object","properties":{"a":{"type":"string"}},"required":["b"]})"));
    EXPECT_EQ(call("open", {{"extra", 1}}).finished.outcome, Outcome::Succeeded);
    EXPECT_EQ(call("ghost", {{"b", 1}}).finished.outcome, Outcome::Succeeded);
}

TEST_F(Repairing, ACallByHandIsSentAsItWasWritten) {
    editor.addTool("Odd.Tools.anything", json(R"({"type":"object","properties":{"value":{}}})"));
    call("anything", {{"value", "[1]"}});
    const auto sent = std::ranges::find(editor.calls, "anything", &EditorCall::tool);
    ASSERT_NE(sent, editor.calls.end());
    EXPECT_EQ(sent->arguments["value"], "[1]");
}

TEST_F(Repairing, AToolThatCannotBeDeclaredIsReportedAndSinksNothing) {
    editor.addTool("Odd.Tools.scalar", {{"type", "string"}});
    gemini.says("Fine.");
    EXPECT_EQ(ask("Hello").ending, Ending::Answered);
    EXPECT_THAT(workspace->toolbox().catalogue()->problems(), testing::ElementsAre(Says("Odd.Tools.scalar")));
}

} // namespace
} // namespace callsheet::test
