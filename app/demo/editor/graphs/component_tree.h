#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

/// Edits a Blueprint's components by the editor's rules. The Blueprint's children inherit each change at once.
class ComponentTree {
public:
    ComponentTree(World& world, const QString& package)
        : m_world(world), m_package(package), m_asset(world.assets.at(package)) {}

    /// `parent` is a component's name, or empty for the root.
    Component& add(const QString& name, const QString& className, const QString& parent = {});
    bool remove(const QString& name);
    /// Hanging the root from another component makes that one the root.
    bool setParent(const QString& name, const QString& parent);
    /// Takes over the components of the Blueprint's parent, and keeps its own.
    void inherit();

private:
    void updateChildren();

    World& m_world;
    QString m_package;
    Asset& m_asset;
};

} // namespace callsheet::demo
