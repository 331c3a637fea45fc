#pragma once

#include "core/changes/recorder.h"
#include "core/tools/tool_source.h"
#include "core/unreal/editor/editor.h"
#include "core/unreal/editor/editor_reader.h"
#include <set>

namespace callsheet::changes {

/// Writing to more actors than this in one turn is risky.
constexpr size_t mostActorsUnasked = 200;
/// Changing more assets than this in one turn is risky.
constexpr size_t mostAssetsUnasked = 50;
/// More actors than this are never written to in one turn.
constexpr size_t mostActors = 5000;

/// What a job is started with. What it refers to outlives the job.
struct JobSetup {
    CataloguePtr catalogue;
    Clock& clock;
    /// Names the editor. The job reads the level itself.
    EditorSite site;
    const CallContext& context;
    std::stop_token stop;
    /// Is told how long each call to the editor took. May be empty.
    std::function<Task<>(Duration)> afterCall;
    /// If set, reads go through this and are not recorded as calls.
    unreal::EditorLink::Caller reader;
    /// Where what has been learnt of a project is kept between runs. Empty if nothing is to be kept.
    QString dataFolder;
    /// Such as `5.8.3`. Empty if it is not known.
    QString engineBuild;
};

/// What the model is told beside the changes.
struct Findings {
    /// Each of these makes the call a partial one.
    QStringList skipped;
    /// Why a revert or a redo left a change alone at the last moment, by the change's number.
    std::map<int, QString> skippedChanges;
    QStringList warnings;
    /// Worth knowing, but no cause for the model to look again.
    QStringList notes;
    /// The labels of the actors that were planned and not reached.
    QStringList notDone;
    /// Shown to the user too, even if the model does not read the result.
    QStringList asides;
};

/// One call's work in one editor: its calls, its record, the user's consent and the cancel.
class Job {
public:
    explicit Job(JobSetup setup);
    ~Job() = default;
    Q_DISABLE_COPY_MOVE(Job)

    [[nodiscard]] const JobSetup& setup() const { return m_setup; }
    [[nodiscard]] const CallContext& context() const { return m_setup.context; }
    /// For looks at the job's editor that are not recorded as calls.
    [[nodiscard]] unreal::EditorReader reader() const {
        return {m_setup.catalogue, m_setup.clock, m_setup.stop, m_setup.site.server};
    }
    [[nodiscard]] bool cancelled() const { return m_setup.stop.stop_requested(); }
    /// After a mistake nothing more is read or written. The first reason is kept.
    void fail(const QString& message) { editor.link.halt({message}); }
    void failIfCancelled();
    /// Whether a correction of the user's waits, and the job is one that `pauses` for it.
    [[nodiscard]] bool shouldPause() const { return pauses && context().corrected && context().corrected(); }
    void pause() { editor.link.halt({"the user sent a correction.", Fault::Cancelled}); }
    /// Whether the user has ended it early, by Cancel or with a correction.
    [[nodiscard]] bool stopped() const;
    [[nodiscard]] bool failed() const { return editor.link.halted().has_value(); }

    /// Learns which level is open, and fails if it is being played.
    Task<> bindToLevel();
    /// Stops the job if another level has been opened, or play has started, since `bindToLevel`.
    Task<> confirmLevel();
    /// Fails the job if one of these tools is missing or switched off.
    void require(const QStringList& tools);

    /// Applies the limits, and asks the user if the mode wants it. False if nothing is to be written.
    /// With `onlyOnce`, no rule or earlier answer stands in for the user.
    Task<bool> approve(Plan plan, Access access, bool onlyOnce = false);
    /// How many assets this turn has changed, with those of the plan.
    [[nodiscard]] size_t assetsThisTurn(const Plan& plan) const;
    [[nodiscard]] const Consent& consent() const { return m_consent; }
    [[nodiscard]] bool denied() const { return m_consent.asked && !m_consent.given; }
    /// Whether the user unticked this row of the plan, or any row about this actor.
    [[nodiscard]] bool unticked(size_t row) const;
    [[nodiscard]] bool unticked(const QString& path) const { return m_untickedPaths.contains(path); }

    void progress(size_t done, size_t total);
    /// While one of these lives, a cancel lets calls go on for a moment, so that no actor is left half done.
    [[nodiscard]] std::shared_ptr<void> finishing();

private:
    Task<Result<Json>> call(const Catalogue::Item& tool, Json arguments);
    Task<Result<Json>> callAsChild(const Catalogue::Item& tool, Json arguments);
    /// Empty while the level is the same, and is not being played.
    Task<QString> findInterruption();
    [[nodiscard]] size_t actorsThisTurn(const Plan& plan) const;
    void noteUnticked(const Plan& plan);

    JobSetup m_setup;
    Consent m_consent;
    std::set<QString> m_untickedPaths;
    int m_finishing = 0;
    bool m_bound = false;
    int m_calls = 0;
    Duration m_lastCallTime{};
    Duration m_progressAt{};
    /// Fires a moment after the user's cancel, and cuts off the call in flight.
    std::stop_source m_cutOff;
    Clock::Timer m_grace;
    std::stop_callback<std::function<void()>> m_onCancel;

public:
    unreal::Editor editor;
    Recorder recorder;
    Findings findings;
    QString title;
    /// What `$N` stands for.
    Json value = Json::array();
    /// Whether the job leaves nothing half built if it ends between two actors or assets.
    bool pauses = false;
    /// Whether `approve` will be called for several things before anything is written.
    bool asksInParts = false;
    /// As in `CallFinished`.
    Json report;
};

QString reasonOfManyAssets(size_t count);

/// What a call's end means to an `EditorLink`.
Result<Json> answerOf(CallResult result);

} // namespace callsheet::changes
