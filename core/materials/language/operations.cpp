#include "core/materials/language/operations.h"

#include "core/changes/values.h"
#include "core/formula/functions.h"
#include "core/formula/values.h"

#include <cmath>

namespace callsheet::materials {
namespace {

bool isConstant(TermPtr term) {
    return term != nullptr && term->form == Term::Form::Constant;
}

bool isNeverNegative(TermPtr term) {
    if (term->form == Term::Form::Mask)
        return isNeverNegative(term->inputs[0]);
    return term->form == Term::Form::Node && term->type->isPositive;
}

} // namespace

Json valueOfConstant(TermPtr constant) {
    return constant->width == 1 ? Json(constant->numbers[0]) : Json(constant->numbers);
}

TermPtr Operations::refuse(const QString& cause) {
    m_mistake = m_mistake.isEmpty() ? cause : m_mistake;
    return number(0);
}

TermPtr Operations::constant(const Result<Json>& value) {
    if (!value)
        return refuse(value.error().message);
    const Numbers numbers = numbersIn(*value);
    if (numbers.empty() || numbers.size() > 4)
        return refuse(formula::described(*value) + " is not a number, or a tuple of up to four.");
    return changes::overflows(*value) ? refuse("This number is too large for a material.") : m_terms.constant(numbers);
}

void Operations::checkWidths(const NodeClass& type, const std::vector<TermPtr>& inputs) {
    for (size_t pin = 0; pin < type.required; ++pin)
        if (inputs[pin] == nullptr)
            refuse(QString("%1 needs %2 values.").arg(type.names.first(), QString::number(type.required)));
    const bool isChoice = type.width == "branches";
    if (!m_mistake.isEmpty() || (!type.widthsAgree && (!type.width.is_string() || type.width == "sum")))
        return;
    if (isChoice && (inputs[0]->width > 1 || inputs[1]->width > 1))
        refuse("Only single numbers can be compared. Take one channel, as in .r, or use step().");
    int wide = type.width == "first" ? inputs[0]->width : 0;
    for (size_t pin = isChoice ? 2 : 0; pin < inputs.size(); ++pin) {
        const int width = inputs[pin] != nullptr ? inputs[pin]->width : 0;
        if (width > 1 && wide != 0 && width != wide)
            refuse(QString("A value of %1 channels cannot go with one of %2. Take some with a mask, such as .rg, or "
                           "add some in a tuple.")
                       .arg(wide)
                       .arg(width));
        wide = width > 1 ? width : wide;
    }
}

TermPtr Operations::node(const NodeClass& type, std::vector<TermPtr> inputs, const Json& values) {
    inputs.resize(type.pins.size());
    checkWidths(type, inputs);
    if (!m_mistake.isEmpty())
        return number(0);
    // The editor's noise takes only a position of three channels.
    if (type.kind == "Noise" && inputs[0] != nullptr && inputs[0]->width == 2)
        inputs[0] = vectorOf({inputs[0], number(0)});
    const formula::Function function = formula::standardFunctions().value(type.names.first());
    if (function.call && values.empty() && std::ranges::all_of(inputs, isConstant)) {
        std::vector<Json> arguments;
        std::ranges::transform(inputs, std::back_inserter(arguments), valueOfConstant);
        return constant(function.call(arguments));
    }
    const TermPtr made = m_terms.node(type, values, std::move(inputs));
    return made->width > 4 ? refuse("A value has at most four channels.") : m_terms.firstOutput(made);
}

TermPtr Operations::node(const char* kind, std::vector<TermPtr> inputs) {
    return node(*NodeClass::known(kind), std::move(inputs));
}

/// The editor's Power gives zero for a negative base, which is wrong for a whole exponent.
TermPtr Operations::power(TermPtr base, TermPtr exponent) {
    const double times = isConstant(exponent) && exponent->width == 1 ? exponent->numbers[0] : 0.5;
    if (times == 0 || times == 1)
        return times == 0 ? arithmetic(arithmetic(base, "*", number(0)), "+", number(1)) : base;
    if (times != std::trunc(times) || isNeverNegative(base))
        return node("Power", {base, exponent});
    if (times < 0)
        return arithmetic(number(1), "/", power(base, number(-times)));
    if (times == 2 || std::fmod(times, 2) != 0)
        return arithmetic(power(base, number(times - 1)), "*", base);
    return node("Power", {node("Abs", {base}), exponent});
}

TermPtr Operations::arithmetic(TermPtr left, const QString& symbol, TermPtr right) {
    static const QHash<QString, const char*> kinds{{"+", "Add"}, {"-", "Subtract"}, {"*", "Multiply"}, {"/", "Divide"}};
    checkWidths(*NodeClass::known("Add"), {left, right});
    if (isConstant(left) && isConstant(right))
        return constant(formula::arithmetic(valueOfConstant(left), symbol, valueOfConstant(right)));
    if ((symbol.startsWith('/') || symbol == "%") && std::ranges::count(right->numbers, 0) > 0)
        return refuse("Division by zero.");
    if (symbol == "-" && left->equals(1))
        return node("OneMinus", {right});
    if (kinds.contains(symbol))
        return node(kinds[symbol], {left, right});
    if (symbol == "**")
        return power(left, right);
    // The editor's Fmod keeps the sign of its first input, where Python keeps that of the second.
    const TermPtr quotient = right->equals(1) ? left : arithmetic(left, "/", right);
    return symbol == "//" ? node("Floor", {quotient}) : arithmetic(node("Frac", {quotient}), "*", right);
}

TermPtr Operations::vectorOf(const std::vector<TermPtr>& parts) {
    TermPtr whole = nullptr;
    for (const TermPtr part : parts)
        if (isConstant(whole) && isConstant(part)) {
            Numbers numbers = whole->numbers;
            std::ranges::copy(part->numbers, std::back_inserter(numbers));
            whole = constant(Json(numbers));
        } else {
            whole = whole == nullptr ? part : node("AppendVector", {whole, part});
        }
    return whole != nullptr ? whole : refuse("A tuple needs one to four values.");
}

TermPtr Operations::swizzle(TermPtr whole, const QString& channels) {
    static const QString order = "rgba";
    // A colour's alpha is there, although its first output leaves it out.
    if (whole->form == Term::Form::Mask && whole->name == "rgb" && whole->inputs[0]->isColourNode())
        whole = whole->inputs[0];
    const bool alphaIsApart = whole->isColourNode() && whole->type->lacksRgba;
    QStringList runs;
    for (const QChar channel : channels) {
        if (whole->width > 1 && order.indexOf(channel) >= whole->width)
            return refuse(QString("This value has only %1 channels.").arg(whole->width));
        if (runs.isEmpty() || whole->width == 1 || order.indexOf(runs.last().back()) >= order.indexOf(channel) ||
            (alphaIsApart && channel == 'a'))
            runs += QString();
        runs.last() += channel;
    }
    std::vector<TermPtr> parts;
    for (const QString& run : std::as_const(runs))
        parts.push_back(whole->width == 1 ? whole : m_terms.mask(whole, run));
    return vectorOf(parts);
}

TermPtr Operations::choose(TermPtr left, const QString& symbol, TermPtr right, TermPtr yes, TermPtr no) {
    if (!QStringList{"<", "<=", ">", ">=", "==", "!="}.contains(symbol))
        return refuse('`' + symbol + "` cannot stand in a material.");
    if (isConstant(left) && isConstant(right) && yes->width == no->width) {
        const auto holds = formula::comparison(valueOfConstant(left), symbol, valueOfConstant(right));
        return !holds ? refuse(holds.error().message) : *holds ? yes : no;
    }
    const TermPtr greater = symbol.startsWith('>') || symbol == "!=" ? yes : no;
    const TermPtr equal = symbol.endsWith('=') && symbol != "!=" ? yes : no;
    const TermPtr less = symbol.startsWith('<') || symbol == "!=" ? yes : no;
    // Without a wire of its own, equality counts as greater.
    return node("If", {left, right, greater, equal == greater ? nullptr : equal, less});
}

} // namespace callsheet::materials
