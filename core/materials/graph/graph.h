#pragma once

#include "core/materials/graph/graph_calls.h"
#include "core/materials/graph/palette.h"
#include "core/materials/language/vocabulary.h"

#include <QSet>

namespace callsheet::materials {

/// One material's graph, read as far as it is needed. A read that the editor refuses halts its link.
class Graph {
public:
    struct Node {
        /// Null for a class that the editor does not describe.
        const NodeClass* type = nullptr;
        /// By the class's own names. Null if they could not be read.
        Json values;
        std::vector<Input> inputs;
        /// Whether one source with several outputs is wired in twice, so that the editor may name a wrong output.
        bool isDoubtful = false;
    };

    /// `path` is the material's. Unless it `exists`, the graph counts as empty and nothing is read.
    Graph(unreal::Editor& editor, QString path, bool exists = true);
    ~Graph() = default;
    Q_DISABLE_COPY_MOVE(Graph)

    /// Lists the nodes and reads the parameters, unless that has been done. All else needs this first.
    Task<> open();
    /// From now on everything is read afresh. Terms stay valid.
    void forget();
    void forget(const QString& node);
    void noteAdded(const QString& node) { m_names += node; }

    [[nodiscard]] const QStringList& names() const { return m_names; }
    /// The reference holds until the node is forgotten.
    Task<const Node*> node(QString name);
    /// The wire with its output as `Wire` has it, whatever the editor calls a first output.
    Task<Wire> normalised(Wire wire);
    /// Is always read afresh.
    Task<Wire> wireInto(const Output& output);
    /// Null for no wire.
    Task<TermPtr> termOf(Wire wire);
    Task<TermPtr> termOf(const Output& output);
    /// The nodes that this wire comes from, at any distance, as far as they have been read.
    [[nodiscard]] QSet<QString> nodesBehind(const std::vector<Wire>& wires) const;
    /// Whether one of these nodes reaches an output, or a node that counts without one, such as a named reroute.
    Task<bool> usesAny(QStringList nodes);

    /// The wires that are known to carry this term, the oldest first.
    [[nodiscard]] std::vector<Wire> wiresOf(TermPtr term) const;
    [[nodiscard]] QStringList nodesOfParameter(const Parameter& parameter) const;
    /// A place for a new node, below the nodes that have been seen. Column 0 is next to the outputs.
    QPoint placeFor(const NodeClass& type, int column);

    unreal::Editor& editor;
    GraphCalls calls;
    Palette palette;
    Terms terms;
    Vocabulary vocabulary;
    /// The nodes that have just been made to hold a parameter, and may still be given inputs.
    QSet<QString> spare;

private:
    Task<Json> readValues(QString name, const NodeClass& type);
    Task<TermPtr> termOfNode(QString name);
    /// Null if a formula cannot say them.
    Task<Json> valuesForTerm(const Node& node);

    bool m_isOpen;
    QStringList m_names;
    std::map<QString, Node> m_nodes;
    QHash<QString, TermPtr> m_termsByNode;
    QHash<QString, QString> m_firstOutputs;
    /// The wires into the first outputs, as far as `usesAny` has had to look.
    std::vector<Wire> m_roots;
    bool m_readsPlaces = true;
    std::optional<int> m_lowest;
    std::optional<int> m_top;
    QHash<int, int> m_columnHeights;
};

/// Whether the editor may name a wrong output for this input, since an earlier one has the same source.
bool mayBeMisnamed(const std::vector<Input>& inputs, std::ptrdiff_t index);
/// Whether a node of this kind counts although no wire leaves it.
bool standsAlone(const QString& kind);

} // namespace callsheet::materials
