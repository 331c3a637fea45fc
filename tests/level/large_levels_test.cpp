// Levels and projects that are too large to read whole.

#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::Not;

class LargeLevels : public LevelRig {
public:
    void SetUp() override {
        LevelRig::SetUp();
        if (!inBulk())
            removePlugin();
        connect();
    }
    QString digestFor(const QString& message) {
        settings().setForThisRun(setting::editorContext, true);
        gemini.says("Yes.");
        ask(message);
        return recorded<UserMessage>().back().context;
    }
    void addRocks(int count) {
        for (int index = 1; index <= count; ++index)
            demo::addActor(world(), "/Engine/BasicShapes/Sphere", QString("Rock_%1").arg(index),
                           {{9000, index * 200.0, 50}});
    }
    /// How many actors match, and how many calls that took.
    std::pair<qint64, size_t> find(const QByteArray& where) {
        editor.calls.clear();
        const qint64 count = call("query_actors", json(R"({"limit": 10, "where": )" + where + '}')).finished.items;
        return {count, editor.calls.size()};
    }
};

TEST_P(LargeLevels, TheDigestSumsUpAndNamesWhatTheMessageDoes) {
    demo::growLevel(world(), 1500);
    const QString digest = digestFor("Is the lantern lit?");
    EXPECT_LE(digest.toUtf8().size(), 4000);
    EXPECT_THAT(digest,
                AllOf(Says("1500 loaded actors"), Says("Lantern at -40,-280,220"), Says("Sun (DirectionalLight)"),
                      Says("Yard_Crate_* (about 1288 StaticMeshActor)"), Says("Yard/Row_0..14"), Says("Left out")));
    EXPECT_LT(editor.calls.size(), 90);
}

TEST_P(LargeLevels, AHugeLevelIsNotDescribedActorByActor) {
    demo::growLevel(world(), 6000);
    EXPECT_THAT(digestFor("Is the lantern lit?"),
                AllOf(Says("Lantern (PointLight)"), Says("Yard_Crate_*"), Says("PlayerStart"),
                      Says(world().is59() ? "too many to count" : "6000 loaded")));
}

TEST_P(LargeLevels, AHugeProjectIsSearchedAndNeverListed) {
    for (int index = 0; index < 8000; ++index)
        world().assets[QString("/Game/Pack/Set_%1/T_Thing_%2").arg(index / 20).arg(index)] = {.className = "Texture2D",
                                                                                              .onDisk = true};
    EXPECT_THAT(digestFor("Put a barrel here"),
                AllOf(Says("SM_Barrel (70x70x110)"), Says("Asset folders: /Game/Blueprints"), Not(Says("T_Thing"))));
    for (const EditorCall& call : editor.calls)
        EXPECT_THAT(call.tool.toLower().remove('_') + toText(call.arguments),
                    Not(AllOf(Says("findassets"), Says(R"("name":"")"))));
}

TEST_P(LargeLevels, NamesAreCompletedBySearching) {
    demo::growLevel(world(), 3000);
    for (int index = 0; index < 6000; ++index)
        world().assets[QString("/Game/Pack/T_Thing_%1").arg(index)] = {.className = "Texture2D", .onDisk = true};
    OpenLevel& level = workspace->openLevel();
    level.refresh();
    waitUntil([&] { return level.named("Sun").has_value(); });
    for (const char* name : {"Yard_Crate_2871", "T_Thing_5999"}) {
        level.search(name);
        waitUntil([&] { return level.named(name).has_value(); });
    }
}

TEST_P(LargeLevels, AWholeLabelIsFoundWithoutReadingThoseThatHoldIt) {
    addRocks(1500);
    EXPECT_THAT(find(R"({"label": "Rock_1"})"), testing::Pair(1, testing::Lt(30)));
    EXPECT_EQ(find(R"({"label": "Rock_10..19"})").first, 10);
    EXPECT_THAT(find(R"({"label": "Rock_10..19"})"), testing::Pair(10, testing::Le(50)));

    world().labelled("Rock_12").label = "Stone";
    world().labelled("Rock_1234").label = "Rock_12";
    world().labelled("Rock_100").label = "Rock_1";
    EXPECT_EQ(find(R"({"label": "Rock_10..19"})").first, 10);
    EXPECT_EQ(find(R"({"label": "Rock_1"})").first, 2);

    editor.calls.clear();
    run("place_actors", R"({"what": "Sphere", "label": "Rock_{n}", "at": [-2000, 0, 50]})");
    EXPECT_THAT(at(inBulk() ? "Rock_100" : "Rock_1501"), IsAt(-2000, 0, 50));
    EXPECT_LT(editor.calls.size(), 70);
}

TEST_P(LargeLevels, AMeshFilterReadsOneValueOfAnActor) {
    demo::growLevel(world(), 1000);
    EXPECT_THAT(find(R"({"mesh": "SM_Barrel"})"), testing::Pair(4, testing::Lt(inBulk() ? 40 : 1100)));
    EXPECT_EQ(find(R"({"mesh": "SM_Torch"})").first, 1);
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, LargeLevels, twoEditorKinds(), editorKindName);

} // namespace
} // namespace callsheet::test
