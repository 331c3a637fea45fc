#pragma once

#include "core/knowledge/python/python_check.h"
#include "core/workspace/cards/turn_pictures.h"
#include "core/workspace/cards/tweaks.h"
#include "core/workspace/chat/conversation_project.h"
#include "core/workspace/chat/daily_requests.h"
#include "core/workspace/self_test/self_test.h"
#include "core/workspace/setup/connections.h"
#include "core/workspace/setup/doctor.h"
#include "core/workspace/setup/look_ups.h"
#include "core/workspace/setup/project_preparation.h"
#include "core/workspace/setup/readiness.h"
#include "core/workspace/work/editor_undo.h"
#include "core/workspace/work/manual_calls.h"
#include "core/workspace/work/open_level.h"
#include "core/workspace/work/recipes.h"
#include "core/workspace/work/reverts.h"
#include "core/workspace/work/saves.h"

namespace callsheet {

/// Owns the parts that both programs use, wired together over one data folder. It does nothing itself.
class Workspace {
public:
    struct Options {
        QString dataFolder;
        ModelAccess::Options model;
        ConnectionMode connectionMode = ConnectionMode::Once;
    };

    static Result<std::unique_ptr<Workspace>> open(const Options& options, Clock& clock);
    Workspace(const Options& options, std::unique_ptr<History> history, Clock& clock);
    ~Workspace();
    Q_DISABLE_COPY_MOVE(Workspace)

    [[nodiscard]] Clock& clock() const { return m_clock; }
    [[nodiscard]] const QString& dataFolder() const { return m_options.dataFolder; }
    Settings& settings() { return m_settings; }
    SavedServers& savedServers() { return m_savedServers; }
    History& history() { return *m_history; }
    Toolbox& toolbox() { return m_toolbox; }
    unreal::OpenProject& openProject() { return m_openProject; }
    ModelAccess& models() { return m_models; }
    LookUps& lookUps() { return m_lookUps; }
    Permissions& permissions() { return m_permissions; }
    [[nodiscard]] const WorkQueue& queue() const { return m_queue; }
    [[nodiscard]] const Executors& executors() const { return m_executors; }
    /// Whatever uses a server outside a turn runs in this group.
    TaskGroup& jobs() { return m_jobs; }
    Chat& chat() { return m_chat; }
    [[nodiscard]] const DailyRequests& dailyRequests() const { return m_dailyRequests; }
    Connections& connections() { return m_connections; }
    ManualCalls& manualCalls() { return m_manualCalls; }
    EditorUndo& editorUndo() { return m_editorUndo; }
    OpenLevel& openLevel() { return m_openLevel; }
    Reverts& reverts() { return m_reverts; }
    Tweaks& tweaks() { return m_tweaks; }
    Saves& saves() { return m_saves; }
    TurnPictures& turnPictures() { return m_turnPictures; }
    ConversationModel& conversationModel() { return m_conversationModel; }
    Recipes& recipes() { return m_recipes; }
    Readiness& readiness() { return m_readiness; }
    [[nodiscard]] const ConversationProject& conversationProject() const { return m_conversationProject; }
    ProjectPreparation& preparation() { return m_preparation; }
    [[nodiscard]] const Doctor& doctor() const { return m_doctor; }
    SelfTest& selfTest() { return m_selfTest; }

    /// Puts back the editor's throttle, if a run that crashed left it lifted.
    Task<> restoreThrottle(std::stop_token stop);
    /// Await this before destroying the workspace.
    Task<> shutDown();

private:
    [[nodiscard]] std::unique_ptr<editing::EditorSession> editorSession();
    [[nodiscard]] Executors makeExecutors();
    [[nodiscard]] Chat::Setup chatSetup();
    [[nodiscard]] Connections::Setup connectionsSetup();

    // Each part uses only those above it.
    Options m_options;
    Clock& m_clock;
    Settings m_settings{m_options.dataFolder + "/settings.ini"};
    SavedServers m_savedServers{m_options.dataFolder, m_settings, m_clock};
    std::unique_ptr<History> m_history;
    Toolbox m_toolbox{m_clock};
    TaskGroup m_jobs;
    unreal::OpenProject m_openProject{m_toolbox, m_clock, m_options.connectionMode};
    ModelAccess m_models{m_options.model, m_options.dataFolder, m_settings, m_clock};
    LookUps m_lookUps{m_options.dataFolder, m_settings, m_toolbox, m_jobs, m_clock};
    knowledge::PythonCheck m_pythonCheck{m_lookUps.library(), m_toolbox};
    Permissions m_permissions{m_settings, m_savedServers, m_toolbox, m_openProject};
    std::unique_ptr<editing::EditorSession> m_editors;

    WorkQueue m_queue;
    Executors m_executors{makeExecutors()};
    OpenConversation m_conversation{*m_history, m_clock, m_permissions};
    ConversationModel m_conversationModel{m_conversation, m_models, m_settings};
    DailyRequests m_dailyRequests{m_conversation, m_models, *m_history, m_settings, m_clock};
    unreal::TurnUndo m_undoSteps{m_toolbox, m_clock, m_jobs};
    Chat m_chat{chatSetup()};
    Connections m_connections{connectionsSetup()};
    ManualCalls m_manualCalls{m_conversation, *m_history, m_executors, m_jobs};
    EditorUndo m_editorUndo{m_chat, m_undoSteps, *m_editors, m_jobs};
    OpenLevel m_openLevel{*m_editors, m_jobs};
    Reverts m_reverts{m_conversation, m_executors, m_jobs};
    Tweaks m_tweaks{m_conversation, m_executors, m_jobs};
    Saves m_saves{m_conversation, m_executors, m_jobs};
    TurnPictures m_turnPictures{m_chat, m_history->file(), m_executors, m_jobs, m_options.connectionMode};
    Recipes m_recipes{{m_conversation, m_executors, m_openProject, m_jobs, m_options.dataFolder}};
    Readiness m_readiness{m_chat, m_models, m_toolbox, m_settings};
    ConversationProject m_conversationProject{m_chat, *m_history, m_openProject};
    ProjectPreparation m_preparation{m_settings, m_toolbox};
    Doctor m_doctor{m_models, m_toolbox, m_lookUps.library(), m_clock, m_openProject, m_settings, m_jobs};
    SelfTest m_selfTest{m_executors, m_openProject, m_jobs};
};

} // namespace callsheet
