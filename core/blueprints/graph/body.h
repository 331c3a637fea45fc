#pragma once

#include "core/blueprints/graph/graph.h"

#include <optional>

namespace callsheet::blueprints {

/// The nodes that Callsheet builds for one entry, with all that it takes to build them again or to know them in a
/// graph. A wire names a node by its index, since a node that is built again gets another name.
struct Body {
    /// Stand for nodes that are there already: the entry, the exec output that the body hangs from, and the first
    /// hand-made node that `existing()` runs.
    static constexpr int entry = -1;
    static constexpr int anchor = -2;
    static constexpr int existing = -3;

    struct End {
        bool operator==(const End& other) const = default;

        int node = 0;
        /// A name, or `>N` for the Nth exec pin, or `#N` for the Nth data pin that is no target.
        QString pin;
    };
    struct Wire {
        End from;
        End to;
        bool isExec = false;
        /// Whether the editor has put a conversion into it.
        bool converted = false;
    };
    struct Literal {
        QString pin;
        QString text;
        /// A class changes its node's other pins, and so is set before any wire.
        bool isClass = false;
    };
    struct Planned {
        /// For a member of the Blueprint itself, this lacks the category, which only its own graph can tell.
        QString id;
        QString declaringClass;
        bool isOwnMember = false;
        bool isPure = false;
        int addedPins = 0;
        /// The type that a wildcard operator must come to have, as it is spelled; otherwise empty.
        QString result;
        std::vector<Literal> literals;
        QPoint position;
        int line = 0;
    };
    /// A hidden variable, or a function's local variable.
    struct Local {
        QString name;
        /// A class is named by its path.
        Type type;
    };

    static Body from(const Json& stored);
    [[nodiscard]] Json toJson() const;

    std::vector<Planned> nodes;
    /// A wire comes after those that give its source a type.
    std::vector<Wire> wires;
    std::vector<Local> locals;
    bool callsExisting = false;
    /// Of the nodes' types and values, once they have been read back.
    QString digest;
    /// What the nodes were called then.
    QStringList names;
};

inline const QString returnNodeId = "|AddReturnNode";

/// The index of the pin that `Body::End::pin` means; -1 if there is none.
int indexOfEnd(const Pins& pins, const QString& pin);
/// Whether this is a node that the editor puts into a wire between two types.
bool isConversion(const Node& node);

/// What an entry runs: Callsheet's nodes, hand-made ones, the first and then the second, or nothing.
struct Logic {
    static Logic from(const Json& stored);
    [[nodiscard]] Json toJson() const;

    /// Gives a kept node the name that it has in this graph.
    void findKeptNode(const Graph& graph);

    std::optional<Body> body;
    /// The exec input of the first hand-made node.
    std::optional<PinAddress> handMade;
    /// Set if that node is in truth one of Callsheet's, which `existing()` kept. A redo builds it again at this place.
    std::optional<QPoint> keptAt;
};

} // namespace callsheet::blueprints
