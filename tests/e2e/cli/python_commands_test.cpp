#include "core/agent/examples.h"
#include "tests/support/command_rig.h"
#include "tests/support/sample_project.h"

namespace callsheet::test {
namespace {

class ProjectCommand : public CommandRig {
public:
    SampleProject project;
};

TEST_F(ProjectCommand, TheSixthExamplePlaysInTheDemo) {
    environment.remove("GEMINI_API_KEY");
    const QString prompt = exampleRequests().at(5);
    const CommandResult unchecked = runInTerminal({"ask", "--demo", prompt}, "y\n");
    EXPECT_EQ(unchecked.status, 0);
    EXPECT_THAT(unchecked.output, testing::AllOf(Says("It logged `5.8.3"), Says("Python is simulated")));
    EXPECT_THAT(unchecked.errors, Says("Warning: This script is unchecked"));

    project.write(SampleProject::stubPath, SampleProject::stub());
    const CommandResult checked = runInTerminal({"ask", "--demo", "--project", project.path(), prompt}, "y\n");
    EXPECT_EQ(checked.output, unchecked.output);
    EXPECT_THAT(checked.errors, testing::Not(Says("unchecked")));
}

TEST_F(ProjectCommand, DocsAnswersWithoutAKeyOrAnEditorAndIndexesOnce) {
    environment.remove("GEMINI_API_KEY");
    editor.goAway();
    EXPECT_THAT(run({"docs", "api", "Actor"}).output, Says("Developer Mode"));
    project.write(SampleProject::stubPath, SampleProject::stub());
    const QStringList lookUp{"docs", "api", "AActor::SetActorLocation", "--project", project.folder()};
    const CommandResult first = run(lookUp);
    EXPECT_EQ(first.status, 0);
    EXPECT_THAT(first.lines().value(0), Says("unreal.Actor.set_actor_location("));
    EXPECT_THAT(first.errors, Says("Indexing the Python API"));
    EXPECT_EQ(run(lookUp).errors, "");

    project.write("Guides/air.md", "# Airships\n\nTie the zeppelin to a mast.\n");
    EXPECT_THAT(run({"docs", "guide", "moor", "a", "zeppelin", "--guides", project.path("Guides")}).output,
                Says("air.md\n\nTie the zeppelin"));
}

TEST_F(ProjectCommand, WrongUsageIsNamed) {
    for (const auto& [arguments, words] :
         std::map<QStringList, QString>{{{"docs", "manual", "Actor"}, "api or guide"},
                                        {{"docs", "api"}, "docs api|guide QUERY"},
                                        {{"docs", "guide", "x", "--guides", project.path("Gone")}, "is not a folder"},
                                        {{"doctor", "--project", project.path("Gone")}, "does not exist"},
                                        {{"setup"}, "--project"}}) {
        const CommandResult result = run(arguments);
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.errors, Says(words));
    }
}

TEST_F(ProjectCommand, SetupShowsTheChangesAndAsksFirst) {
    const QByteArray before = project.read();
    const QStringList setup{"setup", "--project", project.path()};
    const CommandResult unasked = run(setup);
    EXPECT_EQ(unasked.status, 1);
    EXPECT_THAT(unasked.output, testing::AllOf(Says("+ bDeveloperMode=True"), Says("start-server.txt")));
    EXPECT_THAT(unasked.errors, testing::AllOf(Says("--allow all"), Says("editor seems to be running")));
    EXPECT_EQ(runInTerminal(setup, "n\n").status, 1);
    EXPECT_EQ(project.read(), before);

    EXPECT_EQ(runInTerminal(setup, "Y\n").status, 0);
    EXPECT_THAT(project.read(), Says("AllToolsets"));
    const CommandResult again = run({"setup"});
    EXPECT_EQ(again.status, 0);
    EXPECT_THAT(again.output, Says("set up already"));
}

TEST_F(ProjectCommand, SetupWithAllowAllDoesNotAsk) {
    editor.goAway();
    const CommandResult result = run({"setup", "--project", project.folder(), "--allow", "all"});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.errors, "");
    EXPECT_THAT(result.output, Says("Backup: " + project.path("Game.uproject.callsheet-backup")));
}

TEST_F(ProjectCommand, SetupRefusesAnOldEngineAndWritesNothing) {
    project.write("Game.uproject", R"({"EngineAssociation": "5.6"})");
    const CommandResult result = run({"setup", "--project", project.path(), "--allow", "all"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors, Says("5.8 or later"));
    EXPECT_THAT(QDir(project.folder()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                testing::ElementsAre("Game.uproject"));
}

TEST_F(ProjectCommand, PathsMayBeInQuotes) {
    const auto copied = [](const QString& path) { return " \"" + QDir::toNativeSeparators(path) + "\" "; };
    const QString servers = project.write("mcp.json", toBytes({{"off", {{"command", "none"}, {"disabled", true}}}}));
    gemini.says("Read.");
    const CommandResult result =
        run({"ask", "Read this", "--server", editor.url().toString(), "--project", copied(project.path()), "--guides",
             copied(project.folder()), "--mcp-config", copied(servers), "--attach",
             copied(project.write("brief.txt", "A harbour at dusk"))});
    ASSERT_EQ(result.status, 0) << result.errors.toStdString();
    EXPECT_THAT(toText(gemini.requests.back().body), Says("A harbour at dusk"));
}

TEST_F(ProjectCommand, DoctorPassesWhenAllIsThere) {
    project.write(SampleProject::stubPath, SampleProject::stub());
    const CommandResult result = run({"doctor", "--project", project.path()});
    EXPECT_EQ(result.status, 0);
    ASSERT_GE(result.lines().size(), 7);
    // The seventh, throttling, depends on how fast this computer is.
    EXPECT_THAT(result.lines().first(6), testing::Each(Says("ok       ")));
}

TEST_F(ProjectCommand, DoctorGivesAFixForEachProblem) {
    environment.remove("GEMINI_API_KEY");
    editor.goAway();
    const CommandResult result = run({"doctor"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.lines(),
                testing::ElementsAre(
                    Says("problem  Key"), Says("GEMINI_API_KEY"), Says("skipped  Model"), Says("problem  Server"),
                    Says("ModelContextProtocol.StartServer"), Says("skipped  Toolsets"), Says("skipped  Python tool"),
                    Says("warning  Python stub"), Says("--project"), Says("skipped  Editor throttling"),
                    Says("skipped  Project"), Says("skipped  Packaging")));
}

} // namespace
} // namespace callsheet::test
