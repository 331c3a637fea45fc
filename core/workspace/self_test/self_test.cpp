#include "core/workspace/self_test/self_test.h"

#include "core/base/files.h"
#include "core/blueprints/tool/scratch.h"
#include "core/changes/save_state.h"
#include "core/editing/editing_tools.h"
#include "core/store/lock_file.h"
#include "core/tools/single_call.h"
#include "core/workspace/self_test/probes.h"
#include "core/workspace/self_test/tool_checks.h"

#include <QDir>
#include <QScopeGuard>

namespace callsheet {
namespace {

/// What an earlier run has learnt of Blueprint nodes would keep this one from testing the look-up.
void forgetNodes(const QString& folder) {
    for (const QFileInfo& file : QDir(folder + "/blueprints", "*.json").entryInfoList(QDir::Files))
        QFile::remove(file.filePath());
}

} // namespace

QString SelfTest::description() {
    return QObject::tr(
        "The self-test does a small job with each of Callsheet's tools in your editor, checks it, and takes it back. "
        "It places a few actors in an untitled level, makes a few assets in a new folder of its own, and plays the "
        "level. It saves nothing, removes what it made, and sends nothing anywhere.\n\n"
        "Save all your work first (File > Save All), since an editor can crash. Then open an untitled level with "
        "File > New Level > Basic, and leave the editor alone until the test ends.");
}

Task<Result<self_test::Report>> SelfTest::run(Order order, std::stop_token stop) {
    const TaskGroup::Member member(m_jobs, stop);
    editing::EditorSession& editors = m_executors.editors;
    const WorkQueue::Ticket ticket = co_await m_executors.queue.admit(member.token());
    if (!ticket)
        co_return cancelled();
    const QString server = editors.server();
    if (server.isEmpty())
        co_return fail(editing::noEditor());
    const QString folder = editors.dataFolder() + "/self-test";
    const auto lock = makePrivateFolder(folder).and_then([&] { return takeLock(folder, "running"); });
    if (!lock || !*lock)
        co_return lock ? fail(QObject::tr("Another self-test is running. Wait for it to end.")) : fail(lock.error());

    const std::shared_ptr<void> lentLevel = lendUntitledLevel ? lendUntitledLevel() : nullptr;
    const auto editor = editors.editor(server, member.token());
    const auto playing = co_await editor->app.isPlaying();
    if (playing == true)
        co_return fail(QObject::tr("The level is being played. Stop playing, and run the self-test again."));
    const auto level = co_await editor->level.current();
    if (!playing || !level)
        co_return fail(playing ? level.error() : playing.error());
    if (!changes::isUntitled(*level))
        co_return fail(
            QObject::tr("The self-test runs only in an untitled level, and %1 is open, so nothing was changed. "
                        "Save your work, choose File > New Level > Basic, and run it again.")
                .arg(*level));
    const EditorSite site = co_await editors.site(server, member.token());

    forgetNodes(folder);
    const QString usualFolder = editors.exchangeDataFolder(folder);
    const auto restoreFolder = qScopeGuard([&] { editors.exchangeDataFolder(usualFolder); });
    co_await m_executors.beginWork(member.token());
    self_test::Report report = co_await runInLevel(order, *level, site.project, member.token());
    co_await m_executors.endWork();
    applyResults(report);
    co_return report;
}

Task<self_test::Report> SelfTest::runInLevel(Order order, QString level, QString project, std::stop_token stop) {
    editing::EditorSession& editors = m_executors.editors;
    const QString folder = editors.dataFolder();
    // A cancel takes effect between the steps, so that no actor is half made, and the cleaning up still runs.
    const auto editor =
        editors.editor(editors.server(), m_jobs.token(), Access::Risky, m_executors.settings.timeouts().standard);
    const Catalogue::Item* pluginTool = editor->link.tool("CallsheetTools.get_unsaved");
    const auto& identity = m_openProject.identity();
    self_test::Report report{.editor = identity.value_or(unreal::EditorIdentity()).description(),
                             .hasPlugin = pluginTool != nullptr};
    QStringList left = co_await self_test::removeRecorded(*editor, folder, project);

    self_test::ScratchArea area(folder, project);
    self_test::Stage stage{*editor, area, m_executors.clock, level, stop};
    for (int round = report.hasPlugin ? 0 : 1; round < 2 && !editor->link.halted(); ++round) {
        const bool withPlugin = round == 0;
        stage.mayPlay = left.isEmpty();
        QStringList switchedOff = m_executors.settings.get(setting::toolsOff);
        if (!withPlugin && pluginTool != nullptr)
            switchedOff += ToolChoices::key({pluginTool->tool->id.server, pluginTool->tool->id.toolset});
        const auto results = co_await checkTools(stage, order, switchedOff);
        for (self_test::ToolResult result : results) {
            result.withPlugin = withPlugin;
            report.tools.push_back(std::move(result));
        }
        // A Blueprint that a failed check left broken would keep the next round from playing.
        if (!editor->link.halted())
            left = co_await self_test::removeRecorded(*editor, folder, project);
        area.startAnotherRound();
    }
    stage.mayPlay = left.isEmpty();
    if (order.probes)
        report.probes = co_await self_test::runProbes(stage);
    if (const std::optional<Error> halt = editor->link.resume())
        report.interruption = halt->message;
    report.leftBehind = co_await self_test::removeRecorded(*editor, folder, project);
    if (blueprints::mayHaveLeftScratch(folder))
        report.leftBehind += co_await blueprints::sweepScratch(*editor, folder, project);
    co_return report;
}

Task<std::vector<self_test::ToolResult>> SelfTest::checkTools(self_test::Stage& stage, const Order& order,
                                                              QStringList switchedOff) {
    MemoryJournal journal(m_executors.clock);
    DenyingApprover nobody;
    const AccessPolicy policy{.allowed = Access::Risky, .off = switchedOff};
    const ExecutorSetup usual = m_executors.setupFor(journal, nobody);
    ExecutorSetup setup{.workingSet = {usual.workingSet.sharedCatalogue(), defaultDeclarationLimit},
                        .journal = journal,
                        .clock = usual.clock,
                        .policy = policy,
                        .approver = nobody,
                        .timeouts = usual.timeouts,
                        .assistant = usual.assistant,
                        .consented = true};
    ToolExecutor executor(std::move(setup));
    QStringList skipped;
    for (const Tool& tool : editing::EditingTools::whenConnected()->tools)
        if (ToolChoices::covers(switchedOff, tool.id))
            skipped += tool.id.name;
    self_test::ToolChecks checks(stage, executor, journal, skipped);
    auto results = co_await checks.run(order.started);
    co_return results;
}

void SelfTest::applyResults(const self_test::Report& report) {
    const QMap<QString, QString> failures = report.failures();
    for (const self_test::ToolResult& result : report.tools)
        if (failures.contains(result.tool) || (result.health == Health::Good && report.interruption.isEmpty()))
            m_executors.settings.setToolFailure(result.tool, failures.value(result.tool));
}

} // namespace callsheet
