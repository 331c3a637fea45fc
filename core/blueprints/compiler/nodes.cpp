#include "core/blueprints/compiler/translate.h"
#include "core/unreal/checks/call_reach.h"

#include <QRegularExpression>

namespace callsheet::blueprints::compiler {
namespace {

bool isWildcard(const Pin& pin) {
    return pin.type.kind == Type::Kind::Wildcard;
}

bool changesList(const NodeType& type, const Pin& input) {
    return input.name == "TargetArray" && !type.isPure();
}

/// Gives the arguments their pins' types, and says what the node's wildcards stand for.
Type typeArguments(Draft& draft, const NodeType& type, Arguments& arguments) {
    Type wildcard;
    bool isOfList = false;
    for (Argument& argument : arguments) {
        const Pin& pin = type.inputs[argument.pin];
        if (!isWildcard(pin) || isOfList)
            argument.value =
                converted(draft, argument.value,
                          isWildcard(pin) ? Type{wildcard.kind, wildcard.name, pin.type.isList} : pin.type);
        else
            argument.value = settled(draft, argument.value);
        // The node must change the list itself, and no copy from before a call in a later argument.
        if (changesList(type, pin))
            argument.value.since = draft.now();
        if (pin.byReference || argument.value.form == Value::Form::Self)
            argument.value = wired(draft, argument.value);
        if (isWildcard(pin) && wildcard.kind == Type::Kind::Unknown) {
            isOfList = pin.type.isList;
            wildcard = isOfList ? argument.value.type.element() : argument.value.type;
        }
    }
    // A wildcard takes no literal until a wire has given it a type.
    const auto fillsWildcard = [&](const Argument& argument) { return isWildcard(type.inputs[argument.pin]); };
    const auto first = std::ranges::find_if(arguments, fillsWildcard);
    if (first != arguments.end() && std::ranges::none_of(arguments, [&](const Argument& argument) {
            return fillsWildcard(argument) && argument.value.form == Value::Form::Pin &&
                   argument.value.type == first->value.type;
        }))
        first->value = wired(draft, first->value);
    return wildcard;
}

/// What a pure node depends on besides its inputs.
QSet<QString> ownReadsOf(const NodeType& type) {
    static const QRegularExpression plain(
        R"(\A(Math|Utilities\|(Operators|String|Text|Name|Array|Enum|Struct|Select))\b|\|(Make|Break)[A-Z])");
    if (type.id.contains("Random"))
        return {state::chance};
    return type.id.contains(plain) ? QSet<QString>() : QSet<QString>{state::world};
}

/// The class that a node such as Spawn Actor gives its result; empty for any other.
QString classOfResult(const NodeType& type, const Arguments& arguments) {
    static const QRegularExpression typedByClass(R"((of|from|by)Class\w*\z|\|CreateWidget\z)",
                                                 QRegularExpression::CaseInsensitiveOption);
    for (const Argument& argument : arguments)
        if (argument.value.type.is(Type::Kind::Class) && argument.value.literal.is_string() &&
            type.id.contains(typedByClass))
            return classNameIn(textOf(argument.value.literal));
    return {};
}

/// Whether a node of a gameplay category is given a name that can lead anywhere: a server's address for a level's, or
/// any function for a timer's.
bool takesOpenName(const Draft& draft, const NodeType& type, const Arguments& arguments) {
    static const QRegularExpression plainLevel(R"(\A[\w/]+\z)", QRegularExpression::UseUnicodePropertiesOption);
    const auto given = [&](const char* pin) {
        const auto found = std::ranges::find(arguments, indexOfPin(type.inputs, pin), &Argument::pin);
        return found == arguments.end() ? Value() : found->value;
    };
    if (type.id.contains("SetTimer") && indexOfPin(type.inputs, "FunctionName") >= 0)
        return draft.members.callable(textOf(given("FunctionName").literal)) == nullptr;
    return type.id.contains("OpenLevel") && indexOfPin(type.inputs, "LevelName") >= 0 &&
           !textOf(given("LevelName").literal).contains(plainLevel);
}

void judgeRisk(Draft& draft, const NodeType& type, const Arguments& arguments) {
    if (type.isOwnMember || (unreal::isGameplayNode(type.id) && !takesOpenName(draft, type, arguments)))
        return;
    const int target = indexOfPin(type.inputs, "self");
    if (target < 0 || draft.palette.isBlueprintOfProject(type.inputs[target].type.name) == false)
        draft.riskyNodes += type.id;
}

} // namespace

NodeType describedNode(const QString& id, bool isPure, Pins inputs, Pins outputs) {
    if (!isPure) {
        inputs.insert(inputs.begin(), {">0", {Type::Kind::Exec}});
        outputs.insert(outputs.begin(), {">0", {Type::Kind::Exec}});
    }
    return {.id = id, .inputs = std::move(inputs), .outputs = std::move(outputs), .isOwnMember = true};
}

Value invoke(Draft& draft, const NodeType& type, Arguments arguments, const QString& changes) {
    std::ranges::stable_sort(arguments, {}, &Argument::pin);
    // In a palette whose conversions have other pins than expected, each would need another without end.
    constexpr int mostConversions = 8;
    if (draft.converting >= mostConversions)
        return draft.refuse("The editor's node " + type.signature() + " does not have the pins that this needs.");
    ++draft.converting;
    const Type wildcard = typeArguments(draft, type, arguments);
    --draft.converting;
    const bool isWhole =
        std::ranges::none_of(arguments, [](const Argument& argument) { return argument.value.isMissing(); });
    if (isWhole || !unreal::isGameplayNode(type.id))
        judgeRisk(draft, type, arguments);
    if (!isWhole)
        return {};

    const int node = draft.add(type);
    QSet<QString> reads = ownReadsOf(type);
    for (const Argument& argument : arguments) {
        draft.feed(node, type.inputs[argument.pin].name, argument.value);
        reads += argument.value.reads;
    }
    if (!type.isPure()) {
        draft.run({node, ">0"});
        draft.goOnFrom(node, ">0");
        draft.change(changes);
        for (const Argument& argument : arguments)
            if (changesList(type, type.inputs[argument.pin]))
                for (const QString& list : argument.value.reads)
                    draft.change(list);
        reads.clear();
    }

    const QString className = classOfResult(type, arguments);
    std::vector<Value> outputs;
    for (const Pin& pin : type.outputs) {
        Type given =
            isWildcard(pin) ? Type{wildcard.kind, wildcard.name, pin.type.isList || wildcard.isList} : pin.type;
        given.name = given.kind == Type::Kind::Object && !className.isEmpty() ? className : given.name;
        if (!pin.isExec())
            outputs.push_back({.form = Value::Form::Pin,
                               .type = given,
                               .pin = {node, pin.name},
                               .reads = reads,
                               .since = draft.now()});
    }
    if (outputs.empty())
        return {.form = Value::Form::Nothing, .pin = {node}};
    const auto returned = std::ranges::find(outputs, "ReturnValue", [](const Value& one) { return one.pin.pin; });
    Value result = returned != outputs.end() ? *returned : outputs[0];
    if (outputs.size() > 1)
        result.parts = std::move(outputs);
    return result;
}

Value applyNode(Draft& draft, const QString& id, const std::vector<Value>& values, const QString& changes) {
    const auto type = draft.builtIn(id);
    if (!type)
        return {};
    Arguments arguments;
    for (int index = 0; index < std::ssize(values); ++index) {
        const int pin = indexOfEnd(type->inputs, '#' + QString::number(index));
        if (pin < 0)
            return draft.refuse("The editor's node " + type->signature() + " has fewer pins than this needs.");
        if (values[index].form != Value::Form::Nothing)
            arguments.push_back({pin, values[index]});
    }
    return invoke(draft, *type, std::move(arguments), changes);
}

} // namespace callsheet::blueprints::compiler
