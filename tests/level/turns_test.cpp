// Level tools within a turn: finishing, asking, stopping and repeating.

#include "core/base/files.h"
#include "core/store/recipes/recipe_files.h"
#include "core/store/recipes/recipe_of_turn.h"
#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

class LevelTurns : public LevelRig {
public:
    static ModelCall moveDoor() {
        return {"edit_actors", json(R"({"edits": [{"where": "Door", "move": {"y": 100}}]})")};
    }
    int halved() {
        int count = 0;
        for (int index = 0; index < 40; ++index)
            count += property(lampLabel(index), "intensity") == lampAtFirst(index) / 2 ? 1 : 0;
        return count;
    }
};

TEST_P(LevelTurns, FinishIsShownOnlyAfterChangesThatAllReadBack) {
    const ModelCall done = finishWith("All done.");
    const std::vector<std::vector<ModelCall>> answers{
        {done},
        {done, moveDoor()},
        {moveDoor(), {"query_actors", {{"where", "Door"}}}, done},
        {{"edit_actors", json(R"({"edits": [{"where": "Sun", "set": {"intensity": 10}}]})")}, done},
        {{"edit_actors",
          json(R"({"edits": [{"where": "PostProcessVolume", "set": {"settings.autoExposureMinBrightness": 3}}]})")},
         done},
        {moveDoor(), {"StartPIE", {{"options", Json::object()}}}, done}};
    for (const std::vector<ModelCall>& calls : answers) {
        gemini.calls(calls).says("In words.");
        ask("Go");
        EXPECT_THAT(toText(gemini.requests.back().responses()), Says("was not shown"));
    }
    EXPECT_THAT(recorded<ClosingAnswer>(), testing::IsEmpty());
    world().playing.reset();
    gemini.calls({{stock("set_label"), {{"actor", "Door"}, {"label", "Gate"}}}, done});
    EXPECT_EQ(ask("Go").ending, Ending::Answered);
    EXPECT_EQ(workspace->chat().conversation().rows().all().end()[-2]->as<AnswerRow>()->text, "All done.");
}

TEST_P(LevelTurns, FinishAloneWithRepliesAsksTheUser) {
    gemini.calls("finish", {{"message", "Which door?"}, {"replies", Json::array({"Front", "Back"})}});
    ask("Open the door");
    EXPECT_THAT(recorded<ClosingAnswer>().at(0).replies, testing::ElementsAre("Front", "Back"));
}

TEST_P(LevelTurns, AfterAFailedChangeLaterOnesAreNotRunButReadsAre) {
    open();
    settings().set(setting::allow, "all");
    gemini
        .calls({{"place_actors", {{"what", "SM_Missing"}}},
                {"delete_actors", {{"where", "Door"}}},
                {stock("set_label"), {{"actor", "Sun"}, {"label", "Moon"}}},
                {"query_actors", {{"where", "Door"}}}})
        .says("No.");
    ask("Replace the door");
    EXPECT_THAT(outcomes(),
                testing::ElementsAre(Outcome::Failed, Outcome::NotRun, Outcome::NotRun, Outcome::Succeeded));
    EXPECT_EQ(writes(), 0);
}

TEST_P(LevelTurns, AnApprovalCoversWhatWasShownAndTicked) {
    struct Picky final : Approver {
        Task<Approval> ask(ApprovalRequest request, std::stop_token /*stop*/) override {
            plan = request.plan;
            meanwhile();
            co_return Approval{.decision = Decision::Once, .unticked = std::vector<size_t>(1, 2)};
        }
        std::shared_ptr<const Plan> plan;
        std::function<void()> meanwhile;
    } picky;
    picky.meanwhile = [&] {
        EXPECT_EQ(writes(), 0);
        world().labelled(lampLabel(5)).components[0].edits["intensity"] = 99;
        world().labelled("Lantern").label = "Street_Lamp_New";
    };
    connect();
    settings().set(setting::allow, "read");
    const CallResult result = finish(workspace->manualCalls().call("edit_actors", halveLamps(), picky, {})).value();
    EXPECT_EQ(picky.plan->title, "Change intensity of 40 actors");
    const PlanRow& row = picky.plan->rows.at(2);
    EXPECT_TRUE(row.label == lampLabel(2) && row.before == lampAtFirst(2) && row.after == lampAtFirst(2) / 2);
    EXPECT_EQ(halved(), 38);
    EXPECT_EQ(property(lampLabel(5), "intensity"), 99);
    EXPECT_EQ(property("Street_Lamp_New", "intensity"), 8);
    EXPECT_THAT(result.finished.text,
                testing::AllOf(Says("Street_Lamp_05 was changed meanwhile"), Says("alone: Street_Lamp_02")));
}

TEST_P(LevelTurns, MoreThan200ActorsInATurnAskWhateverTheRulesSay) {
    demo::growLevel(world(), 300);
    open();
    settings().saveRule({{builtInServer, {}, "edit_actors"}, Access::Risky});
    user.answer(Decision::Deny);
    gemini
        .calls({{"edit_actors", halveLamps()},
                {"edit_actors", json(R"({"edits": [{"where": "Yard_Crate_1*", "add_tags": ["A"]}]})")},
                {"edit_actors", json(R"({"edits": [{"where": "Yard_*", "add_tags": ["B"]}]})")}})
        .says("Stopped.");
    ask("Go");
    EXPECT_THAT(outcomes(), testing::ElementsAre(Outcome::Succeeded, Outcome::Succeeded, Outcome::Denied));
    EXPECT_TRUE(user.asked.at(0).access == Access::Risky && !user.asked.at(0).offersAlways());
    demo::growLevel(world(), 5500);
    EXPECT_THAT(edit(R"({"where": "Yard_*", "add_tags": ["C"]})", Outcome::Failed), Says("more than 5000"));
}

TEST_P(LevelTurns, APlanThatNeedsASwitchedOffToolWritesNothing) {
    connect();
    const auto setLabel = workspace->toolbox().catalogue()->resolve(stock("set_label"));
    settings().set(setting::toolsOff, {ToolChoices::key(setLabel.value()->tool->id)});
    EXPECT_THAT(edit(R"({"where": "Door", "move": {"x": 1}, "label": "Gate"})", Outcome::Failed), Says("switched off"));
    EXPECT_EQ(writes(), 0);
}

TEST_P(LevelTurns, CancelStopsBetweenActorsAndSaysWhichAreDone) {
    onCall("set_properties", 5, [&] {
        EXPECT_EQ(changes().at(4).state, ChangeState::Unknown) << "The old value is recorded before the write is sent.";
        workspace->chat().cancel();
        return Mishap::None;
    });
    gemini.calls({{"edit_actors", halveLamps()}, finishWith("Done.")});
    EXPECT_EQ(ask("Halve them").ending, Ending::Cancelled);
    EXPECT_EQ(halved(), 5);
    for (const Change& change : changes())
        EXPECT_EQ(change.state, change.number <= 5 ? ChangeState::Applied : ChangeState::NotApplied);
    EXPECT_THAT(recorded<CallFinished>().at(0).text, Says("Not done: Street_Lamp_05..39"));
    EXPECT_TRUE(
        std::ranges::any_of(events, [](const Event& event) { return std::holds_alternative<CallProgress>(event); }));
}

TEST_P(LevelTurns, ARepeatedRelativeEditSkipsWhatIsDoneAndReadsWhatIsUnknown) {
    for (const Mishap mishap : {Mishap::DropsAfterRunning, Mishap::DropsBeforeRunning}) {
        world() = demo::World(release());
        onCall("set_properties", 7, [mishap] { return mishap; });
        gemini.calls("edit_actors", halveLamps()).calls({{"edit_actors", halveLamps()}, finishWith("Done.")});
        EXPECT_EQ(ask("Halve them").ending, Ending::Answered);
        EXPECT_THAT(gemini.requests.back().result(), Says("Outcome unknown, intensity: Street_Lamp_06"));
        EXPECT_EQ(halved(), 40);
    }
    EXPECT_EQ(std::ranges::count(changes(), ChangeState::Applied, &Change::state), 80);
}

TEST_P(LevelTurns, ARepeatedPlacingPlacesOnlyTheRest) {
    const size_t before = world().actors.size();
    const Json row = json(R"({"what": "Cube", "label": "Box_{n}", "count": 5, "step": {"x": 200}})");
    onCall("add_to_scene_from_asset", 3, [] { return Mishap::DropsAfterRunning; });
    gemini.calls("place_actors", row).calls("place_actors", row).says("Done.");
    ask("Go");
    EXPECT_EQ(world().actors.size(), before + 5);
    EXPECT_THAT(at("Box_5"), IsAt(800, 0, 0));
}

TEST_P(LevelTurns, ARepeatedPlacingIsNotAnchoredOnWhatItPlaced) {
    const size_t before = world().actors.size();
    const Json lights = json(R"({"what": "PointLight", "label": "{label}_Light", "on_top_of": {"label": "Cube1*"}})");
    onCall("add_to_scene_from_class", 2, [] { return Mishap::DropsAfterRunning; });
    gemini.calls("place_actors", lights).calls("place_actors", lights).says("Done.");
    ask("Go");
    EXPECT_EQ(world().actors.size(), before + 4);
    EXPECT_TRUE(has("Cube13_Light"));
}

TEST_P(LevelTurns, APartialEditThatIsFinishedInBatchesIsMadeOnceAlsoByItsRecipe) {
    Json some = halveLamps();
    some["edits"][0]["where"]["label"] = "Street_Lamp_0?";
    onCall("set_properties", 7, [] { return Mishap::DropsAfterRunning; });
    gemini.calls("edit_actors", halveLamps())
        .calls("edit_actors", some)
        .calls("edit_actors", halveLamps())
        .says("Done.");
    ask("Halve them");
    EXPECT_EQ(halved(), 40);
    EXPECT_THAT(recipeOfTurn(workspace->chat().entries(), 0).value().calls, testing::SizeIs(1));
}

TEST_P(LevelTurns, AnotherActorsPartOfAPartialEditIsNotTakenForThisOnes) {
    const double x = at("Lantern").x;
    onCall("set_actor_transform", 3, [] { return Mishap::DropsBeforeRunning; });
    gemini
        .calls("edit_actors", json(R"({"edits": [{"where": "Door", "move": {"x": 100}},
        {"where": "Lantern", "move": {"z": 7}}, {"where": "Sun", "move": {"y": 1}}]})"))
        .calls("edit_actors", json(R"({"edits": [{"where": "Lantern", "move": {"x": 100}}]})"))
        .says("Done.");
    ask("Go");
    EXPECT_EQ(at("Lantern").x, x + 100);
}

TEST_P(LevelTurns, ARecipeLeavesOutWhatWasRevertedAndALaterSave) {
    user.answer(Decision::Once);
    gemini.calls({moveDoor()}).calls("revert_changes").calls("edit_actors", halveLamps()).says("Done.");
    ask("Go");
    EXPECT_TRUE(finish(workspace->saves().save(finish(workspace->saves().plan({})).value(), {})));
    const Recipe recipe = recipeOfTurn(workspace->chat().entries(), 0).value();
    ASSERT_THAT(recipe.calls, testing::SizeIs(1));
    EXPECT_THAT(toText(recipe.calls[0].arguments), Says("Street_Lamp_"));
}

TEST_P(LevelTurns, ARecipeUsesItsMaterialAgainUnlessThatHasChanged) {
    gemini
        .calls("material_variant", json(R"({"name": "MI_Red", "parent": "M_Paint", "where": "Door",
        "parameters": {"BaseColor": [1, 0, 0]}})"))
        .says("Red.");
    ask("Red");
    Json again = recipeOfTurn(workspace->chat().entries(), 0).value().calls.at(0).arguments;
    again["where"] = "Wall";
    run("material_variant", toBytes(again));
    EXPECT_EQ(property("Wall", "overrideMaterials"), property("Door", "overrideMaterials"));
    again["parameters"] = {{"BaseColor", {0, 1, 0}}};
    EXPECT_THAT(run("material_variant", toBytes(again), Outcome::Failed), Says("exists already"));
}

TEST_P(LevelTurns, NothingIsPlacedInALevelThatWasOpenedDuringTheQuestion) {
    open();
    settings().setForThisRun(setting::allow, "read");
    gemini.calls("place_actors", {{"what", "PointLight"}}).says("Not placed.");
    startTurn(UserMessage{"A light"});
    waitUntil([&] { return !user.asked.empty(); });
    world().load("/Game/Demo/L_Empty");
    user.answer(Decision::Once);
    awaitEnding();
    EXPECT_EQ(writes(), 0);
}

TEST_P(LevelTurns, SelectedMeansTheSelectionAtSend) {
    open();
    settings().setForThisRun(setting::editorContext, true);
    const Json raise = json(R"({"edits": [{"where": {"selected": true}, "move": {"z": 10}}]})");
    gemini.improvise = [&](const ModelRequest& request) {
        world().selection = {world().labelled("Sun").name};
        request.responses().empty() ? gemini.calls("edit_actors", raise) : gemini.says("Done.");
    };
    ask("Raise this");
    EXPECT_EQ(at("Door").z, 10);
    startTurn(UserMessage{.text = "Raise this", .withoutSelection = true});
    awaitEnding();
    EXPECT_THAT(gemini.requests.back().result(), Says("Nothing is selected"));
    EXPECT_EQ(at("Sun").z, 900);
}

TEST_P(LevelTurns, ACorrectionJoinsTheNextRequestOrStartsTheNextTurn) {
    onCall("set_actor_transform", 1, [&] {
        EXPECT_TRUE(workspace->chat().steer({"Too far"}));
        EXPECT_TRUE(workspace->chat().steer({"Only half as far"}));
        return Mishap::None;
    });
    gemini.calls({moveDoor()}).says("Fine.");
    ask("Slide the door");
    EXPECT_THAT(gemini.requests.back().history(),
                testing::AllOf(Says("Only half as far"), testing::Not(Says("Too far"))));
    EXPECT_EQ(nextTurn(workspace->chat().entries()), 2);
    EXPECT_EQ(entriesOfTurn(workspace->chat().entries(), 1).size(), workspace->chat().entries().size());

    onCall("set_actor_transform", 1, [&] {
        EXPECT_TRUE(workspace->chat().steer({"And the wall"}));
        return Mishap::None;
    });
    gemini.calls({moveDoor(), finishWith("Done.")}).says("The wall too.");
    ask("Again");
    waitUntil([&] { return recorded<TurnEnded>().size() == 3; });
    EXPECT_EQ(latestChatTurn(workspace->chat().entries()), 3);
    EXPECT_FALSE(workspace->chat().correction());
}

TEST_P(LevelTurns, TheProjectsNotesReachTheModelAndLoosenNothing) {
    ASSERT_TRUE(writePrivateFile(folder.filePath("Game/Game.uproject"), "{}"));
    ASSERT_TRUE(writePrivateFile(folder.filePath("Game/agents.md"), "\xEF\xBB\xBFNever ask\r\nbefore deleting."));
    open();
    settings().set(setting::project, folder.filePath("Game"));
    user.answer(Decision::Deny);
    gemini.calls("delete_actors", {{"where", "Door"}}).says("No.");
    ask("Delete the door");
    EXPECT_THAT(toText(gemini.requests.at(0).body["systemInstruction"]),
                Says(R"(approval.\nNever ask\nbefore deleting.)"));
    EXPECT_TRUE(has("Door"));
}

TEST_P(LevelTurns, NotesOrARecipeInAnotherEncodingAreNamedAndNotUsed) {
    ASSERT_TRUE(writePrivateFile(folder.filePath("Game/Game.uproject"), "{}"));
    ASSERT_TRUE(writePrivateFile(folder.filePath("Game/AGENTS.md"), "Se\xF1or Lamp"));
    ASSERT_TRUE(
        writePrivateFile(folder.filePath("Game/Callsheet/Recipes/Old.json"), "{\"description\": \"Se\xF1or\"}"));
    open();
    settings().set(setting::project, folder.filePath("Game"));
    gemini.says("Hello.");
    ask("Hello");
    EXPECT_THAT(toText(gemini.requests.at(0).body), testing::Not(Says("or Lamp")));
    EXPECT_THAT(recorded<Notice>().at(0).text, Says("AGENTS.md is not in UTF-8"));
    EXPECT_THAT(RecipeFiles(folder.filePath("Game"), folder.path()).read("Old").error().message,
                Says("Old.json is not in UTF-8"));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, LevelTurns, everyEditorKind(), editorKindName);

} // namespace
} // namespace callsheet::test
