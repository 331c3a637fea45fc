#include "app/demo/editor/user.h"
#include "core/conversation/losses.h"
#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::Each;
using testing::Field;

class LostChanges : public LevelRig {
public:
    /// The editor and Callsheet both start again, and the conversation is opened.
    void restart(const QString& level = {}) {
        const ConversationId id = workspace->chat().id();
        TearDown();
        editor.forgetSessions();
        world().load(level.isEmpty() ? world().level : level);
        open();
        connect();
        ASSERT_TRUE(workspace->chat().open(id));
    }
    /// What the latest notice still offers, after a look at the editor.
    Losses look() {
        finish(workspace->saves().read({}));
        const Entries& entries = workspace->chat().entries();
        for (size_t position = entries.size(); position-- > 0;)
            if (const auto* notice = entries[position]->as<Notice>();
                notice != nullptr && notice->text.contains("lost"))
                return lossesOfNotice(entries, position, workspace->chat().conversation().changes());
        return {};
    }
    RevertResult makeAgain(const Losses& losses) {
        const Changes lost = changesToRestore(losses, workspace->chat().conversation().changes());
        return finish(workspace->reverts().rewind(losses.reverts, lost, "The user made it again", {})).value();
    }
    void work() {
        edit(R"({"where": "Sun", "set": {"intensity": 5}})");
        run("place_actors", R"({"what": "SM_Barrel", "label": "Keg"})");
        edit(R"({"where": "Keg", "move": {"x": 70}}, {"where": "Sun", "set": {"intensity": 3}})");
        run("delete_actors", R"({"where": "Door"})");
    }
};

TEST_P(LostChanges, AreFoundAcrossTurnsAndMadeAgainOnce) {
    work();
    const size_t actors = world().actors.size();
    restart();
    const Losses losses = look();
    EXPECT_EQ(losses.changes.size(), 5);
    EXPECT_THAT(changes(), Each(Field(&Change::state, ChangeState::Reverted)));

    const RevertResult result = makeAgain(losses);
    EXPECT_TRUE(result.complete) << result.text.toStdString();
    EXPECT_THAT(at("Keg"), IsAt(70, 0, 0));
    EXPECT_TRUE(property("Sun", "intensity") == 3 && !has("Door") && world().actors.size() == actors);
    EXPECT_EQ(look().size(), 0);
}

TEST_P(LostChanges, IncludeATweakOfAChangeThatWasSaved) {
    edit(R"({"where": "Sun", "set": {"intensity": 8}})");
    world().saveLevel();
    const auto drag = std::make_shared<Drag>(std::vector{1}, Tweak{.amount = 2});
    drag->release();
    ASSERT_TRUE(finish(workspace->tweaks().follow(drag, {})));
    restart();
    const Losses losses = look();
    EXPECT_TRUE(changes()[0].after == 8 && changes()[0].amount == 1);
    EXPECT_TRUE(makeAgain(losses).complete);
    EXPECT_TRUE(property("Sun", "intensity") == 6 && changes()[0].amount == 2);
}

TEST_P(LostChanges, IncludeOnlyTheUnsavedTweaksOfANewActor) {
    run("place_actors", R"({"what": "PointLight", "label": "Glow", "set": {"intensity": 12, "temperature": 3000}})");
    const auto tweak = [&](const char* field, double value) {
        const auto drag = std::make_shared<Drag>(std::vector{1}, Tweak{.value = value, .firstValue = field});
        drag->release();
        EXPECT_TRUE(finish(workspace->tweaks().follow(drag, {})));
    };
    tweak("intensity", 20);
    world().saveLevel();
    tweak("temperature", 5000);
    restart();
    const Losses losses = look();
    EXPECT_TRUE(changes()[0].after["intensity"] == 20 && changes()[0].after["temperature"] == 3000);
    EXPECT_TRUE(makeAgain(losses).complete);
    EXPECT_TRUE(property("Glow", "intensity") == 20 && property("Glow", "temperature") == 5000);
}

TEST_P(LostChanges, DoNotIncludeALookAtBefore) {
    edit(R"({"where": "Sun", "set": {"intensity": 8}})");
    world().saveLevel();
    ASSERT_TRUE(finish(workspace->tweaks().flip(1, Side::Before, {})));
    restart();
    EXPECT_EQ(look().size(), 0);
    EXPECT_TRUE(property("Sun", "intensity") == 8 && changes()[0].state == ChangeState::Applied);
}

TEST_P(LostChanges, LeaveOutWhatWasSavedInTheEditorUnseen) {
    work();
    run("place_actors", R"({"what": "SM_Barrel", "label": "Spare"})");
    run("delete_actors", R"({"where": "Spare"})");
    edit(R"({"where": "Lantern", "move": {"z": 50}})");
    edit(R"({"where": "Lantern", "move": {"z": -50}})");
    world().saveLevel();
    edit(R"({"where": "Sun", "set": {"intensity": 1}})");
    restart();
    EXPECT_THAT(look().changes, testing::ElementsAre(changes().back().number));
    EXPECT_THAT(changes(), Each(testing::Property(&Change::unsaved, false)));
}

TEST_P(LostChanges, AreNoneWhenAllWasSavedOrOnlyCallsheetWasClosed) {
    work();
    world().saveLevel();
    restart();
    EXPECT_EQ(look().size(), 0);
    EXPECT_THAT(changes(),
                Each(AllOf(Field(&Change::state, ChangeState::Applied), testing::Property(&Change::unsaved, false))));

    edit(R"({"where": "Sun", "set": {"intensity": 1}})");
    const ConversationId id = workspace->chat().id();
    open();
    connect();
    ASSERT_TRUE(workspace->chat().open(id));
    EXPECT_EQ(look().size(), 0);
    EXPECT_TRUE(changes().back().unsaved());
}

TEST_P(LostChanges, WaitForTheirLevelAndAreNotCalledSavedMeanwhile) {
    work();
    const QString level = world().level;
    restart("/Game/Demo/L_Empty");
    EXPECT_EQ(look().size(), 0);
    EXPECT_THAT(changes(), Each(testing::Property(&Change::unsaved, true)));
    demo::User(world()).openLevel(level);
    EXPECT_EQ(look().size(), 5);
}

TEST_P(LostChanges, LeaveAValueThatTheUserHasSetSince) {
    work();
    restart();
    demo::User(world()).setProperty("Sun", "intensity", 77);
    const Losses losses = look();
    EXPECT_EQ(losses.size(), 3);
    EXPECT_TRUE(makeAgain(losses).complete);
    EXPECT_EQ(property("Sun", "intensity"), 77);
}

TEST_P(LostChanges, IncludeARevertOfWhatWasSaved) {
    const Json atFirst = property("Sun", "intensity");
    edit(R"({"where": "Sun", "set": {"intensity": 5}})");
    world().saveLevel();
    revert();
    restart();
    const Losses losses = look();
    EXPECT_THAT(losses.reverts, testing::ElementsAre(1));
    EXPECT_TRUE(makeAgain(losses).complete);
    EXPECT_EQ(property("Sun", "intensity"), atFirst);
}

INSTANTIATE_TEST_SUITE_P(Editors, LostChanges, twoEditorKinds(), editorKindName);

} // namespace
} // namespace callsheet::test
