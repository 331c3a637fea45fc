#include "core/blueprints/compiler/translate.h"
#include "core/formula/values.h"

namespace callsheet::blueprints::compiler {
namespace {

const Type intType{Type::Kind::Int};
const Type floatType{Type::Kind::Float};

/// An operator takes its type from its wires, so the reading back checks what it came to.
Value wildcardOperator(Draft& draft, const QString& symbol, const Value& left, const Value& right, const Type& result) {
    static const QHash<QString, QString> titles{
        {"+", "Add"},        {"-", "Subtract"},         {"*", "Multiply"}, {"/", "Divide"},
        {"==", "Equal(==)"}, {"!=", "NotEqual(!=)"},    {"<", "Less(<)"},  {"<=", "LessEqual(<=)"},
        {">", "Greater(>)"}, {">=", "GreaterEqual(>=)"}};
    Value value = applyNode(draft, "Utilities|Operators|" + titles.value(symbol), {left, right});
    if (value.isMissing())
        return value;
    value.type = result;
    draft.body.nodes[value.pin.node].result = result.spelling();
    return value;
}

Value calculatedNumbers(Draft& draft, const Value& left, const QString& symbol, const Value& right) {
    const bool areWhole = left.type == intType && right.type == intType;
    const Type type = areWhole && symbol != "/" && symbol != "**" ? intType : floatType;
    if (left.isLiteralNumber() && right.isLiteralNumber() && symbol != "//" && symbol != "%") {
        const auto folded = formula::arithmetic(left.literal, symbol, right.literal);
        if (folded && type == floatType && symbol != "**")
            return Value::of(folded->get<double>(), type);
        if (folded && areWhole && folded->is_number_integer() && std::abs(folded->get<double>()) < 2e9)
            return Value::ofInt(folded->get<qint64>());
    }
    const Value first = converted(draft, left, type);
    const Value second = converted(draft, right, type);
    if (symbol == "%")
        return applyNode(draft, areWhole ? "Math|Integer|%(Integer)" : "Math|Float|%(Float)", {first, second});
    if (symbol == "**") {
        const Value power = applyNode(draft, "Math|Float|Power", {first, second});
        const bool staysWhole = areWhole && !(right.isLiteralNumber() && right.literal < 0);
        return staysWhole ? applyNode(draft, "Math|Float|Round", {power}) : power;
    }
    const Value result = wildcardOperator(draft, symbol.left(1), first, second, type);
    return symbol == "//" && !areWhole ? converted(draft, applyNode(draft, "Math|Float|Floor", {result}), floatType)
                                       : result;
}

/// The editor has no operator that adds rotators part by part.
Value calculatedRotators(Draft& draft, const Value& left, const QString& symbol, const Value& right) {
    const auto partsOf = [&](const Value& value) {
        draft.share(value);
        return value.type.isNumber() ? std::vector(3, value)
                                     : applyNode(draft, "Math|Rotator|BreakRotator", {value}).parts;
    };
    const std::vector<Value> first = partsOf(left);
    const std::vector<Value> second = partsOf(right);
    std::vector<Value> parts;
    for (size_t index = 0; index < std::min(first.size(), second.size()); ++index)
        parts.push_back(calculated(draft, first[index], symbol, second[index]));
    return parts.empty() ? Value() : madeStruct(draft, "Rotator", parts);
}

Value contained(Draft& draft, const Value& item, const Value& whole) {
    if (whole.form == Value::Form::Tuple || whole.form == Value::Form::List) {
        draft.share(item);
        Value any = Value::of(false, {Type::Kind::Bool});
        for (const Value& part : whole.parts) {
            const Value equal = compared(draft, item, "==", part);
            any = &part == whole.parts.data() ? equal : applyNode(draft, "Math|Boolean|ORBoolean", {any, equal});
        }
        return any;
    }
    if (whole.type.isWords())
        return applyNode(draft, "Utilities|String|Contains", {whole, item, Value::of(true, {Type::Kind::Bool})});
    if (whole.type.isList)
        return applyNode(draft, "Utilities|Array|ContainsItem", {whole, item});
    return settled(draft, whole).isMissing() ? Value() : draft.refuse("`in` needs a list or a text on its right.");
}

/// A tuple or a name beside a typed value is meant as that type.
Value settledLike(Draft& draft, const Value& value, const Type& other) {
    const bool isNamed =
        value.form == Value::Form::Word || (value.form == Value::Form::Literal && value.type.isWords());
    const bool takesOther = (value.form == Value::Form::Tuple && other.is(Type::Kind::Struct)) ||
                            (isNamed && other.kind != Type::Kind::Unknown && !other.isNumber());
    return takesOther ? converted(draft, value, other) : settled(draft, value);
}

} // namespace

Value appended(Draft& draft, const Value& left, const Value& right) {
    const Type string{Type::Kind::String};
    const Value first = converted(draft, left, string);
    const Value second = converted(draft, right, string);
    constexpr qsizetype longestFolded = 4096;
    if (first.literal.is_string() && second.literal.is_string() &&
        textOf(first.literal).size() + textOf(second.literal).size() < longestFolded)
        return Value::of(textOf(first.literal) + textOf(second.literal), string);
    const auto isEmpty = [](const Value& text) { return text.literal.is_string() && isBlank(text.literal); };
    if (isEmpty(first) || isEmpty(second))
        return isEmpty(first) ? second : first;
    return applyNode(draft, "Utilities|String|Append", {first, second});
}

Value calculated(Draft& draft, const Value& left, const QString& symbol, const Value& right) {
    const auto operand = [&](const Value& value, const Value& other) {
        if (value.type.is(Type::Kind::Bool))
            return converted(draft, value, intType);
        return value.form == Value::Form::Tuple ? settledLike(draft, value, other.type) : settled(draft, value);
    };
    const Value first = operand(left, right);
    const Value second = operand(right, left);
    if (first.isMissing() || second.isMissing())
        return {};
    if (first.type.isNumber() && second.type.isNumber())
        return calculatedNumbers(draft, first, symbol, second);
    if (symbol == "+" && (first.type.isWords() || second.type.isWords()))
        return appended(draft, first, second);
    if (symbol == "*" && first.type.isNumber() && second.type.is(Type::Kind::Struct))
        return calculated(draft, second, symbol, first);

    const bool scales = second.type.isNumber() && (symbol == "*" || symbol == "/");
    const bool fits = symbol.size() == 1 && symbol != "%" && (scales || first.type == second.type);
    if (fits && first.type.isStruct("Rotator"))
        return calculatedRotators(draft, first, symbol, second);
    if (fits && first.type.is(Type::Kind::Struct))
        return scales ? wildcardOperator(draft, symbol, wired(draft, first),
                                         wired(draft, converted(draft, second, floatType)), first.type)
                      : wildcardOperator(draft, symbol, first, second, first.type);
    return draft.refuse(
        QString("`%1` cannot take a %2 and a %3.").arg(symbol, first.type.spelling(), second.type.spelling()));
}

Value compared(Draft& draft, const Value& left, const QString& symbol, const Value& right) {
    if (left.isMissing() || right.isMissing())
        return {};
    if (symbol == "in")
        return contained(draft, left, right);
    if (symbol == "not in")
        return applyNode(draft, "Math|Boolean|NOTBoolean", {contained(draft, left, right)});
    const Value first = settledLike(draft, left, right.type);
    const Value second = settledLike(draft, right, first.type);
    if (first.isMissing() || second.isMissing())
        return {};
    const Type boolean{Type::Kind::Bool};
    const bool isEquality = symbol == "==" || symbol == "!=";
    if (isEquality && first.type.is(Type::Kind::Object) && second.type.is(Type::Kind::Object))
        return wildcardOperator(draft, symbol, first, second, boolean);
    const Type type = commonTypeOf(draft, first.type, second.type);
    if (type.kind == Type::Kind::Unknown || type.isList || (!isEquality && !type.isNumber()))
        return draft.refuse(
            QString("`%1` cannot compare a %2 with a %3.").arg(symbol, first.type.spelling(), second.type.spelling()));
    // The editor's own operator ignores the letter case of strings.
    if (type.is(Type::Kind::String))
        return applyNode(draft, QString("Utilities|String|%1EqualExactly(String)").arg(symbol == "==" ? "" : "Not"),
                         {first, second});
    return wildcardOperator(draft, symbol, converted(draft, first, type), converted(draft, second, type), boolean);
}

Value negated(Draft& draft, const Value& value) {
    if (value.isLiteralNumber())
        return value.type == intType ? Value::ofInt(-value.literal.get<qint64>())
                                     : Value::of(-value.literal.get<double>(), floatType);
    return calculated(draft, value, "*", Value::ofInt(-1));
}

} // namespace callsheet::blueprints::compiler
