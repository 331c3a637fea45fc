#include "core/blueprints/reading/blueprint_arguments.h"

#include "core/assets/changed_values.h"
#include "core/base/text.h"
#include "core/blueprints/reading/printer.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

namespace callsheet::blueprints {
namespace {

constexpr auto defaultRoot = "DefaultSceneRoot";
constexpr auto ownDefaults = "the class's defaults";

bool isHiddenLocal(const Outline& outline, const QString& variable) {
    if (!variable.startsWith("Local_"))
        return false;
    return std::ranges::any_of(outline.graphs, [&](const Graph& graph) {
        return std::ranges::any_of(
            entriesOf(graph), [&](const EntryPoint& entry) { return variable.startsWith(localPrefixFor(entry.name)); });
    });
}

Json argumentsOf(const Outline& outline) {
    Json arguments = {{"asset", unreal::packageOf(outline.path)}, {"parent", classText(outline.parent)}};
    for (const Variable& variable : outline.variables) {
        Json declared = {{"name", variable.name}};
        if (variable.type.kind != Type::Kind::Unknown)
            declared["type"] = variable.type.spelling();
        if (!isHiddenLocal(outline, variable.name))
            arguments["variables"].push_back(std::move(declared));
    }
    if (const QString logic = printLogic(outline); !logic.isEmpty())
        arguments["logic"] = logic;
    return arguments;
}

/// The settings among `names` in which `object` differs from `model`.
Task<Result<Json>> settingsOf(unreal::Editor& editor, QString object, QString model, QStringList names) {
    const auto values = co_await assets::readableProperties(editor, object, names);
    if (!values)
        co_return fail(values.error());
    const auto usual = co_await assets::readableProperties(editor, model, assets::propertyNamesIn(*values));
    co_return usual.map([&](const Json& others) { return assets::changedSettings(*values, others); });
}

Task<> readDefaults(unreal::Editor& editor, const Outline& outline, BlueprintArguments& read) {
    QStringList variables;
    for (const Json& variable : listOf(member(read.arguments, "variables")))
        variables += textAt(variable, "name");
    const auto values = co_await assets::readableProperties(editor, outline.defaults, variables);
    for (qsizetype index = 0; values && index < variables.size(); ++index)
        if (const Json& value = unreal::memberLike(*values, variables[index]); !isBlank(value) && value != "None")
            read.arguments["variables"][index]["default"] = assets::settingText(value);

    QStringList inherited = assets::propertyNamesIn(outline.schemas);
    inherited.removeIf([&](const QString& name) { return outline.variable(name) || outline.component(name); });
    const auto settings = co_await settingsOf(editor, outline.defaults, defaultsOf(outline.parent), inherited);
    if (settings && !settings->empty())
        read.arguments["set"] = *settings;
    if (values && settings)
        read.unread.removeOne(ownDefaults);
}

/// What the component would be if this Blueprint set nothing on it.
QString modelOf(const Outline& outline, const Component& component) {
    if (!component.inherited)
        return defaultsOf(component.classPath);
    const QString object = component.path.section(':', -1);
    return (component.path.contains("Default__") ? defaultsOf(outline.parent) : outline.parent) + ':' + object;
}

Task<bool> readComponent(unreal::Editor& editor, const Outline& outline, const Component& component, Json& entry) {
    const auto schemas = co_await editor.objects.propertySchemas(component.path);
    if (!schemas)
        co_return false;
    const auto settings =
        co_await settingsOf(editor, component.path, modelOf(outline, component), assets::propertyNamesIn(*schemas));
    if (settings && !settings->empty())
        entry["set"] = *settings;
    if (component.inherited)
        co_return settings.has_value();
    // Only a component with a place hangs from another, and the editor refuses to be asked about the rest.
    const auto parent = co_await editor.actors.parentComponent(component.path);
    const QString parentName = parent.value_or(QString()).section(':', -1).remove("_GEN_VARIABLE");
    if (!parentName.isEmpty() && parentName != defaultRoot)
        entry["parent"] = parentName;
    co_return settings.has_value() && !editor.link.halted();
}

} // namespace

/// A project may have two Blueprints of one name, so only the engine's classes go by their names.
QString classText(const QString& path) {
    if (path.startsWith("/Script/Engine.") || path.startsWith("/Script/UMG."))
        return classNameIn(path);
    return path.startsWith("/Script/") ? path : unreal::packageOf(path);
}

Task<Result<>> readArguments(unreal::Editor& editor, const Outline& outline, BlueprintArguments& read) {
    const std::vector<Component> components = outline.isWidget ? std::vector<Component>() : outline.components;
    read = {argumentsOf(outline), {ownDefaults}};
    for (const Component& component : components) {
        read.arguments["components"].push_back({{"name", component.name}, {"class", classText(component.classPath)}});
        read.unread += component.name;
    }
    co_await readDefaults(editor, outline, read);
    for (size_t index = 0; index < components.size(); ++index) {
        const Component& component = components[index];
        const bool isWhole = co_await readComponent(editor, outline, component, read.arguments["components"][index]);
        if (isWhole)
            read.unread.removeOne(component.name);
    }
    if (const auto& halt = editor.link.halted())
        co_return fail(*halt);
    co_return Result<>();
}

} // namespace callsheet::blueprints
