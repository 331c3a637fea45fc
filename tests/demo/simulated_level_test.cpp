// The simulated editor must stay as odd as the real one: every other test leans on that.

#include "app/demo/editor/basic_level.h"
#include "tests/demo/simulator_rig.h"

namespace callsheet::test {
namespace {

using SimulatedLevel = SimulatorRig;

TEST_F(SimulatedLevel, APartialTransformResetsTheRest) {
    const Json before = call("get_actor_transform", {{"actor", door()}});
    EXPECT_NEAR(before["rotation"]["yaw"].get<double>(), 90, 1e-9);
    call("set_actor_transform", {{"actor", door()}, {"xform", json(R"({"location": {"x": 0, "y": 100, "z": 0}})")}});
    const Json after = call("get_actor_transform", {{"actor", door()}});
    EXPECT_EQ(after["location"]["y"], 100);
    EXPECT_EQ(after["rotation"]["yaw"], 0);
    EXPECT_EQ(after["scale"]["x"], 1);
}

TEST_F(SimulatedLevel, On59APartialTransformKeepsTheRestAndSearchesGiveDescriptors) {
    editor.become(demo::Profile::Unreal59);
    call("SetActorTransform", {{"actor", door()}, {"translation", json(R"({"x": 0, "y": 100, "z": 0})")}});
    EXPECT_EQ(call("GetActorTransform", {{"actor", door()}})["scale3D"]["x"], 1.2);
    demo::partitionLevel(world);
    const Json found = call("FindActors", {{"filter", {{"name", "far crate"}}}});
    ASSERT_EQ(found.size(), 1);
    EXPECT_FALSE(found[0].contains("refPath"));
    EXPECT_THAT(failureOf("GetLabel", {{"actor", {{"refPath", found[0]["actorPath"]}}}}), Says("is not valid Actor"));
}

TEST_F(SimulatedLevel, SearchesMatchLabelsAndMissUnloadedActors) {
    EXPECT_EQ(find({{"name", "crate"}}).size(), 2) << "Labels repeat.";
    EXPECT_EQ(find({{"tag", "Breakable"}}).size(), 1);
    const size_t lamps = find({{"name", "Street_Lamp"}}).size();
    demo::partitionLevel(world);
    EXPECT_EQ(find({{"name", "Street_Lamp"}}).size(), lamps);
    const Json noBounds =
        json(R"({"min": {"x": 0, "y": 0, "z": 0}, "max": {"x": 0, "y": 0, "z": 0}, "isValid": false})");
    EXPECT_LT(find({{"bounds", noBounds}}).size(), find().size());
    EXPECT_THAT(failureOf("get_actors_in_folder", {{"folder_path", ""}}), Says("does not exist"));
}

TEST_F(SimulatedLevel, ItHoldsTwentyThousandActors) {
    demo::growLevel(world, 20'000);
    const Json all = find();
    ASSERT_EQ(all.size(), 20'000);
    EXPECT_THAT(textOf(call("get_label", {{"actor", all.back()}})), Says("Yard_"));
}

TEST_F(SimulatedLevel, TheSetterAnswersWhatItDoesNotDo) {
    const Json light = rootOf("Lantern");
    EXPECT_EQ(call("set_properties", {{"instance", light}, {"values", {{"intensity", 3}}}}), false);
    EXPECT_EQ(set(light, R"({"intensity": "bright"})"), true);
    EXPECT_EQ(get(light, "intensity"), 0);
    EXPECT_THAT(failureOf("set_properties", {{"instance", light}, {"values", R"({"glow": 1, "intensity": 5})"}}),
                Says("could not be set: glow"));
    EXPECT_EQ(get(light, "intensity"), 5) << "It is not atomic.";
    set(light, R"({"lightColor": {"r": 0.5, "g": 0.5, "b": 0.5, "a": 1}})");
    EXPECT_EQ(get(light, "lightColor")["r"], 128 / 255.0);
    EXPECT_THAT(failureOf("get_properties", {{"instance", door()}, {"properties", {"tags", "ActorLabel"}}}),
                Says("could not be read"));
}

TEST_F(SimulatedLevel, APlacedBlueprintKeepsOneMemberOfAStructOrNone) {
    const Json flame = referenceToLabelled(world, "Torch", "Flame");
    EXPECT_EQ(set(flame, R"({"relativeLocation": {"x": 1, "y": 2, "z": 3}})"), true);
    EXPECT_EQ(get(flame, "relativeLocation"), json(R"({"x": 1, "y": 0, "z": 70})"));
    world.endings.blueprintStructWrite = demo::StructWrite::Nothing;
    set(flame, R"({"relativeLocation": {"x": 9, "y": 9, "z": 9}})");
    EXPECT_EQ(get(flame, "relativeLocation")["x"], 1);
}

TEST_F(SimulatedLevel, MaterialListsAreHardToWrite) {
    const Json mesh = rootOf("Door");
    const QString wood = R"({"refPath": "/Game/Materials/M_Wood.M_Wood"})";
    const QString iron = R"({"refPath": "/Game/Materials/M_Iron.M_Iron"})";
    const auto listOfMaterials = [](const QString& items) { return R"({"overrideMaterials": [)" + items + "]}"; };
    EXPECT_THAT(
        failureOf("set_properties", {{"instance", mesh}, {"values", listOfMaterials(R"("/Game/Materials/M_Wood")")}}),
        Says("could not be set"));
    set(mesh, listOfMaterials(wood));
    EXPECT_THAT(failureOf("set_properties", {{"instance", mesh}, {"values", listOfMaterials(iron + ',' + iron)}}),
                Says("insertion points are ambiguous"));
    set(mesh, R"({"staticMesh": {"refPath": "/Game/Props/SM_Crate.SM_Crate"}})");
    EXPECT_EQ(get(mesh, "overrideMaterials"), Json::array());
}

TEST_F(SimulatedLevel, TracesHitPropsAndBoundsIncludeSprites) {
    EXPECT_NEAR(traceDown(-2000, 1000).get<double>(), 500, 1e-6);
    EXPECT_NEAR(traceDown(-80, 260).get<double>(), 400, 1e-6) << "A crate is in the way.";
    EXPECT_EQ(traceDown(9000, 0), nullptr);
    const Json bounds = call("get_actor_bounds", {{"actor", actor("Torch")}});
    EXPECT_GE(bounds["max"]["x"].get<double>() - bounds["min"]["x"].get<double>(), 256);
}

TEST_F(SimulatedLevel, APartitionedActorIsSavedOnlyWhenMovedAndOnlyWithEverything) {
    demo::partitionLevel(world);
    const auto intensityAfterReload = [&](bool moves, const Json& saved) {
        set(rootOf("Lantern"), R"({"intensity": 1})");
        if (moves)
            call("set_actor_transform", {{"actor", actor("Lantern")}, {"xform", Json::object()}});
        EXPECT_EQ(call("save_assets", {{"asset_paths", saved}}), true);
        world.load(world.level);
        return get(rootOf("Lantern"), "intensity");
    };
    EXPECT_EQ(intensityAfterReload(false, Json::array()), 8);
    EXPECT_EQ(intensityAfterReload(true, Json::array({world.level})), 8);
    EXPECT_EQ(intensityAfterReload(true, Json::array()), 1);
}

TEST_F(SimulatedLevel, PlayingGivesCopiesAndHidesAssets) {
    call("StartPIE", {{"options", Json::object()}});
    const Json copy = find({{"name", "Lantern"}})[0];
    EXPECT_THAT(textAt(copy, "refPath"), Says("UEDPIE_0_"));
    call("set_label", {{"actor", copy}, {"label", "Lost"}});
    EXPECT_THAT(failureOf("add_to_scene_from_class", lightNamed("A")), Says("while PIE is active"));
    EXPECT_EQ(call("exists", {{"path", "/Game/Props/SM_Door"}}), false);
    call("StopPIE");
    EXPECT_EQ(find({{"name", "Lost"}}).size(), 0);
}

TEST_F(SimulatedLevel, CompilingMakesReferencesStale) {
    const Json torch = actor("Torch");
    EXPECT_EQ(call("compile_blueprint", {{"blueprint", demo::assetReference("/Game/Blueprints/BP_Torch")}}), nullptr);
    EXPECT_THAT(failureOf("get_label", {{"actor", torch}}), Says("is not valid Actor"));
    EXPECT_EQ(find({{"name", "Torch"}}).size(), 1);
}

TEST_F(SimulatedLevel, ARemovedActorsPathMayStillResolveThoughNoSearchFindsIt) {
    call("remove_from_scene", {{"actor", door()}});
    EXPECT_THAT(failureOf("get_label", {{"actor", door()}}), Says("is not valid Actor"));
    world.endings.removedActorStillResolves = true;
    EXPECT_EQ(call("get_label", {{"actor", door()}}), "Door");
    EXPECT_THAT(find(), testing::Not(testing::Contains(door())));
    world.undoStack.clear();
    EXPECT_THAT(failureOf("get_label", {{"actor", door()}}), Says("is not valid Actor"));
}

TEST_F(SimulatedLevel, ANewBasicLevelHasTheRecordedActors) {
    REQUIRE_CAPTURES();
    demo::openBasicLevel(world);
    Json actors;
    for (const Json& found : find())
        actors.push_back({{"name", call("get_label", {{"actor", found}})},
                          {"class", textAt(call("get_class", {{"instance", found}}), "refPath").section('.', -1)},
                          {"location", call("get_actor_transform", {{"actor", found}})["location"]}});
    const Json recorded = captureJson("unreal/recorded/basic-level-5.8.2.json")["actors"];
    EXPECT_THAT(listOf(actors), testing::UnorderedElementsAreArray(listOf(recorded)));
}

TEST_F(SimulatedLevel, ANewBasicLevelIsUntitledAndInsideItsSkySphere) {
    demo::openBasicLevel(world);
    EXPECT_EQ(call("get_current_level"), "/Temp/Untitled_1");
    const auto boundsOf = [&](const char* label) { return call("get_actor_bounds", {{"actor", actor(label)}}); };
    EXPECT_LT(boundsOf("SM_SkySphere")["min"]["z"], boundsOf("ExponentialHeightFog")["min"]["z"]);
    EXPECT_NEAR(traceDown(0, 0).get<double>(), 500, 1e-6) << "Only the floor stops a trace.";
    EXPECT_EQ(get(rootOf("PlayerStart"), "capsuleHalfHeight"), 92);
    EXPECT_EQ(get(actor("Actor"), "bHidden"), true);
    call("add_to_scene_from_class", lightNamed("New"));
    call("save_assets", {{"asset_paths", Json::array()}});
    EXPECT_EQ(unsaved(), QStringList(world.level)) << "It has no file to be saved in.";
}

TEST_F(SimulatedLevel, TheLogHasNoDefaultCategoryAndALimitKeepsEitherEnd) {
    EXPECT_THAT(failureOf("GetLogEntries", {{"pattern", ""}}), Says("not found"));
    const Json oneLine = {{"pattern", ""}, {"category", ""}, {"maxEntries", 1}};
    EXPECT_EQ(textsOf(call("GetLogEntries", oneLine)), QStringList(world.log.last()));
    world.endings.logKeepsOldest = true;
    EXPECT_EQ(textsOf(call("GetLogEntries", oneLine)), QStringList(world.log.first()));
}

} // namespace
} // namespace callsheet::test
