#include "tests/support/window/window_rig.h"

#include <QPlainTextEdit>
#include <QTreeWidget>

namespace callsheet::test {
namespace {

class WindowWholePlan : public WindowRig {
public:
    [[nodiscard]] QStringList lines() const {
        QStringList all;
        for (QTreeWidgetItemIterator item(find<QTreeWidget>("steps")); *item != nullptr; ++item)
            all += QString((*item)->checkState(0) == Qt::Unchecked ? "[ ] " : "") + (*item)->text(0) + " | " +
                   (*item)->text(1) + " | " + (*item)->text(2);
        return all;
    }
    void press(std::initializer_list<Qt::Key> keys) const {
        for (const Qt::Key key : keys)
            QTest::keyClick(find("steps"), key);
    }
    void swapTheLamps() {
        gemini
            .calls(
                {{"edit_actors", json(R"({"edits": [{"where": "Street_Lamp_01..04", "replace_with": "BP_Torch"}]})")},
                 {"edit_actors", json(R"({"edits": [{"where": "$1", "folder": "Lighting"}]})")},
                 {"remove_from_scene", {{"actor", "Door"}}}})
            .says("Swapped.");
        openWindow();
        send("Swap the lamps for torches");
    }
};

TEST_F(WindowWholePlan, EachStepIsALineWithItsRisk) {
    swapTheLamps();
    EXPECT_THAT(lines(), testing::ElementsAre("Street_Lamp_01..04 | Replace | with BP_Torch · deletes 4 actors",
                                              "Street_Lamp_01..04 | Folder | Lamps → Lighting",
                                              "Door | Remove from scene | may delete or replace work"));
    EXPECT_EQ(textOf("approvalTitle"), "Allow these 3 steps?");
    EXPECT_EQ(textOf("approvalSubtitle"), "Two of them need your yes.");
    EXPECT_EQ(textOf("deny"), "&Don't allow");
    click("approvalDetails");
    EXPECT_THAT(find<QPlainTextEdit>("approvalArguments")->toPlainText(), Says("replace_with"));
    click("allowOnce");
    awaitText("Swapped.");
    EXPECT_THAT(outcomes(), testing::Each(Outcome::Succeeded));
}

TEST_F(WindowWholePlan, TheKeyboardUnticksAnActorAndWhatNeedsIt) {
    swapTheLamps();
    press({Qt::Key_Home, Qt::Key_Space});
    EXPECT_THAT(lines().at(1), Says("[ ]"));
    EXPECT_EQ(textOf("allowOnce"), "&Allow 1 of 3");
    press({Qt::Key_Space, Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Space});
    EXPECT_THAT(lines().at(2), Says("[ ] Street_Lamp_02"));
    click("allowOnce");
    awaitText("Swapped.");
    EXPECT_EQ(editor.world().labelled("Street_Lamp_01").folder, "Lighting");
    EXPECT_EQ(editor.world().labelled("Street_Lamp_02").folder, "Lamps");
    EXPECT_THAT(outcomes(), testing::Each(Outcome::Succeeded));
}

TEST_F(WindowWholePlan, AScriptAmongTheStepsIsShownInFull) {
    editor.addTool("editor_toolset.toolsets.programmatic.ProgrammaticToolset.execute_tool_script",
                   json(R"({"type":"object","properties":{"script":{"type":"string"}}})"));
    gemini.calls(
        {{"delete_actors", {{"where", "Ramp"}}}, {"execute_tool_script", {{"script", "def run():\n    return 41"}}}});
    openWindow();
    send("Go");
    EXPECT_THAT(find<QPlainTextEdit>("approvalArguments")->toPlainText(), Says("return 41"));
    EXPECT_THAT(lines().at(1), Says("can do anything"));
}

TEST_F(WindowWholePlan, AStepThatACorrectionEndedSaysStopped) {
    editor.mishapFor = [&](const EditorCall& call) {
        if (call.tool == "add_to_scene_from_class") {
            EXPECT_TRUE(workspace->chat().steer({"One is enough"}));
        }
        return Mishap::None;
    };
    gemini.calls("place_actors", json(R"({"what": "PointLight", "count": 9, "step": {"x": 100}})")).says("One it is.");
    openWindow();
    converse("Nine lights");
    awaitText("· stopped");
    EXPECT_THAT(chatText(), testing::Not(Says("failed")));
}

} // namespace
} // namespace callsheet::test
