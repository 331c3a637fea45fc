#pragma once

#include "core/blueprints/graph/graph.h"
#include "core/unreal/editor/answers.h"
#include "core/unreal/editor/editor_link.h"
#include <span>

namespace callsheet::blueprints {

using unreal::Written;

/// The typed calls about Blueprints, in either dialect. A Blueprint, a graph, a class and a component are named by
/// their paths, and a node by its graph and its name. Arguments outlive the tasks.
class BlueprintCalls {
public:
    explicit BlueprintCalls(unreal::EditorLink& link) : m_link(link) {}

    Task<Result<QString>> parent(const QString& blueprint);
    Task<Result<QStringList>> graphs(const QString& blueprint);
    /// The member variables or, with a graph, that function's locals.
    Task<Result<QStringList>> variables(const QString& blueprint, const QString& graph);
    /// The events, or else the functions, that the Blueprint has or could override.
    Task<Result<QStringList>> events(const QString& blueprint);
    Task<Result<QStringList>> functions(const QString& blueprint);
    Task<Result<QStringList>> componentEvents(const QString& component);
    /// All of its nodes.
    Task<Result<Graph>> graph(QString path);
    Task<Result<std::vector<Graph>>> wholeGraphs(QStringList paths);
    /// Only the nodes of these names.
    Task<Result<Graph>> nodes(QString graph, QStringList names);
    /// The palette's ids that hold this text, in any letter case. An id that names two nodes comes twice.
    Task<Result<QStringList>> nodeTypes(const QString& graph, const QString& filter);

    /// A refusal's message holds the compiler's errors.
    Task<Written> compile(const QString& blueprint, bool isWidget);
    Task<Written> setParent(const QString& blueprint, const QString& parentClass);

    /// A type that is a class must have the class's path as its name. With a graph, the variable is a local.
    Task<Written> addVariable(const QString& blueprint, const QString& graph, const QString& name, const Type& type);
    /// The editor also deletes the nodes that use the variable.
    Task<Written> removeVariable(const QString& blueprint, const QString& graph, const QString& name);
    Task<Written> setEditable(const QString& blueprint, const QString& variable, bool editable);
    /// `owner` is the Blueprint, or the component that the new one hangs from.
    Task<Written> addComponent(const QString& owner, const QString& name, const QString& classPath);
    Task<Written> removeComponent(const QString& component);
    Task<Written> setComponentParent(const QString& component, const QString& parent);
    Task<Written> addFunction(const QString& blueprint, const QString& name);
    Task<Written> addParameter(const QString& graph, const QString& name, const Type& type, bool isInput);
    Task<Written> removeFunction(const QString& blueprint, const QString& name);
    /// An override if the parent has an event of this name, and otherwise a custom event.
    Task<Written> addEvent(const QString& blueprint, const QString& name, QPoint position);
    Task<Written> addComponentEvent(const QString& graph, const QString& component, const QString& event);
    /// The widget must be a variable, and have been compiled as one.
    Task<Written> addWidgetEvent(const QString& blueprint, const QString& widget, const QString& classPath,
                                 const QString& event);

    /// `declaringClass` chooses between the nodes that share an id, and may be empty.
    Task<Written> createNode(const QString& graph, const QString& id, const QString& declaringClass, QPoint position);
    Task<Written> deleteNode(const QString& graph, const QString& node);
    /// Gives a node such as Sequence or Make Array one more pin.
    Task<Written> addPin(const QString& graph, const QString& node);
    /// Replaces the wire of an exec output or a data input. An exec input keeps the wires that it has.
    Task<Written> connect(const QString& graph, const PinAddress& output, const PinAddress& input);
    Task<Written> disconnect(const QString& graph, const PinAddress& output, const PinAddress& input);
    Task<Written> setValue(const QString& graph, const PinAddress& input, const QString& value);

private:
    /// Puts each node into the graph that it belongs to.
    Task<Result<>> readNodes(QStringList paths, std::span<Graph> graphs);
    /// Adds the type to the arguments, and calls the tool that takes such a type: `add_<sort><noun>`.
    Task<Written> addTyped(const char* noun, const char* typeArgument, Json arguments, Json options, const Type& type);
    [[nodiscard]] Json pinId(const QString& graph, const PinAddress& pin, bool isInput) const;

    unreal::EditorLink& m_link;
};

inline constexpr auto userWidgetClass = "/Script/UMG.UserWidget";
inline constexpr auto widgetMakingTool = "UMGToolSet.CreateWidgetBlueprint";
Json widgetMakingArguments(const QString& package, const QString& parentClass);

/// For the widget tools, which may answer `false` in place of an error.
Task<Written> writeUnlessFalse(unreal::EditorLink& link, QString tool, Json arguments);

} // namespace callsheet::blueprints
