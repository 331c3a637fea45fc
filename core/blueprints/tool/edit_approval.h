#pragma once

#include "core/blueprints/tool/removal_plan.h"

namespace callsheet::blueprints {

/// What the user is shown of one call of `edit_blueprint`, why they are asked, and what they have answered.
class EditApproval {
public:
    /// All that is known of the call so far. It outlives `ask`.
    struct Facts {
        const Outline& present;
        const std::vector<formula::Definition>& definitions;
        const Program& program;
        const QString& nativeBase;
        /// While nodes are still being looked up, what is risky is not all known, and only the scratch Blueprint is at
        /// stake.
        bool isComplete = true;
    };

    explicit EditApproval(level::LevelJob& job) : m_job(job) {}

    void addMembers(const changes::Edits& edits);
    void addValues(const std::vector<PlanRow>& rows) {
        m_laterRows.insert(m_laterRows.end(), rows.begin(), rows.end());
    }
    void addWidgets(const std::vector<PlanRow>& rows, const std::vector<PlanRow>& removals);
    void addRemovals(const Removals& removals, const Outline& present);

    /// Asks if the mode wants it, unless an earlier answer covers these facts. False if nothing is to be written.
    Task<bool> ask(Facts facts);

    /// The hand-made entries that the user was told would be removed.
    [[nodiscard]] const QStringList& irreversible() const { return m_irreversible; }
    [[nodiscard]] bool isUnticked(const QString& field) const {
        return m_unticked.contains(field, Qt::CaseInsensitive);
    }
    [[nodiscard]] bool isUnticked(const formula::Definition& definition) const {
        return m_untickedDefinitions.contains(definition.name);
    }
    /// Leaves out what the user took out of the plan.
    [[nodiscard]] changes::Edits ticked(changes::Edits edits) const;

private:
    [[nodiscard]] std::vector<PlanRow> rows(const Facts& facts) const;
    /// Why the call is risky; empty if it is not.
    [[nodiscard]] QStringList reasons(const Facts& facts) const;

    level::LevelJob& m_job;
    std::vector<PlanRow> m_memberRows;
    std::vector<PlanRow> m_laterRows;
    bool m_removes = false;
    bool m_removesWidgets = false;
    QStringList m_irreversible;
    /// What the user has agreed to, or the mode has allowed.
    std::optional<QStringList> m_approved;
    QStringList m_unticked;
    QStringList m_untickedDefinitions;
};

} // namespace callsheet::blueprints
