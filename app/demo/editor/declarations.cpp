#include "app/demo/editor/declarations.h"

#include "app/demo/editor/classes.h"
#include "app/demo/editor/graphs/members.h"
#include "app/demo/editor/graphs/types.h"
#include "app/demo/editor/widgets/tree.h"

namespace callsheet::demo {
namespace {

Property engineProperty(const std::string& key, const Json& initial) {
    const QString name = QString::fromStdString(key);
    return {name, initial, engineReferentOf(name)};
}

std::vector<Property> variablesAsProperties(World& world, const QString& blueprint) {
    std::vector<Property> members;
    for (const QString& package : lineageOf(world, blueprint))
        for (const Variable& variable : world.assets[package].variables)
            if (const Json zero = zeroOf(world, variable.type); variable.compiled && !zero.is_null())
                members.push_back({.name = propertyNameOf(variable.name),
                                   .initial = zero,
                                   .referent = variable.type.kind == PinType::Kind::Object
                                                   ? classPathOf(variable.type.name)
                                                   : QString(),
                                   .type = variable.type,
                                   .lockedOnCopies = !variable.editable});
    return members;
}

/// A data asset or a widget starts with its Blueprint's defaults, and may change any of them.
std::vector<Property> fieldsOfInstance(World& world, const QString& blueprint) {
    std::vector<Property> fields = variablesAsProperties(world, blueprint);
    const Json defaults = fields.empty() ? Json() : instanceOf(world, blueprint).edits;
    for (Property& field : fields) {
        field.initial = defaults.value(field.name.toStdString(), field.initial);
        field.lockedOnCopies = false;
    }
    return fields;
}

/// What an actor has beside its engine class's values: its components, and its Blueprint's variables.
std::vector<Property> membersOf(World& world, const Object& object) {
    std::vector<Property> members;
    if (object.asset != nullptr)
        return fieldsOfInstance(world, blueprintClassOf(object));
    if (!object.isActor())
        return members;
    Actor& actor = *object.actor;
    for (Component& component : actor.components) {
        if (component.variable.isEmpty())
            continue;
        // A Blueprint's own components are made only when it is placed.
        const bool made = component.native || !actor.name.isEmpty();
        members.push_back({component.variable,
                           made ? referenceTo(componentPath(world, actor, component)) : Json("None"),
                           classes::pathOf(component.className), &component});
    }
    std::ranges::move(variablesAsProperties(world, actor.blueprint), std::back_inserter(members));
    return members;
}

} // namespace

std::vector<Property> propertiesOf(World& world, const Object& object) {
    std::vector<Property> properties = membersOf(world, object);
    for (const auto& [key, initial] : fieldsOf(classes::defaultsOf(object.className)))
        properties.push_back(engineProperty(key, initial));
    return properties;
}

std::optional<Property> propertyNamed(World& world, const Object& object, const QString& name) {
    const Json& defaults = classes::defaultsOf(object.className);
    if (const std::string key = keyIn(defaults, name); !key.empty())
        return engineProperty(key, defaults[key]);
    for (const Property& property : membersOf(world, object))
        if (name.compare(property.name, Qt::CaseInsensitive) == 0)
            return property;
    return std::nullopt;
}

QString engineReferentOf(const QString& name) {
    const QString className = classes::referentOf(name);
    return className.isEmpty() ? className : classes::pathOf(className);
}

Json schemaOfValue(const QString& name, const Json& value, const QString& referent) {
    if (value.is_array())
        return {{"type", "array"},
                {"items",
                 schemaOfValue(name, classes::blankElementOf(name).is_null() ? Json("") : classes::blankElementOf(name),
                               referent)}};
    if (!referent.isEmpty())
        return {{"type", "object"}, {"title", referent}, {"properties", {{"refPath", {{"type", "string"}}}}}};
    Json schema = {{"type", classes::isWholeNumber(name) ? "integer" : value.type_name()}};
    if (const QStringList choices = classes::choicesOf(name); !choices.isEmpty())
        schema["enum"] = choices;
    for (const auto& [key, inner] : fieldsOf(value))
        schema["properties"][key] =
            schemaOfValue(QString::fromStdString(key), inner, engineReferentOf(QString::fromStdString(key)));
    return schema;
}

QString propertyNameOf(const QString& variable) {
    return variable.left(1).toLower() + variable.mid(1);
}

std::string keyIn(const Json& object, const QString& name) {
    for (const auto& [key, value] : fieldsOf(object))
        if (name.compare(QString::fromStdString(key), Qt::CaseInsensitive) == 0)
            return key;
    return {};
}

} // namespace callsheet::demo
