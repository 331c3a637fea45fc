#pragma once

#include "core/blueprints/tool/edit_approval.h"
#include "core/blueprints/tool/staged_writer.h"

namespace callsheet::blueprints {

/// What one call does to the tree of a Widget Blueprint. The logic sees each widget as a component. A mistake fails
/// the job, and arguments outlive the tasks.
class TreeStages {
public:
    TreeStages() = default;
    virtual ~TreeStages() = default;
    Q_DISABLE_COPY_MOVE(TreeStages)

    /// Adds the widgets that are there to the outline.
    virtual Task<> read(Outline& present) = 0;
    /// Adds the new widgets to the outline, and the plan's rows to the approval. Only reads.
    virtual Task<> plan(Outline& outline, const std::vector<formula::Definition>& definitions,
                        EditApproval& approval) = 0;
    /// The widgets that the call removes, with those that lie in them.
    [[nodiscard]] virtual QStringList removed() const = 0;
    /// Adds, moves and sets.
    virtual Task<> build(StagedWriter& writer, const EditApproval& approval) = 0;
    virtual Task<> remove(StagedWriter& writer, const EditApproval& approval) = 0;
};

} // namespace callsheet::blueprints
