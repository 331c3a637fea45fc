#include "core/blueprints/compiler/members.h"

#include "core/base/resource.h"
#include "core/base/text.h"
#include "core/blueprints/graph/ownership.h"

#include <QRegularExpression>

namespace callsheet::blueprints {
namespace {

using formula::Definition;
using formula::Expression;
using Topic = Palette::Topic;

Pins dataPinsOf(const Pins& pins) {
    Pins data;
    std::ranges::copy_if(pins, std::back_inserter(data),
                         [](const Pin& pin) { return !pin.isExec() && pin.type.kind != Type::Kind::Delegate; });
    return data;
}

Pins resultsOf(const Graph& function) {
    const auto result = std::ranges::find_if(
        function.nodes(), [](const Node& node) { return node.name.startsWith("K2Node_FunctionResult"); });
    return result == function.nodes().end() ? Pins() : dataPinsOf(result->inputs);
}

std::optional<bool> purityOfCalls(const Outline& outline, const QString& function) {
    for (const Graph& graph : outline.graphs)
        for (const Node& node : graph.nodes())
            if (node.name.startsWith("K2Node_CallFunction") && folded(titleOf(node.typeId)) == folded(function) &&
                (node.typeId.startsWith("CallFunction|") || node.typeId.startsWith('|')))
                return node.isPure();
    return std::nullopt;
}

std::vector<Callable> existingCallables(const Outline& outline) {
    std::vector<Callable> callables;
    for (const Graph& graph : outline.graphs)
        for (const EntryPoint& entry : entriesOf(graph)) {
            const Node& node = *graph.node(entry.start.node);
            if (&node == graph.functionEntry() && entry.name != "ConstructionScript")
                callables.push_back({.name = entry.name,
                                     .inputs = dataPinsOf(node.outputs),
                                     .outputs = resultsOf(graph),
                                     .isPure = purityOfCalls(outline, entry.name)});
            else if (node.name.contains("CustomEvent"))
                callables.push_back(
                    {.name = entry.name,
                     .inputs = dataPinsOf(node.outputs),
                     .waits = std::ranges::any_of(nodesRunFrom(graph, entry.start), [&](const QString& name) {
                         return isWaitingNode(titleOf(graph.node(name)->typeId));
                     })});
        }
    return callables;
}

bool callsAny(const Definition& definition, const std::function<bool(const QString&)>& isWanted) {
    bool found = false;
    formula::visitExpressions(definition.body, [&](const Expression& expression) {
        const QString name = calledName(expression);
        found = found || (!name.isEmpty() && isWanted(name));
    });
    return found;
}

/// The event that a name means, with or without what may stand in front of either. Empty if there is none.
QString eventNamed(const QStringList& events, const QString& name) {
    const QString bare = folded(bareEventName(name));
    for (const QString& wanted : {bare, "actor" + bare})
        for (const QString& event : events)
            if (folded(bareEventName(event)) == wanted)
                return event;
    return {};
}

class HeadResolver {
public:
    HeadResolver(const std::vector<Definition>& all, Members& members, Palette& palette, Mistakes& mistakes)
        : m_all(all), m_members(members), m_palette(palette), m_mistakes(mistakes) {}

    /// Nothing after a mistake, or while the palette has a question.
    std::optional<Head> resolve(const Definition& definition);

private:
    /// Each gives whether the name is of its sort. It leaves the head's name empty if it cannot say more.
    bool asInput(Head& head);
    bool asComponentEvent(Head& head);
    bool asOverride(Head& head);
    void asOwn(Head& head);
    Pins declaredPins(const Head& head, bool ofResults);
    void locate(Head& head);
    void refuse(const Head& head, const QString& cause) {
        m_mistakes.try_emplace({head.definition->at.line, head.definition->at.column}, cause);
    }

    const std::vector<Definition>& m_all;
    Members& m_members;
    Palette& m_palette;
    Mistakes& m_mistakes;
};

bool HeadResolver::asInput(Head& head) {
    static const QRegularExpression input(
        R"(\A(?:On_?)?(?:Key_(\w+)_(Pressed|Released)|(\w+)_(Triggered|Started|Ongoing|Canceled|Completed))\z)",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = input.match(head.definition->name);
    if (!match.hasMatch())
        return false;
    const bool isKey = match.hasCaptured(1);
    const QString written = match.captured(isKey ? 1 : 3);
    const QString name = folded(written) == "space" ? "SpaceBar" : written;
    const auto ids = m_palette.search("Events|" + name);
    for (const QString& id : ids.value_or(QStringList()))
        if (id.startsWith("Input|") && id.contains("Action") != isKey && folded(titleOf(id)) == folded(name)) {
            const QString exit = match.captured(isKey ? 2 : 4);
            head.kind = Head::Kind::Input;
            head.event = id;
            head.name = (isKey ? "Key_" : "") + titleOf(id) + '_' + exit.left(1).toUpper() + exit.mid(1).toLower();
            head.pinsKey = isKey ? "key" : QString();
            return true;
        }
    const bool isMeantSo = isKey || name.startsWith("IA_");
    if (ids && isMeantSo)
        refuse(head, isKey ? "There is no key " + name + ". Keys have names such as E, SpaceBar or LeftMouseButton."
                           : "There is no input action " + name + '.');
    return !ids || isMeantSo;
}

bool HeadResolver::asComponentEvent(Head& head) {
    const QString name = head.definition->name;
    for (qsizetype at = name.lastIndexOf('_'); at > 0; at = name.lastIndexOf('_', at - 1)) {
        const Component* component = m_members.outline.component(name.left(at));
        component = component != nullptr ? component : m_members.outline.component(bareEventName(name.left(at)));
        if (component == nullptr)
            continue;
        const auto events = m_palette.names({Topic::ComponentEvents, component->classPath});
        head.kind = Head::Kind::OfComponent;
        head.component = component->name;
        head.event = eventNamed(events.value_or(QStringList()), name.mid(at + 1));
        head.pinsKey = component->classPath + ' ' + head.event;
        if (!head.event.isEmpty())
            head.name = component->name + '_' + bareEventName(head.event);
        else if (events)
            refuse(head, QString("%1 has no event %2. It has: %3.")
                             .arg(component->name, name.mid(at + 1), shortened(events->join(", "), 600)));
        return true;
    }
    static const QRegularExpression commonEvent(R"(\A(.+)_(On)?(Component)?((Begin|End)Overlap|Hit|Clicked)\z)");
    const auto match = commonEvent.match(name);
    if (match.hasMatch())
        refuse(head, "There is no component " + match.captured(1) + ". Add it in `components`.");
    return match.hasMatch();
}

bool HeadResolver::asOverride(Head& head) {
    const QString name = head.definition->name;
    // Only the Blueprint itself lists the events of its interfaces.
    const Outline& outline = m_members.outline;
    const QString owner = m_members.isNew ? outline.parent : outline.path;
    const auto events = m_palette.names({Topic::Events, owner});
    const auto functions = m_palette.names({Topic::Functions, owner});
    if (!events || !functions)
        return true;
    if (functions->contains(name, Qt::CaseInsensitive)) {
        head.name = head.event = name;
        return true;
    }
    head.event = eventNamed(*events, name);
    // Nothing can call one of the engine's events, so a def such as `Reset` that is called is the Blueprint's own.
    const bool isCalled = head.event != name && std::ranges::any_of(m_all, [&](const Definition& other) {
                              return &other != head.definition &&
                                     callsAny(other, [&](const QString& called) { return called == name; });
                          });
    if (head.event.isEmpty() || isCalled) {
        head.event.clear();
        return false;
    }
    head.kind = Head::Kind::Override;
    head.name = bareEventName(head.event);
    head.pinsKey = head.event.startsWith("Receive") ? head.event : QString();
    return true;
}

Pins HeadResolver::declaredPins(const Head& head, bool ofResults) {
    Pins pins;
    const auto add = [&](const QString& name, const QString& annotation) {
        pins.push_back({name, Type::spelledAs(annotation)});
        if (annotation.isEmpty())
            refuse(head, QString("The parameter %1 needs a type, as in `%1: float`.").arg(name));
        else if (pins.back().type.kind == Type::Kind::Object && m_palette.classPath(pins.back().type.name) == "")
            refuse(head, annotation + " is neither a type nor a class.");
    };
    for (const QString& result : ofResults ? head.definition->results : QStringList())
        add(pins.empty() ? "ReturnValue" : "ReturnValue" + QString::number(pins.size() + 1), result);
    for (const Definition::Parameter& parameter : head.definition->parameters)
        if (!ofResults)
            add(parameter.name, parameter.annotation);
    return pins;
}

void HeadResolver::asOwn(Head& head) {
    const Definition& definition = *head.definition;
    const bool isEvent = definition.decorators.contains("event") || callsAny(definition, isWaitingNode);
    head.name = definition.name;
    head.kind = isEvent ? Head::Kind::Custom : Head::Kind::Function;
    head.outputs = declaredPins(head, false);
    head.results = declaredPins(head, true);
    if (isEvent && (!definition.parameters.empty() || !definition.results.isEmpty()))
        refuse(head, "A def that waits becomes a custom event, which can have no parameters and no result. Pass the "
                     "values in variables, or wait in the caller.");
    if (m_members.value(definition.name))
        refuse(head, definition.name + " is the name of a variable or a component. Choose another.");
    m_members.callables.push_back({definition.name, *head.outputs, head.results});
}

void HeadResolver::locate(Head& head) {
    const auto [graph, entry] = findEntry(m_members.outline, head.name);
    if (graph == nullptr) {
        if (!head.pinsKey.isEmpty())
            head.outputs = m_palette.eventPins(head.pinsKey);
        return;
    }
    const Node& node = *graph->node(entry.start.node);
    head.name = entry.name;
    head.graph = graph;
    head.start = entry.start;
    head.outputs = dataPinsOf(node.outputs);
    head.callsParent = anchorOf(*graph, entry.start) != entry.start;
    head.kind = &node == graph->functionEntry() ? Head::Kind::Function : head.kind;
    head.results = head.isFunction() ? resultsOf(*graph) : Pins();
    if (!head.pinsKey.isEmpty())
        m_palette.answer({Topic::EventPins, head.pinsKey}, Palette::answerFor(Node{.outputs = *head.outputs}));
}

std::optional<Head> HeadResolver::resolve(const Definition& definition) {
    Head head{.definition = &definition};
    if (const Callable* own = m_members.callable(definition.name)) {
        head.name = own->name;
        head.kind = Head::Kind::Custom;
    } else if (folded(bareEventName(definition.name)).remove("user") == "constructionscript") {
        head.name = "ConstructionScript";
        head.outputs = Pins();
    } else if (!asInput(head) && !asComponentEvent(head) && !asOverride(head)) {
        asOwn(head);
    }
    if (head.name.isEmpty())
        return std::nullopt;
    locate(head);
    if (head.isFunction() && callsAny(definition, isWaitingNode))
        refuse(head, head.name + " is a function, which cannot wait. Wait in a def of another name.");
    if (head.graph != nullptr && !definition.results.isEmpty() &&
        !std::ranges::equal(declaredPins(head, true), head.results, {}, &Pin::type, &Pin::type))
        refuse(head, "The results of " + head.name + " cannot be changed. Define it under another name.");
    return head;
}

/// A def that calls one which waits comes back early too.
void markWaiting(std::vector<Callable>& callables, const Members& members) {
    for (bool more = true; std::exchange(more, false);)
        for (Callable& callable : callables)
            if (callable.definition != nullptr && !callable.waits &&
                !callable.definition->decorators.contains("event") &&
                callsAny(*callable.definition, [&](const QString& name) {
                    const Callable* called = members.callable(name);
                    return called != nullptr ? called->waits : isWaitingNode(name);
                }))
                more = callable.waits = true;
}

} // namespace

const Callable* Members::callable(const QString& name) const {
    const auto found =
        std::ranges::find(callables, folded(name), [](const Callable& one) { return folded(one.name); });
    return found == callables.end() ? nullptr : &*found;
}

std::optional<Variable> Members::value(const QString& name) const {
    if (const Variable* variable = outline.variable(name))
        return *variable;
    if (const Component* component = outline.component(name); component != nullptr && !component->inherited)
        return Variable{component->name, Type::objectOf(classNameIn(component->classPath))};
    return std::nullopt;
}

QString calledName(const Expression& expression) {
    if (expression.kind != Expression::Kind::Call)
        return {};
    const Expression& callee = expression.operands[0];
    const bool isPlain = callee.kind == Expression::Kind::Name || callee.dottedName() == "self." + callee.text;
    return isPlain ? callee.text.mid(callee.text.startsWith("K2_") ? 3 : 0) : QString();
}

bool isWaitingNode(const QString& title) {
    static const QStringList titles = textsOf(resourceJson("gameplay-nodes.json")["waiting"]);
    return titles.contains(QString(title).remove('_'), Qt::CaseInsensitive);
}

std::pair<const Graph*, EntryPoint> findEntry(const Outline& outline, const QString& name) {
    std::pair<const Graph*, EntryPoint> found;
    for (const Graph& graph : outline.graphs)
        if (const auto entry = entryNamed(graph, name); entry && (found.first == nullptr || folded(entry->name) == folded(name)))
            found = {&graph, *entry};
    return found;
}

std::vector<Head> resolveHeads(const std::vector<Definition>& definitions, Members& members, Palette& palette,
                               Mistakes& mistakes) {
    members.callables = existingCallables(members.outline);
    HeadResolver resolver(definitions, members, palette, mistakes);
    std::vector<Head> heads;
    for (const Definition& definition : definitions) {
        std::optional<Head> head = resolver.resolve(definition);
        if (head && std::ranges::count(heads, head->name, &Head::name) > 0)
            mistakes.try_emplace({definition.at.line, 1}, head->name + " is defined twice. Join the two bodies.");
        else if (head)
            heads.push_back(std::move(*head));
        for (Callable& callable : members.callables)
            if (folded(callable.name) == folded(definition.name)) {
                callable.definition = &definition;
                callable.waits = false;
            }
    }
    markWaiting(members.callables, members);
    return heads;
}

} // namespace callsheet::blueprints
