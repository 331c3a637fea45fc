#include "core/formula/evaluator.h"

#include "core/formula/values.h"

#include <span>

namespace callsheet::formula {
namespace {

using Kind = Expression::Kind;

Result<Json> located(const Expression& expression, Result<Json> result) {
    return std::move(result).map_error([&](const Error& error) { return expression.at.error(error.message); });
}

Result<std::vector<Json>> evaluateAll(const std::vector<const Expression*>& expressions, const Scope& scope) {
    std::vector<Json> values;
    for (const Expression* expression : expressions) {
        auto value = evaluate(*expression, scope);
        if (!value)
            return fail(value.error());
        values.push_back(std::move(*value));
    }
    return values;
}

/// In the order of the function's parameters.
Result<std::vector<const Expression*>> argumentsOf(const Expression& call, const Function& function) {
    const Expression& callee = call.operands[0];
    std::vector<const Expression*> ordered;
    if (callee.kind == Kind::Member)
        ordered.push_back(&callee.operands[0]);
    bool fits = true;
    for (const Expression& argument : std::span(call.operands).subspan(1)) {
        const bool isNamed = argument.kind == Kind::NamedArgument;
        const qsizetype index = isNamed ? function.parameters.indexOf(argument.text) : std::ssize(ordered);
        ordered.resize(std::max<qsizetype>(std::ssize(ordered), index + 1));
        fits = fits && index >= 0 && ordered[index] == nullptr;
        if (fits)
            ordered[index] = isNamed ? &argument.operands[0] : &argument;
    }
    const bool takesAny = function.parameters.isEmpty();
    if (!fits || std::ranges::count(ordered, nullptr) > 0 || std::ssize(ordered) < function.required ||
        (!takesAny && std::ssize(ordered) > function.parameters.size()))
        return fail(call.at.error(
            QString("Call it as %1(%2).").arg(callee.text, takesAny ? "a, b" : function.parameters.join(", "))));
    return ordered;
}

Result<Json> evaluateCall(const Expression& call, const Scope& scope) {
    const Expression& callee = call.operands[0];
    const auto function = scope.functions.constFind(callee.text);
    if (function == scope.functions.cend())
        return fail(call.at.error(
            QString("There is no function `%1`. There are: %2.").arg(callee.text, scope.functions.keys().join(", "))));
    return argumentsOf(call, *function)
        .and_then([&](const auto& arguments) { return evaluateAll(arguments, scope); })
        .and_then([&](const auto& values) { return located(call, function->call(values)); });
}

/// Logic and comparisons stop as soon as their result is known.
Result<Json> evaluateChain(const Expression& chain, const Scope& scope) {
    Result<Json> left = evaluate(chain.operands[0], scope);
    for (qsizetype index = 0; left && index < chain.operators.size(); ++index) {
        const QString& symbol = chain.operators[index];
        if (chain.kind == Kind::Logic && isTrue(*left) == (symbol == "or"))
            return left;
        Result<Json> right = evaluate(chain.operands[index + 1], scope);
        if (right && chain.kind == Kind::Arithmetic)
            right = located(chain, arithmetic(*left, symbol, *right));
        if (right && chain.kind == Kind::Comparison) {
            const Result<bool> holds = comparison(*left, symbol, *right);
            if (!holds || !*holds || index + 1 == chain.operators.size())
                return located(chain, holds.map([](bool value) { return Json(value); }));
        }
        left = std::move(right);
    }
    return left;
}

/// For the kinds that need all their operands.
Result<Json> combine(const Expression& expression, const std::vector<Json>& values) {
    switch (expression.kind) {
    case Kind::Joined:
        return Json(textsOf(Json(values)).join(QString()));
    case Kind::Formatted:
        return formatted(values[0], expression.text).map([](const QString& text) { return Json(text); });
    case Kind::Unary:
        if (expression.text == "not")
            return Json(!isTrue(values[0]));
        return arithmetic(Json(0), expression.text, values[0]);
    case Kind::Member:
        return memberOf(values[0], expression.text);
    case Kind::Index:
        return elementOf(values[0], values[1]);
    default:
        return Json(values);
    }
}

} // namespace

Result<Json> evaluate(const Expression& expression, const Scope& scope) {
    if (const QString name = expression.dottedName(); !name.isEmpty())
        return located(expression, scope.valueOf(name));
    const std::vector<Expression>& operands = expression.operands;
    if (expression.kind == Kind::Constant)
        return expression.constant;
    if (expression.kind == Kind::Call)
        return evaluateCall(expression, scope);
    if (!expression.operators.isEmpty())
        return evaluateChain(expression, scope);
    if (expression.kind == Kind::Conditional)
        return evaluate(operands[1], scope).and_then([&](const Json& condition) {
            return evaluate(operands[isTrue(condition) ? 0 : 2], scope);
        });
    std::vector<const Expression*> all(operands.size());
    std::ranges::transform(operands, all.begin(), [](const Expression& operand) { return &operand; });
    return evaluateAll(all, scope).and_then([&](const std::vector<Json>& values) {
        return located(expression, combine(expression, values));
    });
}

QStringList namesIn(const Expression& expression) {
    if (const QString name = expression.dottedName(); !name.isEmpty())
        return {name};
    QStringList names;
    for (const Expression& operand : expression.operands) {
        const bool isCallee = expression.kind == Kind::Call && &operand == expression.operands.data();
        if (!isCallee)
            names += namesIn(operand);
        else if (operand.kind == Kind::Member)
            names += namesIn(operand.operands[0]);
    }
    names.removeDuplicates();
    return names;
}

QStringList textsGivenTo(const QString& function, const Expression& expression) {
    const bool isThatCall = expression.kind == Kind::Call && expression.operands[0].text == function;
    QStringList texts;
    for (const Expression& operand : expression.operands) {
        const Expression& given = operand.kind == Kind::NamedArgument ? operand.operands[0] : operand;
        if (isThatCall && given.constant.is_string())
            texts += textOf(given.constant);
        texts += textsGivenTo(function, operand);
    }
    texts.removeDuplicates();
    return texts;
}

} // namespace callsheet::formula
