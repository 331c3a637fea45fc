// The model is told which of its values the user has since changed by hand.

#include "app/demo/editor/user.h"
#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::Not;

class HandChanges : public LevelRig {
public:
    void SetUp() override {
        LevelRig::SetUp();
        connect();
        settings().setForThisRun(setting::editorContext, true);
        settings().setForThisRun(setting::allow, "all");
    }
    void modelCalls(const char* tool, const Json& arguments) {
        gemini.calls(tool, arguments).says("Done.");
        ask("Do it");
        ASSERT_EQ(outcomes().back(), Outcome::Succeeded) << recorded<CallFinished>().back().text.toStdString();
    }
    void modelEdits(const QByteArray& edits) { modelCalls("edit_actors", json(R"({"edits": [)" + edits + "]}")); }
    /// What the next message tells.
    QString told() {
        gemini.says("Noted.");
        ask("And now?");
        return recorded<UserMessage>().back().handChanges;
    }
    demo::User person() { return demo::User(world()); }
};

TEST_P(HandChanges, AreToldOnceAndAgainOnlyWhenTheyChange) {
    modelCalls("edit_actors", halveLamps());
    EXPECT_EQ(told(), "");
    person().setProperty("Street_Lamp_30", "intensity", 777);
    person().setProperty("Lantern", "intensity", 55);
    EXPECT_THAT(told(), AllOf(Says("Street_Lamp_30: intensity is now 777 (was 3.5)"), Not(Says("Lantern"))));
    EXPECT_THAT(gemini.requests.back().history(), Says("intensity is now 777"));
    EXPECT_EQ(told(), "");

    const ConversationId id = workspace->chat().id();
    open();
    settings().setForThisRun(setting::editorContext, true);
    ASSERT_TRUE(workspace->chat().open(id));
    EXPECT_EQ(told(), "");
    person().setProperty("Street_Lamp_30", "intensity", 3.5);
    EXPECT_THAT(told(), Says("Street_Lamp_30: intensity is 3.5 again"));
    EXPECT_EQ(told(), "");
}

TEST_P(HandChanges, CallsheetsOwnLaterWorkIsNone) {
    modelEdits(R"({"where": "Lantern", "attach_to": "Door"})");
    modelEdits(R"({"where": "Lantern", "move": {"z": 20}, "multiply": [{"property": "intensity", "value": 2}]})");
    modelEdits(R"({"where": "Door", "move": {"x": -100}})");
    modelEdits(R"({"where": "Lantern", "multiply": [{"property": "intensity", "value": 2}]})");
    EXPECT_EQ(told(), "");
    ASSERT_TRUE(revert().complete);
    EXPECT_EQ(told(), "");
    ASSERT_TRUE(redo().complete);
    EXPECT_EQ(told(), "");
    const auto drag = std::make_shared<Drag>(std::vector{changes().back().number}, Tweak{.value = 12});
    drag->release();
    ASSERT_TRUE(finish(workspace->tweaks().follow(drag, {})));
    ASSERT_EQ(property("Lantern", "intensity"), 12);
    EXPECT_EQ(told(), "");
}

TEST_P(HandChanges, APlacedActorThatIsMovedChangedOrDeletedIsTold) {
    modelCalls("place_actors", json(R"({"what": "PointLight", "count": 4, "step": {"x": 100}})"));
    const Changes placed = changes();
    EXPECT_EQ(told(), "");
    person().move(placed.at(0).label, {1, 2, 3});
    person().setProperty(placed.at(1).label, "intensity", 9);
    world().actors.remove(world().labelled(placed.at(2).label).name);
    const QString text = told();
    EXPECT_THAT(text, Says(qPrintable(placed[0].label + R"(: location is now {"x":1,"y":2,"z":3})")));
    EXPECT_THAT(text, Says(qPrintable(placed[1].label + ": intensity is now 9")));
    EXPECT_THAT(text, Says(qPrintable(placed[2].label + ": deleted")));
    EXPECT_EQ(text.count("\n- "), 3);
    EXPECT_EQ(told(), "");
}

TEST_P(HandChanges, AnAssetsValueIsTold) {
    world().assets["/Game/MI_Base"] = {.className = "MaterialInstanceConstant", .parent = "/Game/Materials/M_Paint"};
    modelCalls("edit_assets", json(R"({"edits": [{"where": {"name": "MI_Base"}, "set": {"roughness": 0.25}}]})"));
    EXPECT_EQ(told(), "");
    world().assets["/Game/MI_Base"].parameters["Roughness"] = 0.75;
    EXPECT_THAT(told(), AllOf(Says("MI_Base"), Says("is now 0.75 (was 0.25)")));
}

TEST_P(HandChanges, NothingIsReadInAnotherLevelOrWithTheDigestOff) {
    modelEdits(R"({"where": "Door", "move": {"x": -100}})");
    person().move("Door", {5, 5, 5});
    person().saveAll();
    settings().setForThisRun(setting::editorContext, false);
    EXPECT_EQ(told(), "");
    settings().setForThisRun(setting::editorContext, true);
    person().openLevel("/Game/Demo/L_Empty");
    EXPECT_EQ(told(), "");
    person().openLevel("/Game/Demo/L_Courtyard");
    EXPECT_THAT(told(), Says("Door: location"));
}

TEST_P(HandChanges, ALargeJobCostsBoundedCallsAndBytesAndHidesNoSmallOne) {
    demo::growLevel(world(), 700);
    modelEdits(R"({"where": "Sun", "multiply": [{"property": "intensity", "value": 0.5}]})");
    const size_t beforeSurvey = editor.calls.size();
    told();
    const size_t callsOfSurvey = editor.calls.size() - beforeSurvey;
    user.answer(Decision::Once);
    modelEdits(R"({"where": {"label": "Yard_*"}, "move": {"z": 10}})");
    for (demo::Actor* actor : world().actors.all())
        if (actor->label.startsWith("Yard_"))
            actor->transform.location.z += 5;
    person().setProperty("Sun", "intensity", 1.25);
    const size_t callsBefore = editor.calls.size();
    const QString text = told();
    EXPECT_LE(editor.calls.size() - callsBefore, callsOfSurvey + 160);
    EXPECT_THAT(text, AllOf(Says("Sun: intensity is now 1.25"), Says("More values of Yard_")));
    EXPECT_LT(text.toUtf8().size(), 2000);
}

TEST_P(HandChanges, AnEditorThatStopsAnsweringHoldsTheMessageForASecond) {
    modelEdits(R"({"where": "Door", "move": {"x": -100}})");
    editor.mishapFor = [this](const EditorCall& /*call*/) {
        return clock.hasTimerIn(std::chrono::seconds(1)) ? Mishap::Blocks : Mishap::None;
    };
    gemini.says("Noted.");
    startTurn(UserMessage{"And now?"});
    waitUntil([&] { return editor.blocked(); });
    clock.advance(std::chrono::seconds(1));
    EXPECT_EQ(awaitEnding().ending, Ending::Answered);
}

INSTANTIATE_TEST_SUITE_P(Editors, HandChanges, twoEditorKinds(), editorKindName);

} // namespace
} // namespace callsheet::test
