#include "core/blueprints/compiler/heads.h"

#include "core/base/text.h"
#include "core/blueprints/graph/ownership.h"

#include <QRegularExpression>

namespace callsheet::blueprints {
namespace {

using formula::Definition;
using Topic = Palette::Topic;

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
    /// Nothing while the palette has a question. A widget whose events are not known is taken to have `wanted`.
    std::optional<QStringList> eventsOf(const Component& component, const QString& wanted);
    /// What to write instead, if a def that nothing names seems to be meant as an event; otherwise empty.
    QString eventMistakenFor(const Definition& definition);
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
    static const QRegularExpression key(
        R"(\A(?i:On_?)?(?:(?i:Key_)(\w+?)(?:_((?i:Pressed|Released)))?|Key([A-Z0-9]\w*?)_?(Pressed|Released))\z)");
    static const QRegularExpression action(
        R"(\A(?:On_?)?(?:(IA_\w+?)(?:_(Pressed|Released|Triggered|Started|Ongoing|Canceled|Completed))?|(\w+)_(Triggered|Started|Ongoing|Canceled|Completed))\z)",
        QRegularExpression::CaseInsensitiveOption);
    static const QStringList digits{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
    const bool isKey = head.definition->name.contains(key);
    const auto match = (isKey ? key : action).match(head.definition->name);
    if (!match.hasMatch())
        return false;
    QString name = match.captured(1) + match.captured(3);
    if (isKey && (folded(name) == "space" || digits.contains(folded(name))))
        name = folded(name) == "space" ? "SpaceBar" : QString::number(digits.indexOf(folded(name)));
    QString exit = (match.captured(2) + match.captured(4)).toLower();
    if (exit.isEmpty() || exit == "pressed")
        exit = isKey ? "pressed" : "started";
    else if (exit == "released" && !isKey)
        exit = "completed";

    const auto ids = m_palette.search("Events|" + name);
    for (const QString& id : ids.value_or(QStringList()))
        if (id.startsWith("Input|") && id.contains("Action") != isKey && folded(titleOf(id)) == folded(name)) {
            head.kind = Head::Kind::Input;
            head.event = id;
            head.name = (isKey ? "Key_" : "") + titleOf(id) + '_' + exit.left(1).toUpper() + exit.mid(1);
            head.pinsKey = isKey ? "key" : QString();
            return true;
        }
    if (ids && match.hasCaptured(1))
        refuse(head,
               isKey ? "This Blueprint has no event for a key " + name +
                           ". Only an actor takes input, and keys have names such as E, SpaceBar or LeftMouseButton."
                     : "There is no input action " + name + '.');
    return !ids || match.hasCaptured(1);
}

std::optional<QStringList> HeadResolver::eventsOf(const Component& component, const QString& wanted) {
    if (m_members.outline.isWidget)
        return component.events.value_or(QStringList(wanted));
    return m_palette.names({Topic::ComponentEvents, component.classPath});
}

bool HeadResolver::asComponentEvent(Head& head) {
    const QString name = head.definition->name;
    for (qsizetype at = name.lastIndexOf('_'); at > 0; at = name.lastIndexOf('_', at - 1)) {
        const Component* component = m_members.outline.component(name.left(at));
        component = component != nullptr ? component : m_members.outline.component(bareEventName(name.left(at)));
        if (component == nullptr)
            continue;
        const auto events = eventsOf(*component, name.mid(at + 1));
        head.kind = Head::Kind::OfComponent;
        head.component = component->name;
        head.event = eventNamed(events.value_or(QStringList()), name.mid(at + 1));
        head.pinsKey = component->classPath + ' ' + head.event;
        if (!head.event.isEmpty())
            head.name = component->name + '_' + bareEventName(head.event);
        else if (events)
            refuse(head, QString("%1 has no event %2. It has: %3.")
                             .arg(component->name, name.mid(at + 1),
                                  events->isEmpty() ? "none" : shortened(events->join(", "), 600)));
        return true;
    }
    static const QRegularExpression commonEvent(R"(\A(.+)_(On)?(Component)?((Begin|End)Overlap|Hit|Clicked)\z)");
    const auto match = commonEvent.match(name);
    if (match.hasMatch())
        refuse(head, QString("There is no %1 %2. Add it in `%1s`.")
                         .arg(m_members.outline.isWidget ? "widget" : "component", match.captured(1)));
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
    const bool isCalled =
        head.event != name && std::ranges::any_of(m_all, [&](const Definition& other) {
            return &other != head.definition && callsAny(other, [&](const QString& called) { return called == name; });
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

QString HeadResolver::eventMistakenFor(const Definition& definition) {
    static const QRegularExpression otherEngines(R"(\A(On_?)?(Update|FixedUpdate|Awake|_process|_ready)\z)",
                                                 QRegularExpression::CaseInsensitiveOption);
    const QString name = definition.name;
    if (std::ranges::any_of(
            m_all, [&](const Definition& other) { return &other != &definition && other.source.contains(name); }))
        return {};
    if (m_members.outline.isWidget && (name.contains(otherEngines) || bareEventName(name) == "BeginPlay"))
        return "A widget has Construct and Tick.";
    if (name.contains(otherEngines))
        return "Write BeginPlay or Tick.";
    if (name.contains("Overlap") || name.contains("TriggerEnter"))
        return "Write ActorBeginOverlap, or a component's event such as Trigger_BeginOverlap.";
    for (const QString& event :
         m_palette.names({Topic::Events, m_members.isNew ? m_members.outline.parent : m_members.outline.path})
             .value_or(QStringList())) {
        const QString bare = folded(bareEventName(event));
        const QString given = folded(bareEventName(name));
        const auto differing = std::ranges::mismatch(bare, given);
        const qsizetype same = differing.in1 - bare.begin();
        const bool differsByOneLetter = bare.mid(same + 1) == given.mid(same + 1) ||
                                        bare.mid(same + 1) == given.mid(same) || bare.mid(same) == given.mid(same + 1);
        if (bare.size() > 6 && differsByOneLetter && bare != given)
            return "Write " + bareEventName(event) + '.';
    }
    return {};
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
    if (const QString meant = eventMistakenFor(definition); !meant.isEmpty())
        m_mistakes[{definition.at.line, definition.at.column}] =
            definition.name + " is no event, and nothing calls it. " + meant;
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
    head.outputs = valuePinsOf(node.outputs);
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
        if (m_members.outline.isWidget)
            refuse(head, "A widget has no construction script. Write Construct or PreConstruct.");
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

/// Logic that is not in the text may call an event that now waits, and would no longer wait for its end.
void refuseCallersThatGoOn(const std::vector<Head>& heads, const Members& members, const std::vector<Callable>& before,
                           Mistakes& mistakes) {
    QSet<QString> rewritten;
    for (const Head& head : heads)
        if (head.graph != nullptr)
            for (const QString& node : nodesRunFrom(*head.graph, head.start))
                rewritten += head.graph->path + node;
    for (const Callable& old : before) {
        const Callable& now = *members.callable(old.name);
        for (const Graph& graph : members.outline.graphs)
            for (const Node& node : graph.nodes())
                if (now.waits && !old.waits && now.definition != nullptr &&
                    node.name.startsWith("K2Node_CallFunction") && folded(titleOf(node.typeId)) == folded(old.name) &&
                    !rewritten.contains(graph.path + node.name) &&
                    nextAfter(graph, {node.name, firstExecPin(node.outputs)}))
                    mistakes.try_emplace(
                        {now.definition->at.line, 1},
                        old.name + " would wait, and a caller in " + graph.name() +
                            " goes on afterwards without waiting for it. If that is meant, put `@event` above it.");
    }
}

} // namespace

std::vector<Head> resolveHeads(const std::vector<Definition>& definitions, Members& members, Palette& palette,
                               Mistakes& mistakes) {
    const std::vector<Callable> before = members.callables = existingCallables(members.outline);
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
    refuseCallersThatGoOn(heads, members, before, mistakes);
    return heads;
}

} // namespace callsheet::blueprints
