#include "tests/materials/material_rig.h"

#include <ranges>

namespace callsheet::test {
namespace {

using demo::HandMadeMaterial;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class MaterialEdits : public MaterialRig {
public:
    static Json pulse() {
        return materialArguments(fresh, {{"emissive", "Color * 8 * (0.5 + 0.5 * sin(Time * Speed))"}},
                                 {{"Color", "#3399ff"}, {"Speed", "1.5"}});
    }
};

TEST_P(MaterialEdits, MakeAMaterialAssignItAndTakeBothBack) {
    Json arguments = pulse();
    arguments["where"] = {{"label", "Door"}};
    const Json materials = property("Door", "overrideMaterials");
    editMaterial(arguments);
    const double wave = 8 * (0.5 + 0.5 * std::sin(3.0));
    EXPECT_THAT(value(fresh, "MP_EmissiveColor", {.time = 2}), hasChannels({0.0331048 * wave, 0.3185468 * wave, wave}));
    EXPECT_EQ(property("Door", "overrideMaterials")[0]["refPath"], "/Game/Materials/M_New.M_New");
    EXPECT_EQ(formulaRead(fresh, "emissive"), "Color * 8 * (0.5 + 0.5 * sin(Time * Speed))");
    EXPECT_EQ(nodeCount(fresh), 9);
    const Json made = state(fresh);

    EXPECT_EQ(revert().skipped, 0);
    EXPECT_FALSE(world().assets.contains(fresh));
    EXPECT_EQ(property("Door", "overrideMaterials"), materials);
    EXPECT_EQ(redo().skipped, 0);
    EXPECT_EQ(state(fresh), made);
    EXPECT_EQ(revert().skipped, 0);
    EXPECT_FALSE(world().assets.contains(fresh));
}

TEST_P(MaterialEdits, ATweakWritesOnlyItsParameterAndTheNewMaterialStillGoesWithAFullRevert) {
    editMaterial(pulse());
    const qsizetype before = writes();
    editMaterial(materialArguments("m_new", {}, {{"speed", "3"}}));
    EXPECT_EQ(writes(), before + 1);
    EXPECT_EQ(changes().back().field, "Speed parameter");
    EXPECT_EQ(world().assets.at(fresh).parameters["Speed"], 3);
    revert();
    EXPECT_EQ(world().assets.at(fresh).parameters["Speed"], 1.5);
    revert();
    EXPECT_FALSE(world().assets.contains(fresh));
}

TEST_P(MaterialEdits, ANewMaterialThatWasChangedByHandStays) {
    editMaterial(pulse());
    HandMadeMaterial(world(), fresh).node("Fresnel");
    const Json made = state(fresh);
    EXPECT_THAT(revert().text.toStdString(), HasSubstr("changed by hand"));
    EXPECT_EQ(state(fresh), made);
}

TEST_P(MaterialEdits, OpacityAndItsMaskSetTheBlendModeUnlessOneIsGiven) {
    editMaterial(materialArguments(fresh, {{"opacity", "Fresnel(exponent=3)"}}, {}, {{"two_sided", "true"}}));
    EXPECT_EQ(state(fresh)["properties"]["blendMode"], "BLEND_Translucent");
    EXPECT_EQ(state(fresh)["properties"]["twoSided"], true);
    editMaterial(materialArguments(fresh, {{"opacity", "0.5"}}, {}, {{"blendMode", "additive"}}));
    editMaterial(materialArguments(fresh, {{"opacity", "0.7"}}));
    EXPECT_EQ(state(fresh)["properties"]["blendMode"], "BLEND_Additive");
    Json before = state(rock);
    editMaterial(materialArguments(rock, {{"opacity_mask", "Albedo.a"}}));
    EXPECT_EQ(state(rock)["properties"]["blendMode"], "BLEND_Masked");
    revert();
    EXPECT_EQ(state(rock), before);
    editMaterial(materialArguments(rock, {{"opacity", "0.5"}}, {}, {{"shadingModel", "Subsurface"}}));
    EXPECT_EQ(state(rock)["properties"]["blendMode"], before["properties"]["blendMode"]);
}

TEST_P(MaterialEdits, ReadingGivesFormulasThatChangeNothingWhenSentBack) {
    EXPECT_EQ(formulaRead(rock, "base_color"),
              R"(sample(Albedo, TexCoord(uTiling=2, vTiling=2)) * Parameter("Base Tint"))");
    EXPECT_EQ(formulaRead(rock, "roughness"), R"(sample("/Game/Art/T_Rock_Mask").g * 0.8)");
    EXPECT_EQ(formulaRead(rock, "emissive"), "Custom_0 * sin(Time, period=1)");
    // The editor names one output for both of this node's wires.
    EXPECT_EQ(formulaRead(rock, "metallic"), "Add_0");
    EXPECT_THAT(read(rock).toStdString(),
                AllOf(HasSubstr("return 1;"), HasSubstr("wired in twice"), HasSubstr("\"Shine\"")));
    Json arguments = argumentsRead(rock);
    for (Json& output : arguments["outputs"])
        output["formula"] = '(' + textAt(output, "formula") + ')';
    editMaterial(arguments);
    EXPECT_EQ(writes(), 0);
    EXPECT_FALSE(world().assets.at(rock).dirty);
}

TEST_P(MaterialEdits, ExistingKeepsHandMadeNodesAndARevertOnlyRewires) {
    const Json before = state(rock);
    const double metallic = value(rock, "MP_Metallic")[0];
    const size_t nodes = nodeCount(rock);
    editMaterial(materialArguments(rock, {{"metallic", "existing() * Amount"}}, {{"Amount", "0.5"}}));
    EXPECT_THAT(value(rock, "MP_Metallic"), hasChannels({metallic / 2}));
    EXPECT_EQ(changes().back().before, "Add_0");
    EXPECT_EQ(changes().back().after, "Add_0 * Amount");
    EXPECT_EQ(revert().skipped, 0);
    EXPECT_EQ(state(rock), before);
    EXPECT_EQ(redo().skipped, 0);
    EXPECT_THAT(value(rock, "MP_Metallic"), hasChannels({metallic / 2}));
    revert();
    editMaterial(materialArguments(rock, {{"metallic", "existing() * Amount"}}, {{"Amount", "0.25"}}));
    EXPECT_THAT(value(rock, "MP_Metallic"), hasChannels({metallic / 4}));
    EXPECT_EQ(nodeCount(rock), nodes + 2);
}

TEST_P(MaterialEdits, ANodeIsUsedAgainOnlyIfAllItsSettingsAreEqual) {
    HandMadeMaterial(world(), rock).remove("MaterialExpressionTime_0").output("", "MP_EmissiveColor");
    editMaterial(materialArguments(rock, {{"emissive", "Time"}}));
    EXPECT_THAT(value(rock, "MP_EmissiveColor", {.time = 5}), hasChannels({5}));
}

TEST_P(MaterialEdits, ScrollingATextureKeepsItsParameter) {
    editMaterial(materialArguments(rock, {{"base_color", "sample(Albedo, UV + Time * (0.1, 0)) * BaseTint"}}));
    const auto pixel = demo::sampleTexture("/Game/Art/T_Rock.T_Rock", 0.7, 0.5);
    EXPECT_THAT(value(rock, "MP_BaseColor", {.time = 2}), hasChannels({pixel[0] / 2, pixel[1] / 4, pixel[2]}));
    // Both nodes of that name must agree, and suit the new texture.
    const Json before = state(rock);
    editMaterial(materialArguments(rock, {}, {{"Albedo", "T_Rock_N"}}));
    EXPECT_EQ(std::ranges::count_if(world().assets.at(rock).graph.nodes,
                                    [](const demo::Expression& node) {
                                        return member(node.edits, "samplerType") == "SAMPLERTYPE_Normal";
                                    }),
              2);
    revert();
    EXPECT_EQ(state(rock), before);
}

TEST_P(MaterialEdits, ANewTextureParameterIsOneNodeWithTheSamplerThatItNeeds) {
    editMaterial(materialArguments(fresh, {{"normal", "sample(Bumps, UV * 2)"}}, {{"Bumps", "T_Rock_N"}}));
    EXPECT_EQ(nodeCount(fresh), 3);
    EXPECT_EQ(formulaRead(fresh, "normal"), "sample(Bumps, UV * 2)");
}

TEST_P(MaterialEdits, AColourNeedsNoQuotesAndOnlyNoneTakesAWireAway) {
    editMaterial(materialArguments(rock, {{"base_color", "#f00"}, {"roughness", "None"}}));
    EXPECT_THAT(value(rock, "MP_BaseColor"), hasChannels({1, 0, 0}));
    EXPECT_THAT(value(rock, "MP_Roughness"), IsEmpty());
}

TEST_P(MaterialEdits, AWholePowerOfANegativeNumberIsRight) {
    editMaterial(materialArguments(fresh, {{"emissive", "(pow(-Time, 2), pow(-Time, 3), Power(-Time, 2))"}}));
    EXPECT_THAT(value(fresh, "MP_EmissiveColor", {.time = 2}), hasChannels({4, -8, 0}));
}

TEST_P(MaterialEdits, SettingAParameterThatNothingUsesSaysSo) {
    EXPECT_THAT(editMaterial(materialArguments(rock, {{"base_color", "0.5"}}, {{"Shine", "1"}})).toStdString(),
                Not(HasSubstr("no effect")));
    EXPECT_THAT(editMaterial(materialArguments(rock, {}, {{"Base Tint", "#ff0000"}})).toStdString(),
                HasSubstr("No output uses the parameter Base Tint"));
}

TEST_P(MaterialEdits, AColourMayBeANameOrAGrey) {
    editMaterial(materialArguments(fresh, {{"emissive", "Tint + 'blue'"}}, {{"Tint", "Red"}}));
    EXPECT_THAT(value(fresh, "MP_EmissiveColor"), hasChannels({1, 0, 1}));
    editMaterial(materialArguments(fresh, {}, {{"Tint", "0.5"}}));
    EXPECT_THAT(value(fresh, "MP_EmissiveColor"), hasChannels({0.5, 0.5, 1.5}));
}

TEST_P(MaterialEdits, ABlendModeStaysWhileALaterOpacityNeedsIt) {
    const Json before = state(rock);
    editMaterial(materialArguments(rock, {{"opacity", "0.5"}}));
    editMaterial(materialArguments(rock, {{"opacity", "0.2"}}));
    EXPECT_EQ(revert({.numbers = {1, 2}}).skipped, 2);
    EXPECT_EQ(state(rock)["properties"]["blendMode"], "BLEND_Translucent");
    EXPECT_EQ(revert({.numbers = {1, 2, 3}}).skipped, 0);
    EXPECT_EQ(state(rock), before);
}

TEST_P(MaterialEdits, ARevertFollowsATextureThatWasRenamed) {
    world().endings.moveLeavesRedirector = false;
    editMaterial(materialArguments(rock, {{"roughness", "sample(T_Rock_Mask).r"}}));
    run("edit_assets", R"({"edits": [{"where": {"name": "T_Rock_Mask"}, "name": "T_Wear"}]})");
    EXPECT_EQ(revert({.numbers = {1}}).skipped, 0);
    EXPECT_EQ(formulaRead(rock, "roughness"), R"(sample("/Game/Art/T_Wear").g * 0.8)");
}

TEST_P(MaterialEdits, ASwitchChoosesABranch) {
    editMaterial(materialArguments(fresh, {{"roughness", "0.1 if Wet else 0.9"}}, {{"Wet", "true"}}));
    EXPECT_THAT(value(fresh, "MP_Roughness"), hasChannels({0.1}));
    editMaterial(materialArguments(fresh, {}, {{"Wet", "false"}}));
    EXPECT_THAT(value(fresh, "MP_Roughness"), hasChannels({0.9}));
    EXPECT_EQ(formulaRead(fresh, "roughness"), "0.1 if Wet else 0.9");
}

TEST_P(MaterialEdits, AClassThatTheDataLacksIsLookedUpInTheEditor) {
    world().assets["/Game/Art/MPC_Weather"].className = "MaterialParameterCollection";
    editMaterial(materialArguments(
        fresh, {{"roughness", "collectionparameter(collection=MPC_Weather, parameter_name='Rain')"}}));
    EXPECT_EQ(formulaRead(fresh, "roughness"),
              R"(CollectionParameter(collection="/Game/Art/MPC_Weather", parameterName="Rain"))");
}

TEST_P(MaterialEdits, ThePinsOfSuchAClassAreLearntFromItsFirstNode) {
    const Json wrong = materialArguments(fresh, {{"roughness", "NamedRerouteDeclaration(size=UV.x, name='Across')"}});
    EXPECT_THAT(editMaterial(wrong, Outcome::Failed).toStdString(), HasSubstr("takes only: None, name"));
    EXPECT_FALSE(world().assets.contains(fresh));
    editMaterial(materialArguments(fresh, {{"roughness", "NamedRerouteDeclaration(UV.x, name='Across')"}}));
    EXPECT_THAT(value(fresh, "MP_Roughness", {.uv = {0.3, 0.9}}), hasChannels({0.3}));
}

TEST_P(MaterialEdits, OneThatDoesNotCompileIsPutBackAndTheErrorNamesItsPlace) {
    const Json before = state(rock);
    const NamedTexts outputs{{"roughness", "Wear"}, {"normal", "2 * sample(T_Rock, samplerType='SAMPLERTYPE_Normal')"}};
    for (const char* material : {rock, fresh}) {
        const QString text = editMaterial(materialArguments(material, outputs, {{"Wear", "0.4"}}), Outcome::Failed);
        EXPECT_THAT(text.toStdString(), AllOf(HasSubstr("normal, line 1, column"), HasSubstr("Sampler type is Normal"),
                                              HasSubstr("All that this call did was taken back.")));
    }
    EXPECT_EQ(state(rock), before);
    EXPECT_THAT(HandMadeMaterial(world(), rock).compile(), IsEmpty());
    EXPECT_FALSE(world().assets.contains(fresh));
    EXPECT_TRUE(std::ranges::none_of(changes(), &Change::isInEffect));
    // The name is free for another kind of parameter.
    editMaterial(materialArguments(rock, {{"emissive", "Wear"}}, {{"Wear", "(1, 0.5, 0)"}}));
    EXPECT_THAT(value(rock, "MP_EmissiveColor"), hasChannels({1, 0.5, 0}));
}

TEST_P(MaterialEdits, AMistakeThatPlanningCanFindChangesNothing) {
    HandMadeMaterial(world(), "/Engine/EngineMaterials/M_Shared").finish();
    const auto formula = [](const char* text) { return materialArguments(rock, {{"normal", text}}); };
    const std::vector<std::pair<Json, const char*>> mistakes{
        {formula("1 +"), "normal: Line 1, column 4"},
        {formula("# to do"), "has no formula"},
        {formula("Fresnell()"), "Nearest: Fresnel"},
        {formula("Shin * 2"), "Shine"},
        {formula("UV + WorldPosition"), "2 channels cannot go with one of 3"},
        {formula("UV.b"), "only 2 channels"},
        {formula("existing()"), "Nothing is wired"},
        {formula("sample(T_Rok)"), "T_Rock"},
        {formula("sample(M_Rock)"), "no texture"},
        {formula("Noise(scale=Shine)"), "fixed setting"},
        {formula("Fresnel(strength=2)"), "takes only: exponent"},
        {formula("1 if UV > 0.5 else 0"), "Only single numbers"},
        {formula("Time / 0"), "Division by zero"},
        {formula("Custom(code='return 0;')"), "editor's own tools"},
        {formula("(UV, UV, 1)"), "at most four"},
        {formula("lerp(1, Time)"), "needs 3 values"},
        {materialArguments(rock, {{"normal", "Time" + QString(" + Time").repeated(5000)}}), "at most 600 parts"},
        {materialArguments(rock, {{"roughnes", "1"}}), "It has: base_color"},
        {materialArguments(rock, {}, {{"Shyne", "1"}}), "Nearest: Shine"},
        {materialArguments(rock, {}, {{"Shine", "#ff0000"}}), "takes a finite number"},
        {materialArguments(rock, {}, {}, {{"blendMode", "glass"}}), "BLEND_Translucent"},
        {materialArguments(rock, {}, {}, {{"twoSide", "true"}}), "twoSided"},
        {materialArguments("M_Rok", {{"roughness", "1"}}), "Only a full path"},
        {materialArguments("T_Rock", {{"roughness", "1"}}), "no material"},
        {materialArguments("/Engine/EngineMaterials/M_Shared", {{"metallic", "1"}}), "belongs to the engine"}};
    for (const auto& [arguments, cause] : mistakes)
        EXPECT_THAT(editMaterial(arguments, Outcome::Failed).toStdString(), HasSubstr(cause));
    EXPECT_EQ(writes(), 0);
}

TEST_P(MaterialEdits, AnOutputThatWouldHaveNoEffectIsRefused) {
    HandMadeMaterial(world(), rock).set("", {{"bUseMaterialAttributes", true}});
    EXPECT_THAT(editMaterial(materialArguments(rock, {{"roughness", "1"}}), Outcome::Failed).toStdString(),
                HasSubstr("would have no effect"));
}

TEST_P(MaterialEdits, ARevertLeavesAnOutputThatWasChangedByHand) {
    editMaterial(materialArguments(rock, {{"normal", "(0, Time * 2, 1)"}}));
    HandMadeMaterial(world(), rock).set("MaterialExpressionMultiply_3", {{"constB", 3}});
    EXPECT_EQ(revert().skipped, 1);
    EXPECT_THAT(value(rock, "MP_Normal", {.time = 1}), hasChannels({0, 3, 1}));
}

TEST_P(MaterialEdits, ARevertBuildsAgainWhatTheUserHasClearedAway) {
    const auto before = value(rock, "MP_Roughness");
    editMaterial(materialArguments(rock, {{"roughness", "0.2"}}));
    HandMadeMaterial(world(), rock).remove("MaterialExpressionMultiply_1");
    EXPECT_EQ(revert().skipped, 0);
    EXPECT_THAT(value(rock, "MP_Roughness"), hasChannels(before));
}

TEST_P(MaterialEdits, ARevertBringsBackTheParametersThatWereClearedAwayWithTheirNodes) {
    const auto before = value(rock, "MP_BaseColor");
    editMaterial(materialArguments(rock, {{"base_color", "0"}}));
    for (const char* node : {"Multiply_0", "VectorParameter_0", "Reroute_0", "TextureSampleParameter2D_0"})
        HandMadeMaterial(world(), rock).remove(QString("MaterialExpression") + node);
    EXPECT_EQ(revert().skipped, 0);
    EXPECT_THAT(value(rock, "MP_BaseColor"), hasChannels(before));
    EXPECT_TRUE(world().assets.at(rock).parameters.contains("Base Tint"));
}

TEST_P(MaterialEdits, ANewParameterThatWasRenamedAndIsInUseIsNotCalledReverted) {
    editMaterial(materialArguments(rock, {{"roughness", "Amount * 0.5"}}, {{"Amount", "1"}}));
    HandMadeMaterial(world(), rock).set("MaterialExpressionScalarParameter_1", {{"parameterName", "Wear"}});
    EXPECT_EQ(revert().skipped, 2);
}

TEST_P(MaterialEdits, ARedoDoesNotWriteIntoAnotherMaterialOfTheSameName) {
    editMaterial(materialArguments(fresh, {{"emissive", "1"}}));
    revert();
    editMaterial(materialArguments(fresh, {{"roughness", "0.5"}}));
    EXPECT_EQ(redo({.numbers = {1, 2}}).skipped, 2);
    EXPECT_THAT(value(fresh, "MP_EmissiveColor"), IsEmpty());
}

TEST_P(MaterialEdits, TheEditorsOwnToolsAreRecordedAndReverted) {
    const Json before = state(rock);
    const auto stockCall = [&](const char* tool, const Json& arguments) {
        Json spelled;
        for (const auto& [key, given] : fieldsOf(arguments)) {
            const QString pascal = demo::pascalCase(QString::fromStdString(key));
            spelled[world().is59() ? (pascal.left(1).toLower() + pascal.mid(1)).toStdString() : key] = given;
        }
        run((world().is59() ? "MaterialToolset." : "MaterialTools.") + stock(tool), toBytes(spelled));
    };
    const auto node = [](const char* name) {
        return Json{{"refPath", QString("/Game/Art/M_Rock.M_Rock:MaterialExpression") + name}};
    };
    stockCall("add_expression", {{"material_or_function", {{"refPath", "/Game/Art/M_Rock.M_Rock"}}},
                                 {"expression_class", {{"refPath", "/Script/Engine.MaterialExpressionSubtract"}}}});
    run(world().is59() ? "ObjectToolset.SetProperties" : "ObjectTools.set_properties",
        toBytes({{"instance", node("Constant_0")}, {"values", R"({"r": 0.4})"}}));
    for (const auto& [output, pin] : NamedTexts{{"G", "A"}, {"B", "B"}})
        stockCall("connect_expressions", {{"from_expression", node("TextureSample_0")},
                                          {"from_output_name", output},
                                          {"to_expression", node("Subtract_0")},
                                          {"to_input_name", pin}});
    stockCall("connect_to_output",
              {{"expression", node("Subtract_0")}, {"output_name", ""}, {"material_property", "MP_Metallic"}});
    stockCall("disconnect_expressions", {{"to_expression", node("Multiply_0")}, {"to_input_name", "B"}});
    const Json after = state(rock);
    ASSERT_THAT(changes(), SizeIs(6));
    EXPECT_TRUE(std::ranges::all_of(changes(), &Change::canRevert));
    const ChangeChoice all{.numbers = {1, 2, 3, 4, 5, 6}};
    EXPECT_EQ(revert(all).skipped, 0);
    EXPECT_EQ(state(rock), before);
    EXPECT_EQ(redo(all).skipped, 0);
    EXPECT_EQ(state(rock), after);
}

INSTANTIATE_TEST_SUITE_P(Releases, MaterialEdits, twoEditorKinds(), editorKindName);

} // namespace
} // namespace callsheet::test
