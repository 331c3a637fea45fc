#include "core/agent/examples.h"
#include "tests/support/command_rig.h"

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
    EXPECT_THAT(gemini.requests[1].result(), Says("PersistentLevel.PointLight_1"));
    EXPECT_EQ(editor.count("add_to_scene_from_class"), 1);
    EXPECT_EQ(editor.world().actors.back().transform["location"]["z"], 300);
}

INSTANTIATE_TEST_SUITE_P(
    EveryFramingAndShape, MainJob,
    testing::Values(std::tuple(Framing::Json, Shape::ToolSearch), std::tuple(Framing::OpenStream, Shape::ToolSearch),
                    std::tuple(Framing::ClosedStream, Shape::ToolSearch), std::tuple(Framing::OpenStream, Shape::Flat),
                    std::tuple(Framing::ClosedStream, Shape::Proxy), std::tuple(Framing::Json, Shape::Preview)));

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

TEST_F(DemoCommand, ARealModelCanDriveTheSimulatedEditor) {
    gemini.calls("ActorTools_get_label", {{"actor", door()}}).says("It is the door.");
    EXPECT_EQ(run({"ask", "--demo", "--model", "gemini-flash-latest", "What is selected?"}).output,
              "It is the door.\n");
    EXPECT_EQ(gemini.requests.at(1).result(), "Door");
}

} // namespace
} // namespace callsheet::test
