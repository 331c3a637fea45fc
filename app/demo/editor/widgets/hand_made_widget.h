#pragma once

#include "app/demo/editor/graphs/by_hand.h"
#include "app/demo/editor/widgets/widget_editor.h"

namespace callsheet::demo {

/// Builds and edits a Widget Blueprint as a person would. What cannot be done throws `ToolFailure`.
class HandMadeWidget {
public:
    /// Opens the Widget Blueprint, after making it if it does not exist. All edits until the next step of the undo
    /// history are one step.
    HandMadeWidget(World& world, const QString& package, const QString& parentKey = "UserWidget");

    /// The first widget is the root. A later one without a parent goes into the root.
    HandMadeWidget& add(const QString& name, const QString& classKey, const QString& parent = {},
                        const Json& values = {}, const Json& slotValues = {});
    /// A struct keeps the members that are left out, here and in `setSlot`.
    HandMadeWidget& set(const QString& name, const Json& values);
    HandMadeWidget& setSlot(const QString& name, const Json& values);
    /// Makes the widget a variable that the graphs can use at once.
    HandMadeWidget& expose(const QString& name);
    /// Exposes the widget, and gives the name of the node for its event.
    QString event(const QString& name, const QString& event);
    /// Compiles and saves. Throws if there are errors.
    void finish() { logic.finish(); }

    /// The variables and graphs.
    HandMade logic;
    /// For everything else in the tree.
    WidgetEditor tree;

private:
    World& m_world;
};

/// The root as `{name, class, isVariable, values, slot, children}`, or null. Slots' names and the values that repeat a
/// default are left out, so two trees that look alike give the same.
Json stateOfWidgets(const World& world, const QString& package);

} // namespace callsheet::demo
