#include "core/blueprints/graph/outline.h"

#include "core/base/text.h"
#include "core/blueprints/graph/blueprint_calls.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

namespace callsheet::blueprints {
namespace {

constexpr auto templateSuffix = "_GEN_VARIABLE";

template <typename Item, typename NameOf>
const Item* itemNamed(const std::vector<Item>& items, const QString& wanted, NameOf nameOf) {
    const auto exact = std::ranges::find(items, wanted, nameOf);
    const auto found = exact != items.end() ? exact : std::ranges::find_if(items, [&](const Item& item) {
        return QString(std::invoke(nameOf, item)).remove(' ').compare(wanted, Qt::CaseInsensitive) == 0;
    });
    return found == items.end() ? nullptr : &*found;
}

/// The types of the Blueprint's own variables, as far as a getter or a setter shows them, by their folded names.
QHash<QString, Type> typesInUse(const std::vector<Graph>& graphs) {
    QHash<QString, Type> types;
    for (const Graph& graph : graphs)
        for (const Node& node : graph.nodes())
            if (node.name.startsWith("K2Node_Variable") && !node.typeId.startsWith("Class|"))
                for (const Pin& pin : node.isPure() ? node.outputs : node.inputs)
                    types[folded(pin.name)] = pin.type;
    return types;
}

} // namespace

const Variable* Outline::variable(const QString& wanted) const {
    return itemNamed(variables, wanted, &Variable::name);
}

const Component* Outline::component(const QString& wanted) const {
    return itemNamed(components, wanted, &Component::name);
}

const Graph* Outline::graph(const QString& wanted) const {
    return itemNamed(graphs, wanted, &Graph::name);
}

QString defaultsOf(const QString& path) {
    const QString suffix = path.startsWith("/Script/") ? "" : "_C";
    return unreal::packageOf(path) + ".Default__" + classNameIn(path) + suffix;
}

bool namesVariable(const QString& title, const QString& variable) {
    const QString named = folded(title.mid(3));
    return named == folded(variable) || (variable.startsWith('b') && named == folded(variable.mid(1)));
}

QString localPrefixFor(const QString& entry) {
    return "Local_" + entry + '_';
}

Task<Result<std::vector<Component>>> readComponents(unreal::Editor& editor, QString blueprint) {
    const QString defaults = defaultsOf(blueprint);
    const auto paths = co_await editor.actors.components(defaults);
    if (!paths && paths.error().fault != Fault::Failed)
        co_return fail(paths.error());
    const QStringList listed = paths.value_or(QStringList());
    std::vector<Component> components;
    for (const QString& path : listed) {
        const auto className = co_await editor.objects.classOf(path);
        if (!className)
            co_return fail(className.error());
        const QString object = path.section(':', -1);
        const bool isAdded = object.endsWith(templateSuffix);
        // The editor lists the parent's own template, and writing that would change the parent.
        components.push_back({.name = QString(object).remove(templateSuffix),
                              .classPath = *className,
                              .path = (isAdded ? blueprint + "_C" : defaults) + ':' + object,
                              .inherited = !isAdded || unreal::packageOf(path) != unreal::packageOf(blueprint)});
    }
    co_return components;
}

Task<Result<Outline>> readOutline(unreal::Editor& editor, QString package) {
    BlueprintCalls calls(editor.link);
    Outline outline{.path = unreal::objectPathOf(package)};
    outline.defaults = defaultsOf(outline.path);
    const auto parent = co_await calls.parent(outline.path);
    if (!parent || parent->isEmpty())
        co_return fail(parent ? Error{"It has no parent class. The user must reparent it first."} : parent.error());
    outline.parent = *parent;

    const auto graphs = co_await calls.graphs(outline.path);
    if (!graphs)
        co_return fail(graphs.error());
    for (const QString& path : *graphs) {
        auto graph = co_await calls.graph(path);
        if (!graph)
            co_return fail(graph.error());
        outline.graphs.push_back(std::move(*graph));
    }

    const auto names = co_await calls.variables(outline.path, QString());
    const auto schemas = co_await editor.objects.propertySchemas(outline.defaults);
    auto components = co_await readComponents(editor, outline.path);
    if (!names || !components)
        co_return fail(names ? components.error() : names.error());
    outline.schemas = schemas.value_or(Json::object());
    outline.components = std::move(*components);
    const QHash<QString, Type> inUse = typesInUse(outline.graphs);
    for (const QString& name : *names) {
        const Type declared = Type::ofProperty(unreal::memberLike(outline.schemas, name), Json());
        outline.variables.push_back({name, inUse.value(folded(name), declared)});
    }
    co_return outline;
}

} // namespace callsheet::blueprints
