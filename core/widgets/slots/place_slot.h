#pragma once

#include "core/widgets/slots/tree_slot.h"

namespace callsheet::widgets {

/// Where one widget stands. The value is its place, with the values of its `slot`, which the editor drops in a move.
/// A goal without those keeps the present ones if the new parent is of the same class.
class PlaceSlot final : public TreeSlot {
public:
    using TreeSlot::TreeSlot;

    Task<bool> isDoneIn(const Tree& tree) override;
    [[nodiscard]] QString obstacleIn(const Tree& tree) const override;
    void applyTo(Tree& tree) const override { tree.put(*tree.find(m_step.name), Place::from(m_step.goal)); }
    Task<Written> write(const Json& current, const Json& wanted) override;
    [[nodiscard]] QStringList tools() const override { return {"UMGToolSet.MoveWidget"}; }

private:
    /// Whether the move leaves the layout as it is, so that a change by hand can go along.
    [[nodiscard]] bool keepsLayout() const;
    Task<Result<Json>> value() override;
    [[nodiscard]] bool isAtGoal() const override { return m_tree.isAt(m_step.name, m_reached); }
    Task<QString> reasonToKeep(const Json& fresh) override;

    /// The goal, among the neighbours that there are when it is written.
    Place m_reached = Place::from(m_step.goal);
};

} // namespace callsheet::widgets
