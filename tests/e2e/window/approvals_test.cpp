#include "core/base/files.h"
#include "tests/support/window/window_rig.h"
#include "ui/widgets/question_box.h"

#include <QComboBox>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>

namespace callsheet::test {
namespace {

class WindowApprovals : public WindowRig {
public:
    [[nodiscard]] QComboBox* mode() const { return find<QComboBox>("allow"); }
    [[nodiscard]] Access savedMode() const { return Settings(path).policy().allowed; }
    void openApprovalsPage() const {
        trigger("settingsAction");
        find<QTabWidget>("settingsTabs")->setCurrentIndex(2);
    }

    QString path = folder.filePath("settings.ini");
};

TEST_F(WindowApprovals, NoWheelOrStrayKeyChangesAChoice) {
    openWindow();
    for (const char* name : {"allow", "model"}) {
        auto* box = find<QComboBox>(name);
        const QString before = box->currentText();
        box->setFocus();
        QWheelEvent notch({5, 5}, box->mapToGlobal(QPointF(5, 5)), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(box, &notch);
        EXPECT_EQ(box->currentText(), before) << name;
    }
    QTest::keyClicks(mode(), "Now");
    for (const Qt::Key key : {Qt::Key_End, Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Return, Qt::Key_Down})
        QTest::keyClick(mode(), key);
    EXPECT_EQ(mode()->currentText(), "Ask before what can't be reverted");
    EXPECT_EQ(showing("confirm"), nullptr);
    EXPECT_EQ(savedMode(), Access::Write);
}

TEST_F(WindowApprovals, NeverAskIsConfirmedAndShowsAsAWarning) {
    openWindow();
    choose("allow", "Never ask");
    QTest::keyClick(find<ui::QuestionBox>(), Qt::Key_Return);
    waitUntil([&] { return showing<ui::QuestionBox>({}) == nullptr; });
    EXPECT_EQ(savedMode(), Access::Write);
    EXPECT_EQ(mode()->currentText(), "Ask before what can't be reverted");
    EXPECT_FALSE(mode()->property("warning").toBool());

    choose("allow", "Never ask");
    click("confirm");
    EXPECT_EQ(savedMode(), Access::Risky);
    EXPECT_TRUE(mode()->property("warning").toBool());
}

TEST_F(WindowApprovals, TheHeaderAndTheToolsFollowAnotherWindow) {
    openWindow();
    Settings other(path);
    other.set(setting::allow, "all");
    waitUntil([&] { return mode()->currentText() == "Never ask"; });
    other.set(setting::allow, "read");
    waitUntil([&] { return mode()->currentText() == "Ask before any change"; });

    trigger("toolsAction");
    clickRow("tools", "Blueprint |");
    other.setListed(setting::toolsOff, "elsewhere Tools", true);
    QTest::keyClick(find("tools"), Qt::Key_Space);
    EXPECT_THAT(Settings(path).get(setting::toolsOff), testing::ElementsAre("elsewhere Tools", Says("BlueprintTools")));
}

TEST_F(WindowApprovals, RevokingARuleThatIsAlreadyGoneLeavesTheOthers) {
    const Rule stale{{"git", {}, "stale"}, Access::Risky, "python3 git.py"};
    const Rule kept{{"git", {}, "kept"}, Access::Risky, "python3 git.py"};
    Settings other(path);
    other.saveRule(stale);
    other.saveRule(kept);
    openWindow();
    openApprovalsPage();
    clickRow("rules", "stale");
    other.revokeRule(stale);
    find<QPushButton>("revokeRule")->click();
    EXPECT_THAT(rowsOf("rules"), testing::ElementsAre(testing::AllOf(Says("kept"), Says("Only for python3 git.py"))));
    EXPECT_THAT(Settings(path).policy().rules, testing::ElementsAre(kept));
}

TEST_F(WindowApprovals, AServersMarksCanBeDistrusted) {
    editor.addTool("Own.Tools.peek", {{"type", "object"}}, {{"annotations", {{"readOnlyHint", true}}}});
    openWindow();
    trigger("toolsAction");
    clickRow("tools", "Peek | read");
    openApprovalsPage();
    clickRow("trustedServers", editor.url().toString());
    QTest::keyClick(find("trustedServers"), Qt::Key_Space);
    EXPECT_THAT(rowsOf("tools"), testing::Contains("Peek | risky"));
    EXPECT_THAT(Settings(path).get(setting::distrustedServers), testing::ElementsAre(editor.url().toString()));
}

TEST_F(WindowApprovals, DamagedSettingsAreExplainedAndCanBeWrittenAfresh) {
    ASSERT_TRUE(writePrivateFile(path, "[General]\nmax_rounds=7\nallow read\n"));
    openWindow();
    EXPECT_THAT(textOf("settingsProblem"), Says("line 3 is not a setting"));
    EXPECT_EQ(mode()->currentText(), "Ask before any change");
    click("rewriteSettings");
    EXPECT_EQ(showing("settingsProblem"), nullptr);
    EXPECT_THAT(readFile(path).value(), testing::AllOf(Says("allow=read"), Says("max_rounds=7")));
}

TEST_F(WindowApprovals, AnEmptyListToSaveIsCalledSavingEverything) {
    gemini.calls("save_assets", {{"asset_paths", Json::array()}}).says("Not saved.");
    openWindow();
    send("Save");
    EXPECT_EQ(find<QLabel>("approvalTitle")->text(), "Save everything?");
    click("deny");
    awaitIdle();
}

TEST_F(WindowApprovals, AQuestionStandsUnderTheConversationAndTheMessageBoxStaysPut) {
    gemini.calls("save_assets", {{"asset_paths", Json::array()}}).says("Not saved.");
    openWindow();
    const int boxPlace = find("composer")->geometry().bottom();
    send("Save");
    waitUntil([&] { return find("approvalBar")->y() < 200; });
    awaitChat([](const ViewProbe& chat) { return chat.scrolling().end <= 1; });
    EXPECT_EQ(find("composer")->geometry().bottom(), boxPlace);
    click("deny");
    awaitIdle();
    waitUntil([&] { return find("transcript")->height() > find("composer")->y() - 100; });
}

TEST_F(WindowApprovals, NothingOverlapsInAShortCompactWindow) {
    editor.addTool("Own.Tools.execute", json(R"({"type":"object","properties":{"script":{"type":"string"}}})"));
    gemini.calls("execute", {{"script", QString("print(1)\n").repeated(60)}}).says("Not run.");
    openWindow();
    trigger("compactAction");
    window()->resize(420, 300);
    send("Run it");
    const auto frameOf = [this](const char* name) {
        return QRect(find(name)->mapTo(window(), QPoint()), find(name)->size());
    };
    waitUntil([&] {
        int bottom = 0;
        for (const char* name :
             {"approvalTitle", "approvalReasons", "approvalArguments", "denialNote", "allowOnce", "message", "send"}) {
            if (frameOf(name).top() < bottom || frameOf(name).height() < 16)
                return false;
            bottom = frameOf(name).bottom();
        }
        return bottom < window()->height();
    });
    click("deny");
    awaitIdle();
}

TEST_F(WindowApprovals, TheAnswersComeJustBeforeTheMessageBoxByKeyboard) {
    editor.addTool("Own.Tools.wipe", json(R"({"type":"object"})"));
    gemini.calls("wipe").says("Kept.");
    openWindow();
    send("Go");
    waitUntil([this] { return find("allowOnce")->isEnabled(); });
    find("message")->setFocus();
    QStringList reached;
    for (int step = 0; step < 4; ++step) {
        QTest::keyClick(window()->focusWidget(), Qt::Key_Backtab);
        reached += window()->focusWidget()->objectName();
    }
    EXPECT_EQ(reached.join(' '), "allowMore allowOnce deny denialNote");
    click("deny");
    awaitText("Kept.");
}

TEST_F(WindowApprovals, AQuestionSpellsOutTheNameAndHoldsAllOfAVeryLongLine) {
    const QString name = QString("wipe") + QChar(0x202E) + "teg";
    editor.addTool("Own.Tools." + name, json(R"({"type":"object","properties":{"text":{"type":"string"}}})"));
    gemini.calls(name, {{"text", QString(1'000'000, 'q') + "END"}}).says("Kept.");
    openWindow();
    send("Go");
    const QTextDocument* shown = find<QPlainTextEdit>("approvalArguments")->document();
    waitUntil([&] { return find("allowOnce")->isEnabled(); });
    EXPECT_EQ(find<QPlainTextEdit>("approvalArguments")->verticalScrollBar()->value(), 0);
    EXPECT_EQ(shown->toPlainText().count('q'), 1'000'000);
    EXPECT_THAT(shown->lastBlock().text(), Says("END"));
    find<QAbstractButton>("approvalDetails")->click();
    EXPECT_FALSE(find("allowOnce")->isEnabled() || find("allowMore")->isEnabled()) << "Only a part is shown yet.";
    waitUntil([&] { return find("allowOnce")->isEnabled(); });
    EXPECT_THAT(shown->lastBlock().text(), Says("END"));
    for (QTextBlock line = shown->begin(); line.isValid(); line = line.next())
        ASSERT_LT(line.length(), 2100) << "Qt lays out a whole line to show any of it.";
    QString labels;
    for (const QLabel* label : find("approvalBar")->findChildren<QLabel*>())
        labels += label->text();
    EXPECT_THAT(labels, testing::AllOf(Says("ipe\\u202eteg"), testing::Not(Says(name.mid(1)))));
    click("deny");
    awaitText("Kept.");
    EXPECT_THAT(chatText(), testing::Not(Says(name)));
}

} // namespace
} // namespace callsheet::test
