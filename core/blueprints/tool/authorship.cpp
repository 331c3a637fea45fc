#include "core/blueprints/tool/authorship.h"

#include "core/blueprints/slots/records.h"
#include "core/blueprints/tool/palette_lookup.h"

namespace callsheet::blueprints {

namespace {

/// A person may build the same logic. Callsheet's nodes keep their names when they are moved, and their places when a
/// revert builds them again.
bool areSameNodes(const Graph& graph, const Body& body, const QStringList& names) {
    for (qsizetype index = 0; index < names.size(); ++index)
        if (graph.node(names[index])->position == body.nodes[index].position)
            return true;
    return names == body.names;
}

} // namespace

Authorship::Authorship(const changes::Job& job, const QString& blueprint)
    : m_blueprint(blueprint), m_file(keptFile(job, "logic 1\n" + blueprint)), m_built(readKept(m_file)) {
    if (!m_built.is_object())
        m_built = Json::object();
    for (const Change& change : job.recorder.all().all())
        if (change.path == blueprint && change.ended)
            add(textAt(partDetailsOf(change), "name"), member(change.ended->details, "built"));
}

void Authorship::add(const QString& entry, const Json& logic) {
    // A revert or a crash can bring back an earlier one.
    constexpr size_t mostKept = 12;
    if (!logic.contains("body"))
        return;
    Json::array_t known = listOf(member(m_built, entry.toStdString()));
    std::erase(known, logic);
    known.insert(known.begin(), logic);
    known.resize(std::min(known.size(), mostKept));
    m_built[entry.toStdString()] = std::move(known);
}

Logic Authorship::logicOf(const Graph& graph, const EntryPoint& entry) const {
    for (const Json& stored : listOf(member(m_built, entry.name.toStdString()))) {
        Logic logic = Logic::from(stored);
        logic.findKeptNode(graph);
        const auto placement = placementOf(graph, entry.start, logic);
        if (placement && logic.body && areSameNodes(graph, *logic.body, placement->names))
            return confirmed(graph, entry.start, logic, placement->names).value_or(logic);
    }
    return {.handMade = nextAfter(graph, anchorOf(graph, entry.start))};
}

void Authorship::adoptReturnNode(const Graph& function) {
    for (const EntryPoint& entry : entriesOf(function)) {
        const auto first = nextAfter(function, anchorOf(function, entry.start));
        if (!first || !first->node.startsWith("K2Node_FunctionResult"))
            continue;
        const Body body{.nodes = {{.id = returnNodeId, .isOwnMember = true}},
                        .wires = {{{Body::anchor}, {0, ">0"}, true}}};
        if (const auto logic = confirmed(function, entry.start, Logic{body}, QStringList(first->node))) {
            add(entry.name, logic->toJson());
            m_isChanged = true;
        }
    }
}

void Authorship::keep(const changes::Job& job) {
    for (const Change& change : job.recorder.own())
        if (change.path == m_blueprint && change.ended && change.ended->details.contains("built")) {
            add(textAt(partDetailsOf(change), "name"), change.ended->details["built"]);
            m_isChanged = true;
        }
    if (m_isChanged)
        writeKept(m_file, m_built);
}

} // namespace callsheet::blueprints
