#include "core/materials/slots/output_slot.h"

#include "core/base/text.h"
#include "core/materials/graph/builder.h"
#include "core/materials/graph/formula_lookup.h"
#include "core/materials/language/printer.h"

#include <QObject>

namespace callsheet::materials {

using changes::Reading;
using changes::Written;

OutputSlot::OutputSlot(level::LevelJob& job, GraphPtr graph, const Output& output, TermPtr term)
    : Slot(materialTarget(graph->calls.material())), m_job(job), m_graph(std::move(graph)), m_output(output),
      m_term(term) {}

OutputSlot::OutputSlot(level::LevelJob& job, GraphPtr graph, const Output& output, Wire recorded, Json parameters)
    : OutputSlot(job, std::move(graph), output, nullptr) {
    m_recorded = std::move(recorded);
    m_parameters = std::move(parameters);
}

QStringList OutputSlot::tools() const {
    return {"MaterialTools.connect_to_output", "MaterialTools.disconnect_from_output", "MaterialTools.recompile"};
}

Task<Reading> OutputSlot::read() {
    co_await m_graph->open();
    m_lastRead = co_await m_graph->wireInto(m_output);
    m_lastTerm = co_await m_graph->termOf(m_lastRead);
    co_return readingOf(*m_graph, formulaOf(m_lastTerm, m_graph->vocabulary));
}

Task<QString> OutputSlot::objection(const changes::Part& part, const Json& fresh, const Json& seen,
                                    const Json& wanted) {
    if (fresh != seen)
        co_return QObject::tr("the %1 of %2 was changed meanwhile.").arg(part.field, m_target.label);
    if (!m_recorded || m_goal || m_term != nullptr)
        co_return QString();
    const Wire recorded = *m_recorded;
    TermPtr there = nullptr;
    if (m_graph->names().contains(recorded.node))
        there = co_await m_graph->termOf(recorded);
    if (formulaOf(there, m_graph->vocabulary) == textOf(wanted)) {
        m_goal = there != nullptr ? recorded : Wire();
        co_return QString();
    }
    // The nodes have been changed or cleared away, so equal ones are built.
    for (const auto& field : fieldsOf(m_parameters)) {
        const QString name = QString::fromStdString(field.first);
        const NodeClass* type = co_await m_graph->palette.classNamed(textAt(field.second, "node_class"));
        if (type != nullptr && m_graph->vocabulary.parameterNamed(name) == nullptr)
            m_graph->vocabulary.parameters.push_back({name, type, member(field.second, "value")});
    }
    const auto compiled = co_await compileInEditor(m_job, *m_graph, textOf(wanted), nullptr);
    if (!compiled)
        co_return QObject::tr("its old nodes have been changed or removed, and cannot be built again. %1")
            .arg(compiled.error().message);
    m_term = compiled->term;
    co_return QString();
}

ChangeBegun OutputSlot::describe(const changes::Part& part, const Json& before, const Json& wanted) const {
    ChangeBegun begun = Slot::describe(part, before, wanted);
    begun.details["old_wire"] = m_lastRead.text();
    // Clean Up in the Material Editor removes a parameter with its last node, and a formula has only its name.
    for (const TermPtr root : {m_lastTerm, m_term})
        for (const TermPtr part : partsOf(root))
            if (const Parameter* parameter = m_graph->vocabulary.parameterNamed(textAt(part->values, "parameterName"));
                parameter != nullptr && parameter->type->kind == part->name)
                begun.details["parameters"][parameter->name.toStdString()] = {{"node_class", part->name},
                                                                              {"value", parameter->value}};
    return begun;
}

Task<Written> OutputSlot::write(const Json& /*current*/, const Json& /*wanted*/) {
    Builder builder(*m_graph);
    Wire goal = m_goal.value_or(Wire());
    if (!m_goal)
        goal = co_await builder.build(m_term);
    m_goal = goal;
    // Nodes that reach no output change nothing, so only the last wire counts as the write.
    Written written = co_await m_graph->calls.connectOutput(goal, m_output.property);
    co_return written;
}

ChangeEnded OutputSlot::judge(const changes::Part& /*part*/, const ChangeBegun& begun, const Written& written,
                              const Reading& reading) const {
    if (!reading.hasValue())
        return {};
    if (m_lastRead == m_goal)
        return {.state = ChangeState::Applied, .after = reading.value, .details = {{"new_wire", m_lastRead.text()}}};
    return {.state = ChangeState::NotApplied,
            .after = reading.value,
            .note = shortened(written.message, 200),
            .partly = reading.value != begun.before};
}

} // namespace callsheet::materials
