#include "app/demo/editor/properties.h"

#include "app/demo/editor/classes.h"
#include "app/demo/editor/declarations.h"

#include "app/demo/editor/graphs/members.h"
#include "app/demo/editor/graphs/types.h"
#include "app/demo/editor/materials/instances.h"
#include <QRegularExpression>

namespace callsheet::demo {
namespace {

QStringList stepsOf(const World& world, const QString& name) {
    static const QRegularExpression separators(R"([.\[\]])");
    return world.is59() ? name.split(separators, Qt::SkipEmptyParts) : QStringList(name);
}

/// The member or element that one step of a path names; null if there is none.
Json* stepInto(Json& value, const QString& step) {
    bool isIndex = false;
    const size_t index = step.toUInt(&isIndex);
    if (value.is_array())
        return isIndex && index < value.size() ? &value[index] : nullptr;
    const std::string key = keyIn(value, step);
    return key.empty() ? nullptr : &value[key];
}

/// Where a name or a path leads: an object, its property, and the steps that are left to take inside the value.
struct PropertyPath {
    Object object;
    Property property;
    QStringList steps;
};

std::optional<PropertyPath> followPath(World& world, const Object& object, const QStringList& steps) {
    const auto property = propertyNamed(world, object, steps.value(0));
    if (!property)
        return std::nullopt;
    if (property->component != nullptr && property->initial.is_object() && steps.size() > 1)
        return followPath(world, objectOf(world, *object.actor, *property->component), steps.mid(1));
    return PropertyPath{object, *property, steps.mid(1)};
}

/// A root component has its actor's transform.
Json placementOf(World& world, const Object& object) {
    if (!object.isRoot())
        return Json::object();
    const Transform local = world.originOf(*object.actor).toLocal(object.actor->transform);
    return {{"relativeLocation", toJson(local.location)},
            {"relativeRotation", toJson(local.rotation)},
            {"relativeScale3D", toJson(local.scale)}};
}

Json valueOf(World& world, const Object& object, const Property& property) {
    const std::string key = property.name.toStdString();
    if (key.starts_with("relative") && object.isRoot())
        return placementOf(world, object)[key];
    if (key == "parent" && object.asset != nullptr && !object.asset->parent.isEmpty())
        return assetReference(object.asset->parent);
    if (object.edits->contains(key))
        return member(*object.edits, key);
    if (object.actor == nullptr || !object.actor->name.isEmpty())
        return property.initial;
    return inheritedEdits(world, object.actor->blueprint,
                          object.component != nullptr ? object.component->name : QString())
        .value(key, property.initial);
}

/// Turns what was written into what the editor stores. Nothing means that it is refused.
class Conversion {
public:
    Conversion(World& world, const Property& property, const Endings& endings, bool inPlacedBlueprint)
        : m_world(world), m_property(property), m_endings(endings), m_inPlacedBlueprint(inPlacedBlueprint) {}

    [[nodiscard]] std::optional<Json> of(const QString& name, const Json& old, const OrderedJson& given) const {
        if (old.is_array())
            return ofList(name, old, given);
        if (const QString referent = name == m_property.name ? m_property.referent : engineReferentOf(name);
            !referent.isEmpty())
            return ofReference(referent, given);
        if (old.is_object())
            return ofStruct(old, given);
        if (old.is_number())
            return ofNumber(name, given);
        const QStringList choices = classes::choicesOf(name);
        Json plain = given;
        if (plain.type() != old.type() || (!choices.isEmpty() && !choices.contains(textOf(plain))))
            return std::nullopt;
        return plain;
    }

private:
    [[nodiscard]] std::optional<Json> ofNumber(const QString& name, const OrderedJson& given) const {
        if (!given.is_number())
            return m_endings.textForNumberStoresZero ? std::optional<Json>(0) : std::nullopt;
        const auto number = given.get<double>();
        const auto& type = m_property.type;
        if (type ? type->kind == PinType::Kind::Int || type->kind == PinType::Kind::Byte : classes::isWholeNumber(name))
            return Json(static_cast<int>(std::clamp<double>(number, INT32_MIN, INT32_MAX)));
        if (type)
            return Json(number);
        // A light keeps its colour as 8-bit sRGB. Every other colour is linear, in floats, and may pass 1.
        if (m_property.name == "lightColor")
            return Json(std::round(std::clamp(number, 0.0, 1.0) * 255) / 255);
        return Json(m_property.name.startsWith("relative") ? number : static_cast<float>(number));
    }

    [[nodiscard]] std::optional<Json> ofReference(const QString& referent, const OrderedJson& given) const {
        const Json plain = given;
        const QString path = plain.is_string() ? textOf(plain) : textAt(plain, "refPath");
        if (plain.is_null() || path == "None")
            return Json("None");
        const auto target = objectAt(m_world, path);
        if (!target)
            return std::nullopt;
        const bool fits = descendsFrom(m_world, target->isActor() ? classKeyOf(*target->actor) : target->className,
                                       classKeyAt(m_world, referent));
        return fits ? std::optional(referenceTo(target->asset != nullptr ? target->path : path)) : std::nullopt;
    }

    [[nodiscard]] std::optional<Json> ofStruct(const Json& old, const OrderedJson& given) const {
        if (!given.is_object())
            return std::nullopt;
        const bool stopsEarly = m_inPlacedBlueprint && (!old.contains("r") || m_endings.blueprintColoursSuffer);
        if (stopsEarly && m_endings.blueprintStructWrite == StructWrite::Nothing)
            return old;
        Json stored = old;
        if (!m_endings.omittedMembersAreKept && !stopsEarly)
            for (Json& value : stored)
                value = value.is_number() ? Json(0) : value;
        for (const auto& field : given.items()) {
            const std::string key = keyIn(old, QString::fromStdString(field.key()));
            if (key.empty())
                continue;
            const auto value = of(QString::fromStdString(key), old[key], field.value());
            if (!value)
                return std::nullopt;
            stored[key] = *value;
            if (stopsEarly)
                break;
        }
        return stored;
    }

    [[nodiscard]] std::optional<Json> ofList(const QString& name, const Json& old, const OrderedJson& given) const {
        if (!given.is_array())
            return std::nullopt;
        const Json& blankStruct = classes::blankElementOf(name);
        const Json blank = m_property.type           ? zeroOf(m_world, m_property.type->element())
                           : blankStruct.is_object() ? blankStruct
                                                     : Json(m_property.referent.isEmpty() ? "" : "None");
        Json stored = Json::array();
        for (const OrderedJson& element : given) {
            const auto value = of(name, blank, element);
            if (!value)
                return std::nullopt;
            stored.push_back(*value);
        }
        const auto shared = static_cast<std::ptrdiff_t>(std::min(old.size(), stored.size()));
        if (old.size() != stored.size() && !std::equal(old.begin(), old.begin() + shared, stored.begin()))
            throw ToolFailure{
                QString("Cannot resize '%1' while changing its elements: insertion points are ambiguous.").arg(name)};
        // The write that adds a struct does not fill it.
        if (blankStruct.is_object())
            std::fill(stored.begin() + shared, stored.end(), blank);
        if (stored.size() > old.size() && m_endings.listGrowth == ListGrowth::LeavesLastDefault)
            stored.back() = blank;
        if (stored.size() > old.size() && m_endings.listGrowth == ListGrowth::AddsOnlyOne)
            stored.get_ref<Json::array_t&>().resize(old.size() + 1);
        return stored;
    }

    World& m_world;
    const Property& m_property;
    const Endings& m_endings;
    bool m_inPlacedBlueprint;
};

void markEdited(World& world, const Object& object) {
    if (object.actor != nullptr)
        world.modify(*object.actor, Edit::Property);
    if (object.asset != nullptr)
        object.asset->markEdited();
}

void store(World& world, const Object& object, const std::string& key, const Json& value) {
    if (Json placement = placementOf(world, object); placement.contains(key)) {
        placement[key] = value;
        const Transform local{vectorFrom(placement["relativeLocation"]), rotatorFrom(placement["relativeRotation"]),
                              vectorFrom(placement["relativeScale3D"])};
        world.move(*object.actor, world.originOf(*object.actor).toWorld(local));
        return;
    }
    markEdited(world, object);
    if (key == "parent" && object.className == "MaterialInstanceConstant") {
        reparentInstance(world, *object.asset, textAt(value, "refPath").section('.', 0, 0));
        return;
    }
    const bool hasMesh = member(*object.edits, "staticMesh").is_object();
    if (key == "bodyInstance" || (key == "overrideMaterials" && !hasMesh))
        return;
    if (key == "staticMesh")
        object.edits->erase("overrideMaterials");
    (*object.edits)[key] = value;
}

Json schemaOfVariable(const World& world, const PinType& type, const QString& referent) {
    if (type.container != PinType::Container::None)
        return {{"type", "array"}, {"items", schemaOfVariable(world, type.element(), referent)}};
    Json schema = schemaOfValue({}, zeroOf(world, type), referent);
    if (type.kind == PinType::Kind::Int || type.kind == PinType::Kind::Byte)
        schema["type"] = "integer";
    if (type.kind == PinType::Kind::Struct || type.kind == PinType::Kind::Enum)
        schema["title"] = type.name;
    if (type.kind == PinType::Kind::Enum)
        schema["enum"] = valuesOfEnum(type.name);
    return schema;
}

} // namespace

std::optional<Json> readProperty(World& world, const Object& object, const QString& name) {
    const auto path = followPath(world, object, stepsOf(world, name));
    if (!path)
        return std::nullopt;
    Json whole = valueOf(world, path->object, path->property);
    Json* part = &whole;
    for (const QString& step : path->steps) {
        part = stepInto(*part, step);
        if (part == nullptr)
            return std::nullopt;
    }
    return *part;
}

bool writeProperty(World& world, const Object& object, const QString& name, const OrderedJson& value) {
    const auto path = followPath(world, object, stepsOf(world, name));
    if (!path && textsOf(classes::inheritedValue(object.className, "swallows")).contains(name, Qt::CaseInsensitive))
        return true;
    if (!path || path->property.component != nullptr ||
        (path->property.lockedOnCopies && !object.actor->name.isEmpty()))
        return false;
    Json whole = valueOf(world, path->object, path->property);
    Json* part = &whole;
    QString partName = path->property.name;
    for (const QString& step : path->steps) {
        if (part->is_object())
            partName = QString::fromStdString(keyIn(*part, step));
        part = stepInto(*part, step);
        if (part == nullptr)
            return false;
    }
    const Conversion conversion(world, path->property, world.endings, path->object.inPlacedBlueprint());
    const auto stored = conversion.of(partName, *part, value);
    if (!stored)
        return false;
    *part = *stored;
    store(world, path->object, path->property.name.toStdString(), whole);
    return true;
}

bool writePropertyByHand(World& world, const Object& object, const QString& name, const OrderedJson& value) {
    const auto property = propertyNamed(world, object, name);
    if (!property || property->component != nullptr)
        return false;
    const Endings faultless{.textForNumberStoresZero = false};
    const Json old = property->initial.is_array() ? Json::array() : valueOf(world, object, *property);
    const auto stored = Conversion(world, *property, faultless, false).of(property->name, old, value);
    if (!stored)
        return false;
    const std::string key = property->name.toStdString();
    if (placementOf(world, object).contains(key)) {
        store(world, object, key, *stored);
        return true;
    }
    markEdited(world, object);
    if (object.actor != nullptr)
        object.actor->dirty = true;
    (*object.edits)[key] = *stored;
    return true;
}

bool resetProperty(World& world, const Object& object, const QString& name) {
    const auto property = propertyNamed(world, object, name);
    if (!property || property->component != nullptr)
        return false;
    store(world, object, property->name.toStdString(), property->initial);
    return true;
}

Json propertySchemas(World& world, const Object& object) {
    Json schemas = Json::object();
    for (const Property& property : propertiesOf(world, object))
        schemas[property.name.toStdString()] = property.type
                                                   ? schemaOfVariable(world, *property.type, property.referent)
                                                   : schemaOfValue(property.name, property.initial, property.referent);
    return schemas;
}

} // namespace callsheet::demo
