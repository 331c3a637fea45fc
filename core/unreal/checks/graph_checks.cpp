// Blueprint and material graph tools can crash the editor, cut wires and lose placed actors.

#include "core/base/text.h"
#include "core/unreal/checks/call_checks.h"
#include "core/unreal/dialect/editor_data.h"
#include "core/unreal/editor/asset_digest.h"
#include "core/unreal/editor/references.h"

#include <QObject>
#include <QRegularExpression>

namespace callsheet::unreal {
namespace {

Task<GuardResult> requireParentClass(const CheckedCall& call) {
    const Json blueprint = referenceTo(pathIn(call.argument("graph")).section(':', 0, 0));
    const auto parent = co_await call.editor.ask("BlueprintTools.get_parent", "blueprint", blueprint);
    if (!parent)
        co_return couldNotCheck(
            QObject::tr("that the Blueprint has a parent class, without which this crashes the editor"),
            parent.error());
    if (!pathIn(*parent).startsWith('/'))
        co_return refuse("this Blueprint has no parent class, and reading its graph would crash the editor. The user "
                         "must reparent it first.");
    const Json search = {{"graph", call.argument("graph")}, {"title", "Assign"}};
    const auto assignments = co_await call.editor.ask("BlueprintTools.find_nodes", search);
    if (assignments && !listOf(*assignments).empty())
        co_return refuse("reading this graph as text would add a stray event for each of its Assign nodes. Use "
                         "find_nodes and get_node_infos.");
    co_return GuardResult();
}

QString describeNode(const Json& node) {
    QStringList inputs;
    for (const Json& pin : listOf(member(node, "input_pins"))) {
        const auto& wires = listOf(member(pin, "connected_pins"));
        if (!wires.empty())
            inputs += textAt(pin, "name") + " <- " + pathIn(member(wires.front(), "node")).section('.', -1);
        else if (!isBlank(member(pin, "value")))
            inputs += textAt(pin, "name") + " = " + shortened(textAt(pin, "value"), 40);
    }
    return QString("%1 %2(%3)")
        .arg(pathIn(member(node, "node")).section('.', -1), textAt(node, "type_id"), inputs.join(", "));
}

Task<Result<Json>> findNodes(const CheckedCall& call) {
    const Json search = {{"graph", call.argument("graph")}, {"title", ""}};
    return call.editor.ask("BlueprintTools.find_nodes", search);
}

Task<GuardResult> rememberNodes(const CheckedCall& call) {
    const auto nodes = co_await findNodes(call);
    GuardResult guardResult;
    guardResult.remembered = nodes.value_or(Json());
    co_return guardResult;
}

void failForWantOfNodes(ToolReply& reply) {
    reply = replyOf(Outcome::Failed, "The editor reported no error, but the graph has no new node. Check the text "
                                     "against the grammar before writing again.");
}

/// Also after a failure, which can come after the nodes were written.
Task<> readPinsBack(const CheckedCall& call, ToolReply& reply) {
    constexpr size_t mostNodes = 80;
    auto nodes = co_await findNodes(call);
    const size_t count = listOf(nodes.value_or(Json())).size();
    if (reply.outcome == Outcome::Succeeded && nodes && nodes->is_array() &&
        (count == 0 || *nodes == call.remembered)) {
        failForWantOfNodes(reply);
        // A node that was there may still have had a pin set.
        reply.changedNothing = count == 0 && *nodes == call.remembered;
    }
    if (count > mostNodes)
        nodes->erase(nodes->begin(), nodes->end() - mostNodes);
    if (count > 0)
        nodes = co_await call.editor.ask("BlueprintTools.get_node_infos", "nodes", *nodes);
    if (!nodes) {
        addRemark(reply, "The graph's pins could not be read back. " + nodes.error().message);
        reply.unconfirmed = true;
        co_return;
    }
    QStringList lines;
    for (const Json& node : listOf(*nodes))
        lines += describeNode(node);
    addRemark(reply, QString("The graph now has %1 nodes. Check them for leftovers, misplaced arguments and wrong "
                             "overloads:\n%2")
                         .arg(count)
                         .arg(shortened(lines.join('\n'), 8000)));
}

/// The answer to a write may leave the text out, so 5.9's graphs are read again.
Task<> readGraphTextBack(const CheckedCall& call, ToolReply& reply) {
    if (reply.outcome != Outcome::Succeeded)
        co_return;
    const auto read = co_await call.editor.ask("BlueprintDslToolset.Read", "assetPath", call.argument("assetPath"));
    if (!read || !member(*read, "dsl").is_string()) {
        addRemark(reply, "The graph could not be read back.");
        reply.unconfirmed = true;
    } else if (textAt(*read, "dsl").trimmed().isEmpty() && !toText(call.arguments).contains(":!delete")) {
        failForWantOfNodes(reply);
    }
}

Task<GuardResult> refuseProbingEvent(const CheckedCall& call) {
    static const QRegularExpression event(R"((^|\|)(AddEvent\||Event[^|]*$|Assign[^|]*$)|^Input\|\w*Events\|)",
                                          QRegularExpression::CaseInsensitiveOption);
    if (textOf(call.argument("type_id")).contains(event))
        co_return refuse("asking for an event's pins removes that event from the graph, and asking for an Assign "
                         "node's leaves a stray one. Use get_node_infos on the node itself.");
    co_return GuardResult();
}

/// The node that the pins belong to is a temporary one.
Task<> hideTemporaryNode(const CheckedCall& /*call*/, ToolReply& reply) {
    Json node = parseJson(reply.text).value_or(Json());
    if (reply.outcome != Outcome::Succeeded || !node.is_object())
        co_return;
    node.erase("node");
    for (Json& pins : node)
        for (Json& pin : pins)
            if (pin.is_object())
                pin.erase("pin_id");
    reply.text = toBytes(node);
}

Task<GuardResult> warnOfCutWire(const CheckedCall& call) {
    const Json& output = call.argument("output_pin");
    const Json nodes = Json::array({member(output, "node")});
    const auto infos = co_await call.editor.ask("BlueprintTools.get_node_infos", "nodes", nodes);
    if (!infos)
        co_return couldNotCheck(QObject::tr("whether this replaces a wire"), infos.error());
    for (const Json& node : listOf(*infos))
        for (const Json& pin : listOf(argumentLike(node, "output_pins"))) {
            const bool isThatExecPin =
                argumentLike(argumentLike(pin, "pin_id"), "index_id") == argumentLike(output, "index_id") &&
                textOf(argumentLike(pin, "type_id")).contains("exec", Qt::CaseInsensitive);
            for (const Json& wire : listOf(argumentLike(pin, "connected_pins")))
                if (isThatExecPin && wire != call.argument("input_pin"))
                    co_return warn(QObject::tr("This cuts the pin's wire to %1, which then no longer runs after it.")
                                       .arg(pathIn(member(wire, "node")).section('.', -1)));
        }
    co_return GuardResult();
}

/// Fails for a Blueprint that is no actor.
Task<Result<Json>> findPlacedCopies(const CheckedCall& call) {
    const Json type = referenceTo(pathIn(call.argument("blueprint")) + "_C");
    return call.editor.ask("SceneTools.find_actors", "actor_type", type);
}

Task<GuardResult> countPlacedCopies(const CheckedCall& call) {
    const auto placed = co_await findPlacedCopies(call);
    GuardResult guardResult;
    guardResult.remembered = listOf(placed.value_or(Json())).size();
    co_return guardResult;
}

Task<> recountPlacedCopies(const CheckedCall& call, ToolReply& reply) {
    const qint64 before = integerOf(call.remembered);
    if (before == 0)
        co_return;
    const auto placed = co_await findPlacedCopies(call);
    if (placed && std::ssize(*placed) < before)
        addRemark(reply,
                  QString("The level had %1 copies of this Blueprint, and has %2 after compiling. Tell the user, "
                          "before the level is saved.")
                      .arg(before)
                      .arg(placed->size()));
    addRemark(reply, "References to its placed copies may now be stale. Find them again.");
}

/// The materials and functions that use a material function.
Task<Result<QStringList>> usersOf(const CheckedCall& call) {
    const QString package = packageOf(pathIn(call.argument("material_or_function")));
    const auto className = co_await call.editor.ask("AssetTools.get_asset_class", "asset_path", package);
    if (className && !classOfAsset(package, textOf(*className)).startsWith("MaterialFunction"))
        co_return Result<QStringList>();
    const auto users = co_await call.editor.ask("AssetTools.get_referencers", "asset_path", package);
    co_return users.map([](const Json& paths) { return textsOf(paths).mid(0, 10); });
}

Task<GuardResult> refuseInputOnUsedFunction(const CheckedCall& call) {
    if (!pathIn(call.argument("expression_class")).endsWith("FunctionInput"))
        co_return GuardResult();
    const auto users = co_await usersOf(call);
    if (!users)
        co_return couldNotCheck(QObject::tr("that nothing uses this function, in which case this crashes the editor"),
                                users.error());
    if (!users->isEmpty())
        co_return refuse("adding an input to a material function that is in use crashes the editor. Make a new "
                         "function, or let the user add it by hand. It is used by " +
                         users->join(", ") + '.');
    co_return GuardResult();
}

Task<GuardResult> warnOfUnwiredCallers(const CheckedCall& call) {
    const auto users = co_await usersOf(call);
    if (!users)
        co_return couldNotCheck(QObject::tr("what uses this function"), users.error());
    if (!users->isEmpty())
        co_return warn(
            QObject::tr("Deleting an input or output of this function unwires it in %1.").arg(users->join(", ")));
    co_return GuardResult();
}

} // namespace

Checks graphChecks() {
    return {{"readGraph", {.before = requireParentClass}},
            {"writeGraph", {.before = rememberNodes, .after = readPinsBack}},
            {"writeGraphText", {.after = readGraphTextBack}},
            {"nodeTypePins", {.before = refuseProbingEvent, .after = hideTemporaryNode}},
            {"connectPins", {.before = warnOfCutWire}},
            {"compile", {.before = countPlacedCopies, .after = recountPlacedCopies}},
            {"addExpression", {.before = refuseInputOnUsedFunction}},
            {"deleteExpression", {.before = warnOfUnwiredCallers}}};
}

} // namespace callsheet::unreal
