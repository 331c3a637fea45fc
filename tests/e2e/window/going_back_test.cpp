#include "app/demo/editor/user.h"
#include "tests/support/window/window_rig.h"

#include <QCheckBox>
#include <QPlainTextEdit>

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Not;

class WindowGoingBack : public WindowRig {
public:
    void SetUp() override {
        open(ConnectionMode::KeepConnected);
        openWindow();
    }
    void job(const QString& message, const QString& tool, const QByteArray& arguments) {
        gemini.calls(tool, json(arguments)).says("Did: " + message);
        converse(message);
        awaitText("Did: " + message);
    }
    void setSun(int intensity) {
        job(QString("Sun to %1").arg(intensity), "edit_actors",
            R"({"edits": [{"where": "Sun", "set": {"intensity": )" + QByteArray::number(intensity) + "}}]}");
    }
    Json intensityOf(const QString& label) {
        return editor.world().labelled(label).components[0].property("intensity");
    }
    void awaitWork() {
        waitUntil([&] { return showing("reverting") == nullptr; });
    }
};

TEST_F(WindowGoingBack, AMessageGoesBackToBeforeItWithNoRequest) {
    setSun(8);
    setSun(4);
    job("Shift the lamps", "edit_actors", R"({"edits": [{"where": {"label": "Street_Lamp_*"}, "move": {"y": 300}}]})");
    setSun(2);
    const size_t requests = gemini.requests.size();
    clickInChat("Go back to before this", 1);
    find("revertDialog");
    EXPECT_THAT(rowsOf("plan"), ElementsAre(AllOf(Says("Sun"), Says("→ 8")), Says("Street_Lamp_00..39")));
    EXPECT_EQ(textOf("confirm"), "Revert 42");
    find<QCheckBox>("listEach")->click();
    EXPECT_THAT(rowsOf("plan"), testing::SizeIs(41));
    click("confirm");
    awaitText("Changes reverted: 42.");
    EXPECT_THAT(chatText(), Not(Says("Reverted Sun")));
    clickInChat("Changes reverted: 42.");
    awaitText("Reverted Sun");
    EXPECT_EQ(intensityOf("Sun"), 8);
    EXPECT_EQ(gemini.requests.size(), requests);

    awaitWork();
    clickInChat("Go back to before this", 1);
    EXPECT_THAT(textOf("problem"), Says("left to take back"));
}

TEST_F(WindowGoingBack, AnOlderTurnOffersItsLaterChanges) {
    const Json atFirst = intensityOf("Sun");
    setSun(8);
    setSun(4);
    trigger("changesAction");
    clickRow("changes", "Sun to 8");
    click("revertChanges");
    auto* later = find<QCheckBox>("withLater");
    later->click();
    EXPECT_THAT(rowsOf("plan"), ElementsAre(Says("changed it again in turn 2")));
    later->click();
    click("confirm");
    awaitText("Changes reverted: 2.");
    EXPECT_EQ(intensityOf("Sun"), atFirst);
}

TEST_F(WindowGoingBack, TheMenuRevertsAndRedoes) {
    setSun(8);
    setSun(4);
    trigger("revertAction");
    click("confirm");
    awaitText("Changes reverted: 1.");
    awaitWork();
    EXPECT_EQ(intensityOf("Sun"), 8);
    trigger("redoAction");
    awaitText("Changes redone: 1.");
    EXPECT_EQ(intensityOf("Sun"), 4);
}

TEST_F(WindowGoingBack, EditingAMessageChangesNothingUntilItIsSent) {
    setSun(8);
    const ConversationId original = workspace->chat().id();
    auto* box = find<QPlainTextEdit>("message");
    box->setPlainText("Half a thought");
    clickInChat("Edit and send again");
    find("editing");
    QTest::keyClick(box, Qt::Key_Return);
    click("cancelRevert");
    click("cancelEditing");
    EXPECT_EQ(box->toPlainText(), "Half a thought");
    EXPECT_TRUE(intensityOf("Sun") == 8 && workspace->chat().id() == original);
}

TEST_F(WindowGoingBack, ACrashIsFollowedByAnOfferThatIsTakenOnce) {
    setSun(8);
    job("A keg", "place_actors", R"({"what": "SM_Barrel", "label": "Keg"})");
    const size_t actors = editor.world().actors.size();
    editor.forgetSessions();
    editor.world().load(editor.world().level);
    waitUntil([&] {
        clock.advance(std::chrono::seconds(1));
        return workspace->chat().conversation().changes().all().back().state == ChangeState::Reverted;
    });
    clickInChat("Make the 2 lost changes again");
    awaitText("Changes redone: 2.");
    awaitChat([](const ViewProbe& chat) { return !chat.text().contains("lost changes again"); });
    EXPECT_TRUE(intensityOf("Sun") == 8 && editor.world().actors.size() == actors);
}

TEST_F(WindowGoingBack, ACardRetriesWhatFailedAndShufflesWhatWasScattered) {
    editor.mishapFor = [this, count = 0](const EditorCall& call) mutable {
        if (call.tool == "add_to_scene_from_asset" && ++count == 4)
            editor.answerWith(call.tool, "The level is locked.", true);
        return Mishap::None;
    };
    const size_t actors = editor.world().actors.size();
    job("Kegs", "place_actors",
        R"({"what": "SM_Barrel", "label": "Keg_{n}", "count": 6, "at": {"x": -1500}, "scatter": {"radius": 400}})");
    awaitText("The editor did not place Keg_4. The level is locked.");
    editor.results.clear();
    clickInChat("Retry the 3");
    awaitChat([](const ViewProbe& chat) { return chat.cards().size() == 2 && !chat.text().contains("Retry the"); });
    awaitWork();
    EXPECT_EQ(editor.world().actors.size(), actors + 6);

    clickInChat("Shuffle");
    awaitText("Shuffle 6 actors");
    awaitWork();
    EXPECT_EQ(editor.world().actors.size(), actors + 6);
    EXPECT_THAT(gemini.requests, testing::SizeIs(2));
}

} // namespace
} // namespace callsheet::test
