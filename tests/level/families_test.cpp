// Actors that are attached to each other, through moves, copies and replacements.

#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

class Families : public LevelRig {
public:
    void attach(const char* child, const char* parent) {
        world().labelled(child).parent = world().labelled(parent).name;
    }
    bool hangsFrom(const char* child, const char* parent) {
        return world().labelled(child).parent == world().labelled(parent).name;
    }
    bool isTorch(const char* label) { return world().labelled(label).blueprint.endsWith("BP_Torch"); }
};

TEST_P(Families, AChildThatWasEditedFirstStillFollowsItsParent) {
    world().labelled("Lantern").parent = world().labelled("Door").name;
    edit(R"({"where": "Lantern", "move": {"z": 10}}, {"where": "Door", "move": {"x": 100}})");
    EXPECT_THAT(at("Lantern"), IsAt(60, -280, 230));
    EXPECT_TRUE(revert().complete);
    EXPECT_THAT(at("Lantern"), IsAt(-40, -280, 220));
}

TEST_P(Families, AttachingKeepsTheWorldTransformAndIsRevertedAndRedone) {
    const auto hangsFromDoor = [&] { return world().labelled("Lantern").parent == world().labelled("Door").name; };
    EXPECT_THAT(edit(R"({"where": "Door", "move": {"x": 100}}, {"where": "Lantern", "attach_to": "Door"})"),
                Says("None → Door"));
    EXPECT_THAT(edit(R"({"where": "Door", "attach_to": "Lantern"})", Outcome::Failed), Says("attached to itself"));
    run("delete_actors", R"({"where": "Door"})");
    for (const bool redoing : {false, true, false}) {
        const RevertResult result = redoing ? redo({.turn = 1}) : revert({.afterTurn = 0});
        EXPECT_TRUE(result.complete) << result.text.toStdString();
        EXPECT_EQ(hangsFromDoor(), redoing);
        EXPECT_THAT(at("Lantern"), IsAt(-40, -280, 220));
    }
    redo({.turn = 1});
    edit(R"({"where": "Lantern", "detach": true})");
    EXPECT_FALSE(hangsFromDoor());
    EXPECT_TRUE(revert().complete && hangsFromDoor());
}

TEST_P(Families, ARepeatOfAMoveThatWasCutOffMovesTheChildOnce) {
    attach("Lantern", "Door");
    const ModelCall both{"edit_actors",
                         json(R"({"edits": [{"where": {"labels": ["Door", "Lantern"]}, "move": {"x": 100}}]})")};
    onCall("set_actor_transform", 1, [] { return Mishap::DropsAfterRunning; });
    gemini.calls({both}).calls({both}).says("Moved.");
    ask("Move both");
    EXPECT_THAT(at("Door"), IsAt(100, 0, 0));
    EXPECT_THAT(at("Lantern"), IsAt(60, -280, 220));
    EXPECT_TRUE(revert().complete);
    EXPECT_THAT(at("Lantern"), IsAt(-40, -280, 220));
}

TEST_P(Families, CopiesHangFromEachOtherAsTheirOriginalsDo) {
    attach("Cube2", "Torch");
    const size_t before = world().actors.size();
    run("place_actors", R"({"copy_of": {"labels": ["Cube2", "Torch"]}, "label": "{label}_{n}", "count": 2,
                            "step": {"x": -1000}, "rotation": {"yaw": 180}})");
    for (const bool again : {false, true}) {
        EXPECT_TRUE(!again || redo().complete);
        EXPECT_TRUE(hangsFrom("Cube2_1", "Torch_3") && hangsFrom("Cube2_2", "Torch_4"));
        EXPECT_THAT(at("Cube2_2"), IsAt(-1720, 820, 0));
        EXPECT_TRUE(revert().complete);
        EXPECT_EQ(world().actors.size(), before);
    }
}

TEST_P(Families, AReplacementKeepsItsPlaceInTheLevelAndGoesBackAndForth) {
    world().endings.removalTakesChildren = true;
    attach("Cube2", "Door");
    attach("Cube5", "Cube2");
    attach("Lantern", "Cube5");
    world().labelled("Cube5").folder = "Props";
    world().labelled("Cube5").edits["tags"] = {"Old"};
    const size_t count = world().actors.size();
    const demo::Vector spot = at("Cube5");
    gemini.calls({{"edit_actors", json(R"({"edits": [{"where": {"mesh": "SM_Barrel"}, "replace_with": "BP_Torch",
                                                      "set": {"intensity": 3}}]})")},
                  finishWith("Swapped.")});
    user.answer(Decision::Once);
    ask("Swap the barrels for torches");
    ASSERT_EQ(user.asked.size(), 1);
    const PlanRow& row = user.asked[0].plan->rows.at(0);
    EXPECT_TRUE(row.label == "Cube2" && row.before == "SM_Barrel" && row.after == "BP_Torch");
    EXPECT_EQ(recorded<ClosingAnswer>().size(), 1);
    for (int round = 0; round < 4; ++round) {
        const bool replaced = round % 2 == 0;
        EXPECT_EQ(isTorch("Cube2") && isTorch("Cube5") && isTorch("Cube11"), replaced);
        EXPECT_TRUE(hangsFrom("Cube2", "Door") && hangsFrom("Cube5", "Cube2") && hangsFrom("Lantern", "Cube5"));
        EXPECT_THAT(at("Cube5"), IsAt(spot.x, spot.y, spot.z));
        EXPECT_THAT(at("Lantern"), IsAt(-40, -280, 220));
        EXPECT_TRUE(world().labelled("Cube5").folder == "Props" &&
                    world().labelled("Cube5").tags() == QStringList("Old"));
        EXPECT_EQ(world().actors.size(), count);
        EXPECT_TRUE(!replaced || world().labelled("Cube5").components.back().property("intensity") == 3);
        const RevertResult result = replaced ? revert() : redo();
        ASSERT_TRUE(result.complete) << result.text.toStdString();
    }
}

TEST_P(Families, AnActorThatIsMovedWhileItIsReplacedStays) {
    onCall("add_to_scene_from_asset", 1, [&] {
        world().labelled("Cube2").transform.location.x = 777;
        return Mishap::None;
    });
    const QString old = world().labelled("Cube2").name;
    EXPECT_THAT(edit(R"({"where": "Cube2", "replace_with": "SM_Crate"})", Outcome::Failed), Says("Cube2 was kept"));
    EXPECT_NE(world().actors.named(old), nullptr);
}

TEST_P(Families, AReplacementThatWasCutOffIsFinished) {
    const size_t count = world().actors.size();
    const ModelCall swap{"edit_actors", json(R"({"edits": [{"where": "Cube2", "replace_with": "BP_Torch"}]})")};
    onCall("remove_from_scene", 1, [] { return Mishap::DropsBeforeRunning; });
    gemini.calls({swap}).calls({swap}).says("Swapped.");
    user.answer(Decision::Once);
    user.answer(Decision::Once);
    ask("Swap it");
    EXPECT_TRUE(world().actors.size() == count && isTorch("Cube2")) << gemini.requests.back().result().toStdString();
}

TEST_P(Families, TheOldActorStaysIfTheNewOneIsNotAttached) {
    attach("Cube2", "Door");
    const QString old = world().labelled("Cube2").name;
    editor.mishapFor = [&](const EditorCall& /*call*/) {
        if (demo::Actor& last = world().actors.back(); last.label == "Cube2")
            last.parent.clear();
        return Mishap::None;
    };
    EXPECT_THAT(edit(R"({"where": "Cube2", "replace_with": "SM_Crate"})", Outcome::Failed),
                testing::AllOf(Says("its attachment"), Says("old Cube2 was kept")));
    EXPECT_NE(world().actors.named(old), nullptr);
}

TEST_P(Families, AReplacedStackIsStackedByItsNewSizes) {
    run("place_actors",
        R"({"what": "SM_Crate", "label": "T{n}", "at": [1000, 0, 50], "count": 3, "step": {"z": 100}})");
    edit(R"({"where": "T?", "replace_with": "SM_Barrel", "drop_to_ground": true})");
    EXPECT_TRUE(at("T1").z == 0 && at("T2").z == 110 && at("T3").z == 220);
}

TEST_P(Families, AReplacementCanStandOnTheGroundUnderANewName) {
    edit(R"({"where": "Cube2", "replace_with": "SM_Crate", "drop_to_ground": true, "label": "Box"})");
    EXPECT_THAT(at("Box"), IsAt(-300, -520, 50));
    EXPECT_TRUE(revert().complete);
    EXPECT_THAT(at("Cube2"), IsAt(-300, -520, 0));
    EXPECT_THAT(edit(R"({"where": "Cube2", "replace_with": "SM_Crat"})", Outcome::Failed), Says("Nearest: SM_Crate"));
    EXPECT_THAT(
        edit(R"({"where": "Cube2", "replace_with": "Cube"}, {"where": "Cube*", "move": {"z": 1}})", Outcome::Failed),
        Says("second call"));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, Families, twoEditorKinds(), editorKindName);

} // namespace
} // namespace callsheet::test
