#include "app/demo/editor/user.h"

#include "app/demo/editor/assets/editing_by_hand.h"
#include "app/demo/editor/classes.h"
#include "app/demo/editor/properties.h"

namespace callsheet::demo {
namespace {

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
    Asset& asset = openByHand(m_world, package);
    if (asset.isBlueprint()) {
        addNewVariable(asset);
    } else if (asset.className == "MaterialInstanceConstant") {
        changeFirst(effectiveParameters(m_world, asset), asset.parameters);
    } else if (asset.className == "Material") {
        asset.edits["twoSided"] = member(asset.edits, "twoSided") != true;
    } else if (!asset.table.rows.empty()) {
        Json& cells = asset.table.rows.front().cells;
        changeFirst(Json(cells), cells);
    } else {
        Json properties = classes::defaultsOf(asset.className);
        properties.update(asset.edits);
        changeFirst(properties, asset.edits);
    }
}

void User::openLevel(const QString& package) {
    if (!m_world.assets.contains(package) || m_world.assets.at(package).className != "World")
        throw ToolFailure{package + " is no level."};
    m_world.editedInstance.clear();
    m_world.load(package);
}

} // namespace callsheet::demo
