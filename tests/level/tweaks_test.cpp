#include "core/conversation/words/change_words.h"
#include "tests/level/level_rig.h"

#include <numeric>
#include <random>

namespace callsheet::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::IsEmpty;

class Tweaking : public LevelRig {
public:
    [[nodiscard]] std::vector<int> allNumbers() const {
        std::vector<int> numbers(changes().size());
        std::iota(numbers.begin(), numbers.end(), 1);
        return numbers;
    }
    static QStringList linesOf(const Result<QStringList>& outcome) {
        return outcome ? *outcome : QStringList("Refused: " + outcome.error().message);
    }
    QStringList tweak(const std::vector<int>& numbers, const Tweak& wanted) {
        const auto drag = std::make_shared<Drag>(numbers, wanted);
        drag->release();
        return linesOf(finish(workspace->tweaks().follow(drag, {})));
    }
    QStringList flip(Side side, int turn = 1) { return linesOf(finish(workspace->tweaks().flip(turn, side, {}))); }
    double lamp(int index) { return property(lampLabel(index), "intensity"); }
    double sunlight() { return property("Sun", "intensity"); }
    void dimTheSun() { edit(R"({"where": "Sun", "set": {"intensity": 2.5}})"); }
    template <typename Kind>
    [[nodiscard]] qsizetype entriesOfKind() const {
        return std::ranges::count_if(workspace->chat().entries(),
                                     [](const EntryPtr& entry) { return entry->as<Kind>() != nullptr; });
    }
};

TEST_P(Tweaking, AValueKeepsItsNumberAndItsOldValueThroughARevertARedoAndARestart) {
    const double day = sunlight();
    dimTheSun();
    const size_t rows = workspace->chat().conversation().rows().all().size();
    EXPECT_THAT(tweak({1}, {.value = 4}), IsEmpty());
    EXPECT_EQ(sunlight(), 4);
    EXPECT_EQ(workspace->chat().conversation().rows().all().size(), rows) << "A tweak adds nothing to the chat.";

    const ConversationId id = workspace->chat().id();
    open();
    connect();
    ASSERT_TRUE(workspace->chat().open(id));
    ASSERT_THAT(changes(), testing::SizeIs(1));
    EXPECT_TRUE(changes()[0].after == 4 && changes()[0].before == day && changes()[0].firstAfter() == 2.5);
    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(sunlight(), day);
    EXPECT_TRUE(redo().complete);
    EXPECT_EQ(sunlight(), 4);
    EXPECT_THAT(gemini.requests, IsEmpty());
}

TEST_P(Tweaking, AnAmountScalesEachActorsOwnChangeAndLeavesAHandEditAlone) {
    edit(R"({"where": {"label": "Street_Lamp_*"}, "multiply": {"intensity": 0.75}})");
    for (const double amount : {0.0, 2.0, 0.5, 1.0}) {
        EXPECT_THAT(tweak(allNumbers(), {.amount = amount}), IsEmpty());
        for (const int index : {0, 7, 39})
            EXPECT_THAT(lamp(index), DoubleNear(lampAtFirst(index) * (1 - amount / 4), 1e-4)) << amount;
        EXPECT_EQ(changes()[7].amount, amount);
    }
    world().labelled(lampLabel(3)).components[0].edits["intensity"] = 99;
    EXPECT_THAT(tweak(allNumbers(), {.amount = 2}),
                ElementsAre(Says("Street_Lamp_03: its intensity has been changed")));
    EXPECT_TRUE(lamp(3) == 99 && lamp(4) == lampAtFirst(4) / 2);
}

TEST_P(Tweaking, TwiceTheChangeTurnsTheShortWayAndMakesNoLightOrScaleNegative) {
    edit(R"({"where": "Ramp", "rotation": {"pitch": 0, "yaw": 170, "roll": 0}})");
    const int first = static_cast<int>(changes().size()) + 1;
    edit(R"({"where": "Ramp", "rotation": {"yaw": -170}, "scale_by": {"x": 0.25, "y": 1, "z": 1}},
            {"where": "Street_Lamp_00", "multiply": {"intensity": 0.25}})");
    EXPECT_THAT(tweak({first, first + 1, first + 2}, {.amount = 2}), IsEmpty());
    const demo::Transform transform = world().labelled("Ramp").transform;
    EXPECT_THAT(toJson(transform.rotation)["yaw"].get<double>(), DoubleNear(-150, 1e-3));
    EXPECT_GT(transform.scale.x, 0);
    EXPECT_EQ(lamp(0), 0);
}

TEST_P(Tweaking, OneAxisIsSetAndTheOthersStay) {
    edit(R"({"where": "Lantern", "move": {"x": 10, "y": 300}})");
    EXPECT_THAT(tweak({1}, {.value = 55, .members = {"y"}}), IsEmpty());
    EXPECT_THAT(at("Lantern"), IsAt(-30, 55, 220));
}

TEST_P(Tweaking, ADragIsFollowedWithThePluginAndIsRecordedOnceEitherWay) {
    dimTheSun();
    const qsizetype begun = entriesOfKind<ChangeBegun>();
    const qsizetype ended = entriesOfKind<ChangeEnded>();
    const qsizetype writesBefore = writes();
    const auto drag = std::make_shared<Drag>(std::vector{1}, Tweak{.value = 3});
    auto following = workspace->tweaks().follow(drag, {});
    for (const double value : {3.0, 4.5, 7.0}) {
        drag->moveTo({.value = value});
        if (inBulk())
            waitUntil([&] { return sunlight() == value; });
    }
    drag->release();
    EXPECT_THAT(linesOf(finish(std::move(following))), IsEmpty());
    EXPECT_EQ(sunlight(), 7);
    EXPECT_EQ(writes() - writesBefore, inBulk() ? 3 : 1);
    EXPECT_EQ(entriesOfKind<ChangeBegun>() - begun, 1);
    EXPECT_EQ(entriesOfKind<ChangeEnded>() - ended, 1);
}

TEST_P(Tweaking, ACancelledDragEndsWhereItBeganAndTheModelHearsOnlyOfRealOnes) {
    dimTheSun();
    const auto drag = std::make_shared<Drag>(std::vector{1}, Tweak{.value = 8});
    auto following = workspace->tweaks().follow(drag, {});
    drag->rest();
    waitUntil([&] { return sunlight() == 8; });
    drag->cancel();
    finish(std::move(following));
    EXPECT_TRUE(sunlight() == 2.5 && changes()[0].after == 2.5 && changes()[0].state == ChangeState::Applied);

    tweak({1}, {.value = 3.25});
    gemini.says("Noted.");
    ask("How bright is it?");
    const QString told = gemini.requests.back().history();
    EXPECT_EQ(told.count("tweaked"), 1);
    EXPECT_THAT(told, Says("3.25"));
}

TEST_P(Tweaking, ADragThatIsCutOffIsUnknownAndCanStillBeReverted) {
    const double day = sunlight();
    dimTheSun();
    const auto drag = std::make_shared<Drag>(std::vector{1}, Tweak{.value = 3});
    onCall("set_properties", 2, [] { return Mishap::DropsAfterRunning; });
    auto following = workspace->tweaks().follow(drag, {});
    drag->rest();
    waitUntil([&] { return sunlight() == 3; });
    drag->moveTo({.value = 4});
    drag->release();
    EXPECT_FALSE(finish(std::move(following)));
    EXPECT_TRUE(sunlight() == 4 && changes()[0].state == ChangeState::Unknown);
    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(sunlight(), day);
}

TEST_P(Tweaking, TheThrottleStaysLiftedForTheNextTweakAndIsThenPutBack) {
    dimTheSun();
    const auto isThrottled = [&] {
        return member(world().settings["EditorPerformanceSettings"], "bThrottleCPUWhenNotForeground") == true;
    };
    const auto passFramesUntil = [&](const std::function<bool()>& done) {
        waitUntil([&] {
            if (editor.waitsForFrame())
                clock.advance(Duration(111));
            return done();
        });
    };
    world().inBackground = true;
    const auto drag = std::make_shared<Drag>(std::vector{1}, Tweak{.value = 3});
    drag->release();
    const auto following = workspace->tweaks().follow(drag, {});
    passFramesUntil([&] { return following.isReady(); });
    EXPECT_TRUE(sunlight() == 3 && !isThrottled());
    clock.advance(std::chrono::seconds(31));
    passFramesUntil(isThrottled);
    world().inBackground = false;
}

TEST_P(Tweaking, NothingIsWrittenUnderALaterChangeOrInAnotherLevel) {
    dimTheSun();
    edit(R"({"where": "Sun", "set": {"intensity": 1}})");
    const qsizetype before = writes();
    EXPECT_THAT(tweak({1}, {.value = 4}), ElementsAre(Says("changed it again later")));
    const QString level = std::exchange(world().level, "/Game/Demo/L_Empty");
    EXPECT_THAT(tweak({2}, {.value = 4}), ElementsAre(Says("L_Empty open")));
    world().level = level;
    EXPECT_EQ(writes(), before);
    EXPECT_EQ(sunlight(), 1);
}

TEST_P(Tweaking, BeforeAndAfterFlipValuesAndNeverADeletionAPlacingOrWhatWasRevertedByHand) {
    const double day = sunlight();
    gemini.calls({{"edit_actors", json(R"({"edits": [{"where": "Sun", "set": {"intensity": 2.5}},
                      {"where": "Lantern", "move": {"z": 100}}, {"where": "Street_Lamp_00", "set": {"intensity": 1}}]})")},
                  {"place_actors", json(R"({"what": "PointLight", "label": "Glow"})")},
                  {"delete_actors", json(R"({"where": "Ramp"})")},
                  finishWith("It is dusk.")});
    user.answer(Decision::Once);
    ask("Dusk");
    const Changes made = changes();
    revert({.numbers = {std::ranges::find(made, lampLabel(0), &Change::label)->number}});
    for (int round = 0; round < 2; ++round) {
        EXPECT_THAT(flip(Side::Before), IsEmpty());
        EXPECT_TRUE(sunlight() == day && at("Lantern").z == 220 && has("Glow") && !has("Ramp"));
        EXPECT_THAT(flip(Side::After), IsEmpty());
        EXPECT_TRUE(sunlight() == 2.5 && at("Lantern").z == 320 && lamp(0) == lampAtFirst(0));
    }
}

TEST_P(Tweaking, ClosingInBeforeLeavesATrueRecordAndAfterSparesAHandEdit) {
    edit(R"({"where": "Sun", "set": {"intensity": 2.5}}, {"where": "Lantern", "move": {"z": 100}})");
    flip(Side::Before);
    const ConversationId id = workspace->chat().id();
    open();
    connect();
    ASSERT_TRUE(workspace->chat().open(id));
    for (const Change& change : changes())
        EXPECT_TRUE(change.state == ChangeState::Reverted && change.showsBefore());

    world().labelled("Sun").components[0].edits["intensity"] = 42;
    EXPECT_THAT(flip(Side::After), ElementsAre(Says("Sun: its intensity has been changed")));
    EXPECT_TRUE(sunlight() == 42 && at("Lantern").z == 320);
    EXPECT_TRUE(std::ranges::none_of(changes(), &Change::showsBefore));
}

TEST_P(Tweaking, AValueThatStandsAtItsOldOneSurvivesBeforeAndAfter) {
    dimTheSun();
    tweak({1}, {.amount = 0});
    EXPECT_THAT(flip(Side::Before) + flip(Side::After) + tweak({1}, {.amount = 1}), IsEmpty());
    EXPECT_EQ(sunlight(), 2.5);
}

TEST_P(Tweaking, AtBeforeARevertEndsTheComparisonAndNeverReachesForAnEarlierTurn) {
    edit(R"({"where": "Lantern", "move": {"z": 100}})");
    dimTheSun();
    flip(Side::Before, 2);
    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(at("Lantern").z, 320);
    EXPECT_TRUE(changes()[1].state == ChangeState::Reverted && !changes()[1].showsBefore());
}

TEST_P(Tweaking, BeforeLeavesTheOverrideFlagOfAValueThatWasChangedByHand) {
    edit(R"({"where": "PostProcessVolume", "set": {"settings.bloomIntensity": 2}})");
    Json& settings = world().labelled("PostProcessVolume").edits["settings"];
    settings["bloomIntensity"] = 5;
    EXPECT_THAT(flip(Side::Before), ElementsAre(Says("has been changed since")));
    EXPECT_EQ(world().labelled("PostProcessVolume").edits["settings"]["bOverride_BloomIntensity"], true);
}

TEST_P(Tweaking, TheFirstValuesOfNewActorsAreTweakedAndStayThroughARevertAndARedo) {
    run("place_actors", R"({"what": "PointLight", "label": "Glow_{n}", "count": 3, "step": {"x": 100},
                            "set": {"Intensity": 12, "castShadows": false}})");
    EXPECT_THAT(tweak({1, 2, 3}, {.value = 30.5, .firstValue = "intensity"}), IsEmpty());
    EXPECT_THAT(tweak({2}, {.value = 777, .members = {"z"}, .firstValue = "location"}), IsEmpty());
    const auto expectTweaked = [&] {
        for (const char* label : {"Glow_1", "Glow_2", "Glow_3"})
            EXPECT_TRUE(property(label, "intensity") == 30.5 && property(label, "castShadows") == false) << label;
        EXPECT_EQ(at("Glow_2").z, 777);
    };
    expectTweaked();
    ASSERT_THAT(changes(), testing::SizeIs(3));
    EXPECT_TRUE(changes()[0].after["intensity"] == 30.5 && changes()[0].firstAfter()["intensity"] == 12);

    const ConversationId id = workspace->chat().id();
    open();
    connect();
    ASSERT_TRUE(workspace->chat().open(id));
    EXPECT_TRUE(revert().complete) << "A tweak is no change by hand.";
    EXPECT_FALSE(has("Glow_2"));
    EXPECT_TRUE(redo().complete);
    expectTweaked();
    EXPECT_THAT(tweak({1}, {.value = true, .firstValue = "castShadows"}), IsEmpty());
    EXPECT_EQ(property("Glow_1", "castShadows"), true);
}

TEST_P(Tweaking, AFirstValueThatWasChangedSinceIsLeftAlone) {
    run("place_actors", R"({"what": "PointLight", "label": "Glow_{n}", "count": 3, "set": {"intensity": 12}})");
    world().labelled("Glow_1").components[0].edits["intensity"] = 99;
    edit(R"({"where": "Glow_2", "set": {"intensity": 5}})");
    EXPECT_THAT(tweak({1, 2, 3}, {.value = 30, .firstValue = "intensity"}),
                ElementsAre(Says("Glow_2: Callsheet changed it again"), Says("Glow_1: its intensity has been")));
    EXPECT_TRUE(property("Glow_1", "intensity") == 99 && property("Glow_2", "intensity") == 5);
    EXPECT_EQ(property("Glow_3", "intensity"), 30);
    EXPECT_EQ(changes()[0].after["intensity"], 12);
}

TEST_P(Tweaking, AnActorWhoseDragWasCutOffCanStillBeRemoved) {
    run("place_actors", R"({"what": "PointLight", "label": "Glow", "set": {"intensity": 12}})");
    onCall("set_properties", 1, [] { return Mishap::DropsAfterRunning; });
    tweak({1}, {.value = 30, .firstValue = "intensity"});
    EXPECT_EQ(changes()[0].state, ChangeState::Unknown);
    connect();
    EXPECT_TRUE(revert().complete);
    EXPECT_FALSE(has("Glow"));
}

TEST_P(Tweaking, ANewMaterialsColourIsTweakedAndTheMaterialStillGoesWithARevert) {
    run("material_variant", R"({"parent": "M_Paint", "name": "MI_Red", "where": "Ramp",
                                "parameters": [{"property": "BaseColor", "value": "#ff0000"}]})");
    const Json blue = {{"r", 0}, {"g", 0}, {"b", 1}, {"a", 1}};
    const auto colour = [&] { return call("read_asset", {{"asset", "MI_Red"}}).finished.text; };
    const QByteArray red = colour();
    EXPECT_THAT(tweak({1}, {.value = blue, .firstValue = "BaseColor"}), IsEmpty());
    const QByteArray tweaked = colour();
    EXPECT_NE(tweaked, red);
    EXPECT_EQ(changes()[0].after["BaseColor"], blue);
    EXPECT_TRUE(revert({.turn = 1}).complete);
    EXPECT_EQ(changes()[0].state, ChangeState::Reverted);
    EXPECT_TRUE(redo().complete);
    EXPECT_EQ(colour(), tweaked);
}

TEST_P(Tweaking, AnyRunOfTweaksAndFlipsRevertsToTheStart) {
    edit(R"({"where": "Lantern", "attach_to": "Ramp"})");
    const auto state = [&] {
        return Json{toJson(at("Ramp")), toJson(at("Lantern")), property("Lantern", "intensity"),
                    property("Lantern", "lightColor")};
    };
    const Json start = state();
    std::mt19937 random(7);
    for (int round = 0; round < 4; ++round) {
        const int first = static_cast<int>(changes().size()) + 1;
        edit(R"({"where": {"labels": ["Ramp", "Lantern"]}, "move": {"y": 300}},
                {"where": "Lantern", "multiply": {"intensity": 0.6}, "set": {"lightColor": "#2040ff"}})");
        const int turn = changes().back().turn;
        std::vector<int> numbers(changes().size() - first + 1);
        std::iota(numbers.begin(), numbers.end(), first);
        for (int step = 0; step < 4; ++step) {
            if (random() % 3 != 0)
                EXPECT_THAT(tweak(numbers, {.amount = static_cast<double>(random() % 21) / 10}), IsEmpty());
            else
                EXPECT_THAT(flip(Side::Before, turn) + flip(Side::After, turn), IsEmpty());
        }
        const RevertResult reverted = revert({.turn = turn});
        EXPECT_TRUE(reverted.complete) << reverted.text.toStdString();
        EXPECT_EQ(formatValue({}, state()).text, formatValue({}, start).text);
        EXPECT_THAT(at("Lantern"), IsAt(-40, -280, 220));
        EXPECT_EQ(state()[2], start[2]);
    }
}

TEST_P(Tweaking, RowsAreFamiliesAndAlwaysShowAValue) {
    run("place_actors", R"({"what": "SM_Barrel", "label": "Barrel_{n}", "count": 3, "step": {"x": 100}})");
    run("place_actors", R"({"what": "SM_LampPost", "label": "Post_{n}", "count": 4, "step": {"x": 200}})");
    EXPECT_THAT(summariseChanges(changes()).mid(1),
                ElementsAre(Says("around 100, 0, 0 cm · SM_Barrel"), Says("around 300, 0, 0 cm · SM_LampPost")));
    const auto linesAfter = [&](const QByteArray& edits) {
        edit(edits);
        return summariseChanges(workspace->chat().conversation().changes().ofTurn(changes().back().turn)).mid(1);
    };
    EXPECT_THAT(linesAfter(R"({"where": {"labels": ["Barrel_*", "Post_*"]}, "move": {"y": 300}})"),
                testing::UnorderedElementsAre(testing::AllOf(Says("Barrel"), Says(": Location +300 Y")),
                                              testing::AllOf(Says("Post"), Says(": Location +300 Y"))));
    EXPECT_THAT(linesAfter(R"({"where": {"label": "Post_*"}, "jitter": {"yaw": 30, "seed": 1}})"),
                ElementsAre(testing::AllOf(Says(" to +"), Says("° yaw"))));
    EXPECT_THAT(linesAfter(R"({"where": {"class": "StaticMeshActor"}, "move": {"z": -5}})"),
                testing::AllOf(testing::SizeIs(testing::Le(6)), testing::Each(Says("-5 Z"))));
}

INSTANTIATE_TEST_SUITE_P(EachEditor, Tweaking, everyEditorKind(), editorKindName);

} // namespace
} // namespace callsheet::test
