#include "tests/support/providers_rig.h"

namespace callsheet::test {
namespace {

/// The stand-in refuses a request that does not fit, at three bytes to a token.
class SmallContext : public ProvidersRig {
public:
    void SetUp() override {
        REQUIRE_CAPTURES();
        studio.server = ChatServer::Vllm;
        studio.contextTokens = leastContextTokens;
        editor.useRealCatalogue();
        chooseStudio();
        settings().set(setting::editorContext, true);
    }

    void expectEveryRequestToLeaveRoomForAnAnswer() const {
        EXPECT_TRUE(recorded<RequestFailed>().empty());
        for (const ChatRequest& request : studio.requests)
            EXPECT_LE(request.bytes / 3, studio.contextTokens * 9 / 10);
    }
};

TEST_F(SmallContext, HoldsALongConversationWithLargeResults) {
    Json rows = Json::array();
    for (int row = 0; row < 5000; ++row)
        rows.push_back({{"refPath", QString("/Game/Maps/Harbour.Harbour:PersistentLevel.Lamp_%1").arg(row)}});
    editor.answerWith("get_label", toText({{"returnValue", rows}}));
    for (int turn = 0; turn < 12; ++turn) {
        studio.calls({doorLabel, doorLabel}).calls("load_tools", {{"query", "sequencer niagara blueprint graph"}});
        studio.says(QString("All is well. ").repeated(40));
        ASSERT_EQ(ask(QString("Make a material, a cinematic and a widget, number %1").arg(turn)).ending,
                  Ending::Answered);
    }
    expectEveryRequestToLeaveRoomForAnAnswer();
    EXPECT_THAT(studio.requests.at(1).said("tool").at(0), testing::AllOf(Says("Lamp_20"), Says("read_result")));
    EXPECT_THAT(studio.requests.back().said("user").last(), Says("number 11"));
    EXPECT_THAT(studio.requests.back().said("system").at(0), Says("SequencerTools"));
}

TEST_F(SmallContext, DoesEverydayLevelJobsInOneRequestEach) {
    const ModelCall done{"finish", {{"message", "Done."}}};
    const Json lamps =
        json(R"({"what": "PointLight", "label": "Lamp_{n}", "at": {"z": 300}, "count": 20, "step": {"x": 200}})");
    const Json dimmer =
        json(R"({"edits": [{"where": {"label": "Lamp_*"}, "multiply": [{"property": "intensity", "value": "0.5"}]}]})");
    studio.calls({{"place_actors", lamps}, done}).calls({{"edit_actors", dimmer}, done});
    EXPECT_EQ(ask("Put twenty lamps in a row").ending, Ending::Answered);
    EXPECT_EQ(ask("Dim the lamps by half").ending, Ending::Answered);
    EXPECT_THAT(outcomes(), testing::Each(Outcome::Succeeded));
    EXPECT_THAT(studio.requests.at(1).declared(),
                testing::IsSupersetOf({"query_actors", "edit_actors", "place_actors", "delete_actors",
                                       "material_variant", "revert_changes", "finish", "load_tools"}));
    EXPECT_THAT(studio.requests.at(1).said("user").last(), Says("Lamp_1..20"));
    expectEveryRequestToLeaveRoomForAnAnswer();
}

TEST_F(SmallContext, GetsTheBlueprintGuideInTheMessageItself) {
    studio.says("Done.");
    EXPECT_EQ(ask("A door that opens when the player is near").ending, Ending::Answered);
    EXPECT_THAT(studio.requests.at(0).declared(), testing::IsSupersetOf({"edit_blueprint", "place_actors", "finish"}));
    EXPECT_THAT(studio.requests.at(0).said("user"), testing::ElementsAre(Says("def Trigger_EndOverlap")));
    expectEveryRequestToLeaveRoomForAnAnswer();
}

TEST_F(SmallContext, PagesAndSearchesAResultWithinItsShare) {
    editor.answerWith("get_label", QString("needle and thread ").repeated(5000));
    studio.calls({doorLabel}).says("Long.");
    ask("Look");
    const int id = recorded<CallFinished>().at(0).call;
    studio.calls(
        {{"read_result", {{"id", id}, {"offset", 4000}}}, {"read_result", {{"id", id}, {"pattern", "needle"}}}});
    studio.says("Read.");
    ask("Read on");
    EXPECT_THAT(studio.requests.back().said("tool"),
                testing::IsSupersetOf({Says("go on with offset"), Says("5000 matches")}));
}

TEST_F(SmallContext, DeclaresWhatItSaysThatItHasLoaded) {
    studio.calls("load_tools", {{"names", Json::array({"SequencerTools"})}}).says("Loaded.");
    ask("Hello");
    const QString answer = QString::fromUtf8(recorded<CallFinished>().at(0).text);
    EXPECT_THAT(answer, Says("No room for these"));
    const ToolsLoaded loaded = recorded<ToolsLoaded>().back();
    for (const ToolId& tool : loaded.tools)
        EXPECT_THAT(studio.requests.at(1).declared(),
                    testing::Contains(workspace->toolbox().catalogue()->find(tool)->declaredName));
    expectEveryRequestToLeaveRoomForAnAnswer();
}

TEST_F(SmallContext, IsLearntFromARefusalAndTheRequestShrinks) {
    studio.contextTokens = 200'000;
    studio.fails(400, "This model's maximum context length is 16000 tokens.").says("Hello.");
    EXPECT_EQ(ask("Make a cinematic").ending, Ending::Answered);
    EXPECT_GT(studio.requests.at(0).bytes, leastContextTokens * 2);
    EXPECT_LT(studio.requests.at(1).bytes, leastContextTokens * 2);
}

TEST_F(SmallContext, IsNeverSentAMessageThatCannotFit) {
    studio.server = ChatServer::Ollama;
    EXPECT_THAT(ask(QString("word ").repeated(20'000)).message, Says("too long for the context"));
    studio.says("Hello.");
    EXPECT_EQ(ask("Hello").ending, Ending::Answered);
    expectEveryRequestToLeaveRoomForAnAnswer();
}

} // namespace
} // namespace callsheet::test
