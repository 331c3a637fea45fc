#include "core/agent/examples.h"
#include "tests/support/command_rig.h"
#include "tests/support/everyday_jobs.h"
#include "tests/support/sample_project.h"

namespace callsheet::test {
namespace {

class MainJob : public CommandRig, public testing::WithParamInterface<std::tuple<Framing, Shape>> {};

TEST_P(MainJob, SpawnsALightAmongAllTheRealTools) {
    REQUIRE_CAPTURES();
    editor.useRealCatalogue();
    std::tie(editor.framing, editor.shape) = GetParam();
    const QString tool = "SceneTools_add_to_scene_from_class";
    gemini.calls(tool, lightNamed("Lamp")).says("The light is at 0, 0, 300.");

    const CommandResult result = run({"ask", "Spawn a PointLight at position X=0, Y=0, Z=300"});

    EXPECT_EQ(result.status, 0) << result.errors.toStdString();
    EXPECT_EQ(result.output, "The light is at 0, 0, 300.\n");
    ASSERT_EQ(gemini.requests.size(), 2);
    EXPECT_THAT(gemini.requests[0].declared(), testing::Contains(Says(tool)));
    EXPECT_LE(gemini.requests[0].bytes, 64 * 1024);
    EXPECT_THAT(gemini.requests[1].result(), Says("PersistentLevel.PointLight_41"));
    EXPECT_EQ(editor.count("add_to_scene_from_class"), 1);
    EXPECT_EQ(editor.world().actors.back().transform.location.z, 300);
}

INSTANTIATE_TEST_SUITE_P(
    EveryFramingAndShape, MainJob,
    testing::Values(std::tuple(Framing::Json, Shape::ToolSearch), std::tuple(Framing::OpenStream, Shape::ToolSearch),
                    std::tuple(Framing::ClosedStream, Shape::ToolSearch), std::tuple(Framing::OpenStream, Shape::Flat),
                    std::tuple(Framing::ClosedStream, Shape::Proxy), std::tuple(Framing::Json, Shape::Preview)));

class CommandOnEachRelease : public CommandRig, public testing::WithParamInterface<demo::Profile> {};

TEST_P(CommandOnEachRelease, EverydayJobsLeaveTheRightEndState) {
    REQUIRE_CAPTURES();
    editor.imitate(GetParam());
    expectEverydayJobsToWork(editor, gemini, [this](const QString& message) {
        // With no terminal, any other question would be a denial.
        const bool runsScript = message == exampleRequests().last();
        const CommandResult result = run({"ask", "--allow", runsScript ? "all" : "write", message});
        EXPECT_EQ(result.status, 0) << result.errors.toStdString();
        EXPECT_THAT(result.errors, Says("Editor: Courtyard, Unreal " + editor.world().engineVersion().left(5)));
        return result.output;
    });
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, CommandOnEachRelease, everyRelease(), releaseName);

using OpenProjectCommand = CommandRig;

TEST_F(OpenProjectCommand, AskSaysWhenAnotherProjectIsOpen) {
    const SampleProject project;
    gemini.says("Hello.");
    const CommandResult result = run({"ask", "--json", "--project", project.path(), "Hello"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.errors, Says("Courtyard.uproject open, but the project chosen in Callsheet is"));
}

using DemoCommand = CommandRig;

TEST_F(DemoCommand, PlaysTheFirstFiveExamplesWithoutAKeyOrAQuestion) {
    environment.remove("GEMINI_API_KEY");
    const QStringList examples = exampleRequests();
    const QStringList expected{"SceneTools", "X=0, Y=0, Z=300", "| Door |", "2 of 3 tests passed",
                               "compiled without errors"};
    for (qsizetype index = 0; index < expected.size(); ++index) {
        const CommandResult result = run({"ask", "--demo", examples[index]});
        EXPECT_EQ(result.status, 0);
        EXPECT_THAT(result.output, Says(expected[index]));
    }
    EXPECT_THAT(run({"ask", "--demo", "Build a castle"}).output, Says("I know only these requests"));
    EXPECT_FALSE(QFile::exists(folder.filePath("history.sqlite"))) << "The demo keeps out of the real history.";
}

TEST_F(DemoCommand, ItsEditorCanBeAnotherRelease) {
    const CommandResult result = run({"ask", "--demo-editor", "5.9", "--allow", "all", exampleRequests().last()});
    EXPECT_THAT(result.errors, Says("execute_python"));
    EXPECT_THAT(result.output, Says("It logged `5.9.0"));
    EXPECT_THAT(run({"ask", "--demo-editor", "5.7", "Hello"}).errors, Says("takes 5.8.0, 5.8.3 or 5.9"));
}

TEST_F(DemoCommand, ARealModelCanDriveTheSimulatedEditor) {
    gemini.calls("ActorTools_get_label", {{"actor", door()}}).says("It is the door.");
    EXPECT_EQ(run({"ask", "--demo", "--model", "gemini-flash-latest", "What is selected?"}).output,
              "It is the door.\n");
    EXPECT_EQ(gemini.requests.at(1).result(), "Door");
}

} // namespace
} // namespace callsheet::test
