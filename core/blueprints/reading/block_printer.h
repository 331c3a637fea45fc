#pragma once

#include "core/blueprints/reading/node_printer.h"

namespace callsheet::blueprints {

/// Prints the exec wires of one entry as nested statements. A step that no such nesting reaches from all its sides is
/// printed once for each side.
class BlockPrinter {
public:
    BlockPrinter(const Graph& graph, const EntryPoint& entry, EntryNames& names);

    /// The statements of the `def`, indented by one level.
    QStringList body();

private:
    struct Block {
        QStringList lines;
        /// What has a value where the block runs into its end. Nothing if it never does.
        std::optional<QBitArray> atEnd;
    };
    struct Decision {
        Phrase condition;
        /// What has a value if the condition holds, and if it does not.
        std::array<QBitArray, 2> assigned;
    };
    /// A method that prints one statement gives the step after it, or this if nothing follows.
    static constexpr int nowhere = -1;

    Block blockFrom(int step, const Surroundings& around, QBitArray assigned, bool entersLoop = false);
    void addJump(int step, const Surroundings& around, QStringList& lines);
    int addStep(int step, const Surroundings& around, QStringList& lines);
    void addRemarks(int step, const Surroundings& around, QStringList& lines);
    Decision decisionOf(const Condition& condition, QStringList& lines);
    int addBranch(int step, const Surroundings& around, QStringList& lines);
    int addMatch(int step, const Surroundings& around, QStringList& lines);
    int addSequence(int step, const Surroundings& around, QStringList& lines);
    int addWiredLoop(int step, const Surroundings& around, QStringList& lines);
    int addLoopNode(int step, QStringList& lines);

    const Graph& m_graph;
    const EntryPoint& m_entry;
    EntryNames& m_names;
    Flow m_flow;
    NodePrinter m_nodes;
    int m_depth = 0;
    /// The loops and Sequences that are being printed.
    QSet<int> m_openLoops;
    QSet<int> m_openNodes;
    QSet<int> m_printed;
    std::optional<QSet<const Node*>> m_ofOtherEntries;
    /// What has a value at every `break` of the innermost loop. Nothing if it has none.
    std::optional<QBitArray> m_atBreak;
};

} // namespace callsheet::blueprints
