#pragma once

#include "core/blueprints/graph/graph.h"
#include "core/unreal/editor/editor.h"

namespace callsheet::blueprints {

struct Variable {
    QString name;
    /// Unknown if no node uses the variable and the class's defaults do not say.
    Type type;
};

/// A component of an actor, or a widget in the tree of a Widget Blueprint.
struct Component {
    QString name;
    QString classPath;
    /// The template that belongs to this Blueprint. For an inherited component, that is its override.
    QString path;
    /// Whether a parent class made the component.
    bool inherited = false;
    /// The events of a widget, if they are known. The editor lists only a component's.
    std::optional<QStringList> events;
};

/// What a Blueprint holds, apart from the values of its properties.
struct Outline {
    [[nodiscard]] QString name() const { return path.section('.', -1); }
    /// Each takes a name in any letter case, and gives null if there is none.
    [[nodiscard]] const Variable* variable(const QString& wanted) const;
    [[nodiscard]] const Component* component(const QString& wanted) const;
    [[nodiscard]] const Graph* graph(const QString& wanted) const;

    /// Such as `/Game/BP_Door.BP_Door`.
    QString path;
    QString parent;
    /// The class's default object.
    QString defaults;
    /// Each property's schema by its name.
    Json schemas;
    std::vector<Variable> variables;
    std::vector<Component> components;
    std::vector<Graph> graphs;
    /// Set once the components are a tree's widgets.
    bool isWidget = false;
};

/// Only reads, and leaves the asset clean. The Blueprint must exist, and the editor must outlive the task.
Task<Result<Outline>> readOutline(unreal::Editor& editor, QString package);
Task<Result<std::vector<Graph>>> readGraphs(unreal::Editor& editor, QString blueprint);
/// Fills in an outline's schemas and components from this default object: its own or, while it is new, its parent's.
Task<Result<>> readMembersOf(unreal::Editor& editor, QString defaults, Outline& outline);

/// The name of the object at a component's path, without the suffix of a template.
QString componentNameIn(const QString& path);

/// The default object of a Blueprint's class, or of a class.
QString defaultsOf(const QString& path);

/// Whether a getter or a setter with this title is about this variable. The palette drops a Boolean's `b`.
bool namesVariable(const QString& title, const QString& variable);

/// The start of the names of the hidden variables that hold an event's locals: `Local_Tick_` and then the local's name.
QString localPrefixFor(const QString& entry);

} // namespace callsheet::blueprints
