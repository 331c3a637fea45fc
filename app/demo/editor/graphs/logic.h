#pragma once

#include "core/base/json.h"

#include <QPoint>
#include <QSet>

namespace callsheet::demo {

struct PinType {
    enum class Kind : std::uint8_t {
        Exec,
        Wildcard,
        Delegate,
        Bool,
        Byte,
        Int,
        Float,
        String,
        Name,
        Text,
        Enum,
        Struct,
        Object,
        Class
    };
    enum class Container : std::uint8_t { None, Array, Set, Map };

    Kind kind = Kind::Exec;
    /// A struct, an enum, an engine class, a Blueprint's package, or `self`. A float of 32 bits is named `single`.
    QString name;
    Container container = Container::None;

    /// Reads `int`, `single`, `Vector`, `EEndPlayReason`, `*`, `@Actor` for an object, `#Actor` for a class, and any
    /// of these with `[]` behind it.
    static PinType spelt(QString spelling);
    [[nodiscard]] QString spelling() const;
    [[nodiscard]] PinType element() const { return {kind, name}; }
    [[nodiscard]] bool is(Kind other) const { return kind == other && container == Container::None; }
    bool operator==(const PinType&) const = default;
};

/// One end of a wire.
struct PinName {
    QString node;
    QString pin;

    bool operator==(const PinName&) const = default;
};

struct GraphPin {
    QString name;
    PinType type;
    /// The type before any wire or value narrowed it.
    PinType declared;
    QString value;
    bool byReference = false;
    std::vector<PinName> links;
};

struct GraphNode {
    /// The node's class, without `K2Node_`.
    QString kind;
    /// The id that the editor reports, which is not always the one that makes the node.
    QString id;
    /// What the node does in play.
    QString action;
    /// The variable, function, event, key or input action that the node names.
    QString member;
    /// The class of another object's member, the class of a cast, or the component of a bound event.
    QString owner;
    bool local = false;
    std::vector<GraphPin> inputs;
    std::vector<GraphPin> outputs;

    QString name;
    QPoint position;
    /// Orders a graph's nodes by age.
    int serial = 0;

    [[nodiscard]] const GraphPin* input(const QString& pin) const;
    [[nodiscard]] const GraphPin* output(const QString& pin) const;
    [[nodiscard]] bool isPure() const;
    /// Whether running starts here, as at an event.
    [[nodiscard]] bool isEntry() const;
};

/// A Blueprint's member variable, or a function's local.
struct Variable {
    QString name;
    PinType type;
    /// A variable becomes a property, and gets its nodes, when its Blueprint is compiled.
    bool compiled = false;
    /// Whether a placed copy may have a value of its own.
    bool editable = false;
    QString category = "Default";
};

struct NodeGraph {
    QString name;
    std::map<QString, GraphNode> nodes;
    std::vector<Variable> locals;
    /// How many nodes of each kind were ever made. A name is not given out twice.
    std::map<QString, int> made;
    int nextSerial = 0;

    [[nodiscard]] bool isFunction() const { return name != "EventGraph"; }
    /// Names the node and adds it.
    GraphNode& add(GraphNode node, QPoint position);
    [[nodiscard]] std::vector<const GraphNode*> inOrder() const;
    /// The oldest node of this kind, and of this member if one is given; null if there is none.
    [[nodiscard]] const GraphNode* first(const QString& kind, const QString& member = {}) const;
};

/// A Blueprint's graphs, and what its last compile found.
struct Logic {
    std::vector<NodeGraph> graphs;
    /// The functions, custom events and components.
    QSet<QString> compiledMembers;
    QStringList errors;

    [[nodiscard]] const NodeGraph* graph(const QString& name) const;
};

/// Reads pins written as `execute; Count:int=1; Item:&*`. A pin without a type is an exec pin, and `&` marks one that
/// is passed by reference.
std::vector<GraphPin> pinsSpelt(const QString& spelling);
/// A pin with its type's usual default.
GraphPin pinOf(const QString& name, const PinType& type);

} // namespace callsheet::demo
