// The person at the simulated editor, and the undo history that they share with the tools.

#include "app/demo/editor/user.h"
#include "tests/demo/simulator_rig.h"

namespace callsheet::test {
namespace {

class SimulatedUser : public SimulatorRig {
public:
    qint64 undoState(const char* key) { return integerOf(json(textOf(call("get_undo_state")).toUtf8())[key]); }

    demo::User user{world};
};

TEST_F(SimulatedUser, AnEditByHandFindsItsComponentAndMeetsNoTrap) {
    demo::partitionLevel(world);
    const Json flame = referenceToLabelled(world, "Torch", "Flame");
    user.setProperty("Torch", "Intensity", 3);
    EXPECT_EQ(get(flame, "intensity"), 3);
    EXPECT_TRUE(world.hasUnsavedActors());
    world.endings.blueprintColoursSuffer = true;
    user.setProperty("Torch", "lightColor", {{"r", 0}, {"g", 1}, {"b", 1}});
    EXPECT_EQ(get(flame, "lightColor"), json(R"({"r": 0, "g": 1, "b": 1, "a": 1})"));
    EXPECT_THROW(user.setProperty("Door", "intensity", 3), demo::ToolFailure);
    EXPECT_EQ(undoState("undo_count"), 2);
}

TEST_F(SimulatedUser, AMoveKeepsTheRestOfTheTransform) {
    user.move("Door", {1, 2, 3});
    const Json transform = call("get_actor_transform", {{"actor", door()}});
    EXPECT_EQ(transform["location"]["z"], 3);
    EXPECT_EQ(transform["scale"]["x"], 1.2);
}

TEST_F(SimulatedUser, AnEditedAssetIsDirtyAndReadsDifferentlyUntilUndone) {
    world.assets["/Game/MI_A"] = {.className = "MaterialInstanceConstant", .parent = "/Game/Materials/M_Paint"};
    const auto reads = [&] {
        return Json::array(
            {call("list_variables", {{"blueprint", demo::assetReference("/Game/Blueprints/BP_Torch")}}),
             call("get_vector_parameter", {{"instance", demo::assetReference("/Game/MI_A")}, {"name", "BaseColor"}}),
             get(demo::assetReference("/Game/Materials/M_Wood"), "twoSided")});
    };
    const Json original = reads();
    const QStringList packages{"/Game/Blueprints/BP_Torch", "/Game/MI_A", "/Game/Materials/M_Wood"};
    for (int round = 0; round < 2; ++round)
        for (const QString& package : packages) {
            const Json before = reads();
            user.editAsset(package);
            EXPECT_NE(reads(), before) << package.toStdString();
        }
    EXPECT_EQ(unsaved(), packages);
    while (!world.undoStack.empty())
        user.undo();
    EXPECT_EQ(reads(), original);
}

TEST_F(SimulatedUser, ActsBetweenAnyTwoCalls) {
    QStringList seen;
    editor.beforeCall = [&](const QString& tool) {
        seen += tool;
        if (seen.size() == 2)
            user.startPlay();
    };
    EXPECT_EQ(call("IsPIERunning"), false);
    EXPECT_EQ(call("IsPIERunning"), true);
    user.stopPlay();
    user.openLevel("/Game/Demo/L_Empty");
    EXPECT_EQ(call("get_current_level"), "/Game/Demo/L_Empty");
    EXPECT_EQ(seen, QStringList({"IsPIERunning", "IsPIERunning", "get_current_level"}));
}

TEST_F(SimulatedUser, OneUndoTakesBackOneWholeCall) {
    world.labelled("Lantern").parent = world.labelled("Door").name;
    const demo::Vector place = world.labelled("Lantern").transform.location;
    call("set_actor_transform", {{"actor", door()}, {"xform", Json::object()}});
    call("rename_folder", {{"old_path", "Lamps"}, {"new_path", "Lights"}});
    set(rootOf("Sun"), R"({"intensity": 1, "temperature": 2000})");
    call("remove_from_scene", {{"actor", door()}});
    EXPECT_EQ(undoState("undo_count"), 4);
    user.undo();
    EXPECT_EQ(world.labelled("Lantern").parent, world.labelled("Door").name);
    call("undo", {{"steps", 3}, {"expected_count", 3}});
    EXPECT_EQ(world.labelled("Lantern").transform.location, place);
}

TEST_F(SimulatedUser, ThePluginSeesEachTimeThatTheHistoryGetsShorter) {
    const std::vector<std::function<void()>> shortenings{[&] { user.undo(); },
                                                         [&] { call("undo", {{"steps", 1}, {"expected_count", 1}}); },
                                                         [&] { user.openLevel(world.level); }};
    for (const auto& shorten : shortenings) {
        const qint64 seen = undoState("undos_seen");
        user.move("Door", {0, 0, 10});
        EXPECT_EQ(undoState("undos_seen"), seen);
        shorten();
        user.undo();
        EXPECT_EQ(undoState("undos_seen"), seen + 1) << "With nothing left, Ctrl+Z does not count.";
    }
}

} // namespace
} // namespace callsheet::test
