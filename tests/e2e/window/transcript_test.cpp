#include "core/base/files.h"
#include "tests/support/gemini_forms.h"
#include "tests/support/window/browser.h"
#include "tests/support/window/window_rig.h"
#include "ui/theme/window_settings.h"

#include <QClipboard>
#include <QMimeData>
#include <QWebEnginePage>
#include <csignal>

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

TEST_F(WindowTranscript, HostileTextRunsNothingLoadsNothingAndStaysPut) {
    QTcpServer outside;
    ASSERT_TRUE(outside.listen(QHostAddress::LocalHost));
    const QString address = QString("http://127.0.0.1:%1/leak").arg(outside.serverPort());
    const QString hostile =
        QString(
            "<img src=%1 onerror=\"document.title='ran'\"> <script>document.title='ran'</script>\n\n![x](%1) TArray<FVector>")
            .arg(address);
    editor.answerWith("get_label", hostile, true);
    gemini.calls({{hostile}, {"get_label", {{"actor", {{"refPath", "a.<img src=x>"}}}}}}).says(hostile + " END");
    converse(hostile);
    awaitText("TArray<FVector> END");
    EXPECT_EQ(evaluate("document.querySelectorAll('main img, main script').length"), 0);

    // Even markup that got through could do nothing.
    evaluate("document.body.insertAdjacentHTML('beforeend', " + toText(hostile) + ')');
    awaitPage("document.querySelector('body > img').complete");
    const Browser browser;
    clickInPage(".answer a");
    waitUntil([&] { return !browser.visited.isEmpty(); });
    EXPECT_EQ(browser.visited.first(), QUrl(address));
    EXPECT_EQ(evaluate("location.href + document.title"), "callsheet:page");
    EXPECT_FALSE(outside.hasPendingConnections());
}

TEST_F(WindowTranscript, CodeIsColouredAndCodeAndMessagesCanBeCopied) {
    const QString answer = "Run this:\n\n```python\nimport unreal\n```";
    gemini.says(answer);
    converse("Code, please");
    awaitPage("document.querySelector('.hljs-keyword')");
    clickInPage(".code .copy");
    waitUntil([] { return QApplication::clipboard()->text() == "import unreal\n"; });
    EXPECT_EQ(evaluate("document.querySelector('.code .copy').textContent"), "Copied");
    clickInPage(".answer [data-action=copy-row]");
    waitUntil([&] { return QApplication::clipboard()->text() == answer; });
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
    awaitPage(
        "scrollY > 500 && scrollY + innerHeight >= document.documentElement.scrollHeight - 2 && lastScrollTop == scrollY");
    evaluate("document.querySelector('#live p').dataset.kept = 1; scrollTo(0, 100)");
    awaitPage("lastScrollTop == 100");
    streamLines("Second end");
    EXPECT_EQ(evaluate("scrollY"), 100);
    EXPECT_EQ(evaluate("document.querySelector('#live p').dataset.kept"), "1") << "Only the end is patched.";
}

TEST_F(WindowTranscript, APatchInTheSameFrameAsAScrollDoesNotUndoIt) {
    storeLongConversation();
    openWindow();
    awaitText("Answer 199.");
    EXPECT_EQ(evaluate("scrollTo(0, 40); applyPatch({put: [], live: {keep: 0, parts: []}, closing: []}); scrollY"), 40);
}

TEST_F(WindowTranscript, LoadsOldMessagesOnDemandAndFindsInAllOfThem) {
    storeLongConversation();
    openWindow();
    awaitText("Answer 199.");
    EXPECT_THAT(pageText(), testing::Not(Says("Answer 120.")));
    clickInPage(".earlier");
    awaitText("Answer 120.");
    trigger("findAction");
    QTest::keyClicks(find("find"), "Answer 7.");
    waitUntil([&] { return textOf("findCount") == "1 of 1"; });
    EXPECT_EQ(evaluate("document.querySelectorAll('.user').length"), 200);

    find<QLineEdit>("find")->setText("Answer 150.");
    awaitPage("scrollY > 5000 && scrollY < document.documentElement.scrollHeight - 2000");
    const QVariant place = evaluate("scrollY");
    click("findClose");
    EXPECT_EQ(window()->focusWidget(), find("message"));
    EXPECT_NEAR(evaluate("scrollY").toDouble(), place.toDouble(), 100);
}

TEST_F(WindowTranscript, PagesFromTheMessageBoxAndJumpsBackToTheLatest) {
    storeLongConversation();
    openWindow();
    awaitText("Answer 199.");
    awaitPage("scrollY > 1000 && lastScrollTop == scrollY");
    QTest::keyClick(find("message"), Qt::Key_PageUp);
    clickInPage("#latest:not([hidden])");
    awaitPage("scrollY + innerHeight >= document.documentElement.scrollHeight - 2 && latest.hidden");
}

TEST_F(WindowTranscript, AWideTableSaysThatItScrolls) {
    const QString row = QString("|Unbreakable_Column_Name").repeated(9) + "|\n";
    gemini.says(row + QString("|-").repeated(9) + "|\n" + row);
    converse("A table");
    awaitText("Scroll sideways");
}

TEST_F(WindowTranscript, TwoCapturesOfATurnCanBeCompared) {
    gemini.calls({{"CaptureViewport"}, {"CaptureViewport"}}).says("Alike.");
    converse("Look twice");
    awaitText("Alike.");
    EXPECT_EQ(evaluate("document.querySelectorAll('[data-action=compare]').length"), 1);
    clickInPage("[data-action=compare]");
    EXPECT_NE(find("wipe"), nullptr);
}

TEST_F(WindowTranscript, ASearchOfTheHistoryJumpsToTheMatch) {
    storeLongConversation();
    settings().set(setting::conversation, 0);
    openWindow();
    QTest::keyClicks(find("conversationSearch"), "LAMPARA");
    clickRow("conversations", "Question 0.");
    awaitPage("document.querySelector('.found')");
    EXPECT_THAT(evaluate("document.querySelector('.found mark').innerText").toString(), Says("lámpara"));
    EXPECT_LT(std::abs(evaluate("document.querySelector('.found').getBoundingClientRect().top").toDouble()), 800);
}

TEST_F(WindowTranscript, ComesBackWhenItsRendererDies) {
    gemini.says("Still here.");
    converse("Hello");
    awaitText("Still here.");
    auto* view = find<ui::PageView>("transcript");
    const qint64 renderer = view->page()->renderProcessPid();
    ASSERT_GT(renderer, 0);
    kill(static_cast<pid_t>(renderer), SIGKILL);
    waitUntil([&] { return !view->isReady(); });
    awaitText("Still here.");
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

    clickInPage(".picture");
    click("savePicture");
    chooseFile(folder.filePath("saved.png"));
    EXPECT_EQ(QImage(folder.filePath("saved.png")).size(), pasted.size());
}

} // namespace
} // namespace callsheet::test
