#pragma once

#include "core/blueprints/reading/entry_names.h"
#include "core/blueprints/reading/flow.h"
#include "core/blueprints/reading/phrase.h"

namespace callsheet::blueprints {

/// Prints single nodes with the pure nodes that feed them. Each method adds to `lines` what must stand before its
/// result: the locals that hold shared or deeply nested values, and comments.
class NodePrinter {
public:
    NodePrinter(const Graph& graph, const Flow& flow, EntryNames& names);

    /// The values of the node's data inputs.
    Phrases valuesOf(const Node& node, QStringList& lines);
    Phrase callOf(const Node& node, QStringList& lines);
    /// Adds a call, an assignment or a `return`.
    void addStatement(const Node& node, QStringList& lines);
    /// What holds when a Branch, a cast or a validity check takes its first exit.
    Phrase testOf(const Node& node, QStringList& lines);
    /// The first line of a loop node. `eachRound` gets what must stand at the start of its body.
    QString headOfLoop(const Node& loop, QStringList& lines, QStringList& eachRound);
    /// Whether so much has been printed more than once that the rest should be left out.
    [[nodiscard]] bool isExhausted() const { return m_effortLeft < 0; }

private:
    /// What is known of one pure node while one statement is printed.
    struct Evaluation {
        int readers = 0;
        int depth = 0;
        bool isRandom = false;
        /// Empty until the node's own inputs are done.
        Phrases outputs;
    };

    Phrases inputsOf(const Node& node, QStringList& lines);
    Phrases knownInputsOf(const Node& node, QStringList& lines);
    Phrase valueFrom(Outlet source, QStringList& lines);
    Phrase variableFor(const Node& access, const Phrases& inputs, QStringList& lines);
    Phrase spell(const Node& node, const Phrases& inputs, QStringList& lines);
    void evaluate(const Node& node, QStringList& lines);
    QString assignmentOf(const Node& setter, const Phrases& inputs, QStringList& lines);
    /// Such as `hit, _ = `, with a name for each output that is read.
    QString unpackingOf(const Node& node);

    const Graph& m_graph;
    const Flow& m_flow;
    EntryNames& m_names;
    std::map<const Node*, Evaluation> m_evaluations;
    qsizetype m_effortLeft;
};

} // namespace callsheet::blueprints
