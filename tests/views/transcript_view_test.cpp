// What every transcript view must do. Each test runs against each view that the build has.
#include "tests/support/rig.h"
#include "tests/support/window/browser.h"
#include "tests/support/window/view_probe.h"
#include "ui/theme/window_settings.h"
#include "ui/transcript/document/patch_builder.h"
#include "ui/transcript/transcript_view.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QTcpServer>
#include <QToolTip>

namespace callsheet::test {
namespace {

using ui::TranscriptAction;
using Acted = std::pair<TranscriptAction, QString>;

class AnyView : public Rig {
public:
    static constexpr int height = 600;

    void SetUp() override {
        open();
        settings().set(setting::theme, "light");
        theme = std::make_unique<ui::Theme>(settings());
        theme->apply();
        view = ui::TranscriptView::create(*theme, [](const QString&) { return std::optional(redPicture()); });
        widget.reset(view->widget());
        probe = ViewProbe::of(widget.get());
        QObject::connect(view, &ui::TranscriptView::acted,
                         [this](TranscriptAction action, const QString& argument) { acted.emplace(action, argument); });
        QObject::connect(view, &ui::TranscriptView::found,
                         [this](int current, int count) { found = {current, count}; });
        widget->resize(800, height);
        widget->show();
        waitUntil([&] { return view->isReady(); });
    }

    void TearDown() override {
        widget.reset();
        theme.reset();
        Rig::TearDown();
    }

    static Picture redPicture() {
        QImage image(100, 100, QImage::Format_RGB32);
        image.fill(Qt::red);
        QBuffer bytes;
        image.save(&bytes, "png");
        return {"image/png", bytes.data()};
    }
    static ui::ShownRow row(size_t place, Row::Body body) {
        return {place, std::make_shared<Row>(
                           Row{.time = QDateTime::currentDateTime(), .origin = {.turn = 1}, .body = std::move(body)})};
    }
    static ui::ShownRow message(size_t place, const QString& text, const QList<Picture>& pictures = {}) {
        return row(place, MessageRow{std::make_shared<UserMessage>(UserMessage{.text = text, .pictures = pictures})});
    }
    static ui::ShownRow answer(size_t place, const QString& text) { return row(place, AnswerRow{.text = text}); }
    static std::vector<ui::ShownRow> exchanges(size_t first, size_t end) {
        std::vector<ui::ShownRow> rows;
        for (size_t number = first; number < end; ++number) {
            rows.push_back(message(2 * number, QString("Question %1.").arg(number)));
            rows.push_back(
                answer(2 * number + 1, QString("Answer %1. It has **bold** words.\n\n- One\n- Two").arg(number)));
        }
        return rows;
    }

    void show(ui::TranscriptUpdate update) const {
        update.catalogue = std::make_shared<Catalogue>();
        auto names = std::make_shared<ui::KnownNames>();
        names->add("/Level.Door_1", "Front Door");
        update.names = names;
        finish(view->apply(std::bind_front(ui::document::patchFor, std::move(update)), {}));
    }
    Acted actionOn(const QString& label) {
        acted.reset();
        EXPECT_TRUE(probe->click(label)) << label.toStdString();
        waitUntil([&] { return acted.has_value(); });
        return acted.value_or(Acted());
    }
    void awaitInView(const QString& text, std::source_location caller = std::source_location::current()) const {
        waitUntil([&] { return probe->heightOf(text) >= 0 && probe->heightOf(text) < height; }, caller);
    }
    void awaitFound(int current, int count, std::source_location caller = std::source_location::current()) const {
        waitUntil([&] { return found == std::pair(current, count); }, caller);
    }
    [[nodiscard]] qsizetype areaOf(const QColor& colour) const { return probe->areaOf(colour); }

    std::unique_ptr<ViewProbe> probe;
    std::unique_ptr<ui::Theme> theme;
    ui::TranscriptView* view = nullptr;
    std::unique_ptr<QWidget> widget;
    std::optional<Acted> acted;
    std::pair<int, int> found{-1, -1};
};

TEST_F(AnyView, ShowsMarkdownWithoutItsMarks) {
    show({.rows = {answer(0, "# Title\n\nSome **bold** and `code` at $90^\\circ$.\n\n- [x] done\n\n> quoted\n\n"
                             "| Left | Right |\n| - | - |\n| west | east |")}});
    EXPECT_THAT(probe->text(), testing::AllOf(Says("Some bold and code at 90°."), Says("☑"), Says("quoted"),
                                              testing::Not(testing::AnyOf(Says("#"), Says("|"), Says(">")))));
    EXPECT_EQ(probe->heightOf("west"), probe->heightOf("east"));
    EXPECT_GT(probe->heightOf("west"), probe->heightOf("Right"));
}

TEST_F(AnyView, KeepsHostileTextAsTextAndLoadsNothing) {
    QTcpServer outside;
    ASSERT_TRUE(outside.listen(QHostAddress::LocalHost));
    const QString address = QString("http://127.0.0.1:%1/leak").arg(outside.serverPort());
    const QString markup = "<img src=x> TArray<FVector> <b>plain</b>";
    show({.rows = {message(0, markup),
                   answer(1, markup + "\n\n![leak](" + address + ") [local](file:///x) [forged](action:15/31)")}});
    EXPECT_EQ(probe->text().count(markup), 2);
    EXPECT_FALSE(probe->click("local"));
    EXPECT_FALSE(probe->click("forged"));
    const Browser browser;
    ASSERT_TRUE(probe->click("leak"));
    waitUntil([&] { return !browser.visited.isEmpty(); });
    EXPECT_EQ(browser.visited.first(), QUrl(address));
    EXPECT_FALSE(outside.hasPendingConnections());
}

TEST_F(AnyView, ReplacesARowInItsPlaceAndClearsOnRequest) {
    show({.rows = {message(0, "First"), row(1, NoticeRow{"Old notice"}), answer(2, "Last")}});
    show({.rows = {answer(1, "New words\n\n```\nboxed\n```")}});
    EXPECT_THAT(probe->text(), testing::Not(Says("Old notice")));
    EXPECT_LT(probe->heightOf("First"), probe->heightOf("New words"));
    EXPECT_LT(probe->heightOf("boxed"), probe->heightOf("Last"));
    show({.clear = true, .rows = {answer(0, "Another")}});
    EXPECT_THAT(probe->text(),
                testing::AllOf(Says("Another"), testing::Not(Says("First")), testing::Not(Says("boxed"))));
}

TEST_F(AnyView, ColoursCodeAndOffersItAndMessagesToBeCopied) {
    show({.rows = {answer(0, "```python\nname = 'MMMMMMMM'\n```")}});
    waitUntil([&] { return areaOf(theme->colour("good")) > 20; });
    EXPECT_EQ(actionOn("Copy"), Acted(TranscriptAction::CopyText, "name = 'MMMMMMMM'\n"));
    EXPECT_THAT(probe->text() + QToolTip::text(), Says("Copied"));
    show({.clear = true, .rows = {message(4, "Move the Front Door")}});
    EXPECT_EQ(actionOn("Copy"), Acted(TranscriptAction::CopyRow, "4"));
    EXPECT_EQ(actionOn("Edit"), Acted(TranscriptAction::EditMessage, "4"));
    EXPECT_EQ(actionOn("Front Door"), Acted(TranscriptAction::SelectInEditor, "/Level.Door_1"));
}

TEST_F(AnyView, SaysHowTallItsContentIsAtAnyZoom) {
    int content = 0;
    QObject::connect(view, &ui::TranscriptView::contentResized, widget.get(), [&](int tall) { content = tall; });
    show({.rows = {message(0, "First"), answer(1, "One\n\nTwo\n\nLast")}});
    const auto endsBelowTheLastLine = [&](int most) {
        return content > probe->heightOf("Last") && content < probe->heightOf("Last") + most;
    };
    waitUntil([&] { return endsBelowTheLastLine(80); });
    const int plain = content;
    view->setZoom(2);
    waitUntil([&] { return content > plain * 3 / 2 && content < plain * 5 / 2; });
    view->disconnect(widget.get());
}

TEST_F(AnyView, CopiesASelectionAcrossMessages) {
    QApplication::clipboard()->clear();
    show({.rows = {message(0, "Año uno"), answer(1, "The **second**")}});
    probe->copyAll();
    waitUntil([] { return QApplication::clipboard()->text().contains("The second"); });
    EXPECT_THAT(QApplication::clipboard()->text(), Says("Año uno"));
}

TEST_F(AnyView, FollowsAStreamUntilTheUserScrollsAway) {
    const QString lines = QString("A line.\n\n").repeated(80);
    show({.liveText = lines + "First end"});
    awaitInView("First end");
    view->scroll(ui::TranscriptView::Scroll::PageUp);
    waitUntil([&] { return probe->heightOf("First end") > height && probe->offersLatest(); });
    const int before = probe->heightOf("First end");
    show({.liveText = lines + "First end\n\n" + lines + "Second end"});
    EXPECT_EQ(probe->heightOf("First end"), before);
    view->scroll(ui::TranscriptView::Scroll::Latest);
    awaitInView("Second end");

    show({.rows = {answer(0, "Recorded")}});
    EXPECT_THAT(probe->text(), testing::Not(Says("A line.")));
}

TEST_F(AnyView, FoldsStepsUntilAskedAndKeepsThemOpen) {
    const auto call = std::make_shared<CallRequest>(CallRequest{7, "polish_floor", Json::object()});
    const auto failure = std::make_shared<CallFinished>(
        CallFinished{.call = 7, .tool = {.name = "polish_floor"}, .outcome = Outcome::Failed, .text = "No wax left"});
    const CallRow failed{.request = call, .finished = failure};
    show({.rows = {row(0, StepsRow{.count = 2, .latest = failed}), row(1, AnswerRow{.thoughts = "Pondering"}),
                   row(2, failed)}});
    EXPECT_THAT(probe->text(), testing::Not(testing::AnyOf(Says("Pondering"), Says("No wax"))));
    ASSERT_TRUE(probe->click("2 steps"));
    show({.rows = {row(0, StepsRow{.count = 3, .latest = failed})}});
    EXPECT_THAT(probe->text(), testing::AllOf(Says("3 steps"), Says("Pondering"), Says("No wax left")));
    EXPECT_EQ(actionOn("Polish floor"), Acted(TranscriptAction::ShowCall, "7"));
}

TEST_F(AnyView, GathersStepsInTheirFoldAboveWhatCameBetweenThem) {
    const auto step = [](int number, const char* tool) {
        return CallRow{.request = std::make_shared<CallRequest>(CallRequest{number, tool, Json::object()})};
    };
    ui::ShownRow steps = row(0, StepsRow{.count = 2, .latest = step(2, "dust_shelf")});
    steps.card = {.title = "1 change"};
    const std::vector rows{steps, row(1, step(1, "polish_floor")), answer(2, "Halfway"), row(3, step(2, "dust_shelf"))};
    for (const ui::TranscriptUpdate& update :
         {ui::TranscriptUpdate{.rows = rows}, ui::TranscriptUpdate{.clear = true, .older = rows}}) {
        show(update);
        ASSERT_TRUE(probe->click("2 steps"));
        EXPECT_THAT(probe->text().simplified().toStdString(),
                    testing::ContainsRegex("Polish floor.*Dust shelf.*1 change.*Halfway"));
    }
}

TEST_F(AnyView, TakesBackTheDoubtAboutACallOnceItHasFinished) {
    CallRow call{.request = std::make_shared<CallRequest>(CallRequest{1, "polish_floor", Json::object()}),
                 .started = std::make_shared<CallStarted>(CallStarted{.call = 1})};
    show({.rows = {row(0, StepsRow{.count = 1, .latest = call}), row(1, call)}});
    EXPECT_THAT(probe->text(), Says("may or may not have run"));
    call.finished = std::make_shared<CallFinished>(CallFinished{.call = 1, .outcome = Outcome::Succeeded});
    show({.rows = {row(1, call)}});
    EXPECT_THAT(probe->text(), testing::Not(Says("may or may not have run")));
}

TEST_F(AnyView, DrawsOnlyTheModelsNoticesAsWarnings) {
    const auto hasWarningColour = [this] {
        return widget->grab().toImage().pixelColor(600, probe->heightOf("Something") + 10) == theme->colour("caution");
    };
    show({.rows = {row(0, NoticeRow{"Something happened"})}});
    waitUntil(hasWarningColour);
    const Row byHand{.origin = {.turn = 1, .byHand = true}, .body = NoticeRow{"Something was done"}};
    show({.rows = {{0, std::make_shared<Row>(byHand)}}});
    waitUntil([&] { return !hasWarningColour(); });
}

TEST_F(AnyView, RevealsAWordInsideAnAttachedFile) {
    const auto sent =
        std::make_shared<UserMessage>(UserMessage{.text = "Read it", .files = {{"log.txt", "A gargoyle"}}});
    show({.rows = {row(0, MessageRow{sent})}});
    EXPECT_THAT(probe->text(), testing::AllOf(Says("log.txt"), testing::Not(Says("gargoyle"))));
    show({.reveal = 0, .revealedWords = "gargoyle"});
    EXPECT_EQ(probe->marked(), "gargoyle");
    EXPECT_THAT(probe->text(), Says("A gargoyle"));
}

TEST_F(AnyView, ShowsAChangeCardWithItsActions) {
    ui::ShownRow ending = row(0, EndingRow());
    const ui::ChangeLine line{.key = "3/0",
                              .label = "Lamps",
                              .field = "Colour",
                              .before = {"white"},
                              .after = {"green", Qt::green},
                              .canRevert = true,
                              .canShow = true,
                              .count = 4};
    ending.card = {.turn = 3, .title = "4 changes", .lines = {line}, .leftOut = 9, .canRevert = true};
    show({.rows = {ending}});
    EXPECT_THAT(probe->text(), testing::AllOf(Says("4 changes"), Says("Colour"), Says("white → "), Says("green")));
    waitUntil([&] { return areaOf(Qt::green) > 50; });
    EXPECT_EQ(actionOn("Revert all"), Acted(TranscriptAction::RevertChanges, "3"));
    EXPECT_EQ(actionOn("Revert Lamps"), Acted(TranscriptAction::RevertChanges, "3/0"));
    EXPECT_EQ(actionOn("Lamps"), Acted(TranscriptAction::ShowChanges, "3/0"));
    EXPECT_EQ(actionOn("Show the 4 changes"), Acted(TranscriptAction::OpenChangeLine, "3/0"));
    EXPECT_EQ(actionOn("9 more").first, TranscriptAction::ListChanges);
}

TEST_F(AnyView, OffersWhatFollowsTheRowsOnlyWhileItIsGiven) {
    show({.welcome = ui::Welcome{.needsEditor = true}});
    EXPECT_EQ(actionOn("Set up project").first, TranscriptAction::SetUpProject);
    show({.unrecorded = UserMessage{"On its way"}, .correction = "No, the left"});
    EXPECT_THAT(probe->text(), testing::AllOf(Says("On its way"), Says("No, the left"), testing::Not(Says("Set up"))));
    EXPECT_EQ(actionOn("Edit").first, TranscriptAction::EditCorrection);
    show({});
    EXPECT_EQ(probe->text().trimmed(), "");
}

TEST_F(AnyView, OffersRepliesOnlyForTheLastAnswer) {
    ui::ShownRow question = row(0, AnswerRow{.text = "Which?", .replies = {"Yes, 100% & more"}});
    show({.rows = {question}});
    EXPECT_FALSE(probe->click("Yes"));
    question.offersReplies = true;
    show({.rows = {question}});
    EXPECT_EQ(actionOn("Yes"), Acted(TranscriptAction::SendReply, "Yes, 100% & more"));
}

TEST_F(AnyView, DrawsPicturesAndZooms) {
    show({.conversation = 5, .rows = {message(2, "Look", {redPicture()})}});
    waitUntil([&] { return areaOf(Qt::red) > 100 * 100; });
    EXPECT_EQ(actionOn("Enlarge"), Acted(TranscriptAction::ShowPicture, ui::pictureKey(5, 2, 0)));
    const qsizetype before = areaOf(Qt::red);
    view->setZoom(1.5);
    waitUntil([&] { return areaOf(Qt::red) > 2 * before; });
}

TEST_F(AnyView, KeepsABubbleInsideTheColumnOfAWideWindow) {
    widget->resize(1350, height);
    show({.rows = {message(0, "Inside the bubble")}});
    waitUntil([&] {
        const QImage image = widget->grab().toImage();
        const int justAboveText = probe->heightOf("Inside") - 2;
        const QColor tint = theme->colour("tint");
        return image.rect().contains(0, justAboveText) && image.pixelColor(1000, justAboveText) == tint &&
               image.pixelColor(1070, justAboveText) != tint;
    });
}

TEST_F(AnyView, DrawsABubbleAroundItsText) {
    show({.rows = {message(0, "Inside the bubble")}});
    waitUntil([&] { return areaOf(theme->colour("tint")) > 1000; });
    const int justAboveText = probe->heightOf("Inside") - 2;
    waitUntil([&] {
        const QImage image = widget->grab().toImage();
        return image.pixelColor(image.width() - 100, justAboveText) == theme->colour("tint");
    });
}

TEST_F(AnyView, FollowsTheTheme) {
    show({.rows = {answer(0, "# MMMM MMMM MMMM")}});
    for (const char* name : {"light", "dark"}) {
        settings().set(setting::theme, name);
        waitUntil([&] { return areaOf(theme->colour("base")) > 400'000 && areaOf(theme->colour("text")) > 200; });
    }
}

TEST_F(AnyView, PutsOlderTurnsAboveWithoutMoving) {
    show({.clear = true, .older = exchanges(20, 22), .hasEarlier = true, .rows = exchanges(22, 40)});
    awaitInView("Answer 39.");
    view->find("Question 20.", false);
    awaitInView("Show earlier");
    EXPECT_EQ(actionOn("Show earlier").first, TranscriptAction::ShowEarlier);
    const int before = probe->heightOf("Answer 21.");
    show({.older = exchanges(0, 20)});
    EXPECT_NEAR(probe->heightOf("Answer 21."), before, 1);
    EXPECT_LT(probe->heightOf("Question 0."), probe->heightOf("Question 19."));
    EXPECT_THAT(probe->text(), testing::Not(Says("Show earlier")));
}

TEST_F(AnyView, FindsAndRevealsAmongTwoThousandMessages) {
    std::vector<ui::ShownRow> rows = exchanges(0, 1000);
    rows[21] = answer(21, "The first lámpara");
    rows[1501] = answer(1501, "The second Lámpara");
    show({.clear = true, .older = rows});
    awaitInView("Answer 999.");
    view->find("lampara", false);
    awaitFound(1, 2);
    awaitInView("The first");
    view->find("lampara", false);
    awaitFound(2, 2);
    awaitInView("The second");
    view->find("lampara", true);
    awaitFound(1, 2);
    view->find("absent", false);
    awaitFound(0, 0);
    show({.reveal = 1000, .revealedWords = "question"});
    awaitInView(" 500.");
}

} // namespace
} // namespace callsheet::test
