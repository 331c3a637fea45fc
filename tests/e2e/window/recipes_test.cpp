#include "core/base/files.h"
#include "tests/support/window/window_rig.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QTreeWidget>

namespace callsheet::test {
namespace {

class WindowRecipes : public WindowRig {
public:
    void SetUp() override {
        ASSERT_TRUE(writePrivateFile(folder.filePath("Game/Game.uproject"), "{}"));
        editor.world().openProject(folder.filePath("Game/Game.uproject"));
        openWindow();
        gemini.calls({{"edit_actors", json(R"({"edits": [{"where": "Street_Lamp_00",
                                                          "set": {"intensity": 3, "lightColor": "#ffeedd"}}]})")},
                      {"finish", {{"message", "Done."}}}});
        converse("Warm the first lamp");
    }
    Json lampsValue(const char* name) { return editor.world().labelled("Street_Lamp_00").components[0].property(name); }
};

TEST_F(WindowRecipes, ValuesAreTickedAndRenamedByKeyboardAndAskedForOnRunning) {
    clickInChat("Save as recipe");
    EXPECT_THAT(rowsOf("recipeSteps"),
                testing::ElementsAre(Says("1. Change intensity, light color of Street_Lamp_00"),
                                     "Applies to | Street_Lamp_00", "Intensity | 3", "Light color | #ffeedd"));
    auto* steps = find<QTreeWidget>("recipeSteps");
    steps->setFocus();
    waitUntil([&] { return steps->hasFocus(); });
    for (const Qt::Key key : {Qt::Key_End, Qt::Key_Space, Qt::Key_Up, Qt::Key_Space, Qt::Key_F2})
        QTest::keyClick(steps, key);
    auto* name = steps->findChild<QLineEdit*>();
    QTest::keyClicks(name, "Brightness");
    QTest::keyClick(name, Qt::Key_Return);
    waitUntil([&] { return rowsOf("recipeSteps").contains("Brightness | 3"); });
    QTest::keyClick(find("allProjects"), Qt::Key_Space);
    enterText("Warm lamp");
    EXPECT_TRUE(QFile::exists(folder.filePath("recipes/Warm lamp.json")));

    clickRow("conversations", "Warm lamp");
    auto* brightness = find<QLineEdit>("parameter Brightness");
    EXPECT_EQ(brightness->text(), "3");
    brightness->setText("a lot");
    QTest::keyClick(brightness, Qt::Key_Return);
    EXPECT_THAT(textOf("askedProblem"), Says("Brightness takes a number"));
    brightness->setText("8");
    click("pickColour");
    auto* typed = find<QLineEdit>("colourName");
    EXPECT_EQ(typed->text(), "#FFEEDD");
    typed->selectAll();
    QTest::keyClicks(typed, "#ff0000");
    QTest::keyClick(typed, Qt::Key_Return);
    click("runRecipe");
    click("allowOnce");
    waitUntil([&] { return lampsValue("intensity") == 8 && lampsValue("lightColor")["g"] == 0; });
    awaitText("Brightness: 8 · Light color: #ff0000");
    EXPECT_THAT(chatText(), Says("Warm lamp"));
    EXPECT_THAT(rowsOf("calls"), testing::Contains("Warm lamp"));
    EXPECT_THAT(gemini.requests, testing::SizeIs(1));
}

TEST_F(WindowRecipes, CancellingTheValuesRunsNothing) {
    ASSERT_TRUE(workspace->recipes().save("Warm lamp", 0, {{"Intensity"}}));
    const size_t entries = workspace->chat().entries().size();
    clickRow("conversations", "Warm lamp");
    QTest::keyClick(find("parameter Intensity"), Qt::Key_Escape);
    waitUntil([&] { return showing("runRecipeDialog") == nullptr; });
    EXPECT_THAT(workspace->chat().entries(), testing::SizeIs(entries));
    EXPECT_FALSE(workspace->queue().busy());
}

} // namespace
} // namespace callsheet::test
