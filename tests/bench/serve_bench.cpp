// `callsheet-cli serve` against the editor's own server, each driven by a script that stands for an agent.
#include "core/mcp/client.h"
#include "core/mcp/http_transport.h"
#include "tests/bench/figures.h"
#include "tests/support/command_rig.h"
#include "tests/support/scripted_agent.h"

namespace callsheet::test {
namespace {

/// Uses the editor's tools as their descriptions say, with no call to spare, and counts what it is sent.
class RawAgent {
public:
    explicit RawAgent(const QUrl& address) : m_client(std::make_unique<mcp::HttpTransport>(address), systemClock()) {
        EXPECT_TRUE(finish(m_client.initialize({})));
        listBytes = toBytes(finish(m_client.listTools({})).value()).size();
    }
    ~RawAgent() { finish(m_client.close()); }
    Q_DISABLE_COPY_MOVE(RawAgent)

    Json send(const QString& tool, const Json& arguments) {
        const Json result = finish(m_client.callTool(tool, arguments, {})).value();
        const QString text = ScriptedAgent::textOf(result);
        EXPECT_NE(member(result, "isError"), true) << text.left(400).toStdString();
        ++requests;
        bytes += text.toUtf8().size();
        return member(parseJson(text.toUtf8()).value_or(Json()), "returnValue");
    }
    Json call(const QString& toolset, const QString& tool, const Json& arguments) {
        if (m_described.isEmpty())
            send("list_toolsets", Json::object());
        if (!m_described.contains(toolset))
            send("describe_toolset", {{"toolset_name", toolset}});
        m_described += toolset;
        return send("call_tool", {{"toolset_name", toolset}, {"tool_name", tool}, {"arguments", arguments}});
    }
    Json find(const QString& label) {
        return call(scene, "find_actors", {{"name", label}, {"tag", ""}, {"collision_channels", Json::array()}});
    }
    Json rootOf(const Json& actor) { return call(actors, "get_components", {{"actor", actor}})[0]; }
    void set(const Json& object, const Json& values) {
        call(objects, "set_properties", {{"instance", object}, {"values", toText(values)}});
    }

    static constexpr auto scene = "editor_toolset.toolsets.scene.SceneTools";
    static constexpr auto actors = "editor_toolset.toolsets.actor.ActorTools";
    static constexpr auto objects = "editor_toolset.toolsets.object.ObjectTools";
    qsizetype listBytes = 0;
    int requests = 0;
    qsizetype bytes = 0;

private:
    mcp::Client m_client;
    QSet<QString> m_described;
};

struct ComparedJob {
    const char* name;
    std::function<void(RawAgent&)> raw;
    std::vector<std::pair<const char*, QByteArray>> served;
    std::function<bool(demo::World&)> isRight;
};

Json valueOf(demo::World& world, const QString& label, const char* property) {
    return world.labelled(label).components[0].property(property);
}

void halveLampsRaw(RawAgent& agent) {
    for (const Json& lamp : agent.find("Street_Lamp_")) {
        const Json light = agent.rootOf(lamp);
        const Json read =
            agent.call(RawAgent::objects, "get_properties", {{"instance", light}, {"properties", {"intensity"}}});
        agent.set(light, {{"intensity", json(textOf(read).toUtf8())["intensity"].get<double>() / 2}});
    }
}

std::vector<ComparedJob> comparedJobs() {
    const auto raiseDoor = [](RawAgent& agent) {
        const Json door = agent.find("Door")[0];
        Json location = agent.call(RawAgent::actors, "get_actor_transform", {{"actor", door}})["location"];
        location["z"] = location["z"].get<double>() + 100;
        agent.call(RawAgent::actors, "set_actor_transform", {{"actor", door}, {"xform", {{"location", location}}}});
    };
    const auto placeCubes = [](RawAgent& agent) {
        for (int number = 1; number <= 10; ++number)
            agent.call(RawAgent::scene, "add_to_scene_from_asset",
                       {{"asset_path", "/Engine/BasicShapes/Cube"},
                        {"name", QString("Box_%1").arg(number)},
                        {"xform", {{"location", {{"x", 200 * (number - 1)}, {"y", 0}, {"z", 900}}}}}});
    };
    return {{"Raise the door",
             raiseDoor,
             {{"edit_actors", R"({"edits": [{"where": {"label": "Door"}, "move": {"z": 100}}]})"}},
             [](demo::World& world) {
                 const demo::Transform& door = world.labelled("Door").transform;
                 return door.location.z == 100 && door.scale.x == 1.2;
             }},
            {"Halve 40 lamps",
             halveLampsRaw,
             {{"edit_actors", R"({"edits": [{"where": {"label": "Street_Lamp_*"}, "multiply": {"intensity": 0.5}}]})"}},
             [](demo::World& world) { return valueOf(world, "Street_Lamp_00", "intensity") == 3; }},
            {"Warm the lantern to 2800 K",
             [](RawAgent& agent) { agent.set(agent.rootOf(agent.find("Lantern")[0]), {{"temperature", 2800}}); },
             {{"edit_actors", R"({"edits": [{"where": {"label": "Lantern"}, "set": {"temperature": 2800}}]})"}},
             [](demo::World& world) {
                 return valueOf(world, "Lantern", "temperature") == 2800 &&
                        valueOf(world, "Lantern", "bUseTemperature") == true;
             }},
            {"Place ten cubes",
             placeCubes,
             {{"place_actors",
               R"({"what": "Cube", "label": "Box_{n}", "count": 10, "step": {"x": 200}, "at": {"z": 900}})"}},
             [](demo::World& world) { return world.labelled("Box_10").transform.location.x == 1800; }},
            {"Look at the viewport",
             [](RawAgent& agent) {
                 agent.call("EditorToolset.EditorAppToolset", "CaptureViewport",
                            {{"captureTransform", nullptr}, {"annotations", nullptr}, {"bShowUI", false}});
             },
             {{"find_tools", R"({"query": "capture the viewport"})"},
              {"call_editor_tool", R"({"name": "CaptureViewport"})"}},
             nullptr}};
}

class Serve : public CommandRig {
public:
    std::unique_ptr<QProcess> startServer(ScriptedAgent& agent) {
        auto server = start({"serve"});
        agent.attach(*server);
        agent.open();
        return server;
    }
    static void end(QProcess& server) {
        server.closeWriteChannel();
        EXPECT_EQ(awaitExit(server).status, 0);
    }
    [[nodiscard]] const char* verdictOn(const ComparedJob& job) {
        return !job.isRight ? "no change" : job.isRight(editor.world()) ? "right" : "WRONG";
    }
};

TEST_F(Serve, TheHandshake) {
    REQUIRE_CAPTURES();
    editor.imitate(demo::Profile::Unreal583);
    for (const QString state : {"a new data folder", "an editor", "no editor"}) {
        if (state == "no editor")
            editor.goAway();
        Samples times;
        for (int run = 0; run < 9; ++run) {
            if (state == "a new data folder")
                folder = QTemporaryDir();
            ScriptedAgent agent;
            const Instant started = instant();
            const auto server = startServer(agent);
            times.push_back(millisecondsFrom(started));
            end(*server);
        }
        printFigure("From the start to the handshake's answer, with " + state,
                    QString::asprintf("%.0f ms, at most %.0f (target 100)", median(times), quantile(times, 1)),
                    median(times) <= 100);
    }
}

TEST_F(Serve, ACallThatIsPassedOn) {
    REQUIRE_CAPTURES();
    editor.imitate(demo::Profile::Unreal583);
    RawAgent raw(editor.url());
    ScriptedAgent agent;
    const auto server = startServer(agent);
    const Json arguments = {{"name", "ActorTools.get_label"}, {"arguments", {{"actor", door()}}}};
    Samples direct;
    Samples served;
    for (int run = 0; run < 300; ++run) {
        Instant started = instant();
        raw.call(RawAgent::actors, "get_label", arguments["arguments"]);
        direct.push_back(millisecondsFrom(started));
        started = instant();
        EXPECT_THAT(ScriptedAgent::textOf(agent.call("call_editor_tool", arguments)), Says("Door"));
        served.push_back(millisecondsFrom(started));
    }
    end(*server);
    const double added = median(served) - median(direct);
    printFigure("Added to a call that is passed on",
                QString::asprintf("%.2f ms, to %.2f ms (target 2)", added, median(direct)), added <= 2);
}

TEST_F(Serve, JobsAgainstTheEditorsOwnTools) {
    REQUIRE_CAPTURES();
    for (const ComparedJob& job : comparedJobs()) {
        editor.imitate(demo::Profile::Unreal583);
        RawAgent raw(editor.url());
        job.raw(raw);
        const char* rawVerdict = verdictOn(job);

        editor.imitate(demo::Profile::Unreal583);
        ScriptedAgent agent;
        const auto server = startServer(agent);
        const qsizetype listBytes = toBytes(agent.tools()).size();
        qsizetype bytes = agent.succeed("describe_project").toUtf8().size();
        for (const auto& [tool, arguments] : job.served)
            bytes += agent.succeed(tool, arguments).toUtf8().size();
        end(*server);
        printFigure(
            job.name,
            QString::asprintf(
                "raw %d requests, %lld bytes of text, %s; served %zu requests, %lld bytes, %s (tool lists: %lld and %lld bytes)",
                raw.requests, qint64{raw.bytes}, rawVerdict, job.served.size() + 1, qint64{bytes}, verdictOn(job),
                qint64{raw.listBytes}, qint64{listBytes}),
            !job.isRight || job.isRight(editor.world()));
    }
}

} // namespace
} // namespace callsheet::test
