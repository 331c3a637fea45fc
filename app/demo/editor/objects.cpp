#include "app/demo/editor/objects.h"

#include "app/demo/editor/assets/references.h"
#include "app/demo/editor/classes.h"
#include "app/demo/editor/materials/expressions.h"
#include "app/demo/editor/sequences/sequence.h"
#include "app/demo/editor/widgets/tree.h"

namespace callsheet::demo {
namespace {

std::optional<Object> componentAt(World& world, Actor& actor, const QString& path) {
    for (Component& component : actor.components)
        if (componentPath(world, actor, component) == path)
            return objectOf(world, actor, component);
    return std::nullopt;
}

std::optional<Object> objectInDefaults(World& world, Actor& defaults, const QString& path) {
    return path == world.pathOf(defaults) ? objectOf(world, defaults) : componentAt(world, defaults, path);
}

std::optional<Object> engineDefaultsAt(World& world, const QString& path) {
    const QString className = path.section(".Default__", 1).section(':', 0, 0);
    if (!classes::exists(className))
        return std::nullopt;
    if (classes::isA(className, "Actor"))
        return objectInDefaults(world, world.defaultActorOf(className), path);
    if (path != classes::pathOf(className).replace('.', ".Default__"))
        return std::nullopt;
    return Object{path, className, &world.settings.try_emplace(className, Json::object()).first->second};
}

std::optional<Object> objectInAsset(World& world, const QString& path) {
    const QString package = path.section('.', 0, 0);
    const auto found = world.assets.find(package);
    if (found == world.assets.end()) {
        world.blockedNames += package;
        return std::nullopt;
    }
    Asset& asset = found->second;
    if (!asset.redirectsTo.isEmpty())
        return objectInAsset(world, pathAfterMove(path, package, asset.redirectsTo));
    if (referenceTo(path) == assetReference(package))
        return Object{.path = path, .className = asset.className, .edits = &asset.edits, .asset = &asset};
    if (Expression* node = expressionNamed(asset.graph, path.section(':', 1));
        node != nullptr && path == pathInside(package, node->name))
        return Object{.path = path, .className = node->className, .edits = &node->edits, .asset = &asset};
    if (path.contains(":WidgetTree."))
        return objectInTree(world, asset, path);
    if (!asset.isBlueprint())
        return objectInSequence(asset, path);
    return objectInDefaults(world, asset.prototype, path);
}

} // namespace

Object objectOf(World& world, Actor& actor) {
    return {world.pathOf(actor), actor.className, &actor.edits, &actor};
}

Object objectOf(World& world, Actor& actor, Component& component) {
    return {componentPath(world, actor, component), component.className, &component.edits, &actor, &component};
}

std::optional<Object> objectAt(World& world, const QString& path) {
    if (Actor* actor = world.actorAt(path))
        return objectOf(world, *actor);
    if (Actor* owner = world.actorAt(path.section('.', 0, -2)))
        return componentAt(world, *owner, path);
    return path.startsWith("/Script/") ? engineDefaultsAt(world, path) : objectInAsset(world, path);
}

QString componentPath(World& world, const Actor& actor, const Component& component) {
    if (!actor.name.isEmpty())
        return world.pathOf(actor) + '.' + component.name;
    if (component.native)
        return world.pathOf(actor) + ':' + component.name;
    return actor.classPath() + ':' + component.name + "_GEN_VARIABLE";
}

QString classAt(World& world, const QString& path) {
    QString name = path.section('.', -1);
    if (classes::exists(name) && classes::pathOf(name) == path)
        return name;
    const auto blueprint = world.assets.find(path.section('.', 0, 0));
    const bool generated = blueprint != world.assets.end() && blueprint->second.prototype.classPath() == path;
    return generated ? blueprint->second.prototype.className : QString();
}

} // namespace callsheet::demo
