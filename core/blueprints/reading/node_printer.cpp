#include "core/blueprints/reading/node_printer.h"

#include "core/blueprints/reading/spelling.h"

#include <QRegularExpression>

namespace callsheet::blueprints {
namespace {

/// Longer or deeper expressions go into locals, which keeps the text linear in the graph and within the parser's depth.
constexpr qsizetype longestRepeated = 30;
constexpr int deepestExpression = 14;

/// Why no call makes this node again. Empty if one does.
QString obstacleIn(const Node& node) {
    static const QRegularExpression special(
        R"(\AK2Node_(Timeline|Composite|Tunnel|MathExpression|Variable|\w*Delegate|\w*DynamicCast|AddComponent|SetFields))");
    static const QRegularExpression splitPin(R"(._(X|Y|Z|Roll|Pitch|Yaw|Location|Rotation|Scale)\z)");
    const auto isOtherEntry = [](const Pin& pin) { return pin.isExec() && pin.name != "Reset"; };
    if (node.name.contains(special) || std::ranges::count_if(node.inputs, isOtherEntry) > 1)
        return "cannot be written in this language";
    const auto isSplit = [](const Pin& pin) { return pin.name.contains('_') && pin.name.contains(splitPin); };
    if (std::ranges::any_of(node.inputs, isSplit) || std::ranges::any_of(node.outputs, isSplit))
        return "has a pin that is split into its members";
    if (std::ranges::any_of(node.inputs, [](const Pin& pin) { return !pin.isExec() && pin.links.size() > 1; }))
        return "has several targets, of which only the first is shown";
    return {};
}

/// The stop of a `range` whose last index is this.
QString stopAfter(const Phrase& last) {
    if (last.form == Phrase::Form::Literal)
        return QString::number(last.text.toLongLong() + 1);
    if (last.form == Phrase::Form::Operation && last.text == last.operand->within(Tightness::Sum) + " - 1")
        return last.operand->text;
    return operationOf(last, "+", {"1"}).text;
}

} // namespace

NodePrinter::NodePrinter(const Graph& graph, const Flow& flow, EntryNames& names)
    : m_graph(graph), m_flow(flow), m_names(names), m_effortLeft(2000 + 8 * std::ssize(graph.nodes())) {}

Phrases NodePrinter::inputsOf(const Node& node, QStringList& lines) {
    m_evaluations.clear();
    std::vector<const Node*> order;
    for (std::vector<std::pair<const Node*, size_t>> path{{&node, 0}}; !path.empty();) {
        const Node* reader = path.back().first;
        const size_t index = path.back().second++;
        if (index == reader->inputs.size()) {
            order.push_back(reader);
            path.pop_back();
            continue;
        }
        const Node* source = reader->inputs[index].isExec() ? nullptr : sourceOf(m_graph, reader->inputs[index]).node;
        if (source && (source->isPure() || m_flow.isInlined(source)) && m_evaluations[source].readers++ == 0)
            path.emplace_back(source, 0);
    }
    m_effortLeft -= std::ssize(order);
    order.pop_back();
    for (const Node* source : order)
        evaluate(*source, lines);
    return knownInputsOf(node, lines);
}

Phrases NodePrinter::knownInputsOf(const Node& node, QStringList& lines) {
    Phrases inputs;
    for (const Pin& pin : node.inputs) {
        if (pin.isExec())
            inputs.emplace_back();
        else if (const Outlet source = sourceOf(m_graph, pin); source.node)
            inputs.push_back(valueFrom(source, lines));
        else
            inputs.push_back(literalOf(pin));
    }
    return inputs;
}

Phrase NodePrinter::valueFrom(Outlet source, QStringList& lines) {
    const Node& node = *source.node;
    const Pin& pin = node.outputs[source.index];
    if (const auto known = m_evaluations.find(&node); known != m_evaluations.end()) {
        if (!known->second.outputs.empty())
            return known->second.outputs[source.index];
        lines += QString("# %1 is wired to its own result.").arg(describeNode(node));
        return {"None"};
    }
    if (pin.type.is(Type::Kind::Delegate) && node.name.startsWith("K2Node_CustomEvent"))
        return {identifierFor(node.typeId.section('|', -1))};
    // A setter's output reads the variable anew, as a getter does.
    if (roleOf(node) == NodeRole::Setter && !hasTarget(node))
        return variableFor(node, {}, lines);
    const QString name = m_names.nameOf(source);
    if (!m_names.isAssigned(node))
        lines += QString("# %1 is whatever %2 last gave as %3.").arg(name, describeNode(node), pin.name.simplified());
    return {name};
}

Phrase NodePrinter::variableFor(const Node& access, const Phrases& inputs, QStringList& lines) {
    const QString name = m_names.variableName(access);
    if (m_names.isLocal(access) && !m_names.isAssigned(access))
        lines += QString("# %1 may read the local %2 before it is assigned.").arg(describeNode(access), name);
    return {targetPrefixFor(access, inputs) + name};
}

Phrase NodePrinter::spell(const Node& node, const Phrases& inputs, QStringList& lines) {
    const NodeRole role = roleOf(node);
    if (role == NodeRole::Self)
        return {"self"};
    if (role == NodeRole::Getter)
        return variableFor(node, inputs, lines);
    if (const QString obstacle = obstacleIn(node); !obstacle.isEmpty())
        lines += QString("# %1 %2.").arg(describeNode(node), obstacle);
    const EntryPoint* own = m_names.ownCallee(node);
    if (auto builtIn = node.isPure() && !own ? builtInFor(node, inputs) : std::nullopt)
        return *builtIn;
    return callFor(node, inputs, own ? own->name : QString());
}

void NodePrinter::evaluate(const Node& node, QStringList& lines) {
    const Phrases inputs = knownInputsOf(node, lines);
    Evaluation& own = m_evaluations[&node];
    own.isRandom = isRandom(node) || m_names.ownCallee(node);
    for (const Pin& pin : node.inputs)
        if (const auto source = m_evaluations.find(pin.isExec() ? nullptr : sourceOf(m_graph, pin).node);
            source != m_evaluations.end()) {
            own.depth = std::max(own.depth, source->second.depth + 1);
            own.isRandom |= source->second.isRandom;
        }

    const bool isBreak = breaksStruct(node);
    const std::vector<int> results = dataPinsOf(node.outputs);
    const bool hasSeveral = results.size() > 1 && !isBreak;
    Phrase whole = isBreak ? inputs.front() : spell(node, inputs, lines);
    // A local would hold a copy of a list that the reader may be about to change.
    const bool isLong = own.depth >= deepestExpression || (own.readers > 1 && whole.text.size() > longestRepeated);
    const bool isListVariable = roleOf(node) == NodeRole::Getter && node.outputs.front().type.isList;
    const bool isStored = (isLong && !isListVariable) || (own.readers > 1 && own.isRandom);
    if (isStored) {
        const QString name = hasSeveral ? QString() : m_names.spareName(&node, "value");
        lines += (hasSeveral ? unpackingOf(node) : name + " = ") + whole.text;
        whole = {name};
        own.depth = 0;
        own.isRandom = false;
    }
    own.outputs.assign(node.outputs.size(), whole);
    static const QStringList geometry{"Vector", "Vector2D", "Rotator", "Transform", "LinearColor"};
    const bool isLowerCase = isBreak && geometry.contains(node.inputs.front().type.spelling());
    for (const int index : hasSeveral || isBreak ? results : std::vector<int>()) {
        const QString member = identifierFor(node.outputs[index].name);
        if (isStored && hasSeveral)
            own.outputs[index] = {m_names.isRead({&node, index}) ? m_names.nameOf({&node, index}) : QString()};
        else
            own.outputs[index] = {whole.within(Tightness::Atom) + '.' + (isLowerCase ? member.toLower() : member)};
    }
}

QString NodePrinter::unpackingOf(const Node& node) {
    QStringList names;
    for (const int index : dataPinsOf(node.outputs))
        names += m_names.isRead({&node, index}) ? m_names.nameOf({&node, index}) : "_";
    return names.join(", ") + " = ";
}

Phrases NodePrinter::valuesOf(const Node& node, QStringList& lines) {
    const Phrases inputs = inputsOf(node, lines);
    Phrases values;
    for (const int index : dataPinsOf(node.inputs))
        values.push_back(inputs[index]);
    return values;
}

Phrase NodePrinter::callOf(const Node& node, QStringList& lines) {
    return spell(node, inputsOf(node, lines), lines);
}

QString NodePrinter::assignmentOf(const Node& setter, const Phrases& inputs, QStringList& lines) {
    const int index = dataPinsOf(setter.inputs).front();
    const Phrase& value = inputs[index];
    const QString name = targetPrefixFor(setter, inputs) + m_names.variableName(setter);
    if (m_names.isUnread(setter))
        lines += QString("# Nothing reads what %1 sets.").arg(describeNode(setter));
    const bool isFirst = m_names.isLocal(setter) && !m_names.isAssigned(setter);
    if (m_names.isLocal(setter))
        m_names.setAssigned(setter);
    const bool isArithmetic = value.tightness == Tightness::Sum || value.tightness == Tightness::Product;
    if (isArithmetic && value.form == Phrase::Form::Operation && value.operand->text == name && !hasTarget(setter)) {
        const QString rest = value.text.mid(name.size() + 1);
        return name + ' ' + rest.section(' ', 0, 0) + "= " + rest.section(' ', 1);
    }
    // A new local takes the type of its value, which these values do not tell.
    const Type& type = setter.inputs[index].type;
    const bool isVague = value.text == "None" || value.text == "[]" ||
                         (value.text.startsWith('"') && value.form == Phrase::Form::Literal && !value.formatted);
    return name + (isFirst && isVague ? ": " + type.spelling() : QString()) + " = " + value.text;
}

void NodePrinter::addStatement(const Node& node, QStringList& lines) {
    const NodeRole role = roleOf(node);
    if (role == NodeRole::Reroute)
        return;
    if (role == NodeRole::Result) {
        QStringList results;
        for (const Phrase& value : valuesOf(node, lines))
            results += value.text;
        lines += results.isEmpty() ? "return" : "return " + results.join(", ");
        return;
    }
    const Phrases inputs = inputsOf(node, lines);
    if (role == NodeRole::Setter) {
        const QString assignment = assignmentOf(node, inputs, lines);
        lines += assignment;
        return;
    }
    const std::vector<int> results = dataPinsOf(node.outputs);
    std::vector<int> read = results;
    std::erase_if(read, [&](int index) { return !m_names.isRead({&node, index}); });
    const bool isOwn = m_names.ownCallee(node) != nullptr;
    const auto aboutList = read.empty() && !isOwn ? listStatementFor(node, inputs) : std::nullopt;
    const QString call = aboutList ? *aboutList : spell(node, inputs, lines).text;
    // A `def` does not name its results, so they are taken by order.
    if (read.size() == 1 && results.size() > 1 && !isOwn)
        lines += QString("%1 = %2.%3")
                     .arg(m_names.nameOf({&node, read[0]}), call, identifierFor(node.outputs[read[0]].name));
    else
        lines += read.empty() ? call : unpackingOf(node) + call;
    m_names.setAssigned(node);
}

Phrase NodePrinter::testOf(const Node& node, QStringList& lines) {
    const NodeRole role = roleOf(node);
    Phrase subject = valuesOf(node, lines).front();
    if (role != NodeRole::Cast)
        return role == NodeRole::Validity ? validityOf(subject) : subject;
    const std::vector<int> results = dataPinsOf(node.outputs);
    const Outlet result{&node, results.front()};
    const QString className = identifierFor(node.outputs[result.index].type.spelling());
    if (m_names.isRead(result)) {
        // The cast's output keeps its object, so only a name that cannot change may stand for it.
        const Node* source = sourceOf(m_graph, node.inputs[dataPinsOf(node.inputs).front()]).node;
        if (!source || source->isPure() || roleOf(*source) == NodeRole::Setter) {
            const QString name = m_names.nameOf(result, "as " + className);
            lines += name + " = " + subject.text;
            subject = {name};
        }
        m_names.rename(result, subject.text);
    }
    if (results.size() > 1 && m_names.isRead({&node, results.back()}))
        lines += QString("# Whether %1 succeeded is also read as a value.").arg(describeNode(node));
    return {QString("isinstance(%1, %2)").arg(subject.text, className)};
}

QString NodePrinter::headOfLoop(const Node& loop, QStringList& lines, QStringList& eachRound) {
    const NodeRole role = roleOf(loop);
    const Phrases values = valuesOf(loop, role == NodeRole::While ? eachRound : lines);
    if (role == NodeRole::While) {
        if (eachRound.isEmpty())
            return "while " + values[0].text + ':';
        eachRound << "if " + negationOf(values[0]).text + ':' << "    break";
        return "while True:";
    }
    const std::vector<int> results = dataPinsOf(loop.outputs);
    const auto nameOf = [&](size_t result, const char* wanted) {
        const bool isRead = result < results.size() && m_names.isRead({&loop, results[result]});
        return isRead ? m_names.nameOf({&loop, results[result]}, wanted) : QString("_");
    };
    if (role == NodeRole::ForRange)
        return QString("for %1 in range(%2%3):")
            .arg(nameOf(0, "i"), values[0].text == "0" ? QString() : values[0].text + ", ", stopAfter(values[1]));
    const QString item = nameOf(0, "item");
    const QString index = nameOf(1, "i");
    return index == "_" ? QString("for %1 in %2:").arg(item, values[0].text)
                        : QString("for %1, %2 in enumerate(%3):").arg(index, item, values[0].text);
}

} // namespace callsheet::blueprints
