#pragma once

#include "core/widgets/slots/tree_slot.h"

namespace callsheet::widgets {

/// Whether a tree has one widget. The value is null if it does not, and otherwise has the widget's `class` and place.
/// A removed widget is recorded with its whole description, and an added one with the `digest` of its first values.
class WidgetSlot final : public TreeSlot {
public:
    using TreeSlot::TreeSlot;

    Task<bool> isDoneIn(const Tree& tree) override;
    [[nodiscard]] QString obstacleIn(const Tree& tree) const override;
    void applyTo(Tree& tree) const override;
    Task<Written> write(const Json& current, const Json& wanted) override;
    [[nodiscard]] QStringList tools() const override {
        return QStringList(removes() ? "UMGToolSet.RemoveWidget" : "UMGToolSet.AddWidget");
    }

private:
    [[nodiscard]] bool removes() const { return m_step.goal.is_null(); }
    Task<Result<Json>> value() override;
    [[nodiscard]] bool isAtGoal() const override;
    Task<QString> reasonToKeep(const Json& fresh) override;
    /// Makes what is missing of the widget and its children, and gives them their values.
    Task<Written> make(QString name, Json description);
};

/// Whether a widget, which now has the state or description `now`, has been changed since it was `recorded`.
Task<bool> differsFromRecord(ValueReader& reader, Widget widget, Json now, Json recorded);

} // namespace callsheet::widgets
