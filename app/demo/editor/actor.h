#pragma once

#include "app/demo/editor/geometry.h"

#include <QHash>

namespace callsheet::demo {

struct Component {
    QString name;
    QString className;
    /// The properties that differ from the class's defaults.
    Json edits = Json::object();
    /// The name of the parent component; empty for the root and for the root's children.
    QString parent;
    /// The actor's property that refers to this component, such as `lightComponent`; empty if none does.
    QString variable;
    /// Whether the engine class made the component, rather than a Blueprint or the user.
    bool native = false;
    /// In a Blueprint, the package of the ancestor that added the component; `edits` then holds only overrides.
    QString inheritedFrom;
    /// In a placed copy, whether the component came with the Blueprint.
    bool fromBlueprint = false;

    [[nodiscard]] const Json& property(const std::string& key) const;
};

struct Actor {
    /// The generated object name at the end of the actor's path; empty for a class's default object.
    QString name;
    QString label;
    /// The engine class of the actor, or the engine class that its Blueprint descends from.
    QString className;
    /// The package of a placed Blueprint; otherwise empty.
    QString blueprint;
    QString folder;
    /// The package of the sublevel that holds the actor; empty for the open level itself.
    QString sublevel;
    /// The name of the actor that this actor is attached to.
    QString parent;
    /// The transform in world space.
    Transform transform;
    /// The first component is the root.
    std::vector<Component> components;
    Json edits = Json::object();

    /// Only under World Partition is an actor unloaded.
    bool loaded = true;
    /// Whether an external actor, which has a file of its own, has unsaved changes.
    bool dirty = false;
    int timesSaved = 0;

    /// Makes an actor with the default components of its class.
    static Actor ofClass(const QString& className);
    [[nodiscard]] QStringList tags() const { return textsOf(member(edits, "tags")); }
    [[nodiscard]] QString classPath() const;
    /// Null for the root, and for a component without a transform.
    [[nodiscard]] const Component* parentOf(const Component& component) const;
    /// A component's transform in world space.
    [[nodiscard]] Transform worldTransformOf(const Component& component) const;
};

/// A level's actors in the order of their making, quick to find by name.
class Actors {
public:
    /// Adds the actor, replacing any actor of the same name.
    Actor& put(Actor actor);
    void remove(const QString& name);
    /// Null if no actor has this name.
    Actor* named(const QString& name);
    [[nodiscard]] std::vector<Actor*> all();
    [[nodiscard]] size_t size() const { return m_actors.size(); }
    Actor& back() { return m_actors.rbegin()->second; }

private:
    std::map<int, Actor> m_actors;
    /// An actor's position is kept after its removal, so that an undo restores the order.
    QHash<QString, int> m_positions;
};

} // namespace callsheet::demo
