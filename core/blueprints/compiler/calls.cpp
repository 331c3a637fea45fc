#include "core/base/text.h"
#include "core/blueprints/compiler/translate.h"

#include <QRegularExpression>
#include <ranges>

namespace callsheet::blueprints::compiler {
namespace {

/// Works out the target and then the arguments, in the order of the text.
Call callIn(Draft& draft, const Expression& expression) {
    static const QRegularExpression library(R"(\A(math|unreal|\w+Library|\w+Statics)\z)");
    const Expression& callee = expression.operands[0];
    Call call{callee.text.mid(callee.text.startsWith("K2_") ? 3 : 0)};
    if (callee.kind == Expression::Kind::Member && calledName(expression).isEmpty() &&
        !callee.operands[0].dottedName().contains(library)) {
        call.target = settled(draft, evaluate(draft, callee.operands[0]));
    } else if (callee.kind != Expression::Kind::Name && callee.kind != Expression::Kind::Member) {
        call.target = draft.refuse("Only a name can be called.");
    }
    for (const Expression& argument : expression.operands | std::views::drop(1)) {
        const bool isNamed = argument.kind == Expression::Kind::NamedArgument;
        call.arguments.emplace_back(isNamed ? argument.text : QString(), evaluate(draft, argument));
    }
    // A list that starts empty has the type of what is put into it.
    const QString owner = callee.kind == Expression::Kind::Member ? callee.operands[0].dottedName() : QString();
    if (call.title == "append" && call.arguments.size() == 1 && draft.locals.contains(owner) &&
        draft.lessons.types[draft.locals[owner].key] == Type().list())
        widenStorage(draft, draft.locals[owner].key, settled(draft, call.arguments[0].second).type.list());
    return call;
}

/// No tool says whether a hand-made function is pure, but the node by which other classes call it shows that.
std::optional<bool> isPureFunction(Draft& draft, const Callable& function) {
    if (function.isPure)
        return function.isPure;
    const auto ids = draft.palette.search(folded(function.name));
    if (!ids)
        return std::nullopt;
    for (const QString& id : *ids)
        if (folded(id) == folded("Class" + draft.members.outline.name() + function.name)) {
            const auto type = draft.palette.node(id);
            return type ? std::optional(!type->id.isEmpty() && type->isPure()) : std::nullopt;
        }
    return false;
}

Value callOwn(Draft& draft, const Callable& callable, const Call& call, bool isLast) {
    const auto isPure = isPureFunction(draft, callable);
    if (!isPure)
        return {};
    NodeType type = describedNode("CallFunction|" + callable.name, *isPure, callable.inputs, callable.outputs);
    if (call.target)
        type.inputs.push_back({"self", call.target->type});
    auto arguments = bindArguments(type, call);
    if (!arguments)
        return draft.refuse("The call does not fit " + type.signature() + ". " + arguments.error().message);
    if (callable.definition != nullptr)
        for (const auto& parameter : callable.definition->parameters) {
            const int pin = indexOfPin(type.inputs, parameter.name);
            if (pin < 0 || std::ranges::count(*arguments, pin, &Argument::pin) > 0)
                continue;
            if (!parameter.fallback)
                return draft.refuse(callable.name + " needs a value for " + parameter.name + '.');
            if (!isHarmless(draft, *parameter.fallback))
                return draft.refuse("The default of " + parameter.name + " must be a value that is written out.");
            arguments->push_back({pin, evaluate(draft, *parameter.fallback)});
        }
    if (callable.waits && !isLast && !call.target)
        return draft.refuse(callable.name + " waits, and Unreal would go on here without waiting for it. Call it last, "
                                            "or move what follows to its end.");
    return invoke(draft, type, std::move(*arguments));
}

Value callExisting(Draft& draft, bool isLast) {
    draft.body.callsExisting = true;
    if (!draft.head.hasExisting)
        return {.form = Value::Form::Nothing};
    if (!draft.head.results.empty() && !isLast)
        return draft.refuse("In a function with a result, existing() returns, and so must come last.");
    if (isLast) {
        draft.run({Body::existing});
        return {.form = Value::Form::Nothing};
    }
    const Value sequence = applyNode(draft, "Utilities|FlowControl|Sequence", {}, state::world);
    if (!sequence.isMissing()) {
        draft.run({Body::existing});
        draft.goOnFrom(sequence.pin.node, ">1");
    }
    return sequence;
}

Value callSuper(Draft& draft) {
    if (!draft.head.callsParent && !draft.members.outline.parent.startsWith("/Script/"))
        return draft.head.graph == nullptr
                   ? draft.postpone()
                   : draft.refuse("This entry has no call to its parent, and no tool can make one. The user can add it "
                                  "with Add Call to Parent Function.");
    if (draft.head.callsParent && draft.flow.ends != std::vector<Body::End>{{Body::anchor}} &&
        draft.at.line != draft.head.definition->body.front().at.line)
        return draft.refuse("The call to the parent stays first, so super() must be the first statement.");
    return {.form = Value::Form::Nothing};
}

/// A timer is given a def, and the editor's node wants an object and a name.
void spellOutTimer(Draft& draft, Call& call) {
    static const QRegularExpression timer(R"(\A(Set|Clear|Pause|Unpause)Timer(byEvent|byFunctionName)?\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto match = timer.match(QString(call.title).remove('_'));
    if (!match.hasMatch() || call.arguments.empty())
        return;
    call.title = match.captured(1) + "TimerbyFunctionName";
    for (auto& [name, value] : call.arguments)
        name = QStringList{"event", "delegate", "function"}.contains(folded(name)) ? "FunctionName" : name;
    const bool hasObject = call.target || std::ranges::any_of(call.arguments, [](const auto& argument) {
                               return argument.second.type.is(Type::Kind::Object) || argument.second.isMissing();
                           });
    if (!hasObject)
        call.arguments.insert(call.arguments.begin(), {{}, readName(draft, "self", false)});
    const bool isOnSelf = std::ranges::count(call.arguments, Value::Form::Self,
                                             [](const auto& argument) { return argument.second.form; }) > 0;
    for (auto& [name, value] : call.arguments) {
        const QString named = textOf(value.literal);
        const Callable* own = draft.members.callable(named);
        if (!isOnSelf || named.isEmpty() || (own == nullptr && !draft.members.outline.parent.startsWith("/Script/")))
            continue;
        if (own == nullptr || !own->inputs.empty())
            draft.refuse("A timer needs a def of this Blueprint that has no parameters, and " + named + " is none.");
        else
            value.literal = own->name;
    }
}

/// Refuses the nodes that a statement cannot stand for.
bool isPlainNode(Draft& draft, const NodeType& type) {
    const auto exits = std::ranges::count_if(type.outputs, &Pin::isExec);
    if (exits > 1)
        draft.refuse(QString("%1. Write it as `match %2(...):` with a `case` for each exit.")
                         .arg(type.signature(), titleOf(type.id)));
    return exits <= 1;
}

std::optional<Overload> resolveNode(Draft& draft, const Call& call) {
    if (folded(call.title).contains("timeline")) {
        draft.refuse("No tool can fill a timeline. Change the value in Tick, with lerp or FInterpTo.");
        return std::nullopt;
    }
    auto overload = chooseOverload(draft, call);
    if (!overload)
        return overload;
    const Pins& inputs = overload->type.inputs;
    const auto entries = std::ranges::count_if(
        inputs, [](const Pin& pin) { return pin.isExec() && pin.name != "Reset" && pin.name != "Break"; });
    if (entries > 1) {
        draft.refuse(call.title + " has several entries, which the language cannot say. Use a bool variable and `if`.");
        return std::nullopt;
    }
    return overload;
}

} // namespace

Value callNode(Draft& draft, const Call& call) {
    const auto overload = resolveNode(draft, call);
    if (!overload || !isPlainNode(draft, overload->type))
        return {};
    const bool changesNothing = overload->type.id.startsWith("Development|Print");
    return invoke(draft, overload->type, overload->arguments, changesNothing ? QString() : state::world);
}

std::optional<Overload> resolveCall(Draft& draft, const Expression& expression) {
    return resolveNode(draft, callIn(draft, expression));
}

Value evaluateCall(Draft& draft, const Expression& expression) {
    const bool isLast = draft.lastCall == &expression;
    const Expression& callee = expression.operands[0];
    if (calledName(expression) == "super" ||
        (callee.kind == Expression::Kind::Member && calledName(callee.operands[0]) == "super"))
        return callSuper(draft);
    if (calledName(expression) == "existing")
        return callExisting(draft, isLast);

    Call call = callIn(draft, expression);
    if (call.target && call.target->isMissing())
        return {};
    if (call.title == "Cast" || call.title.startsWith("CastTo"))
        return draft.refuse("Write a cast as `if isinstance(x, Class):`, after which x has that class.");
    const Callable* own = draft.members.callable(call.title);
    const bool isOnOwnClass = !call.target || call.target->type == Type::objectOf(draft.members.outline.name());
    if (own != nullptr && isOnOwnClass && (own->name == call.title || !isPureBuiltIn(call.title)))
        return callOwn(draft, *own, call, isLast);
    if (const auto value = callBuiltIn(draft, call))
        return *value;
    spellOutTimer(draft, call);
    return callNode(draft, call);
}

} // namespace callsheet::blueprints::compiler
