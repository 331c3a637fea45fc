#pragma once

#include "app/demo/editor/play/play.h"

namespace callsheet::demo {

/// The person at the editor. Each edit is one step of the undo history, marks what it touches for saving, and meets
/// none of the tools' traps. What cannot be done throws `ToolFailure`.
class User {
public:
    explicit User(World& world) : m_world(world) {}

    /// Sets a property of the actor, or else of its first component that has a property of this name.
    void setProperty(const QString& label, const QString& property, const Json& value);
    /// Moves the actor to this location in world space.
    void move(const QString& label, const Vector& location);
    /// Adds a variable to a Blueprint, changes a parameter of a material instance, or else changes a property.
    void editAsset(const QString& package);
    /// Undoes one step, as Ctrl+Z does.
    void undo() { m_world.undo(); }

    /// Saves the map and its external actors, as Ctrl+S does. An untitled level stays unsaved, as when Save As is
    /// cancelled.
    void saveLevel() { m_world.saveLevel(); }
    void saveAll() { m_world.saveEverything(); }
    /// Opens a level without saving the current one.
    void openLevel(const QString& package);

    /// The copies stand still, and there is no player.
    void startPlay() { m_world.playing = m_world.actors; }
    void stopPlay() { demo::stopPlay(m_world); }

private:
    World& m_world;
};

} // namespace callsheet::demo
