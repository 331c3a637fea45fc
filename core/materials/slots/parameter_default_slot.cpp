#include "core/materials/slots/parameter_default_slot.h"

#include "core/materials/graph/builder.h"
#include "core/unreal/editor/references.h"

#include <QObject>

namespace callsheet::materials {

using changes::Reading;
using changes::Written;

changes::Edit ParameterDefaultSlot::edit(GraphPtr graph, const Parameter& parameter, int column) {
    changes::Edit edit = partEdit(std::make_shared<ParameterDefaultSlot>(std::move(graph), parameter, column),
                                  parameter.name + " parameter", "parameter", parameter.name);
    edit.details["node_class"] = parameter.type->kind;
    return edit;
}

ParameterDefaultSlot::ParameterDefaultSlot(GraphPtr graph, Parameter parameter, int column)
    : Slot(materialTarget(graph->calls.material())), m_graph(std::move(graph)), m_parameter(std::move(parameter)),
      m_column(column) {}

QStringList ParameterDefaultSlot::tools() const {
    return {"ObjectTools.set_properties", "MaterialTools.recompile"};
}

Task<Reading> ParameterDefaultSlot::read() {
    co_await m_graph->open();
    m_nodes = m_graph->nodesOfParameter(m_parameter);
    Json value;
    m_nodesAgree = true;
    for (const QString& name : std::as_const(m_nodes)) {
        m_graph->forget(name);
        const Graph::Node* node = co_await m_graph->node(name);
        const Json& own = member(node->values, m_parameter.type->valueProperty());
        m_nodesAgree = m_nodesAgree && (value.is_null() || value == own);
        value = value.is_null() ? own : value;
        const Wire wire{name};
        co_await m_graph->termOf(wire);
    }
    for (Parameter& known : m_graph->vocabulary.parameters)
        if (known.name == m_parameter.name && known.type->kind == m_parameter.type->kind && !value.is_null())
            known.value = value;
    co_return readingOf(*m_graph, value);
}

Task<Written> ParameterDefaultSlot::write(const Json& current, const Json& wanted) {
    Builder builder(*m_graph);
    if (current.is_null()) {
        Parameter parameter = m_parameter;
        parameter.type = co_await m_graph->palette.classNamed(parameter.type->kind);
        parameter.value = wanted;
        co_await builder.addParameter(parameter, m_column);
        co_return Written(builder.written);
    }
    Json values{{m_parameter.type->valueProperty(), wanted}};
    if (const QString texture = unreal::pathIn(wanted); values.contains("texture") && !texture.isEmpty()) {
        const QString sampler = co_await m_graph->palette.samplerFor(texture);
        values["samplerType"] = sampler;
    }
    const QString text = toText(values);
    Written written;
    for (const QString& name : std::as_const(m_nodes)) {
        const QString path = m_graph->calls.pathOf(name);
        const Written one = co_await m_graph->editor.objects.setProperties(path, text);
        written.add(one);
    }
    co_return written;
}

ChangeEnded ParameterDefaultSlot::judge(const changes::Part& part, const ChangeBegun& begun, const Written& written,
                                        const Reading& reading) const {
    if (reading.hasValue() && !m_nodesAgree)
        return {.state = ChangeState::NotApplied,
                .after = reading.value,
                .note = QObject::tr("Its nodes have different values."),
                .partly = true};
    ChangeEnded ended = Slot::judge(part, begun, written, reading);
    if (begun.before.is_null() && !m_nodes.isEmpty())
        ended.details["node"] = shortNodeName(m_nodes.first());
    return ended;
}

} // namespace callsheet::materials
