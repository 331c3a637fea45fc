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
            if (node.name.startsWith("K2Node_Variable") && indexOfPin(node.inputs, "self") < 0)
                for (const Pins* pins : {&node.inputs, &node.outputs})
                    for (const Pin& pin : *pins)
                        types[folded(pin.name)] = pin.type;
    return types;
}

/// The editor shows a component of an engine class by the property that holds it: `Mesh` for `CharacterMesh0`.
Task<QHash<QString, QString>> namesOfNativeComponents(unreal::Editor& editor, QString defaults, Json schemas) {
    QStringList holders;
    for (const auto& [name, schema] : fieldsOf(schemas))
        if (textAt(schema, "title").endsWith("Component") && folded(QString::fromStdString(name)) != "rootcomponent")
            holders += QString::fromStdString(name);
    Result<Json> values;
    if (!holders.isEmpty())
        values = co_await editor.objects.properties(defaults, holders);
    QHash<QString, QString> names;
    for (const QString& holder : std::as_const(holders))
        if (const QString path = unreal::pathIn(unreal::memberLike(values.value_or(Json()), holder));
            !path.endsWith(templateSuffix))
            names[path] = holder.left(1).toUpper() + holder.mid(1);
    co_return names;
}

} // namespace

const Variable* Outline::variable(const QString& wanted) const {
    return itemNamed(variables, wanted, &Variable::name);
}

const Component* Outline::component(const QString& wanted) const {
    const Component* named = itemNamed(components, wanted, &Component::name);
    return named != nullptr
               ? named
               : itemNamed(components, wanted, [](const Component& one) { return componentNameIn(one.path); });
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

QString componentNameIn(const QString& path) {
    return path.section(':', -1).remove(templateSuffix);
}

Task<Result<>> readMembersOf(unreal::Editor& editor, QString defaults, Outline& outline) {
    const auto schemas = co_await editor.objects.propertySchemas(defaults);
    outline.schemas = schemas.value_or(Json::object());
    // A Blueprint that is no actor has no components.
    const auto paths = co_await editor.actors.components(defaults);
    if (!paths && paths.error().fault != Fault::Failed)
        co_return fail(paths.error());
    const QStringList listed = paths.value_or(QStringList());
    QHash<QString, QString> names;
    if (!std::ranges::all_of(listed, [](const QString& path) { return path.endsWith(templateSuffix); }))
        names = co_await namesOfNativeComponents(editor, defaults, outline.schemas);
    for (const QString& path : listed) {
        const auto className = co_await editor.objects.classOf(path);
        if (!className)
            co_return fail(className.error());
        const bool isAdded = path.endsWith(templateSuffix);
        // The editor lists the parent's own template, and writing that would change the parent.
        outline.components.push_back(
            {.name = names.value(path, componentNameIn(path)),
             .classPath = *className,
             .path = (isAdded ? outline.path + "_C" : outline.defaults) + ':' + path.section(':', -1),
             .inherited = !isAdded || unreal::packageOf(path) != unreal::packageOf(outline.path)});
    }
    co_return Result<>();
}

Task<Result<std::vector<Graph>>> readGraphs(unreal::Editor& editor, QString blueprint) {
    BlueprintCalls calls(editor.link);
    const auto paths = co_await calls.graphs(blueprint);
    if (!paths)
        co_return fail(paths.error());
    auto graphs = co_await calls.wholeGraphs(*paths);
    co_return graphs;
}

Task<Result<Outline>> readOutline(unreal::Editor& editor, QString package) {
    BlueprintCalls calls(editor.link);
    Outline outline{.path = unreal::objectPathOf(package)};
    outline.defaults = defaultsOf(outline.path);
    const auto parent = co_await calls.parent(outline.path);
    if (!parent || parent->isEmpty())
        co_return fail(parent ? Error{"It has no parent class. The user must reparent it first."} : parent.error());
    outline.parent = *parent;

    auto graphs = co_await readGraphs(editor, outline.path);
    const auto names = co_await calls.variables(outline.path, QString());
    if (!graphs || !names)
        co_return fail(graphs ? names.error() : graphs.error());
    outline.graphs = std::move(*graphs);
    const Result<> members = co_await readMembersOf(editor, outline.defaults, outline);
    if (!members)
        co_return fail(members.error());
    const QHash<QString, Type> inUse = typesInUse(outline.graphs);
    for (const QString& name : *names) {
        const Type declared = Type::ofProperty(unreal::memberLike(outline.schemas, name), Json());
        outline.variables.push_back({name, inUse.value(folded(name), declared)});
    }
    co_return outline;
}

} // namespace callsheet::blueprints
