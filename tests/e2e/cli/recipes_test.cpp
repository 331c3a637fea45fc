#include "core/base/files.h"
#include "tests/support/command_rig.h"
#include "tests/support/sample_project.h"

namespace callsheet::test {
namespace {

class RecipeCommands : public CommandRig {
public:
    void SetUp() override {
        ASSERT_TRUE(writePrivateFile(folder.filePath("Game/Game.uproject"), "{}"));
        editor.world().openProject(folder.filePath("Game/Game.uproject"));
        run({"call", "edit_actors", R"({"edits": [{"where": "Door", "move": {"y": 100}}]})"});
    }
    double doorAt() { return editor.world().labelled("Door").transform.location.y; }
};

TEST_F(RecipeCommands, AValueIsChosenOnSavingAndGivenOnRunning) {
    EXPECT_THAT(run({"recipe", "show"}).lines(),
                testing::ElementsAre("1. Change position of Door", "   * Applies to = Door", "   * Move Y = 100 cm"));
    EXPECT_THAT(run({"recipe", "save", "Slide", "--parameter", "Move Z"}).errors, Says("Applies to, Move Y"));
    const CommandResult saved = run({"recipe", "save", "Slide", "--parameter", "move y=Distance", "--all-projects"});
    EXPECT_EQ(saved.output.trimmed(), folder.filePath("recipes/Slide.json"));
    EXPECT_THAT(saved.errors, Says("Move Y = 100 cm (asked for as Distance)"));

    EXPECT_THAT(run({"recipe", "run", "Slide", "--value", "distance=25"}).errors, Says("Recipe: Slide\nDistance: 25"));
    EXPECT_EQ(doorAt(), 125);
    EXPECT_EQ(run({"recipe", "run", "Slide"}).status, 0);
    EXPECT_EQ(doorAt(), 225);
    for (const char* wrong : {"Distance=far", "Height=2", "Distance"})
        EXPECT_EQ(run({"recipe", "run", "Slide", "--value", wrong}).status, 2) << wrong;
    EXPECT_EQ(run({"recipe", "list", "--value", "Distance=2"}).status, 2);
    EXPECT_EQ(doorAt(), 225);
    EXPECT_THAT(run({"export", "1"}).output, Says("## The recipe Slide"));
}

TEST_F(RecipeCommands, ATerminalAsksAgainAfterAWrongValue) {
    run({"recipe", "save", "Slide", "--parameter", "Applies to", "--parameter", "Move Y"});
    const CommandResult result = runInTerminal({"recipe", "run", "Slide"}, "\nfar\n7\n");
    EXPECT_THAT(result.errors, testing::AllOf(Says("Applies to [Door]:"), Says("Move Y takes a number")));
    EXPECT_EQ(doorAt(), 107);
}

TEST_F(RecipeCommands, ASavedRecipeCanBeKeptForAllProjectsLater) {
    run({"recipe", "save", "Slide"});
    EXPECT_EQ(run({"recipe", "keep", "slide"}).output.trimmed(), folder.filePath("recipes/Slide.json"));
}

class SetupCommand : public CommandRig {};

TEST_F(SetupCommand, TellsThreeStepsAndNamesThePluginOnce) {
    const SampleProject project;
    const QString output = run({"setup", "--project", project.path(), "--allow", "all"}).output;
    EXPECT_THAT(output, testing::AllOf(Says("1. Turn on the editor's MCP server\n"), Says("2. Turn on Python"),
                                       Says("3. Install Callsheet's plugin\n"), Says("Callsheet.uplugin")));
    EXPECT_EQ(output.count("of Callsheet's plugin"), 1);
}

} // namespace
} // namespace callsheet::test
