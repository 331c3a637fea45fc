#include "app/demo/editor/user.h"
#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

using testing::ElementsAre;
using testing::SizeIs;

constexpr auto torch = "/Game/Blueprints/BP_Torch";
constexpr auto coin = "/Game/Blueprints/BP_Coin";

/// The default mode, on each release's recorded catalogue.
class AskingFirst : public LevelRig {
public:
    void SetUp() override {
        REQUIRE_CAPTURES();
        editor.imitate(release());
        editor.answerWith(stock("list_graphs"), R"({"returnValue": []})");
    }

    ModelCall blueprintCall(const QString& name, const Json& arguments) {
        return {(world().is59() ? "BlueprintToolset." : "BlueprintTools.") + stock(name), arguments};
    }
    /// An edit that cannot be reverted.
    ModelCall addFunction(const QString& blueprint) {
        const QString name = QString("Count%1").arg(++m_functions);
        return blueprintCall("add_function_graph", {{"blueprint", blueprint}, {"graph_name", name}});
    }
    ModelCall makeCoin(const char* parent = "/Script/Engine.Actor") {
        return blueprintCall("create",
                             {{"folder_path", "/Game/Blueprints"}, {"asset_name", "BP_Coin"}, {"asset_type", parent}});
    }
    ModelCall addNode(const char* type) {
        return blueprintCall("create_node",
                             {{"graph", graphOf(coin)}, {"type_id", type}, {"pos", {{"x", 0}, {"y", 0}}}});
    }
    ModelCall writeGraph(const QString& package) {
        if (world().is59())
            return {"BlueprintDslToolset.Write", {{"assetPath", package}, {"dsl", "(event `Go`)"}}};
        return blueprintCall("write_graph_dsl", {{"graph", graphOf(package)}, {"code", "(event EventBeginPlay)"}});
    }
    ModelCall save(const QString& package) {
        if (world().is59())
            return {"SaveAsset", {{"assetPath", package}}};
        return {"save_assets", {{"asset_paths", Json::array({package})}}};
    }
    static Json graphOf(const QString& package) {
        return demo::referenceTo(package + '.' + package.section('/', -1) + ":EventGraph");
    }

    /// One turn with one answer of calls. Gives how many questions it brought, each of which gets this decision.
    size_t questionsFor(const std::vector<ModelCall>& calls, Decision decision = Decision::Once) {
        const size_t before = user.asked.size();
        gemini.calls(calls).says("Done.");
        const size_t endings = workspace ? recorded<TurnEnded>().size() : 0;
        connect();
        startTurn(UserMessage{"Go on"});
        size_t answered = before;
        waitUntil([&] {
            for (; answered < user.asked.size(); ++answered)
                user.answer(decision);
            return recorded<TurnEnded>().size() > endings;
        });
        awaitEnding();
        return user.asked.size() - before;
    }

private:
    int m_functions = 0;
};

TEST_P(AskingFirst, OneAnswersEditsOfExistingAssetsAskOnceAndNameThem) {
    const ModelCall rename{stock("move"),
                           {{"path", "/Game/Materials/M_Iron"}, {"new_path", "/Game/Materials/M_Steel"}}};
    const ModelCall findIt{stock("load_asset"), {{"asset_path", torch}}};
    EXPECT_EQ(questionsFor({addFunction("BP_Torch"), findIt, addFunction("$2"), rename}), 1);
    EXPECT_THAT(user.asked[0].calls, SizeIs(3));
    EXPECT_THAT(user.asked[0].irreversible.at(0).sentence(), Says("BP_Torch, M_Iron, and can't be taken back"));
    EXPECT_FALSE(user.asked[0].offersAlways());
    EXPECT_THAT(outcomes(), testing::Each(Outcome::Succeeded));
}

TEST_P(AskingFirst, ACallThatTurnsOutToReachAnotherAssetAsksAgain) {
    world().assets[coin] = world().assets[torch];
    const ModelCall findOther{stock("load_asset"), {{"asset_path", coin}}};
    EXPECT_EQ(questionsFor({addFunction(torch), findOther, addFunction("$2")}), 2);
    EXPECT_THAT(user.asked[1].packages, ElementsAre(coin));
}

TEST_P(AskingFirst, ADenialSendsNothing) {
    EXPECT_EQ(questionsFor({addFunction(torch), save(torch)}, Decision::Deny), 1);
    EXPECT_FALSE(world().assets[torch].dirty);
    EXPECT_THAT(outcomes(), ElementsAre(Outcome::Denied, Outcome::Denied));
}

TEST_P(AskingFirst, AnAnswerForTheConversationCoversThatAssetsEditsAndNoMore) {
    world().assets[coin] = world().assets[torch];
    EXPECT_EQ(questionsFor({addFunction(torch)}, Decision::Conversation), 1);
    const ModelCall addEvent = blueprintCall("add_event", {{"blueprint", torch}, {"event_name", "Burn"}});
    EXPECT_EQ(questionsFor({addFunction(torch), addEvent}), 0);
    EXPECT_EQ(questionsFor({addFunction(coin)}), 1);
    EXPECT_EQ(questionsFor({save(torch)}), 1);
    EXPECT_EQ(questionsFor({blueprintCall("remove_function_graph", {{"blueprint", torch}, {"graph_name", "Count1"}})}),
              1);
    EXPECT_EQ(questionsFor({writeGraph(torch)}, Decision::Conversation), 1);
    EXPECT_EQ(questionsFor({writeGraph(torch)}), 1);
}

TEST_P(AskingFirst, ANewAssetIsFreeToEditAndSaveUntilTheUserChangesIt) {
    EXPECT_EQ(questionsFor({makeCoin(), addFunction("$1")}), 0);
    EXPECT_EQ(questionsFor({blueprintCall("compile_blueprint", {{"blueprint", coin}})}), 0);
    open();
    ASSERT_TRUE(workspace->chat().open(1));
    EXPECT_EQ(questionsFor({addFunction(coin), save(coin)}), 0);
    EXPECT_EQ(questionsFor({addFunction(coin)}), 0);
    EXPECT_THAT(outcomes(), testing::Each(Outcome::Succeeded));

    demo::User(world()).editAsset(coin);
    EXPECT_EQ(questionsFor({blueprintCall("compile_blueprint", {{"blueprint", coin}})}), 0);
    EXPECT_EQ(questionsFor({addFunction(coin)}), 1);
    EXPECT_EQ(questionsFor({save(coin)}), 1);
}

TEST_P(AskingFirst, AnAssetOfAnotherConversationIsNotOurs) {
    questionsFor({makeCoin()});
    ASSERT_TRUE(workspace->chat().open(0));
    EXPECT_EQ(questionsFor({addFunction(coin)}), 1);
    EXPECT_EQ(questionsFor({makeCoin()}), 0);
    EXPECT_THAT(recorded<CallFinished>().back().text, Says("exists already"));
}

TEST_P(AskingFirst, AnAssetThatAnImportReplacedIsNotOurs) {
    Json import = {{"folder_path", "/Game/Props"}, {"asset_name", "SM_Crate"}, {"source_file", "/art/Crate.fbx"}};
    if (world().is59())
        import.update({{"bReplaceExisting", true}, {"schema", demo::referenceTo("/Script/Engine.TableRowBase")}});
    const char* tool = world().is59() ? "DataTableToolset.ImportFile" : "StaticMeshTools.import_file";
    EXPECT_EQ(questionsFor({{tool, import}}), 1);
    EXPECT_THAT(user.asked[0].irreversible.at(0).packages, ElementsAre("/Game/Props/SM_Crate"));
    EXPECT_EQ(questionsFor({save("/Game/Props/SM_Crate")}), 1);
}

TEST_P(AskingFirst, ANewAssetStaysOursWhenItIsMoved) {
    const QString moved = "/Game/Pickups/BP_Coin";
    EXPECT_EQ(questionsFor({makeCoin(), {stock("move"), {{"path", coin}, {"new_path", moved}}}}), 0);
    EXPECT_EQ(questionsFor({addFunction(moved)}), 0);
}

TEST_P(AskingFirst, AGraphIsCodeEvenInANewAsset) {
    questionsFor({makeCoin()});
    for (const char* node : {"Utilities|FlowControl|Branch", "Development|PrintString", "Variables|Default|GetFileName",
                             "Class|BPTorch|Light", "Class|CharacterMovementComponent|SetMaxWalkSpeed"})
        EXPECT_EQ(questionsFor({addNode(node)}), 0) << node;
    for (const char* node : {"Development|ExecuteConsoleCommand", "SaveGame|SaveGametoSlot", "Class|Shell|Run",
                             "Rendering|ExportRenderTarget", "Utilities|Platform|LaunchURL", "開発|何か"})
        EXPECT_EQ(questionsFor({addNode(node)}, Decision::Deny), 1) << node;
    EXPECT_EQ(questionsFor({writeGraph(coin)}, Decision::Deny), 1);
    EXPECT_FALSE(user.asked.back().offersAlways());
    EXPECT_EQ(questionsFor({makeCoin("/Script/Blutility.EditorUtilityActor")}, Decision::Deny), 1);
}

TEST_P(AskingFirst, AValueThatCannotBeReadIsNotOverwrittenUnasked) {
    const auto set = [&](const char* values) {
        return ModelCall{stock("set_properties"),
                         {{"instance", referenceToLabelled(world(), "Sun", "LightComponent0")}, {"values", values}}};
    };
    EXPECT_EQ(questionsFor({set(R"({"intensty": 1})")}), 0) << "The editor's own error says more.";
    editor.answerWith(stock("get_properties"), "It could not be read.", true);
    EXPECT_EQ(questionsFor({set(R"({"intensity": 1})")}, Decision::Deny), 1);
    EXPECT_EQ(property("Sun", "intensity"), 10);
}

TEST_P(AskingFirst, AToolWithNoRecordAsksWhateverItsName) {
    const Json noArguments = {{"type", "object"}};
    editor.addTool("EditorToolset.EditorAppToolset.AddTag", noArguments, {{"annotations", {{"accessMode", "write"}}}});
    editor.addTool("EditorToolset.EditorAppToolset.select_things", noArguments,
                   {{"annotations", {{"destructiveHint", false}}}});

    EXPECT_EQ(questionsFor({{"EditorToolset.EditorAppToolset.AddTag"}}), 1);
    EXPECT_EQ(questionsFor({{"EditorToolset.EditorAppToolset.select_things"}}), 1);
    EXPECT_THAT(user.asked[0].irreversible.at(0).sentence(), Says("no record"));
}

TEST_P(AskingFirst, AFailedGraphWriteIsUnknownAndTheCallsAfterItAreSkipped) {
    editor.answerWith(world().is59() ? "Write" : "write_graph_dsl", "Blueprint failed to compile.", true);
    questionsFor({writeGraph(torch), {"edit_actors", halveLamps()}});
    ASSERT_THAT(changes(), SizeIs(2));
    EXPECT_EQ(changes()[0].state, ChangeState::Unknown);
    EXPECT_TRUE(changes()[0].unsaved());
    EXPECT_EQ(changes()[1].state, ChangeState::Skipped);
}

TEST_P(AskingFirst, AGraphWriteThatLeavesNoNodesHasFailed) {
    editor.answerWith("find_nodes", R"({"returnValue": []})");
    editor.answerWith("Read", R"({"returnValue": {"dsl": "", "revision": "1"}})");
    questionsFor({writeGraph(torch)});
    EXPECT_THAT(outcomes(), ElementsAre(Outcome::Failed));
    EXPECT_NE(changes().at(0).state, ChangeState::Applied);
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, AskingFirst,
                         testing::Values(EditorKind{demo::Profile::Unreal583, true},
                                         EditorKind{demo::Profile::Unreal59, true}),
                         editorKindName);

} // namespace
} // namespace callsheet::test
