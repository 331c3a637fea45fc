#include "app/demo/editor/widgets/widget_editor.h"

#include "app/demo/editor/classes.h"
#include "app/demo/editor/graphs/types.h"
#include "app/demo/editor/widgets/tree.h"

#include <QRegularExpression>

namespace callsheet::demo {
namespace {

Asset& widgetBlueprintToEdit(World& world, const QString& package) {
    if (!world.assets.contains(package) || world.assets.at(package).className != "WidgetBlueprint")
        throw ToolFailure{package + " is no Widget Blueprint."};
    return world.assets.at(package);
}

QString objectNameFrom(QString label) {
    static const QRegularExpression invalid(R"(["' ,/.:|&!~@#(){}\[\]=;^%$`\n\r\t])");
    return label.remove(invalid);
}

/// Whether an instance of the class would bring this Blueprint with it.
bool bringsBlueprint(const World& world, const QString& classKey, const QString& package) {
    const Asset* blueprint = blueprintAt(world, classKey);
    return blueprint != nullptr && (descendsFrom(world, classKey, package) ||
                                    std::ranges::any_of(blueprint->widgets.widgets, [&](const TreeWidget& inner) {
                                        return bringsBlueprint(world, inner.classKey, package);
                                    }));
}

size_t roomIn(const QString& classKey) {
    if (slotClassOf(classKey).isEmpty())
        return 0;
    return classes::isA(classKey, "ContentWidget") ? 1 : SIZE_MAX;
}

bool isGetterOf(const GraphNode& node, const QString& name) {
    return node.kind == "VariableGet" && node.member == name && node.owner.isEmpty() && !node.local;
}

void renameInGraph(NodeGraph& graph, const QString& name, const QString& newName) {
    for (auto& [nodeName, node] : graph.nodes) {
        if (node.kind == "ComponentBoundEvent" && node.owner == name) {
            node.owner = newName;
            node.id = node.id.section('(', 0, 0) + '(' + newName + ')';
        }
        if (!isGetterOf(node, name))
            continue;
        node.id = "|Get" + newName;
        node.member = node.outputs[0].name = newName;
        for (const PinName& remote : node.outputs[0].links)
            for (GraphPin& pin : graph.nodes.at(remote.node).inputs)
                std::ranges::replace(pin.links, PinName{nodeName, name}, PinName{nodeName, newName});
    }
}

} // namespace

WidgetEditor::WidgetEditor(World& world, const QString& package)
    : m_world(world), m_package(package), m_asset(widgetBlueprintToEdit(world, package)), m_graphs(world, package) {}

const TreeWidget& WidgetEditor::widget(const QString& name) const {
    if (const TreeWidget* found = widgetNamed(tree(), name))
        return *found;
    throw ToolFailure{QString("Widget '%1' was not found in %2.").arg(name, m_package)};
}

TreeWidget& WidgetEditor::edit(const QString& name) {
    const auto index = &widget(name) - tree().widgets.data();
    m_asset.markEdited();
    return m_asset.widgets.widgets[index];
}

void WidgetEditor::checkClass(const QString& classKey) const {
    if (!descendsFrom(m_world, classKey, "Widget") || classes::isAbstract(classKey))
        throw ToolFailure{classKey + " is not a class of widget that can be made."};
    if (bringsBlueprint(m_world, classKey, m_package))
        throw ToolFailure{"This would cause a circular reference."};
}

void WidgetEditor::checkRoomIn(const QString& panel, const QString& forWidget) const {
    const size_t room = roomIn(widget(panel).classKey);
    if (room == 0)
        throw ToolFailure{QString("Widget '%1' is not a panel.").arg(panel)};
    if (const auto children = childrenOf(tree(), panel); children.size() >= room && children[0]->name != forWidget)
        throw ToolFailure{QString("Widget '%1' cannot take another child.").arg(panel)};
}

TreeWidget WidgetEditor::newWidget(const QString& classKey, const QString& name) const {
    const QString wanted = objectNameFrom(name);
    const QString base = wanted.isEmpty() ? classKey.section('/', -1) : wanted;
    TreeWidget made{.name = wanted, .classKey = classKey};
    for (int number = wanted.isEmpty() ? 0 : 1; made.name.isEmpty() || widgetNamed(tree(), made.name) != nullptr;
         ++number)
        made.name = QString("%1_%2").arg(base).arg(number);
    made.isVariable = classKey == "Button"
                          ? m_world.endings.newButtonIsVariable
                          : classes::inheritedValue(engineClassOf(m_world, made), "isVariable") == true;
    return made;
}

int WidgetEditor::indexOf(const QString& name) const {
    const auto siblings = childrenOf(tree(), widget(name).parent);
    return static_cast<int>(std::ranges::find(siblings, &widget(name)) - siblings.begin());
}

TreeWidget WidgetEditor::takeOut(const QString& name) {
    auto& widgets = m_asset.widgets.widgets;
    const auto place = widgets.begin() + (&edit(name) - widgets.data());
    TreeWidget taken = std::move(*place);
    widgets.erase(place);
    return taken;
}

void WidgetEditor::giveSlot(TreeWidget& child) {
    child.slot = {};
    if (child.parent.isEmpty() || !child.namedSlot.isEmpty())
        return;
    const QString className = slotClassOf(widget(child.parent).classKey);
    const auto isTaken = [&](const QString& name) {
        return std::ranges::any_of(childrenOf(tree(), child.parent),
                                   [&](const TreeWidget* other) { return other->slot.name == name; });
    };
    QString name;
    while (name.isEmpty() || isTaken(name))
        name = QString("%1_%2").arg(className).arg(m_asset.widgets.made[child.parent + '.' + className]++);
    child.slot = {name, className};
}

void WidgetEditor::putIn(TreeWidget child, const QString& parent, int index) {
    m_asset.markEdited();
    child.parent = parent;
    giveSlot(child);
    auto& widgets = m_asset.widgets.widgets;
    const auto siblings = childrenOf(tree(), parent);
    const auto place =
        index >= 0 && index < std::ssize(siblings) ? siblings[index] - widgets.data() : std::ssize(widgets);
    widgets.insert(widgets.begin() + place, std::move(child));
}

QString WidgetEditor::add(const QString& classKey, const QString& name, const QString& parent, int index) {
    checkClass(classKey);
    const auto roots = childrenOf(tree(), {});
    const QString panel = !parent.isEmpty() ? widget(parent).name : roots.empty() ? QString() : roots[0]->name;
    if (!panel.isEmpty())
        checkRoomIn(panel, {});
    const TreeWidget made = newWidget(classKey, name);
    putIn(made, panel, index);
    return made.name;
}

QString WidgetEditor::fillNamedSlot(const QString& host, const QString& slotName, const QString& classKey,
                                    const QString& name) {
    checkClass(classKey);
    if (!namedSlotsOf(m_world, widget(host)).contains(slotName))
        throw ToolFailure{QString("Widget '%1' has no named slot '%2'.").arg(host, slotName)};
    const auto contents = childrenOf(tree(), host);
    if (const auto old = std::ranges::find(contents, slotName, &TreeWidget::namedSlot); old != contents.end())
        remove(QString((*old)->name));
    TreeWidget made = newWidget(classKey, name);
    made.namedSlot = slotName;
    putIn(made, host, -1);
    return made.name;
}

void WidgetEditor::move(const QString& name, const QString& parent, int index) {
    checkRoomIn(parent, name);
    if (std::ranges::count(widgetsFrom(tree(), widget(name).name), &widget(parent)) > 0)
        throw ToolFailure{QString("Widget '%1' cannot be moved into itself.").arg(name)};
    TreeWidget moved = takeOut(name);
    moved.namedSlot.clear();
    putIn(std::move(moved), widget(parent).name, index);
}

std::vector<std::pair<QString, QString>> WidgetEditor::gettersOf(const QString& name) const {
    std::vector<std::pair<QString, QString>> getters;
    // A getter of this name may belong to a variable of the Blueprint's own.
    if (std::ranges::count(tree().variables, name, &Variable::name) == 0)
        return getters;
    for (const NodeGraph& graph : m_asset.logic.graphs)
        for (const auto& [nodeName, node] : graph.nodes)
            if (isGetterOf(node, name))
                getters.emplace_back(graph.name, nodeName);
    return getters;
}

void WidgetEditor::remove(const QString& name) {
    QStringList doomed;
    for (const TreeWidget* inner : widgetsFrom(tree(), widget(name).name))
        doomed += inner->name;
    for (const QString& each : doomed) {
        takeOut(each);
        for (const auto& [graph, node] : gettersOf(each))
            m_graphs.wiring(graph).removeNode(node);
    }
    std::erase_if(m_asset.widgets.variables, [&](const Variable& variable) { return doomed.contains(variable.name); });
}

QString WidgetEditor::rename(const QString& name, const QString& newName) {
    QString kept = objectNameFrom(newName);
    if (const TreeWidget* other = widgetNamed(tree(), kept);
        kept.isEmpty() || (other != nullptr && other != &widget(name)))
        throw ToolFailure{QString("Widget '%1' cannot be renamed to '%2'.").arg(name, newName)};
    const QString old = std::exchange(edit(name).name, kept);
    for (TreeWidget& child : m_asset.widgets.widgets)
        if (child.parent == old)
            child.parent = kept;
    auto& variables = m_asset.widgets.variables;
    if (const auto variable = std::ranges::find(variables, old, &Variable::name); variable != variables.end()) {
        variable->name = kept;
        for (NodeGraph& graph : m_asset.logic.graphs)
            renameInGraph(graph, old, kept);
    }
    return kept;
}

QString WidgetEditor::wrap(const QString& name, const QString& panelClass) {
    checkClass(panelClass);
    if (roomIn(panelClass) == 0)
        throw ToolFailure{panelClass + " is not a panel."};
    TreeWidget panel = newWidget(panelClass, {});
    const int index = indexOf(name);
    TreeWidget wrapped = takeOut(name);
    panel.namedSlot = std::exchange(wrapped.namedSlot, {});
    putIn(panel, wrapped.parent, index);
    edit(panel.name).slot = wrapped.slot;
    putIn(std::move(wrapped), panel.name, -1);
    return panel.name;
}

void WidgetEditor::replaceWithChild(const QString& name, const QString& child) {
    const TreeWidget replaced = widget(name);
    TreeWidget heir = takeOut(child);
    const QString heirName = heir.name;
    heir.namedSlot = replaced.namedSlot;
    putIn(std::move(heir), replaced.parent, indexOf(replaced.name));
    remove(replaced.name);
    edit(heirName).slot = replaced.slot;
}

QStringList WidgetEditor::changeClass(const QString& name, const QString& classKey) {
    checkClass(classKey);
    QStringList children;
    for (const TreeWidget* child : childrenOf(tree(), name))
        children += child->name;
    edit(name).classKey = classKey;
    for (qsizetype index = 0; index < children.size(); ++index)
        if (std::cmp_less(index, roomIn(classKey)))
            move(children[index], name, static_cast<int>(index));
        else
            remove(children[index]);

    QStringList lost;
    const Json& defaults = classes::defaultsOf(engineClassOf(m_world, widget(name)));
    std::erase_if(edit(name).edits.get_ref<Json::object_t&>(), [&](const auto& value) {
        const Json& blank = member(defaults, value.first);
        const bool fits = blank.is_number()
                              ? value.second.is_number()
                              : blank.type() == value.second.type() && blank.size() == value.second.size();
        if (!fits)
            lost += QString::fromStdString(value.first);
        return !fits;
    });
    for (const auto& [graph, node] : gettersOf(name)) {
        GraphPin& output = m_graphs.edit(graph).nodes.at(node).outputs[0];
        output.type.name = output.declared.name = classKey;
        for (const PinName& remote : std::vector(output.links))
            if (!descendsFrom(m_world, classKey,
                              m_graphs.graph(graph).nodes.at(remote.node).input(remote.pin)->type.name))
                m_graphs.wiring(graph).disconnect({node, name}, remote);
    }
    return lost;
}

QString WidgetEditor::bindEvent(const QString& name, const QString& event) {
    const auto variable = std::ranges::find(tree().variables, name, &Variable::name);
    if (variable == tree().variables.end())
        throw ToolFailure{QString("Property '%1' was not found in %2.").arg(name, m_package)};
    return m_graphs.addComponentEvent("EventGraph", {.name = name, .className = variable->type.name}, event);
}

} // namespace callsheet::demo
