#include "core/widgets/slots/tree_edits.h"

#include "core/changes/properties_slot.h"
#include "core/changes/values.h"
#include "core/widgets/slots/place_slot.h"
#include "core/widgets/slots/widget_slot.h"

#include <QObject>

namespace callsheet::widgets {
namespace {

/// Whether the logic can use a widget.
class IsVariableSlot final : public TreeSlot {
public:
    using TreeSlot::TreeSlot;

    Task<bool> isDoneIn(const Tree& tree) override { co_return isAtGoalIn(tree); }
    [[nodiscard]] QString obstacleIn(const Tree& tree) const override {
        return tree.find(m_step.name) == nullptr ? QObject::tr("%1 is not there").arg(m_step.name) : QString();
    }
    void applyTo(Tree& tree) const override { tree.setVariable(m_step.name, m_step.goal == true); }
    Task<Written> write(const Json& /*current*/, const Json& wanted) override {
        return m_context->calls.setVariable(*m_tree.find(m_step.name), wanted == true);
    }
    [[nodiscard]] QStringList tools() const override { return {"UMGToolSet.ToggleWidgetAsVariable"}; }

private:
    [[nodiscard]] bool isAtGoalIn(const Tree& tree) const {
        return tree.find(m_step.name) != nullptr && m_step.goal == tree.find(m_step.name)->isVariable;
    }
    Task<Result<Json>> value() override {
        const Widget* widget = m_tree.find(m_step.name);
        co_return widget != nullptr ? Json(widget->isVariable) : Json();
    }
    [[nodiscard]] bool isAtGoal() const override { return isAtGoalIn(m_tree); }
    Task<QString> reasonToKeep(const Json& /*fresh*/) override {
        return reasonInUse(m_step.goal == true ? QStringList() : QStringList(m_step.name));
    }
};

/// A widget's name. The editor takes the nodes that use the widget along.
class NameSlot final : public TreeSlot {
public:
    using TreeSlot::TreeSlot;

    Task<bool> isDoneIn(const Tree& tree) override { co_return isAtGoalIn(tree); }
    [[nodiscard]] QString obstacleIn(const Tree& tree) const override {
        const Widget* widget = tree.find(textOf(m_step.start));
        if (widget == nullptr)
            return QObject::tr("%1 is not there").arg(textOf(m_step.start));
        const Widget* namesake = tree.find(textOf(m_step.goal));
        return namesake == nullptr || namesake == widget
                   ? QString()
                   : QObject::tr("another widget is named %1 now").arg(textOf(m_step.goal));
    }
    void applyTo(Tree& tree) const override { tree.rename(textOf(m_step.start), textOf(m_step.goal)); }
    Task<Written> write(const Json& /*current*/, const Json& wanted) override {
        return m_context->calls.rename(*m_tree.find(textOf(m_step.start)), textOf(wanted));
    }
    [[nodiscard]] QStringList tools() const override { return {"UMGToolSet.RenameWidget"}; }

private:
    [[nodiscard]] bool isAtGoalIn(const Tree& tree) const {
        return tree.names().contains(textOf(m_step.goal)) && !tree.names().contains(textOf(m_step.start));
    }
    Task<Result<Json>> value() override { co_return Json(isAtGoal() ? m_step.goal : m_step.start); }
    [[nodiscard]] bool isAtGoal() const override { return isAtGoalIn(m_tree); }
};

class WidgetValuesSlot final : public changes::PropertiesSlot {
public:
    using PropertiesSlot::PropertiesSlot;

    [[nodiscard]] ChangeBegun describe(const changes::Part& part, const Json& before,
                                       const Json& wanted) const override {
        ChangeBegun begun = PropertiesSlot::describe(part, before, wanted);
        // A slot's path changes with each move, so the field alone says whose value it is.
        begun.object = m_target.path;
        return begun;
    }
};

Json detailsOfPart(const QString& part, const QString& name) {
    return {{"source", "widget"}, {"part", part}, {"name", name}};
}

} // namespace

std::shared_ptr<TreeSlot> slotFor(const TreeContextPtr& context, const TreeStep& step) {
    if (step.part == "widget")
        return std::make_shared<WidgetSlot>(context, step);
    if (step.part == "place")
        return std::make_shared<PlaceSlot>(context, step);
    if (step.part == "name")
        return std::make_shared<NameSlot>(context, step);
    return std::make_shared<IsVariableSlot>(context, step);
}

changes::Edit treeEdit(const TreeContextPtr& context, const TreeStep& step) {
    changes::Edit edit{.slot = slotFor(context, step),
                       .parts = {{step.name + ' ' + QString(step.part).replace('_', ' ')}}};
    edit.seen = step.start;
    edit.wanted = step.goal;
    edit.details = detailsOfPart(step.part, step.name);
    return edit;
}

changes::Edit valuesEdit(const TreeContext& context, const Widget& widget, bool ofSlot, const QStringList& names) {
    const QString object = ofSlot ? widget.slot.object : widget.own.object;
    changes::Edit edit{std::make_shared<WidgetValuesSlot>(context.job, context.target(), object, names)};
    edit.details = detailsOfPart("value", widget.name);
    edit.details["of_slot"] = ofSlot;
    return edit;
}

changes::Part valuePart(const QString& widget, bool ofSlot, const QString& property) {
    return {widget + (ofSlot ? ".slot." : ".") + property, changes::stepsOf(property)};
}

QStringList stepsOfValue(const Change& change) {
    return changes::stepsOf(change.field).mid(member(change.begun->details, "of_slot") == true ? 2 : 1);
}

} // namespace callsheet::widgets
