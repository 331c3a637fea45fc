#include "tests/support/everyday_jobs.h"

#include "app/demo/scripted_model.h"
#include "core/agent/examples.h"

namespace callsheet::test {
namespace {

/// The demo's script, played through the strict stand-in. A real model would see only the declared tools at first.
void followDemoScript(GeminiStandIn& gemini, const ModelRequest& request) {
    const demo::ScriptedAnswer answer = demo::answerTo(request.body);
    std::vector<ModelCall> calls;
    calls.reserve(answer.calls.size());
    for (const demo::ScriptedCall& call : answer.calls)
        calls.push_back({QString(call.tool).replace('.', '_'), call.arguments});
    if (calls.empty()) {
        gemini.says(answer.text);
        return;
    }
    if (request.responses().empty()) {
        EXPECT_THAT(request.declared(), testing::Contains(Says(calls.front().name)));
    }
    gemini.calls(calls);
}

void expectDoorToSlide(demo::World& world, GeminiStandIn& gemini, const Asking& ask) {
    const Json place = {{"x", 0}, {"y", 100}, {"z", 0}};
    if (world.is59())
        gemini.calls("ActorToolset_SetActorTransform", {{"actor", door()}, {"translation", place}});
    else
        gemini.calls("ActorTools_set_actor_transform", {{"actor", door()}, {"xform", {{"location", place}}}});
    gemini.says("It has moved.");
    EXPECT_THAT(ask("Slide the door a metre"), Says("It has moved."));
    const demo::Transform& moved = world.labelled("Door").transform;
    EXPECT_EQ(toJson(moved.location), place);
    EXPECT_NEAR(toJson(moved.rotation)["yaw"].get<double>(), 90, 1e-6);
    EXPECT_EQ(toJson(moved.scale), json(R"({"x": 1.2, "y": 1, "z": 1.1})"));
}

} // namespace

void expectEverydayJobsToWork(EditorStandIn& editor, GeminiStandIn& gemini, const Asking& ask) {
    demo::World& world = editor.world();
    const size_t actors = world.actors.size();
    const QStringList examples = exampleRequests();
    gemini.improvise = [&gemini](const ModelRequest& request) { followDemoScript(gemini, request); };

    EXPECT_THAT(ask(examples[0]), Says(world.is59() ? "LevelToolset" : "SceneTools"));

    EXPECT_THAT(ask(examples[1]), Says("X=0, Y=0, Z=300"));
    EXPECT_EQ(world.actors.size(), actors + 1);
    EXPECT_EQ(world.actors.back().className, "PointLight");
    EXPECT_EQ(toJson(world.actors.back().transform.location), json(R"({"x": 0, "y": 0, "z": 300})"));

    EXPECT_THAT(ask(examples[2]),
                testing::AllOf(Says(QString("has %1 actors").arg(actors + 1)), Says("Street_Lamp_39")));

    EXPECT_THAT(ask(examples[3]), Says(" of 3 tests passed"));
    EXPECT_EQ(world.testResults["total"], 3);

    EXPECT_THAT(ask(examples[4]), Says("compiled without errors"));
    const demo::Asset& blueprint = world.assets["/Game/Blueprints/BP_FloatingLight"];
    EXPECT_EQ(blueprint.prototype.className, "Actor");
    EXPECT_TRUE(blueprint.compiled && !blueprint.onDisk);

    EXPECT_THAT(ask(examples[5]), Says(world.engineVersion()));
    EXPECT_EQ(world.log.count("LogPython: " + world.engineVersion()), 1);

    expectDoorToSlide(world, gemini, ask);
}

} // namespace callsheet::test
