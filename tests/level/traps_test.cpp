// The ways in which real editors are known to go wrong.

#include "tests/level/level_rig.h"

#include <QDir>

namespace callsheet::test {
namespace {

using Traps = LevelRig;

TEST_P(Traps, UnderWorldPartitionEveryEditSurvivesSaving) {
    demo::partitionLevel(world());
    const QString answer = run("edit_actors", toBytes(halveLamps()));
    edit(R"({"where": "Fog", "label": "Mist"})");
    run(stock("set_properties"), R"({"instance": "Sun", "values": "{\"intensity\": 2}"})");
    world().saveEverything();
    world().load(world().level);
    EXPECT_EQ(property(lampLabel(7), "intensity"), lampAtFirst(7) / 2);
    EXPECT_EQ(property("Sun", "intensity"), 2);
    EXPECT_TRUE(has("Mist"));
    EXPECT_EQ(property("Street_Lamp_Far", "intensity"), 8);
    EXPECT_EQ(answer.contains("Not loaded, and so left alone: Street_Lamp_Far"), world().is59());
}

TEST_P(Traps, ANewMeshKeepsItsMaterialsHoweverListsGrow) {
    using enum demo::ListGrowth;
    for (const auto growth : {Works, LeavesLastDefault, AddsOnlyOne}) {
        world() = demo::World(release());
        world().endings.listGrowth = growth;
        edit(R"({"where": "Door", "material": "M_Paint", "slot": 1})");
        edit(R"({"where": "Door", "material": "M_Stone"})");
        edit(R"({"where": "Door", "set": {"staticMesh": "SM_Crate"}})");
        EXPECT_EQ(property("Door", "staticMesh"), demo::assetReference("/Game/Props/SM_Crate"));
        EXPECT_EQ(property("Door", "overrideMaterials"),
                  Json::array({demo::assetReference("/Game/Materials/M_Stone"),
                               demo::assetReference("/Game/Materials/M_Paint")}));
    }
}

TEST_P(Traps, AStructOnAPlacedBlueprintIsWholeOrUntouched) {
    world().endings.blueprintColoursSuffer = true;
    edit(R"({"where": "Torch", "set": {"lightColor": [0.2, 0.4, 1], "Flame.relativeLocation": [1, 2, 3]}})");
    const size_t flame = world().labelled("Torch").components.size() - 1;
    const Json blue = property("Torch", "lightColor", flame);
    EXPECT_EQ(blue, json(R"({"r": 0.2, "g": 0.4, "b": 1, "a": 1})"));
    EXPECT_EQ(property("Torch", "relativeLocation", flame), json(R"({"x": 1, "y": 2, "z": 3})"));

    world().endings.blueprintStructWrite = demo::StructWrite::Nothing;
    EXPECT_THAT(edit(R"({"where": "Torch", "set": {"lightColor": [1, 0, 0]}})", Outcome::Failed), Says("Did not take"));
    EXPECT_EQ(property("Torch", "lightColor", flame), blue);
    EXPECT_EQ(changes().back().state, ChangeState::NotApplied);
}

TEST_P(Traps, AnIgnoredMoveIsReportedAndAnIgnoredSpawnPlaceIsMadeGood) {
    world().endings.spawnIgnoresTransform = true;
    run("place_actors", R"({"what": "BP_Torch", "label": "New", "at": [-700, 0, 50], "ground": true})");
    EXPECT_THAT(at("New"), IsAt(-700, 0, 0));
    world().endings.moveIsIgnored = true;
    EXPECT_THAT(edit(R"({"where": "Door", "move": {"y": 100}})", Outcome::Failed), Says("Did not take"));
}

TEST_P(Traps, TheGroundIsNeitherATriggerNorTheActorItselfAndAStackLandsAsOne) {
    world().endings.traceHitsTriggers = true;
    world().labelled("Cube3").transform = {{-120, 0, 600}};
    world().labelled("Cube4").transform = {{-900, 0, 300}};
    world().labelled("Cube6").transform = {{-900, 10, 400}};
    edit(R"({"where": {"labels": ["Cube3", "Cube6", "Cube4"]}, "drop_to_ground": true},
            {"where": "Cube7", "move": {"z": 500}, "drop_to_ground": true})");
    EXPECT_THAT(at("Cube3"), IsAt(-120, 0, 50));
    EXPECT_THAT(at("Cube4"), IsAt(-900, 0, 50));
    EXPECT_THAT(at("Cube6"), IsAt(-900, 10, 150));
    EXPECT_NEAR(at("Cube7").z, 50, 0.01);
    world().labelled("Cube2").transform = {{9000, 0, 300}};
    EXPECT_THAT(edit(R"({"where": "Cube2", "drop_to_ground": true})"), Says("no ground below Cube2"));
}

TEST_P(Traps, AnAttachedActorMovesOnceAndComesBack) {
    world().labelled("Cube2").parent = world().labelled("Cube5").name;
    const demo::Vector before = at("Cube2");
    edit(R"({"where": {"labels": ["Cube2", "Cube5"]}, "move": {"z": 100}})");
    EXPECT_THAT(at("Cube2"), IsAt(before.x, before.y, 100));
    edit(R"({"where": "Cube5", "move": {"z": 10}}, {"where": "Cube2", "move": {"z": 1}})");
    EXPECT_THAT(at("Cube2"), IsAt(before.x, before.y, 111));
    EXPECT_TRUE(revert({.afterTurn = 0}).complete);
    EXPECT_THAT(at("Cube2"), IsAt(before.x, before.y, 0));
}

TEST_P(Traps, AChildThatIsToldToStayIsNotCarriedOffEitherWay) {
    world().labelled("Lantern").parent = world().labelled("Door").name;
    const demo::Vector before = at("Lantern");
    edit(R"({"where": {"labels": ["Door", "Lantern"]}, "location": {"z": )" + QByteArray::number(before.z) + "}}");
    EXPECT_THAT(at("Lantern"), IsAt(before.x, before.y, before.z));
    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(at("Door").z, 0);
    EXPECT_THAT(at("Lantern"), IsAt(before.x, before.y, before.z));
}

TEST_P(Traps, AStockCallThatClearsMaterialsWithItsMeshSaysSo) {
    edit(R"({"where": "Door", "material": "M_Paint"})");
    const Json swap = {{"instance", "Door"},
                       {"values", R"({"staticMesh": {"refPath": "/Game/Props/SM_Crate.SM_Crate"}})"}};
    EXPECT_THAT(call(stock("set_properties"), swap).finished.text, Says("cleared the actor's own materials"));
}

TEST_P(Traps, AChildThatGoesWithItsParentIsRecordedToo) {
    world().endings.removalTakesChildren = true;
    world().labelled("Lantern").parent = world().labelled("Wall").name;
    EXPECT_THAT(run("delete_actors", R"({"where": "Wall"})"), Says("Lantern went with"));
    EXPECT_EQ(revert().reverted, 2);
    EXPECT_TRUE(has("Lantern") && has("Wall"));
}

class Throttled : public LevelRig {
public:
    bool throttled() {
        return member(world().settings["EditorPerformanceSettings"], "bThrottleCPUWhenNotForeground") != false;
    }
    /// Gives how long the job took on the test's clock.
    Duration halve() {
        connect();
        world().inBackground = true;
        gemini.calls({{"edit_actors", halveLamps()}, finishWith("Done.")});
        const Duration start = clock.uptime();
        startTurn(UserMessage{"Halve them"});
        waitUntil([&] {
            if (editor.waitsForFrame())
                clock.advance(Duration(throttled() ? 111 : 10));
            return !workspace->chat().running();
        });
        world().inBackground = false;
        return clock.uptime() - start;
    }
};

TEST_P(Throttled, IsLiftedForTheTurnAndPutBack) {
    EXPECT_LT(halve(), std::chrono::seconds(5));
    EXPECT_EQ(property(lampLabel(39), "intensity"), lampAtFirst(39) / 2);
    EXPECT_TRUE(throttled());
    EXPECT_THAT(QDir(folder.path()).entryList({"throttle*"}), testing::IsEmpty());
    EXPECT_EQ(changes().size(), 40) << "The setting is no change of the user's.";
}

TEST_P(Throttled, IsLeftAloneIfTheSettingIsOff) {
    open();
    settings().set(setting::liftThrottle, false);
    EXPECT_GT(halve(), std::chrono::seconds(inBulk() ? 3 : 40));
    EXPECT_THAT(world().settings["EditorPerformanceSettings"], testing::SizeIs(0));
}

TEST_P(Throttled, IsPutBackByTheNextRunIfThisOneCouldNot) {
    editor.mishapFor = [](const EditorCall& call) {
        return textAt(call.arguments, "values").contains("Foreground\":true") ? Mishap::DropsBeforeRunning
                                                                              : Mishap::None;
    };
    halve();
    ASSERT_FALSE(throttled());
    editor.mishapFor = nullptr;
    open();
    connect();
    finish(workspace->restoreThrottle({}));
    EXPECT_TRUE(throttled());
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, Traps, everyEditorKind(), editorKindName);
INSTANTIATE_TEST_SUITE_P(EveryRelease, Throttled, everyEditorKind(), editorKindName);

} // namespace
} // namespace callsheet::test
