#include "app/demo/editor/user.h"
#include "tests/level/level_rig.h"
#include "tests/support/sample_project.h"

#include <QDir>

namespace callsheet::test {
namespace {

constexpr auto courtyard = "/Game/Demo/L_Courtyard";

class Saving : public LevelRig {
public:
    SavePlan plan() { return finish(workspace->saves().plan({})).value(); }
    /// Empty if all was saved.
    QString save() {
        const auto saved = finish(workspace->saves().save(plan(), {}));
        return saved ? QString() : saved.error().message;
    }
    bool markedUnsaved() { return std::ranges::any_of(finish(workspace->saves().read({})).all(), &Change::unsaved); }
    void dimTheSun() { edit(R"({"where": "Sun", "set": {"intensity": 1}})"); }
    Json sunOnDisk() {
        demo::Actor* sun = world().assets[courtyard].savedActors.named(world().labelled("Sun").name);
        return sun->components.at(0).property("intensity");
    }
    void makeBlueprint() {
        run("Blueprint" + QString(world().is59() ? "Toolset." : "Tools.") + stock("create"),
            R"({"folder_path": "/Game/Blueprints", "asset_name": "BP_Coin", "asset_type": "/Script/Engine.Actor"})");
    }
};

TEST_P(Saving, CoversEveryTouchedPackageAndWarnsOfTheUsersOwnEdits) {
    makeBlueprint();
    run("place_actors", R"({"what": "/Game/Blueprints/BP_Coin"})");
    run(stock("add_variable"), R"({"blueprint": "BP_Torch", "name": "Fuel", "type_name": "int"})");
    EXPECT_THAT(plan().packages,
                testing::UnorderedElementsAre("/Game/Blueprints/BP_Coin", "/Game/Blueprints/BP_Torch", courtyard));
    EXPECT_THAT(plan().warning, Says("your own unsaved changes"));

    EXPECT_EQ(save(), "");
    EXPECT_TRUE(world().assets["/Game/Blueprints/BP_Coin"].onDisk && !world().hasUnsavedActors());
    EXPECT_FALSE(world().assets["/Game/Blueprints/BP_Torch"].dirty);
    EXPECT_FALSE(std::ranges::any_of(changes(), &Change::unsaved));
}

TEST_P(Saving, InTheEditorClearsTheMarkForGood) {
    removePlugin();
    makeBlueprint();
    dimTheSun();
    demo::User person(world());
    person.saveLevel();
    EXPECT_THAT(plan().packages, testing::ElementsAre("/Game/Blueprints/BP_Coin"));
    person.saveAll();
    EXPECT_THAT(plan().packages, testing::IsEmpty());
    person.move("Door", {1, 2, 3});
    EXPECT_FALSE(markedUnsaved());
}

TEST_P(Saving, NamesAFileThatCouldNotBeWrittenAndSavesTheRest) {
    makeBlueprint();
    dimTheSun();
    world().assets["/Game/Blueprints/BP_Coin"].readOnly = true;
    EXPECT_THAT(save(), testing::AllOf(Says("BP_Coin"), testing::Not(Says("L_Courtyard"))));
    EXPECT_EQ(sunOnDisk(), 1);
    EXPECT_TRUE(markedUnsaved());
}

TEST_P(Saving, WritesExternalActorsThatNoPluginReports) {
    removePlugin();
    demo::useExternalActors(world());
    dimTheSun();
    EXPECT_TRUE(markedUnsaved());
    EXPECT_EQ(save(), "");
    EXPECT_EQ(sunOnDisk(), 1);
    EXPECT_FALSE(markedUnsaved());
}

TEST_P(Saving, WritesExternalActorsOfAMapThatTheUserHasChanged) {
    const SampleProject project;
    QFileInfo(project.path()).dir().mkpath("Content/__ExternalActors__/Demo/L_Courtyard");
    world().openProject(project.path());
    demo::useExternalActors(world());
    world().assets[courtyard].dirty = true;
    dimTheSun();
    EXPECT_EQ(save(), "");
    EXPECT_EQ(sunOnDisk(), 1);
}

TEST_P(Saving, ThatWroteNoActorLeavesTheMark) {
    demo::partitionLevel(world());
    dimTheSun();
    // Only the plugin can show that 5.9's answer is untrue.
    if (!world().is59())
        removePlugin();
    editor.answerWith("save_assets", R"({"returnValue": false})");
    editor.answerWith("SaveActor", R"({"returnValue": null})");
    open();
    ASSERT_TRUE(workspace->chat().open(1));
    connect();
    EXPECT_THAT(save(), Says("L_Courtyard"));
    EXPECT_TRUE(markedUnsaved());
}

TEST_P(Saving, AnEditThatTheEditorDoesNotMarkSaysSo) {
    world().assets["/Game/Materials/MI_A"] = {.className = "MaterialInstanceConstant",
                                              .parent = "/Game/Materials/M_Paint"};
    const QString tool = (world().is59() ? "MaterialInstanceToolset." : "MaterialInstanceTools.") + stock("set_parent");
    run(tool, R"({"instance": "/Game/Materials/MI_A", "parent": "/Game/Materials/M_Wood"})");
    EXPECT_THAT(changes().at(0).note, Says("saving skips it"));
}

TEST_P(Saving, OfOnlyTheMapIsNotCalledSaved) {
    removePlugin();
    demo::useExternalActors(world());
    connect();
    settings().set(setting::allow, "all");
    const ModelCall saveMap = world().is59() ? ModelCall{"SaveAsset", {{"assetPath", courtyard}}}
                                             : ModelCall{"save_assets", {{"asset_paths", Json::array({courtyard})}}};
    gemini.calls({{"edit_actors", halveLamps()}, saveMap}).says("Not all.");
    ask("Halve them and save");
    EXPECT_THAT(recorded<CallFinished>().at(1).text, Says("Still unsaved"));
    EXPECT_TRUE(markedUnsaved());
}

TEST_P(Saving, APartitionedLevelInTheEditorClearsTheMark) {
    demo::partitionLevel(world());
    dimTheSun();
    EXPECT_TRUE(markedUnsaved());
    demo::User(world()).saveLevel();
    EXPECT_FALSE(markedUnsaved());
}

TEST_P(Saving, GoesOnPastADeletedActorAndNamesWhatIsLeft) {
    demo::partitionLevel(world());
    edit(R"({"where": "Door", "move": {"x": 1}})");
    run("delete_actors", R"({"where": "Door"})");
    dimTheSun();
    const QString problem = save();
    EXPECT_EQ(sunOnDisk(), 1);
    EXPECT_EQ(problem.contains("L_Courtyard"), world().hasUnsavedActors());
    EXPECT_EQ(markedUnsaved(), world().hasUnsavedActors());
}

TEST_P(Saving, NeverGoesBeyondWhatWasConfirmed) {
    makeBlueprint();
    const SavePlan confirmed = plan();
    dimTheSun();
    EXPECT_FALSE(finish(workspace->saves().save(confirmed, {})));
    EXPECT_TRUE(world().hasUnsavedActors());
}

TEST_P(Saving, ANewAssetThatWasOnceSeenSavedSurvivesARevert) {
    const QString package = "/Game/Materials/MI_Kept";
    run("material_variant", R"({"name": "MI_Kept", "parent": "M_Paint", "parameters": {"Roughness": 0.1}})");
    world().saveEverything();
    EXPECT_FALSE(markedUnsaved());
    world().assets.at(package).dirty = true;
    EXPECT_THAT(revert().text, Says("it has been saved"));
    EXPECT_TRUE(world().assets.contains(package));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, Saving, everyEditorKind(), editorKindName);

} // namespace
} // namespace callsheet::test
