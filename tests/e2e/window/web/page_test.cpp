// What is true only of the web page.
#include "tests/support/window/browser.h"
#include "tests/support/window/web/web_probe.h"
#include "tests/support/window/window_rig.h"

#include <csignal>

namespace callsheet::test {
namespace {

class WebPage : public WindowRig {
public:
    [[nodiscard]] ui::PageView* view() const { return find<ui::PageView>("transcript"); }
    [[nodiscard]] WebProbe page() const { return WebProbe(view()); }
};

TEST_F(WebPage, HostileTextMakesNoElementAndMarkupThatGotThroughCouldDoNothing) {
    QTcpServer outside;
    ASSERT_TRUE(outside.listen(QHostAddress::LocalHost));
    const QString address = QString("http://127.0.0.1:%1/leak").arg(outside.serverPort());
    const QString hostile = hostileText(address);
    editor.answerWith("get_label", hostile, true);
    gemini.calls({{hostile}, {"get_label", {{"actor", {{"refPath", "a.<img src=x>"}}}}}}).says(hostile + " END");
    converse(hostile);
    awaitText("TArray<FVector> END");
    EXPECT_EQ(page().evaluate("document.querySelectorAll('main img, main script').length"), 0);

    page().evaluate("document.body.insertAdjacentHTML('beforeend', " + toText(hostile) + ')');
    page().await("document.querySelector('body > img').complete");
    const Browser browser;
    clickInChat("x");
    waitUntil([&] { return !browser.visited.isEmpty(); });
    EXPECT_EQ(page().evaluate("location.href + document.title"), "callsheet:page");
    EXPECT_FALSE(outside.hasPendingConnections());
}

TEST_F(WebPage, APatchInTheSameFrameAsAScrollDoesNotUndoIt) {
    gemini.says(QString("A line.\n\n").repeated(80) + "The end.");
    converse("Talk");
    awaitText("1 request");
    waitUntil([&] { return chat()->scrolling().position > 500; });
    EXPECT_EQ(
        page().evaluate("scrollTo(0, 40); applyPatch({changed: [], live: {keep: 0, parts: []}, closing: ''}); scrollY"),
        40);
}

TEST_F(WebPage, AWideTableSaysThatItScrolls) {
    const QString row = QString("|Unbreakable_Column_Name").repeated(9) + "|\n";
    gemini.says(row + QString("|-").repeated(9) + "|\n" + row);
    converse("A table");
    awaitText("Scroll sideways");
}

TEST_F(WebPage, IsServedACaptureAtItsFullSize) {
    gemini.calls("CaptureViewport").says("Seen.");
    converse("Look");
    page().await("document.querySelector('.picture img')?.naturalWidth == 960");
}

TEST_F(WebPage, ComesBackWhenItsRendererDies) {
    gemini.says("Still here.");
    converse("Hello");
    awaitText("Still here.");
    const qint64 renderer = view()->page()->renderProcessPid();
    ASSERT_GT(renderer, 0);
    kill(static_cast<pid_t>(renderer), SIGKILL);
    waitUntil([&] { return !view()->isReady(); });
    awaitText("Still here.");
}

} // namespace
} // namespace callsheet::test
