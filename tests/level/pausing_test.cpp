// A correction pauses a job between two actors, and what the user stopped has not failed.

#include "core/conversation/entry_json.h"
#include "core/store/export.h"
#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;

class Pausing : public LevelRig {
public:
    void correctAt(const QString& tool, int number) {
        onCall(tool, number, [this] {
            EXPECT_TRUE(workspace->chat().steer({"Only the left side"}));
            return Mishap::None;
        });
    }
    int halvedLamps() {
        int count = 0;
        for (int index = 0; index < 40; ++index)
            count += property(lampLabel(index), "intensity") == lampAtFirst(index) / 2 ? 1 : 0;
        return count;
    }
    [[nodiscard]] QStringList labelsOfApplied() const {
        QStringList labels;
        for (const Change& change : changes())
            if (change.isInEffect())
                labels += change.label;
        return labels;
    }
    static ModelCall raiseDoor() {
        return {"edit_actors", json(R"({"edits": [{"where": "Door", "move": {"z": 9}}]})")};
    }
};

TEST_P(Pausing, TheModelGetsTheCorrectionWithWhatIsDoneAndWhatIsNot) {
    correctAt("set_properties", 5);
    gemini.calls({{"edit_actors", halveLamps()}, raiseDoor(), finishWith("All done.")}).says("Left only, then.");
    EXPECT_EQ(ask("Halve them").ending, Ending::Answered);
    EXPECT_EQ(halvedLamps(), 5);
    EXPECT_EQ(at("Door").z, 0);
    EXPECT_THAT(gemini.requests.back().history(),
                AllOf(Says("the user sent a correction"), Says("Street_Lamp_04"), Says("Not done: Street_Lamp_05..39"),
                      Says("Only the left side"), testing::Not(Says("\"error\":\"Stopped"))));
    EXPECT_THAT(labelsOfApplied(), testing::SizeIs(5));
    EXPECT_THAT(recorded<CallFinished>().at(0).text, testing::Not(Says("Did not take")));
    EXPECT_TRUE(recorded<CallFinished>().at(0).stopped);
    EXPECT_EQ(recorded<CallFinished>().at(1).outcome, Outcome::NotRun);
}

TEST_P(Pausing, TheSameCallGoesOnFromWhereItStopped) {
    correctAt("set_properties", 5);
    gemini.calls("edit_actors", halveLamps()).calls("edit_actors", halveLamps()).says("Done.");
    ask("Halve them");
    EXPECT_EQ(halvedLamps(), 40);
}

TEST_P(Pausing, TheActorAtHandGetsAllItsValues) {
    correctAt("set_properties", 1);
    gemini
        .calls("edit_actors", json(R"({"edits": [{"where": "Street_Lamp_0*", "set": {"intensity": 1}, "move": {"z": 5},
            "add_tags": ["Dim"]}]})"))
        .says("Stopped.");
    ask("Dim them");
    EXPECT_EQ(labelsOfApplied(), QStringList(3, "Street_Lamp_00"));
}

TEST_P(Pausing, AReplacementLeavesNoActorTwice) {
    connect();
    settings().setForThisRun(setting::allow, "all");
    const size_t actors = world().actors.all().size();
    correctAt("add_to_scene_from_class", 3);
    gemini.calls("edit_actors", json(R"({"edits": [{"where": "Street_Lamp_0*", "replace_with": "SpotLight"}]})"))
        .says("Stopped.");
    ask("Swap them");
    EXPECT_EQ(world().actors.all().size(), actors);
    EXPECT_EQ(std::ranges::count(changes(), ChangeKind::Deleted, &Change::kind), 3);
    EXPECT_THAT(gemini.requests.back().history(), Says("Not done: Street_Lamp_03..09"));
}

TEST_P(Pausing, ACorrectionThatCameBeforeTheYesFollowsIt) {
    connect();
    settings().setForThisRun(setting::allow, "read");
    gemini.calls({{"edit_actors", halveLamps()}, raiseDoor()}).says("Next.");
    startTurn(UserMessage{"Go"});
    waitUntil([&] { return !user.asked.empty(); });
    ASSERT_TRUE(workspace->chat().steer({"Then the wall"}));
    user.answer(Decision::Once);
    awaitEnding();
    EXPECT_THAT(outcomes(), ElementsAre(Outcome::Succeeded, Outcome::Succeeded));
}

TEST_P(Pausing, ACancelledStepSaysStoppedAndKeepsItsReleasedOutcome) {
    onCall("set_properties", 5, [&] {
        workspace->chat().cancel();
        return Mishap::None;
    });
    gemini.calls("edit_actors", halveLamps());
    ask("Halve them");
    const Json stored = entryToJson({.body = recorded<CallFinished>().at(0)});
    EXPECT_TRUE(stored["outcome"] == "failed" && stored["stopped"] == true) << stored;
    EXPECT_THAT(exportMarkdown({}, workspace->chat().entries()),
                AllOf(Says("`edit_actors`: stopped"), testing::Not(Says(": failed"))));
    const auto& rows = workspace->chat().conversation().rows().all();
    const auto steps = std::ranges::find_if(rows, [](const RowPtr& row) { return row->as<StepsRow>() != nullptr; });
    ASSERT_NE(steps, rows.end());
    EXPECT_TRUE((*steps)->as<StepsRow>()->stopped == 1 && (*steps)->as<StepsRow>()->failed == 0);
}

INSTANTIATE_TEST_SUITE_P(TwoReleases, Pausing, twoEditorKinds(), editorKindName);

} // namespace
} // namespace callsheet::test
