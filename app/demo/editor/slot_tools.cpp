#include "app/demo/editor/slot_tools.h"

#include "app/demo/editor/classes.h"
#include "app/demo/editor/properties.h"

namespace callsheet::demo {
namespace {

Object livingObject(World& world, const QString& path) {
    const auto object = objectAt(world, path);
    if (!object || !isLiving(world, path))
        throw ToolFailure{path + " is not loaded."};
    return *object;
}

void addAttached(World& world, const Actor& parent, Json& paths) {
    for (const Actor* child : world.visibleActors())
        if (child->parent == parent.name) {
            paths.push_back(world.pathOf(*child));
            addAttached(world, *child, paths);
        }
}

Json componentListOf(World& world, const Actor& actor) {
    Json found = {{"components", Json::array()}, {"root", ""}};
    for (const Component& component : actor.components)
        found["components"].push_back(
            {{"path", componentPath(world, actor, component)}, {"class", classes::pathOf(component.className)}});
    if (!actor.components.empty())
        found["root"] = found["components"][0]["path"];
    return found;
}

bool isSameValue(const Json& one, const Json& other) {
    if (one.is_number() && other.is_number())
        return std::abs(one.get<double>() - other.get<double>()) < 1e-9;
    if (!one.is_structured() || one.type() != other.type() || one.size() != other.size())
        return one == other;
    return std::equal(one.begin(), one.end(), other.begin(), isSameValue);
}

Json tryToRead(World& world, const Json& slot) {
    try {
        return {{"value", readSlot(world, slot)}};
    } catch (const ToolFailure& failure) {
        return {{"error", failure.message}};
    }
}

Json compareAndWrite(World& world, const Json& slot) {
    Json result = tryToRead(world, slot);
    const bool asExpected = result.contains("value") && isSameValue(result["value"], slot["expected"]);
    if (asExpected) {
        modifyObject(world, textAt(slot, "object"));
        if (slot["kind"] != "properties")
            writeSlot(world, slot, slot["wanted"]);
        for (const Json& name : listOf(member(slot, "names"))) {
            const std::string key = name.get<std::string>();
            if (!isSameValue(readSlot(world, slot)[key], slot["wanted"][key]))
                writeSlot(world, slot, Json::object({{key, slot["wanted"][key]}}));
        }
        result = tryToRead(world, slot);
    }
    result["written"] = asExpected;
    return result;
}

} // namespace

bool isLiving(World& world, const QString& path) {
    const auto object = objectAt(world, path);
    const Actor* actor = object ? object->actor : nullptr;
    return object && (actor == nullptr || actor->name.isEmpty() || world.actors.named(actor->name) != nullptr);
}

QString packageHolding(World& world, const QString& path) {
    const Actor* actor = livingObject(world, path).actor;
    const bool isExternal = actor != nullptr && !actor->name.isEmpty() && world.hasExternalActors();
    return isExternal ? world.externalPackageOf(actor->name) : path.section('.', 0, 0);
}

void modifyObject(World& world, const QString& path) {
    const Object object = livingObject(world, path);
    if (object.actor != nullptr)
        world.modify(*object.actor, world.endings.modifyMarksExternalActor ? Edit::Placement : Edit::Outliner);
}

Json readSlot(World& world, const Json& slot) {
    const Object object = livingObject(world, textAt(slot, "object"));
    const QString kind = textAt(slot, "kind");
    if (kind == "properties") {
        Json values = Json::object();
        for (const QString& name : textsOf(slot["names"])) {
            const auto value = readProperty(world, object, name);
            if (!value)
                throw ToolFailure{name + " could not be read."};
            values[name.toStdString()] = *value;
        }
        return values;
    }
    if (!object.isActor())
        throw ToolFailure{object.path + " is no actor."};
    const Actor& actor = *object.actor;
    if (kind == "label" || kind == "folder")
        return kind == "label" ? actor.label : actor.folder;
    if (kind == "tags")
        return actor.tags();
    if (kind == "transform")
        return {{"location", toJson(actor.transform.location)},
                {"rotation", toJson(actor.transform.rotation)},
                {"scale", toJson(actor.transform.scale)}};
    if (kind == "components")
        return componentListOf(world, actor);
    Json attached = Json::array();
    addAttached(world, actor, attached);
    return attached;
}

void writeSlot(World& world, const Json& slot, const Json& value) {
    const Object object = livingObject(world, textAt(slot, "object"));
    const QString kind = textAt(slot, "kind");
    if (kind == "properties") {
        for (const auto& [name, given] : fieldsOf(value))
            writeProperty(world, object, QString::fromStdString(name), OrderedJson(given));
    } else if (kind == "label") {
        object.actor->label = textOf(value);
    } else if (kind == "folder") {
        object.actor->folder = textOf(value);
    } else if (kind == "tags") {
        object.actor->edits["tags"] = value;
    } else if (!world.endings.moveIsIgnored) {
        world.move(*object.actor,
                   {vectorFrom(value["location"]), rotatorFrom(value["rotation"]), vectorFrom(value["scale"])});
    }
}

QString simulateReadSlots(World& world, const QString& slots) {
    Json results = Json::array();
    for (const Json& slot : parseJson(slots.toUtf8()).value_or(Json()))
        results.push_back(tryToRead(world, slot));
    return toText({{"playing", world.playing.has_value()}, {"results", results}});
}

QString simulateWriteSlots(World& world, const QString& slots) {
    if (world.playing)
        throw ToolFailure{"The level is being played, so nothing was written."};
    const Json page = parseJson(slots.toUtf8()).value_or(Json());
    Json results = Json::array();
    for (const Json& slot : page)
        if (std::ssize(results) < world.writesInAPage)
            results.push_back(compareAndWrite(world, slot));
    const QStringList unsaved = world.unsavedPackages();
    for (size_t index = 0; index < results.size(); ++index)
        results[index]["unsaved"] =
            results[index]["written"] == true && unsaved.contains(packageHolding(world, textAt(page[index], "object")));
    return toText({{"results", results}});
}

} // namespace callsheet::demo
