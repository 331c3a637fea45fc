#include "core/materials/graph/graph_calls.h"

#include "core/materials/language/vocabulary.h"
#include "core/unreal/dialect/editor_data.h"
#include "core/unreal/editor/answers.h"
#include "core/unreal/editor/references.h"

#include <QRegularExpression>

namespace callsheet::materials {
namespace {

using unreal::referenceTo;

Wire wireIn(const Json& answer) {
    const QString node = unreal::pathIn(member(answer, "expression")).section(':', 1);
    const QString output = textOf(unreal::argumentLike(answer, "output_name"));
    return {node, node.isEmpty() || output == "None" ? QString() : output};
}

Result<Wire> outputWireIn(const Json& answer) {
    return unreal::objectIn(answer).map(wireIn);
}

Result<std::vector<Input>> inputsIn(const Json& answer) {
    if (!answer.is_array())
        return fail("The editor did not list the node's inputs.");
    std::vector<Input> inputs;
    for (const Json& input : answer) {
        const QString pin = textOf(unreal::argumentLike(input, "input_name"));
        inputs.push_back({pin.isEmpty() ? "None" : pin, wireIn(input)});
    }
    return inputs;
}

Result<QStringList> nodesIn(const Json& answer) {
    return unreal::pathsIn(answer).map([](QStringList paths) {
        for (QString& path : paths)
            path = path.section(':', 1);
        return paths;
    });
}

Result<QStringList> outputNamesIn(const Json& answer) {
    return answer.is_array() ? Result<QStringList>(textsOf(answer)) : fail("The editor did not list the outputs.");
}

} // namespace

QString kindOfNode(const QString& node) {
    static const QRegularExpression number(R"(_\d+\z)");
    return shortNodeName(node).remove(number);
}

Wire Wire::fromText(const QString& text) {
    return {text.isEmpty() ? text : "MaterialExpression" + text.section('.', 0, 0), text.section('.', 1)};
}

QString Wire::text() const {
    return shortNodeName(node) + (output.isEmpty() ? output : '.' + output);
}

Task<Result<QStringList>> GraphCalls::nodes() {
    return unreal::readAs(m_link.readOf("MaterialTools.get_expressions", "material_or_function", m_material), nodesIn);
}

Task<Result<std::vector<Input>>> GraphCalls::inputs(const QString& node) {
    const Json arguments{{"material_or_function", referenceTo(m_material)}, {"expression", referenceTo(pathOf(node))}};
    return unreal::readAs(m_link.read("MaterialTools.get_expression_inputs", arguments), inputsIn);
}

Task<Result<QStringList>> GraphCalls::outputNames(const QString& node) {
    return unreal::readAs(m_link.readOf("MaterialTools.get_expression_output_names", "expression", pathOf(node)),
                          outputNamesIn);
}

Task<Result<Wire>> GraphCalls::wireInto(const QString& property) {
    const Json arguments{{"material", referenceTo(m_material)}, {"material_property", property}};
    return unreal::readAs(m_link.read("MaterialTools.get_property_input", arguments), outputWireIn);
}

Task<unreal::Written> GraphCalls::add(const QString& classPath, QPoint place) {
    return m_link.write("MaterialTools.add_expression", {{"material_or_function", referenceTo(m_material)},
                                                         {"expression_class", referenceTo(classPath)},
                                                         {"x", place.x()},
                                                         {"y", place.y()}});
}

Task<unreal::Written> GraphCalls::connect(const Wire& from, const QString& node, const QString& pin) {
    Json arguments{{"to_expression", referenceTo(pathOf(node))}, {"to_input_name", pin == "None" ? QString() : pin}};
    if (!from.isWired())
        return m_link.write("MaterialTools.disconnect_expressions", arguments);
    arguments.update({{"from_expression", referenceTo(pathOf(from.node))}, {"from_output_name", from.output}});
    return m_link.write("MaterialTools.connect_expressions", arguments);
}

Task<unreal::Written> GraphCalls::connectOutput(const Wire& from, const QString& property) {
    if (!from.isWired())
        return m_link.write("MaterialTools.disconnect_from_output",
                            {{"material", referenceTo(m_material)}, {"material_property", property}});
    return m_link.write("MaterialTools.connect_to_output", {{"expression", referenceTo(pathOf(from.node))},
                                                            {"output_name", from.output},
                                                            {"material_property", property}});
}

Task<unreal::Written> GraphCalls::recompile() {
    return m_link.write("MaterialTools.recompile", {{"material_or_function", referenceTo(m_material)}});
}

} // namespace callsheet::materials
