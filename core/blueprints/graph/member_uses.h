#pragma once

#include "core/blueprints/graph/outline.h"
#include "core/conversation/changes.h"

#include <QSet>

namespace callsheet::blueprints {

/// The graphs whose nodes may use a Blueprint's members: its own, its children's, and those of the Blueprints that
/// refer to it.
class MemberUses {
public:
    /// The editor's list may miss unsaved users, so the Blueprints among `changes` are searched too. The arguments
    /// outlive the task.
    static Task<MemberUses> read(unreal::Editor& editor, const Outline& outline, const ChangeList& changes);
    /// Only the Blueprint's own graphs.
    explicit MemberUses(const Outline& outline) : m_own(outline.graphs) {}

    /// For nodes that are about to be deleted. `graph` is a path.
    void leaveOut(const QString& graph, const QStringList& nodes);
    void countAgain(const QString& graph, const QStringList& nodes);

    /// Why a variable, a component, a function or a custom event cannot go; empty if nothing uses it. With a
    /// function's name, it is a local of that function.
    [[nodiscard]] QString reasonToStay(const QString& name, const QString& function = {}) const;

private:
    struct Other {
        Graph graph;
        bool isOfChild = false;
    };

    std::vector<Graph> m_own;
    std::vector<Other> m_others;
    QSet<QString> m_leaving;
    bool m_isComplete = true;
};

/// The pin of a getter or a setter that carries this variable. Null if the node is none of that variable's.
const Pin* pinOfVariable(const Node& node, const QString& name);

} // namespace callsheet::blueprints
