#include "core/gemini/declaration.h"
#include "core/schema/simple_schema.h"
#include "core/schema/validation.h"
#include "core/tools/repair.h"
#include "core/unreal/dialect/editor_data.h"
#include "tests/support/gemini_contract.h"
#include "tests/support/gemini_forms.h"
#include "tests/support/rig.h"

namespace callsheet::test {
namespace {

class RealCatalogue : public Rig {
public:
    void SetUp() override {
        REQUIRE_CAPTURES();
        editor.useRealCatalogue();
        connect();
    }
    [[nodiscard]] const Catalogue& catalogue() const { return *workspace->toolbox().catalogue(); }
    [[nodiscard]] Access accessOf(const char* name, const Json& arguments = Json::object()) const {
        return catalogue().resolve(name).value()->tool->accessFor(arguments);
    }
};

void expectNoArgumentLost(const Json& schema, const Json& declared, const QString& place) {
    for (const auto& [name, property] : fieldsOf(member(schema, "properties"))) {
        if (member(declared, "type") == "STRING")
            EXPECT_THAT(textAt(declared, "description"), Says(QString::fromStdString(name))) << place.toStdString();
        else if (member(declared, "properties").contains(name))
            expectNoArgumentLost(property, declared["properties"][name], place);
        else
            ADD_FAILURE() << place.toStdString() << " lost " << name;
    }
    if (declared.contains("items"))
        expectNoArgumentLost(member(schema, "items"), declared["items"], place);
}

enum class Optionals : std::uint8_t { Given, Null, LeftOut };

/// A value that the editor's own schema accepts.
Json sampleOf(const Json& schema, Optionals optionals) {
    const Json& type = member(schema, "type");
    if (schema.contains("oneOf"))
        return sampleOf(schema["oneOf"].back(), optionals);
    if (schema.contains("enum") || schema.contains("const"))
        return schema.contains("enum") ? schema["enum"].back() : schema["const"];
    if (type == "array")
        return Json::array_t(std::max<qint64>(1, integerOf(member(schema, "minItems"))),
                             sampleOf(member(schema, "items"), optionals));
    if (type == "number" || type == "integer")
        return schema.value("minimum", Json(1));
    if (type != "object")
        return type == "boolean" ? Json(true) : Json("/Game/A.A");
    Json object = Json::object();
    const QStringList required = textsOf(member(schema, "required"));
    for (const QString& name : required)
        object[name.toStdString()] = "undescribed";
    for (const auto& [name, property] : fieldsOf(member(schema, "properties")))
        if (const bool wanted = optionals == Optionals::Given || required.contains(QString::fromStdString(name));
            wanted || optionals == Optionals::Null)
            object[name] = wanted ? sampleOf(property, optionals) : Json();
    if (member(schema, "additionalProperties").is_object())
        object["anything"] = sampleOf(schema["additionalProperties"], optionals);
    return object;
}

TEST_F(RealCatalogue, All830AreDeclaredWithUniqueNamesAndEveryArgument) {
    EXPECT_EQ(workspace->toolbox().toolCount(), 830);
    EXPECT_THAT(catalogue().problems(), testing::IsEmpty());
    QSet<QString> names;
    for (const Catalogue::Item& item : catalogue().items()) {
        names += item.declaredName;
        const Json declaration = gemini::declare(*item.declaration());
        EXPECT_THAT(declarationViolations(declaration), testing::IsEmpty());
        expectNoArgumentLost(item.tool->inputSchema(), member(declaration, "parameters"), item.declaredName);
        EXPECT_EQ(catalogue().resolve(item.declaredName).value(), &item);
    }
    EXPECT_EQ(names.size(), catalogue().items().size());
}

TEST_F(RealCatalogue, WhatTheEditorAcceptsPassesUnchanged) {
    for (const Catalogue::Item& item : catalogue().items())
        for (const Optionals optionals : {Optionals::Given, Optionals::Null, Optionals::LeftOut}) {
            if (item.tool->builtIn())
                continue;
            const Json sample = sampleOf(item.tool->inputSchema(), optionals);
            Json sent = decodeSimpleArguments(item.schema(), sample);
            repairArguments(item, sent);
            const auto valid = validateArguments(item.schema(), sent);
            EXPECT_TRUE(valid) << item.declaredName.toStdString() << ": " << valid.error().message.toStdString();
            if (item.tool->fill.is_null()) {
                EXPECT_EQ(sent, sample) << item.declaredName.toStdString();
            }
        }
}

TEST_F(RealCatalogue, EveryToolHasAClassAndSearchWordsAndEveryNameInTheDataExists) {
    QStringList cited = textsOf(unreal::dialectData(unreal::dialect58)["everyday"]);
    for (const Kit& kit : unreal::toolKits(unreal::dialect58))
        cited += kit.tools;
    for (const Catalogue::Item& item : catalogue().items()) {
        if (item.tool->builtIn())
            continue;
        const unreal::Hint hint = unreal::hintFor(unreal::dialect58, item.tool->id);
        ASSERT_TRUE(hint.exact) << item.declaredName.toStdString();
        EXPECT_THAT(textAt(*hint.fields, "access"), testing::AnyOf("read", "write", "risky"));
        EXPECT_FALSE(textAt(*hint.fields, "en").isEmpty() || textAt(*hint.fields, "es").isEmpty())
            << item.declaredName.toStdString();
        cited += item.tool->companions;
    }
    for (const QString& name : cited)
        EXPECT_NE(catalogue().named(name), nullptr) << name.toStdString();
}

TEST_F(RealCatalogue, ClassesFollowWhatToolsDoNotTheirVerbs) {
    for (const char* name : {"load_asset", "trace_world", "bake_channel_keys", "SetCameraTransform", "SelectActors",
                             "find_actors", "CaptureViewport"})
        EXPECT_EQ(accessOf(name), Access::Read) << name;
    for (const char* name : {"find_or_create_track", "ObjectTools.set_properties", "compile_blueprint", "RunTests",
                             "StartPIE", "BlueprintTools.create"})
        EXPECT_EQ(accessOf(name), Access::Write) << name;
    for (const char* name :
         {"create_level_sequence", "load_level", "set_keys", "generate_convex_collisions", "remove_from_scene",
          "execute_tool_script", "Click", "export_fbx", "export_fbx_from_rig", "BlueprintTools.set_parent",
          "generate_lods", "reset_properties", "GetNodeDataView", "RequestDeactivateGameFeature", "write_file",
          "layout_expressions", "delete_unused_expressions"})
        EXPECT_EQ(accessOf(name), Access::Risky) << name;
    EXPECT_EQ(accessOf("save_assets", {{"asset_paths", Json::array({"/Game/A"})}}), Access::Write);
    EXPECT_EQ(accessOf("save_assets", {{"asset_paths", Json::array()}}), Access::Risky);
}

TEST_F(RealCatalogue, ANullNeverMakesARiskyCallOrdinary) {
    EXPECT_EQ(accessOf("zero_transforms", {{"selection_only", true}}), Access::Write);
    EXPECT_EQ(accessOf("zero_transforms", {{"selection_only", nullptr}}), Access::Risky);
    for (const Catalogue::Item& item : catalogue().items())
        for (const auto& [argument, values] : fieldsOf(item.tool->riskyWhen)) {
            EXPECT_TRUE(item.tool->inputSchema()["properties"].contains(argument)) << item.declaredName.toStdString();
            EXPECT_EQ(item.tool->accessFor({{argument, nullptr}}), Access::Risky) << item.declaredName.toStdString();
        }
}

TEST_F(RealCatalogue, EachKnownTrapHasANoteThatTheModelSees) {
    for (const QString& name :
         QString(
             "execute_tool_script add_expression ObjectTools.set_properties read_graph_dsl write_graph_dsl "
             "get_node_type_pins BlueprintTools.connect_pins compile_blueprint GetNodeDataView ExecuteGraphInstance "
             "AssetTools.duplicate AssetTools.delete AssetTools.move AssetTools.exists is_dirty save_assets "
             "find_assets load_level StaticMeshTools.import_file write_file layout_expressions "
             "delete_unused_expressions create_level_sequence add_section create_camera set_camera_cut_binding "
             "set_world_transform CreateFromMesh SetPluginEnabled StopPIE RunTestsByFilter Click Type")
             .split(' ')) {
        const Catalogue::Item& item = *catalogue().resolve(name).value();
        const QString note = textAt(*unreal::hintFor(unreal::dialect58, item.tool->id).fields, "note");
        EXPECT_FALSE(note.isEmpty()) << name.toStdString();
        EXPECT_THAT(textAt(gemini::declare(*item.declaration()), "description"), Says(note));
    }
}

TEST_F(RealCatalogue, AnyUnambiguousSpellingResolves) {
    const auto* wanted = catalogue().named("SceneTools.find_actors");
    for (const char* name : {"editor_toolset.toolsets.scene.SceneTools.find_actors",
                             "editor_toolset_toolsets_scene_SceneTools_find_actors",
                             "EditorToolset.SceneTools.find_actors", "SceneTools_find_actors", "find_actors"})
        EXPECT_EQ(catalogue().resolve(name).value_or(nullptr), wanted) << name;
    EXPECT_THAT(catalogue().resolve("create").error().message, Says("several"));
    EXPECT_FALSE(catalogue().resolve("DataAssetTools.move"));
    EXPECT_THAT(catalogue().resolve("SceneTools.find_actor").error().message, Says(wanted->declaredName));
}

TEST_F(RealCatalogue, TheFirstRequestHoldsTheRightToolsInTwoThirdsOfTheLimit) {
    gemini.says("Ok.").says("Vale.");
    ask("What's the polycount on this rock?");
    EXPECT_THAT(gemini.requests.at(0).declared(), testing::Contains(Says("get_triangle_count")));
    EXPECT_THAT(gemini.requests.at(0).declared(),
                testing::IsSupersetOf({"load_tools", "list_toolsets", "read_result"}));
    EXPECT_LE(gemini.requests.at(0).declared().size(), 64 * 2 / 3);
    EXPECT_THAT(toText(gemini.requests.at(0).body["systemInstruction"]),
                testing::AllOf(Says("StaticMeshTools ("), Says("SequencerTools (")));
    EXPECT_LE(gemini.requests.at(0).bytes, 40'000);
    ask("Detén la partida");
    EXPECT_THAT(gemini.requests.at(1).declared(), testing::Contains(Says("StopPIE")));
}

TEST_F(RealCatalogue, ALevelJobDeclaresFewStockToolsAndAMaterialJobItsOwnTool) {
    gemini.says("One.").says("Two.");
    ask("Put six crates in a ring and turn every other one");
    EXPECT_LE(gemini.requests.at(0).bytes, 24'000);
    ask("Now make a material for them with a texture parameter");
    EXPECT_THAT(
        gemini.requests.at(1).declared(),
        testing::AllOf(testing::Contains("edit_material"), testing::Not(testing::Contains(Says("create_material")))));
}

TEST_F(RealCatalogue, AFollowUpThatNeedsNoNewToolKeepsTheRequestsStart) {
    gemini.says("One.").says("Two.").says("Three.");
    for (const char* message : {"Halve the street lamps", "Now make them a bit warmer", "Run the automation tests"})
        ask(message);
    EXPECT_EQ(gemini.requests.at(1).body["tools"], gemini.requests.at(0).body["tools"]);
    EXPECT_THAT(gemini.requests.at(2).declared(), testing::Contains(Says("RunTests")));
}

TEST_F(RealCatalogue, ThePrefixChangesOnlyWhenToolsAreLoaded) {
    gemini.calls("get_triangle_count", {{"mesh", "/Game/SM_Rock"}})
        .calls("load_tools", {{"names", {"PCGToolset", "SceneTools.get_folders", "SceneTools.no_such"}},
                              {"query", "console variable"}})
        .says("Done.");
    ask("Hello");
    const auto& requests = gemini.requests;
    EXPECT_EQ(requests.at(1).body["tools"], requests.at(0).body["tools"]);
    EXPECT_EQ(requests.at(2).body["systemInstruction"], requests.at(0).body["systemInstruction"]);
    EXPECT_EQ(editor.count("get_triangle_count"), 1) << "A known tool runs although it was not declared.";
    EXPECT_THAT(requests.at(2).declared(),
                testing::AllOf(testing::Contains(Says("get_folders")), testing::Contains(Says("PCGToolset")),
                               testing::SizeIs(testing::Le(64))));
    EXPECT_THAT(requests.at(2).result(), testing::AllOf(Says("get_folders) -> {returnValue: [string]}"),
                                                        Says("no tool \"SceneTools.no_such\"")));
}

TEST_F(RealCatalogue, PinnedToolsStayAndSwitchedOffOnesNeitherShowNorRun) {
    const QString server = editor.url().toString();
    settings().set(setting::toolsPinned, {ToolChoices::key(catalogue().named("SceneTools.get_folders")->tool->id)});
    settings().set(setting::toolsOff,
                   {ToolChoices::key({server, catalogue().named("ActorTools.get_label")->tool->id.toolset})});
    gemini
        .calls({{"load_tools", {{"names", {"SequencerTools", "ActorTools"}}}},
                {"ActorTools.get_label", {{"actor", door()}}}})
        .says("Done.");
    ask("Hello");
    EXPECT_THAT(gemini.requests.at(1).declared(), testing::AllOf(testing::Contains(Says("get_folders")),
                                                                 testing::Each(testing::Not(Says("ActorTools")))));
    EXPECT_THAT(gemini.requests.at(1).result(1), Says("switched this tool off"));
    EXPECT_EQ(editor.count("get_label"), 0);
}

TEST_F(RealCatalogue, TheLargestLimitIsStillAccepted) {
    settings().set(setting::declarationLimit, 512);
    Json everything;
    for (const Json& toolset : editor.toolsets())
        everything.push_back(toolset["name"]);
    gemini.calls("load_tools", {{"names", everything}}).says("Done.");
    EXPECT_EQ(ask("Hello").ending, Ending::Answered);
    EXPECT_EQ(gemini.requests.at(1).declared().size(), 512);
}

} // namespace
} // namespace callsheet::test
