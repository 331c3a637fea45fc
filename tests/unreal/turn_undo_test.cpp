#include "app/demo/editor/user.h"
#include "core/conversation/changes.h"
#include "core/model/cost.h"
#include "tests/support/rig.h"

namespace callsheet::test {
namespace {

class UndoingATurn : public Rig {
public:
    void SetUp() override {
        open(ConnectionMode::KeepConnected);
        editor.world().beginTransaction(); // The user's own earlier edit.
        actorsAtStart = editor.world().actors.size();
    }

    static ModelCall spawn(const char* label) { return {"SceneTools.add_to_scene_from_class", lightNamed(label)}; }
    void spawnTwoLights() {
        gemini.calls({spawn("One"), spawn("Two")}).says("Done.");
        EXPECT_EQ(ask("Add two lights").ending, Ending::Answered);
    }
    Result<unreal::UndoPlan> plan() { return finish(workspace->editorUndo().plan({})); }
    QString refusal() {
        const auto planned = plan();
        return planned ? "It was not refused." : planned.error().message;
    }

    std::vector<ChangeState> states() {
        std::vector<ChangeState> found;
        const ChangeList changes(workspace->chat().entries());
        std::ranges::transform(changes.all(), std::back_inserter(found), &Change::state);
        return found;
    }

    size_t actorsAtStart = 0;
};

TEST_F(UndoingATurn, RevertsItsOwnStepsOnceAndTellsTheModel) {
    spawnTwoLights();
    EXPECT_EQ(editor.count("get_undo_state"), 4) << "One reading on each side of each call.";
    EXPECT_TRUE(workspace->editorUndo().offered());
    const unreal::UndoPlan planned = plan().value();
    EXPECT_THAT(planned.confirmation(), testing::AllOf(Says(": 2."), Says("saved or deleted")));

    ASSERT_TRUE(finish(workspace->editorUndo().undo(planned, {})));
    EXPECT_EQ(editor.world().actors.size(), actorsAtStart);
    EXPECT_EQ(editor.world().undoStack.size(), 1);
    EXPECT_THAT(states(), testing::ElementsAre(ChangeState::Reverted, ChangeState::Reverted));
    EXPECT_FALSE(workspace->editorUndo().offered());
    EXPECT_FALSE(finish(workspace->editorUndo().undo(planned, {})));
    EXPECT_EQ(editor.count("undo"), 1);

    gemini.says("They are gone.");
    ask("And now?");
    EXPECT_THAT(gemini.requests.back().history(), Says("The user undid"));
}

TEST_F(UndoingATurn, IsRefusedAfterAnUndoAndANewEditByHandAndTheCardFollows) {
    spawnTwoLights();
    demo::User person(editor.world());
    person.undo();
    person.move("Door", {5, 5, 5});
    EXPECT_THAT(refusal(), Says("may be your own work"));
    EXPECT_THAT(states(), testing::ElementsAre(ChangeState::Applied, ChangeState::Reverted));
}

TEST_F(UndoingATurn, IsRefusedAfterAnEditByHandBetweenItsCalls) {
    editor.beforeCall = [this, spawns = 0](const QString& tool) mutable {
        if (tool == "add_to_scene_from_class" && ++spawns == 2)
            demo::User(editor.world()).move("Door", {5, 5, 5});
    };
    spawnTwoLights();
    EXPECT_THAT(refusal(), Says("may be your own work"));
}

TEST_F(UndoingATurn, CoversWhatWasDoneBeforeARetry) {
    gemini.calls({spawn("One")}).runsOutOf("GenerateRequestsPerDayPerProjectPerModel", "1s");
    EXPECT_EQ(ask("Add two lights").ending, Ending::NeedsOtherModel);
    gemini.calls({spawn("Two")}).says("Done.");
    EXPECT_EQ(resume().ending, Ending::Answered);
    ASSERT_TRUE(finish(workspace->editorUndo().undo(plan().value(), {})));
    EXPECT_EQ(editor.world().actors.size(), actorsAtStart);
}

TEST_F(UndoingATurn, IsRefusedIfAnEarlierRunMadePartOfIt) {
    gemini.calls({spawn("One")}).runsOutOf("GenerateRequestsPerDayPerProjectPerModel", "1s");
    ask("Add two lights");
    open(ConnectionMode::KeepConnected);
    ASSERT_TRUE(workspace->chat().open(1));
    gemini.calls({spawn("Two")}).says("Done.");
    resume();
    EXPECT_THAT(refusal(), Says("cannot be undone as a whole"));
}

TEST_F(UndoingATurn, AddsUpItsRoundsAndNamesWhatStays) {
    const Json blueprint = {
        {"folder_path", "/Game"}, {"asset_name", "BP_A"}, {"asset_type", {{"refPath", "/Script/Engine.Actor"}}}};
    gemini.calls({spawn("One"), {"BlueprintTools.create", blueprint}})
        .calls({spawn("Two"), {"AssetTools.save_assets", {{"asset_paths", Json::array({"/Game/BP_A"})}}}})
        .says("Done.");
    ask("Go");
    EXPECT_EQ(plan().value().steps, 2);
    EXPECT_THAT(plan().value().lasting, testing::ElementsAre("BlueprintTools.create", "AssetTools.save_assets"));
}

TEST_F(UndoingATurn, IsRefusedAfterTheUsersOwnEditEvenOnceConfirmed) {
    spawnTwoLights();
    const unreal::UndoPlan planned = plan().value();
    editor.world().beginTransaction();
    EXPECT_THAT(refusal(), Says("your own work"));
    EXPECT_FALSE(finish(workspace->editorUndo().undo(planned, {})));
    EXPECT_EQ(editor.count("undo"), 0);
}

TEST_F(UndoingATurn, IsRefusedIfTheUserEditedBetweenRounds) {
    gemini.calls({spawn("One")});
    gemini.improvise = [&](const ModelRequest&) {
        gemini.calls({spawn("Two")}).says("Done.");
        editor.world().beginTransaction();
    };
    ask("Go");
    EXPECT_TRUE(workspace->editorUndo().offered()) << "Trying it is how the user learns the reason.";
    EXPECT_THAT(refusal(), Says("your own work"));
}

TEST_F(UndoingATurn, BelongsToItsConversationAndOutlastsALookAtAnother) {
    spawnTwoLights();
    const ConversationId own = workspace->chat().id();
    ASSERT_TRUE(workspace->chat().open(0));
    EXPECT_FALSE(workspace->editorUndo().offered());
    EXPECT_THAT(refusal(), Says("ran last"));
    ASSERT_TRUE(workspace->chat().open(own));
    EXPECT_TRUE(workspace->editorUndo().offered());
    EXPECT_TRUE(finish(workspace->editorUndo().undo(plan().value(), {})));
    EXPECT_EQ(costOf(entriesOfTurn(workspace->chat().entries(), latestChatTurn(workspace->chat().entries()))).requests,
              2)
        << "The notice is no turn of its own.";
}

TEST_F(UndoingATurn, IsRefusedAfterARestart) {
    spawnTwoLights();
    editor.forgetSessions();
    EXPECT_THAT(refusal(), Says("restarted"));
    finish(workspace->connections().settled({}));
    EXPECT_THAT(refusal(), Says("restarted"));
}

TEST_F(UndoingATurn, IsRefusedAfterReconnecting) {
    spawnTwoLights();
    connect();
    EXPECT_THAT(refusal(), Says("disconnected"));
}

TEST_F(UndoingATurn, IsRefusedIfTheHistoryWasCleared) {
    editor.mishapFor = [&](const EditorCall& call) {
        if (call.tool == "add_to_scene_from_class")
            editor.world().undoStack.clear();
        return Mishap::None;
    };
    editor.world().beginTransaction();
    spawnTwoLights();
    EXPECT_THAT(refusal(), Says("or a level opened"));
}

TEST_F(UndoingATurn, StillWorksAfterCancelling) {
    gemini.calls({spawn("One"), spawn("Two")});
    QObject::connect(&workspace->chat(), &Chat::eventOccurred, [&] {
        if (!recorded<CallFinished>().empty())
            workspace->chat().cancel();
    });
    EXPECT_EQ(ask("Go").ending, Ending::Cancelled);
    EXPECT_EQ(plan().value().steps, 1);
}

TEST_F(UndoingATurn, WaitsForAnUndoThatThePluginPutOff) {
    spawnTwoLights();
    editor.answerWith("undo", R"({"undone": 0, "pending": 2, "undo_count": 3})");
    auto undoing = workspace->editorUndo().undo(plan().value(), {});
    waitUntil([&] { return clock.hasTimerIn(Duration(500)); });
    EXPECT_THAT(recorded<Notice>(), testing::IsEmpty());
    editor.world().undoStack.resize(1);
    clock.advance(Duration(500));
    EXPECT_TRUE(finish(std::move(undoing)));
    EXPECT_THAT(recorded<Notice>().at(0).text, Says("was undone"));
}

TEST_F(UndoingATurn, SaysSoIfTheEditorFails) {
    spawnTwoLights();
    editor.answerWith("undo", "The editor undid only 1 of 2 steps.", true);
    EXPECT_TRUE(finish(workspace->editorUndo().undo(plan().value(), {})));
    EXPECT_THAT(recorded<Notice>().at(0).text, Says("only 1 of 2"));
    EXPECT_THAT(recorded<Notice>().at(0).forModel, Says("some may be gone"));
}

TEST_F(UndoingATurn, ATurnThatOnlyReadsHasNothingToUndo) {
    spawnTwoLights();
    gemini.calls("ActorTools.get_label", {{"actor", door()}}).says("A door.");
    ask("What is it?");
    EXPECT_EQ(editor.count("get_undo_state"), 4);
    EXPECT_FALSE(workspace->editorUndo().offered());
    EXPECT_THAT(refusal(), Says("nothing"));
}

TEST_F(UndoingATurn, WithoutThePluginNothingIsAskedOrOffered) {
    std::erase_if(editor.toolsets().get_ref<Json::array_t&>(),
                  [](const Json& toolset) { return textAt(toolset, "name").endsWith("CallsheetTools"); });
    spawnTwoLights();
    EXPECT_EQ(editor.count("get_undo_state"), 0);
    EXPECT_FALSE(workspace->editorUndo().offered());
    EXPECT_THAT(refusal(), Says("needs Callsheet's plugin"));
}

} // namespace
} // namespace callsheet::test
