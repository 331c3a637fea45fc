// `read_asset`, and the same reading in a message's digest.

#include "app/demo/editor/graphs/by_hand.h"
#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

class ReadingAssets : public LevelRig {
public:
    void SetUp() override {
        LevelRig::SetUp();
        demo::addSampleBlueprints(world());
        open();
        settings().setForThisRun(setting::editorContext, true);
    }
    Json read(const QByteArray& asset) { return json(run("read_asset", R"({"asset": ")" + asset + "\"}").toUtf8()); }
    UserMessage send(const QString& text) {
        gemini.says("Noted.");
        ask(text);
        return recorded<UserMessage>().back();
    }
    QStringList blueprintsOf(const QString& text) { return textsOf(member(send(text).situation, "blueprints")); }

    const QString door = "/Game/Blueprints/BP_Door";
};

TEST_P(ReadingAssets, ABlueprintIsTheArgumentsThatWouldMakeIt) {
    const Json arguments = read("bp_door");
    EXPECT_EQ(textAt(arguments, "asset"), door);
    EXPECT_EQ(textAt(arguments, "parent"), "Actor");
    EXPECT_EQ(arguments["variables"], json(R"([{"name": "bOpen", "type": "bool", "default": "false"},
                                               {"name": "OpenAngle", "type": "float", "default": "90"}])"));
    EXPECT_THAT(listOf(arguments["components"]),
                testing::Contains(json(R"({"name": "Leaf", "class": "StaticMeshComponent", "parent": "Hinge", "set": [
                    {"property": "relativeLocation", "value": "{\"x\":60,\"y\":0,\"z\":0}"},
                    {"property": "staticMesh", "value": "/Game/Props/SM_Door.SM_Door"}]})")));
    EXPECT_FALSE(arguments.contains("set")) << arguments["set"];
    EXPECT_EQ(textAt(arguments, "logic").toStdString(), R"(def Trigger_BeginOverlap(OtherActor):
    if isinstance(OtherActor, Character) and not bOpen:
        bOpen = True
        Hinge.SetRelativeRotation(Rotator(yaw=OpenAngle))
)");
    EXPECT_EQ(writes(), 0);
    EXPECT_FALSE(world().assets.at(door).dirty);
}

TEST_P(ReadingAssets, AnOwnMemberKeepsItsNameAndAHiddenLocalIsNoVariable) {
    demo::HandMade(world(), "/Game/Blueprints/BP_Player").variable("Local_BeginPlay_x", "int").finish();
    const Json arguments = read("BP_Player");
    EXPECT_EQ(arguments["variables"], json(R"([{"name": "Health", "type": "float", "default": "50"}])"));
    EXPECT_EQ(textAt(arguments, "logic").toStdString(),
              "def Heal(Amount: float):\n    Health = clamp(Health + Amount, 0.0, 100.0)\n");
}

TEST_P(ReadingAssets, AnyOtherAssetIsItsPropertiesAndAWrongNameGetsTheNearest) {
    const Json texture = read("T_Grain");
    EXPECT_EQ(textAt(texture, "class"), "Texture2D");
    EXPECT_TRUE(member(texture, "properties").is_object());
    EXPECT_THAT(run("read_asset", R"({"asset": "BP_Dor"})", Outcome::Failed), Says("BP_Door"));
}

TEST_P(ReadingAssets, TheDigestHoldsTheBlueprintThatAMessageMeans) {
    const QString whole = toText(read("BP_Door"));
    EXPECT_TRUE(send("What does BP_Door do?").context.contains(whole));
    const UserMessage next = send("Why does the cellar door never close?");
    EXPECT_THAT(next.context, Says("BP_Door is as at the last message."));
    EXPECT_TRUE(textAt(next.situation, "whole").contains(whole));
    EXPECT_EQ(blueprintsOf("why does the door never close?"), QStringList(door));

    world().labelled("Cellar Door").label = "Hatch";
    clock.advance(Duration(1));
    EXPECT_EQ(blueprintsOf("The hatch should creak"), QStringList(door));
    world().selection = {world().labelled("Hatch").name};
    EXPECT_EQ(blueprintsOf("Explain this"), QStringList(door));
    world().selection.clear();
    world().selectedAssets = {door};
    EXPECT_EQ(blueprintsOf("Explain this"), QStringList(door));
}

TEST_P(ReadingAssets, AMessageThatArrangesTheLevelReadsNoBlueprint) {
    for (const char* text : {"Move the cellar door up a metre", "Place three BP_Door here", "Make the lamps flicker"})
        EXPECT_THAT(blueprintsOf(text), testing::IsEmpty()) << text;
    EXPECT_EQ(std::ranges::count(editor.calls, stock("list_graphs"), &EditorCall::tool), 0);
}

TEST_P(ReadingAssets, ALargeBlueprintKeepsWholeEntriesAndSaysWhatWasCut) {
    demo::HandMade blueprint(world(), door);
    for (int index = 0; index < 30; ++index) {
        const QString line = index == 27 ? "creak" : QString(200, 'x');
        blueprint.wire(blueprint.event(QString("Step%1").arg(index)),
                       blueprint.node("Development|PrintString", {{"InString", line}}));
    }
    blueprint.finish();
    const QString context = send("When does BP_Door creak?").context;
    const QString part = context.mid(context.indexOf("BP_Door, as read_asset"));
    EXPECT_LE(part.toUtf8().size(), 4096);
    EXPECT_THAT(part, testing::AllOf(Says(R"(def Step27():\n    PrintString(\"creak\"))"),
                                     Says("Left out of BP_Door: the values that it sets, def ")));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, ReadingAssets, everyReleaseInBulk(),
                         [](const auto& kind) { return releaseName({kind.param.release, kind.index}); });

} // namespace
} // namespace callsheet::test
