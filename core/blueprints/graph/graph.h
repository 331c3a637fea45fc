#pragma once

#include "core/blueprints/graph/type.h"

#include <QHash>
#include <QPoint>
#include <optional>

/// A Blueprint's graphs, as the editor's pins give them.
namespace callsheet::blueprints {

/// One pin of one node. Whether it is an input or an output follows from where it is used.
struct PinAddress {
    bool operator==(const PinAddress& other) const = default;

    /// The node's name within its graph, such as `K2Node_Event_0`.
    QString node;
    int index = 0;
};

struct Pin {
    [[nodiscard]] bool isExec() const { return type.kind == Type::Kind::Exec; }

    QString name;
    Type type;
    /// What an input holds while it has no wire.
    QString value;
    /// The other end of each wire.
    std::vector<PinAddress> links;
    bool byReference = false;
};
using Pins = std::vector<Pin>;

/// The index of the pin with this name, in any letter case and with or without spaces; -1 if there is none.
int indexOfPin(const Pins& pins, const QString& name);
/// The index of the first exec pin; -1 if there is none.
int firstExecPin(const Pins& pins);

struct Node {
    /// From one element of the answer of `get_node_infos`, in either dialect.
    static Node from(const Json& info);

    /// Whether it has no exec pin, and so is worked out anew for each node that uses it.
    [[nodiscard]] bool isPure() const { return firstExecPin(inputs) < 0 && firstExecPin(outputs) < 0; }
    /// An event, or the start of a function.
    [[nodiscard]] bool isEntry() const { return firstExecPin(inputs) < 0 && firstExecPin(outputs) >= 0; }
    /// Whether it calls the parent class's own version of an event or a function.
    [[nodiscard]] bool callsParent() const { return typeId.contains(QLatin1String("|Parent:")); }

    QString name;
    /// Often not an id that `create_node` takes.
    QString typeId;
    QPoint position;
    Pins inputs;
    Pins outputs;
};

class Graph {
public:
    Graph() = default;
    explicit Graph(QString graphPath) : path(std::move(graphPath)) {}

    /// Such as `EventGraph`.
    [[nodiscard]] QString name() const { return path.section(':', -1); }
    [[nodiscard]] const std::vector<Node>& nodes() const { return m_nodes; }
    /// Null if there is none.
    [[nodiscard]] const Node* node(const QString& nodeName) const;
    /// The start of a function or of the construction script. Null in an event graph.
    [[nodiscard]] const Node* functionEntry() const;
    /// Replaces any node of the same name.
    void put(Node added);

    QString path;

private:
    std::vector<Node> m_nodes;
    QHash<QString, size_t> m_positions;
};

/// `Clamp` for `Math|Float|Clamp(Float)`.
QString titleOf(const QString& typeId);

/// An exec output at which a `def` starts.
struct EntryPoint {
    /// What follows `def`, such as `Tick`, `Trigger_BeginOverlap`, `Key_E_Pressed`, `IA_Jump_Started` or `Collect`.
    QString name;
    PinAddress start;
};

/// Every exit of every entry node, whether or not anything is wired to it.
std::vector<EntryPoint> entriesOf(const Graph& graph);
/// The entry of this name, in any letter case, and with or without what may stand in front of one of the parent's
/// events.
std::optional<EntryPoint> entryNamed(const Graph& graph, const QString& name);

/// The event and the component or widget of a node such as `OnClicked(Resume)`. Both are empty for any other node.
std::pair<QString, QString> boundEventOf(const Node& node);

/// An event's name without the `On`, `OnComponent`, `Event`, `Receive` or `K2_` in front of it.
QString bareEventName(const QString& name);

} // namespace callsheet::blueprints
