#include "core/base/files.h"
#include "tests/support/gemini_forms.h"
#include "tests/support/window/browser.h"
#include "tests/support/window/window_rig.h"
#include "ui/theme/window_settings.h"

#include <QClipboard>
#include <QMimeData>

namespace callsheet::test {
namespace {

class WindowTranscript : public WindowRig {
public:
    void storeLongConversation() {
        open(ConnectionMode::KeepConnected);
        StoredConversation stored(workspace->history(), clock);
        for (int turn = 0; turn < 200; ++turn) {
            EXPECT_TRUE(
                stored.append(UserMessage{turn == 3 ? "The lámpara question" : QString("Question %1.").arg(turn)}));
            EXPECT_TRUE(stored.append(geminiAnswer(Json::array({{{"text", QString("Answer %1.").arg(turn)}}}))));
            EXPECT_TRUE(stored.append(TurnEnded()));
        }
        settings().set(setting::conversation, stored.id());
    }
    void drop(const QString& path) const {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({}, Qt::CopyAction, &data, {}, {});
        QDropEvent dropped({}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(find("chatPane"), &enter);
        QApplication::sendEvent(find("chatPane"), &dropped);
    }
};

TEST_F(WindowTranscript, HostileTextStaysTextAndLoadsNothing) {
    QTcpServer outside;
    ASSERT_TRUE(outside.listen(QHostAddress::LocalHost));
    const QString address = QString("http://127.0.0.1:%1/leak").arg(outside.serverPort());
    const QString hostile = hostileText(address);
    editor.answerWith("get_label", hostile, true);
    gemini.calls({{hostile}, {"get_label", {{"actor", {{"refPath", "a.<img src=x>"}}}}}}).says(hostile + " END");
    converse(hostile);
    awaitText("TArray<FVector> END");
    EXPECT_EQ(chatText().count("<script>document.title='ran'</script>"), 2) << "In the message and in the answer.";
    const Browser browser;
    clickInChat("x");
    waitUntil([&] { return !browser.visited.isEmpty(); });
    EXPECT_EQ(browser.visited.first(), QUrl(address));
    EXPECT_FALSE(outside.hasPendingConnections());
}

TEST_F(WindowTranscript, CodeIsColouredAndCodeAndMessagesCanBeCopied) {
    const QString answer = "Run this:\n\n```python\nname = 'MMMMMMMMMMMMMMMMMMMMMMMM'\n```";
    gemini.says(answer);
    converse("Code, please");
    awaitText("1 request");
    const QColor stringColour = ui::Theme(settings()).colour("good");
    awaitChat([&](const ViewProbe& chat) { return chat.areaOf(stringColour) > 20; });
    // The message, the code and the answer each have a Copy.
    clickInChat("Copy", 2);
    waitUntil([&] { return QApplication::clipboard()->text() == answer; });
    clickInChat("Copy", 1);
    waitUntil([] { return QApplication::clipboard()->text() == "name = 'MMMMMMMMMMMMMMMMMMMMMMMM'\n"; });
}

TEST_F(WindowTranscript, FollowsTheStreamUntilTheUserScrollsAway) {
    demo::HttpCall stream;
    gemini.replies([&](const demo::HttpCall& call) { (stream = call).startStream("text/event-stream"); });
    const auto streamLines = [&](const QString& last) {
        stream.write(
            GeminiStandIn::event(Json::array({{{"text", QString("A line.\n\n").repeated(80) + last + "\n\n"}}})));
        awaitText(last);
    };
    openWindow();
    send("Talk");
    waitUntil([&] { return !stream.socket.isNull(); });
    streamLines("First end");
    awaitChat([](const ViewProbe& chat) { return chat.scrolling().position > 500 && chat.scrolling().isAtEnd(); });
    chat()->tag("A line.");
    chat()->scrollTo(100);
    streamLines("Second end");
    EXPECT_EQ(chat()->scrolling().position, 100);
    EXPECT_TRUE(chat()->isTagged("A line.")) << "Only the end is drawn again.";
}

TEST_F(WindowTranscript, SendingAMessageOrACorrectionReturnsToTheEnd) {
    storeLongConversation();
    gemini.stalls("Half");
    openWindow();
    awaitText("Answer 199.");
    awaitSendable();
    for (const char* words : {"A message", "A correction", "Another correction"}) {
        chat()->scrollTo(100);
        find<QPlainTextEdit>("message")->insertPlainText(words);
        QTest::keyClick(find("message"), Qt::Key_Return);
        awaitText(words);
        awaitText("Half");
        awaitChat([](const ViewProbe& chat) { return chat.scrolling().isAtEnd(); });
    }
}

TEST_F(WindowTranscript, LoadsOldMessagesOnDemandAndFindsInAllOfThem) {
    storeLongConversation();
    openWindow();
    awaitText("Answer 199.");
    EXPECT_THAT(chatText(), testing::Not(Says("Answer 120.")));
    clickInChat("Show earlier messages");
    awaitText("Answer 120.");
    trigger("findAction");
    QTest::keyClicks(find("find"), "Answer 7.");
    waitUntil([&] { return textOf("findCount") == "1 of 1"; });
    EXPECT_EQ(chat()->controls().count("Edit and send again"), 200);

    find<QLineEdit>("find")->setText("Answer 150.");
    awaitChat([](const ViewProbe& chat) {
        const auto [position, end] = chat.scrolling();
        return position > 5000 && position < end - 2000;
    });
    const int position = chat()->scrolling().position;
    click("findClose");
    EXPECT_EQ(window()->focusWidget(), find("message"));
    EXPECT_NEAR(chat()->scrolling().position, position, 100);
}

TEST_F(WindowTranscript, PagesFromTheMessageBoxAndJumpsBackToTheLatest) {
    storeLongConversation();
    openWindow();
    awaitText("Answer 199.");
    awaitChat([](const ViewProbe& chat) { return chat.scrolling().position > 1000; });
    QTest::keyClick(find("message"), Qt::Key_PageUp);
    awaitChat([](const ViewProbe& chat) { return chat.offersLatest(); });
    chat()->clickLatest();
    awaitChat([](const ViewProbe& chat) { return chat.scrolling().isAtEnd() && !chat.offersLatest(); });
}

TEST_F(WindowTranscript, TwoCapturesOfATurnCanBeCompared) {
    gemini.calls({{"CaptureViewport"}, {"CaptureViewport"}}).says("Alike.");
    converse("Look twice");
    awaitText("Alike.");
    EXPECT_EQ(chat()->controls().count("Compare with the earlier picture"), 1);
    clickInChat("Compare with the earlier picture");
    EXPECT_NE(find("wipe"), nullptr);
}

TEST_F(WindowTranscript, ASearchOfTheHistoryJumpsToTheMatch) {
    storeLongConversation();
    settings().set(setting::conversation, 0);
    openWindow();
    QTest::keyClicks(find("conversationSearch"), "LAMPARA");
    clickRow("conversations", "Question 0.");
    awaitChat([](const ViewProbe& chat) { return chat.marked() == "lámpara"; });
    EXPECT_THAT(chat()->heightOf("lámpara"), testing::AllOf(testing::Ge(0), testing::Lt(find("transcript")->height())));
}

TEST_F(WindowTranscript, PicturesFilesAndTheViewportGoWithAMessage) {
    openWindow();
    awaitSendable();
    QImage pasted(40, 30, QImage::Format_RGB32);
    pasted.fill(Qt::red);
    QApplication::clipboard()->setImage(pasted);
    find<QPlainTextEdit>("message")->paste();
    find("attachment");
    click("attachViewport");
    EXPECT_TRUE(writePrivateFile(folder.filePath("Notes.TXT"), "\xEF\xBB\xBFone\r\ntwo"));
    EXPECT_TRUE(writePrivateFile(folder.filePath("mesh.uasset"), QByteArray(100, '\0')));
    drop(folder.filePath("Notes.TXT"));
    drop(folder.filePath("mesh.uasset"));
    waitUntil(
        [&] { return window()->findChildren<QWidget*>("attachment").size() == 3 && showing("problem") != nullptr; });
    EXPECT_THAT(textOf("problem"), Says("mesh.uasset cannot be attached"));

    gemini.says("Seen.");
    converse("Look");
    EXPECT_EQ(gemini.requests.at(0).history().count("inlineData"), 2);
    EXPECT_THAT(gemini.requests.at(0).history(), Says("Notes.TXT]\\none\\ntwo"));

    awaitChat([](const ViewProbe& chat) { return chat.areaOf(Qt::red) > 100 * 100; });
    clickInChat("Enlarge the picture");
    click("savePicture");
    chooseFile(folder.filePath("saved.png"));
    EXPECT_EQ(QImage(folder.filePath("saved.png")).size(), pasted.size());
}

} // namespace
} // namespace callsheet::test
