#include "core/blueprints/stock/member_call.h"

#include "core/assets/changed_values.h"
#include "core/base/text.h"
#include "core/blueprints/graph/blueprint_calls.h"
#include "core/blueprints/slots/member_slots.h"
#include "core/blueprints/slots/records.h"
#include "core/blueprints/stock/placed_copies.h"
#include "core/changes/values.h"
#include "core/unreal/dialect/editor_data.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

#include "core/blueprints/graph/member_uses.h"
#include <ranges>

namespace callsheet::blueprints {
namespace {

/// Only a type that `edit_blueprint` can spell is made again from its spelling, and any other by the call itself.
Json describedVariable(const QString& sort, const Json& arguments, const Json& options) {
    const QString container = textOf(unreal::argumentLike(options, "container_type")).toLower();
    const QString word = textOf(unreal::argumentLike(arguments, "type_name"));
    const QString path =
        unreal::pathIn(unreal::argumentLike(arguments, sort == "object" ? "object_class" : "struct_type"));
    Type type = sort == "object" ? Type::objectOf(path) : Type::spelledAs(word);
    type.isList = container == "array";
    const bool isSpelt =
        sort == "object" || (sort.isEmpty() && type.kind != Type::Kind::Object && type.element().spelling() == word);
    const bool hasSettings =
        std::ranges::any_of(QStringList{"tooltip", "category", "bReadOnly"},
                            [&](const QString& key) { return !member(options, key.toStdString()).is_null(); });
    if (isSpelt && !hasSettings && (container.isEmpty() || type.isList))
        return describedType(type);
    const QString element = classNameIn(sort.isEmpty() ? word : path);
    const QString tool = QString("BlueprintTools.add_%1variable").arg(sort.isEmpty() ? sort : sort + '_');
    return {{"type", container.isEmpty() ? element : (type.isList ? "list" : container) + '[' + element + ']'},
            {"call", {{"tool", tool}, {"arguments", arguments}}}};
}

std::optional<MemberCall> variableCall(const QString& tool, const Json& arguments) {
    static const QStringList tools{"addvariable", "addobjectvariable", "addstructvariable", "removevariable"};
    if (!tools.contains(tool))
        return std::nullopt;
    const Json& options = member(arguments, "options").is_object() ? arguments["options"] : arguments;
    MemberCall call{.adds = tool.startsWith("add"),
                    .blueprint = unreal::pathIn(member(arguments, "blueprint")),
                    .name = textAt(arguments, "name")};
    if (const QString graph = unreal::pathIn(member(options, "graph")); graph.contains(':'))
        call.function = graph.section(':', 1);
    if (call.adds)
        call.description = describedVariable(tool.mid(3).remove("variable"), arguments, options);
    return call;
}

std::optional<MemberCall> componentCall(const QString& tool, const Json& arguments) {
    if (tool != "addcomponent" && tool != "removecomponent")
        return std::nullopt;
    MemberCall call{.isComponent = true, .adds = tool == "addcomponent"};
    const QString object = unreal::pathIn(member(arguments, call.adds ? "owner" : "component"));
    if (Change::isInLevel(object))
        return std::nullopt;
    call.blueprint = unreal::objectPathOf(unreal::packageOf(object));
    call.name = call.adds ? textAt(arguments, "name") : componentNameIn(object);
    if (call.adds)
        call.description = {{"class", unreal::pathIn(unreal::argumentLike(arguments, "component_type"))}};
    if (call.adds && object.contains(':'))
        call.description["parent"] = componentNameIn(object);
    return call;
}

/// The editor gives a member another name if its own is taken, and no record would cover that one.
Task<bool> isFreeName(unreal::Editor& editor, const MemberCall& call) {
    BlueprintCalls calls(editor.link);
    const QString defaults = defaultsOf(call.blueprint);
    const QString noGraph;
    const auto variables = co_await calls.variables(call.blueprint, noGraph);
    const auto graphs = co_await calls.graphs(call.blueprint);
    const auto schemas = co_await editor.objects.propertySchemas(defaults);
    // Only an actor has components.
    const auto components = co_await editor.actors.components(defaults);
    if (!variables || !graphs || !schemas || editor.link.halted())
        co_return false;
    QStringList taken = *variables + assets::propertyNamesIn(*schemas);
    for (const QString& path : *graphs + components.value_or(QStringList()))
        taken += componentNameIn(path);
    if (!call.function.isEmpty()) {
        const QString graph = call.blueprint + ':' + call.function;
        const auto locals = co_await calls.variables(call.blueprint, graph);
        taken += locals.value_or(QStringList(call.name));
    }
    co_return !call.name.isEmpty() && !taken.contains(call.name, Qt::CaseInsensitive);
}

/// The properties in which `values` differ from `usual`, whole.
Json differingValues(const Json& values, const Json& usual) {
    Json differing = Json::object();
    for (const Json& setting : assets::changedSettings(values, usual)) {
        const std::string name = changes::stepsOf(textAt(setting, "property")).value(0).toStdString();
        differing[name] = member(values, name);
    }
    return differing;
}

/// A placed copy's own values go with the member. `suffix` leads from a copy to the object that has them.
Task<bool> copiesHoldOnly(unreal::Editor& editor, QString blueprint, QString suffix, Json values) {
    constexpr qsizetype mostRead = 50;
    const QStringList copies = co_await findCopies(editor, blueprint, false);
    bool same = copies.size() <= mostRead;
    for (qsizetype index = 0; same && index < copies.size(); ++index) {
        const auto own =
            co_await assets::readableProperties(editor, copies[index] + suffix, assets::propertyNamesIn(values));
        // A copy's variable may refer to another actor, which `changedSettings` would take for a part of its own.
        same = own && (suffix.isEmpty() ? changes::identical(*own, values) : differingValues(*own, values).empty());
    }
    co_return same && !editor.link.halted();
}

/// Whether the variable has none of the settings that its description cannot hold.
Task<bool> hasUsualSettings(unreal::Editor& editor, const MemberCall& call) {
    static const QStringList usual{"", "None", "Default"};
    static const QStringList getters{"BlueprintTools.get_variable_replication", "BlueprintTools.get_variable_category",
                                     "BlueprintTools.get_variable_tooltip"};
    const Json arguments = {{"blueprint", unreal::referenceTo(call.blueprint)}, {"variable_name", call.name}};
    for (const QString& getter : getters) {
        if (editor.link.tool(getter) == nullptr)
            continue;
        const auto answer = co_await editor.link.read(getter, arguments);
        if (!answer || !answer->is_string() || !usual.contains(textOf(*answer), Qt::CaseInsensitive))
            co_return false;
    }
    co_return true;
}

/// Null unless this conversation added the variable, and its schema still fits that.
Json recordedDescription(const ChangeList& changes, const MemberCall& call, const Type& now) {
    for (const Change& change : changes.all() | std::views::reverse) {
        const Json& details = partDetailsOf(change);
        if (change.path != call.blueprint || !change.isInEffect() || textAt(details, "part") != "variable" ||
            textAt(details, "name") != call.name || details.contains("function"))
            continue;
        const Type then = typeDescribedBy(change.after);
        const bool fits = then.isList == now.isList &&
                          (then.kind == now.kind || (then.element().isWords() && now.element().isWords()));
        return fits || change.after.contains("call") ? change.after : Json();
    }
    return {};
}

/// Null unless the schema leaves no doubt. It shows a name or a text as a string, and a set as a list.
Json descriptionFromSchema(const Type& type, const Json& schema) {
    const bool isPlain = type.is(Type::Kind::Bool) || type.is(Type::Kind::Float) ||
                         (type.is(Type::Kind::Int) && !schema.contains("maximum")) ||
                         (type.is(Type::Kind::Struct) && Type::spelledAs(type.name) == type);
    return isPlain ? describedType(type) : Json();
}

Task<Json> describeVariable(unreal::Editor& editor, const ChangeList& changes, const Outline& outline,
                            const MemberCall& call) {
    // No tool reads a local's default.
    const Variable* variable = call.function.isEmpty() ? outline.variable(call.name) : nullptr;
    if (variable == nullptr || variable->name != call.name)
        co_return Json();
    Json description = recordedDescription(changes, call, variable->type);
    if (description.is_null())
        description = descriptionFromSchema(variable->type, unreal::memberLike(outline.schemas, call.name));
    const auto values = co_await editor.objects.properties(outline.defaults, QStringList(call.name));
    if (description.is_null() || !values)
        co_return Json();
    const bool isUsual = co_await hasUsualSettings(editor, call);
    const bool copiesAgree = co_await copiesHoldOnly(editor, call.blueprint, QString(), *values);
    description["values"] = {{call.name.toStdString(), unreal::memberLike(*values, call.name)}};
    co_return isUsual&& copiesAgree ? description : Json();
}

Task<Json> describeComponent(unreal::Editor& editor, const Outline& outline, const MemberCall& call) {
    const Component* component = outline.component(call.name);
    if (component == nullptr || component->inherited)
        co_return Json();
    Json description = {{"class", component->classPath}};
    for (const Component& other : outline.components) {
        // The editor refuses to be asked about a component that has no place, and names no parent for the root.
        const auto parent = co_await editor.actors.parentComponent(other.path);
        const QString parentName = componentNameIn(parent.value_or(QString()));
        if (parentName == call.name || (&other == component && parent && parentName.isEmpty()))
            co_return Json();
        if (&other == component && parent)
            description["parent"] = parentName;
    }
    const auto schemas = co_await editor.objects.propertySchemas(component->path);
    if (!schemas)
        co_return Json();
    const auto values = co_await assets::readableProperties(editor, component->path, assets::propertyNamesIn(*schemas));
    const auto usual = co_await assets::readableProperties(editor, defaultsOf(component->classPath),
                                                           assets::propertyNamesIn(*schemas));
    if (!values || !usual)
        co_return Json();
    description["values"] = differingValues(*values, *usual);
    const bool copiesAgree = co_await copiesHoldOnly(editor, call.blueprint, '.' + call.name, *values);
    // Collision can be read, but not written.
    co_return copiesAgree && !description["values"].contains("bodyInstance") ? description : Json();
}

} // namespace

std::optional<MemberCall> MemberCall::of(const ToolId& tool, const Json& arguments) {
    const QString toolset = unreal::classNameOf(tool.toolset).section("Tools", 0, 0);
    std::optional<MemberCall> call;
    if (toolset == "Blueprint")
        call = variableCall(folded(tool.name), arguments);
    else if (toolset == "Actor")
        call = componentCall(folded(tool.name), arguments);
    const bool isOfAsset = call && call->blueprint.startsWith('/') && !call->blueprint.contains(':');
    return isOfAsset ? call : std::nullopt;
}

Task<bool> describeIfRestorable(unreal::Editor& editor, const ChangeList& changes, MemberCall& call) {
    if (call.adds) {
        const bool isFree = co_await isFreeName(editor, call);
        co_return bool(isFree);
    }
    const auto outline = co_await readOutline(editor, unreal::packageOf(call.blueprint));
    if (!outline)
        co_return false;
    const ChangeList none;
    const MemberUses uses = co_await MemberUses::read(editor, *outline, none);
    if (!uses.reasonToStay(call.name).isEmpty())
        co_return false;
    if (call.isComponent)
        call.description = co_await describeComponent(editor, *outline, call);
    else
        call.description = co_await describeVariable(editor, changes, *outline, call);
    co_return !call.description.is_null() && !editor.link.halted();
}

} // namespace callsheet::blueprints
