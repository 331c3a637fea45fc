#include "app/launch/language.h"
#include "tests/support/window/window_rig.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/question_box.h"

#include <QApplication>
#include <QComboBox>
#include <QMenu>
#include <QScreen>
#include <QScrollBar>
#include <QStyle>
#include <QTabWidget>
#include <QTextEdit>

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::Not;

class WindowLook : public WindowRig {
public:
    void SetUp() override {
        open(ConnectionMode::KeepConnected);
        settings().setForThisRun(setting::editorContext, true);
    }
    void editActors(const char* edits) {
        gemini.calls({{"edit_actors", {{"edits", json(edits)}}}, {"finish", {{"message", "Done."}}}});
    }
    static QRect onScreen(const QWidget* widget) { return {widget->mapToGlobal(QPoint()), widget->size()}; }
};

TEST_F(WindowLook, TheTabsHaveTheirKeysInTheirOrder) {
    openWindow();
    for (int place = 0; const char* name : {"callsAction", "changesAction", "toolsAction", "logAction"}) {
        EXPECT_EQ(window()->findChild<QAction*>(name)->shortcut(), QKeySequence(QString("Ctrl+%1").arg(place + 1)));
        trigger(name);
        EXPECT_EQ(find<QTabWidget>("sidePanel")->currentIndex(), place++);
    }
}

TEST_F(WindowLook, NoKeyAndNoUnderlinedLetterIsUsedTwice) {
    for (const char* code : {"en", "es"}) {
        const Language language(code);
        openWindow();
        QMenu* top = find<QPushButton>("menu")->menu();
        QSet<QKeySequence> keys;
        for (const QMenu* menu : top->findChildren<QMenu*>() + QList{top}) {
            QSet<QKeySequence> letters;
            for (const QAction* action : menu->actions()) {
                if (const QKeySequence letter = QKeySequence::mnemonic(action->text()); !letter.isEmpty()) {
                    EXPECT_FALSE(letters.contains(letter)) << action->text().toStdString();
                    letters += letter;
                }
                EXPECT_TRUE(action->shortcut().isEmpty() || !keys.contains(action->shortcut()))
                    << action->text().toStdString();
                keys += action->shortcut();
            }
        }
        closeWindow();
        open(ConnectionMode::KeepConnected);
    }
    QLocale::setDefault(QLocale("en"));
}

TEST_F(WindowLook, TheListOfNamesOpensAboveTheMessageBox) {
    openWindow();
    awaitSendable();
    QWidget* box = find("message");
    box->setFocus();
    QTest::keyClicks(box, "@Street");
    waitUntil([] { return QApplication::activePopupWidget() != nullptr; });
    auto* list = qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget());
    EXPECT_LT(onScreen(list).bottom(), onScreen(find("composer")).top());
    EXPECT_GE(list->viewport()->height(), 7 * list->sizeHintForRow(0));
    list->hide();
}

TEST_F(WindowLook, AQuestionShowsAllOfItsTextAndItsAnswers) {
    openWindow();
    const auto ask = [this](const QString& detail) {
        ui::confirm(window(), "Save in the editor?", detail, "Save", [] {});
        auto* box = find<ui::QuestionBox>();
        EXPECT_GE(box->width(), 440);
        EXPECT_TRUE(onScreen(box).contains(onScreen(find("confirm"))));
        EXPECT_LE(box->height(), box->screen()->availableSize().height());
        const int hiddenLines = find<QTextEdit>("questionDetail")->verticalScrollBar()->maximum();
        box->reject();
        return hiddenLines;
    };
    EXPECT_EQ(ask("\n\n/Game/L"), 0);
    EXPECT_EQ(ask("/Game/" + QString("Long").repeated(60) + "\nand <b>more</b>"), 0);
    EXPECT_GT(ask(QString("/Game/L\n").repeated(200)), 0);
}

TEST_F(WindowLook, NoButtonOfTheSidePanelIsCutInASmallWindowInSpanish) {
    const Language spanish("es");
    openWindow();
    editActors(R"([{"where": {"label": "Sun"}, "set": [{"property": "intensity", "value": "2"}]}])");
    converse("Menos sol");
    window()->resize(800, 520);
    const QWidget* side = find("sidePanel");
    for (const char* tab : {"callsAction", "changesAction", "toolsAction", "logAction"}) {
        trigger(tab);
        const ShownOnFailure shown([tab] { return QString(tab); });
        waitUntil([&] {
            return side->width() < 260 && std::ranges::none_of(
                                              side->findChildren<QPushButton*>(),
                                              [](const QPushButton* one) {
                                                  return one->isVisible() && one->width() < one->sizeHint().width();
                                              });
        });
    }
    closeWindow();
    QLocale::setDefault(QLocale("en"));
}

TEST_F(WindowLook, ADialogIsWideEnoughForItsTitle) {
    openWindow();
    QDialog dialog(window());
    dialog.setWindowTitle("A title that is a good deal longer than what it heads");
    dialog.setLayout(ui::column({new QLabel("Hi")}));
    dialog.show();
    EXPECT_GT(dialog.width(), dialog.fontMetrics().horizontalAdvance(dialog.windowTitle()) + 150);
}

TEST_F(WindowLook, ADropdownsListIsAsWideAsItsChoices) {
    openWindow();
    const QString choice = "A choice that is much longer than its box";
    QComboBox box(window());
    box.addItems({"Short", choice});
    box.setFixedWidth(90);
    box.show();
    box.showPopup();
    EXPECT_GT(box.view()->viewport()->width(), box.fontMetrics().horizontalAdvance(choice));
    box.hidePopup();
}

/// Windows names fonts for these classes. With its first style sheet Qt brings them back, and then has the style polish
/// the application.
TEST(OneFont, ReplacesTheSystemsFontsForListsAndMenus) {
    for (const char* className : {"QAbstractItemView", "QMenu"})
        QApplication::setFont(QFont("Times"), className);
    QApplication::style()->polish(qApp);
    EXPECT_EQ(QTreeView().font().family(), "Inter");
    EXPECT_EQ(QMenu().font().family(), "Inter");
}

TEST_F(WindowLook, AChangeIsInProgressUntilItsCallEndsWithoutAnAnswer) {
    openWindow();
    trigger("changesAction");
    editor.mishapFor = [](const EditorCall& call) {
        return call.tool == "set_properties" || call.tool == "write_slots" ? Mishap::Blocks : Mishap::None;
    };
    editActors(R"([{"where": {"label": "Sun"}, "set": [{"property": "intensity", "value": "2"}]}])");
    send("Dim the sun");
    waitUntil([&] { return !rowsOf("changes").filter("In progress").isEmpty(); });
    EXPECT_THAT(rowsOf("changes").join('\n') + chatText(), Not(Says("unknown")));
    find("message")->setFocus();
    trigger("cancelAction");
    waitUntil([&] {
        clock.advance(Duration(100));
        return !workspace->chat().running();
    });
    waitUntil([&] { return !rowsOf("changes").filter("Outcome unknown").isEmpty(); });
    EXPECT_THAT(rowsOf("changes").join('\n'), Not(Says("In progress")));
}

TEST_F(WindowLook, ARebuiltActorSaysSoOnce) {
    openWindow();
    awaitSendable();
    call("delete_actors", json(R"({"where": "Lantern"})"));
    ASSERT_TRUE(finish(workspace->reverts().perform({}, {})));
    trigger("changesAction");
    EXPECT_EQ(rowsOf("changes").join('\n').count("Rebuilt"), 1) << rowsOf("changes").join('\n').toStdString();
}

TEST_F(WindowLook, SpanishRowsAreSpanishWhileTheModelIsToldInEnglish) {
    const Language spanish("es");
    openWindow();
    const Json light =
        json(R"({"what": "PointLight", "label": "L", "set": [{"property": "intensity", "value": "3"}]})");
    const Json edits = json(R"([{"where": {"label": "Sun"}, "rotation": {"pitch": -8}, "set": [
        {"property": "lightColor", "value": "#ff8800"}, {"property": "mobility", "value": "Movable"}]}])");
    gemini.calls({{"edit_actors", {{"edits", edits}}}, {"place_actors", light}}).says("Hecho.");
    converse("Atardecer");
    trigger("changesAction");
    EXPECT_THAT(rowsOf("changes").join('\n'), AllOf(Says("Color de la luz"), Says("cabeceo -8°"), Says("Móvil"),
                                                    Says("Luz puntual"), Says("intensidad 3")));
    EXPECT_THAT(gemini.requests.back().history(), AllOf(Says("added Point light"), Says("intensity 3")));
    closeWindow();
    QLocale::setDefault(QLocale("en"));
}

} // namespace
} // namespace callsheet::test
