// What everyday jobs cost in requests, editor calls and time, through the real command line.
#include "app/demo/scripted_model.h"
#include "core/agent/examples.h"
#include "tests/bench/figures.h"
#include "tests/level/level_rig.h"
#include "tests/support/command_rig.h"

#include "tests/support/demo_model.h"
#include <QDirIterator>
#include <QProcess>

namespace callsheet::test {
namespace {

class Level : public CommandRig {
public:
    void start(demo::Profile release, bool withPlugin) {
        editor.imitate(release);
        std::erase_if(editor.toolsets().get_ref<Json::array_t&>(), [&](const Json& toolset) {
            return !withPlugin && textAt(toolset, "name").endsWith("CallsheetTools");
        });
        EXPECT_EQ(run({"tools", "--refresh"}).status, 0);
        name = QString(world().engineVersion().left(5)) + (withPlugin ? " with the plugin" : "");
    }
    demo::World& world() { return editor.world(); }
    double millisecondsOf(const QString& message, const Json& edits) {
        gemini.calls({{"edit_actors", edits}, finishWith("Done.")});
        const Instant begun = instant();
        EXPECT_EQ(run({"ask", message}).status, 0);
        return millisecondsFrom(begun);
    }

    QString name;
};

TEST_F(Level, RequestsForEachJob) {
    REQUIRE_CAPTURES();
    start(demo::Profile::Unreal583, false);
    imitateDemo(*this);
    for (const QString& job : exampleJobs()) {
        EXPECT_EQ(run({"ask", job}).status, 0);
        const auto requests = std::exchange(gemini.requests, {});
        printFigure(job, QString("%1 request, %2 bytes").arg(requests.size()).arg(requests.at(0).bytes),
                    requests.size() == 1);
    }
}

TEST_F(Level, CallsForEachActor) {
    REQUIRE_CAPTURES();
    for (const auto release : {demo::Profile::Unreal583, demo::Profile::Unreal59})
        for (const bool withPlugin : {false, true})
            for (const bool partitioned : {false, true}) {
                start(release, withPlugin);
                if (partitioned)
                    demo::partitionLevel(world());
                editor.calls.clear();
                EXPECT_EQ(run({"call", "edit_actors", toText(halveLamps())}).status, 0);
                printFigure("Editor calls for 40 lights, " + name + (partitioned ? ", World Partition" : ""),
                            QString::number(editor.calls.size()), editor.calls.size() <= (withPlugin ? 12 : 8 * 40));
            }
}

TEST_F(Level, CallsForFiveThousandActors) {
    REQUIRE_CAPTURES();
    const QString raise = R"({"edits": [{"where": {"label": "Many_*"}, "move": {"z": 10}}]})";
    for (const auto release : {demo::Profile::Unreal583, demo::Profile::Unreal59}) {
        start(release, true);
        for (int index = 0; index < 5000; ++index) {
            demo::Actor actor = demo::Actor::ofClass("PointLight");
            actor.label = QString("Many_%1").arg(index);
            world().spawn(actor);
        }
        for (const QStringList& command : {QStringList{"call", "--allow", "all", "edit_actors", raise},
                                           QStringList("revert"), QStringList("redo")}) {
            editor.calls.clear();
            EXPECT_EQ(run(command).status, 0);
            printFigure(QString("Editor calls to move 5,000 actors, %1, %2").arg(name, command[0]),
                        QString::number(editor.calls.size()), editor.calls.size() <= 150);
        }
    }
}

TEST_F(Level, CallsToFindAmongFiveThousand) {
    REQUIRE_CAPTURES();
    for (int index = 1; index <= 5000; ++index)
        demo::addActor(world(), index % 10 == 0 ? "PointLight" : "/Game/Props/SM_Crate", QString("Rock_%1").arg(index));
    const demo::Actors rocks = world().actors;
    const std::array<std::tuple<const char*, size_t, size_t>, 4> filters{
        {{R"({"mesh": "SM_Barrel"})", 7500, 7500},
         {R"({"mesh": "SM_Crate"})", 7500, 7500},
         {R"({"label": "Rock_1"})", SIZE_MAX, 50},
         {R"({"label": "Rock_10..19"})", SIZE_MAX, 50}}};
    for (const bool withPlugin : {false, true})
        for (const auto& [where, mostAtFirst, mostAgain] : filters) {
            start(demo::Profile::Unreal583, withPlugin);
            world().actors = rocks;
            const ModelCall query{"query_actors", {{"where", json(where)}}};
            std::vector<size_t> calls;
            gemini.improvise = [&](const ModelRequest& /*request*/) {
                calls.push_back(std::exchange(editor.calls, {}).size());
                calls.size() < 3 ? gemini.calls({query}) : gemini.says("Found.");
            };
            EXPECT_EQ(run({"ask", "Find them"}).status, 0);
            printFigure(QString("Editor calls to find %1 among 5,000 actors, %2").arg(where, name),
                        QString("%1, and %2 when asked again").arg(calls.at(1)).arg(calls.at(2)),
                        withPlugin ? std::max(calls[1], calls[2]) <= 30
                                   : calls[1] <= mostAtFirst && calls[2] <= mostAgain);
        }
}

TEST_F(Level, DigestOfAHugeProject) {
    REQUIRE_CAPTURES();
    for (const auto release : {demo::Profile::Unreal583, demo::Profile::Unreal59}) {
        start(release, false);
        demo::growLevel(world(), 20'000);
        for (int index = 0; index < 150'000; ++index)
            world().assets[QString("/Game/Pack_%1/T_Thing_%2").arg(index / 1000).arg(index)] = {
                .className = "Texture2D", .onDisk = true};
        editor.frameAtFullSpeed = Duration(16);
        gemini.says("Done.");
        EXPECT_EQ(run({"ask", "Put a barrel by the door"}).status, 0);
        const QString digest = textAt(gemini.requests.back().body["contents"][0]["parts"][0], "text");
        printFigure("Digest of 20,000 actors and 150,000 assets, " + name,
                    QString("%1 bytes").arg(digest.toUtf8().size()),
                    digest.contains("SM_Barrel") && digest.contains("Door (") && digest.contains("Yard_Crate_*"));
        for (const auto& [message, asset] : {std::pair("Add some noise to the wood's roughness", "M_Wood"),
                                             {"Move the health bar to the bottom", "WBP_HUD"},
                                             {"Add a Rifle row to the weapons table", "DT_Weapons"}}) {
            gemini.says("Done.");
            EXPECT_EQ(run({"ask", message}).status, 0);
            const bool holdsIt = gemini.requests.back().history().contains(asset + QString(", as read_asset gives"));
            printFigure(QString("%1 in that digest, %2").arg(asset, name), holdsIt ? "in time" : "missing", holdsIt);
        }
    }
}

class Completion : public Rig {};

TEST_F(Completion, OfAnAssetInAHugeProject) {
    for (int index = 0; index < 150'000; ++index)
        editor.world().assets[QString("/Game/Pack_%1/T_Thing_%2").arg(index / 1000).arg(index)] = {
            .className = "Texture2D", .onDisk = true};
    connect();
    OpenLevel& level = workspace->openLevel();
    level.refresh();
    waitUntil([&] { return level.named("Sun").has_value(); });
    const QString name = "T_Thing_149999";
    Samples keys;
    for (qsizetype typed = 1; typed <= name.size(); ++typed) {
        const Instant begun = instant();
        std::ignore = level.named(name.left(typed));
        level.search(name.left(typed));
        std::ignore = level.complete(name.left(typed));
        keys.push_back(millisecondsFrom(begun));
    }
    const Instant typedAt = instant();
    waitUntil([&] { return level.named(name).has_value(); });
    const double slowest = std::ranges::max(keys);
    printFigure("A key after @ among 150,000 assets", QString("%1 ms").arg(slowest, 0, 'f', 1), slowest < 16);
    const double wait = millisecondsFrom(typedAt);
    printFigure("From the last key to the name, with the editor's searches", QString("%1 ms").arg(wait, 0, 'f', 0),
                wait < 1000);
}

TEST_F(Level, HistoryOfPlacing) {
    for (const int count : {200, 800}) {
        const QTemporaryDir data;
        const Json cubes = {{"what", "Cube"}, {"count", count}, {"step", {{"x", 200}}}, {"folder", "Cubes"}};
        QProcess command;
        command.start(CALLSHEET_CLI,
                      {"call", "--demo", "--data-dir", data.path(), "--allow", "all", "place_actors", toText(cubes)});
        ASSERT_TRUE(command.waitForFinished(-1) && command.exitCode() == 0);
        double megabytes = 0;
        for (QDirIterator file(data.path(), {"history*"}, QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
            megabytes += static_cast<double>(file.nextFileInfo().size()) / 1e6;
        printFigure(QString("History after placing %1 actors in a folder").arg(count),
                    QString("%1 MB").arg(megabytes, 0, 'f', 1), megabytes <= 4);
    }
}

TEST_F(Level, FortyLightsWhileThrottled) {
    REQUIRE_CAPTURES();
    start(demo::Profile::Unreal583, false);
    world().inBackground = true;
    editor.frameAtFullSpeed = Duration(16);
    const double seconds = millisecondsOf("Halve the street lamps", halveLamps()) / 1000;
    const bool putBack = member(world().settings["EditorPerformanceSettings"], "bThrottleCPUWhenNotForeground") == true;
    printFigure("40 lights, throttled to 3 calls a second and 60 when lifted",
                QString("%1 s, throttle %2").arg(seconds, 0, 'f', 1).arg(putBack ? "put back" : "not put back"),
                seconds < 10 && putBack);
}

TEST_F(Level, OneActorInALargeLevel) {
    REQUIRE_CAPTURES();
    const Json slide = json(R"({"edits": [{"where": {"label": "Door"}, "move": {"y": 100}}]})");
    for (const auto release : {demo::Profile::Unreal583, demo::Profile::Unreal59}) {
        start(release, false);
        editor.frameAtFullSpeed = Duration(16);
        Samples times;
        for (const size_t actors : {200, 20'000}) {
            demo::growLevel(world(), actors);
            times.push_back(millisecondsOf("Slide the door a metre", slide));
        }
        printRatio("Moving one actor among 20,000 and among 200, " + name, "ms", times[1], times[0], 2);
        const qsizetype bytes = textAt(gemini.requests.back().body["contents"][0]["parts"][0], "text").toUtf8().size();
        printFigure("Its digest", QString("%1 bytes").arg(bytes), bytes <= 4096);
    }
}

} // namespace
} // namespace callsheet::test
