// What the level tools' arguments mean, and what they refuse.

#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

using LevelTools = LevelRig;

TEST_P(LevelTools, EachFilterNarrowsAndAllMustHold) {
    const auto count = [&](const QByteArray& where) {
        return call("query_actors", json(R"({"where": )" + where + '}')).finished.items;
    };
    EXPECT_EQ(count(R"({"label": "street_lamp_1?"})"), 10);
    EXPECT_EQ(count(R"("Door")"), 1) << "A label is whole.";
    EXPECT_EQ(count(R"({"class": "Light"})"), 43);
    EXPECT_EQ(count(R"({"class": "BP_Torch"})"), 1);
    EXPECT_EQ(count(R"({"folder": "architecture"})"), 3);
    EXPECT_EQ(count(R"({"mesh": "SM_Barrel"})"), 4);
    EXPECT_EQ(count(R"({"tag": "Breakable", "mesh": "SM_Crate"})"), 1);
    EXPECT_EQ(count(R"({"selected": true})"), 1);
    EXPECT_EQ(count(R"({"class": "PointLight", "near": "Door", "within": 400})"), 1);
    EXPECT_EQ(count(R"({"label": "*"})"), world().actors.size() - 2) << "Bookkeeping actors are not swept up.";
    EXPECT_EQ(count(R"({"label": "WorldSettings"})"), 1);
    EXPECT_THAT(run("query_actors",
                    R"({"where": {"labels": ["Cube3", "Sun"]}, "fields": ["ground_gap", "materials", "intensity"]})"),
                testing::AllOf(Says("Cube3 | 55 | M_Wood | -"), Says("| - | 10")));
}

TEST_P(LevelTools, AChangeThatAModelWritesTwiceInARowIsMadeOnce) {
    const ModelCall raise{"edit_actors", json(R"({"edits": [{"where": "Lantern", "move": {"z": 100}}]})")};
    gemini.calls({raise, raise, finishWith("Raised.")}).says("Raised once.");
    ask("Raise the lantern");
    EXPECT_EQ(world().labelled("Lantern").transform.location.z, 320);
    EXPECT_THAT(gemini.requests.back().history(), Says("would make that change twice"));
}

TEST_P(LevelTools, AClassIncludesSubclassesEvenIfTheEditorsSearchDoesNot) {
    world().endings.typeFilterIncludesSubclasses = false;
    EXPECT_EQ(call("query_actors", json(R"({"where": {"class": "Light"}})")).finished.items, 43);
}

TEST_P(LevelTools, BadInputNamesItsCauseAndChangesNothing) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {R"({"where": {}, "move": {"x": 1}})", "needs a `where`"},
        {R"({"where": {"label": null, "class": "Light"}, "move": {"x": 1}})", "where.label is null"},
        {R"({"where": {"selected": false, "class": "Light"}, "move": {"x": 1}})", "where.selected is false"},
        {R"({"where": {"labels": []}, "move": {"x": 1}})", "where.labels is []"},
        {R"({"where": "Lantren", "move": {"x": 1}})", "Nearest: Lantern"},
        {R"({"where": {"class": "Lantern"}, "move": {"x": 1}})", "goes in `label`"},
        {R"({"where": {"mesh": "Lantern"}, "move": {"x": 1}})", "goes in `label`"},
        {R"({"where": "selected", "move": {"x": 1}})", R"(use {"selected": true})"},
        {R"({"where": "Street_Lamp", "move": {"x": 1}})", "Street_Lamp_*"},
        {R"({"where": "Stret_Lamp_*", "move": {"x": 1}})", "Street_Lamp_0"},
        {R"({"where": "Crate", "move": {"x": 1}})", "2 actors are labelled"},
        {R"({"where": {"class": "PointLite"}, "move": {"x": 1}})", "Nearest: PointLight"},
        {R"({"where": {"folder": "Lamp"}, "move": {"x": 1}})", "Nearest: Lamps"},
        {R"({"where": {"near": "Door"}, "move": {"x": 1}})", "go together"},
        {R"({"where": "Door", "move": {"x": 1}}, {"where": "Sun", "set": {"intensty": 1}})", "Nearest: intensity"},
        {R"({"where": {"class": "Light"}, "set": {"attenuationRadius": 1}})", "has no property"},
        {R"({"where": "Sun", "set": {"intensity": "bright"}})", "finite number"},
        {R"({"where": "Sun", "set": {"intensity": "NaN"}})", "finite number"},
        {R"({"where": "Sun", "multiply": {"intensity": 1e38}})", "finite number"},
        {R"({"where": "Sun", "set": {"lightColor": [255, 0, 0]}})", "from 0 to 1"},
        {R"({"where": "Sun", "set": {"mobility": "Flying"}})", "Stationary"},
        {R"({"where": "Door", "set": {"bodyInstance.bSimulatePhysics": true}})", "unsupported"},
        {R"({"where": "Door", "material": "/Game/Materials/M_Pain"})", "Nearest: M_Paint"},
        {R"({"where": "Door", "material": "SM_Crate"})", "not a material"},
        {R"({"where": "Door", "material": "M_Iron", "slot": 2})", "no material slot 2"},
        {R"({"where": "Door", "set": {"relativeScale3D": [2, 2, 2]}})", "own transform"},
        {R"({"where": "Sun", "label": "{mesh}"})", "no {mesh}"},
        {R"({"where": {"labels": ["$1"]}, "move": {"x": 1}})", "earlier call"}};
    for (const auto& [edits, cause] : cases)
        EXPECT_THAT(edit(edits, Outcome::Failed), testing::AllOf(Says(cause), Says("Nothing was changed")));
    EXPECT_THAT(run("place_actors", R"({"what": "Cube", "count": 5001})", Outcome::NotRun), Says("5000"));
    EXPECT_THAT(run("place_actors", R"({"what": "SM_Crat"})", Outcome::Failed), Says("SM_Crate"));
    EXPECT_THAT(run("place_actors", R"({"what": "PointLight", "set": {"intensty": 1}})", Outcome::Failed),
                Says("intensity"));
    EXPECT_THAT(
        run("material_variant", R"({"name": "M_Wood", "parent": "M_Paint", "parameters": []})", Outcome::Failed),
        Says("exists already"));
    EXPECT_THAT(run("material_variant", R"({"name": "MI_A", "parent": "M_Paint", "parameters": {"Gloss": 1}})",
                    Outcome::Failed),
                Says("Roughness"));
    EXPECT_THAT(run("material_variant", R"({"name": "MI_A", "parent": "M_Paint", "parameters": [], "where": null})",
                    Outcome::Failed),
                Says("needs a `where`"));
    EXPECT_THAT(run("revert_changes", R"({"changes": []})", Outcome::Failed), Says("is empty"));
    world().playing = world().actors;
    EXPECT_THAT(edit(R"({"where": "Door", "move": {"x": 1}})", Outcome::Failed), Says("being played"));
    EXPECT_EQ(writes(), 0);
    EXPECT_THAT(world().blockedNames, testing::IsEmpty()) << "A reference to a missing asset blocks its name.";
}

TEST_P(LevelTools, ASetThatOnlyTheNewActorCanCheckLeavesNothingBehind) {
    const size_t before = world().actors.size();
    EXPECT_THAT(run("place_actors", R"({"what": "SpotLight", "count": 3, "step": [1, 0, 0], "set": {"outerCone": 1}})",
                    Outcome::Failed),
                Says("outerConeAngle"));
    EXPECT_EQ(world().actors.size(), before);
}

TEST_P(LevelTools, LaterEditsSeeEarlierOnesAndEachValueIsWrittenOnce) {
    edit(R"({"where": "Lantern", "label": "Beacon", "folder": "New/Inner", "add_tags": "Lit", "add": {"intensity": 2}},
            {"where": {"label": "Beacon", "folder": "New", "tag": "Lit"}, "multiply": {"intensity": "3"}})");
    EXPECT_EQ(property("Beacon", "intensity"), 30);
    EXPECT_EQ(editor.count(toolInPlaceOf("set_properties")), 1);
    EXPECT_EQ(changes().size(), 4);
}

TEST_P(LevelTools, TransformsApplyInOrderAndKeepWhatIsLeftOut) {
    edit(R"({"where": "Door", "scale": {"z": 2}, "scale_by": 2, "location": {"x": 100}, "move": [0, 0, 5],
             "rotate": {"yaw": 90}, "pivot": {"x": 0, "y": 0}})");
    const demo::Transform& door = world().labelled("Door").transform;
    EXPECT_THAT(door.location, IsAt(0, 100, 5));
    EXPECT_THAT(door.scale, IsAt(2.4, 2, 4));
    EXPECT_NEAR(std::abs(door.rotation.angles().yaw), 180, 1e-6);
    edit(R"({"where": "Sun", "location": [0, 0, 900], "look_at": {"x": 0, "y": 900, "z": 0}})");
    EXPECT_NEAR(world().labelled("Sun").transform.rotation.angles().pitch, -45, 1e-6);
    EXPECT_NEAR(world().labelled("Sun").transform.rotation.angles().yaw, 90, 1e-6);
}

TEST_P(LevelTools, AJitterStaysInBoundsAndItsSeedRepeatsIt) {
    const QString seed =
        edit(R"({"where": "Lantern", "jitter": {"location": 50}})").section("seed was ", 1).section('.', 0, 0);
    const demo::Vector shift = at("Lantern") - demo::Vector{-40, -280, 220};
    EXPECT_TRUE(std::abs(shift.x) <= 50 && std::abs(shift.y) <= 50 && shift.z == 0 && shift.length() > 0);
    edit(R"({"where": "Fog", "jitter": {"location": 50, "seed": )" + seed.toUtf8() + "}}");
    EXPECT_THAT(at("Fog"), IsAt(shift.x, shift.y, 0));
}

TEST_P(LevelTools, NumbersFollowNaturalOrderAndSkipTakenLabels) {
    world().labelled("Lantern").label = "prop_02";
    const QString tenth = world().labelled("Cube10").name;
    edit(R"({"where": "Cube*", "label": "Prop_{n:02}"})");
    EXPECT_FALSE(has("Prop_02"));
    EXPECT_EQ(world().labelled("Prop_10").name, tenth);
}

TEST_P(LevelTools, ACopyHasItsOriginalsPropertiesTagsAndFolder) {
    edit(R"({"where": "Door", "material": "M_Paint", "slot": 1, "folder": "Doors", "add_tags": ["Opens"]})");
    run("place_actors", R"({"copy_of": "Door", "count": 2, "step": {"y": 200}})");
    const demo::Actor& copy = world().labelled("Door_2");
    EXPECT_THAT(copy.transform.location, IsAt(0, 400, 0));
    EXPECT_EQ(copy.components[0].edits, world().labelled("Door").components[0].edits);
    EXPECT_EQ(copy.folder, "Doors");
    EXPECT_THAT(copy.tags(), testing::ElementsAre("Opens"));
}

TEST_P(LevelTools, TheEditorsOwnToolsTakeLabelsNamesAndEarlierResults) {
    const char* spawn = world().is59() ? "AddToSceneFromClass" : "add_to_scene_from_class";
    gemini
        .calls({{spawn, json(R"({"actor_type": "SpotLight", "name": "Spot", "xform": {}})")},
                {stock("set_properties"), json(R"({"instance": "$1", "values": "{\"intensity\": 3}"})")},
                {stock("set_properties"),
                 json(R"({"instance": {"refPath": "door"}, "values": {"staticMesh": {"refPath": "SM_Crate"}}})")},
                {"query_actors", json(R"({"where": "Street_Lamp_0?"})")},
                {"SelectActors", json(R"({"actors": ["$4", "Sun"]})")},
                {stock("get_actor_transform"), json(R"({"actor": "$4[1]"})")},
                {stock("get_label"), json(R"({"actor": "Crate"})")}})
        .says("Done.");
    ask("Go");
    EXPECT_EQ(property("Spot", "intensity"), 3);
    EXPECT_EQ(property("Door", "staticMesh"), demo::assetReference("/Game/Props/SM_Crate"));
    EXPECT_EQ(world().selection.size(), 11);
    const ModelRequest& results = gemini.requests.back();
    EXPECT_THAT(results.result(0), Says(R"("label":"Spot")"));
    EXPECT_THAT(results.result(5), Says(R"("y":700)"));
    EXPECT_THAT(results.result(6),
                testing::AllOf(Says("fits several"), Says("StaticMeshActor_4"), Says("StaticMeshActor_5")));
}

TEST_P(LevelTools, TakeARunOfLabelsAndAValueAsTheEditorWritesThem) {
    edit(R"json({"where": "street_lamp_08..11", "set": {"lightColor": "(R=1,G=0, B=0)"}},
            {"where": {"labels": ["Cube9..10"]}, "add_tags": ["Prop"]})json");
    QStringList labels;
    for (const Change& change : changes())
        labels += change.label;
    EXPECT_EQ(labels.join(' '), "Street_Lamp_08 Street_Lamp_09 Street_Lamp_10 Street_Lamp_11 Cube9 Cube10");
    EXPECT_EQ(property("Street_Lamp_11", "lightColor")["g"], 0);
}

TEST_P(LevelTools, KeepAColoursChannelInRangeAndNameACopyAfterItsOriginal) {
    edit(R"({"where": "Lantern", "add": {"lightColor.g": 0.9}})");
    EXPECT_EQ(property("Lantern", "lightColor")["g"], 1);
    run("place_actors", R"({"copy_of": "Door", "relative_to": "PlayerStart"})");
    EXPECT_TRUE(has("Door_1"));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, LevelTools, everyEditorKind(), editorKindName);

} // namespace
} // namespace callsheet::test
