#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

/// Anything with properties that a reference can name. An `Object` points into the world, so keep it for one call only.
struct Object {
    QString path;
    QString className;
    /// The properties that differ from the class's defaults.
    Json* edits = nullptr;
    /// The actor, if the object is an actor or one of its components.
    Actor* actor = nullptr;
    Component* component = nullptr;
    Asset* asset = nullptr;

    [[nodiscard]] bool isActor() const { return actor != nullptr && component == nullptr; }
    [[nodiscard]] bool isRoot() const { return component != nullptr && component == actor->components.data(); }
    [[nodiscard]] bool inPlacedBlueprint() const {
        return component != nullptr && !actor->blueprint.isEmpty() && !actor->name.isEmpty();
    }
};

Object objectOf(World& world, Actor& actor);
Object objectOf(World& world, Actor& actor, Component& component);
std::optional<Object> objectAt(World& world, const QString& path);
QString componentPath(World& world, const Actor& actor, const Component& component);

/// The engine class that a class reference is or descends from; empty if it names no class.
QString classAt(World& world, const QString& path);

} // namespace callsheet::demo
