#pragma once

#include "app/demo/editor/geometry.h"

#include <QHash>

namespace callsheet::demo {

struct Component {
    QString name;
    QString className;
    /// The properties that differ from the class's defaults.
    Json edits = Json::object();
    /// The name of the component that this one hangs from; empty for the root and for what hangs from the root.
    QString parent;
    /// The actor's property that refers to this component, such as `lightComponent`; empty if none does.
    QString variable;
    /// Made by the engine class, and not added by a Blueprint or by hand.
    bool native = false;

    [[nodiscard]] const Json& property(const std::string& key) const;
};

struct Actor {
    /// The generated object name that its path ends in; empty for a class's default object.
    QString name;
    QString label;
    /// The engine class; for a placed Blueprint, the one that it descends from.
    QString className;
    /// The package of a placed Blueprint; otherwise empty.
    QString blueprint;
    QString folder;
    /// The package of the sublevel that holds the actor; empty for the open level itself.
    QString sublevel;
    /// The name of the actor that it is attached to.
    QString parent;
    /// In the world.
    Transform transform;
    /// The first is the root.
    std::vector<Component> components;
    Json edits = Json::object();

    /// Only under World Partition is an actor unloaded.
    bool loaded = true;
    /// Of an external actor, which has a file of its own.
    bool dirty = false;
    int timesSaved = 0;

    /// With the components that its class comes with.
    static Actor ofClass(const QString& className);
    [[nodiscard]] QStringList tags() const { return textsOf(member(edits, "tags")); }
    [[nodiscard]] QString classPath() const;
    /// Null for the root, and for a component that has no place.
    [[nodiscard]] const Component* parentOf(const Component& component) const;
    /// Where a component is in the world.
    [[nodiscard]] Transform placeOf(const Component& component) const;
};

/// A level's actors in the order of their making, quick to find by name.
class Actors {
public:
    /// Takes the place of any actor of the same name.
    Actor& put(Actor actor);
    void remove(const QString& name);
    /// Null if there is none.
    Actor* named(const QString& name);
    [[nodiscard]] std::vector<Actor*> all();
    [[nodiscard]] size_t size() const { return m_actors.size(); }
    Actor& back() { return m_actors.rbegin()->second; }

private:
    std::map<int, Actor> m_actors;
    /// Kept after a removal, so that an undo puts the actor back in its place.
    QHash<QString, int> m_positions;
};

} // namespace callsheet::demo
