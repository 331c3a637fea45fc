#pragma once

#include "core/changes/write_lock.h"
#include "core/editing/outside_job.h"
#include "core/editing/throttle.h"
#include "core/level/digest/survey.h"
#include "core/unreal/editor/editor_reader.h"
#include "core/unreal/project/open_project.h"

namespace callsheet::editing {

/// What lasts from one call to the next: what has been learnt of each editor, and its throttle.
class EditorSession : public QObject {
    Q_OBJECT
public:
    EditorSession(Toolbox& toolbox, unreal::OpenProject& openProject, Clock& clock, const QString& dataFolder,
                  std::function<bool()> mayLiftThrottle);

    /// The editor that the level tools act on: the first. Empty if there is none.
    [[nodiscard]] QString server() const;
    [[nodiscard]] Clock& clock() const { return m_clock; }
    [[nodiscard]] const std::optional<unreal::EditorIdentity>& identity() const { return m_openProject.identity(); }
    Throttle& throttle() { return m_throttle; }
    [[nodiscard]] const QString& dataFolder() const { return m_dataFolder; }
    /// Has the tools keep what they learn in another folder, and gives the folder that they used until now.
    QString exchangeDataFolder(QString folder) { return std::exchange(m_dataFolder, std::move(folder)); }
    /// For a call that changes this editor, from its first read to its last. Null after a stop.
    Task<std::shared_ptr<void>> takeWriteLock(const QString& server, const CallContext& context, std::stop_token stop);

    /// A new one after each restart of that editor.
    std::shared_ptr<level::Cache> cache(const QString& server);
    /// An editor's project and its run. The level is left for the caller to read.
    Task<EditorSite> site(QString server, std::stop_token stop);
    /// The editor that a change was made in, among those that are connected; otherwise the first.
    Task<QString> serverOf(EditorSite made, std::stop_token stop);
    /// For reading an editor outside any call, as a preview does. With `writes` the job holds the write lock, and may
    /// write. Its calls are not recorded.
    Task<std::unique_ptr<OutsideJob>> outsideJob(QString server, std::shared_ptr<Journal> journal, Origin origin,
                                                 std::stop_token stop, std::optional<OutsideWrites> writes = {});

    /// Makes calls up to this class outside any conversation.
    [[nodiscard]] unreal::EditorLink::Caller caller(std::stop_token stop, Access allowed, Duration timeout) const;
    [[nodiscard]] std::unique_ptr<unreal::Editor> editor(const QString& server, std::stop_token stop,
                                                         Access allowed = Access::Read,
                                                         Duration timeout = std::chrono::seconds(20)) const;

    [[nodiscard]] unreal::EditorReader reader(const QString& server, std::stop_token stop, Duration timeout) const {
        return {m_toolbox.catalogue(), m_clock, std::move(stop), server, timeout};
    }

    /// From a turn's start to its end, or a revert's or a recipe's. Each `beginWork` needs an `endWork`.
    void beginWork();
    Task<> endWork();

    /// Whether the first editor answers, and no turn or other work is using it.
    [[nodiscard]] bool editorIsFree() const;

    /// While the editor is busy with a picture that nobody waits for, `survey` gives the last look at once.
    void setCapturing(bool capturing) { m_capturing = capturing; }
    [[nodiscard]] bool isCapturing() const { return m_capturing; }

    /// Looks at the level for a message, for a moment at most. A call that is then in flight goes on in `background`.
    Task<level::Survey> survey(QString message, TaskGroup& background, std::stop_token stop);
    /// Takes a look ahead of any message, unless there has just been one or work is under way.
    void warmUp(TaskGroup& background);
    /// Takes a look as `warmUp` does, but after a recent look still reads the selection again.
    void followSelection(TaskGroup& background);
    /// The last look, as far as it has got.
    [[nodiscard]] level::Survey lastSurvey() const { return m_look ? m_look->survey : level::Survey(); }

Q_SIGNALS:
    void surveyed();

private:
    struct Known {
        std::weak_ptr<ServerLink> link;
        int restarts = 0;
        std::shared_ptr<level::Cache> cache;
        /// Only for an editor that `OpenProject` does not ask.
        std::optional<unreal::EditorIdentity> identity;
    };
    struct Look {
        level::Survey survey;
        Duration started{};
        bool wanted = true;
        bool done = false;
        Condition finished;
    };

    Task<> rereadSelection(std::shared_ptr<Look> look, std::stop_token stop);
    std::shared_ptr<Look> startLook(const QString& message, bool forMessage, TaskGroup& background);
    Task<> takeLook(std::shared_ptr<Look> look, level::SurveyOrder order, std::stop_token stop);
    Task<Result<Json>> callForLook(std::shared_ptr<Look> look, unreal::EditorLink::Caller caller,
                                   const Catalogue::Item& tool, Json arguments);

    Toolbox& m_toolbox;
    unreal::OpenProject& m_openProject;
    Clock& m_clock;
    QString m_dataFolder;
    Throttle m_throttle;
    changes::WriteLock m_writeLock{m_clock};
    std::map<QString, Known> m_known;
    int m_workers = 0;
    bool m_capturing = false;
    std::shared_ptr<Look> m_look;
    /// When the look began that was taken while the user typed. Empty if there has been none since the last work.
    std::optional<Duration> m_warmedAt;
};

/// Says that no editor is connected, and what to do.
Error noEditor();

} // namespace callsheet::editing
