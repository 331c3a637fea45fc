#include "core/materials/graph/graph.h"

#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

namespace callsheet::materials {
namespace {

bool isChannelOutput(const NodeClass* type, const QString& output) {
    static const QStringList names{"R", "G", "B", "A", "RGB", "RGBA"};
    return type != nullptr && !type->channels.isEmpty() && names.contains(output, Qt::CaseInsensitive);
}

bool canBeSaid(const Json& value) {
    return !value.is_structured() || (value.contains("refPath") && !unreal::pathIn(value).contains(':')) ||
           (value.is_object() && !numbersIn(value).empty());
}

} // namespace

bool mayBeMisnamed(const std::vector<Input>& inputs, std::ptrdiff_t index) {
    const QString& source = inputs[index].wire.node;
    const NodeClass* type = NodeClass::known(kindOfNode(source));
    return !source.isEmpty() && (type == nullptr || type->hasSeveralOutputs) &&
           std::any_of(inputs.begin(), inputs.begin() + index,
                       [&](const Input& one) { return one.wire.node == source; });
}

bool standsAlone(const QString& kind) {
    return kind.endsWith("Output") || kind == "NamedRerouteDeclaration";
}

Graph::Graph(unreal::Editor& editor, QString path, bool exists)
    : editor(editor), calls(editor.link, std::move(path)), palette(editor), m_isOpen(!exists) {}

void Graph::forget() {
    m_isOpen = false;
    m_nodes.clear();
    m_termsByNode.clear();
    m_roots.clear();
    spare.clear();
}

void Graph::forget(const QString& node) {
    m_nodes.erase(node);
    m_termsByNode.remove(node);
}

Task<> Graph::open() {
    if (std::exchange(m_isOpen, true))
        co_return;
    const auto names = co_await calls.nodes();
    if (!names)
        editor.link.halt(Error{"The material's nodes could not be listed. " + names.error().message});
    m_names = names.value_or(QStringList());
    vocabulary.parameters.clear();
    for (const QString& name : names.value_or(QStringList())) {
        const NodeClass* type = NodeClass::known(kindOfNode(name));
        if (type == nullptr || type->parameter.isEmpty())
            continue;
        const Node* read = co_await node(name);
        Parameter parameter{textAt(read->values, "parameterName"), read->type,
                            member(read->values, type->valueProperty())};
        if (!parameter.name.isEmpty() && nodesOfParameter(parameter).first() == name)
            vocabulary.parameters.push_back(std::move(parameter));
    }
}

Task<Json> Graph::readValues(QString name, const NodeClass& type) {
    const QString place = "materialExpressionEditorY";
    QStringList names;
    for (const auto& [key, usual] : fieldsOf(type.usual))
        names += QString::fromStdString(key);
    if (names.isEmpty())
        co_return Json::object();
    const QString path = calls.pathOf(name);
    Result<Json> read = fail(QString());
    if (m_readsPlaces)
        read = co_await editor.objects.properties(path, names + QStringList(place));
    if (!read) {
        read = co_await editor.objects.properties(path, names);
        m_readsPlaces = m_readsPlaces && !read;
    }
    if (!read)
        co_return Json();
    if (const Json& y = unreal::memberLike(*read, place); y.is_number())
        m_lowest = std::max(m_lowest.value_or(0), static_cast<int>(integerOf(y)));
    Json values;
    for (const QString& property : std::as_const(names)) {
        const Json& value = unreal::memberLike(*read, property);
        // The editor writes a reference to nothing in several ways.
        const bool isNothing = value.is_null() || (value.contains("refPath") && unreal::pathIn(value).isEmpty());
        const Json& usual = member(type.usual, property.toStdString());
        const bool usualIsNothing = usual.is_null() || unreal::pathIn(usual).isEmpty();
        values[property.toStdString()] = !isNothing ? value : usualIsNothing ? usual : Json("None");
    }
    co_return values;
}

Task<const Graph::Node*> Graph::node(QString name) {
    if (const auto known = m_nodes.find(name); known != m_nodes.end())
        co_return &known->second;
    Node read;
    const QString kind = kindOfNode(name);
    if (!NodeClass::isNamedOnly(kind))
        read.type = co_await palette.classNamed(kind);
    // A function's name is no class's, although the palette takes both.
    if (read.type != nullptr && read.type->kind != kind)
        read.type = nullptr;
    if (read.type != nullptr)
        read.values = co_await readValues(name, *read.type);
    if (read.type == nullptr || read.type->guessesPins || !read.type->pins.empty()) {
        const auto inputs = co_await calls.inputs(name);
        if (!inputs)
            editor.link.halt(
                Error{"The inputs of " + shortNodeName(name) + " could not be read. " + inputs.error().message});
        read.inputs = inputs.value_or(std::vector<Input>());
    }
    if (read.type != nullptr && read.type->guessesPins) {
        QStringList pins;
        std::ranges::transform(read.inputs, std::back_inserter(pins), &Input::pin);
        read.type = palette.withPins(*read.type, pins, false);
    }
    for (Input& input : read.inputs) {
        input.wire = co_await normalised(input.wire);
        read.isDoubtful = read.isDoubtful || mayBeMisnamed(read.inputs, &input - read.inputs.data());
    }
    co_return &(m_nodes[name] = std::move(read));
}

Task<Wire> Graph::normalised(Wire wire) {
    const NodeClass* type = NodeClass::known(kindOfNode(wire.node));
    const bool isChannel = isChannelOutput(type, wire.output);
    if (!wire.output.isEmpty() && !isChannel && !m_firstOutputs.contains(wire.node)) {
        const auto names = co_await calls.outputNames(wire.node);
        m_firstOutputs[wire.node] = names.value_or(QStringList()).value(0);
    }
    if (wire.output.compare(isChannel ? type->channels : m_firstOutputs.value(wire.node), Qt::CaseInsensitive) == 0)
        wire.output.clear();
    else if (isChannel)
        wire.output = wire.output.toUpper();
    co_return wire;
}

Task<Wire> Graph::wireInto(const Output& output) {
    const auto wire = co_await calls.wireInto(output.property);
    // An editor may lack the rarer outputs, and then nothing can be wired to them.
    if (!wire && output.isCommon)
        editor.link.halt(Error{"The material's " + output.name + " could not be read. " + wire.error().message});
    Wire plain = co_await normalised(wire.value_or(Wire()));
    co_return plain;
}

Task<Json> Graph::valuesForTerm(const Node& node) {
    Json values = node.values;
    if (values.contains("samplerType")) {
        const QString texture = unreal::pathIn(member(values, "texture"));
        QString suited = textAt(values, "samplerType");
        if (!texture.isEmpty())
            suited = co_await palette.samplerFor(texture);
        if (textAt(values, "samplerType").section("::", -1) == suited)
            values.erase("samplerType");
    }
    if (!node.type->parameter.isEmpty() && values.is_object()) {
        const Parameter* parameter = vocabulary.parameterNamed(textAt(values, "parameterName"));
        values.erase(node.type->valueProperty());
        if (parameter != nullptr && parameter->name.compare(textAt(values, "parameterName"), Qt::CaseInsensitive) == 0)
            values["parameterName"] = parameter->name;
    }
    for (const auto& [key, value] : fieldsOf(values))
        if (value != member(node.type->usual, key) && !canBeSaid(value))
            co_return Json();
    co_return values;
}

Task<TermPtr> Graph::termOfNode(QString name) {
    if (m_termsByNode.contains(name))
        co_return m_termsByNode.value(name);
    // This also ends a loop of wires.
    TermPtr term = m_termsByNode[name] = terms.named(name);
    const Node read = *co_await node(name);
    std::vector<TermPtr> inputs;
    for (const Input& input : read.inputs) {
        const TermPtr source = co_await termOf(input.wire);
        inputs.push_back(source);
    }
    // Without its class's properties, a node may hold anything.
    if (read.type == nullptr || read.isDoubtful ||
        (read.type->schemas.is_null() && NodeClass::known(read.type->kind) == nullptr))
        co_return term;
    // An editor may have more pins than the data, and the class stands as long as those have no wire.
    while (inputs.size() > read.type->pins.size() && inputs.back() == nullptr)
        inputs.pop_back();
    const Json values = co_await valuesForTerm(read);
    if (!values.is_null() && inputs.size() <= read.type->pins.size())
        term = terms.node(*read.type, values, inputs);
    m_termsByNode[name] = term;
    co_return term;
}

Task<TermPtr> Graph::termOf(Wire wire) {
    if (!wire.isWired())
        co_return nullptr;
    const TermPtr whole = co_await termOfNode(wire.node);
    const NodeClass* type = NodeClass::known(kindOfNode(wire.node));
    if (whole->form != Term::Form::Named && isChannelOutput(type, wire.output))
        co_return terms.mask(whole, wire.output.toLower());
    if (!wire.output.isEmpty())
        co_return terms.output(whole, wire.output);
    // A reroute hands on all that it is given.
    co_return type != nullptr && type->isColour() ? terms.firstOutput(whole) : whole;
}

Task<TermPtr> Graph::termOf(const Output& output) {
    const Wire wire = co_await wireInto(output);
    const TermPtr term = co_await termOf(wire);
    co_return term;
}

QSet<QString> Graph::nodesBehind(const std::vector<Wire>& wires) const {
    QSet<QString> reached;
    for (std::vector<Wire> open = wires; !open.empty();) {
        const QString name = open.back().node;
        open.pop_back();
        const auto read = m_nodes.find(name);
        if (read == m_nodes.end() || reached.contains(name))
            continue;
        reached += name;
        std::ranges::transform(read->second.inputs, std::back_inserter(open), &Input::wire);
    }
    return reached;
}

Task<bool> Graph::usesAny(QStringList nodes) {
    const QSet<QString> sought(nodes.begin(), nodes.end());
    while (m_roots.size() < Output::all().size() && !nodesBehind(m_roots).intersects(sought)) {
        const Wire wire = co_await wireInto(Output::all()[m_roots.size()]);
        co_await termOf(wire);
        m_roots.push_back(wire);
    }
    if (nodesBehind(m_roots).intersects(sought))
        co_return true;
    std::vector<Wire> others;
    for (const QString& name : QStringList(m_names))
        if (standsAlone(kindOfNode(name)))
            co_await termOf(others.emplace_back(name));
    co_return nodesBehind(others).intersects(sought);
}

std::vector<Wire> Graph::wiresOf(TermPtr term) const {
    if (term->form == Term::Form::Named)
        return m_names.contains(term->name) ? std::vector<Wire>{{term->name}} : std::vector<Wire>();
    const bool isMask = term->form == Term::Form::Mask && (term->name == "rgb" || term->name.size() == 1);
    std::vector<Wire> wires;
    for (const QString& name : m_names) {
        const TermPtr whole = m_termsByNode.value(name);
        if (whole == nullptr || (whole != term && (!isMask || whole != term->inputs[0])))
            continue;
        const NodeClass* type = NodeClass::known(kindOfNode(name));
        const bool isColour = type != nullptr && type->isColour() && whole->isColourNode();
        if (whole == term)
            wires.push_back({name, isColour ? "RGBA" : ""});
        else if (isColour)
            wires.push_back({name, term->name == "rgb" ? QString() : term->name.toUpper()});
    }
    return wires;
}

QStringList Graph::nodesOfParameter(const Parameter& parameter) const {
    QStringList found;
    for (const QString& name : m_names)
        if (const auto read = m_nodes.find(name);
            read != m_nodes.end() && kindOfNode(name) == parameter.type->kind &&
            textAt(read->second.values, "parameterName").compare(parameter.name, Qt::CaseInsensitive) == 0)
            found += name;
    return found;
}

QPoint Graph::placeFor(const NodeClass& type, int column) {
    constexpr int columnWidth = 300;
    constexpr int smallNode = 170;
    constexpr int largeNode = 340;
    if (!m_top)
        m_top = m_names.isEmpty() ? 0 : m_lowest.value_or(smallNode * static_cast<int>(m_names.size())) + 2 * largeNode;
    const QPoint place(-columnWidth * (column + 1), m_top.value_or(0) + m_columnHeights.value(column));
    m_columnHeights[column] += type.channels.isEmpty() && type.pins.size() < 4 ? smallNode : largeNode;
    return place;
}

} // namespace callsheet::materials
