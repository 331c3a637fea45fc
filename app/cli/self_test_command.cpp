#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/findings.h"
#include "core/base/files.h"
#include "core/base/typed_path.h"
#include "core/workspace/self_test/recording.h"

namespace callsheet::cli {
namespace {

using self_test::ProbeResult;
using self_test::Report;

Json linesOf(const Report& report) {
    Json lines = Json::array();
    for (const self_test::ToolResult& result : report.tools)
        lines.push_back({{"type", "tool"},
                         {"tool", result.tool},
                         {"plugin", result.withPlugin},
                         {"outcome", markOf(result.health)},
                         {"reason", result.reason}});
    for (const ProbeResult& probe : report.probes)
        lines.push_back({{"type", "probe"},
                         {"probe", probe.id},
                         {"question", probe.question},
                         {"answer", probe.answer ? Json(*probe.answer) : Json()},
                         {"assumed", probe.assumed},
                         {"problem", probe.problem}});
    lines.push_back({{"type", "summary"},
                     {"editor", report.editor},
                     {"ok", report.allWorks()},
                     {"interruption", report.interruption},
                     {"switched_off", report.failures().keys()},
                     {"left_behind", report.leftBehind}});
    return lines;
}

void printReport(const Report& report) {
    printFindings(report.findings());
    for (const ProbeResult& probe : report.probes) {
        if (!probe.answer)
            printMarked("unknown", probe.question + ' ' + probe.problem);
        else
            printMarked(*probe.answer == probe.assumed ? "as known" : "differs",
                        probe.question + (*probe.answer ? " Yes." : " No."));
    }
    printOutput('\n' + report.verdict());
    if (!report.failures().isEmpty())
        printOutput("To report it, run the test again with --probe --record FILE.");
}

Result<> saveRecording(const Invocation& run, const self_test::Recording& recording, const QString& path,
                       const Result<Report>& report) {
    const Json heading = {{"recording", 1},
                          {"callsheet", CALLSHEET_VERSION},
                          {"system", QSysInfo::prettyProductName()},
                          {"probes", run.flags.contains("probe")},
                          {"report", report ? linesOf(*report) : Json::array()}};
    const auto& identity = run.workspace.openProject().identity();
    return writePrivateFile(path, recording.masked(heading, identity ? identity->projectFile : QString())).map([&] {
        printProgress("The recording is in " + path + ". Look through it before you send it to anyone.");
    });
}

Task<Result<Report>> connectAndTest(const Invocation& run) {
    run.workspace.connections().keepToEditors();
    const auto connected = co_await connectServers(run);
    if (!connected)
        co_return fail(connected.error());
    const SelfTest::Order order{run.flags.contains("probe"),
                                [](const QString& tool) { printProgress("Checking " + tool); }};
    auto report = co_await run.workspace.selfTest().run(order, run.stop);
    co_return report;
}

} // namespace

Task<ExitStatus> selfTestCommand(const Invocation& run) {
    const QString path = typedPath(run.values.value("record").value(0));
    const QFileInfo file(path);
    if (run.flags.contains("record") && (path.isEmpty() || file.isDir() || !QFileInfo(file.absolutePath()).isDir()))
        co_return failWith({"--record takes the name of a file in a folder that exists, such as selftest.jsonl."},
                           ExitStatus::Usage);
    printProgress(SelfTest::description() + '\n');
    const auto allowed = co_await confirm(run, "run the self-test", "Nothing was changed");
    if (!allowed)
        co_return failWith(allowed.error());

    std::optional<self_test::Recording> recording;
    if (!path.isEmpty())
        recording.emplace();
    const auto report = co_await connectAndTest(run);
    if (report && run.flags.contains("json"))
        std::ranges::for_each(listOf(linesOf(*report)), printJson);
    else if (report)
        printReport(*report);
    // A refusal or a broken handshake is worth sending too.
    const Result<> saved = recording ? saveRecording(run, *recording, path, report) : Result<>();
    if (!report || !saved)
        co_return failWith(report ? saved.error() : report.error());
    co_return report->allWorks() ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace callsheet::cli
