#pragma once

#include "core/level/ledger.h"
#include "core/level/where.h"

#include <set>

namespace callsheet::level {

/// Writing to more actors than this in one turn is risky.
constexpr size_t mostActorsUnasked = 200;

/// What a level tool is called with. All of it outlives the call.
struct JobSetup {
    CataloguePtr catalogue;
    QString server;
    Cache& cache;
    Clock& clock;
    /// Without the level, which the job reads.
    ChangePlace place;
    const CallContext& context;
    std::stop_token stop;
    /// Is told how long each call to the editor took. May be empty.
    std::function<Task<>(Duration)> afterCall;
};

/// What the model is told beside the changes.
struct Findings {
    /// Each of these makes the call a partial one.
    QStringList skipped;
    QStringList warnings;
    /// Worth knowing, but no cause for the model to look again.
    QStringList notes;
    /// The labels of the actors that were planned and not reached.
    QStringList notDone;
};

/// One call of a level tool: plan, ask, write, read back.
class Job {
public:
    explicit Job(const JobSetup& setup);
    ~Job() = default;
    Q_DISABLE_COPY_MOVE(Job)

    [[nodiscard]] const CallContext& context() const { return m_setup.context; }
    [[nodiscard]] bool failed() const { return scene.failed(); }
    [[nodiscard]] bool cancelled() const { return m_setup.stop.stop_requested(); }

    /// Learns which level is open, and fails if it is being played.
    Task<> prepareToChange();
    /// Stops the job if another level has been opened, or play has started, since `prepareToChange`.
    Task<> confirmPlace();
    /// Fails the plan if the tools for this are missing or switched off.
    void require(unreal::Write write);
    /// Applies the limits, and asks the user if the mode wants it. False if nothing is to be written.
    Task<bool> approve(Plan plan, Access access);
    /// Whether the user was asked, so that any value may have changed since it was read.
    [[nodiscard]] bool asked() const { return m_consent.asked; }
    /// Whether the user unticked this row of the plan, or any row about this actor.
    [[nodiscard]] bool unticked(size_t row) const;
    [[nodiscard]] bool unticked(const QString& path) const { return m_untickedPaths.contains(path); }
    void progress(size_t done, size_t total);

    /// While one of these lives, a cancel lets calls go on for a moment, so that no actor is left half done.
    [[nodiscard]] std::shared_ptr<void> finishing();

    /// The answer for a tool that changes things.
    ToolReply reply();
    /// For a job that has failed before it wrote anything.
    [[nodiscard]] ToolReply refusal() const;
    [[nodiscard]] bool denied() const { return m_consent.asked && !m_consent.given; }

private:
    Task<Result<Json>> call(const Catalogue::Item& tool, Json arguments);
    /// Empty while the level is the same, and is not being played.
    Task<QString> findInterruption();
    [[nodiscard]] size_t actorsThisTurn(const Plan& plan);

    const JobSetup& m_setup;
    std::unique_ptr<unreal::LevelEditor> m_editor;
    Consent m_consent;
    std::set<QString> m_untickedPaths;
    int m_finishing = 0;
    bool m_prepared = false;
    int m_calls = 0;
    Duration m_lastCallTime{};
    Duration m_progressAt{};
    /// Fires a moment after the user's cancel, and cuts off the call in flight.
    std::stop_source m_cutOff;
    Clock::Timer m_grace;
    std::stop_callback<std::function<void()>> m_onCancel;

public:
    Scene scene;
    Matcher matcher;
    Ledger ledger;
    Findings findings;
    QString title;
    /// What `$N` stands for.
    Json value = Json::array();
};

/// What a call's end means to a `LevelEditor`.
Result<Json> answerOf(CallResult result);

/// The one actor's label, or such as `40 actors`.
QString wordActors(const QStringList& labels);

} // namespace callsheet::level
