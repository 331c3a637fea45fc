#include "app/demo/editor/user.h"
#include "core/base/files.h"
#include "tests/level/level_rig.h"
#include "tests/support/command_rig.h"

namespace callsheet::test {
namespace {

class ChangeCommands : public CommandRig {
public:
    demo::World& world() { return editor.world(); }
    Json intensityOf(int lamp) { return world().labelled(lampLabel(lamp)).components[0].property("intensity"); }
    CommandResult job(std::vector<ModelCall> calls) {
        calls.push_back(finishWith("Done."));
        gemini.calls(calls);
        CommandResult result = run({"ask", "Do the job"});
        EXPECT_EQ(result.status, 0) << result.errors.toStdString();
        environment.remove("GEMINI_API_KEY");
        return result;
    }
};

QString brighten(const QString& label) {
    return QString(R"({"edits": [{"where": "%1", "set": {"intensity": 77}}]})").arg(label);
}

TEST_F(ChangeCommands, RevertTakesTheLatestChangeWhicheverConversationHoldsIt) {
    const auto bright = [this] { return std::tuple(intensityOf(0) == 77, intensityOf(1) == 77, intensityOf(2) == 77); };
    run({"call", "edit_actors", brighten(lampLabel(0))});
    job({{"edit_actors", json(brighten(lampLabel(1)).toUtf8())}});
    run({"call", "query_actors", R"({"where": "Door"})"});
    EXPECT_THAT(run({"changes"}).output, Says("Street_Lamp_01"));
    run({"call", "edit_actors", brighten(lampLabel(2))});

    EXPECT_EQ(run({"revert"}).status, 0);
    EXPECT_EQ(bright(), std::tuple(true, true, false));
    run({"call", "query_actors", R"({"where": "Door"})"});
    EXPECT_EQ(run({"revert"}).status, 0);
    EXPECT_EQ(bright(), std::tuple(true, false, false));
    EXPECT_EQ(run({"revert"}).status, 0);
    EXPECT_EQ(bright(), std::tuple(false, false, false));
}

TEST_F(ChangeCommands, RevertHintsAtTheLaterChangesOfAValueAndTakesThemWhenAsked) {
    run({"call", "edit_actors", brighten(lampLabel(0))});
    run({"call", "edit_actors", brighten(lampLabel(1))});
    run({"call", "edit_actors", brighten(lampLabel(0)).replace("77", "88")});
    EXPECT_THAT(run({"revert", "--turn", "1"}).errors, Says("--with-later"));
    EXPECT_EQ(run({"revert", "--turn", "1", "--with-later"}).status, 0);
    EXPECT_TRUE(intensityOf(0) == lampAtFirst(0) && intensityOf(1) == 77);
}

TEST_F(ChangeCommands, RevertSinceGoesBackToBeforeThatTurn) {
    for (int lamp = 0; lamp < 3; ++lamp)
        run({"call", "edit_actors", brighten(lampLabel(lamp))});
    EXPECT_EQ(run({"revert", "--since", "2"}).status, 0);
    EXPECT_TRUE(intensityOf(0) == 77 && intensityOf(1) == lampAtFirst(1) && intensityOf(2) == lampAtFirst(2));
}

TEST_F(ChangeCommands, RedoMakesTheLatestRevertAgainOrWhatIsNamed) {
    for (int lamp = 0; lamp < 2; ++lamp)
        run({"call", "edit_actors", brighten(lampLabel(lamp))});
    EXPECT_THAT(run({"redo"}).output, Says("nothing to redo"));
    run({"revert"});
    run({"revert"});
    job({{"edit_actors", json(brighten(lampLabel(2)).toUtf8())}});
    EXPECT_EQ(run({"redo"}).status, 0);
    EXPECT_TRUE(intensityOf(0) == 77 && intensityOf(1) == lampAtFirst(1));
    EXPECT_EQ(run({"changes", "--json"}).jsonLines().at(0)["state"], "applied");
    EXPECT_EQ(run({"redo", "--change", "2", "1"}).status, 0);
    EXPECT_EQ(intensityOf(1), 77);
    EXPECT_EQ(run({"redo", "--turn", "9"}).status, 1);
    EXPECT_EQ(run({"redo", "--all"}).status, 2);
}

TEST_F(ChangeCommands, ARedoneTurnBecomesARecipe) {
    run({"call", "edit_actors", brighten(lampLabel(0))});
    run({"revert"});
    run({"redo"});
    const CommandResult shown = run({"recipe", "show"});
    EXPECT_EQ(shown.status, 0) << shown.errors.toStdString();
    EXPECT_THAT(shown.output, Says("77"));

    // Each run of the demo has a new editor, which has lost the last one's changes.
    run({"ask", "--demo", "Halve the street lamps"});
    EXPECT_THAT(run({"changes", "--demo"}).output, Says("lost when the editor closed"));
    run({"redo", "--demo"});
    EXPECT_THAT(run({"recipe", "show", "--demo"}).output, Says("Street_Lamp_*"));
}

TEST_F(ChangeCommands, AnExportHoldsTheChildCallsOfEveryRunWithRisingNumbers) {
    for (int lamp = 0; lamp < 2; ++lamp)
        run({"call", "edit_actors", brighten(lampLabel(lamp))});
    const Json exported = json(run({"export", "--json", "1"}).output.toUtf8());
    int calls = 0;
    std::set<qint64> parents;
    for (const Json& entry : exported["entries"]) {
        EXPECT_NE(entry["type"], "unknown");
        if (entry["type"] != "call_requested")
            continue;
        EXPECT_EQ(entry["call"], ++calls);
        if (entry.contains("parent"))
            parents.insert(integerOf(entry["parent"]));
    }
    EXPECT_EQ(parents.size(), 2);
}

TEST_F(ChangeCommands, ExternalActorsStayUnsavedFromOneRunToTheNext) {
    std::erase_if(editor.toolsets().get_ref<Json::array_t&>(),
                  [](const Json& toolset) { return textAt(toolset, "name").endsWith("CallsheetTools"); });
    demo::useExternalActors(world());
    run({"call", "edit_actors", brighten(lampLabel(0))});
    EXPECT_EQ(run({"changes", "--json"}).jsonLines().at(0)["unsaved"], true);
}

TEST_F(ChangeCommands, ASaveByHandDoesNotHideTheLatestChange) {
    run({"call", "edit_actors", brighten(lampLabel(0))});
    run({"revert"});
    job({{"edit_actors", json(brighten(lampLabel(1)).toUtf8())}});
    run({"call", "--allow", "all", "save_assets", R"({"asset_paths": []})"});
    EXPECT_EQ(run({"revert"}).status, 0);
    EXPECT_EQ(intensityOf(1), lampAtFirst(1));
}

TEST_F(ChangeCommands, RevertAndRecipeDoNotReachPastATurnThatCannotBeReverted) {
    gemini.calls({{"edit_actors", json(brighten(lampLabel(0)).toUtf8())}, finishWith("Done.")});
    run({"ask", "Brighten it"});
    gemini.calls("add_function_graph", {{"blueprint", "BP_Torch"}, {"graph_name", "Refuel"}}).says("Added.");
    run({"ask", "--continue", "--allow", "all", "Give it fuel"});
    gemini.calls("compile_blueprint", {{"blueprint", "BP_Torch"}}).says("Compiled.");
    run({"ask", "--continue", "Compile it"});

    const CommandResult refused = run({"revert"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.output, testing::AllOf(Says("BP_Torch"), Says("cannot be reverted")));
    EXPECT_EQ(intensityOf(0), 77);
    const QString recipe = readFile(run({"recipe", "save", "Fuel"}).output.trimmed()).value();
    EXPECT_THAT(recipe, testing::AllOf(Says("add_function_graph"), testing::Not(Says("edit_actors"))));
}

TEST_F(ChangeCommands, EditingAnExistingAssetNeedsAllowAll) {
    const QStringList edit{"call", "add_function_graph", R"({"blueprint": "BP_Torch", "graph_name": "Refuel"})"};
    const CommandResult denied = run(edit);
    EXPECT_EQ(denied.status, 1);
    EXPECT_THAT(denied.errors, testing::AllOf(Says("BP_Torch, and can't be taken back"), Says("--allow all")));
    EXPECT_EQ(editor.count("add_function_graph"), 0);
    EXPECT_EQ(run(edit + QStringList{"--allow", "all"}).status, 0);
}

TEST_F(ChangeCommands, SavingInTheEditorClearsTheMark) {
    job({{"edit_actors", json(brighten(lampLabel(0)).toUtf8())}});
    Json change = run({"changes", "--json"}).jsonLines().at(0);
    EXPECT_TRUE(change["unsaved"] == true && change["package"] == "/Game/Demo/L_Courtyard") << change;
    demo::User(world()).saveLevel();
    EXPECT_EQ(run({"changes", "--json"}).jsonLines().at(0)["unsaved"], false);
}

TEST_F(ChangeCommands, ATurnEndsWithItsChangesWhichAreListedExportedAndReverted) {
    world().labelled("Door").label = "=SUM(A1)";
    const CommandResult asked =
        job({{"edit_actors", halveLamps()},
             {"edit_actors", json(R"j({"edits": [{"where": "=SUM(A1)", "move": [0, 100, 0]}]})j")}});
    EXPECT_EQ(asked.output, "Done.\n\n41 changes; not saved yet.\n");
    EXPECT_THAT(asked.errors, Says("Street_Lamp_00..39: Intensity 6–16 → 3–8"));

    const auto listed = run({"changes", "--json"}).jsonLines();
    ASSERT_EQ(listed.size(), 41);
    Json first = listed[0];
    first.merge_patch(
        json(R"({"change": 1, "turn": 1, "kind": "modified", "label": "Street_Lamp_00", "field": "intensity",
                               "before": 6, "after": 3, "state": "applied"})"));
    EXPECT_EQ(first, listed[0]);
    EXPECT_THAT(run({"changes", "--csv"}).output, Says(R"(41,1,"modified","'=SUM(A1))"));
    EXPECT_THAT(run({"export", "1"}).output, Says("Change 41, turn 1"));
    EXPECT_EQ(json(run({"export", "--json", "1"}).output.toUtf8())["changes"], Json(listed));

    EXPECT_EQ(run({"revert", "--change", "1", "--change", "2", "--allow", "read"}).status, 0);
    EXPECT_TRUE(intensityOf(1) == lampAtFirst(1) && intensityOf(2) == lampAtFirst(2) / 2);
    world().labelled(lampLabel(9)).components[0].edits["intensity"] = 99;
    const CommandResult rest = run({"revert"});
    EXPECT_EQ(rest.status, 1);
    EXPECT_THAT(rest.output, testing::AllOf(Says("Changes reverted: 38"), Says("Skipped Street_Lamp_09")));
    EXPECT_EQ(run({"changes", "--json"}).jsonLines().at(40)["state"], "reverted");
    EXPECT_EQ(run({"revert", "--turn", "x"}).status, 2);
    EXPECT_EQ(run({"revert", "--all", "--turn", "1"}).status, 2);
}

TEST_F(ChangeCommands, AReaderOfEventsFindsTheClosingWordsInTheLastAnswer) {
    gemini.calls({{"edit_actors", json(R"({"edits": [{"where": "Door", "move": {"y": 1}}]})")}, finishWith("Moved.")});
    Json last;
    for (const Json& event : run({"ask", "--json", "Move it"}).jsonLines())
        if (event["type"] == "model_answer")
            last = event;
    EXPECT_EQ(last["parts"], json(R"([{"text": "Moved."}])"));
    EXPECT_EQ(last["usage"]["input"], 0);
}

TEST_F(ChangeCommands, ARecipeRunsAgainOnTheSelectionOfTheMomentWithoutAModel) {
    ASSERT_TRUE(writePrivateFile(folder.filePath("Game/Game.uproject"), "{}"));
    world().openProject(folder.filePath("Game/Game.uproject"));
    job({{"SelectActors", json(R"({"actors": ["Door"]})")},
         {"place_actors", json(R"({"what": "PointLight", "label": "{label}_Light", "on_top_of": {"selected": true}})")},
         {"edit_actors", json(R"({"edits": [{"where": {"labels": ["$2"]}, "set": {"intensity": 2}}]})")}});
    const CommandResult saved = run({"recipe", "save", "Light it"});
    EXPECT_EQ(saved.output.trimmed(), folder.filePath("Game/Callsheet/Recipes/Light it.json"));
    EXPECT_THAT(run({"recipe", "save", "light IT"}).errors, Says("already"));
    EXPECT_THAT(run({"recipe", "save", "../x"}).errors, Says("a file can have"));

    world().selection = {world().labelled("Cube2").name};
    EXPECT_EQ(run({"recipe", "run", "light it", "--allow", "read"}).status, 1);
    EXPECT_THROW(world().labelled("Cube2_Light"), demo::ToolFailure);
    EXPECT_EQ(run({"recipe", "rename", "Light it", "Lamp"}).status, 0);
    EXPECT_EQ(run({"recipe", "run", "Lamp"}).status, 0);
    EXPECT_EQ(world().labelled("Cube2_Light").components[0].property("intensity"), 2);
    EXPECT_EQ(gemini.requests.size(), 1);
    EXPECT_EQ(run({"revert"}).status, 0);
    EXPECT_THROW(world().labelled("Cube2_Light"), demo::ToolFailure);
    EXPECT_THAT(run({"recipe", "list"}).lines(), testing::ElementsAre(Says("Lamp\t")));
    EXPECT_EQ(run({"recipe", "delete", "Lamp"}).status, 0);
    EXPECT_THAT(run({"recipe", "run", "Lamp"}).errors, Says("no recipe"));
}

TEST_F(ChangeCommands, SomebodyElsesRecipeIsCheckedLikeAModelsCalls) {
    const auto runFile = [&](const QByteArray& text) {
        EXPECT_TRUE(writePrivateFile(folder.filePath("recipes/theirs.json"), text));
        return run({"recipe", "run", "theirs"});
    };
    const QByteArray start =
        "\xEF\xBB\xBF{\"version\": 1, \"calls\": [\r\n"
        R"({"tool": "edit_actors", "arguments": {"edits": [{"where": "Door", "move": {"y": 1}}]}},)"
        "\r\n";
    EXPECT_THAT(runFile(start + "{\"tool\" 1}]}").errors, Says("line 3: this is not valid JSON"));
    EXPECT_THAT(runFile(start + "\n{\"tool\": \"delete_actors\"}]}").errors, Says("line 4: a call needs"));
    EXPECT_THAT(runFile(start + R"({"tool": "delete_actor", "arguments": {}}]})").errors,
                Says("line 3: There is no tool"));
    EXPECT_THAT(runFile(R"({"version": 3})").errors, Says("newer Callsheet"));
    EXPECT_EQ(world().labelled("Door").transform.location.y, 0);
    const CommandResult risky = runFile(start + R"({"tool": "delete_actors", "arguments": {"where": "Door"}}]})");
    EXPECT_THAT(risky.errors, Says("--allow all"));
    EXPECT_EQ(risky.status, 1);
    EXPECT_EQ(world().labelled("Door").transform.location.y, 1);
}

TEST_F(ChangeCommands, ATerminalShowsThePlanWithOldAndNewValues) {
    const CommandResult result = runInTerminal({"call", "--allow", "read", "edit_actors", toText(halveLamps())}, "y\n");
    EXPECT_THAT(result.errors + result.output, Says("Street_Lamp_39: intensity 15 → 7.5"));
    EXPECT_EQ(intensityOf(39), 7.5);
}

} // namespace
} // namespace callsheet::test
