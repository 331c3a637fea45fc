#pragma once

#include "core/blueprints/tool/tree_stages.h"
#include "core/widgets/slots/tree_slot.h"
#include "core/widgets/tool/requests.h"

namespace callsheet::widgets {

/// The part of one call of `edit_widget` that is about the tree.
class TreeEdit final : public blueprints::TreeStages {
public:
    /// The arguments outlive it. A widget that `otherLogic` names as a member becomes a variable too.
    TreeEdit(level::LevelJob& job, const Json& arguments, QString otherLogic)
        : m_job(job), m_arguments(arguments), m_otherLogic(std::move(otherLogic)) {}

    Task<> read(blueprints::Outline& present) override;
    Task<> plan(blueprints::Outline& outline, const std::vector<formula::Definition>& definitions,
                blueprints::EditApproval& approval) override;
    [[nodiscard]] QStringList removed() const override { return m_removed; }
    Task<> build(blueprints::StagedWriter& writer, const blueprints::EditApproval& approval) override;
    Task<> remove(blueprints::StagedWriter& writer, const blueprints::EditApproval& approval) override;

private:
    Task<Tree> readTree();
    Task<> requireUsable();
    void chooseVariables(const Tree& planned, const std::vector<formula::Definition>& definitions);
    [[nodiscard]] changes::Edits variableEdits(const Tree& tree) const;
    void chooseRemovals(const Tree& planned);
    Task<changes::Edits> removalEdits(const Tree& tree);
    /// Leaves out what the user took out of the plan, and what would lie in that.
    [[nodiscard]] changes::Edits tickedShape(const blueprints::EditApproval& approval) const;

    level::LevelJob& m_job;
    const Json& m_arguments;
    QString m_otherLogic;
    TreeContextPtr m_context;
    bool m_isNew = false;
    Tree m_present;
    std::vector<Request> m_requests;
    changes::Edits m_shape;
    /// These hold only while no widget is added or moved, and are otherwise planned again.
    changes::Edits m_values;
    /// Whether each of these widgets is to be a variable.
    std::map<QString, bool> m_variables;
    /// The outermost of the widgets that are removed, and all of them.
    QStringList m_removalRoots;
    QStringList m_removed;
};

} // namespace callsheet::widgets
