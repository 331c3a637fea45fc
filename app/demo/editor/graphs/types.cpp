#include "app/demo/editor/graphs/types.h"

#include "app/demo/editor/classes.h"
#include "core/base/resource.h"

namespace callsheet::demo {
namespace {

QString displayedElement(const World& world, const PinType& type) {
    using enum PinType::Kind;
    static const QStringList plain{"Exec",    "Wildcard", "Delegate", "Boolean", "Byte",
                                   "Integer", "",         "String",   "Name",    "Text"};
    static const QStringList wellKnown{"Vector", "Rotator", "Transform"};
    switch (type.kind) {
    case Float:
        return type.name.isEmpty() ? "Float (double-precision)" : "Float (single-precision)";
    case Enum:
        return type.name + " Enum";
    case Struct:
        return wellKnown.contains(type.name) && !world.is59() ? type.name : spacedName(type.name) + " Structure";
    case Object:
        return displayNameOfClass(type.name) + " Object Reference";
    case Class:
        return displayNameOfClass(type.name) + " Class Reference";
    default:
        return plain[static_cast<int>(type.kind)];
    }
}

Json zeroOfStruct(const World& world, const QString& name) {
    if (name == "Vector")
        return toJson(Vector());
    if (name == "Rotator")
        return rotatorValue({});
    if (name == "Transform")
        return transformValue(world, {});
    if (name == "Vector2D")
        return {{"x", 0.0}, {"y", 0.0}};
    if (name == "LinearColor")
        return {{"r", 0.0}, {"g", 0.0}, {"b", 0.0}, {"a", 0.0}};
    return {};
}

} // namespace

const Json& paletteData() {
    static const Json file = resourceJson("demo/palette.json");
    return file;
}

QStringList valuesOfEnum(const QString& name) {
    return textsOf(member(paletteData()["enums"], name.toStdString()));
}

const Asset* blueprintAt(const World& world, const QString& key) {
    const auto found = world.assets.find(key);
    return found != world.assets.end() && found->second.isBlueprint() ? &found->second : nullptr;
}

QString classKeyAt(const World& world, const QString& path) {
    const bool native = path.startsWith("/Script/");
    const QString key = native ? path.section('.', -1) : path.section('.', 0, 0);
    const bool exists = native ? classes::exists(key) : blueprintAt(world, key) != nullptr;
    return exists && classPathOf(key) == path ? key : QString();
}

QString classKeyOf(const Actor& actor) {
    return actor.blueprint.isEmpty() ? actor.className : actor.blueprint;
}

QString classPathOf(const QString& key) {
    return key.startsWith('/') ? key + '.' + key.section('/', -1) + "_C" : classes::pathOf(key);
}

QStringList lineageOf(const World& world, const QString& key) {
    QStringList lineage;
    for (QString above = key; blueprintAt(world, above) != nullptr && !lineage.contains(above);
         above = world.assets.at(above).parent)
        lineage += above;
    return lineage;
}

bool descendsFrom(const World& world, const QString& key, const QString& ancestor) {
    if (ancestor.startsWith('/'))
        return lineageOf(world, key).contains(ancestor);
    const Asset* blueprint = blueprintAt(world, key);
    return classes::isA(blueprint != nullptr ? blueprint->prototype.className : key, ancestor);
}

QStringList allClassKeys(const World& world) {
    static const QStringList native = classes::all();
    QStringList keys = native;
    for (const auto& [package, asset] : world.assets)
        if (asset.isBlueprint())
            keys += package;
    return keys;
}

QString spacedName(const QString& name) {
    QString spaced;
    for (qsizetype index = 0; index < name.size(); ++index) {
        const QChar letter = name[index];
        if (index > 0 && name[index - 1].isLower() && (letter.isUpper() || letter.isDigit()))
            spaced += ' ';
        if (letter == '_')
            spaced += ' ';
        else
            spaced += index == 0 || name[index - 1] == '_' ? letter.toUpper() : letter;
    }
    return spaced.simplified();
}

QString displayNameOfClass(const QString& key) {
    const QString own = textAt(paletteData()["classTitles"], key.toStdString());
    return own.isEmpty() ? spacedName(key.section('/', -1)) : own;
}

QString displayedType(const World& world, const GraphPin& pin) {
    const QString element = displayedElement(world, pin.type);
    switch (pin.type.container) {
    case PinType::Container::Array:
        return "Array of " + element + 's';
    case PinType::Container::Set:
        return "Set of " + element + 's';
    case PinType::Container::Map:
        return "Map of Strings to " + element + 's';
    default:
        return pin.byReference ? element + " (by ref)" : element;
    }
}

Json zeroOf(const World& world, const PinType& type) {
    using enum PinType::Kind;
    if (type.container != PinType::Container::None)
        return type.container == PinType::Container::Array ? Json::array() : Json();
    switch (type.kind) {
    case Bool:
        return false;
    case Byte:
    case Int:
        return 0;
    case Float:
        return 0.0;
    case String:
    case Text:
        return "";
    case Name:
    case Object:
    case Class:
        return "None";
    case Enum:
        return valuesOfEnum(type.name).value(0);
    case Struct:
        return zeroOfStruct(world, type.name);
    default:
        return {};
    }
}

Json transformValue(const World& world, const Transform& transform) {
    return {{world.is59() ? "translation" : "location", toJson(transform.location)},
            {"rotation", toJson(transform.rotation)},
            {world.is59() ? "scale3D" : "scale", toJson(transform.scale)}};
}

Transform transformFrom(const Json& value) {
    const Json& scale = member(value, value.contains("scale3D") ? "scale3D" : "scale");
    return {vectorFrom(member(value, value.contains("translation") ? "translation" : "location")),
            rotatorFrom(member(value, "rotation")), scale.is_object() ? vectorFrom(scale) : Vector{1, 1, 1}};
}

Json rotatorValue(const Rotator& angles) {
    return {{"pitch", angles.pitch}, {"yaw", angles.yaw}, {"roll", angles.roll}};
}

} // namespace callsheet::demo
