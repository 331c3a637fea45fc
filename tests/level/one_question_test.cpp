// An answer of several steps asks once, and the yes covers only what was shown.

#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

using testing::ElementsAre;
using testing::SizeIs;

class OneQuestion : public LevelRig {
public:
    static ModelCall placing(const QByteArray& arguments) { return {"place_actors", json(arguments)}; }
    static ModelCall editing(const QByteArray& edit) { return {"edit_actors", json(R"({"edits": [)" + edit + "]}")}; }
    static ModelCall deleting(const char* label) { return {"delete_actors", {{"where", label}}}; }
    static ModelCall threePosts() {
        return placing(R"({"what": "Cube", "label": "Post_{n}", "count": 3, "step": {"y": 200}, "at": {"z": 900}})");
    }

    /// Runs a turn up to its first question.
    const ApprovalRequest& askUntilQuestion(const char* mode, const std::vector<ModelCall>& calls) {
        connect();
        settings().setForThisRun(setting::allow, mode);
        gemini.calls(calls).says("Done.");
        startTurn(UserMessage{"Go"});
        waitUntil([&] { return !user.asked.empty(); });
        return user.asked.back();
    }
    /// Any further question is refused, and can be counted.
    void allow(const std::vector<size_t>& unticked = {}) {
        user.answer(Decision::Once, {}, unticked);
        for (int more = 0; more < 3; ++more)
            user.answer(Decision::Deny);
        awaitEnding();
    }
    static QStringList labelsIn(const AskedStep& step) {
        QStringList labels;
        for (const PlanRow& row : step.plan ? step.plan->rows : std::vector<PlanRow>())
            labels += row.label;
        return labels;
    }
    [[nodiscard]] QString told() const { return toText(gemini.requests.back().responses()); }
};

TEST_P(OneQuestion, AStepThatDependsOnAnotherShowsNamesAndNotItsPattern) {
    const ApprovalRequest request = askUntilQuestion(
        "read", {threePosts(), placing(R"({"what": "PointLight", "label": "{label}_Light", "relative_to": "$1"})"),
                 placing(R"({"what": "SpotLight", "label": "Spot_{n:02}", "relative_to": "$1"})")});
    ASSERT_THAT(request.steps, SizeIs(3));
    EXPECT_THAT(labelsIn(request.steps[1]), ElementsAre("Post_1..3_Light"));
    EXPECT_EQ(request.steps[1].plan->rows[0].what, "Point light");
    EXPECT_THAT(labelsIn(request.steps[2]), ElementsAre("Spot_#"));
    allow();
    EXPECT_TRUE(user.asked.size() == 1 && has("Post_2_Light") && has("Spot_03"));
}

TEST_P(OneQuestion, AFloorAndThreeWallsAskOnceBeforeAnythingIsWritten) {
    const ApprovalRequest request = askUntilQuestion(
        "read", {placing(R"({"what": "Cube", "label": "Deck", "at": {"z": 900}, "scale": {"x": 6, "y": 6}})"),
                 placing(R"({"what": "Cube", "label": "North", "at": {"x": 300, "z": 1000}})"),
                 placing(R"({"what": "Cube", "label": "East", "relative_to": "$1", "offset": {"y": 300}})"),
                 placing(R"({"what": "Cube", "label": "West", "relative_to": "Deck", "offset": {"y": -300}})")});
    EXPECT_EQ(writes(), 0);
    ASSERT_THAT(request.steps, SizeIs(4));
    EXPECT_THAT(labelsIn(request.steps[1]), ElementsAre("North"));
    EXPECT_THAT(labelsIn(request.steps[3]), ElementsAre("West"));
    EXPECT_TRUE(!request.steps[1].sketched && request.steps[2].sketched && request.steps[3].needsYes);
    allow();
    EXPECT_THAT(user.asked, SizeIs(1));
    EXPECT_THAT(at("West"), IsAt(0, -300, 900));
    EXPECT_THAT(outcomes(), testing::Each(Outcome::Succeeded));
}

TEST_P(OneQuestion, ALaterRiskIsAskedAboutBeforeTheFirstChangeAndANoStopsAll) {
    const ApprovalRequest request = askUntilQuestion(
        "write", {threePosts(), {stock("set_label"), {{"actor", "Sun"}, {"label", "Moon"}}}, deleting("Ramp")});
    ASSERT_THAT(request.steps, SizeIs(3));
    EXPECT_TRUE(!request.steps[0].needsYes && !request.steps[1].needsYes && request.steps[2].needsYes);
    user.answer(Decision::Deny, "Keep the ramp");
    awaitEnding();
    EXPECT_THAT(outcomes(), testing::Each(Outcome::Denied));
    EXPECT_THAT(told(), Says("Keep the ramp"));
    EXPECT_EQ(writes(), 0);
}

TEST_P(OneQuestion, OwnAndStockToolsShareTheQuestion) {
    const ApprovalRequest request =
        askUntilQuestion("write", {editing(R"({"where": "Cube2", "replace_with": "BP_Torch"})"),
                                   editing(R"({"where": "$1", "folder": "Lighting"})"),
                                   {stock("remove_from_scene"), {{"actor", "Ramp"}}}});
    EXPECT_THAT(request.calls, SizeIs(2));
    EXPECT_THAT(labelsIn(request.steps.at(1)), ElementsAre("Cube2"));
    allow();
    EXPECT_THAT(user.asked, SizeIs(1));
    EXPECT_EQ(world().labelled("Cube2").folder, "Lighting");
    EXPECT_FALSE(has("Ramp"));
}

TEST_P(OneQuestion, AnAnswerThatNeedsNoYesMakesNoMoreCallsThanWithNobodyToAsk) {
    connect();
    const auto callsIn = [&](const char* mode) {
        settings().setForThisRun(setting::allow, mode);
        const size_t before = editor.calls.size();
        gemini
            .calls({editing(R"({"where": "Door", "move": {"x": 5}})"),
                    editing(R"({"where": "Wall", "move": {"x": 5}})"),
                    {stock("set_label"), {{"actor", "Sun"}, {"label", "Sun"}}}})
            .says("Done.");
        ask("Go");
        return editor.calls.size() - before;
    };
    callsIn("all");
    EXPECT_EQ(callsIn("write"), callsIn("all"));
    EXPECT_THAT(user.asked, testing::IsEmpty());
}

TEST_P(OneQuestion, ALaterStepIsShownWithWhatTheEarlierOnesLeave) {
    const ApprovalRequest request =
        askUntilQuestion("read", {editing(R"({"where": "Lantern", "set": {"intensity": 100}})"),
                                  editing(R"({"where": "Lantern", "multiply": {"intensity": 3}})"), threePosts(),
                                  threePosts(), editing(R"({"where": "Post_*", "folder": "Posts"})"),
                                  editing(R"({"where": "Door", "jitter": {"location": {"x": 500}}})")});
    ASSERT_THAT(request.steps, SizeIs(6));
    const PlanRow& tripled = request.steps[1].plan->rows.at(0);
    EXPECT_TRUE(tripled.before == 100 && tripled.after == 300) << tripled.before << tripled.after;
    EXPECT_THAT(labelsIn(request.steps[3]), ElementsAre("Post_4", "Post_5", "Post_6"));
    EXPECT_THAT(labelsIn(request.steps[4]), SizeIs(6));
    allow();
    EXPECT_THAT(user.asked, SizeIs(1));
    EXPECT_EQ(world().labelled("Post_6").folder, "Posts");
    EXPECT_NEAR(at("Door").x, request.steps[5].plan->rows.at(0).after["x"].get<double>(), 0.01);
}

TEST_P(OneQuestion, AnActorThatWasNotShownIsNotDeletedOnTheFirstYes) {
    askUntilQuestion("write", {threePosts(), deleting("Street_Lamp_0*")});
    world().labelled("Lantern").label = "Street_Lamp_0b";
    allow();
    ASSERT_THAT(user.asked, SizeIs(2));
    EXPECT_THAT(user.asked[1].plan->rows, SizeIs(11));
    EXPECT_TRUE(has("Post_1") && has("Street_Lamp_0b") && has("Street_Lamp_00"));
}

TEST_P(OneQuestion, ARiskThatWasNotNamedAsksAgain) {
    askUntilQuestion("write", {editing(R"({"where": "Lantern", "attach_to": "Ramp"})"), deleting("Ramp")});
    allow();
    ASSERT_THAT(user.asked, SizeIs(2));
    EXPECT_THAT(user.asked[1].plan->reason, Says("may go too: Lantern"));
    EXPECT_TRUE(has("Ramp"));
}

TEST_P(OneQuestion, ANameThatHasComeToMeanAnotherActorAsksAgain) {
    askUntilQuestion("write", {editing(R"({"where": "Ramp", "label": "Slope"})"),
                               editing(R"({"where": "Lantern", "label": "Ramp"})"),
                               {stock("remove_from_scene"), {{"actor", "Ramp"}}}});
    allow();
    EXPECT_THAT(user.asked, SizeIs(2));
    EXPECT_TRUE(has("Ramp") && has("Slope"));
}

TEST_P(OneQuestion, AValueThatTheUserChangedMeanwhileIsNotOverwrittenOnTheFirstYes) {
    askUntilQuestion("read", {threePosts(), editing(R"({"where": "Lantern", "set": {"intensity": 100}})")});
    world().labelled("Lantern").components[0].edits["intensity"] = 42;
    allow();
    EXPECT_THAT(user.asked, SizeIs(2));
    EXPECT_EQ(property("Lantern", "intensity"), 42);
}

TEST_P(OneQuestion, NorIsOneOfAnActorThatAnEarlierStepMoves) {
    askUntilQuestion("read", {editing(R"({"where": "Lantern", "move": {"z": 10}})"),
                              editing(R"({"where": "Lantern", "set": {"intensity": 100}})")});
    world().labelled("Lantern").components[0].edits["intensity"] = 42;
    allow();
    EXPECT_THAT(user.asked, SizeIs(2));
    EXPECT_EQ(property("Lantern", "intensity"), 42);
}

TEST_P(OneQuestion, WhatThePlanItselfMakesOrFindsCanBeDeletedOnItsYes) {
    const ApprovalRequest request = askUntilQuestion(
        "write", {threePosts(), deleting("$1[1]"), {"query_actors", {{"where", "Ramp"}}}, deleting("$3")});
    EXPECT_THAT(labelsIn(request.steps.at(1)), ElementsAre("Post_2"));
    EXPECT_THAT(labelsIn(request.steps.at(2)), ElementsAre("Ramp"));
    allow();
    EXPECT_THAT(user.asked, SizeIs(1));
    EXPECT_TRUE(has("Post_1") && !has("Post_2") && !has("Ramp"));
}

TEST_P(OneQuestion, ADeletionWhoseActorsCannotBeKnownAsksAtItsTurn) {
    const ApprovalRequest request =
        askUntilQuestion("read", {{stock("set_label"), {{"actor", "Ramp"}, {"label", "Doomed"}}}, deleting("Doomed")});
    EXPECT_TRUE(request.steps.at(1).asksLater && !request.steps.at(1).needsYes);
    allow();
    EXPECT_THAT(user.asked, SizeIs(2));
    EXPECT_TRUE(has("Doomed"));
}

TEST_P(OneQuestion, UntickingOneActorKeepsTheStepsThatDoNotNeedIt) {
    askUntilQuestion("read", {threePosts(), editing(R"({"where": "$1", "folder": "Posts"})"),
                              editing(R"({"where": "$1[2]", "add_tags": ["Last"]})"),
                              editing(R"({"where": "Post_1", "add_tags": ["First"]})"),
                              placing(R"({"what": "Sphere", "label": "Cap", "on_top_of": "$1[0]"})"),
                              editing(R"({"where": "Cap", "folder": "Posts"})"), deleting("Ramp")});
    allow({0});
    using enum Outcome;
    EXPECT_THAT(outcomes(), ElementsAre(Succeeded, Succeeded, Succeeded, NotRun, NotRun, NotRun, Succeeded));
    EXPECT_THAT(user.asked, SizeIs(1));
    EXPECT_TRUE(!has("Post_1") && !has("Cap") && !has("Ramp"));
    EXPECT_EQ(world().labelled("Post_2").folder, "Posts");
    EXPECT_EQ(world().labelled("Post_3").edits["tags"], Json::array({"Last"}));
    EXPECT_THAT(told(), testing::AllOf(Says("Leave them alone: Post_1"), Says("depends on what the user took out")));
}

TEST_P(OneQuestion, AnActorOrAStepCanBeUntickedInALaterStep) {
    askUntilQuestion("write", {editing(R"({"where": "Door", "move": {"z": 10}})"),
                               deleting("Street_Lamp_00..02"),
                               {stock("remove_from_scene"), {{"actor", "Ramp"}}},
                               editing(R"({"where": "Wall", "folder": "Kept"})")});
    allow({0, 2, 4});
    using enum Outcome;
    EXPECT_THAT(outcomes(), ElementsAre(Denied, Succeeded, Denied, Succeeded));
    EXPECT_TRUE(!has("Street_Lamp_00") && has("Street_Lamp_01") && !has("Street_Lamp_02") && has("Ramp"));
    EXPECT_EQ(at("Door").z, 0);
    EXPECT_EQ(world().labelled("Wall").folder, "Kept");
    EXPECT_THAT(told(), testing::AllOf(Says("alone: Street_Lamp_01"), Says("Left out: the user took this step")));
}

TEST_P(OneQuestion, AssetsAndBlueprintsArePreviewedWithoutAWrite) {
    const ApprovalRequest request = askUntilQuestion(
        "read",
        {{"edit_blueprint", json(R"({"asset": "/Game/BP_Lever", "variables": [{"name": "Gate", "type": "BP_Gate"}]})")},
         {"edit_blueprint", json(R"({"asset": "/Game/BP_Gate", "logic": "def BeginPlay():\n    print('Up')\n"})")},
         {"material_variant",
          json(R"({"name": "MI_Red", "parent": "M_Paint", "parameters": {"BaseColor": [1, 0, 0]}})")},
         editing(R"({"where": "Door", "material": "MI_Red"})"),
         placing(R"({"what": "BP_Gate", "label": "Gate"})")});
    EXPECT_THAT(request.steps, SizeIs(5));
    EXPECT_EQ(writes(), 0);
    EXPECT_THAT(changes(), testing::IsEmpty());
    allow();
    EXPECT_THAT(user.asked, SizeIs(1));
    EXPECT_THAT(outcomes(), testing::Each(Outcome::Succeeded)) << told().toStdString();
}

TEST_P(OneQuestion, QueriesAndTheClosingWordsAreNoSteps) {
    const ApprovalRequest request =
        askUntilQuestion("read", {deleting("Ramp"), {"query_actors", {{"where", "Door"}}}, finishWith("Gone.")});
    EXPECT_THAT(request.steps, testing::IsEmpty());
    EXPECT_THAT(request.plan->rows, SizeIs(1));
    allow();
}

TEST_P(OneQuestion, ARecipeAsksOnce) {
    gemini
        .calls({threePosts(), editing(R"({"where": "$1", "folder": "Posts"})"),
                editing(R"({"where": "Door", "move": {"z": 10}})")})
        .says("Done.");
    ask("Go");
    ASSERT_TRUE(workspace->recipes().save("Posts", 1));
    user.answer(Decision::Once);
    ASSERT_TRUE(finish(workspace->recipes().run("Posts", user, Recipes::Asking::Always, {})));
    EXPECT_THAT(user.asked.at(0).steps, SizeIs(3));
    EXPECT_EQ(world().labelled("Post_6").folder, "Posts");
    EXPECT_EQ(at("Door").z, 20);
}

INSTANTIATE_TEST_SUITE_P(TwoReleases, OneQuestion, twoEditorKinds(), editorKindName);

} // namespace
} // namespace callsheet::test
