#include "core/materials/language/terms.h"

#include "core/formula/values.h"

#include <QSet>
#include <charconv>

namespace callsheet::materials {
namespace {

double shortestFloat(double number) {
    std::array<char, 32> digits{};
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), static_cast<float>(number));
    // Adding zero turns a negative zero into the positive one.
    return QByteArray(digits.data(), written.ptr - digits.data()).toDouble() + 0.0;
}

int widthOfNode(const NodeClass& type, const std::vector<TermPtr>& inputs) {
    if (!type.width.is_string())
        return static_cast<int>(integerOf(type.width));
    int widest = 0;
    int sum = 0;
    bool known = true;
    for (size_t pin = type.width == "branches" ? 2 : 0; pin < (type.width == "first" ? 1 : inputs.size()); ++pin)
        if (inputs[pin] != nullptr) {
            widest = std::max(widest, inputs[pin]->width);
            sum += inputs[pin]->width;
            known = known && inputs[pin]->width > 0;
        }
    if (type.width == "sum")
        return known ? sum : 0;
    return known || widest > 1 ? widest : 0;
}

void addParts(TermPtr term, QSet<TermPtr>& seen, std::vector<TermPtr>& parts) {
    if (term == nullptr || seen.contains(term))
        return;
    seen += term;
    for (const TermPtr input : term->inputs)
        addParts(input, seen, parts);
    parts.push_back(term);
}

} // namespace

Json asStored(Json value) {
    if (value.is_number())
        return shortestFloat(value.get<double>());
    if (value.is_structured())
        for (Json& part : value)
            part = asStored(part);
    return value;
}

Numbers numbersIn(const Json& value) {
    Numbers numbers;
    for (const Json& part : value.is_structured() ? formula::asList(value) : Json::array({value})) {
        if (!part.is_number() && !part.is_boolean())
            return {};
        numbers.push_back(part.is_boolean() ? static_cast<double>(part.get<bool>()) : part.get<double>());
    }
    return numbers;
}

std::vector<TermPtr> partsOf(TermPtr term) {
    QSet<TermPtr> seen;
    std::vector<TermPtr> parts;
    addParts(term, seen, parts);
    return parts;
}

TermPtr Terms::keep(Term term) {
    Json signature = {term.form, term.name, term.numbers, term.values};
    if (term.type != nullptr && term.type->guessesPins)
        signature.push_back(reinterpret_cast<quintptr>(term.type));
    for (const TermPtr input : term.inputs) {
        signature.push_back(reinterpret_cast<quintptr>(input));
        term.height = std::max(term.height, input != nullptr ? input->height + 1 : 0);
    }
    TermPtr& kept = m_bySignature[toBytes(signature)];
    if (kept == nullptr)
        kept = &m_terms.emplace_back(std::move(term));
    return kept;
}

TermPtr Terms::constant(Numbers numbers) {
    std::ranges::transform(numbers, numbers.begin(), shortestFloat);
    const auto width = static_cast<int>(numbers.size());
    return keep({.numbers = std::move(numbers), .width = width});
}

TermPtr Terms::node(const NodeClass& type, Json values, std::vector<TermPtr> inputs) {
    values = asStored(values.is_null() ? Json::object() : std::move(values));
    Json all = asStored(type.usual);
    for (const auto& [key, usual] : fieldsOf(all))
        if (member(values, key) == usual)
            values.erase(key);
    all.update(values);
    inputs.resize(type.pins.size());
    for (size_t pin = 0; pin < inputs.size(); ++pin) {
        Numbers numbers;
        for (const QString& name : type.pins[pin].constants) {
            std::ranges::copy(numbersIn(member(all, name.toStdString())), std::back_inserter(numbers));
            values.erase(name.toStdString());
        }
        if (inputs[pin] == nullptr && !numbers.empty())
            inputs[pin] = constant(numbers);
    }

    const bool hasInput = !inputs.empty() && inputs[0] != nullptr;
    if (hasInput && (type.kind == "Reroute" || (type.kind == "Multiply" && inputs[1]->equals(1))))
        return inputs[0];
    if (hasInput && type.kind == "ComponentMask" && !values.empty()) {
        QString channels;
        for (const char* channel : {"r", "g", "b", "a"})
            channels += values.contains(channel) ? channel : "";
        return mask(inputs[0], channels);
    }
    if (type.kind == "Constant" || type.kind == "Constant2Vector" || all.contains("constant")) {
        Numbers numbers = numbersIn(all.value("constant", all));
        numbers.resize(integerOf(type.width));
        return constant(numbers);
    }
    const int width = widthOfNode(type, inputs);
    return keep({Term::Form::Node, type.kind, &type, {}, std::move(values), std::move(inputs), width});
}

TermPtr Terms::mask(TermPtr whole, const QString& channels) {
    static const QString order = "rgba";
    if (channels == order.left(whole->width))
        return whole;
    const bool fits = order.indexOf(channels.back()) < whole->width;
    Numbers numbers;
    QString composed;
    for (const QChar channel : channels)
        if (fits && whole->form == Term::Form::Constant)
            numbers.push_back(whole->numbers[order.indexOf(channel)]);
        else if (fits && whole->form == Term::Form::Mask)
            composed += whole->name[order.indexOf(channel)];
    if (!numbers.empty())
        return constant(numbers);
    if (!composed.isEmpty())
        return mask(whole->inputs[0], composed);
    return keep({.form = Term::Form::Mask, .name = channels, .inputs = {whole}, .width = int(channels.size())});
}

TermPtr Terms::output(TermPtr node, const QString& name) {
    return keep({.form = Term::Form::Output, .name = name, .inputs = {node}});
}

TermPtr Terms::named(const QString& node) {
    return keep({.form = Term::Form::Named, .name = node});
}

} // namespace callsheet::materials
