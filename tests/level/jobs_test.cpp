// The everyday jobs, from a message to the state of the level.

#include "app/demo/scripted_model.h"
#include "core/agent/examples.h"
#include "tests/level/direct_level.h"
#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

class Jobs : public LevelRig {
public:
    void SetUp() override {
        if (hasCaptures())
            editor.imitate(release());
        else
            LevelRig::SetUp();
        removePlugin();
        open();
        settings().setForThisRun(setting::editorContext, true);
        gemini.improvise = [this](const ModelRequest& request) {
            const demo::ScriptedAnswer answer = demo::answerTo(request.body);
            std::vector<ModelCall> calls;
            for (const demo::ScriptedCall& call : answer.calls) {
                EXPECT_THAT(request.declared(), testing::Contains(call.tool));
                calls.push_back({call.tool, call.arguments});
            }
            calls.empty() ? gemini.says(answer.text) : gemini.calls(calls);
        };
    }
    /// Each takes one request and no approval.
    void play(int job) {
        const size_t before = gemini.requests.size();
        EXPECT_EQ(ask(exampleJobs().at(job)).ending, Ending::Answered);
        EXPECT_EQ(gemini.requests.size(), before + 1) << gemini.requests.back().result().toStdString();
        EXPECT_THAT(user.asked, testing::IsEmpty());
    }
};

TEST_P(Jobs, HalveSlideAndLight) {
    play(0);
    for (int index = 0; index < 40; ++index)
        EXPECT_EQ(property(lampLabel(index), "intensity"), lampAtFirst(index) / 2);
    EXPECT_EQ(property("Lantern", "intensity"), 8);
    EXPECT_THAT(recorded<ClosingAnswer>().at(0).counts, Says("40 changes; not saved yet"));

    play(1);
    EXPECT_THAT(at("Door"), IsAt(0, 100, 0));
    EXPECT_NEAR(world().labelled("Door").transform.rotation.angles().yaw, 90, 1e-6);
    EXPECT_EQ(toJson(world().labelled("Door").transform.scale), json(R"({"x": 1.2, "y": 1, "z": 1.1})"));

    play(2);
    EXPECT_THAT(at("Door_Light"), IsAt(-40, 100, 260));
    EXPECT_EQ(property("Door_Light", "temperature"), 2800);

    const ModelRequest& first = gemini.requests.at(0);
    const ModelRequest& last = gemini.requests.back();
    EXPECT_EQ(first.body["systemInstruction"], last.body["systemInstruction"]);
    EXPECT_EQ(first.body["contents"][0], last.body["contents"][0]);
    EXPECT_EQ(last.body["contents"][3],
              json(R"({"role": "model", "parts": [{"text": "The street lamps are at half their brightness."}]})"));
}

TEST_P(Jobs, TidyAndDrop) {
    play(3);
    EXPECT_FALSE(has("Cube2"));
    EXPECT_THAT(at("SM_Barrel_01"), IsAt(-300, -520, 0));
    EXPECT_THAT(at("SM_Crate_12"), IsAt(-500, 430, 50));
    for (const char* label : {"Sun", "SkyLight", "Lantern", "Street_Lamp_00", "Street_Lamp_39"})
        EXPECT_EQ(world().labelled(label).folder, "Lighting");
    EXPECT_EQ(world().labelled("Fog").folder, "");

    play(4);
    EXPECT_THAT(at("SM_Crate_02"), IsAt(-300, -330, 50));
    EXPECT_THAT(at("SM_Barrel_10"), IsAt(-500, 50, 0));
    EXPECT_EQ(ChangeList(workspace->chat().entries()).ofTurn(2).size(), 3) << "Those that rest are left alone.";
}

TEST_P(Jobs, PaintPostsAndNight) {
    world().selection = {world().labelled("Cube3").name, world().labelled("Cube4").name};
    play(5);
    const Json red = Json::array({demo::assetReference("/Game/Materials/MI_Red_Shiny")});
    EXPECT_EQ(property("Cube3", "overrideMaterials"), red);
    EXPECT_EQ(property("Cube4", "overrideMaterials"), red);
    EXPECT_EQ(property("Cube6", "overrideMaterials"), Json::array());
    EXPECT_NEAR(world().parameterOf("/Game/Materials/MI_Red_Shiny", "Roughness").get<double>(), 0.3, 1e-6);
    EXPECT_FALSE(world().assets["/Game/Materials/M_Paint"].dirty || world().assets["/Game/Props/SM_Crate"].dirty);

    play(6);
    EXPECT_THAT(at("Post_01"), IsAt(-600, -200, 0));
    EXPECT_THAT(at("Post_10"), IsAt(-4200, -200, 0));
    EXPECT_THAT(at("Post_10_Light"), IsAt(-4200, -200, 400));

    play(7);
    EXPECT_NEAR(property("Fog", "fogDensity").get<double>(), 0.15, 1e-6);
    const Json& post = world().labelled("PostProcessVolume").edits["settings"];
    EXPECT_EQ(post["autoExposureBias"], -1);
    EXPECT_EQ(post["bOverride_AutoExposureBias"], true);
    EXPECT_EQ(post["bOverride_BloomIntensity"], false);
}

TEST_P(Jobs, ALayoutTakesOneRequestAndCanBeTakenBack) {
    const Json jobs = json(R"j([
        ["place_actors", {"what": "SM_Crate", "relative_to": "Ramp", "count": 12, "ring": {"radius": 400}, "face": "center"}],
        ["place_actors", {"what": "SM_Crate", "relative_to": "Door", "side": "right", "grid": {"columns": 5, "rows": 3}}],
        ["place_actors", {"what": "SM_Door", "along": {"points": ["PlayerStart", "Ramp"]}, "face": "along", "ground": true}],
        ["place_actors", {"what": ["SM_Crate", "SM_Barrel"], "at": [-3000, 0, 200], "count": 20, "scatter": {}}],
        ["place_actors", {"what": "Room", "at": [1500, 0, 0], "openings": ["east"]}],
        ["edit_actors", {"edits": [{"where": {"mesh": "SM_Barrel"}, "align": "x", "distribute": "y"}]}],
        ["edit_actors", {"edits": [{"where": {"label": "*", "if": "'Light' not in class"}, "snap": 100}]}],
        ["edit_actors", {"edits": [{"where": "Torch", "attach_to": "Wall"}]}],
        ["edit_actors", {"edits": [{"where": "Street_Lamp_00", "like": "Lantern"}]}],
        ["edit_actors", {"edits": [{"where": {"label": "Street*", "if": "i % 3 == 2"}, "set": {"bVisible": false}}]}],
        ["edit_actors", {"edits": [{"where": {"class": "PointLight"}, "compute": {"intensity": "min(intensity, 10)"}}]}]])j");
    const auto contents = [&] {
        Json all = Json::array();
        for (const demo::Actor* actor : world().actors.all())
            all.push_back({DirectLevel::stateOf(*actor), actor->parent});
        return all;
    };
    const Json before = contents();
    for (const Json& job : jobs) {
        SCOPED_TRACE(job.dump());
        gemini.requests.clear();
        gemini.calls({{textOf(job[0]), job[1]}, finishWith("Done.")});
        ask("Lay it out");
        EXPECT_EQ(gemini.requests.size(), 1) << gemini.requests.back().result().toStdString();
        EXPECT_FALSE(alike(contents(), before));
        EXPECT_TRUE(revert().complete && alike(contents(), before));
    }
    EXPECT_THAT(user.asked, testing::IsEmpty());
}

TEST_P(Jobs, TheDigestTellsWhatIsThereAndThenOnlyWhatChanged) {
    play(8);
    const QString digest = recorded<UserMessage>().at(0).context;
    for (const char* part :
         {"Project Courtyard, level /Game/Demo/L_Courtyard (Unreal 5.", "not playing",
          "Camera at -1100,0,260 facing yaw 0", "41 PointLight", "1 BP_Torch", "Street_Lamp_00..39 (PointLight)",
          "Crate x2", "Cube2..13", "Selected: Door (SM_Door) at 0,0,0", "/Game/Props: SM_Barrel",
          "M_Paint (BaseColor, Grain, Roughness, UseGrain)", "yaw 90 size 144x10x220 with M_Wood, M_Iron",
          "SM_Barrel (70x70x110)", "Floor at -1000,0,-10 size 7000x3000x20",
          "Folders: Architecture, Lamps, Architecture/Walls"})
        EXPECT_THAT(digest, Says(part));
    EXPECT_THAT(digest, testing::Not(Says("Left out")));

    world().labelled("Lantern").label = "Beacon";
    world().labelled("Door Trigger").transform.location.z = 150;
    clock.advance(Duration(1));
    play(8);
    EXPECT_THAT(
        recorded<UserMessage>().at(1).context,
        testing::AllOf(
            Says(
                "As at the last message, except:\nNew or renamed: Beacon (PointLight)\nNo longer so: Lantern (PointLight)"),
            Says("Door Trigger at -120,0,150"), testing::Not(Says("Door at"))));
    world().load("/Game/Demo/L_Empty");
    play(8);
    EXPECT_THAT(recorded<UserMessage>().at(2).context, testing::AllOf(Says("L_Empty"), Says("Assets:")));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, Jobs, everyReleaseInBulk(),
                         [](const auto& kind) { return releaseName({kind.param.release, kind.index}); });

} // namespace
} // namespace callsheet::test
