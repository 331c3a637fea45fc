#include "app/demo/editor/courtyard.h"
#include "app/demo/editor/assets/courtyard_content.h"
#include "app/demo/editor/graphs/by_hand.h"
#include "app/demo/editor/graphs/members.h"

namespace callsheet::demo {
namespace {

constexpr auto cube = "/Engine/BasicShapes/Cube";
constexpr auto crate = "/Game/Props/SM_Crate";
constexpr auto barrel = "/Game/Props/SM_Barrel";
constexpr auto torch = "/Game/Blueprints/BP_Torch";

void addAssets(World& world) {
    const auto mesh = [&](const QString& package, const Box& bounds, const char* surface) {
        world.assets[package] = {.className = "StaticMesh", .bounds = bounds, .slots = {{"Surface", surface}}};
    };
    addCourtyardMaterials(world);
    for (const char* shape : {"Cube", "Sphere", "Cylinder", "Cone"})
        mesh(QString("/Engine/BasicShapes/") + shape, {{-50, -50, -50}, {50, 50, 50}}, "/Game/Materials/M_Stone");
    mesh("/Engine/BasicShapes/Plane", {{-50, -50, 0}, {50, 50, 0}}, "/Game/Materials/M_Stone");
    // Pivots differ, as they do in any real project.
    mesh(crate, {{-50, -50, -50}, {50, 50, 50}}, "/Game/Materials/M_Wood");
    mesh(barrel, {{-35, -35, 0}, {35, 35, 110}}, "/Game/Materials/M_Wood");
    mesh("/Game/Props/SM_Door", {{-60, -5, 0}, {60, 5, 200}}, "/Game/Materials/M_Wood");
    mesh("/Game/Props/SM_LampPost", {{-10, -10, 0}, {10, 10, 380}}, "/Game/Materials/M_Iron");
    mesh("/Game/Props/SM_Torch", {{-6, -6, 0}, {6, 6, 65}}, "/Game/Materials/M_Iron");
    mesh("/Game/Props/SM_Statue", {{-40, -40, 0}, {40, 40, 220}}, "/Game/Materials/M_Stone");
    world.assets["/Game/Props/SM_Statue"].lodThresholds = {1, 0.5, 0.25};
    addCourtyardData(world);
    addCourtyardHud(world);
    world.assets["/Game/Props/SM_Door"].slots.emplace_back("Handle", "/Game/Materials/M_Iron");

    HandMade blueprint(world, torch);
    blueprint.component("Stick", "StaticMeshComponent", {{"staticMesh", assetReference("/Game/Props/SM_Torch")}})
        .component(
            "Flame", "PointLightComponent",
            {{"intensity", 20}, {"lightColor", colour(1, 0.6, 0.2)}, {"relativeLocation", toJson(Vector{0, 0, 70})}});
    markAsFound(world.assets[torch]);
}

void addBuildings(World& world) {
    addActor(world, cube, "Floor", {{-1000, 0, -10}, {}, {70, 30, 0.2}}).folder = "Architecture";
    addActor(world, cube, "Wall", {{20, 0, 180}, {}, {0.3, 12, 3.6}}).folder = "Architecture/Walls";
    const Actor& door = addActor(world, "/Game/Props/SM_Door", "Door", {{0, 0, 0}, Rotator{0, 90, 0}, {1.2, 1, 1.1}});
    world.selection = {door.name};
    addActor(world, cube, "Ramp", {{-1500, -1200, 40}, Rotator{15, 0, 0}, {4, 3, 0.2}}).folder = "Architecture";
    addActor(world, torch, "Torch", {{-10, 150, 140}});
    addActor(world, "TriggerBox", "Door Trigger", {{-120, 0, 100}, {}, {2, 2, 2.5}});
    addActor(world, "PlayerStart", "PlayerStart", {{-400, 0, 90}});
}

void addProps(World& world) {
    addActor(world, crate, "Crate", {{-80, 260, 50}}).edits["tags"] = {"Breakable"};
    addActor(world, crate, "Crate", {{-80, 380, 50}, Rotator{0, 12, 0}});
    for (int index = 0; index < 12; ++index) {
        const bool isCrate = index % 3 != 0;
        const double gap = index % 4 == 1 ? 40 + (index * 15) : 0;
        const int row = index / 6;
        const Vector location{-300.0 - (row * 200), (index % 6 * 190) - 520.0, (isCrate ? 50 : 0) + gap};
        const Transform transform{location, Rotator{0, index * 17.0, 0}};
        addActor(world, isCrate ? crate : barrel, QString("Cube%1").arg(index + 2), transform);
    }
}

void addLights(World& world) {
    addActor(world, "PointLight", "Lantern", {{-40, -280, 220}}).components[0].edits["lightColor"] =
        colour(1, 0.8, 0.6);
    for (int index = 0; index < 40; ++index) {
        const int pair = index / 2;
        const Vector location{-200.0 - (pair * 110), index % 2 == 0 ? -700.0 : 700.0, 400};
        Actor& lamp =
            addActor(world, "PointLight", QString("Street_Lamp_%1").arg(index, 2, 10, QChar('0')), {location});
        lamp.components[0].edits["intensity"] = 6 + (index * 7 % 11);
        lamp.folder = index < 24 ? "Lamps" : "";
    }
    addActor(world, "DirectionalLight", "Sun", {{0, 0, 900}, Rotator{-35, 40, 0}});
    addActor(world, "SkyLight", "SkyLight", {{0, 0, 700}});
    addActor(world, "ExponentialHeightFog", "Fog");
    addActor(world, "PostProcessVolume", "PostProcessVolume").edits["bUnbound"] = true;
}

} // namespace

Actor actorFor(const World& world, const QString& package) {
    const Asset& asset = world.assets.at(package);
    if (asset.className == "Blueprint")
        return instanceOf(world, package);
    Actor actor = Actor::ofClass("StaticMeshActor");
    actor.components[0].edits["staticMesh"] = assetReference(package);
    return actor;
}

Actor& addActor(World& world, const QString& classOrAsset, const QString& label, const Transform& transform) {
    Actor actor = classOrAsset.startsWith('/') ? actorFor(world, classOrAsset) : Actor::ofClass(classOrAsset);
    actor.label = label;
    actor.transform = transform;
    return world.spawn(std::move(actor));
}

void markLevelSaved(World& world) {
    const QStringList selection = world.selection;
    world.assets[world.level].savedActors = world.actors;
    world.load(world.level);
    world.selection = selection;
}

void buildCourtyard(World& world) {
    world.level = "/Game/Demo/L_Courtyard";
    world.assets[world.level] = {.className = "World"};
    world.assets["/Game/Demo/L_Empty"] = {.className = "World"};
    world.camera = {{-1100, 0, 260}};
    addAssets(world);
    addActor(world, "WorldSettings", "WorldSettings");
    addActor(world, "Brush", "Brush");
    addBuildings(world);
    addProps(world);
    addLights(world);
    markLevelSaved(world);
}

void partitionLevel(World& world) {
    world.assets[world.level].partitioned = true;
    addActor(world, "WorldDataLayers", "WorldDataLayers");
    addActor(world, "WorldPartitionHLOD", "HLOD0_Instancing");
    addActor(world, "LandscapeStreamingProxy", "LandscapeStreamingProxy_0_0", {{0, 0, -30}});
    addActor(world, "LandscapeStreamingProxy", "LandscapeStreamingProxy_1_0", {{100'000, 0, -30}}).loaded = false;
    addActor(world, "PointLight", "Street_Lamp_Far", {{90'000, 0, 400}}).loaded = false;
    addActor(world, crate, "Far Crate", {{90'000, 300, 20}}).loaded = false;
    markLevelSaved(world);
}

void useExternalActors(World& world) {
    world.assets[world.level].externalActors = true;
    markLevelSaved(world);
}

void addDome(World& world) {
    addActor(world, "/Engine/BasicShapes/Sphere", "Dome", {{-600, 900, 0}, {}, {3, 3, 3}});
    markLevelSaved(world);
}

void addGate(World& world) {
    constexpr auto gate = "/Game/Blueprints/BP_Gate";
    const Json hinge = {{"relativeLocation", toJson(Vector{0, -60, 0})},
                        {"relativeRotation", toJson(Rotation(Rotator{0, 90, 0}))}};
    const Json leaf = {{"staticMesh", assetReference("/Game/Props/SM_Door")},
                       {"relativeLocation", toJson(Vector{60, 0, 0})}};
    const Json overlapsOnly = {
        {"collisionEnabled", "QueryOnly"}, {"collisionProfileName", "OverlapAllDynamic"}, {"bSimulatePhysics", false}};
    const Json sensor = {{"relativeLocation", toJson(Vector{0, 0, 120})},
                         {"relativeScale3D", toJson(Vector{4, 4, 3})},
                         {"bodyInstance", overlapsOnly}};
    HandMade(world, gate)
        .component("Hinge", "SceneComponent", hinge)
        .component("Leaf", "StaticMeshComponent", leaf, "Hinge")
        .component("Sensor", "BoxComponent", sensor)
        .variable("OpenAngle", "float", 90.0, true)
        .variable("Opener", "@Pawn", {}, true)
        .variable("Beacon", QString('@') + torch, {}, true);
    markAsFound(world.assets[gate]);
    addActor(world, gate, "Gate", {{-3000, 0, 0}});
    markLevelSaved(world);
}

void addDemoContent(World& world) {
    addGate(world);
    addDome(world);
    addSampleBlueprints(world);
}

void growLevel(World& world, size_t actors) {
    world.beginGroup();
    for (int index = 0; world.actors.size() < actors; ++index) {
        const int row = index / 100;
        const Vector location{3000.0 + (row * 300), index % 100 * 300.0, 50};
        const bool isLight = index % 10 == 0;
        const QString label = QString(isLight ? "Yard_Light_%1" : "Yard_Crate_%1").arg(index);
        addActor(world, isLight ? "PointLight" : crate, label, {location}).folder = QString("Yard/Row_%1").arg(row);
    }
    world.endGroup();
    markLevelSaved(world);
}

} // namespace callsheet::demo
