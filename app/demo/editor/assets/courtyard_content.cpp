#include "app/demo/editor/assets/courtyard_content.h"

#include "app/demo/editor/assets/tables.h"
#include "app/demo/editor/materials/hand_made_material.h"
#include "app/demo/editor/widgets/hand_made_widget.h"

namespace callsheet::demo {
namespace {

QString baseColourNode(HandMadeMaterial& material, const Json& value) {
    return material.node("VectorParameter", {{"parameterName", "BaseColor"}, {"defaultValue", value}});
}

void finishAsFound(World& world, HandMadeMaterial& material) {
    material.layOut().compile();
    markAsFound(world.assets.at(material.package()));
}

void addPlainMaterial(World& world, const QString& package, const Json& value, double roughness) {
    HandMadeMaterial material(world, package);
    material.output(baseColourNode(material, value), "MP_BaseColor");
    material.output(material.node("Constant", {{"r", roughness}}), "MP_Roughness");
    finishAsFound(world, material);
}

void addPaint(World& world) {
    HandMadeMaterial paint(world, "/Game/Materials/M_Paint");
    const QString tint = baseColourNode(paint, colour(0.6, 0.6, 0.6));
    const QString grain =
        paint.node("TextureSampleParameter2D",
                   {{"parameterName", "Grain"}, {"texture", assetReference("/Game/Textures/T_Grain")}});
    const QString grained = paint.node("Multiply", {}, {{"A", tint}, {"B", grain}});
    paint.output(
        paint.node("StaticSwitchParameter", {{"parameterName", "UseGrain"}}, {{"True", grained}, {"False", tint}}),
        "MP_BaseColor");
    paint.output(paint.node("ScalarParameter", {{"parameterName", "Roughness"}, {"defaultValue", 0.8}}),
                 "MP_Roughness");
    finishAsFound(world, paint);
}

void addWater(World& world) {
    HandMadeMaterial water(world, "/Game/Materials/M_Water");
    const QString ripples = water.node("TextureSample", {{"texture", assetReference("/Game/Textures/T_Water")}});
    const QString tint = baseColourNode(water, colour(0.05, 0.25, 0.4));
    water.output(water.node("Multiply", {}, {{"A", ripples}, {"B", tint}}), "MP_BaseColor");
    water.output(water.node("Constant", {{"r", 0.1}}), "MP_Roughness");
    finishAsFound(world, water);
}

} // namespace

Json colour(double red, double green, double blue) {
    return {{"r", red}, {"g", green}, {"b", blue}, {"a", 1}};
}

void markAsFound(Asset& asset) {
    asset.compiled = asset.onDisk = true;
    asset.dirty = false;
}

void addCourtyardMaterials(World& world) {
    for (const char* name : {"T_Grain", "T_Water", "Imported/Brick", "Imported/Moss", "Imported/Rust_Mask"})
        world.assets[QString("/Game/Textures/") + name] = {.className = "Texture2D"};
    addPaint(world);
    addWater(world);
    addPlainMaterial(world, "/Game/Materials/M_Wood", colour(0.36, 0.2, 0.08), 0.7);
    addPlainMaterial(world, "/Game/Materials/M_Stone", colour(0.22, 0.21, 0.2), 0.9);
    addPlainMaterial(world, "/Game/Materials/M_Iron", colour(0.04, 0.04, 0.05), 0.4);
}

void addCourtyardData(World& world) {
    DataTable table{"/Script/Courtyard.WeaponRow"};
    const auto weapon = [&](const char* name, double damage, int ammo, double kick) {
        writeCells(world, table, addRow(table, name),
                   {{"displayName", name},
                    {"damage", damage},
                    {"ammo", ammo},
                    {"recoil", {{"pitch", kick}, {"yaw", kick / 4}}}});
    };
    weapon("Pistol", 20, 12, 2);
    weapon("Shotgun", 60, 6, 8);
    weapon("Sword", 35, 0, 0);
    world.assets["/Game/Data/DT_Weapons"] = {.className = "DataTable", .table = table};
    world.assets["/Game/Data/DA_Goblin"] = {.className = "EnemyData",
                                            .edits = {{"displayName", "Goblin"}, {"health", 40}}};
}

void addCourtyardHud(World& world) {
    constexpr auto package = "/Game/UI/WBP_HUD";
    world.assets["/Engine/EngineFonts/Roboto"] = {.className = "Font"};
    const Json offsets = {{"left", 40}, {"top", 40}, {"right", 400}, {"bottom", 30}};
    HandMadeWidget(world, package)
        .add("Root", "CanvasPanel")
        .add("Health", "ProgressBar", "Root", {{"percent", 1}, {"fillColorAndOpacity", colour(0.1, 0.8, 0.2)}},
             {{"layoutData", {{"offsets", offsets}}}})
        .expose("Health");
    markAsFound(world.assets.at(package));
}

} // namespace callsheet::demo
