#include "core/materials/tool/material_text.h"

#include "core/assets/changed_values.h"
#include "core/base/text.h"
#include "core/materials/graph/graph.h"
#include "core/materials/language/printer.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

namespace callsheet::materials {
namespace {

QString parameterText(const Parameter& parameter) {
    if (parameter.value.contains("refPath"))
        return unreal::packageOf(unreal::pathIn(parameter.value));
    if (!parameter.value.is_object())
        return assets::settingText(parameter.value);
    Numbers numbers = numbersIn(parameter.value);
    numbers.resize(numbers.size() == 4 && numbers[3] == 1 ? 3 : numbers.size());
    Terms terms;
    return formulaOf(terms.constant(numbers), Vocabulary());
}

Task<Json> settingsOf(unreal::Editor& editor, QString material) {
    Json usual{{"opacityMaskClipValue", 0.3333}, {"numCustomizedUVs", 0}};
    for (const auto& [name, setting] : fieldsOf(materialData()["settings"]))
        usual[name] = setting["default"];
    const auto values = co_await assets::readableProperties(editor, material, assets::propertyNamesIn(usual));
    co_return assets::changedSettings(values.value_or(Json()), usual);
}

/// Such as `Custom_0 is a node with code "…", and the inputs A = Time`.
Task<QString> lineAbout(Graph& graph, QString name) {
    constexpr qsizetype longestValue = 600;
    const QStringList telling{"materialFunction", "code", "name", "parameterName"};
    const auto values = co_await assets::readableProperties(graph.editor, graph.calls.pathOf(name), telling);
    QStringList facts;
    for (const auto& [key, value] : fieldsOf(values ? *values : member(Json(), "")))
        facts += QString::fromStdString(key) + ' ' + toText(shortened(assets::settingText(value), longestValue));
    const Graph::Node node = *co_await graph.node(name);
    for (const Input& input : node.inputs) {
        const TermPtr term = co_await graph.termOf(input.wire);
        if (term != nullptr)
            facts += "input " + input.pin + " = " + toText(formulaOf(term, graph.vocabulary));
    }
    if (node.isDoubtful)
        facts += "a source that is wired in twice may have another output than is shown";
    if (kindOfNode(name) == "NamedRerouteUsage")
        facts += "the editor does not tell which declaration it uses";
    co_return shortNodeName(name) + ": " + facts.join("; ");
}

} // namespace

Task<Result<QString>> materialText(unreal::Editor& editor, QString material) {
    Graph graph(editor, material);
    co_await graph.open();
    std::vector<Wire> roots;
    Json arguments{{"asset", unreal::packageOf(material)}, {"outputs", Json::array()}};
    for (const Output& output : Output::all()) {
        const Wire wire = co_await graph.wireInto(output);
        const TermPtr term = co_await graph.termOf(wire);
        roots.push_back(wire);
        if (term != nullptr)
            arguments["outputs"].push_back({{"property", output.name}, {"formula", formulaOf(term, graph.vocabulary)}});
    }
    const QStringList names = graph.names();
    for (const QString& name : names)
        if (standsAlone(kindOfNode(name)))
            co_await graph.termOf(roots.emplace_back(name));
    const QSet<QString> used = graph.nodesBehind(roots);
    const auto isUsed = [&](const QString& name) { return used.contains(name); };
    for (const Parameter& parameter : graph.vocabulary.parameters)
        if (std::ranges::any_of(graph.nodesOfParameter(parameter), isUsed))
            arguments["parameters"].push_back({{"property", parameter.name}, {"value", parameterText(parameter)}});
    if (const Json settings = co_await settingsOf(editor, material); !settings.empty())
        arguments["set"] = settings;

    QStringList lines;
    for (const QString& name : names) {
        const Wire own{name};
        TermPtr term = nullptr;
        if (isUsed(name))
            term = co_await graph.termOf(own);
        if (term != nullptr &&
            (standsAlone(kindOfNode(name)) || (term->form == Term::Form::Named && term->name == name)))
            lines += co_await lineAbout(graph, name);
    }
    if (!lines.isEmpty())
        lines.prepend("A formula can use these nodes by name, but cannot change them:");
    if (const auto& halt = editor.link.halted())
        co_return fail(*halt);
    co_return (QStringList(toText(arguments)) + lines).join('\n');
}

} // namespace callsheet::materials
