#include "app/launch/launch.h"

#include "app/demo/editor/basic_level.h"
#include "app/demo/editor/courtyard.h"
#include "core/base/logging.h"

#include <QStandardPaths>

namespace callsheet {
namespace {

/// The demo's project is as it was once the result is gone.
std::shared_ptr<void> lendUntitledLevel(demo::World& world) {
    std::shared_ptr<void> loan(&world, [before = world](demo::World* lent) { *lent = before; });
    demo::openBasicLevel(world);
    return loan;
}

} // namespace

Result<std::unique_ptr<Launch>> Launch::open(const Options& options, ConnectionMode connectionMode,
                                             const QString& key) {
    auto model = ModelOptions::fromEnvironment(key);
    if (!model)
        return fail(model.error());
    model->contextTokens = options.contextTokens.value_or(0);
    model->allowsPlainHttp = options.allowsPlainHttp;
    const bool folderGiven = !options.dataFolder.isEmpty();
    Workspace::Options wanted{folderGiven ? QDir(options.dataFolder).absolutePath()
                                          : QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation),
                              *model, connectionMode};

    auto launch = std::make_unique<Launch>();
    auto workspace = (options.demo ? launch->startDemo(wanted, folderGiven) : Result<>()).and_then([&] {
        return Workspace::open(wanted, systemClock());
    });
    if (!workspace)
        return fail(workspace.error());
    launch->m_workspace = std::move(*workspace);
    launch->applyOptions(options);
    logToFolder(wanted.dataFolder);
    qCInfo(logApp).noquote() << "Callsheet" << CALLSHEET_VERSION << "with Qt" << qVersion() << "on"
                             << QSysInfo::prettyProductName() << (options.demo ? "as the demo" : "");
    return launch;
}

Result<> Launch::startDemo(Workspace::Options& options, bool keepsData) {
    m_demo = std::make_unique<Demo>();
    if (!m_demo->editor.listen() || !m_demo->model.listen())
        return fail(
            QObject::tr("The demo cannot listen on 127.0.0.1. Check that a firewall is not blocking Callsheet."));
    options.dataFolder = keepsData ? options.dataFolder + "/demo" : m_demo->folder.emplace().path();
    options.model.keyForThisRunOnly = true;
    options.model.simulatedModel = m_demo->model.asChoice();
    return {};
}

void Launch::applyOptions(const Options& options) {
    Settings& settings = m_workspace->settings();
    if (m_demo) {
        m_demo->editor.become(options.demoEditor);
        demo::addDemoContent(m_demo->editor.world());
        m_workspace->selfTest().lendUntitledLevel =
            std::bind_front(lendUntitledLevel, std::ref(m_demo->editor.world()));
        settings.setForThisRun(setting::servers, {m_demo->editor.url().toString()});
        settings.setForThisRun(setting::model, demo::scriptedModelId);
    }
    if (!m_demo && (!options.servers.isEmpty() || options.mcpConfig))
        settings.setForThisRun(setting::servers, options.servers);
    if (m_demo || !options.servers.isEmpty() || options.mcpConfig)
        m_workspace->savedServers().useForThisRun(options.mcpConfig.value_or(mcp::ConfigFile()));
    if (!options.model.isEmpty()) {
        settings.setForThisRun(setting::model, options.model);
        m_workspace->conversationModel().pin();
    }
    if (!options.allow.isEmpty())
        settings.setForThisRun(setting::allow, options.allow);
    if (options.maxRounds)
        settings.setForThisRun(setting::maxRounds, *options.maxRounds);
    if (options.toolTimeout)
        settings.setForThisRun(setting::toolTimeout, *options.toolTimeout);
    if (!options.project.isEmpty()) {
        settings.setForThisRun(setting::project, options.project);
        // A stub chosen in Settings belongs to some other project.
        if (QFile::exists(unreal::Project{options.project}.stub()))
            settings.setForThisRun(setting::stub, {});
    }
    if (!options.guideFolders.isEmpty())
        settings.setForThisRun(setting::guideFolders, options.guideFolders);
}

} // namespace callsheet
