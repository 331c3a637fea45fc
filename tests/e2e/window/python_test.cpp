#include "core/base/files.h"
#include "core/unreal/project/recent_projects.h"
#include "tests/support/sample_project.h"
#include "tests/support/window/window_rig.h"
#include "ui/widgets/question_box.h"

#include <QDir>
#include <QStandardPaths>

namespace callsheet::test {
namespace {

using WindowPython = WindowRig;

TEST_F(WindowPython, UndoingATurnAsksFirstAndRefusesAfterAnEditByHand) {
    const size_t actors = editor.world().actors.size();
    // Revert cannot take this tool back, so the editor's own undo is offered.
    editor.addTool("Own.Tools.tidy", {{"type", "object"}}, {{"annotations", {{"destructiveHint", false}}}});
    gemini.calls({{"add_to_scene_from_class", lightNamed("A")}, {"add_to_scene_from_class", lightNamed("B")}, {"tidy"}})
        .says("Two lights.");
    openWindow();
    send("Lights");
    click("allowOnce");
    awaitText("Two lights.");
    awaitIdle();
    editor.world().beginTransaction();
    click("undoTurn");
    find("problem");
    EXPECT_THAT(textOf("problem"), Says("your own work"));

    editor.world().undoStack.pop_back();
    click("undoTurn");
    EXPECT_THAT(find<ui::QuestionBox>()->text(), Says("Steps to undo in the editor: 2"));
    EXPECT_EQ(editor.world().actors.size(), actors + 2);
    click("confirm");
    awaitText("The turn was undone");
    EXPECT_EQ(editor.world().actors.size(), actors);
    EXPECT_EQ(showing("undoTurn"), nullptr);
}

TEST_F(WindowPython, AFailedConnectionLeadsToTheChecksAndToSettingUp) {
    const SampleProject project;
    editor.goAway();
    openWindow();
    waitUntil([&] { return status().state == LinkState::Waiting; });
    click("openProject");
    click("connect");
    EXPECT_THAT(find<QLabel>("finding Server")->text(), Says("Nothing answers"));

    click("doctorSetup");
    click("browseProject");
    chooseFile(project.path());
    click("setupDetails");
    EXPECT_THAT(find<QPlainTextEdit>("setupChanges")->toPlainText(), Says("bDeveloperMode=True"));
    EXPECT_THAT(project.read(), testing::Not(Says("ModelContextProtocol")));
    click("applySetup");
    EXPECT_THAT(project.read(), Says("ModelContextProtocol"));
    EXPECT_FALSE(find("applySetup")->isEnabled());
}

TEST_F(WindowPython, SetUpOffersTheProjectsThatTheEditorOpenedLately) {
    const SampleProject project;
    QStandardPaths::setTestModeEnabled(true);
    const QString folder = unreal::engineSettingsFolder();
    const QScopeGuard tidy([&] {
        QDir(folder).removeRecursively();
        QStandardPaths::setTestModeEnabled(false);
    });
    ASSERT_TRUE(writePrivateFile(folder + "/5.8/Saved/Config/WindowsEditor/EditorSettings.ini",
                                 "RecentlyOpenedProjectFiles=" + project.path().toUtf8()));
    openWindow();
    trigger("setupAction");
    choose("recentProjects", QFileInfo(project.path()).completeBaseName());
    click("setupDetails");
    EXPECT_THAT(find<QPlainTextEdit>("setupChanges")->toPlainText(), Says("bDeveloperMode=True"));
}

TEST_F(WindowPython, TheToolSearchReachesTheGuidesAndAChosenStub) {
    const SampleProject project;
    openWindow();
    trigger("settingsAction");
    find<QTabWidget>("settingsTabs")->setCurrentIndex(3);
    click("chooseStub");
    chooseFile(project.write("unreal.py", SampleProject::stub()));
    click("closeSettings");

    trigger("toolsAction");
    QTest::keyClicks(find("toolSearch"), "PointLight");
    const auto* about = find<QPlainTextEdit>("toolAbout");
    clickRow("tools", "in the Python API");
    waitUntil([&] { return about->toPlainText().contains("set_actor_location"); });
    clickRow("tools", "in the guides");
    waitUntil([&] { return about->toPlainText().contains("place_actors"); });
    EXPECT_EQ(showing("problem"), nullptr);
}

} // namespace
} // namespace callsheet::test
