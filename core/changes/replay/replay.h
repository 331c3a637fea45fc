#pragma once

#include "core/changes/replay/slot_source.h"

namespace callsheet::changes {

/// A revert, a redo or a tweak: `apply` with the recorded values, swapped or not, or with the user's.
class Replay {
public:
    /// `chosen` is in the order of the work. A source's slots may refer to those of the sources before it, so a revert
    /// takes the sources in reverse.
    Replay(Job& job, std::vector<SlotSource*> sources, Changes chosen, Purpose purpose);

    /// The value that a tweak is to give each change, by its number.
    void setGoals(QHash<int, Json> goals) { m_goals = std::move(goals); }
    /// Fails the job if a tool that the work needs is missing or switched off.
    void requireTools();
    /// What would be done, as the user is shown it. Only reads.
    Task<Plan> preview();
    /// Reads what it can of all the chosen changes at once. Call it before `plan`.
    Task<> readAhead();
    /// Decides one step, after those that have been planned already. Only reads.
    Task<ReplayStep> plan(const Change& change, bool isPreview);
    /// Asks if the mode wants it, writes, and reports.
    Task<ToolReply> run();
    /// Only writes, for a job that has its consent already.
    Task<> write();
    /// After `write`: why each change that did not get to its goal did not, by its number.
    [[nodiscard]] std::map<int, QString> reasonsOfFailures() const;

private:
    [[nodiscard]] SlotSource* sourceOf(const Change& change) const;
    Task<> prepare();
    /// For a tweak, each new actor or asset gives way to its first values that are to change.
    [[nodiscard]] Changes withFirstValues(const Changes& changes) const;
    Task<ReplayStep> planFirstValues(const Change& added, bool isPreview);
    Task<ReplayStep> planStep(ReplayStep step);
    /// A later change to the same value, or a later deletion of the added actor, that stays in effect. Null if there is
    /// none.
    [[nodiscard]] const Change* laterChangeOf(const Change& change) const;
    /// The name of an asset that the step's goal refers to and that is gone; empty if there is none.
    Task<QString> missingAsset(const ReplayStep& step);
    /// Whether the change's call made its asset, and that making stays reverted. What has the asset's name is another.
    [[nodiscard]] bool lacksItsAsset(const Change& change) const;
    /// Whether no source takes the change back, and it is about assets that this revert deletes.
    [[nodiscard]] bool goesWithItsAssets(const Change& change) const;
    Task<> perform(SlotSource& source, const Changes& changes);
    void recordWithoutWriting(const ReplayStep& step, const QString& note);

    Job& m_job;
    std::vector<SlotSource*> m_sources;
    Changes m_chosen;
    Purpose m_purpose;
    /// The numbers of the deletions and changes of values that stay in effect, by the path that their actor or asset
    /// has.
    std::multimap<QString, int> m_staying;
    /// For a redo: the turn that placed each actor which stays removed, by its path.
    QHash<QString, int> m_revertedPlacings;
    /// For a redo: what the last of the chosen changes left of each value, if none of them has been reverted.
    QHash<QStringList, Json> m_finalValues;
    /// What the steps so far make of each value.
    QHash<QStringList, Json> m_reached;
    /// The number of each new asset's change, by its call and its path.
    QHash<std::pair<int, QString>, int> m_makings;
    /// Whether each asset exists, as it was read or as this work leaves it.
    QHash<QString, bool> m_assetExists;
    std::map<int, ReplayStep> m_steps;
    QHash<int, Json> m_goals;
};

} // namespace callsheet::changes
