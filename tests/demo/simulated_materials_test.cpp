#include "app/demo/editor/assets/references.h"
#include "app/demo/editor/materials/evaluation.h"
#include "app/demo/editor/materials/hand_made_material.h"
#include "app/demo/editor/materials/thumbnail.h"
#include "tests/demo/graph_rig.h"

namespace callsheet::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;

class SimulatedMaterials : public GraphRig {
public:
    static constexpr auto glow = "/Game/M_Glow";

    Json add(const QString& kind, const Json& values = Json::object()) {
        Json node = use("add_expression",
                        {{"material_or_function", material},
                         {"expression_class", demo::referenceTo("/Script/Engine.MaterialExpression" + kind)}});
        use("set_properties", {{"instance", node}, {"values", toText(values)}});
        return node;
    }
    void wire(const Json& from, const Json& to, const QString& input, const QString& output = {}) {
        use("connect_expressions",
            {{"from_expression", from}, {"from_output_name", output}, {"to_expression", to}, {"to_input_name", input}});
    }
    void show(const Json& node, const char* output = "MP_EmissiveColor") {
        use("connect_to_output", {{"expression", node}, {"output_name", ""}, {"material_property", output}});
    }
    QString recompiled() { return refusalOf("recompile", {{"material_or_function", material}}); }

    const Json material = use("create_material", {{"folder_path", "/Game"}, {"asset_name", "M_Glow"}});
};

TEST_P(SimulatedMaterials, AGraphBuiltWithTheToolsGivesItsValue) {
    const Json wave = add("Sine");
    const Json product = add("Multiply");
    EXPECT_EQ(product, demo::referenceTo("/Game/M_Glow.M_Glow:MaterialExpressionMultiply_0"));
    wire(add("Time"), wave, "");
    wire(wave, product, "A");
    wire(add("VectorParameter", json(R"({"parameterName": "Tint", "defaultValue": {"r": 2, "g": 1}})")), product, "B");
    show(product);
    EXPECT_EQ(recompiled(), "It answered null");
    // The node's period is one second.
    EXPECT_THAT(demo::evaluateOutput(world, glow, "MP_EmissiveColor", {.time = 1.0 / 12}),
                ElementsAre(DoubleNear(1, 1e-9), DoubleNear(0.5, 1e-9), 0));
    EXPECT_EQ(textAt(use("list_parameters", {{"material", material}})[0], "name"), "Tint");
}

TEST_P(SimulatedMaterials, PinsHaveOtherNamesThanTheirCaptions) {
    const Json constant = add("Constant", {{"r", 0.45}});
    EXPECT_EQ(valueOf(constant, "r"), 0.44999998807907104);
    EXPECT_THROW(wire(constant, add("Power"), "Exponent"), demo::ToolFailure);
    const Json inverted = add("OneMinus");
    EXPECT_THAT(textsOf(use("get_expression_input_names", {{"expression", inverted}})), ElementsAre("None"));
    EXPECT_THROW(wire(constant, inverted, "None"), demo::ToolFailure);
}

TEST_P(SimulatedMaterials, ASourceThatIsWiredTwiceReportsItsFirstOutputBothTimes) {
    const Json tint = add("VectorParameter", json(R"({"defaultValue": {"r": 1, "g": 4}})"));
    const Json sum = add("Add");
    wire(tint, sum, "A", "R");
    wire(tint, sum, "B", "G");
    show(sum);
    const Json inputs = use("get_expression_inputs", {{"material_or_function", material}, {"expression", sum}});
    EXPECT_EQ(field(inputs[1], "output_name"), "R");
    EXPECT_THAT(demo::evaluateOutput(world, glow, "MP_EmissiveColor"), ElementsAre(5));
}

TEST_P(SimulatedMaterials, CompilingFindsMissingInputsAndWidthsThatDoNotMix) {
    const Json absolute = add("Abs");
    show(absolute, "MP_Opacity");
    EXPECT_EQ(recompiled(), "It answered null") << "An opaque material has no use for its opacity.";
    show(absolute);
    EXPECT_THAT(recompiled(), Says("Material failed to compile: (Node Abs) Missing Abs input"));
    const Json sum = add("Add");
    wire(add("Constant2Vector"), sum, "A");
    wire(add("Constant3Vector"), sum, "B");
    wire(sum, absolute, "");
    EXPECT_THAT(recompiled(), Says("(Node Add) Arithmetic between types float2 and float3"));
    wire(absolute, sum, "A");
    EXPECT_THAT(recompiled(), Says("Reentrant"));
    world.headless = true;
    EXPECT_EQ(recompiled(), "It answered null");
}

TEST_P(SimulatedMaterials, ASamplerMustSuitItsTexture) {
    show(add("TextureSampleParameter2D",
             {{"texture", demo::assetReference("/Game/Textures/T_Grain")}, {"samplerType", "SAMPLERTYPE_Normal"}}));
    EXPECT_THAT(recompiled(), Says("(Node TextureSampleParameter2D) Sampler type is Normal, should be Color for"));
    world.assets.at("/Game/Textures/T_Grain").edits["compressionSettings"] = "TC_Normalmap";
    EXPECT_EQ(recompiled(), "It answered null");
}

TEST_P(SimulatedMaterials, ANamedRerouteIsADeadEndThatStillWorks) {
    demo::HandMadeMaterial byHand(world, glow);
    const QString usage = byHand.namedReroute(byHand.node("Constant", {{"r", 3}}));
    byHand.output(usage, "MP_Roughness").finish();
    EXPECT_THAT(use("get_expression_inputs", {{"material_or_function", material},
                                              {"expression", demo::referenceTo(demo::pathInside(glow, usage))}}),
                testing::IsEmpty());
    EXPECT_THAT(demo::evaluateOutput(world, glow, "MP_Roughness"), ElementsAre(3));
}

TEST_P(SimulatedMaterials, TheStateAndTheThumbnailFollowWhatIsWired) {
    const Json before = demo::stateOfMaterial(world, glow);
    const Json red = add("Constant3Vector", json(R"({"constant": {"r": 1}})"));
    EXPECT_EQ(demo::stateOfMaterial(world, glow), before);
    show(red);
    EXPECT_NE(demo::stateOfMaterial(world, glow), before);
    EXPECT_EQ(demo::drawMaterial(world, glow).pixelColor(128, 128), QColor(Qt::red));
    use("delete_expression", {{"material_or_function", material}, {"expression", red}});
    EXPECT_EQ(demo::stateOfMaterial(world, glow), before);
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, SimulatedMaterials, everyRelease(), releaseName);

} // namespace
} // namespace callsheet::test
