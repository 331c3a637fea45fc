#include "app/demo/editor/courtyard.h"
#include "app/demo/editor/user.h"
#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::Each;
using testing::Field;

class Redoing : public LevelRig {
public:
    static constexpr auto variant = "/Game/Materials/MI_Red";

    void makeVariant(const QByteArray& more = {}) {
        run("material_variant",
            R"({"name": "MI_Red", "parent": "M_Paint", "parameters": {"Roughness": 0.25})" + more + '}');
    }
    /// As a crash does, drops all that was not saved.
    void loseUnsavedWork() { world().load(world().level); }
    demo::User person() { return demo::User(world()); }
};

TEST_P(Redoing, MakesValuesAdditionsAndDeletionsAgainAnyNumberOfTimes) {
    const size_t actors = world().actors.size();
    run("edit_actors", toBytes(halveLamps()));
    run("place_actors", R"({"what": "PointLight", "label": "Glow", "folder": "New", "set": {"intensity": 3}})");
    edit(R"({"where": "Glow", "move": {"z": 70}, "label": "Gleam"})");
    run("delete_actors", R"({"where": "Door"})");
    for (int round = 0; round < 2; ++round) {
        const RevertResult reverted = revert({.afterTurn = 0});
        ASSERT_TRUE(reverted.complete) << reverted.text.toStdString();
        EXPECT_TRUE(has("Door") && !has("Glow") && !has("Gleam"));
        EXPECT_EQ(property(lampLabel(7), "intensity"), lampAtFirst(7));

        const RevertResult redone = redo();
        ASSERT_TRUE(redone.complete) << redone.text.toStdString();
        EXPECT_EQ(redone.reverted, 44);
        EXPECT_THAT(changes(), AllOf(testing::SizeIs(44), Each(Field(&Change::state, ChangeState::Applied))));
        EXPECT_EQ(property(lampLabel(7), "intensity"), lampAtFirst(7) / 2);
        EXPECT_THAT(at("Gleam"), IsAt(0, 0, 70));
        EXPECT_TRUE(property("Gleam", "intensity") == 3 && world().labelled("Gleam").folder == "New");
        EXPECT_TRUE(!has("Door") && world().actors.size() == actors);
    }
    EXPECT_THAT(redo().text, Says("nothing to redo"));
}

TEST_P(Redoing, WalksBackThroughTheRevertsAndSkipsAValueThatIsNeitherOldNorNew) {
    edit(R"({"where": "Door", "move": {"z": 100}})");
    run("edit_actors", toBytes(halveLamps()));
    revert();
    revert();
    person().setProperty(lampLabel(3), "intensity", 777);
    person().setProperty(lampLabel(4), "intensity", lampAtFirst(4) / 2);

    EXPECT_EQ(redo().reverted, 1);
    EXPECT_THAT(at("Door"), IsAt(0, 0, 100));
    const RevertResult lamps = redo();
    EXPECT_TRUE(lamps.reverted == 39 && lamps.skipped == 1 && !lamps.complete);
    EXPECT_THAT(lamps.text, Says("Skipped Street_Lamp_03: its intensity has been changed since, to 777"));
    EXPECT_EQ(property(lampLabel(3), "intensity"), 777);
}

TEST_P(Redoing, RestoresATurnThatTheEditorLostAndNothingTwice) {
    gemini.calls({{"edit_actors", halveLamps()},
                  {"place_actors", {{"what", "SM_Barrel"}, {"label", "Keg"}}},
                  {"delete_actors", {{"where", "Door"}}},
                  finishWith("Done.")});
    user.answer(Decision::Once);
    ask("Go");
    const size_t actors = world().actors.size();
    EXPECT_THAT(redo({.turn = 1}).text, AllOf(Says("redone: 0"), Says("In effect already: 42")));
    loseUnsavedWork();

    const RevertResult restored = redo({.turn = 1});
    EXPECT_TRUE(restored.complete && restored.reverted == 42) << restored.text.toStdString();
    EXPECT_TRUE(has("Keg") && !has("Door") && world().actors.size() == actors);
    EXPECT_EQ(property(lampLabel(7), "intensity"), lampAtFirst(7) / 2);
    EXPECT_TRUE(revert({.turn = 1}).complete);
    EXPECT_TRUE(!has("Keg") && has("Door"));
}

TEST_P(Redoing, DoesNotPlaceAnActorAgainThatIsOnlyUnloaded) {
    demo::partitionLevel(world());
    run("place_actors", R"({"what": "SM_Barrel", "label": "Keg"})");
    const size_t actors = world().actors.size();
    world().labelled("Keg").loaded = false;
    EXPECT_THAT(redo({.turn = 1}).text, Says("may only be unloaded"));
    EXPECT_EQ(world().actors.size(), actors);
}

TEST_P(Redoing, DoesNotDeleteARebuiltActorThatWasChangedByHand) {
    run("delete_actors", R"({"where": "Lantern"})");
    revert();
    person().setProperty("Lantern", "intensity", 777);
    EXPECT_THAT(redo().text, Says("its intensity has been changed since"));
    EXPECT_TRUE(has("Lantern"));
}

TEST_P(Redoing, ANewMaterialGoesWithItsRevertAndComesBack) {
    makeVariant(R"(, "where": "Door")");
    const RevertResult reverted = revert();
    EXPECT_TRUE(reverted.complete && !world().assets.contains(variant)) << reverted.text.toStdString();
    EXPECT_TRUE(redo().complete);
    EXPECT_EQ(world().parameterOf(variant, "Roughness"), 0.25);
    EXPECT_THAT(toText(property("Door", "overrideMaterials")), Says("MI_Red"));
    EXPECT_TRUE(revert().complete && !world().assets.contains(variant));
    EXPECT_THAT(world().blockedNames, testing::IsEmpty());
}

TEST_P(Redoing, ANewAssetStaysOnceItIsSavedChangedOrUsed) {
    const std::vector<std::pair<std::function<void()>, const char*>> cases{
        {[&] { person().saveAll(); }, "it has been saved"},
        {[&] { person().editAsset(variant); }, "changed by hand"},
        {[&] { person().setProperty("Door", "overrideMaterials", Json::array_t(1, demo::assetReference(variant))); },
         "used by"},
        {[&] { edit(R"({"where": "Cube10", "material": "MI_Red"})"); }, "used by"}};
    for (const auto& [meanwhile, reason] : cases) {
        world() = demo::World(release());
        open();
        makeVariant();
        meanwhile();
        EXPECT_THAT(revert({.turn = 1}).text, AllOf(Says("stay: MI_Red"), Says(reason)));
        EXPECT_TRUE(world().assets.contains(variant));
    }
}

TEST_P(Redoing, ANewAssetStaysIfOnlyTheLevelShowsItsUserOrNothingTells) {
    makeVariant();
    person().setProperty("Door", "overrideMaterials", Json::array_t(1, demo::assetReference(variant)));
    editor.answerWith(stock("get_referencers"), R"({"returnValue": []})");
    EXPECT_THAT(revert().text, Says("used by Door"));
    person().undo();
    editor.answerWith(stock("get_referencers"), "'NoneType' object is not iterable", true);
    EXPECT_THAT(revert().text, Says("did not tell what uses it"));
    EXPECT_TRUE(world().assets.contains(variant));
}

TEST_P(Redoing, ANewAssetStaysIfAComponentAddedByHandUsesItOrItIsSavedInMidRevert) {
    makeVariant(R"(, "where": "Door")");
    editor.answerWith(stock("get_referencers"), R"({"returnValue": []})");
    world().labelled("Cube10").components.push_back(
        {"Sign", "StaticMeshComponent", {{"overrideMaterials", Json::array_t(1, demo::assetReference(variant))}}});
    EXPECT_THAT(revert().text, Says("used by Cube10"));

    world().labelled("Cube10").components.pop_back();
    onCall("find_actors", 1, [this] {
        person().saveAll();
        return Mishap::None;
    });
    EXPECT_THAT(revert({.turn = 1}).text, Says("it has been saved"));
    EXPECT_TRUE(world().assets.contains(variant));
}

TEST_P(Redoing, ANewAssetGoesAfterItsOwnLaterEditHasBeenReverted) {
    makeVariant();
    run(stock("set_scalar_parameter"), R"({"instance": "MI_Red", "name": "Roughness", "value": 0.5})");
    EXPECT_TRUE(revert().complete && revert().complete);
    EXPECT_FALSE(world().assets.contains(variant));
}

TEST_P(Redoing, AnEditRightAfterAPlacingIsRedoneAndRecorded) {
    run("place_actors", R"({"what": "PointLight", "label": "Glow"})");
    edit(R"({"where": "Glow", "set": {"intensity": 50}, "add_tags": "Lit"})");
    revert({.afterTurn = 0});
    EXPECT_THAT(redo({.turn = 2}).text, Says("placed in turn 1, which must be redone first"));
    EXPECT_TRUE(redo().complete);
    EXPECT_THAT(changes(), Each(Field(&Change::state, ChangeState::Applied)));
}

TEST_P(Redoing, AnActorThatWasAttachedByHandIsNotRemoved) {
    run("place_actors", R"({"what": "Cube", "label": "Rock"})");
    world().labelled("Rock").parent = world().labelled("Door").name;
    EXPECT_THAT(revert().text, Says("attached to another actor"));
    EXPECT_TRUE(has("Rock"));
}

TEST_P(Redoing, AChildThatComesBackBeforeItsParentIsSaidToBeLoose) {
    world().labelled("Lantern").parent = world().labelled("Door").name;
    run("delete_actors", R"({"where": "Lantern"})");
    run("delete_actors", R"({"where": "Door"})");
    EXPECT_THAT(revert({.turn = 1}).text, Says("its parent is not there"));
}

TEST_P(Redoing, AnAssetOfTheUsersWithTheVariantsNameIsNotUsed) {
    makeVariant(R"(, "where": "Door")");
    const demo::Asset namesake = world().assets.at(variant);
    ASSERT_TRUE(revert().complete);
    world().assets[variant] = namesake;
    EXPECT_EQ(redo().reverted, 0);
    EXPECT_THAT(toText(property("Door", "overrideMaterials")), testing::Not(Says("MI_Red")));
}

TEST_P(Redoing, TurnsThatAreAllInEffectAreNotGoneThroughAgain) {
    for (const char* scale : {"5", "3", "1"})
        edit(R"({"where": "Lantern", "scale": )" + QByteArray(scale) + '}');
    const qsizetype before = writes();
    EXPECT_TRUE(redo({.afterTurn = 0}).complete);
    EXPECT_EQ(writes(), before);
}

TEST_P(Redoing, ARenamedAssetIsNotCalledReverted) {
    makeVariant();
    world().assets["/Game/Materials/MI_Mine"] = world().assets.extract(variant).mapped();
    EXPECT_THAT(revert().text, Says("may have been renamed"));
    EXPECT_EQ(changes().at(0).state, ChangeState::Applied);
}

TEST_P(Redoing, NothingIsRebuiltFromAnAssetThatIsGone) {
    makeVariant(R"(, "where": "Door")");
    run("delete_actors", R"({"where": ["Door", "Torch"]})");
    world().assets.erase(variant);
    world().assets.erase("/Game/Blueprints/BP_Torch");
    EXPECT_THAT(revert().text, AllOf(Says("Skipped Torch: BP_Torch no longer exists"), Says("Door: MI_Red no longer")));
    EXPECT_TRUE(has("Door") && world().blockedNames.isEmpty());
}

TEST_P(Redoing, ATurnThatALaterOneTookBackIsNotTakenForLost) {
    gemini.calls({{"edit_actors", json(R"({"edits": [{"where": "Door", "move": {"z": 100}}]})")},
                  {"place_actors", {{"what", "SM_Barrel"}, {"label", "Keg"}}},
                  finishWith("Done.")});
    ask("Go");
    edit(R"({"where": "Door", "move": {"z": -100}})");
    run("delete_actors", R"({"where": "Keg"})");
    EXPECT_EQ(redo({.turn = 1}).skipped, 2);
    EXPECT_TRUE(at("Door").z == 0 && !has("Keg"));
}

TEST_P(Redoing, ADeletionThatLeavesTheAssetIsNotCalledDone) {
    makeVariant();
    world().endings.deleteLeavesAsset = true;
    EXPECT_FALSE(revert().complete);
    EXPECT_EQ(changes().at(0).state, ChangeState::Applied);
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, Redoing, everyEditorKind(), editorKindName);

} // namespace
} // namespace callsheet::test
