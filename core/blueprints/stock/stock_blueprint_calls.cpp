#include "core/blueprints/stock/stock_blueprint_calls.h"

#include "core/blueprints/graph/blueprint_calls.h"
#include "core/blueprints/slots/member_slots.h"
#include "core/blueprints/stock/graph_slots.h"
#include "core/blueprints/stock/member_call.h"
#include "core/unreal/editor/references.h"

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

Task<unreal::CallReach> judgeGraphCall(unreal::EditorLink& link, GraphCall call, unreal::CallReach reach) {
    const auto part = co_await readIfRestorable(link, call);
    if (!part)
        co_return reach;
    reach.kind = unreal::CallReach::Kind::Revertible;
    const bool feedsNode = call.kind == GraphCall::Kind::Connect || call.kind == GraphCall::Kind::SetValue;
    if (const Node* fed = part->graph.node(call.input.node); feedsNode && mayDoHarm(*fed)) {
        reach.kind = unreal::CallReach::Kind::Code;
        reach.memberOf = fed->typeId.startsWith("Class|") ? fed->typeId.section('|', 1, 1) : QString();
    }
    co_return reach;
}

Task<std::optional<changes::Edit>> decodeGraphCall(level::LevelJob& job, GraphCall call) {
    const auto part = co_await readIfRestorable(job.editor.link, call);
    co_return part ? std::optional(graphCallEdit(job, call, *part)) : std::nullopt;
}

Task<std::optional<changes::Edit>> decodeMemberCall(level::LevelJob& job, MemberCall call) {
    const bool restorable = co_await describeIfRestorable(job.editor, job.recorder.all(), call);
    if (!restorable)
        co_return std::nullopt;
    const Json before = call.adds ? Json() : call.description;
    const Json after = call.adds ? call.description : Json();
    co_return call.isComponent ? componentEdit(job, call.blueprint, call.name, before, after)
                               : variableEdit(job, call.blueprint, call.function, call.name, before, after);
}

} // namespace

bool editsBlueprintPart(const ToolId& tool, const Json& arguments) {
    return GraphCall::of(tool, arguments) || MemberCall::of(tool, arguments);
}

Task<unreal::CallReach> judgePartEdit(unreal::Editor& editor, const ChangeList& changes, const ToolId& tool,
                                      const Json& arguments, unreal::CallReach reach) {
    const std::optional<GraphCall> ofGraph = GraphCall::of(tool, arguments);
    MemberCall ofMember = MemberCall::of(tool, arguments).value_or(MemberCall());
    const QString blueprint = ofGraph ? ofGraph->blueprint() : ofMember.blueprint;
    // Reading from a missing asset would block its name.
    const QString package = unreal::packageOf(blueprint);
    const auto exists = co_await editor.assets.exists(package);
    if (exists != true)
        co_return reach;
    BlueprintCalls calls(editor.link);
    const auto parent = co_await calls.parent(blueprint);
    if (!parent || unreal::isEditorUtility(*parent))
        co_return reach;
    if (ofGraph) {
        const GraphCall& call = *ofGraph;
        reach = co_await judgeGraphCall(editor.link, call, reach);
    } else {
        const bool restorable = co_await describeIfRestorable(editor, changes, ofMember);
        reach.kind = restorable ? unreal::CallReach::Kind::Revertible : reach.kind;
    }
    co_return reach;
}

Task<std::optional<changes::Edit>> decodePartEdit(level::LevelJob& job, const ToolId& tool, const Json& arguments) {
    std::optional<changes::Edit> edit;
    if (const auto ofGraph = GraphCall::of(tool, arguments)) {
        const GraphCall& call = *ofGraph;
        edit = co_await decodeGraphCall(job, call);
    } else if (const auto ofMember = MemberCall::of(tool, arguments)) {
        const MemberCall& call = *ofMember;
        edit = co_await decodeMemberCall(job, call);
    }
    if (!edit)
        co_return edit;
    const changes::SlotPtr slot = edit->slot;
    const Json expected = edit->seen;
    const changes::Reading reading = co_await slot->read();
    if (!reading.hasValue() || reading.value != expected)
        edit.reset();
    co_return edit;
}

} // namespace callsheet::blueprints
