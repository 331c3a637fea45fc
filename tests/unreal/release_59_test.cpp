#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

using namespace std::chrono_literals;

class Release59 : public Rig {
public:
    void SetUp() override { editor.become(demo::Profile::Unreal59); }

    void awaitWaiting() {
        waitUntil([&] { return !workspace->toolbox().busyReason().isEmpty(); });
        EXPECT_THAT(workspace->toolbox().busyReason(), Says("Compiling shaders"));
    }
    /// Starts a slow task just after the nth write of a property.
    void becomeBusyAtWrite(int number) {
        editor.world().writesInAPage = 1;
        editor.beforeCall = [this, number, seen = 0](const QString& tool) mutable {
            if ((tool == "SetProperties" || tool == "write_slots") && ++seen == number)
                editor.world().slowTask = "Compiling shaders";
        };
    }
    Json intensityOf(int lamp) { return editor.world().labelled(lampLabel(lamp)).components[0].property("intensity"); }
};

TEST_F(Release59, EachEditorsProjectIsLearntFromItsHandshake) {
    EditorStandIn second;
    second.become(demo::Profile::Unreal59);
    second.world().openProject("D:/Work/Harbour/Harbour.uproject");
    open();
    settings().set(setting::servers, {editor.url().toString(), second.url().toString()});
    connect();
    finish(workspace->connections().settled({}));
    finish(workspace->openProject().learn({}));
    EXPECT_EQ(workspace->openProject().identity().value_or(unreal::EditorIdentity()).description(),
              "Courtyard, Unreal 5.9.0");
    EXPECT_EQ(workspace->openProject().projectOf(second.url().toString()), "D:/Work/Harbour/Harbour.uproject");
    EXPECT_EQ(editor.askedForProject + second.askedForProject, 0);
}

TEST_F(Release59, ASlowTaskDelaysAJobAndDoesNotCutIt) {
    connect();
    becomeBusyAtWrite(3);
    gemini.calls({{"edit_actors", halveLamps()}, finishWith("Halved.")});
    startTurn(UserMessage{"Halve the lamps"});
    awaitWaiting();
    clock.fireTimerIn(500ms);
    waitUntil([&] { return clock.hasTimerIn(500ms); });
    editor.world().slowTask.clear();
    clock.advance(500ms);
    EXPECT_EQ(awaitEnding().ending, Ending::Answered);
    for (int lamp = 0; lamp < 40; ++lamp)
        EXPECT_EQ(intensityOf(lamp), lampAtFirst(lamp) / 2);
    EXPECT_EQ(workspace->toolbox().busyReason(), "");
}

TEST_F(Release59, ASlowTaskThatOutlastsTheToolsTimeMeansNotRun) {
    connect();
    editor.world().slowTask = "Compiling shaders";
    gemini.calls("GetCurrentLevel").says("It is busy.");
    startTurn(UserMessage{"Which level?"});
    awaitWaiting();
    clock.advance(60s);
    awaitEnding();
    EXPECT_THAT(outcomes(), testing::ElementsAre(Outcome::NotRun));
    EXPECT_THAT(recorded<CallFinished>().at(0).text, Says("Compiling shaders"));
    EXPECT_TRUE(status().state == LinkState::Connected && !status().blocked);
}

TEST_F(Release59, AnEditorThatIsBusyAtTheStartIsWaitedFor) {
    editor.world().slowTask = "Compiling shaders";
    open();
    ASSERT_TRUE(workspace->connections().connectServers());
    awaitWaiting();
    editor.world().slowTask.clear();
    clock.fireTimerIn(500ms);
    waitUntil([&] { return status().state == LinkState::Connected; });
}

TEST_F(Release59, ThePluginsReadsAreReadsAndATurnCanBeUndone) {
    open(ConnectionMode::KeepConnected);
    gemini.calls("place_actors", {{"what", "PointLight"}}).says("Placed.");
    ask("Add a light");
    const CataloguePtr catalogue = workspace->toolbox().catalogue();
    EXPECT_EQ(catalogue->named("CallsheetTools.get_undo_state")->tool->access, Access::Read);
    EXPECT_EQ(catalogue->named("describe_tools"), nullptr);
    EXPECT_EQ(finish(workspace->editorUndo().plan({})).value().steps, 1);
}

TEST_F(Release59, EveryRecordedToolIsClassedAndItsKitsNameItsOwnTools) {
    REQUIRE_CAPTURES();
    editor.imitate(demo::Profile::Unreal59);
    connect();
    const CataloguePtr catalogue = workspace->toolbox().catalogue();
    const Json more = captureJson("unreal/catalogue-5.9-more.json");
    for (const Json& toolset : more["toolsets"])
        for (const Json& tool : toolset["tools"]) {
            const QString name = textAt(toolset, "name") + '.' + textAt(tool, "name").section('.', -1);
            const Tool& known = *catalogue->named(name)->tool;
            EXPECT_TRUE(known.classedByUs && known.searchWords.size() > 1) << name.toStdString();
        }
    for (const char* request : {"make a blueprint with a variable", "a material graph", "a HUD widget"}) {
        const Kit* kit = catalogue->kitFor(request);
        ASSERT_NE(kit, nullptr) << request;
        for (const QString& name : kit->tools)
            EXPECT_NE(catalogue->named(name), nullptr) << name.toStdString();
    }
}

} // namespace
} // namespace callsheet::test
