// The plugin's reading and writing of many values in one call, with its real Python.

#include "app/demo/editor/courtyard.h"
#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

class InBulk : public LevelRig {
public:
    void expectLampsHalved() {
        for (int lamp = 0; lamp < 40; ++lamp)
            EXPECT_EQ(property(lampLabel(lamp), "intensity"), lampAtFirst(lamp) / 2);
    }
};

TEST_P(InBulk, FortyLightsTakeADozenCallsAndOneUndoStep) {
    run("edit_actors", toBytes(halveLamps()));
    expectLampsHalved();
    EXPECT_LE(editor.calls.size(), 12);
    EXPECT_EQ(world().undoStack.size(), 1);
    world().undo();
    EXPECT_EQ(property(lampLabel(39), "intensity"), lampAtFirst(39));
}

TEST_P(InBulk, ASlowEditorGetsShorterPages) {
    world().writesInAPage = 10;
    run("edit_actors", toBytes(halveLamps()));
    expectLampsHalved();
    EXPECT_EQ(editor.count("write_slots"), 4);
}

TEST_P(InBulk, TheStockToolsTakeOverFromAPluginThatFails) {
    editor.answerWith("read_slots", "AttributeError: no such function", true);
    editor.answerWith("write_slots", "AttributeError: no such function", true);
    run("edit_actors", toBytes(halveLamps()));
    expectLampsHalved();
    EXPECT_TRUE(editor.count("write_slots") == 1 && changes().size() == 40);
}

TEST_P(InBulk, APluginThatFailsAfterWritingLosesNoChange) {
    editor.interpreter = [real = editor.interpreter](demo::World& world, demo::ScriptKind kind, const QString& slots) {
        world.writesInAPage = 10;
        QString answer = real(world, kind, slots);
        if (kind == demo::ScriptKind::WriteSlots)
            throw demo::ToolFailure{"The transaction could not be closed."};
        return answer;
    };
    run("edit_actors", toBytes(halveLamps()));
    expectLampsHalved();
    EXPECT_EQ(revert().reverted, 40);
}

TEST_P(InBulk, ThePluginIsNoWayRoundAToolThatIsSwitchedOff) {
    connect();
    const CataloguePtr catalogue = workspace->toolbox().catalogue();
    settings().set(setting::toolsOff,
                   {ToolChoices::key(catalogue->resolve(stock("set_properties")).value()->tool->id)});
    EXPECT_THAT(run("edit_actors", toBytes(halveLamps()), Outcome::Failed), Says("switched off"));
    EXPECT_EQ(writes(), 0);

    settings().set(setting::toolsOff, {ToolChoices::key(catalogue->resolve("write_slots").value()->tool->id)});
    run("edit_actors", toBytes(halveLamps()));
    expectLampsHalved();
    EXPECT_EQ(editor.count("write_slots"), 0);
}

TEST_P(InBulk, ExternalActorsAreSavedWhetherOrNotModifyMarksThem) {
    for (const bool marks : {true, false}) {
        world() = demo::World(release());
        open();
        demo::partitionLevel(world());
        world().endings.modifyMarksExternalActor = marks;
        run("edit_actors", toBytes(halveLamps()));
        EXPECT_EQ(editor.count(stock("set_actor_transform")), marks ? 0 : 40);
        world().saveEverything();
        world().load(world().level);
        expectLampsHalved();
    }
}

TEST_P(InBulk, PlayThatStartsJustBeforeTheWriteStopsIt) {
    editor.beforeCall = [this](const QString& tool) {
        if (tool == "write_slots")
            world().playing = world().actors;
    };
    EXPECT_THAT(run("edit_actors", toBytes(halveLamps()), Outcome::Failed), Says("Play was started"));
    EXPECT_EQ(std::ranges::count_if(changes(), &Change::isInEffect), 0);
    EXPECT_EQ(property(lampLabel(0), "intensity"), lampAtFirst(0));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, InBulk, everyReleaseInBulk(), editorKindName);

} // namespace
} // namespace callsheet::test
