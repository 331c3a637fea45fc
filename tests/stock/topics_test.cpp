// A message about materials, widgets, assets or tables gets their passages and tools with its first request.

#include "core/agent/examples.h"
#include "core/base/files.h"
#include "core/tools/topics.h"
#include "tests/blueprints/blueprint_rig.h"
#include "tests/support/asset_jobs.h"
#include "tests/support/providers_rig.h"

namespace callsheet::test {
namespace {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

TEST(TopicData, HasValidPatternsAndPassagesOfWhichTwoFitARequest) {
    for (const Topic& topic : topics()) {
        SCOPED_TRACE(topic.key.toStdString());
        for (const QRegularExpression* patterns : {&topic.names, &topic.words, &topic.unless, &topic.followUps})
            EXPECT_TRUE(patterns->isValid()) << patterns->errorString().toStdString();
        if (topic.sections.isEmpty()) {
            EXPECT_THAT(topic.wholePassage().toUtf8().size(), testing::AllOf(testing::Gt(1000), testing::Lt(4000)));
        }
    }
}

class AssetTopics : public BlueprintRig {
public:
    void SetUp() override {
        REQUIRE_CAPTURES();
        editor.imitate(release());
        demo::addSampleBlueprints(world());
        connect();
        settings().set(setting::editorContext, true);
    }
    ModelRequest requestFor(const QString& message) {
        gemini.says("Done.");
        EXPECT_EQ(ask(message).ending, Ending::Answered);
        return gemini.requests.back();
    }
    ModelRequest firstRequestFor(const QString& message) {
        EXPECT_TRUE(workspace->chat().open(0));
        return requestFor(message);
    }
};

TEST_P(AssetTopics, AJobGetsItsPassagesAndToolsInUnder32KB) {
    const std::map<QString, QString> replaced{
        {"material", "(?i)(add_?expression|connect_?to_?output|create_?material)$"},
        {"widget", "(AddWidget|CreateWidgetBlueprint)$"},
        {"table", "(?i)DataTable.*(set|add)_?rows$"},
        {"asset", "(?i)get_?referencers$"},
        {"blueprint", "write_graph_dsl$"}};
    for (const AssetJob& job : assetJobs()) {
        SCOPED_TRACE(job.message.toStdString());
        const ModelRequest request = firstRequestFor(job.message);
        for (const QString& key : job.topics) {
            EXPECT_TRUE(request.history().contains("# " + topicNamed(key).query)) << key.toStdString();
            EXPECT_THAT(request.declared(), IsSupersetOf(topicNamed(key).tools));
            EXPECT_THAT(request.declared().filter(QRegularExpression(replaced.at(key))), testing::IsEmpty());
        }
        EXPECT_EQ(std::ssize(recorded<CallFinished>()), job.topics.size());
        EXPECT_LT(request.bytes, 32'000);
    }
}

TEST_P(AssetTopics, AJobOfEveryTopicStaysUnder32KBBesideTheLargestDigests) {
    EXPECT_LT(firstRequestFor(jobOfEveryTopic).bytes, 32'000);
    settings().set(setting::editorContext, false);
    for (const QString text : {jobOfEveryTopic, "A HUD with a hologram material", "What uses this material?"}) {
        ASSERT_TRUE(workspace->chat().open(0));
        gemini.says("Done.");
        startTurn(UserMessage{.text = text, .context = QString("def Tick():\n").repeated(683)});
        awaitEnding();
        EXPECT_LT(gemini.requests.back().bytes, 32'000) << text.toStdString();
    }
}

TEST_P(AssetTopics, ASelectedAssetBringsItsTopicOnlyIfTheMessageMeansIt) {
    world().selectedAssets = {"/Game/Data/DA_Goblin"};
    EXPECT_THAT(firstRequestFor("make a copy of this for the boss").declared(), Contains("edit_assets"));
    world().assets["/Game/MI_Rust"] = {.className = "MaterialInstanceConstant", .parent = "/Game/Materials/M_Iron"};
    world().selectedAssets = {"/Game/MI_Rust"};
    EXPECT_THAT(firstRequestFor("Make this look old").declared(), IsSupersetOf({"edit_assets", "edit_material"}));
    world().selectedAssets = {"/Game/Materials/M_Iron"};
    EXPECT_THAT(firstRequestFor("Make this look old").declared(), Contains("edit_material"));
    EXPECT_THAT(firstRequestFor("Halve the street lamps").declared(), Not(Contains("edit_material")));
}

TEST_P(AssetTopics, ALevelJobKeepsItsTools) {
    QStringList jobs = QString(readFile(CALLSHEET_TESTS_FOLDER "/bench/level-jobs.txt").value().trimmed()).split('\n');
    jobs << exampleJobs().filter(QRegularExpression("^(?!.*pickup)")) << "Put a row of candles on the dining table";
    for (const QString& job : std::as_const(jobs))
        EXPECT_FALSE(firstRequestFor(job).history().contains(" essentials")) << job.toStdString();
    EXPECT_THAT(firstRequestFor("Put the stone material on the crates").declared(),
                IsSupersetOf({"edit_actors", "material_variant"}));
}

TEST_P(AssetTopics, APassageIsSentOnceAndLoadingAToolBringsIt) {
    const ModelRequest first = requestFor("make the water's texture scroll");
    const ModelRequest later = requestFor("Make the water a bit faster");
    EXPECT_EQ(later.history().count("# Material essentials"), 1);
    EXPECT_EQ(later.body["tools"], first.body["tools"]);
    gemini.calls("load_tools", {{"names", {"edit_widget"}}});
    EXPECT_THAT(requestFor("Tell them how they are doing").result(), Says("# Widget essentials"));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, AssetTopics,
                         testing::Values(EditorKind{demo::Profile::Unreal583}, EditorKind{demo::Profile::Unreal59}),
                         editorKindName);

using AssetTopicsInSmallContext = ProvidersRig;

TEST_F(AssetTopicsInSmallContext, EachJobGetsItsToolsAndItsFirstPassageWhole) {
    REQUIRE_CAPTURES();
    studio.server = ChatServer::Vllm;
    studio.contextTokens = leastContextTokens;
    editor.useRealCatalogue();
    chooseStudio();
    settings().set(setting::editorContext, true);
    for (const AssetJob& job : assetJobs()) {
        SCOPED_TRACE(job.message.toStdString());
        ASSERT_TRUE(workspace->chat().open(0));
        studio.says("Done.");
        ASSERT_EQ(ask(job.message).ending, Ending::Answered);
        const ChatRequest& request = studio.requests.back();
        EXPECT_LT(request.bytes, 32'000);
        for (const QString& key : job.topics)
            EXPECT_THAT(request.declared(), IsSupersetOf(topicNamed(key).tools));
        if (const Topic& first = topicNamed(job.topics.first()); first.sections.isEmpty()) {
            EXPECT_TRUE(request.said("user").join('\n').contains(first.wholePassage().trimmed()));
        }
    }
}

} // namespace
} // namespace callsheet::test
