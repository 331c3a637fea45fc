#include "app/demo/editor/user.h"

#include "app/demo/editor/classes.h"
#include "app/demo/editor/properties.h"

namespace callsheet::demo {
namespace {

Asset& assetToOpen(World& world, const QString& package) {
    const auto found = world.assets.find(package);
    if (found == world.assets.end())
        throw ToolFailure{"Asset does not exist: " + package};
    return found->second;
}

/// Another value of the same type; null for a type that has no obvious one.
Json anotherValue(Json value) {
    if (value.is_boolean())
        return value != true;
    if (value.is_number())
        return value.get<double>() + 1;
    if (!value.contains("r"))
        return {};
    value["r"] = value["r"] == 0.25 ? 0.75 : 0.25;
    return value;
}

/// Writes another value for the first of `values` that can have one.
void changeFirst(const Json& values, Json& changed) {
    for (const auto& [name, value] : fieldsOf(values))
        if (Json other = anotherValue(value); !other.is_null()) {
            changed[name] = std::move(other);
            return;
        }
}

/// A material instance's parameters, own or inherited.
Json effectiveParameters(const World& world, const Asset& material) {
    const auto parent = world.assets.find(material.parent);
    Json parameters = parent == world.assets.end() ? Json::object() : effectiveParameters(world, parent->second);
    parameters.update(material.parameters);
    return parameters;
}

void addNewVariable(Asset& blueprint) {
    QString name = "NewVar";
    for (int number = 0; std::ranges::count(blueprint.variables, name, &Variable::name) > 0; ++number)
        name = QString("NewVar_%1").arg(number);
    blueprint.markEdited();
    blueprint.variables.push_back({name, {PinType::Kind::Bool}});
}

} // namespace

void User::setProperty(const QString& label, const QString& property, const Json& value) {
    Actor& actor = m_world.labelled(label);
    const OrderedJson given = value;
    if (writePropertyByHand(m_world, objectOf(m_world, actor), property, given))
        return;
    for (Component& component : actor.components)
        if (writePropertyByHand(m_world, objectOf(m_world, actor, component), property, given))
            return;
    throw ToolFailure{QString("%1 has no property %2 that takes %3.").arg(label, property, toText(value))};
}

void User::move(const QString& label, const Vector& location) {
    Actor& actor = m_world.labelled(label);
    m_world.move(actor, {location, actor.transform.rotation, actor.transform.scale});
}

void User::editAsset(const QString& package) {
    Asset& asset = assetToOpen(m_world, package);
    m_world.beginTransaction();
    m_world.undoStack.back().assets[package] = asset;
    if (asset.className == "Blueprint") {
        addNewVariable(asset);
    } else if (asset.className == "MaterialInstanceConstant") {
        changeFirst(effectiveParameters(m_world, asset), asset.parameters);
    } else {
        Json properties = classes::defaultsOf(asset.className);
        properties.update(asset.edits);
        changeFirst(properties, asset.edits);
    }
    asset.dirty = true;
}

void User::openLevel(const QString& package) {
    if (assetToOpen(m_world, package).className != "World")
        throw ToolFailure{package + " is no level."};
    m_world.editedInstance.clear();
    m_world.load(package);
}

} // namespace callsheet::demo
