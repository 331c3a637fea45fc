// What the simulated editor counts as unsaved, and what each way of saving writes.

#include "app/demo/editor/user.h"
#include "tests/demo/simulator_rig.h"

namespace callsheet::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class SimulatedSaving : public SimulatorRig {
public:
    QString packageOf(const QString& label) {
        return "/Game/__ExternalActors__/Demo/L_Courtyard/" + world.labelled(label).name;
    }

    demo::User user{world};
};

TEST_F(SimulatedSaving, NothingButANewNameShowsExternalActors) {
    const Json before = find();
    demo::useExternalActors(world);
    EXPECT_EQ(find(), before);
    EXPECT_THAT(textAt(call("add_to_scene_from_class", lightNamed("New")), "refPath"), Says("_UAID_"));
    EXPECT_EQ(call("is_dirty", {{"asset_path", world.level}}), false);
}

TEST_F(SimulatedSaving, SavingTheMapSkipsItsExternalActors) {
    demo::useExternalActors(world);
    const auto lightsAfterReload = [&](const Json& saved) {
        call("add_to_scene_from_class", lightNamed("New"));
        EXPECT_EQ(call("save_assets", {{"asset_paths", saved}}), true);
        world.load(world.level);
        return find({{"name", "New"}}).size();
    };
    EXPECT_EQ(lightsAfterReload(Json::array({world.level})), 0);
    EXPECT_EQ(lightsAfterReload(Json::array()), 1);
    EXPECT_THAT(failureOf("save_actor", {{"actor", door()}}), Says("Asset does not exist"));
}

TEST_F(SimulatedSaving, ThePluginListsDirtyAssetsAndExternalActors) {
    EXPECT_THAT(unsaved(), IsEmpty());
    user.move("Door", {0, 0, 10});
    EXPECT_THAT(unsaved(), ElementsAre(world.level));
    demo::useExternalActors(world);
    const QString removed = packageOf("Lantern");
    user.editAsset("/Game/Props/SM_Door");
    user.move("Door", {0, 0, 20});
    call("remove_from_scene", {{"actor", actor("Lantern")}});
    call("remove_from_scene", {{"actor", call("add_to_scene_from_class", lightNamed("Never saved"))}});
    EXPECT_THAT(unsaved(), ElementsAre("/Game/Props/SM_Door", packageOf("Door"), removed));
    user.saveLevel();
    EXPECT_THAT(unsaved(), ElementsAre("/Game/Props/SM_Door"));
    user.saveAll();
    EXPECT_THAT(unsaved(), IsEmpty());
}

TEST_F(SimulatedSaving, AnUndoPastASaveIsUnsaved) {
    user.move("Door", {0, 0, 10});
    user.saveLevel();
    user.undo();
    EXPECT_THAT(unsaved(), ElementsAre(world.level));
    demo::useExternalActors(world);
    user.move("Door", {0, 0, 20});
    user.undo();
    EXPECT_THAT(unsaved(), IsEmpty());
    user.move("Door", {0, 0, 20});
    user.saveLevel();
    user.undo();
    EXPECT_THAT(unsaved(), ElementsAre(packageOf("Door")));
}

TEST_F(SimulatedSaving, On59AnActorCanBeSavedAloneButItsRemovalCannot) {
    editor.become(demo::Profile::Unreal59);
    demo::partitionLevel(world);
    const Json lantern = actor("Lantern");
    const QString removed = packageOf("Lantern");
    user.move("Door", {0, 0, 10});
    call("RemoveFromScene", {{"actor", lantern}});
    call("SaveActor", {{"actor", door()}});
    EXPECT_THAT(failureOf("SaveActor", {{"actor", lantern}}), Says("is not valid Actor"));
    EXPECT_THAT(unsaved(), ElementsAre(removed));
    world.endings.saveActorWorks = false;
    EXPECT_THAT(failureOf("SaveActor", {{"actor", door()}}), Says("Asset does not exist"));
}

} // namespace
} // namespace callsheet::test
