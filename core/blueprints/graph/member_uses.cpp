#include "core/blueprints/graph/member_uses.h"

#include "core/base/text.h"
#include "core/unreal/editor/asset_digest.h"
#include "core/unreal/editor/references.h"

#include <QObject>

namespace callsheet::blueprints {
namespace {

bool usesMember(const Node& node, const QString& name) {
    // A struct's pin may have been split, and then has another name.
    if (node.name.startsWith("K2Node_Variable"))
        return pinOfVariable(node, name) != nullptr || namesVariable(titleOf(node.typeId), name);
    if (node.name.startsWith("K2Node_Call") &&
        folded(titleOf(node.typeId)).remove("parent") == folded(name).remove("parent"))
        return true;
    const int timer = indexOfPin(node.inputs, "FunctionName");
    return node.typeId.endsWith('(' + name + ')') ? node.isEntry() : timer >= 0 && node.inputs[timer].value == name;
}

/// Whether the node acts on an object that is wired to it, as it must to reach another Blueprint's member.
bool hasWiredTarget(const Node& node) {
    return std::ranges::any_of(
        node.inputs, [](const Pin& pin) { return (pin.name == "self" || pin.name == "Object") && !pin.links.empty(); });
}

} // namespace

const Pin* pinOfVariable(const Node& node, const QString& name) {
    if (node.name.startsWith("K2Node_Variable"))
        for (const Pins* pins : {&node.inputs, &node.outputs})
            if (const int index = indexOfPin(*pins, name); index >= 0 && !(*pins)[index].isExec())
                return &(*pins)[index];
    return nullptr;
}

Task<MemberUses> MemberUses::read(unreal::Editor& editor, const Outline& outline, const ChangeList& changes) {
    constexpr qsizetype mostRead = 100;
    MemberUses uses(outline);
    const QString package = unreal::packageOf(outline.path);
    const QString ownClass = outline.path + "_C";
    const auto users = co_await editor.assets.users(package);
    const auto subclasses = co_await editor.objects.subclasses(ownClass, QString());
    QStringList children = subclasses.value_or(QStringList());
    std::ranges::transform(children, children.begin(), unreal::packageOf);
    QStringList others = children + users.value_or(QStringList());
    for (const Change& change : changes.all())
        if (change.className.endsWith("Blueprint") && change.isInEffect())
            others += change.packages;
    others.removeDuplicates();
    others.removeIf([&](const QString& other) {
        return other == package || other.contains("/__External") || other.startsWith("/Script/");
    });
    // The editor refuses to list the users of an asset that was never saved.
    uses.m_isComplete = others.size() <= mostRead && (users || users.error().fault == Fault::Failed);
    for (const QString& other : others.mid(0, mostRead)) {
        const auto className = co_await editor.assets.classOf(other);
        if (!className || !unreal::classOfAsset(other, *className).endsWith("Blueprint"))
            continue;
        auto graphs = co_await readGraphs(editor, unreal::objectPathOf(other));
        uses.m_isComplete = uses.m_isComplete && graphs;
        for (Graph& graph : std::move(graphs).value_or(std::vector<Graph>()))
            uses.m_others.push_back(Other{std::move(graph), children.contains(other)});
    }
    co_return uses;
}

void MemberUses::leaveOut(const QString& graph, const QStringList& nodes) {
    for (const QString& node : nodes)
        m_leaving += graph + '.' + node;
}

void MemberUses::countAgain(const QString& graph, const QStringList& nodes) {
    for (const QString& node : nodes)
        m_leaving -= graph + '.' + node;
}

QString MemberUses::reasonToStay(const QString& name, const QString& function) const {
    const auto isUsedIn = [&](const Graph& graph, bool onlyThroughTarget) {
        return std::ranges::any_of(graph.nodes(), [&](const Node& node) {
            return usesMember(node, name) && (!onlyThroughTarget || hasWiredTarget(node)) &&
                   !m_leaving.contains(graph.path + '.' + node.name);
        });
    };
    for (const Graph& graph : m_own)
        if ((function.isEmpty() ? graph.name() != name : graph.name() == function) && isUsedIn(graph, false))
            return QObject::tr("a node in %1 uses %2").arg(graph.name(), name);
    for (const Other& other : m_others)
        if (function.isEmpty() && isUsedIn(other.graph, !other.isOfChild))
            return QObject::tr("a node in %1 uses %2").arg(classNameIn(other.graph.path.section(':', 0, 0)), name);
    return m_isComplete || !function.isEmpty() ? QString() : QObject::tr("what uses %1 cannot be read").arg(name);
}

} // namespace callsheet::blueprints
