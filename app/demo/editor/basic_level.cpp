#include "app/demo/editor/basic_level.h"

#include "app/demo/editor/courtyard.h"

namespace callsheet::demo {
namespace {

constexpr auto skySphere = "/Engine/EngineSky/SM_SkySphere";
constexpr auto templateFloor = "/Engine/MapTemplates/SM_Template_Map_Floor";

/// The recorded level has no sizes. These bounds make the sphere enclose everything, and put the floor's top at zero.
void addTemplateAssets(World& world) {
    const auto mesh = [&](const char* package, const Box& bounds, const char* material) {
        world.assets[material] = {.className = "Material"};
        world.assets[package] = {.className = "StaticMesh", .bounds = bounds, .slots = {{"Surface", material}}};
    };
    mesh(skySphere, {{-4096, -4096, -4096}, {4096, 4096, 4096}}, "/Engine/EngineSky/M_SimpleSkyDome");
    mesh(templateFloor, {{-500, -500, -49.5}, {500, 500, 0.5}}, "/Engine/OpenWorldTemplate/M_ProcGrid");
}

void addSky(World& world) {
    addActor(world, "DirectionalLight", "DirectionalLight", {{0, 0, 400}, Rotator{-50, -10, 0}});
    addActor(world, "SkyAtmosphere", "SkyAtmosphere", {{0, 0, -6000}});
    addActor(world, "SkyLight", "SkyLight", {{0, 0, 600}});
    addActor(world, "ExponentialHeightFog", "ExponentialHeightFog", {{-5600, -50, -6850}});
    addActor(world, "VolumetricCloud", "VolumetricCloud", {{0, 0, 700}});
    Actor& sphere = addActor(world, skySphere, "SM_SkySphere", {{}, {}, {400, 400, 400}});
    sphere.components[0].edits["bodyInstance"] = {
        {"collisionEnabled", "NoCollision"}, {"collisionProfileName", "NoCollision"}, {"bSimulatePhysics", false}};
}

/// The actors that the outliner hides and searches find.
void addBookkeeping(World& world) {
    addActor(world, "WorldSettings", "WorldSettings1");
    addActor(world, "Brush", "Brush1", {{-90, 110, 20}});
    for (const QString className : {"BuoyancyManager", "DefaultPhysicsVolume", "GameplayDebuggerPlayerManager"})
        addActor(world, className, className + '0');
    addActor(world, "AbstractNavData", "AbstractNavData-Default");
    Actor& plain = addActor(world, "Actor", "Actor");
    plain.components.clear();
    plain.edits["bHidden"] = true;
}

} // namespace

void openBasicLevel(World& world) {
    constexpr auto untitled = "/Temp/Untitled_1";
    addTemplateAssets(world);
    world.assets[untitled] = {.className = "World", .onDisk = false};
    world.load(untitled);
    addBookkeeping(world);
    addSky(world);
    addActor(world, "PlayerStart", "PlayerStart", {{0, 0, 92}});
    addActor(world, templateFloor, "Floor", {{0, 0, -0.5}, {}, {8, 8, 1}});
    markLevelSaved(world);
}

} // namespace callsheet::demo
