#include "core/blueprints/stock/stock_blueprint_calls.h"

#include "core/blueprints/graph/blueprint_calls.h"
#include "core/blueprints/stock/graph_slots.h"

namespace callsheet::blueprints {
namespace {

/// The call's nodes, if the call can be put back exactly. Notes in `call` what makes a deleted node again.
Task<std::optional<GraphPart>> readIfRestorable(unreal::EditorLink& link, GraphCall& call) {
    auto part = co_await readGraphPart(link, call.graph, call.nodes());
    if (!part || !call.fits(part->graph))
        co_return std::nullopt;
    if (call.kind == GraphCall::Kind::Delete) {
        const Node node = *part->graph.node(call.input.node);
        const bool remakable = co_await canBeRemade(link, call.graph, node);
        if (!remakable)
            co_return std::nullopt;
        call.id = node.typeId;
        call.position = node.position;
    }
    co_return std::move(*part);
}

/// The id that is read from a variable, an operator or a macro is often not the palette's, and those do nothing alone.
bool mayDoHarm(const Node& node) {
    static const QStringList harmless{"K2Node_Variable", "K2Node_PromotableOperator", "K2Node_FunctionResult",
                                      "K2Node_Knot", "K2Node_CallParentFunction"};
    const auto isItsKind = [&](const QString& kind) { return node.name.startsWith(kind); };
    return std::ranges::none_of(harmless, isItsKind) && !unreal::isGameplayNode(node.typeId);
}

} // namespace

bool editsBlueprintPart(const ToolId& tool, const Json& arguments) {
    return GraphCall::of(tool, arguments).has_value();
}

Task<unreal::CallReach> judgePartEdit(unreal::Editor& editor, const ToolId& tool, const Json& arguments,
                                      unreal::CallReach reach) {
    using Reach = unreal::CallReach::Kind;
    std::optional<GraphCall> decoded = GraphCall::of(tool, arguments);
    if (!decoded)
        co_return reach;
    GraphCall& call = *decoded;
    const QString blueprint = call.blueprint();
    BlueprintCalls calls(editor.link);
    const auto parent = co_await calls.parent(blueprint);
    if (!parent || unreal::isEditorUtility(*parent))
        co_return reach;
    const auto part = co_await readIfRestorable(editor.link, call);
    if (!part)
        co_return reach;
    reach.kind = Reach::Revertible;
    const bool feedsNode = call.kind == GraphCall::Kind::Connect || call.kind == GraphCall::Kind::SetValue;
    if (const Node* fed = part->graph.node(call.input.node); feedsNode && mayDoHarm(*fed)) {
        reach.kind = Reach::Code;
        reach.memberOf = fed->typeId.startsWith("Class|") ? fed->typeId.section('|', 1, 1) : QString();
    }
    co_return reach;
}

Task<std::optional<changes::Edit>> decodePartEdit(level::LevelJob& job, const ToolId& tool, const Json& arguments) {
    std::optional<GraphCall> decoded = GraphCall::of(tool, arguments);
    if (!decoded)
        co_return std::nullopt;
    GraphCall& call = *decoded;
    const auto part = co_await readIfRestorable(job.editor.link, call);
    if (!part)
        co_return std::nullopt;
    changes::Edit edit = graphCallEdit(job, call, *part);
    const changes::Reading reading = co_await edit.slot->read();
    if (!reading.hasValue())
        co_return std::nullopt;
    co_return edit;
}

} // namespace callsheet::blueprints
