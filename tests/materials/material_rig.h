#pragma once

#include "app/demo/editor/materials/evaluation.h"
#include "app/demo/editor/materials/hand_made_material.h"
#include "tests/level/level_rig.h"

namespace callsheet::test {

using NamedTexts = std::vector<std::pair<QString, QString>>;

inline Json materialArguments(const QString& asset, const NamedTexts& outputs, const NamedTexts& parameters = {},
                              const NamedTexts& settings = {}) {
    Json arguments{{"asset", asset}};
    for (const auto& [name, formula] : outputs)
        arguments["outputs"].push_back({{"property", name}, {"formula", formula}});
    for (const auto& [name, value] : parameters)
        arguments["parameters"].push_back({{"property", name}, {"value", value}});
    for (const auto& [name, value] : settings)
        arguments["set"].push_back({{"property", name}, {"value", value}});
    return arguments;
}

inline void addRockTextures(demo::World& world) {
    for (const auto& [suffix, compression] : NamedTexts{{"", ""}, {"_N", "TC_Normalmap"}, {"_Mask", "TC_Masks"}}) {
        demo::Asset& texture = world.assets["/Game/Art/T_Rock" + suffix];
        texture.className = "Texture2D";
        if (!compression.isEmpty())
            texture.edits = {{"compressionSettings", compression}, {"sRGB", false}};
    }
}

/// As an artist leaves one: a name with a space, wired constants, a reroute, code, and a node that leads nowhere.
inline void makeMessyMaterial(demo::World& world, const QString& package) {
    addRockTextures(world);
    demo::HandMadeMaterial made(world, package);
    const QString uv = made.node("TextureCoordinate", {{"uTiling", 2}, {"vTiling", 2}});
    const QString colour =
        made.node("TextureSampleParameter2D",
                  {{"parameterName", "Albedo"}, {"texture", {{"refPath", "/Game/Art/T_Rock.T_Rock"}}}}, {{"UVs", uv}});
    const QString tint =
        made.node("VectorParameter",
                  {{"parameterName", "Base Tint"}, {"defaultValue", {{"r", 0.5}, {"g", 0.25}, {"b", 1}, {"a", 1}}}});
    made.output(made.node("Multiply", {}, {{"A", made.node("Reroute", {}, {{"", colour}})}, {"B", tint}}),
                "MP_BaseColor");
    const QString mask = made.node("TextureSample", {{"texture", {{"refPath", "/Game/Art/T_Rock_Mask.T_Rock_Mask"}}},
                                                     {"samplerType", "SAMPLERTYPE_Masks"}});
    made.output(made.node("Multiply", {}, {{"A", mask + ".G"}, {"B", made.node("Constant", {{"r", 0.8}})}}),
                "MP_Roughness");
    made.output(made.node("Add", {}, {{"A", mask + ".R"}, {"B", mask + ".B"}}), "MP_Metallic");
    const QString wave = made.node("Sine", {}, {{"", made.node("Time")}});
    made.output(made.node("Multiply", {}, {{"A", made.node("Custom", {{"code", "return 1;"}})}, {"B", wave}}),
                "MP_EmissiveColor");
    made.output(made.namedReroute(made.node("ScalarParameter", {{"parameterName", "Shine"}, {"defaultValue", 0.3}})),
                "MP_Specular");
    made.node("Time", {{"bOverride_Period", true}, {"period", 2}});
    made.layOut().finish();
}

class MaterialRig : public LevelRig {
public:
    static constexpr auto rock = "/Game/Art/M_Rock";
    static constexpr auto fresh = "/Game/Materials/M_New";

    void SetUp() override {
        LevelRig::SetUp();
        makeMessyMaterial(world(), rock);
    }

    QString editMaterial(const Json& arguments, Outcome expected = Outcome::Succeeded) {
        return run("edit_material", toBytes(arguments), expected);
    }
    QString read(const QString& asset) { return run("read_asset", toBytes({{"asset", asset}})); }
    Json argumentsRead(const QString& asset) { return json(read(asset).section('\n', 0, 0).toUtf8()); }
    QString formulaRead(const QString& asset, const QString& output) {
        const Json arguments = argumentsRead(asset);
        for (const Json& item : arguments["outputs"])
            if (item["property"] == Json(output))
                return textAt(item, "formula");
        return {};
    }
    Json state(const QString& package) { return demo::stateOfMaterial(world(), package); }
    demo::ShaderValue value(const QString& package, const QString& output, const demo::ShaderInputs& inputs = {}) {
        return demo::evaluateOutput(world(), package, output, inputs);
    }
    size_t nodeCount(const QString& package) { return world().assets.at(package).graph.nodes.size(); }
};

inline auto hasChannels(const std::vector<double>& numbers) {
    return testing::Pointwise(testing::DoubleNear(1e-4), numbers);
}

} // namespace callsheet::test
