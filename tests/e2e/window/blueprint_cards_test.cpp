#include "core/agent/examples.h"
#include "tests/support/blueprint_record.h"
#include "tests/support/demo_model.h"
#include "tests/support/window/window_rig.h"
#include "ui/theme/window_settings.h"
#include "ui/widgets/approval_bar.h"

#include <QPlainTextEdit>

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::Not;

class BlueprintCards : public WindowRig {
public:
    void SetUp() override {
        open(ConnectionMode::KeepConnected);
        settings().setForThisRun(setting::theme, "light");
        openWindow();
        awaitSendable();
    }
    /// Puts the record into the conversation, as one finished turn.
    void show(const BlueprintRecord& record) {
        const auto writer = workspace->chat().conversation().write();
        const ToolId tool{builtInServer, {}, "edit_blueprint"};
        std::vector<Entry::Body> bodies{UserMessage{"Close the door again"}, CallRequested{1, tool.name}};
        for (const EntryPtr& entry : record.journal.entries())
            bodies.push_back(entry->body);
        const Json report = {{"blueprint", BlueprintRecord::path}, {"compiles", true}, {"copies", 4}};
        bodies.emplace_back(CallFinished{.call = 1, .tool = tool, .outcome = Outcome::Succeeded, .report = report});
        bodies.emplace_back(TurnEnded());
        for (Entry::Body& body : bodies)
            ASSERT_TRUE(writer->journal->append(std::move(body), {.turn = 1}));
        awaitText("Compiles");
    }
};

TEST_F(BlueprintCards, ABlueprintIsOneRowThatOpensToItsPartsAndItsDiff) {
    demo::addSampleBlueprints(editor.world());
    BlueprintRecord record;
    record.addDoor();
    show(record);
    EXPECT_THAT(chat()->cards().value(0),
                AllOf(Says("3 changes"), Says("4 placed copies"), Says("float, editable = 3"), Says("120 cm"),
                      Says("5 nodes added, 1 removed"), Says("-     PrintString(\"open\")"),
                      Says("+     Delay(CloseDelay)"), Not(Says("Tick_t")), Not(Says("Event"))));
    EXPECT_THAT(chat()->controls().filter("Revert"), testing::ElementsAre("Revert all", "Revert BP_Door"));
    const ui::Theme theme(settings());
    awaitChat([&](ViewProbe& view) { return view.areaOf(theme.colour("added")) > 5000; });

    clickInChat("Open in editor");
    waitUntil([&] { return editor.world().openAssets.contains("/Game/Blueprints/BP_Door"); });
    clickInChat("Hide the changes to BP_Door");
    awaitChat([](ViewProbe& view) { return !view.text().contains("CloseDelay"); });
    trigger("changesAction");
    EXPECT_THAT(rowsOf("changes"), testing::Contains(AllOf(Says("BP_Door › Tick"), Says("5 nodes added"))));
}

TEST_F(BlueprintCards, ALongDiffOpensOnRequestAndStaysText) {
    QString logic = "def Tick():\n    PrintString(\"<b>bold</b>\u202e\")\n";
    for (int line = 0; line < 200; ++line)
        logic += QString("    Step%1()\n").arg(line);
    BlueprintRecord record;
    record.add("logic", "Tick", "Tick logic", "", logic);
    show(record);
    EXPECT_THAT(chatText(), AllOf(Says("<b>bold</b>\\u202e"), Not(Says("Step199"))));
    clickInChat("More lines");
    awaitText("Step199");
}

TEST_F(BlueprintCards, AnApprovalShowsTheDiff) {
    auto plan = std::make_shared<Plan>(Plan{.title = "Edit BP_Door", .reason = "It replaces logic that you wrote."});
    plan->rows.push_back({.label = "BP_Door",
                          .path = BlueprintRecord::path,
                          .field = "Tick logic",
                          .before = BlueprintRecord::oldLogic,
                          .after = BlueprintRecord::newLogic});
    const ApprovalRequest request{.tool = {builtInServer, {}, "edit_blueprint"}, .plan = plan};
    auto answer = window()->findChild<ui::ApprovalBar*>()->ask(request, {});
    EXPECT_THAT(find<QPlainTextEdit>("approvalArguments")->toPlainText(), Says("+     Delay(CloseDelay)"));
    EXPECT_THAT(rowsOf("plan"), testing::ElementsAre(AllOf(Says("BP_Door › Tick"), Says("2 lines added, 1 removed"))));
    click("deny");
    EXPECT_EQ(finish(std::move(answer)).decision, Decision::Deny);
}

TEST_F(BlueprintCards, APlayTestShowsItsStepsOutputErrorsAndPictureAndRunsAgain) {
    editor.mishapFor = [this](const EditorCall& call) {
        if (call.tool == "CaptureEditorImage" && editor.count("StartPIE") == 1)
            editor.world().log
                << "LogBlueprintUserMessages: [BP_Door_C_0] Creak"
                << R"(PIE: Error: Blueprint Runtime Error: "Accessed None". Node:  Branch Blueprint:  BP_Door)";
        return Mishap::None;
    };
    const Json steps = json(R"([{"expect": "actor('Door').rotation.yaw > 80", "about": "The door is turned"},
                                {"expect": "count('Street_Lamp_0?') == 10"}, {"picture": true}])");
    gemini.calls("play_test", {{"steps", steps}}).says("There is an error.");
    converse("Check that it works");
    awaitText("2 of 2 checks held · 1 error");
    EXPECT_THAT(chat()->cards().value(0),
                AllOf(Says("The door is turned"), Says("90°"), Says("Creak"), Says("BP_Door › Branch: Accessed None")));
    EXPECT_EQ(chat()->controls().count("Enlarge the picture"), 1);
    clickInChat("Run again");
    awaitText("2 of 2 checks held · no errors");
    EXPECT_EQ(editor.count("StartPIE"), 2);
    EXPECT_EQ(gemini.requests.size(), 2);
}

TEST_F(BlueprintCards, TheDemosPickupIsMadePlayedAndReverted) {
    imitateDemo(*this);
    editor.useClock(clock);
    const size_t actors = editor.world().actors.size();
    converse(exampleJobs().last());
    awaitText("3 of 3 checks held · no errors");
    EXPECT_EQ(gemini.requests.size(), 1);
    EXPECT_THAT(chat()->cards(),
                testing::ElementsAre(AllOf(Says("New Blueprint"), Says("Compiles"), Says("3 placed copies"),
                                           Says("+ def Tick("), Says("Pickup_1..3")),
                                     AllOf(Says("Move the player to Pickup_2"), Says("Healed by 25"))));
    clickInChat("Revert all");
    EXPECT_THAT(find<QPlainTextEdit>("revertDiff")->toPlainText(), Says("- def Tick("));
    click("confirm");
    awaitChat([](ViewProbe& view) { return !view.controls().contains("Revert all"); });
    waitUntil([&] { return !workspace->queue().busy(); });
    EXPECT_EQ(editor.world().actors.size(), actors);
    EXPECT_FALSE(editor.world().assets.contains("/Game/Blueprints/BP_HealthPickup"));
    EXPECT_THAT(chat()->cards().value(0), Not(Says("Compiles")));
}

} // namespace
} // namespace callsheet::test
