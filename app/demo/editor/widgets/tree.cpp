#include "app/demo/editor/widgets/tree.h"

#include "app/demo/editor/assets/references.h"
#include "app/demo/editor/classes.h"
#include "app/demo/editor/graphs/types.h"

namespace callsheet::demo {
namespace {

const Json& bindingsOfParent(const Asset& blueprint) {
    return classes::inheritedValue(blueprint.prototype.className, "boundWidgets");
}

bool isVariableOf(const Asset& blueprint, const TreeWidget& widget) {
    return widget.isVariable || bindingsOfParent(blueprint).contains(widget.name.toStdString());
}

} // namespace

const TreeWidget* widgetNamed(const WidgetTree& tree, const QString& name) {
    const auto found = std::ranges::find_if(
        tree.widgets, [&](const TreeWidget& widget) { return widget.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == tree.widgets.end() ? nullptr : &*found;
}

std::vector<const TreeWidget*> childrenOf(const WidgetTree& tree, const QString& name) {
    std::vector<const TreeWidget*> children;
    for (const TreeWidget& widget : tree.widgets)
        if (widget.parent == name)
            children.push_back(&widget);
    return children;
}

std::vector<const TreeWidget*> widgetsFrom(const WidgetTree& tree, const QString& name) {
    std::vector<const TreeWidget*> widgets;
    if (const TreeWidget* first = widgetNamed(tree, name))
        widgets.push_back(first);
    for (const TreeWidget* child : childrenOf(tree, name))
        std::ranges::copy(widgetsFrom(tree, child->name), std::back_inserter(widgets));
    return widgets;
}

int depthOf(const WidgetTree& tree, const TreeWidget& widget) {
    const TreeWidget* parent = widgetNamed(tree, widget.parent);
    return parent == nullptr ? 0 : depthOf(tree, *parent) + 1;
}

QString engineClassOf(const World& world, const TreeWidget& widget) {
    const Asset* blueprint = blueprintAt(world, widget.classKey);
    return blueprint != nullptr ? blueprint->prototype.className : widget.classKey;
}

QString slotClassOf(const QString& classKey) {
    return textOf(classes::inheritedValue(classKey, "slot"));
}

QStringList namedSlotsOf(const World& world, const TreeWidget& host) {
    QStringList names = textsOf(classes::inheritedValue(host.classKey, "namedSlots"));
    if (const Asset* blueprint = blueprintAt(world, host.classKey))
        for (const TreeWidget& inner : blueprint->widgets.widgets)
            if (inner.classKey == "NamedSlot")
                names += inner.name;
    return names;
}

std::map<QString, QString> unfilledBindingsOf(const Asset& blueprint) {
    std::map<QString, QString> unfilled;
    for (const auto& [key, className] : fieldsOf(bindingsOfParent(blueprint))) {
        const QString name = QString::fromStdString(key);
        if (const TreeWidget* widget = widgetNamed(blueprint.widgets, name);
            widget == nullptr || !classes::isA(widget->classKey, textOf(className)))
            unfilled[name] = textOf(className);
    }
    return unfilled;
}

QStringList errorsOfTree(const Asset& blueprint) {
    QStringList errors;
    for (const auto& [name, className] : unfilledBindingsOf(blueprint))
        errors += QString("A required widget binding \"%1\" of type  %2  was not found.")
                      .arg(name, displayNameOfClass(className));
    for (const Variable& variable : blueprint.variables)
        if (const TreeWidget* widget = widgetNamed(blueprint.widgets, variable.name);
            widget != nullptr && isVariableOf(blueprint, *widget))
            errors +=
                QString(
                    "Internal Compiler Error: Tried to create a property %1, but another object already exists there.")
                    .arg(variable.name);
    return errors;
}

std::vector<Variable> variablesOfTree(const Asset& blueprint, const QString& package) {
    std::vector<Variable> variables;
    for (const TreeWidget& widget : blueprint.widgets.widgets)
        if (isVariableOf(blueprint, widget))
            variables.push_back({.name = widget.name,
                                 .type = {PinType::Kind::Object, widget.classKey},
                                 .compiled = true,
                                 .category = package.section('/', -1)});
    return variables;
}

QString widgetPath(const QString& package, const QString& name) {
    return pathInside(package, "WidgetTree." + name);
}

QString slotPath(const QString& package, const TreeWidget& widget) {
    return widget.slot.name.isEmpty() ? QString() : widgetPath(package, widget.parent + '.' + widget.slot.name);
}

std::optional<Object> objectInTree(World& world, Asset& blueprint, const QString& path) {
    const QString package = path.section('.', 0, 0);
    const QString last = path.section('.', -1);
    for (TreeWidget& widget : blueprint.widgets.widgets) {
        if (widget.name == last && path == widgetPath(package, widget.name))
            return Object{
                .path = path, .className = engineClassOf(world, widget), .edits = &widget.edits, .asset = &blueprint};
        if (widget.slot.name == last && path == slotPath(package, widget))
            return Object{
                .path = path, .className = widget.slot.className, .edits = &widget.slot.edits, .asset = &blueprint};
    }
    return std::nullopt;
}

QString blueprintClassOf(const Object& object) {
    if (object.asset == nullptr)
        return {};
    const TreeWidget* widget = widgetNamed(object.asset->widgets, object.path.section(":WidgetTree.", 1));
    return widget != nullptr && widget->classKey.startsWith('/') ? widget->classKey : object.asset->blueprintClass;
}

} // namespace callsheet::demo
