#include "core/materials/graph/formula_lookup.h"

#include "core/base/text.h"
#include "core/level/search/names.h"
#include "core/unreal/editor/references.h"

namespace callsheet::materials {
namespace {

/// Learns the pins from a node of the graph if there is one, and otherwise takes the formula's word for them.
Task<const NodeClass*> withLikelyPins(Graph& graph, const NodeClass& type, const NamesInFormula& names) {
    const QStringList nodes = graph.names();
    if (const auto sample = std::ranges::find(nodes, type.kind, kindOfNode); sample != nodes.end()) {
        const Graph::Node* node = co_await graph.node(*sample);
        co_return node->type != nullptr ? node->type : &type;
    }
    QStringList pins;
    for (const NamesInFormula::Argument& argument : names.arguments)
        if (folded(shortNodeName(argument.function)) == folded(type.kind) &&
            type.propertyNamed(argument.name).isEmpty())
            pins += argument.name;
    pins.removeDuplicates();
    std::ranges::stable_partition(pins, [](const QString& pin) { return pin.startsWith('#'); });
    co_return graph.palette.withPins(type, pins, true);
}

Task<> lookUpWords(Graph& graph, const NamesInFormula& names) {
    Vocabulary& vocabulary = graph.vocabulary;
    for (const QString& word : names.words) {
        if (const Wire wire = Wire::fromText(word); graph.names().contains(wire.node)) {
            const TermPtr term = co_await graph.termOf(wire);
            vocabulary.nodes[word] = term;
            continue;
        }
        if (names.textures.contains(word) && NodeClass::known(word) == nullptr)
            continue;
        const NodeClass* type = co_await graph.palette.classNamed(word);
        if (type != nullptr && type->guessesPins)
            type = co_await withLikelyPins(graph, *type, names);
        vocabulary.classes[folded(word)] = type;
        if (type == nullptr)
            vocabulary.nearClasses = co_await graph.palette.allNames();
    }
}

} // namespace

Task<Result<QString>> findTexture(level::LevelJob& job, QString name) {
    auto path = co_await level::findAsset(job.scene, name, job.context().earlier);
    if (!path)
        co_return path;
    const QString package = unreal::packageOf(*path);
    const auto className = co_await job.editor.assets.classOf(package);
    if (className && !unreal::isAssetOfKind(*className, "Texture"))
        co_return fail(QString("%1 is a %2, and no texture.").arg(name, *className));
    co_return path;
}

Task<Result<CompiledFormula>> compileInEditor(level::LevelJob& job, Graph& graph, QString formula, TermPtr existing) {
    const auto lines = formula::parseLines(formula);
    if (!lines)
        co_return fail(lines.error());
    Vocabulary& vocabulary = graph.vocabulary;
    const NamesInFormula names(*lines, vocabulary);
    vocabulary.nodes.clear();
    co_await lookUpWords(graph, names);
    for (const QString& name : names.textures)
        if (!vocabulary.assets.contains(name) && !vocabulary.nodes.contains(name)) {
            const auto path = co_await findTexture(job, name);
            vocabulary.assets[name] = path;
        }
    for (const NamesInFormula::Argument& argument : names.arguments) {
        const NodeClass* type = vocabulary.classNamed(argument.function);
        if (type != nullptr && !argument.text.isEmpty() && holdsAsset(*type, type->propertyNamed(argument.name))) {
            const auto path = co_await level::findAsset(job.scene, argument.text, job.context().earlier);
            vocabulary.assets[argument.text] = path;
        }
    }
    co_return compileFormula(*lines, vocabulary, graph.terms, existing);
}

} // namespace callsheet::materials
