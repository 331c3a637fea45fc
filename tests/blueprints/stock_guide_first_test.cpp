// A message about Blueprints gets their guide and their tools with its first request, and no other message does.

#include "app/demo/editor/graphs/by_hand.h"
#include "core/agent/examples.h"
#include "core/base/files.h"
#include "tests/support/rig.h"
#include <QRegularExpression>

namespace callsheet::test {
namespace {

using testing::Contains;
using testing::Not;

constexpr auto guideTitle = "# Blueprint essentials";

class GuideFirst : public Rig, public testing::WithParamInterface<demo::Profile> {
public:
    void SetUp() override {
        REQUIRE_CAPTURES();
        editor.imitate(GetParam());
        demo::addSampleBlueprints(editor.world());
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

TEST_P(GuideFirst, AJobOnABlueprintGetsThePassageAndTheToolsInUnder32KB) {
    for (const auto& [message, example] : std::map<QString, QString>{
             {"A pickup that spins, heals whoever touches it and disappears; put three by the gate", "BP_Pickup"},
             {"a door that opens when the player is near", "BP_AutoDoor"},
             {"make the torch flicker, with a speed that I can tweak", "BP_Candle"},
             {"a platform that goes up and down", "BP_Platform"},
             {"press F to switch the flashlight", "BP_Flashlight"},
             {"What does BP_Door do?", "OpenAngle"},
             {"why does the door never close?", "OpenAngle"},
             {"Make it spin faster", "existing()"},
             {"Check that it works", "teleport"},
             {"Una puerta que se abra cuando el jugador se acerque", "BP_AutoDoor"},
             {"Haz que la antorcha parpadee", "BP_Candle"},
             {"Eine Tür, die sich öffnet, wenn der Spieler kommt", "BP_AutoDoor"},
             {"ドアのブループリントを作って", "BP_AutoDoor"}}) {
        SCOPED_TRACE(message.toStdString());
        const ModelRequest request = firstRequestFor(message);
        EXPECT_THAT(request.history(), testing::AllOf(Says(guideTitle), Says(example), Says("FInterpTo(Current")));
        EXPECT_EQ(request.body["contents"].size(), 1);
        EXPECT_THAT(request.declared(),
                    testing::IsSupersetOf({"edit_blueprint", "read_asset", "play_test", "place_actors", "finish"}));
        EXPECT_LT(request.bytes, 32'000);
        ASSERT_EQ(recorded<CallFinished>().size(), 1);
        EXPECT_EQ(recorded<CallFinished>()[0].tool.name, "dbv_unreal_dev_guide");
    }
}

TEST_P(GuideFirst, TheRequestStaysUnder32KBBesideTheLargestDigests) {
    settings().set(setting::editorContext, false);
    gemini.says("Done.");
    startTurn(UserMessage{.text = "Why does BP_Door never close?", .context = QString("def Tick():\n").repeated(683)});
    awaitEnding();
    EXPECT_THAT(gemini.requests.at(0).history(), testing::AllOf(Says(guideTitle), Says("def Tick():\\ndef")));
    EXPECT_LT(gemini.requests.at(0).bytes, 32'000);
}

TEST_P(GuideFirst, OtherJobsGetNeither) {
    QStringList jobs = QString(readFile(CALLSHEET_TESTS_FOLDER "/bench/level-jobs.txt").value().trimmed()).split('\n');
    jobs << exampleJobs().filter(QRegularExpression("^(?!.*pickup)")) << "Spin the crate 90 degrees"
         << "Move the torches up" << "Make the material pulse"
         << "Make a Widget Blueprint for the pause menu";
    for (const QString& job : std::as_const(jobs)) {
        const ModelRequest request = firstRequestFor(job);
        EXPECT_THAT(request.history(), Not(Says(guideTitle))) << job.toStdString();
        EXPECT_THAT(request.declared(), testing::AllOf(Not(Contains("edit_blueprint")), Contains("edit_actors")));
    }
}

TEST_P(GuideFirst, AFollowUpKeepsTheRequestsStartAndALevelJobGetsItsToolsBack) {
    const ModelRequest first = requestFor("A pickup that spins");
    for (const char* followUp : {"Make it spin faster", "Check that it works"}) {
        const ModelRequest later = requestFor(followUp);
        EXPECT_EQ(later.history().count(guideTitle), 1);
        EXPECT_EQ(later.body["tools"], first.body["tools"]) << followUp;
    }
    EXPECT_THAT(requestFor("Paint the crates red").declared(),
                testing::IsSupersetOf({"edit_actors", "material_variant", "delete_actors", "edit_blueprint"}));
}

TEST_P(GuideFirst, AWeakWordCountsOnceABlueprintHasBeenChanged) {
    EXPECT_THAT(requestFor("A bit slower").history(), Not(Says(guideTitle)));
    call("edit_blueprint", json(R"({"asset": "BP_Torch", "variables": [{"name": "Fuel", "type": "float"}]})"));
    EXPECT_THAT(requestFor("A bit slower").history(), Says(guideTitle));
}

TEST_P(GuideFirst, ALaterMessageBringsThePassageWithIt) {
    requestFor("Halve the street lamps");
    const ModelRequest later = requestFor("Now make them flicker");
    EXPECT_THAT(toText(later.body["contents"].back()), testing::AllOf(Says(guideTitle), Says("make them flicker")));
    EXPECT_THAT(later.declared(), testing::IsSupersetOf({"edit_actors", "edit_blueprint"}));
}

TEST_P(GuideFirst, LoadingTheToolBringsThePassageToo) {
    for (const Json& arguments : {Json{{"query", "write blueprint logic"}}, Json{{"names", {"edit_blueprint"}}}}) {
        gemini.calls("load_tools", arguments);
        const ModelRequest second = firstRequestFor("Give the lantern a mind of its own");
        EXPECT_THAT(toText(second.body["systemInstruction"]), Says("edit_blueprint"));
        EXPECT_THAT(second.declared(), Contains("edit_blueprint"));
        EXPECT_THAT(second.result(), testing::AllOf(Says(guideTitle), Says("FInterpTo(Current")));
        EXPECT_EQ(requestFor("Make it flicker").history().count(guideTitle), 1);
    }
}

TEST_P(GuideFirst, ThePassageEndsWithTheUsersOwnAndIsNotSentIfTheGuideIsSwitchedOff) {
    QDir().mkpath(folder.filePath("guides"));
    QFile page(folder.filePath("guides/house.md"));
    ASSERT_TRUE(page.open(QIODevice::WriteOnly));
    page.write("# Our Blueprints\n\nKeep each under /Game/Logic.\n");
    page.close();
    settings().set(setting::guideFolders, {folder.filePath("guides")});
    EXPECT_THAT(requestFor("A pickup that spins").history(), testing::AllOf(Says(guideTitle), Says("/Game/Logic")));

    settings().set(setting::toolsOff, {ToolChoices::key({builtInServer, {}, "dbv_unreal_dev_guide"})});
    const ModelRequest request = firstRequestFor("A pickup that spins");
    EXPECT_THAT(request.history(), Not(Says(guideTitle)));
    EXPECT_THAT(request.declared(), Contains("edit_blueprint"));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, GuideFirst, everyRelease(), releaseName);

} // namespace
} // namespace callsheet::test
