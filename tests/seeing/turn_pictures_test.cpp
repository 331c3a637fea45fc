// A turn that changes the look keeps a picture from before and after.

#include "tests/level/level_rig.h"

#include <QImage>

namespace callsheet::test {
namespace {

using namespace std::chrono_literals;
using Remark = CardPictures::Remark;

class BeforeAndAfter : public LevelRig {
public:
    void SetUp() override {
        LevelRig::SetUp();
        world().endings.firstCaptureIsStale = !world().is59();
        open(ConnectionMode::KeepConnected);
        connect();
    }
    TurnPictures& pictures() { return workspace->turnPictures(); }
    QString tool() { return world().is59() ? "CaptureEditorViewport" : "CaptureViewport"; }
    int shotsOfOnePicture() { return world().is59() ? 1 : 2; }
    CardPictures ofTurn(int turn) { return pictures().ofTurn(workspace->chat().id(), turn); }
    int latestTurn() { return latestChatTurn(workspace->chat().entries()); }
    void scriptEdit(const char* edit = R"({"where": "Wall", "move": {"z": 200}})") {
        gemini.calls("edit_actors", {{"edits", Json::array({json(edit)})}}).says("Done.");
    }
    CardPictures awaitPictures(int turn) {
        waitUntil([&] { return !ofTurn(turn).after.isEmpty(); });
        return ofTurn(turn);
    }
    CardPictures raiseWall() {
        scriptEdit();
        ask("Raise the wall");
        return awaitPictures(latestTurn());
    }
    QByteArray bytesOf(const QString& key) { return pictures().withKey(key).value_or(Picture()).bytes; }
    /// Lets whatever was under way in the editor end.
    void settle() {
        for (int round = 0; round < 6; ++round)
            call("GetCameraTransform");
    }
};

TEST_P(BeforeAndAfter, AreOffUntilAcceptedAndTheOfferCanBeDeclinedForGood) {
    scriptEdit(R"({"where": "Wall", "folder": "Walls"})");
    ask("File the wall");
    EXPECT_EQ(ofTurn(1).remark, Remark::None);
    for (const int turn : {2, 3}) {
        scriptEdit();
        ask("Raise the wall");
        EXPECT_EQ(ofTurn(turn).remark, Remark::Offer);
    }
    EXPECT_EQ(ofTurn(2).remark, Remark::None);
    pictures().decline();
    open(ConnectionMode::KeepConnected);
    scriptEdit();
    ask("Raise the wall");
    EXPECT_EQ(ofTurn(1).remark, Remark::None);
    EXPECT_EQ(editor.count(tool()), 0);
}

TEST_P(BeforeAndAfter, ComeFromOneCameraLeaveTheViewportAloneAndGoToNoModel) {
    pictures().accept();
    const CardPictures first = raiseWall();
    EXPECT_NE(bytesOf(first.before), bytesOf(first.after));
    EXPECT_EQ(QImage::fromData(bytesOf(first.after)).size(), first.size);
    // A model that answers at once leaves no time for a second shot of Before.
    EXPECT_THAT(editor.count(tool()), testing::AnyOf(2 * shotsOfOnePicture(), 1 + shotsOfOnePicture()));

    gemini.improvise = [this](const ModelRequest& /*request*/) {
        world().camera = {{3000, 0, 900}};
        gemini.says("Done.");
    };
    gemini.calls("edit_actors", json(R"({"edits": [{"where": "Wall", "move": {"z": -200}}]})"));
    ask("Lower it again");
    const CardPictures second = awaitPictures(2);
    EXPECT_EQ(bytesOf(second.after), bytesOf(first.before));
    EXPECT_THAT(world().camera.location, IsAt(3000, 0, 900));
    EXPECT_FALSE(gemini.requests.back().history().contains("inlineData"));
}

TEST_P(BeforeAndAfter, NoPictureIsTakenAfterAWriteAndCalledBefore) {
    pictures().accept();
    scriptEdit();
    scriptEdit();
    bool wasWritten = false;
    editor.mishapFor = [&](const EditorCall& call) {
        wasWritten = wasWritten || writes() > 0;
        // Only the second picture names its camera.
        EXPECT_FALSE(call.tool == tool() && wasWritten && member(call.arguments, "captureTransform").is_null());
        return Mishap::None;
    };
    ask("Raise the wall");
    awaitPictures(1);

    editor.mishapFor = {};
    pictures().decline();
    editor.beforeCall = [this](const QString& /*tool*/) { pictures().accept(); };
    ask("Once more");
    editor.beforeCall = {};
    settle();
    EXPECT_EQ(ofTurn(2).before, "");
}

TEST_P(BeforeAndAfter, TheNextMessageDoesNotWaitForACaptureThatHangs) {
    settings().setForThisRun(setting::editorContext, true);
    pictures().accept();
    editor.mishapFor = [this](const EditorCall& call) {
        return call.tool == tool() && writes() > 0 ? Mishap::Blocks : Mishap::None;
    };
    scriptEdit();
    ask("Raise the wall");
    waitUntil([&] { return editor.blocked(); });
    gemini.says("Hello.");
    EXPECT_EQ(ask("Hello").ending, Ending::Answered);
    EXPECT_THAT(textAt(recorded<UserMessage>().back().situation, "whole"), Says("Door"));

    clock.advance(15s);
    waitUntil([&] { return ofTurn(1).remark == Remark::Paused; });
    editor.mishapFor = {};
    editor.unblock();
    const int shots = editor.count(tool());
    scriptEdit();
    EXPECT_EQ(ask("Raise the wall").ending, Ending::Answered);
    EXPECT_EQ(outcomes().back(), Outcome::Succeeded);
    EXPECT_EQ(editor.count(tool()), shots);
    pictures().accept();
    raiseWall();
}

TEST_P(BeforeAndAfter, ATurnThatStartsAtOnceHasTheLastPictureTakenWhileItsModelThinks) {
    pictures().accept();
    scriptEdit();
    gemini.stalls();
    QObject::connect(
        &workspace->chat(), &Chat::turnFinished, &pictures(),
        [this] { EXPECT_TRUE(workspace->chat().start(UserMessage{"Next"}, user)); }, Qt::SingleShotConnection);
    ask("Raise the wall");
    const CardPictures taken = awaitPictures(1);
    EXPECT_NE(bytesOf(taken.before), bytesOf(taken.after));
}

TEST_P(BeforeAndAfter, AnEditorThatRefusesIsAskedTwice) {
    pictures().accept();
    editor.answerWith(tool(), "No viewport.", true);
    for (int turn = 1; turn <= 4; ++turn) {
        scriptEdit();
        EXPECT_EQ(ask("Raise the wall").ending, Ending::Answered);
    }
    EXPECT_EQ(editor.count(tool()), 2);
    EXPECT_EQ(ofTurn(4).remark, Remark::Paused);
}

TEST_P(BeforeAndAfter, ATweakHasTheSecondTakenAgain) {
    pictures().accept();
    const CardPictures first = raiseWall();
    const QByteArray before = bytesOf(first.before);
    const auto drag = std::make_shared<Drag>(std::vector{changes().back().number}, Tweak{.amount = 0});
    drag->release();
    ASSERT_TRUE(finish(workspace->tweaks().follow(drag, {})));
    clock.advance(1s);
    waitUntil([&] { return ofTurn(1).after != first.after; });
    EXPECT_EQ(bytesOf(ofTurn(1).before), before);
    EXPECT_EQ(bytesOf(ofTurn(1).after), before);
}

TEST_P(BeforeAndAfter, OutlastTheProgramAreBoundedAndGoWithTheirConversation) {
    pictures().accept();
    const CardPictures taken = raiseWall();
    const ConversationId id = workspace->chat().id();
    open(ConnectionMode::KeepConnected);
    EXPECT_EQ(pictures().ofTurn(id, 1).after, taken.after);

    TurnPictureStore store(workspace->history().file());
    const Picture large{.bytes = QByteArray(TurnPictureStore::mostBytes / 5, 'x')};
    for (int turn = 2; turn <= 4; ++turn)
        ASSERT_TRUE(store.put(id, turn, large, large, {4, 3}));
    EXPECT_FALSE(store.find(id, 1) || store.find(id, 2));
    EXPECT_TRUE(store.find(id, 3) && store.find(id, 4));
    ASSERT_TRUE(workspace->history().remove(id));
    ASSERT_TRUE(store.put(id, 5, large, large, {4, 3}));
    EXPECT_THAT(workspace->history().file().reader().run("SELECT id FROM turn_pictures").value(), testing::IsEmpty());
}

TEST_P(BeforeAndAfter, ASingleCommandTakesNone) {
    pictures().accept();
    open();
    scriptEdit();
    ask("Raise the wall");
    EXPECT_EQ(editor.count(tool()), 0);
}

INSTANTIATE_TEST_SUITE_P(Editors, BeforeAndAfter, twoEditorKinds(), editorKindName);

} // namespace
} // namespace callsheet::test
