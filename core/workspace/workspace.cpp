#include "core/workspace/workspace.h"

#include "core/base/files.h"
#include "core/editing/editing_tools.h"
#include "core/workspace/setup/rule_binding.h"

namespace callsheet {

Result<std::unique_ptr<Workspace>> Workspace::open(const Options& options, Clock& clock) {
    auto history = makePrivateFolder(options.dataFolder).and_then([&] { return History::open(options.dataFolder); });
    if (!history)
        return fail(history.error());
    return std::make_unique<Workspace>(options, std::move(*history), clock);
}

Workspace::Workspace(const Options& options, std::unique_ptr<History> history, Clock& clock)
    : m_options(options), m_clock(clock), m_history(std::move(history)), m_editors(editorSession()) {
    renameServersInSettings(m_settings);
    m_toolbox.addSource(std::make_shared<editing::EditingTools>(*m_editors));
    if (m_options.connectionMode == ConnectionMode::KeepConnected)
        QObject::connect(&m_openProject, &unreal::OpenProject::changed, m_editors.get(), [this] {
            if (m_openProject.identity())
                m_jobs.add(m_editors->throttle().restore(m_jobs.token()));
        });
}

Workspace::~Workspace() = default;

std::unique_ptr<editing::EditorSession> Workspace::editorSession() {
    const auto mayLiftThrottle = [this] {
        const AccessPolicy& policy = m_permissions.policy();
        unreal::EditorLink link(m_toolbox.catalogue(), m_editors->server(), {}, policy.off);
        return m_settings.get(setting::liftThrottle) && policy.allowed != Access::Read &&
               link.firstMissing({"ObjectTools.set_properties"}).isEmpty();
    };
    return std::make_unique<editing::EditorSession>(m_toolbox, m_openProject, m_clock, m_options.dataFolder,
                                                    mayLiftThrottle);
}

Executors Workspace::makeExecutors() {
    const auto progress = [this](const Event& event) { Q_EMIT m_chat.eventOccurred(event); };
    return {m_settings, m_toolbox, m_permissions, m_clock, m_pythonCheck, *m_editors, m_queue, progress};
}

Task<> Workspace::restoreThrottle(std::stop_token stop) {
    return m_editors->throttle().restore(std::move(stop));
}

Chat::Setup Workspace::chatSetup() {
    // A single command could never use the count of undo steps.
    const bool countsSteps = m_options.connectionMode == ConnectionMode::KeepConnected;
    return {m_conversation, m_executors,         m_openProject,
            m_models,       m_conversationModel, countsSteps ? &m_undoSteps : nullptr};
}

Connections::Setup Workspace::connectionsSetup() {
    return {.settings = m_settings,
            .saved = m_savedServers,
            .toolbox = m_toolbox,
            .chat = m_chat,
            .openProject = m_openProject,
            .jobs = m_jobs,
            .clock = m_clock,
            .dataFolder = m_options.dataFolder,
            .mode = m_options.connectionMode};
}

Task<> Workspace::shutDown() {
    co_await m_connections.stop();
    co_await m_models.stop();
    co_await m_lookUps.library().stop();
}

} // namespace callsheet
