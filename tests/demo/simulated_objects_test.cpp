// Components, default objects, Blueprints' members and assets, as the real editor shows them.

#include "tests/demo/simulator_rig.h"

namespace callsheet::test {
namespace {

class SimulatedObjects : public SimulatorRig {
public:
    Json schemasOf(const Json& instance) {
        return json(textOf(call("list_properties", {{"instance", instance}})).toUtf8());
    }
    Json gatePart(const char* name) { return referenceToLabelled(world, "Gate", name); }

    const Json torch = demo::assetReference("/Game/Blueprints/BP_Torch");
};

TEST_F(SimulatedObjects, OnlyTheFirstPropertyLandsOnAPlacedBlueprintsComponent) {
    const Json flame = referenceToLabelled(world, "Torch", "Flame");
    const QString values = R"({"temperature": 3000, "intensity": 5})";
    EXPECT_EQ(set(flame, values), true);
    EXPECT_EQ(get(flame, "temperature"), 3000);
    EXPECT_EQ(get(flame, "intensity"), 20);
    set(rootOf("Lantern"), values);
    EXPECT_EQ(get(rootOf("Lantern"), "intensity"), 5);
    set(actor("Torch"), R"({"bHidden": true, "bCanBeDamaged": false})");
    EXPECT_EQ(get(actor("Torch"), "bCanBeDamaged"), false) << "The actor's own properties all land.";
}

TEST_F(SimulatedObjects, ADefaultObjectsNativeComponentsHaveAColon) {
    const Json defaults = demo::referenceTo("/Script/Engine.Default__PointLight");
    EXPECT_EQ(call("get_class", {{"instance", defaults}}), demo::referenceTo("/Script/Engine.PointLight"));
    const Json light = call("get_root_component", {{"actor", defaults}});
    EXPECT_EQ(light, demo::referenceTo("/Script/Engine.Default__PointLight:LightComponent0"));
    EXPECT_EQ(get(light, "intensity"), 8);
    EXPECT_THAT(failureOf("get_class", {{"instance", demo::referenceTo(textAt(light, "refPath").replace(':', '.'))}}),
                Says("is not valid Object"));
    EXPECT_EQ(get(demo::referenceTo("/Script/Engine.Default__SpotLightComponent"), "outerConeAngle"), 44);

    const Json lamp = call("BlueprintTools.create", {{"folder_path", "/Game"},
                                                     {"asset_name", "BP_Lamp"},
                                                     {"asset_type", demo::referenceTo("/Script/Engine.PointLight")}});
    EXPECT_EQ(call("get_root_component", {{"actor", call("get_default_object", {{"blueprint", lamp}})}}),
              demo::referenceTo("/Game/BP_Lamp.Default__BP_Lamp_C:LightComponent0"));
    const Json box = demo::referenceTo("/Script/Engine.BoxComponent");
    EXPECT_EQ(call("ActorTools.add_component", {{"owner", lamp}, {"component_type", box}, {"name", "Reach"}}),
              demo::referenceTo("/Game/BP_Lamp.BP_Lamp_C:Reach_GEN_VARIABLE"));
}

TEST_F(SimulatedObjects, AnActorListsItsComponentsAndOnly59FollowsAPathIntoOne) {
    EXPECT_EQ(schemasOf(actor("Lantern"))["lightComponent"]["title"], "/Script/Engine.PointLightComponent");
    EXPECT_EQ(get(actor("Lantern"), "lightComponent"), rootOf("Lantern"));
    EXPECT_EQ(get(actor("Torch"), "flame"), referenceToLabelled(world, "Torch", "Flame"));
    const Json dimming = {{"instance", actor("Lantern")}, {"values", R"({"LightComponent.Intensity": 2})"}};
    EXPECT_THAT(failureOf("set_properties", dimming), Says("could not be set"));
    editor.become(demo::Profile::Unreal59);
    EXPECT_EQ(call("SetProperties", dimming), true);
    EXPECT_EQ(world.labelled("Lantern").components[0].property("intensity"), 2);
}

TEST_F(SimulatedObjects, AnActorVariablesTitleIsItsOwnClass) {
    demo::addGate(world);
    const Json schemas = schemasOf(actor("Gate"));
    EXPECT_EQ(schemas["opener"]["title"], "/Script/Engine.Pawn");
    EXPECT_EQ(schemas["beacon"]["title"], "/Game/Blueprints/BP_Torch.BP_Torch_C");
    set(actor("Gate"), toText({{"beacon", actor("Torch")}}));
    EXPECT_EQ(get(actor("Gate"), "beacon"), actor("Torch"));
    EXPECT_THAT(failureOf("set_properties", {{"instance", actor("Gate")}, {"values", toText({{"beacon", door()}})}}),
                Says("could not be set"));
}

TEST_F(SimulatedObjects, AComponentHangsFromAnother) {
    demo::addGate(world);
    const auto parentOf = [&](const Json& component) {
        return call("get_parent_component", {{"component", component}});
    };
    EXPECT_EQ(parentOf(gatePart("Leaf")), gatePart("Hinge"));
    EXPECT_EQ(parentOf(gatePart("Hinge")), rootOf("Gate"));
    EXPECT_EQ(parentOf(rootOf("Gate")), nullptr);
    const demo::Actor& gate = world.labelled("Gate");
    const demo::Component& leaf = *std::ranges::find(gate.components, "Leaf", &demo::Component::name);
    EXPECT_NEAR((gate.worldTransformOf(leaf).location - gate.transform.location).length(), 0, 1e-6)
        << "The turned hinge brings the leaf back to the gate's centre.";

    const Json type = demo::referenceTo("/Script/Engine.StaticMeshComponent");
    const Json knob =
        call("ActorTools.add_component", {{"owner", gatePart("Leaf")}, {"component_type", type}, {"name", "Knob"}});
    EXPECT_EQ(parentOf(knob), gatePart("Leaf"));
    call("ActorTools.remove_component", {{"component", gatePart("Leaf")}});
    EXPECT_EQ(parentOf(knob), gatePart("Hinge"));
}

TEST_F(SimulatedObjects, ABlueprintsBoxStopsATraceAndATriggerBoxDoesNot) {
    demo::addGate(world);
    EXPECT_NEAR(traceDown(-3100, 100).get<double>(), 260, 1e-6);
    EXPECT_NEAR(traceDown(-120, 0).get<double>(), 500, 1e-6);
}

TEST_F(SimulatedObjects, OnlyALightsColourIsKeptInEightBits) {
    const QString colour = R"({"r": 0.5, "g": 2, "b": 0, "a": 1})";
    set(rootOf("Lantern"), R"({"lightColor": )" + colour + '}');
    EXPECT_EQ(get(rootOf("Lantern"), "lightColor"), Json({{"r", 128 / 255.0}, {"g", 1}, {"b", 0}, {"a", 1}}));
    set(rootOf("Fog"), R"({"fogInscatteringLuminance": )" + colour + '}');
    EXPECT_EQ(get(rootOf("Fog"), "fogInscatteringLuminance"), json(colour.toUtf8()));
    world.assets["/Game/MI_A"] = {.className = "MaterialInstanceConstant", .parent = "/Game/Materials/M_Paint"};
    Json parameter = {{"instance", demo::assetReference("/Game/MI_A")}, {"name", "BaseColor"}};
    parameter["value"] = json(colour.toUtf8());
    call("MaterialInstanceTools.set_vector_parameter", parameter);
    EXPECT_EQ(world.parameterOf("/Game/MI_A", "BaseColor"), parameter["value"]);
}

TEST_F(SimulatedObjects, SelectingAnAssetNeedsItsObjectPathBefore59) {
    const Json byPackage = {{"assetPaths", Json::array({"/Game/Props/SM_Door"})}};
    EXPECT_THAT(failureOf("SelectAssets", byPackage), Says("Timed out"));
    EXPECT_EQ(call("GetSelectedAssets"), Json::array());
    call("SelectAssets", {{"assetPaths", Json::array({"/Game/Props/SM_Door.SM_Door"})}});
    EXPECT_EQ(call("GetSelectedAssets"), byPackage["assetPaths"]);
    editor.become(demo::Profile::Unreal59);
    call("SelectAssets", byPackage);
    EXPECT_EQ(call("GetSelectedAssets"), byPackage["assetPaths"]);
}

TEST_F(SimulatedObjects, ABlueprintsAssetClassIsTheOneThatItGenerates) {
    EXPECT_EQ(call("get_asset_class", {{"asset_path", "/Game/Blueprints/BP_Torch"}}), "BP_Torch_C");
    EXPECT_EQ(call("get_asset_class", {{"asset_path", "/Game/Props/SM_Door"}}), "StaticMesh");
}

TEST_F(SimulatedObjects, AVariableIsListedAtOnceAndIsAPropertyOnceCompiled) {
    EXPECT_THAT(failureOf("add_variable", {{"blueprint", torch}, {"name", "Fuel"}, {"type_name", "double"}}),
                Says(R"(Unknown type "double". Supported: bool, int, float, byte, name, string, text, Vector)"));
    EXPECT_EQ(call("add_variable", {{"blueprint", torch}, {"name", "Fuel"}, {"type_name", "float"}}), nullptr);
    EXPECT_EQ(call("list_variables", {{"blueprint", torch}}), Json::array({"Fuel"}));
    EXPECT_EQ(call("is_dirty", {{"asset_path", "/Game/Blueprints/BP_Torch"}}), true);
    EXPECT_FALSE(schemasOf(actor("Torch")).contains("fuel"));
    call("compile_blueprint", {{"blueprint", torch}});
    EXPECT_EQ(get(actor("Torch"), "fuel"), 0);
}

TEST_F(SimulatedObjects, On59VariablesAreListedAsObjects) {
    editor.become(demo::Profile::Unreal59);
    call("AddVariable", {{"blueprint", torch}, {"name", "Fuel"}, {"typeName", "float"}});
    EXPECT_EQ(call("ListVariables", {{"blueprint", torch}}), json(R"([{"name": "Fuel", "bWritable": true}])"));
    EXPECT_EQ(call("ListVariables", {{"blueprint", torch}, {"scope", "Component"}})[1]["name"], "Flame");
}

} // namespace
} // namespace callsheet::test
