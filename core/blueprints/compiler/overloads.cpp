#include "core/base/text.h"
#include "core/blueprints/compiler/translate.h"

#include <QRegularExpression>

namespace callsheet::blueprints::compiler {
namespace {

/// Probing makes a node, so a common title is not tried in every class that has it.
constexpr qsizetype mostCandidates = 16;

bool isEventId(const QString& id) {
    static const QRegularExpression event(R"(\AAddEvent\||\AInput\|\w*Events\||\|(Assign|Event)[^|]*\z|AddTimeline)");
    return id.contains(event);
}

/// The folded titles that a call may mean. The palette drops a Boolean's `b`.
QStringList titlesFor(const QString& title) {
    static const QRegularExpression ofFlag(R"(\A([GS]et)b(?=\p{Lu}))");
    QStringList titles{folded(title), folded(QString(title).replace(ofFlag, R"(\1)"))};
    titles.removeDuplicates();
    return titles;
}

QStringList wordsOf(const QString& title) {
    return spacedName(title).replace('_', ' ').split(' ', Qt::SkipEmptyParts);
}

/// The ids with the call's title, with their repeats.
std::optional<QStringList> idsFor(Draft& draft, const Call& call) {
    QStringList filters = titlesFor(call.title);
    // In `SinDegrees`, the last word may be the bracketed suffix.
    if (const QStringList words = wordsOf(call.title); words.size() > 1 && !call.onlyVariables)
        filters += words.mid(0, words.size() - 1).join(QString()) + '(' + words.last();
    for (const QString& filter : std::as_const(filters)) {
        auto ids = draft.palette.search(filter);
        if (!ids)
            return std::nullopt;
        ids->removeIf([&, titles = titlesFor(call.title)](const QString& id) {
            return isEventId(id) || (call.onlyVariables && !id.startsWith("Variables|")) ||
                   !(titles.contains(folded(titleOf(id))) || titles.contains(folded(id.section('|', -1))));
        });
        if (!ids->isEmpty())
            return ids;
    }
    return QStringList();
}

/// Names the nodes whose titles are nearest, with their pins.
void refuseUnknownNode(Draft& draft, const Call& call) {
    QStringList words = wordsOf(call.title);
    std::ranges::stable_sort(words, std::greater(), &QString::size);
    QStringList ids;
    for (const QString& filter : words.mid(0, 2) + QStringList(call.title.left(5)))
        ids += draft.palette.search(filter).value_or(QStringList());
    ids.removeIf(isEventId);
    QStringList titles;
    for (const QString& id : std::as_const(ids))
        titles += titleOf(id);
    for (const Callable& own : draft.members.callables)
        titles += own.name;
    QStringList nearest;
    for (const QString& title : nearestNames(call.title, titles)) {
        const qsizetype index = titles.indexOf(title);
        const auto node =
            index < ids.size() && !draft.palette.hasQuestions() ? draft.palette.node(ids[index]) : NodeType();
        nearest += node && !node->id.isEmpty() ? node->signature() : title;
    }
    const bool isOnActor = call.target && call.target->type == Type::objectOf("Actor");
    draft.refuse("There is no node " + call.title + '.' +
                 (nearest.isEmpty() ? "" : " Nearest: " + nearest.join("; ") + '.') +
                 (isOnActor ? " For a member of its own class, check it with `isinstance` first." : ""));
}

int inputNamed(const NodeType& type, const QString& name) {
    for (const char* prefix : {"", "b", "In", "New", "bNew"})
        if (const int index = indexOfPin(type.inputs, prefix + name); index >= 0 && !type.inputs[index].isExec())
            return index;
    return folded(name) == "target" ? indexOfPin(type.inputs, "self") : -1;
}

/// One way to read a call as a node. A lower cost is likelier.
struct Reading {
    Overload overload;
    int cost = 0;
    QString objection;
};

QString objectionTo(const Draft& draft, const Pin& pin, const Value& value) {
    if (value.form == Value::Form::Word)
        return unknownName(draft, textOf(value.literal));
    if (pin.type.isStruct("Rotator"))
        return "Write a rotator as Rotator(yaw=90).";
    const bool needsCast =
        value.form == Value::Form::Pin && value.type.is(Type::Kind::Object) && pin.type.is(Type::Kind::Object);
    return QString("%1 cannot be a %2.")
               .arg(pin.name == "self" ? "Its target" : pin.name,
                    value.parts.empty() || value.form == Value::Form::Pin ? value.type.spelling() : "list") +
           (needsCast ? " Check it with `if isinstance(x, " + pin.type.spelling() + "):` first." : "");
}

Reading readingOf(Draft& draft, const NodeType& type, const Call& call, int cost) {
    Reading reading{{type}, cost + (type.id.startsWith("Class|") ? 2 : 0) + (type.id.startsWith("Variables|") ? 1 : 0)};
    auto arguments = bindArguments(type, call);
    if (!arguments)
        return {.overload = {type}, .objection = arguments.error().message};
    const int target = indexOfPin(type.inputs, "self");
    if (target >= 0 && std::ranges::count(*arguments, target, &Argument::pin) == 0)
        arguments->push_back({target, readName(draft, "self", false)});
    for (const Argument& argument : *arguments) {
        const Pin& pin = type.inputs[argument.pin];
        const int distance = distanceTo(draft, argument.value, pin.type).value_or(0);
        if (distance < 0 && reading.objection.isEmpty())
            reading.objection = objectionTo(draft, pin, argument.value);
        reading.cost += distance * 4;
    }
    // A target without a wire is the Blueprint itself.
    std::erase_if(*arguments,
                  [&](const Argument& one) { return one.pin == target && one.value.form == Value::Form::Self; });
    reading.overload.arguments = std::move(*arguments);
    return reading;
}

void addReadings(Draft& draft, const NodeType& type, const Call& call, std::vector<Reading>& readings) {
    constexpr int inLibrary = 100;
    constexpr int withTargetAsArgument = 200;
    const bool hasTarget = indexOfPin(type.inputs, "self") >= 0;
    if (type.id.isEmpty())
        return;
    if (!hasTarget && call.target && call.target->form != Value::Form::Self) {
        Call moved{call.title, {}, call.arguments};
        moved.arguments.insert(moved.arguments.begin(), {{}, *call.target});
        // A variable of the parent class has no target, and is no member of another object.
        if (!type.id.startsWith("Variables|"))
            readings.push_back(readingOf(draft, type, moved, inLibrary));
        return;
    }
    readings.push_back(readingOf(draft, type, {call.title, hasTarget ? call.target : std::nullopt, call.arguments},
                                 hasTarget || type.id.startsWith("Variables|") ? 0 : inLibrary));
    if (hasTarget && !call.target && !call.arguments.empty() && call.arguments[0].first.isEmpty() &&
        call.arguments[0].second.type.is(Type::Kind::Object)) {
        const Call moved{call.title, call.arguments[0].second, {call.arguments.begin() + 1, call.arguments.end()}};
        readings.push_back(readingOf(draft, type, moved, withTargetAsArgument));
    }
}

/// The classes that may own a node for this target, for an id that names several nodes.
QStringList declaringClassesFor(Draft& draft, const QString& className) {
    QStringList paths;
    for (const QString& base : QStringList{className, "Character", "Pawn", "PlayerController", "Controller", "Actor",
                                           "PrimitiveComponent", "SceneComponent", "ActorComponent"})
        if (draft.palette.isA(className, base) == true)
            paths += draft.palette.classPath(base).value_or(QString());
    paths.removeAll(QString());
    paths.removeDuplicates();
    return paths;
}

bool hasSoundReading(const std::vector<Reading>& readings) {
    return std::ranges::any_of(readings, [](const Reading& one) { return one.objection.isEmpty(); });
}

/// Tries the likeliest nodes first, and the others only if none of those fits.
std::vector<Reading> readingsOf(Draft& draft, const Call& call, const QStringList& ids) {
    QString className = draft.members.outline.name();
    if (call.target || (!call.arguments.empty() && call.arguments[0].second.type.is(Type::Kind::Object)))
        className = (call.target ? *call.target : call.arguments[0].second).type.name;
    QStringList likely;
    QStringList others;
    for (const QString& id : ids)
        (id.startsWith("Class|") && folded(id.section('|', 1, 1)) != folded(className) ? others : likely) += id;
    std::vector<Reading> readings;
    for (QStringList group : {likely, others}) {
        group.removeDuplicates();
        if (hasSoundReading(readings) || (!readings.empty() && draft.palette.hasQuestions()))
            break;
        for (const QString& id : group.mid(0, mostCandidates))
            if (const auto type = draft.palette.node(id))
                addReadings(draft, *type, call, readings);
    }
    for (const QString& id : QSet<QString>(likely.begin(), likely.end()))
        if (ids.count(id) > 1 && !hasSoundReading(readings) && !draft.palette.hasQuestions())
            for (const QString& owner : declaringClassesFor(draft, className))
                if (const auto type = draft.palette.node(id, owner); type && !hasSoundReading(readings))
                    addReadings(draft, *type, call, readings);
    return readings;
}

} // namespace

Result<Arguments> bindArguments(const NodeType& type, const Call& call) {
    Arguments bound;
    if (call.target)
        bound.push_back({indexOfPin(type.inputs, "self"), *call.target});
    int position = 0;
    for (const auto& [name, value] : call.arguments) {
        const int pin =
            name.isEmpty() ? indexOfEnd(type.inputs, '#' + QString::number(position++)) : inputNamed(type, name);
        if (pin < 0)
            return fail(name.isEmpty() ? "It has fewer pins than the call has arguments."
                                       : "It has no pin " + name + '.');
        if (std::ranges::count(bound, pin, &Argument::pin) > 0)
            return fail(type.inputs[pin].name + " is given twice.");
        bound.push_back({pin, value});
    }
    return bound;
}

std::optional<bool> paletteHas(Draft& draft, const Call& call) {
    const auto ids = idsFor(draft, call);
    return ids ? std::optional(!ids->isEmpty()) : std::nullopt;
}

std::optional<Overload> chooseOverload(Draft& draft, const Call& call) {
    if (call.target && call.target->isMissing())
        return std::nullopt;
    if (call.target && call.target->form != Value::Form::Self &&
        draft.members.unfinishedClasses.contains(folded(call.target->type.name))) {
        draft.postpone();
        return std::nullopt;
    }
    const auto ids = idsFor(draft, call);
    std::vector<Reading> readings = ids ? readingsOf(draft, call, *ids) : std::vector<Reading>();
    if (ids && (ids->isEmpty() || (readings.empty() && !draft.palette.hasQuestions())))
        refuseUnknownNode(draft, call);
    if (readings.empty())
        return std::nullopt;

    std::ranges::stable_sort(readings, {},
                             [](const Reading& one) { return std::pair(!one.objection.isEmpty(), one.cost); });
    const Reading& best = readings[0];
    QStringList described;
    for (const Reading& reading : readings)
        if (best.objection.isEmpty() ? reading.objection.isEmpty() && reading.cost == best.cost : described.size() < 3)
            described += (reading.overload.type.signature() + ". " + reading.objection).trimmed();
    described.removeDuplicates();
    if (best.objection.isEmpty() && described.size() == 1)
        return best.overload;
    if (std::ranges::none_of(call.arguments, [](const auto& argument) { return argument.second.isMissing(); }))
        draft.refuse(
            (best.objection.isEmpty() ? call.title + " could be any of these: " : QString("The call does not fit ")) +
            described.join(' '));
    return std::nullopt;
}

} // namespace callsheet::blueprints::compiler
