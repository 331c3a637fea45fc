#include "core/base/text.h"
#include "core/blueprints/compiler/translate.h"

#include <QRegularExpression>
#include <ranges>

namespace callsheet::blueprints::compiler {
namespace {

using Syntax = Expression::Kind;

Value constantOf(const Expression& expression) {
    const Json& constant = expression.constant;
    if (constant.is_number()) {
        bool isWhole = false;
        const int whole = expression.text.toInt(&isWhole);
        return isWhole ? Value::ofInt(whole) : Value::of(constant.get<double>(), {Type::Kind::Float});
    }
    if (constant.is_null())
        return Value::of(nullptr, Type::objectOf({}));
    return Value::of(constant, {constant.is_boolean() ? Type::Kind::Bool : Type::Kind::String});
}

Value formattedField(Draft& draft, const Expression& field) {
    static const QRegularExpression rounded(R"(\A\.(\d)f\z)");
    Value value = evaluate(draft, field.operands[0]);
    if (field.text.isEmpty() || field.text == "s" || field.text == "d")
        return value;
    const auto match = rounded.match(field.text);
    if (!match.hasMatch())
        return draft.refuse("An f-string here takes only a format such as `.2f`.");
    // Unreal prints no trailing zeros, so the format can only round.
    const Value scale = Value::of(std::pow(10.0, match.captured(1).toInt()), {Type::Kind::Float});
    if (scale.literal == 1)
        return applyNode(draft, "Math|Float|Round", {value});
    return calculated(draft, applyNode(draft, "Math|Float|Round", {calculated(draft, value, "*", scale)}), "/", scale);
}

Value memberValue(Draft& draft, const Expression& expression) {
    if (expression.dottedName() == "self." + expression.text)
        return readName(draft, expression.text, false);
    if (expression.dottedName() == "math.pi")
        return readName(draft, "pi", false);
    Value owner = evaluate(draft, expression.operands[0]);
    if (owner.form == Value::Form::Word && textOf(owner.literal).startsWith('E'))
        return {.form = Value::Form::Word, .literal = expression.text};
    for (const Value& output : owner.parts)
        if (owner.form == Value::Form::Pin && folded(output.pin.pin) == folded(expression.text)) {
            // The output of a local is as old as the local.
            draft.use(owner);
            draft.share(owner);
            Value chosen = output;
            chosen.since = draft.now();
            return chosen;
        }
    owner = settled(draft, owner);
    if (owner.type.is(Type::Kind::Struct))
        return partOf(draft, owner, expression.text);
    if (owner.type.is(Type::Kind::Object))
        return callNode(draft, {"Get" + expression.text, owner});
    return owner.isMissing() ? owner : draft.refuse("A " + owner.type.spelling() + " has no " + expression.text + '.');
}

Value elementValue(Draft& draft, const Expression& expression) {
    Value list = settled(draft, evaluate(draft, expression.operands[0]));
    const Value index = evaluate(draft, expression.operands[1]);
    // As in Python, the element is taken from the list as a call in the index has left it.
    if (list.isVariable && list.type.isList)
        list.since = draft.now();
    if (list.type.isStruct("Vector") && index.isLiteralNumber() && index.literal >= 0 && index.literal <= 2)
        return partOf(draft, list, QString("xyz").at(index.literal.get<int>()));
    if (!list.type.isList)
        return list.isMissing() ? list : draft.refuse("A " + list.type.spelling() + " is no list.");
    return applyNode(draft, "Utilities|Array|Get(acopy)", {list, indexInto(draft, list, index)});
}

Value choiceValue(Draft& draft, const Expression& expression) {
    const auto& parts = expression.operands;
    if (std::ranges::all_of(parts, [&](const Expression& part) { return isHarmless(draft, part); })) {
        const Value condition = evaluate(draft, parts[1]);
        const Value first = settled(draft, evaluate(draft, parts[0]));
        const Value second = settled(draft, evaluate(draft, parts[2]));
        const Type type = commonTypeOf(draft, first.type, second.type);
        if (condition.isMissing() || first.isMissing() || second.isMissing())
            return {};
        if (condition.type.is(Type::Kind::Bool) && !type.isList && type.kind != Type::Kind::Unknown &&
            type.kind != Type::Kind::Object)
            return applyNode(draft, "Utilities|Select",
                             {converted(draft, second, type), converted(draft, first, type), wired(draft, condition)});
    }
    const Exits exits = branchOn(draft, parts[1]);
    Flow after;
    for (const size_t index : {0, 2}) {
        draft.flow = index == 0 ? exits.whenTrue : exits.whenFalse;
        writeStorage(draft, &expression.text, evaluate(draft, parts[index]));
        after.join(draft.flow);
    }
    draft.flow = after;
    return readStorage(draft, &expression.text);
}

Value logicValue(Draft& draft, const Expression& expression) {
    const auto isPlain = [&](const Expression& operand) {
        return isHarmless(draft, operand) || (&operand == expression.operands.data() && !needsBranches(operand));
    };
    if (!std::ranges::all_of(expression.operands, isPlain))
        return truthOf(draft, &expression.text, branchOn(draft, expression));
    Value whole;
    for (const Expression& operand : expression.operands) {
        Value value = settled(draft, evaluate(draft, operand));
        if (value.type.is(Type::Kind::Object))
            value = truthOf(draft, &operand.operators, branchOn(draft, value));
        else if (!value.isMissing() && !value.type.is(Type::Kind::Bool))
            value = draft.refuse("As a value, `and` and `or` take only what is true or false. Compare it first.");
        const QString id = expression.operators[0] == "and" ? "Math|Boolean|ANDBoolean" : "Math|Boolean|ORBoolean";
        whole = &operand == expression.operands.data() ? value : applyNode(draft, id, {whole, value});
    }
    return whole;
}

Value unaryValue(Draft& draft, const Expression& expression) {
    if (expression.text != "not") {
        const Value value = evaluate(draft, expression.operands[0]);
        return expression.text == "-" ? negated(draft, value) : value;
    }
    const Value value = evaluate(draft, expression.operands[0]);
    if (value.type.is(Type::Kind::Bool) || value.isMissing())
        return applyNode(draft, "Math|Boolean|NOTBoolean", {value});
    const Exits exits = branchOn(draft, value);
    return truthOf(draft, &expression.text, {exits.whenFalse, exits.whenTrue});
}

Value operatorValue(Draft& draft, const Expression& expression) {
    Value whole = evaluate(draft, expression.operands[0]);
    for (size_t index = 1; index < expression.operands.size(); ++index) {
        const Value next = evaluate(draft, expression.operands[index]);
        const QString& symbol = expression.operators[static_cast<qsizetype>(index) - 1];
        whole = expression.kind == Syntax::Comparison ? compared(draft, whole, symbol, next)
                                                      : calculated(draft, whole, symbol, next);
        // What has been worked out so far can go stale through a call in a later operand.
        whole.origin = &symbol;
        if (index + 1 == expression.operands.size()) {
            whole.origin = nullptr;
        } else if (draft.lessons.stored.contains(&symbol)) {
            writeStorage(draft, &symbol, whole);
            whole = readStorage(draft, &symbol);
        }
    }
    return whole;
}

Value valueOfExpression(Draft& draft, const Expression& expression) {
    if (needsBranches(expression) || (expression.kind == Syntax::Comparison && expression.operands.size() > 2))
        return truthOf(draft, &expression.text, branchOn(draft, expression));
    switch (expression.kind) {
    case Syntax::Constant:
        return constantOf(expression);
    case Syntax::Name:
        return readName(draft, expression.text, true);
    case Syntax::List:
    case Syntax::Joined: {
        Value all{.form = expression.text == "[" ? Value::Form::List : Value::Form::Tuple};
        for (const Expression& operand : expression.operands)
            all.parts.push_back(evaluate(draft, operand));
        if (expression.kind == Syntax::List)
            return all;
        Value text = Value::of("", {Type::Kind::String});
        for (const Value& part : all.parts)
            text = appended(draft, text, part);
        return text;
    }
    case Syntax::Formatted:
        return formattedField(draft, expression);
    case Syntax::Unary:
        return unaryValue(draft, expression);
    case Syntax::Arithmetic:
    case Syntax::Comparison:
        return operatorValue(draft, expression);
    case Syntax::Logic:
        return logicValue(draft, expression);
    case Syntax::Conditional:
        return choiceValue(draft, expression);
    case Syntax::Member:
        return memberValue(draft, expression);
    case Syntax::Index:
        return elementValue(draft, expression);
    case Syntax::Call:
        return evaluateCall(draft, expression);
    case Syntax::NamedArgument:
        break;
    }
    return evaluate(draft, expression.operands[0]);
}

} // namespace

Value indexInto(Draft& draft, const Value& list, const Value& index) {
    if (!index.isLiteralNumber() || index.literal >= 0)
        return index;
    draft.share(list);
    return calculated(draft, applyNode(draft, "Utilities|Array|Length", {list}), "-", negated(draft, index));
}

Value evaluate(Draft& draft, const Expression& expression) {
    // An expression's address stands for a local where it is that local's first mention.
    const void* key = &expression.at;
    if (const auto known = draft.known.find(key); known != draft.known.end())
        return known->second;
    const formula::Position outer = std::exchange(draft.at, expression.at);
    Value value = valueOfExpression(draft, expression);
    if (draft.lessons.stored.contains(key)) {
        writeStorage(draft, key, value);
        value = readStorage(draft, key);
    }
    value.origin = value.origin != nullptr ? value.origin : key;
    draft.at = outer;
    return value;
}

} // namespace callsheet::blueprints::compiler
