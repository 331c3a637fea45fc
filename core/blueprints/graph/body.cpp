#include "core/blueprints/graph/body.h"

namespace callsheet::blueprints {
namespace {

int numberAt(const Json& object, const char* key) {
    return static_cast<int>(integerOf(member(object, key)));
}

/// A large body is stored with every change to it, so what is empty is left out.
Json withoutBlanks(Json object) {
    std::erase_if(object.get_ref<Json::object_t&>(), [](const auto& field) {
        return isBlank(field.second) || field.second == Json(false) || field.second == 0;
    });
    return object;
}

} // namespace

Body Body::from(const Json& stored) {
    Body body{.callsExisting = stored.contains("calls_existing"),
              .digest = textAt(stored, "digest"),
              .names = textsOf(member(stored, "names"))};
    for (const Json& node : listOf(member(stored, "nodes"))) {
        body.nodes.push_back({.id = textAt(node, "id"),
                              .declaringClass = textAt(node, "class"),
                              .isOwnMember = node.contains("own"),
                              .isPure = node.contains("pure"),
                              .addedPins = numberAt(node, "added_pins"),
                              .result = textAt(node, "result"),
                              .position = {numberAt(node, "x"), numberAt(node, "y")}});
        for (const Json& literal : listOf(member(node, "values")))
            body.nodes.back().literals.push_back(
                {textAt(literal, "pin"), textAt(literal, "text"), literal.contains("is_class")});
    }
    for (const Json& wire : listOf(member(stored, "wires")))
        body.wires.push_back({{numberAt(wire, "from"), textAt(wire, "output")},
                              {numberAt(wire, "to"), textAt(wire, "input")},
                              wire.contains("exec"),
                              wire.contains("converted")});
    for (const Json& local : listOf(member(stored, "locals")))
        body.locals.push_back({textAt(local, "name"), Type::spelledAs(textAt(local, "type"))});
    return body;
}

Json Body::toJson() const {
    Json stored = {{"calls_existing", callsExisting}, {"digest", digest}, {"names", names}};
    for (const Planned& node : nodes) {
        Json values;
        for (const Literal& literal : node.literals)
            values.push_back(
                withoutBlanks({{"pin", literal.pin}, {"text", literal.text}, {"is_class", literal.isClass}}));
        stored["nodes"].push_back(withoutBlanks({{"id", node.id},
                                                 {"class", node.declaringClass},
                                                 {"own", node.isOwnMember},
                                                 {"pure", node.isPure},
                                                 {"added_pins", node.addedPins},
                                                 {"result", node.result},
                                                 {"values", values},
                                                 {"x", node.position.x()},
                                                 {"y", node.position.y()}}));
    }
    for (const Wire& wire : wires)
        stored["wires"].push_back(withoutBlanks({{"from", wire.from.node},
                                                 {"output", wire.from.pin},
                                                 {"to", wire.to.node},
                                                 {"input", wire.to.pin},
                                                 {"exec", wire.isExec},
                                                 {"converted", wire.converted}}));
    for (const Local& local : locals)
        stored["locals"].push_back({{"name", local.name}, {"type", local.type.spelling()}});
    return withoutBlanks(std::move(stored));
}

int indexOfEnd(const Pins& pins, const QString& pin) {
    const bool wantsExec = pin.startsWith('>');
    if (!wantsExec && !pin.startsWith('#'))
        return indexOfPin(pins, pin);
    int left = pin.mid(1).toInt();
    for (int index = 0; index < std::ssize(pins); ++index)
        if (pins[index].isExec() == wantsExec && pins[index].name != "self" && left-- == 0)
            return index;
    return -1;
}

bool isConversion(const Node& node) {
    return node.isPure() && node.outputs.size() == 1 && node.outputs[0].links.size() == 1 && !node.inputs.empty() &&
           node.inputs[0].type != node.outputs[0].type &&
           (titleOf(node.typeId).contains("To") || titleOf(node.typeId) == "Truncate");
}

Logic Logic::from(const Json& stored) {
    Logic logic;
    if (stored.contains("body"))
        logic.body = Body::from(stored["body"]);
    if (stored.contains("hand_made"))
        logic.handMade = PinAddress{textAt(stored, "hand_made"), numberAt(stored, "input")};
    if (stored.contains("kept_x"))
        logic.keptAt = QPoint(numberAt(stored, "kept_x"), numberAt(stored, "kept_y"));
    return logic;
}

Json Logic::toJson() const {
    Json stored = Json::object();
    if (body)
        stored["body"] = body->toJson();
    if (handMade)
        stored.update({{"hand_made", handMade->node}, {"input", handMade->index}});
    if (keptAt)
        stored.update({{"kept_x", keptAt->x()}, {"kept_y", keptAt->y()}});
    return stored;
}

void Logic::findKeptNode(const Graph& graph) {
    for (const Node& node : graph.nodes())
        if (handMade && keptAt == node.position && graph.node(handMade->node) == nullptr)
            handMade->node = node.name;
}

} // namespace callsheet::blueprints
