// The window and a bare one take turns at starting. Each prints a line when it gets somewhere.
#include "tests/bench/figures.h"
#include "tests/support/command_rig.h"

#include <unistd.h>

namespace callsheet::test {
namespace {

struct WindowFigures {
    Samples painted;
    Samples ready;
    Samples connected;
    Samples memory;
};

class Start : public CommandRig {
public:
    static void awaitLine(QProcess& process) {
        waitUntil([&] { return process.canReadLine() || process.state() == QProcess::NotRunning; });
        EXPECT_FALSE(process.readLine().isEmpty()) << process.readAllStandardError().toStdString();
    }

    void measure(WindowFigures& figures, const QString& program, const QStringList& arguments = {}) {
        QProcess process;
        process.setProcessEnvironment(environment);
        const Instant started = instant();
        process.start(QCoreApplication::applicationDirPath() + '/' + program, arguments);
        if (!arguments.isEmpty()) {
            awaitLine(process);
            figures.painted.push_back(millisecondsFrom(started));
        }
        awaitLine(process);
        figures.ready.push_back(millisecondsFrom(started));
        if (!arguments.isEmpty()) {
            awaitLine(process);
            figures.connected.push_back(millisecondsFrom(started));
            awaitLine(process);
        }
        const Instant settling = instant();
        waitUntil([&] { return millisecondsFrom(settling) > 1500; });
        figures.memory.push_back(megabytesOfTree(process.processId()));
        process.terminate();
        awaitExit(process);
    }
};

TEST_F(Start, AgainstABareWindow) {
    REQUIRE_CAPTURES();
    editor.useRealCatalogue();
    environment.insert("DISPLAY", qEnvironmentVariable("CALLSHEET_BENCH_DISPLAY"));
    environment.insert("QT_QPA_PLATFORM", "xcb");
    environment.insert("QTWEBENGINE_DISABLE_SANDBOX", "1");
    WindowFigures ours;
    WindowFigures bare;
    for (int run = 0; run <= 9; ++run) {
        // The first run fills the cache of the catalogue.
        if (run == 1)
            ours = bare = WindowFigures();
        gemini.calls("SceneTools_add_to_scene_from_class", lightNamed("Lamp")).says("The light is **in place**.");
        measure(ours, "watched_window", {"--data-dir", folder.path(), "--server", editor.url().toString()});
        EXPECT_EQ(editor.count("add_to_scene_from_class"), run + 1);
        measure(bare, "bare_window");
    }
    printRatio("Window painted and taking keys", "ms", median(ours.painted), median(bare.ready), 1.3);
    printRatio("Window ready to type", "ms", median(ours.ready), median(bare.ready), 1.3);
    std::cout << "       Window connected, with its tools read: " << qRound(median(ours.connected)) << " ms\n";
    printRatio("Window memory after a turn", "MB", median(ours.memory), median(bare.memory), 1.2);
}

/// User and system time of a process and all its descendants.
double cpuSecondsOfTree(qint64 process) {
    const QByteArray stat = readFile(QString("/proc/%1/stat").arg(process)).value_or("");
    const QByteArrayList fields = stat.mid(stat.lastIndexOf(')') + 2).split(' ');
    double seconds =
        (fields.value(11).toDouble() + fields.value(12).toDouble()) / static_cast<double>(sysconf(_SC_CLK_TCK));
    for (const qint64 child : childrenOf(process))
        seconds += cpuSecondsOfTree(child);
    return seconds;
}

TEST_F(Start, ABigJobAgainstTheCommandLine) {
    environment.insert("DISPLAY", qEnvironmentVariable("CALLSHEET_BENCH_DISPLAY"));
    environment.insert("QT_QPA_PLATFORM", "xcb");
    // From the arrival of the request that gets the job to that of the request that brings its result.
    const auto cpuOfJob = [this](QProcess& process) {
        const Json placing = {{"what", "PointLight"}, {"count", 500}, {"step", {{"x", 100}}}};
        Samples marks;
        gemini.improvise = [&](const ModelRequest& /*request*/) {
            marks.push_back(cpuSecondsOfTree(process.processId()));
            if (marks.size() == 1)
                gemini.calls("place_actors", placing);
            else
                gemini.says("Placed.");
        };
        for (size_t seen = 0; marks.size() < 2; seen = editor.calls.size())
            waitUntil([&] { return marks.size() == 2 || editor.calls.size() > seen; });
        process.terminate();
        awaitExit(process);
        return marks[1] - marks[0];
    };
    const double alone = cpuOfJob(*start({"ask", "Place them", "--allow", "all"}));
    const size_t calls = editor.calls.size();
    QProcess window;
    window.setProcessEnvironment(environment);
    window.start(QCoreApplication::applicationDirPath() + "/watched_window",
                 {"--data-dir", folder.path(), "--server", editor.url().toString(), "--allow", "all"});
    printRatio(QString("CPU time of the window for %1 editor calls").arg(calls), "s", cpuOfJob(window), alone, 2);
}

} // namespace
} // namespace callsheet::test
