// callsheet-cli and Gemini CLI take turns at the same job on the same stand-ins.
#include "tests/bench/figures.h"
#include "tests/support/command_rig.h"

namespace callsheet::test {
namespace {

constexpr auto spawnRequest = "Spawn a row of PointLights in the level";
constexpr auto spawnTool = "add_to_scene_from_class";

struct CommandFigures {
    Samples start;
    Samples round;
    Samples memory;
    Samples request;
    qsizetype declared = 0;
};

/// The same tools under short names. Gemini CLI keeps dots and cuts long names with more, which the stand-in refuses.
class UndottedEditor final : public demo::EditorServer {
private:
    Json listedTools() override {
        Json tools;
        for (const Json& toolset : toolsets())
            for (Json tool : toolset["tools"]) {
                const QString dotted = textAt(tool, "name");
                tool["name"] = dotted.section('.', -2).replace('.', '_').right(55);
                m_dotted[textAt(tool, "name")] = dotted;
                tools.push_back(std::move(tool));
            }
        return tools;
    }

    Result<Json> callListedTool(const QString& name, const Json& arguments) override {
        return callInToolset(m_dotted[name].section('.', 0, -2), m_dotted[name].section('.', -1), arguments);
    }

    QHash<QString, QString> m_dotted;
};

class Cli : public CommandRig {
public:
    void listFlat(size_t wanted) {
        editor.useRealCatalogue();
        editor.shape = Shape::Flat;
        auto& toolsets = editor.toolsets().get_ref<Json::array_t&>();
        std::ranges::stable_partition(toolsets,
                                      [](const Json& one) { return textAt(one, "name").endsWith("SceneTools"); });
        for (Json& toolset : toolsets) {
            auto& tools = toolset["tools"].get_ref<Json::array_t&>();
            tools.resize(std::min(tools.size(), wanted));
            wanted -= tools.size();
        }
        undotted.toolsets() = toolsets;
        EXPECT_TRUE(undotted.listen());
    }

    std::unique_ptr<QProcess> startGeminiCli() {
        Json settings = json(R"({"security": {"auth": {"selectedType": "gemini-api-key"}},
            "telemetry": {"enabled": false}, "privacy": {"usageStatisticsEnabled": false},
            "general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false}})");
        settings["mcpServers"]["ue"] = {{"httpUrl", undotted.url().toString()}, {"trust", true}};
        const QString home = folder.filePath("home");
        EXPECT_TRUE(writePrivateFile(home + "/.gemini/settings.json", toBytes(settings)));
        EXPECT_TRUE(makePrivateFolder(folder.filePath("project")));
        QProcessEnvironment its = environment;
        its.insert("HOME", home);
        its.insert("GEMINI_CLI_TRUST_WORKSPACE", "true");
        its.insert("GEMINI_CLI_NO_RELAUNCH", "true");
        auto process = std::make_unique<QProcess>();
        process->setProcessEnvironment(its);
        process->setWorkingDirectory(folder.filePath("project"));
        process->setStandardInputFile(QProcess::nullDevice());
        process->start(qEnvironmentVariable("CALLSHEET_BENCH_GEMINI"), {"-m", "gemini-3.8-flash", "-p", spawnRequest});
        return process;
    }

    /// A round lasts from the model's answer to the next request, so the model's own checks are left out.
    void measure(CommandFigures& figures, demo::World& world,
                 const std::function<std::unique_ptr<QProcess>()>& launch) {
        constexpr size_t rounds = 15;
        gemini.requests.clear();
        world = demo::World();
        const size_t actorsBefore = world.actors.size();
        Instant since = instant();
        const auto process = launch();
        gemini.improvise = [&](const ModelRequest& request) {
            const size_t round = gemini.requests.size();
            (round == 0 ? figures.start : figures.round).push_back(millisecondsFrom(since, request.arrived));
            if (round == 0) {
                figures.request.push_back(static_cast<double>(request.bytes) / 1024);
                figures.declared = request.declared().size();
            }
            if (round < rounds) {
                gemini.calls(request.declared().filter(spawnTool).value(0), lightNamed(QString("Lamp%1").arg(round)));
            } else {
                figures.memory.push_back(megabytesIn(process->processId(), "status", "VmHWM"));
                gemini.says("The lights are in place.");
            }
            since = instant();
        };
        const CommandResult result = awaitExit(*process);
        gemini.improvise = {};
        ASSERT_EQ(result.status, 0) << result.errors.right(1000).toStdString();
        ASSERT_EQ(world.actors.size(), actorsBefore + rounds) << result.errors.right(1000).toStdString();
    }

    UndottedEditor undotted;
};

TEST_F(Cli, AgainstGeminiCli) {
    REQUIRE_CAPTURES();
    listFlat(400);
    CommandFigures ours;
    CommandFigures theirs;
    for (int run = 0; run <= 5 && !HasFatalFailure(); ++run) {
        // The first run of each only warms the caches.
        if (run == 1)
            ours = theirs = CommandFigures();
        measure(ours, editor.world(), [this] { return start({"ask", "--model", "gemini-3.8-flash", spawnRequest}); });
        measure(theirs, undotted.world(), [this] { return startGeminiCli(); });
    }
    ASSERT_FALSE(HasFatalFailure());
    printRatio("Start to first request", "ms", median(ours.start), median(theirs.start), 0.1);
    printRatio("Tool round", "ms", median(ours.round), median(theirs.round), 0.1);
    printRatio("Peak memory", "MB", median(ours.memory), median(theirs.memory), 0.2);
    printRatio(QString("First request (%1 against %2 tools)").arg(ours.declared).arg(theirs.declared), "KB",
               median(ours.request), median(theirs.request), 0.2);
}

} // namespace
} // namespace callsheet::test
