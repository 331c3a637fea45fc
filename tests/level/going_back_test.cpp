#include "app/demo/editor/user.h"
#include "core/changes/replay/revert_rows.h"
#include "core/changes/replay/rewind.h"
#include "core/changes/replay/same_value.h"
#include "tests/level/direct_level.h"
#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;

class GoingBack : public LevelRig {
public:
    /// A place in the conversation, and the level as it was there.
    struct Moment {
        size_t position = 0;
        Json level;
    };

    Json levelNow() {
        Json level;
        for (const demo::Actor* actor : world().actors.all())
            level[actor->label.toStdString()] = DirectLevel::stateOf(*actor);
        return level;
    }
    Moment now() {
        connect();
        return {workspace->chat().entries().size(), levelNow()};
    }
    const ChangeList& list() { return workspace->chat().conversation().changes(); }
    changes::Rewind rewindTo(const Moment& moment) {
        return changes::rewindTo(workspace->chat().entries(), moment.position, list());
    }
    RevertResult goBack(const Moment& moment) {
        const changes::Rewind rewind = rewindTo(moment);
        return finish(workspace->reverts().rewind(rewind.toRevert, rewind.toRestore, "The user went back", {})).value();
    }
    void expectBackAt(const Moment& moment) {
        const RevertResult result = goBack(moment);
        EXPECT_TRUE(result.complete) << result.text.toStdString();
        EXPECT_TRUE(alike(levelNow(), moment.level)) << Json::diff(levelNow(), moment.level).dump();
    }
    int setSun(double intensity) {
        edit(R"({"where": "Sun", "set": {"intensity": )" + QByteArray::number(intensity) + "}}");
        return changes().back().turn;
    }
    void tweak(int number, double value, const QString& firstValue = {}) {
        const auto drag = std::make_shared<Drag>(std::vector{number}, Tweak{.value = value, .firstValue = firstValue});
        drag->release();
        EXPECT_TRUE(finish(workspace->tweaks().follow(drag, {})));
    }
    void lightingPass() {
        edit(R"({"where": "Sun", "set": {"intensity": 4}, "rotation": {"pitch": -10}},
                {"where": "PostProcessVolume", "set": {"settings.bloomIntensity": 2}})");
        edit(
            R"({"where": {"label": "Street_Lamp_0*"}, "multiply": {"intensity": 2}}, {"where": "Sun", "multiply": {"intensity": 0.5}})");
        run("place_actors", R"({"what": "PointLight", "label": "Glow"})");
        edit(
            R"({"where": "Glow", "move": {"z": 70}}, {"where": "PostProcessVolume", "set": {"settings.bloomIntensity": 3}})");
        edit(
            R"({"where": {"label": "Street_Lamp_0*"}, "multiply": {"intensity": 1.5}}, {"where": "Sun", "rotate": {"pitch": 4}})");
    }
    QStringList previewOf(const changes::Rewind& rewind) {
        const Plan plan = finish(workspace->reverts().plan({.numbers = rewind.toRevert}, {})).value();
        QStringList lines;
        for (const auto& row : changes::revertRows(plan, rewind.toRestore, list(), changes::Listing::Grouped))
            lines += QStringList{row.shown.label, row.shown.what, row.shown.values, row.shown.skipped}.join(" | ");
        return lines;
    }
};

TEST_P(GoingBack, TakesBackTheTweaksOfANewActorsValues) {
    run("place_actors", R"({"what": "PointLight", "label": "Glow", "set": {"intensity": 12, "temperature": 3000}})");
    const Moment placed = now();
    tweak(1, 20, "intensity");
    tweak(1, 5000, "temperature");
    const Moment tweaked = now();
    expectBackAt(placed);
    expectBackAt(tweaked);
}

TEST_P(GoingBack, FiveTurnsGivesTheDayThatThereWasAndGoingForwardTheDusk) {
    const Moment day = now();
    lightingPass();
    const Moment dusk = now();
    expectBackAt(day);
    expectBackAt(dusk);
}

TEST_P(GoingBack, PassesOverAValueThatTheUserSetBetweenTwoTurns) {
    const Moment day = now();
    setSun(5);
    demo::User(world()).setProperty("Sun", "intensity", 6);
    setSun(3);
    const Moment dusk = now();
    expectBackAt(day);
    expectBackAt(dusk);
}

TEST_P(GoingBack, KeepsWhatTheUserHasSetSinceTheLastTurn) {
    const Moment day = now();
    lightingPass();
    demo::User(world()).setProperty("Sun", "intensity", 6);
    EXPECT_THAT(previewOf(rewindTo(day)).last(), AllOf(Says("Sun"), Says("changed since, to 6")));
    EXPECT_FALSE(goBack(day).complete);
    EXPECT_EQ(property("Sun", "intensity"), 6);
    EXPECT_FALSE(has("Glow"));
}

TEST_P(GoingBack, BringsBackWhatHasBeenRevertedOrTweakedSince) {
    setSun(5);
    const int second = setSun(3);
    const Moment moment = now();
    revert({.turn = second});
    tweak(1, 4.5);
    setSun(7);
    EXPECT_EQ(rewindTo(moment).toRestore.size(), 2);
    expectBackAt(moment);
}

TEST_P(GoingBack, FollowsTheOrderInWhichChangesTookEffect) {
    const Moment day = now();
    const double atFirst = property("Sun", "intensity");
    const int first = setSun(5);
    revert();
    setSun(7);
    setSun(atFirst);
    EXPECT_TRUE(redo({.turn = first}).complete);
    expectBackAt(day);
}

TEST_P(GoingBack, ReachesAnyMomentAfterAnyRevertsAndRedos) {
    std::mt19937 random(7);
    const QByteArrayList jobs{R"({"where": "Sun", "multiply": {"intensity": 0.5}})",
                              R"({"where": "Sun", "set": {"intensity": 5}, "rotate": {"yaw": 10}})",
                              R"({"where": "Sun", "set": {"intensity": 2.5}}, {"where": "Lantern", "move": {"z": 10}})",
                              R"({"where": "PostProcessVolume", "add": {"settings.bloomIntensity": 1}})"};
    std::vector<Moment> moments;
    for (int step = 0; step < 60; ++step) {
        SCOPED_TRACE(step);
        moments.push_back(now());
        const int turn = changes().empty() ? 0 : changes()[random() % changes().size()].turn;
        const unsigned what = turn == 0 ? 0 : random() % 8;
        if (what < 3)
            edit(jobs[static_cast<qsizetype>(random() % jobs.size())]);
        else if (what == 3)
            revert({.turn = turn});
        else if (what == 4)
            revert(changes::withLaterChanges(list(), {.turn = turn}).value_or(ChangeChoice{.turn = turn}));
        else if (what == 5)
            redo({.turn = turn});
        else if (const Moment earlier = moments[random() % moments.size()]; !rewindTo(earlier).isEmpty())
            expectBackAt(earlier);
        ASSERT_FALSE(HasFailure());
    }
}

TEST_P(GoingBack, AnOlderTurnTakesOnlyTheLaterChangesThatBuildOnIt) {
    const Moment day = now();
    lightingPass();
    const RevertResult alone = revert({.turn = 1});
    EXPECT_FALSE(alone.complete);
    EXPECT_EQ(world().labelled("PostProcessVolume").edits["settings"]["bOverride_BloomIntensity"], true);

    const RevertResult together =
        revert(changes::withLaterChanges(list(), {.turn = 1}).value_or(ChangeChoice{.turn = 1}));
    EXPECT_TRUE(together.complete) << together.text.toStdString();
    for (const char* label : {"Sun", "PostProcessVolume"})
        EXPECT_TRUE(alike(levelNow()[label], day.level[label])) << label;
    EXPECT_TRUE(has("Glow") && property(lampLabel(1), "intensity") == lampAtFirst(1) * 3);

    EXPECT_TRUE(revert(changes::withLaterChanges(list(), {.turn = 3}).value_or(ChangeChoice{.turn = 3})).complete);
    EXPECT_FALSE(has("Glow"));
    EXPECT_FALSE(changes::withLaterChanges(list(), {.turn = 5}));
}

TEST_P(GoingBack, ThePreviewHasOneRowForEachValueFromNowToThen) {
    setSun(8);
    const Moment moment = now();
    setSun(4);
    setSun(2);
    edit(R"({"where": {"label": "Street_Lamp_*"}, "move": {"y": 300}})");
    run("place_actors", R"({"what": "SM_Barrel", "label": "Keg"})");
    edit(R"({"where": "Keg", "move": {"x": 5}})");
    EXPECT_THAT(previewOf(rewindTo(moment)),
                ElementsAre(AllOf(Says("Sun"), Says("| 2"), Says("→ 8")), Says("Street_Lamp_00..39 | Location |"),
                            AllOf(Says("Keg"), Says("Will be removed"))));
}

TEST_P(GoingBack, TheOutcomeIsOneLineAndTheModelIsToldAll) {
    run("edit_actors", toBytes(halveLamps()));
    demo::User(world()).setProperty(lampLabel(3), "intensity", 777);
    revert();
    const Notice notice = *workspace->chat().entries().back()->as<Notice>();
    EXPECT_EQ(notice.text.section('\n', 0, 0), "Changes reverted: 39. Skipped: 1.");
    EXPECT_THAT(notice.text.section('\n', 1), Says("Skipped Street_Lamp_03"));
    EXPECT_THAT(notice.forModel, AllOf(Says("Reverted Street_Lamp"), Says("changed since, to 777")));
}

INSTANTIATE_TEST_SUITE_P(Editors, GoingBack, twoEditorKinds(), editorKindName);

} // namespace
} // namespace callsheet::test
