#pragma once

#include "app/demo/editor/objects.h"

namespace callsheet::demo {

/// Null if the tree has no such widget. Case does not matter.
const TreeWidget* widgetNamed(const WidgetTree& tree, const QString& name);
/// In the order of their slots. The only child of the empty name is the root.
std::vector<const TreeWidget*> childrenOf(const WidgetTree& tree, const QString& name);
/// The named widget and all that it holds, depth first. Without a name, the whole tree.
std::vector<const TreeWidget*> widgetsFrom(const WidgetTree& tree, const QString& name = {});
/// How many widgets lie above this one.
int depthOf(const WidgetTree& tree, const TreeWidget& widget);

/// For an instance of a Widget Blueprint, the engine class that it descends from.
QString engineClassOf(const World& world, const TreeWidget& widget);
/// The class of the slots that a panel gives its children; empty for any other widget.
QString slotClassOf(const QString& classKey);
QStringList namedSlotsOf(const World& world, const TreeWidget& host);
/// The name and class of each widget that the C++ parent asks for, and that the tree lacks.
std::map<QString, QString> unfilledBindingsOf(const Asset& blueprint);
/// What compiling would complain of in the tree itself.
QStringList errorsOfTree(const Asset& blueprint);
/// A variable for each widget that is marked as one, or that the C++ parent asks for.
std::vector<Variable> variablesOfTree(const Asset& blueprint, const QString& package);

QString widgetPath(const QString& package, const QString& name);
/// A slot is named under its panel. Empty for a widget that has no slot.
QString slotPath(const QString& package, const TreeWidget& widget);
/// The widget or the slot at this path.
std::optional<Object> objectInTree(World& world, Asset& blueprint, const QString& path);
/// The Blueprint of which a data asset or a widget is an instance; empty if it has an engine class.
QString blueprintClassOf(const Object& object);

} // namespace callsheet::demo
