#include "app/demo/editor/widgets/hand_made_widget.h"

#include "app/demo/editor/assets/editing_by_hand.h"
#include "app/demo/editor/classes.h"
#include "app/demo/editor/widgets/tree.h"

namespace callsheet::demo {
namespace {

Json stateOfChildren(const World& world, const WidgetTree& tree, const QString& parent) {
    Json children = Json::array();
    for (const TreeWidget* widget : childrenOf(tree, parent)) {
        children.push_back({{"name", widget->name},
                            {"class", widget->classKey},
                            {"isVariable", widget->isVariable},
                            {"values", classes::differencesFromDefaults(engineClassOf(world, *widget), widget->edits)},
                            {"slot", classes::differencesFromDefaults(widget->slot.className, widget->slot.edits)},
                            {"children", stateOfChildren(world, tree, widget->name)}});
        if (!widget->namedSlot.isEmpty())
            children.back()["namedSlot"] = widget->namedSlot;
        if (!widget->components.isEmpty())
            children.back()["components"] = widget->components;
    }
    return children;
}

} // namespace

HandMadeWidget::HandMadeWidget(World& world, const QString& package, const QString& parentKey)
    : logic(world, package, parentKey), tree(world, package), m_world(world) {}

HandMadeWidget& HandMadeWidget::add(const QString& name, const QString& classKey, const QString& parent,
                                    const Json& values, const Json& slotValues) {
    const QString given = tree.add(classKey, name, parent);
    return set(given, values).setSlot(given, slotValues);
}

HandMadeWidget& HandMadeWidget::set(const QString& name, const Json& values) {
    setByHand(m_world, widgetPath(tree.package(), name), values);
    return *this;
}

HandMadeWidget& HandMadeWidget::setSlot(const QString& name, const Json& values) {
    setByHand(m_world, slotPath(tree.package(), tree.widget(name)), values);
    return *this;
}

HandMadeWidget& HandMadeWidget::expose(const QString& name) {
    tree.edit(name).isVariable = true;
    m_world.assets.at(tree.package()).widgets.variables = variablesOfTree(tree.asset(), tree.package());
    return *this;
}

QString HandMadeWidget::event(const QString& name, const QString& event) {
    logic.in("EventGraph");
    return expose(name).tree.bindEvent(name, event);
}

Json stateOfWidgets(const World& world, const QString& package) {
    const Json roots = stateOfChildren(world, world.assets.at(package).widgets, {});
    return roots.empty() ? Json() : roots[0];
}

} // namespace callsheet::demo
