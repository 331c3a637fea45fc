#pragma once

#include "core/changes/slot.h"
#include "core/level/level_job.h"
#include "core/widgets/value_reader.h"
#include "core/widgets/widget_calls.h"

namespace callsheet::widgets {

/// What the slots of one Widget Blueprint share.
struct TreeContext {
    TreeContext(level::LevelJob& owner, const QString& path)
        : job(owner), blueprint(path), calls(owner.editor.link, path), values(owner.editor) {}

    [[nodiscard]] changes::Target target() const { return {blueprint, blueprint.section('.', -1), "WidgetBlueprint"}; }

    level::LevelJob& job;
    QString blueprint;
    WidgetCalls calls;
    ValueReader values;
};
using TreeContextPtr = std::shared_ptr<TreeContext>;

/// One change to a tree, in the direction in which it is to be made.
struct TreeStep {
    /// `widget`, `place`, `is_variable` or `name`.
    QString part;
    QString name;
    Json start;
    Json goal;
    /// Whether the write that led to `start` was never read back, so that not all of `start` can be relied on.
    bool startIsUncertain = false;
    /// Whether an earlier attempt at this step was cut off, and may have left it half done.
    bool wasCutOff = false;
};

/// Names a node that uses one of these widgets; empty if there is none. The arguments outlive the task.
Task<QString> reasonWidgetsAreUsed(unreal::Editor& editor, const ChangeList& changes, const QString& blueprint,
                                   const Tree& tree, QStringList names);

/// A slot of the tree's shape. One step can depend on another, so each can be tried on a planned tree first.
class TreeSlot : public changes::Slot {
public:
    TreeSlot(TreeContextPtr context, TreeStep step)
        : Slot(context->target()), m_context(std::move(context)), m_step(std::move(step)) {}

    /// Whether nothing is left to do, also of the values that the step restores.
    virtual Task<bool> isDoneIn(const Tree& tree) = 0;
    /// Why the step cannot be made in this tree; empty if its shape allows it.
    [[nodiscard]] virtual QString obstacleIn(const Tree& tree) const = 0;
    virtual void applyTo(Tree& tree) const = 0;

    Task<changes::Reading> read() override;
    Task<QString> objection(const changes::Part& part, const Json& fresh, const Json& seen,
                            const Json& wanted) override;
    [[nodiscard]] ChangeEnded judge(const changes::Part& part, const ChangeBegun& begun, const Written& written,
                                    const changes::Reading& reading) const override;

protected:
    /// The slot's value in `m_tree`.
    virtual Task<Result<Json>> value() = 0;
    [[nodiscard]] virtual bool isAtGoal() const = 0;
    /// Why the step would lose work, although the tree's shape allows it; empty if it would not.
    virtual Task<QString> reasonToKeep(const Json& /*fresh*/) { co_return QString(); }
    Task<QString> reasonInUse(const QStringList& names) {
        return reasonWidgetsAreUsed(m_context->job.editor, m_context->job.recorder.all(), m_context->blueprint, m_tree,
                                    names);
    }
    /// False if the tree could not be read.
    Task<bool> readTree();
    /// Gives a widget or a slot that has been made anew these values, and warns of any that does not take.
    Task<> restore(QString name, Holder holder, Json values);

    TreeContextPtr m_context;
    TreeStep m_step;
    /// As it was last read.
    Tree m_tree;
};

} // namespace callsheet::widgets
