#pragma once

#include "core/blueprints/reading/node_roles.h"

#include <QBitArray>

#include <map>

namespace callsheet::blueprints {

/// The names that one `def` gives to outputs and locals, and which of them surely have a value at the line being
/// printed.
class EntryNames {
public:
    EntryNames(const Outline& blueprint, const Graph& graph, const EntryPoint& entry);

    /// Whether a node that this entry runs reads the output.
    [[nodiscard]] bool isRead(Outlet output) const { return m_read.contains(&output.node->outputs[output.index]); }
    /// The same name each time. A new one is made from `wanted`, or else from the pin's name.
    QString nameOf(Outlet output, const QString& wanted = {});
    void rename(Outlet output, const QString& name) { m_outputs[&output.node->outputs[output.index]] = name; }
    /// A name that nothing else has, and that the same key gives again.
    QString spareName(const void* key, const QString& wanted);

    /// Whether the variable of a getter or a setter is written as a local.
    [[nodiscard]] bool isLocal(const Node& access) const;
    /// Whether it is a local that no node reads.
    [[nodiscard]] bool isUnread(const Node& setter) const;
    [[nodiscard]] QString variableName(const Node& access) const;
    /// The Blueprint's own function or event that the node calls. Null if it calls something else.
    [[nodiscard]] const EntryPoint* ownCallee(const Node& call) const;
    /// Whether the node calls one of the Blueprint's events that waits.
    bool callsWaitingEvent(const Node& call);

    /// Notes that the node's outputs, or a setter's local, now have a value.
    void setAssigned(const Node& node);
    [[nodiscard]] bool isAssigned(const Node& node) const;

    /// What has a value on every path to here. The printer saves it at a fork, and intersects where paths meet.
    QBitArray assigned;

private:
    struct Callee {
        const Graph* graph;
        EntryPoint entry;
        std::optional<bool> waits;
    };

    bool m_isFunction;
    QString m_localPrefix;
    QSet<const Pin*> m_read;
    QSet<QString> m_readVariables;
    QSet<QString> m_parameters;
    /// Folded, since the language finds names in any letter case.
    QSet<QString> m_members;
    QSet<QString> m_taken;
    QHash<QString, int> m_counts;
    QHash<const void*, QString> m_outputs;
    /// The places in `assigned`, by the name of a node or a local.
    QHash<QString, qsizetype> m_bits;
    qsizetype m_bitCount = 0;
    std::map<QString, Callee> m_callees;
};

} // namespace callsheet::blueprints
