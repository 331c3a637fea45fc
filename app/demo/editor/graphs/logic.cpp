#include "app/demo/editor/graphs/logic.h"

namespace callsheet::demo {
namespace {

using Kind = PinType::Kind;

const std::vector<std::pair<QString, Kind>> plainKinds{
    {"exec", Kind::Exec},     {"*", Kind::Wildcard}, {"delegate", Kind::Delegate}, {"bool", Kind::Bool},
    {"byte", Kind::Byte},     {"int", Kind::Int},    {"float", Kind::Float},       {"name", Kind::Name},
    {"string", Kind::String}, {"text", Kind::Text}};
const QStringList containerMarks{"", "[]", "{}", "<>"};

const GraphPin* pinNamed(const std::vector<GraphPin>& pins, const QString& name) {
    const auto found = std::ranges::find(pins, name, &GraphPin::name);
    return found == pins.end() ? nullptr : &*found;
}

bool hasExecPin(const std::vector<GraphPin>& pins) {
    return std::ranges::any_of(pins, [](const GraphPin& pin) { return pin.type.kind == Kind::Exec; });
}

} // namespace

PinType PinType::spelt(QString spelling) {
    const qsizetype mark = std::max<qsizetype>(containerMarks.indexOf(spelling.right(2)), 0);
    const auto container = static_cast<Container>(mark);
    spelling.chop(containerMarks[mark].size());
    for (const auto& [word, kind] : plainKinds)
        if (word == spelling)
            return {kind, {}, container};
    if (spelling == "single")
        return {Kind::Float, spelling, container};
    if (spelling.startsWith('@') || spelling.startsWith('#'))
        return {spelling[0] == '@' ? Kind::Object : Kind::Class, spelling.mid(1), container};
    const bool isEnum = spelling.size() > 1 && spelling[0] == 'E' && spelling[1].isUpper();
    return {isEnum ? Kind::Enum : Kind::Struct, spelling, container};
}

QString PinType::spelling() const {
    const QString& mark = containerMarks[static_cast<int>(container)];
    if (name.isEmpty())
        return std::ranges::find(plainKinds, kind, [](const auto& plain) { return plain.second; })->first + mark;
    if (kind == Kind::Object || kind == Kind::Class)
        return (kind == Kind::Object ? '@' : '#') + name + mark;
    return name + mark;
}

const GraphPin* GraphNode::input(const QString& pin) const {
    return pinNamed(inputs, pin);
}

const GraphPin* GraphNode::output(const QString& pin) const {
    return pinNamed(outputs, pin);
}

bool GraphNode::isPure() const {
    return !hasExecPin(inputs) && !hasExecPin(outputs);
}

bool GraphNode::isEntry() const {
    return !hasExecPin(inputs) && hasExecPin(outputs);
}

GraphNode& NodeGraph::add(GraphNode node, QPoint position) {
    const QString nodeName = QString("K2Node_%1_%2").arg(node.kind).arg(made[node.kind]++);
    node.name = nodeName;
    node.position = position;
    node.serial = nextSerial++;
    return nodes[nodeName] = std::move(node);
}

std::vector<const GraphNode*> NodeGraph::inOrder() const {
    std::vector<const GraphNode*> ordered;
    ordered.reserve(nodes.size());
    for (const auto& [nodeName, node] : nodes)
        ordered.push_back(&node);
    std::ranges::sort(ordered, {}, &GraphNode::serial);
    return ordered;
}

const GraphNode* NodeGraph::first(const QString& kind, const QString& member) const {
    const QString prefix = "K2Node_" + kind + '_';
    const GraphNode* oldest = nullptr;
    for (auto entry = nodes.lower_bound(prefix); entry != nodes.end() && entry->first.startsWith(prefix); ++entry) {
        const GraphNode& node = entry->second;
        const bool matches = member.isEmpty() || node.member.compare(member, Qt::CaseInsensitive) == 0;
        if (matches && (oldest == nullptr || node.serial < oldest->serial))
            oldest = &node;
    }
    return oldest;
}

const NodeGraph* Logic::graph(const QString& name) const {
    const auto found = std::ranges::find_if(
        graphs, [&](const NodeGraph& one) { return one.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == graphs.end() ? nullptr : &*found;
}

GraphPin pinOf(const QString& name, const PinType& type) {
    static const QHash<QString, QString> defaults{{"bool", "false"},     {"byte", "0"},         {"int", "0"},
                                                  {"float", "0.0"},      {"single", "0.0"},     {"name", "None"},
                                                  {"Vector", "0, 0, 0"}, {"Rotator", "0, 0, 0"}};
    return {.name = name, .type = type, .declared = type, .value = defaults.value(type.spelling())};
}

std::vector<GraphPin> pinsSpelt(const QString& spelling) {
    std::vector<GraphPin> pins;
    for (const QString& field : spelling.split("; ", Qt::SkipEmptyParts)) {
        QString type = field.contains(':') ? field.section(':', 1).section('=', 0, 0) : "exec";
        const bool byReference = type.startsWith('&');
        GraphPin pin = pinOf(field.section(':', 0, 0), PinType::spelt(type.remove('&')));
        pin.byReference = byReference;
        if (field.contains('=') || byReference)
            pin.value = field.section('=', 1);
        pins.push_back(std::move(pin));
    }
    return pins;
}

} // namespace callsheet::demo
