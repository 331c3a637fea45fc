#include "core/base/resource.h"
#include "tests/serve/serve_rig.h"

#include <QRegularExpression>

namespace callsheet::test {
namespace {

class ServedList : public ServeRig {
public:
    /// By name. Fails the test on a tool that one of the known clients would refuse or cut.
    std::map<QString, Json> fittingTools() {
        static const QRegularExpression plainName(R"(\A[A-Za-z_][A-Za-z0-9_-]*\z)");
        std::map<QString, Json> named;
        for (const Json& tool : agent.tools()) {
            const QString name = textAt(tool, "name");
            const QByteArray schema = toBytes(tool["inputSchema"]);
            EXPECT_TRUE(name.contains(plainName) && ("mcp__callsheet__" + name).size() <= 63) << name.toStdString();
            EXPECT_TRUE(schema.size() < 5000 && !schema.contains("\"$ref\"") && tool["inputSchema"]["type"] == "object")
                << name.toStdString();
            EXPECT_THAT(textAt(tool, "description").size(), testing::AllOf(testing::Gt(0), testing::Lt(2048)))
                << name.toStdString();
            EXPECT_TRUE(named.emplace(name, tool).second) << name.toStdString();
        }
        return named;
    }
    static std::pair<Json, Json> hintsOf(const Json& tool) {
        return {tool["annotations"]["readOnlyHint"], tool["annotations"]["destructiveHint"]};
    }
};

TEST_F(ServedList, IsTheSameWithAnEditorAsWithNoneAndItsHintsAreTrue) {
    serve();
    const std::map<QString, Json> before = fittingTools();
    agent.succeed("describe_project");
    EXPECT_EQ(fittingTools(), before);
    EXPECT_FALSE(before.contains("finish") || before.contains("load_tools"));
    for (const auto& [name, tool] : before) {
        const Catalogue::Item* item = workspace->toolbox().catalogue()->find({builtInServer, {}, name});
        if (item != nullptr) {
            EXPECT_EQ(hintsOf(tool).first, item->tool->access == Access::Read) << name.toStdString();
            for (const Json& step : Json::diff(member(item->schema(), "properties"), tool["inputSchema"]["properties"]))
                EXPECT_EQ(step["op"], "add") << "Nothing of ours is abridged: " << step;
        }
        EXPECT_FALSE(textAt(tool, "description").endsWith("…")) << name.toStdString();
    }
    for (const char* name : {"delete_actors", "edit_actors", "revert_changes", "call_editor_tool"})
        EXPECT_EQ(hintsOf(before.at(name)), std::pair(Json(false), Json(true))) << name;
    EXPECT_EQ(hintsOf(before.at("place_actors")), std::pair(Json(false), Json(false)));
    EXPECT_THAT(textAt(before.at("edit_blueprint"), "description"), Says("Blueprint essentials"));
}

TEST(ServedWords, EachConventionIsALineOfTheModelsInstruction) {
    const Json file = resourceJson("served-tools.json");
    for (const Json& line : file["tools"])
        for (const QString& start : textsOf(member(line, "conventions")))
            EXPECT_EQ(resourceText("prompts/level.md").count("\n- " + start), 1) << start.toStdString();
}

TEST_F(ServedList, FlatHasEveryRealToolUnderANameThatClientsTake) {
    REQUIRE_CAPTURES();
    editor.useRealCatalogue();
    serve(true);
    const std::map<QString, Json> tools = fittingTools();
    EXPECT_EQ(tools.size(), 20 + workspace->toolbox().toolCount());
    EXPECT_EQ(hintsOf(tools.at("SceneTools_get_current_level")), std::pair(Json(true), Json(false)));
    EXPECT_EQ(hintsOf(tools.at("SceneTools_remove_from_scene")), std::pair(Json(false), Json(true)));
}

TEST_F(ServedList, FlatToolsAreCheckedAndRecordedAndComeWithALateEditor) {
    editor.goAway();
    Json wide = {{"type", "object"}};
    for (int number = 0; number < 200; ++number)
        wide["properties"]["setting" + std::to_string(number)] = {{"type", "string"},
                                                                  {"description", std::string(90, 'd')}};
    editor.addTool("toolset_registry.toolsets.core.scene.SceneTools.größe ändern", wide);
    serve(true);
    EXPECT_THAT(fittingTools(), testing::SizeIs(20));
    EXPECT_THAT(agent.fail("ActorTools_set_label"), Says("no Unreal Editor is connected"));
    editor.comeBack();
    agent.succeed("ActorTools_set_actor_transform",
                  R"({"actor": "Door", "xform": {"location": {"x": 0, "y": 100, "z": 0}}})");
    EXPECT_EQ(toJson(world().labelled("Door").transform.scale), json(R"({"x": 1.2, "y": 1, "z": 1.1})"));
    EXPECT_THAT(changes(), testing::SizeIs(1));
    EXPECT_THAT(agent.notified("notifications/tools/list_changed"), testing::SizeIs(1));
    EXPECT_GT(fittingTools().size(), 60);
}

} // namespace
} // namespace callsheet::test
