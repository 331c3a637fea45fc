// Steps and checks in a game that runs real graphs.
#include "app/demo/editor/graphs/by_hand.h"
#include "tests/play/play_rig.h"

namespace callsheet::test {
namespace {

class PlayedGames : public PlayRig {
public:
    void SetUp() override {
        PlayRig::SetUp();
        demo::addSampleBlueprints(world());
    }
    /// Makes /Game/BP_Toy, and places it as Toy.
    void placeToy(const QString& logic, const Json& variables = Json::array()) {
        run("edit_blueprint", toBytes({{"asset", "/Game/BP_Toy"}, {"logic", logic}, {"variables", variables}}));
        run("place_actors", R"({"what": "BP_Toy", "label": "Toy", "at": {"x": 900, "y": 900, "z": 50}})");
    }
    int compiles() { return editor.count(stock("compile_blueprint")); }
};

TEST_P(PlayedGames, ATeleportFiresOverlapsAndChecksReadVariablesComponentsAndThePlayer) {
    const demo::Vector start = at("PlayerStart");
    play(R"({"expect": "not actor('Cellar Door').bOpen and player.Health == 50"}, {"teleport": "Cellar Door"},
            {"expect": "actor('Cellar Door').Hinge.relativeRotation.yaw > 80 and actor('Cellar Door').bOpen"},
            {"teleport": "100,200,300"}, {"expect": "player.location.y == 200"}, {"picture": true})");
    EXPECT_EQ(report().checksHeld(), 3);
    EXPECT_EQ(last.pictures.size(), 1);
    EXPECT_FALSE(last.warned) << last.text.toStdString();
    EXPECT_THAT(at("PlayerStart"), IsAt(start.x, start.y, start.z));
    EXPECT_TRUE(changes().empty());
}

TEST_P(PlayedGames, ThePlayerIsFoundWhereASearchByClassSkipsSubclasses) {
    world().endings.typeFilterIncludesSubclasses = false;
    play(R"({"expect": "player.Health == 50"})");
}

TEST_P(PlayedGames, WaitsLetTheGameRun) {
    placeToy("def BeginPlay():\n    Delay(3)\n    PrintString('Gone')\n    DestroyActor()");
    const int before = compiles();
    play(R"({"wait": 1.3}, {"expect": "count('Toy') == 1 and printed == ''"}, {"wait": 1.3},
            {"expect": "actor('Toy') == None and printed == 'Gone'"})");
    EXPECT_EQ(compiles(), before);
    EXPECT_THAT(play(R"({"wait": 1.3}, {"wait": 1.3}, {"expect": "actor('Toy').location.x > 0"})", Outcome::Failed),
                Says("The game has no actor Toy"));
}

TEST_P(PlayedGames, AnActorThatSpinsKeepsItsSpeedAndItsShape) {
    placeToy("def Tick(DeltaSeconds):\n    AddActorLocalRotation(DeltaRotation=Rotator(yaw=90 * DeltaSeconds))");
    play(R"({"wait": 1.3}, {"expect": "abs(actor('Toy').rotation.yaw - 162) < 2 and actor('Toy').scale.x == 1"})");
}

TEST_P(PlayedGames, AnErrorOfEveryTickComesOnceWithItsBlueprintAndNode) {
    placeToy("def Tick():\n    Foe.SetActorHiddenInGame(True)", json(R"([{"name": "Foe", "type": "Actor"}])"));
    play(R"({"wait": 0.7})", Outcome::Failed);
    const auto errors = report().errors;
    ASSERT_EQ(errors.size(), 1) << last.text.toStdString();
    EXPECT_THAT(errors[0].message, Says("Accessed None"));
    EXPECT_EQ(errors[0].blueprint, "BP_Toy");
    EXPECT_THAT(errors[0].node, Says("Hidden"));
    EXPECT_GT(errors[0].times, 30);
}

TEST_P(PlayedGames, KeysAndInputActionsReachTheGame) {
    if (!world().is59())
        GTEST_SKIP() << "Only 5.9 can press keys.";
    placeToy(
        "def Key_SpaceBar_Pressed():\n    PrintString('Jump')\ndef IA_Interact_Started():\n    PrintString('Use')");
    play(R"({"press": "space"}, {"press": "IA_Interact", "seconds": 0.7}, {"expect": "printed == 'Jump\\nUse'"})");
    EXPECT_THAT(play(R"({"press": "IA_Interakt"})", Outcome::Failed), Says("IA_Interact"));
    EXPECT_EQ(editor.count("StartPIE"), 1);
}

TEST_P(PlayedGames, ABlueprintThatAnotherToolChangedIsCompiledFirstAndMustCompile) {
    placeToy("def BeginPlay():\n    PrintString('Hi')");
    const Json blueprint = demo::referenceTo("/Game/BP_Toy.BP_Toy");
    run(stock("add_variable"), toBytes({{"blueprint", blueprint}, {"name", "Extra"}, {"type_name", "int"}}));
    world().endings.nextCompileError = "A pin is loose";
    EXPECT_THAT(play(R"({"wait": 0})", Outcome::Failed), Says("BP_Toy does not compile"));
    EXPECT_EQ(editor.count("StartPIE"), 0);

    const int before = compiles();
    play(R"({"expect": "printed == 'Hi'"})");
    play(R"({"expect": "printed == 'Hi'"})");
    EXPECT_EQ(compiles(), before + 1);
    revert({.afterTurn = 0});
    EXPECT_FALSE(has("Toy"));
    play(R"({"wait": 0})");
}

TEST_P(PlayedGames, TheThrottleIsLiftedForTheGameAndPutBack) {
    play(R"({"wait": 0})");
    QStringList order;
    for (const EditorCall& call : editor.calls)
        if (call.tool.endsWith("PIE") || call.tool == stock("set_properties"))
            order += call.tool.endsWith("PIE") ? call.tool : textAt(call.arguments, "values");
    EXPECT_THAT(order,
                testing::ElementsAre(Says("Foreground\":false"), "StartPIE", "StopPIE", Says("Foreground\":true")));
}

TEST_P(PlayedGames, APictureThatFailsIsOnlyAWarning) {
    editor.answerWith("CaptureEditorImage", "No window", true);
    editor.answerWith("CaptureGameViewport", "No window", true);
    EXPECT_THAT(play(R"({"picture": true}, {"expect": "count('Door') == 1"})"), Says("gave no picture"));
    EXPECT_TRUE(last.warned);
}

TEST_P(PlayedGames, ASearchThatMissesTheGameNeverLeadsToAWriteInTheLevel) {
    const QString level = world().pathOf(world().labelled("Door"));
    const Json found = {{"refPath", level}, {"actorPath", level}, {"label", "Door"}};
    const QString inGame = level.section('/', 0, -2) + "/UEDPIE_0_" + level.section('/', -1);
    duringPlay([&] {
        editor.answerWith(stock("find_actors"), toText({{"returnValue", Json::array({found})}}));
        editor.answerWith("execute_python",
                          toText({{"returnValue", toText(Json::array({Json::array({inGame, "Door"})}))}}));
    });
    const QByteArray steps = R"({"expect": "actor('Door').rotation.yaw == 90"})";
    if (world().is59())
        play(steps);
    else
        EXPECT_THAT(play(steps + R"(, {"teleport": "0,0,0"})", Outcome::Failed), Says("does not see the running game"));
    EXPECT_EQ(editor.count(stock("set_actor_transform")), 0);
}

INSTANTIATE_TEST_SUITE_P(Editors, PlayedGames, everyEditorKind(), editorKindName);

} // namespace
} // namespace callsheet::test
