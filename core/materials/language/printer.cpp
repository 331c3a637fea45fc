#include "core/materials/language/printer.h"

#include "core/base/text.h"
#include "core/unreal/editor/references.h"

#include <QLocale>
#include <QRegularExpression>

namespace callsheet::materials {
namespace {

/// How tightly a text binds.
enum class Binding : std::uint8_t { Conditional, Sum, Product, Sign, Atom };

struct Text {
    /// In brackets if it binds less tightly than its place needs.
    [[nodiscard]] QString in(Binding place) const { return binding < place ? '(' + text + ')' : text; }

    QString text;
    Binding binding = Binding::Atom;
};

bool isIdentifier(const QString& name) {
    static const QRegularExpression pattern(R"(\A(?!(and|or|not|in|is|if|else|True|False|None)\z)[\p{L}_]\w*\z)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    return name.contains(pattern);
}

QString numbersText(const Numbers& numbers) {
    QStringList texts;
    for (const double number : numbers)
        texts += QLocale::c().toString(number, number != 0 && std::abs(number) < 1e-6 ? 'g' : 'f',
                                       QLocale::FloatingPointShortest);
    return texts.size() == 1 ? texts[0] : '(' + texts.join(", ") + ')';
}

QString settingOf(const Json& value) {
    if (value.is_boolean())
        return value == true ? "True" : "False";
    if (value.contains("refPath"))
        return toText(unreal::packageOf(unreal::pathIn(value)));
    return value.is_string() ? toText(value) : numbersText(numbersIn(value));
}

/// What a formula calls the pin; empty if it can only be given by its position.
QString argumentName(const NodeClass& type, size_t index) {
    static const QRegularExpression notInNames(R"(\W)");
    const NodeClass::Pin& pin = type.pins[index];
    const QString name = pin.aliases.value(0, QString(pin.name).remove(notInNames));
    return isIdentifier(name) && type.pinNamed(name) == static_cast<int>(index) ? name : QString();
}

class Printer {
public:
    explicit Printer(const Vocabulary& vocabulary) : m_vocabulary(vocabulary) {}

    QString print(TermPtr root);

private:
    [[nodiscard]] Text describe(TermPtr term) const;
    [[nodiscard]] Text ofNode(TermPtr node) const;
    [[nodiscard]] Text ofCall(TermPtr node) const;
    [[nodiscard]] std::optional<Text> ofChoice(TermPtr node) const;
    [[nodiscard]] QString ofParameter(TermPtr node) const;
    [[nodiscard]] QStringList argumentsOf(TermPtr node, bool withTexture) const;
    [[nodiscard]] QString in(TermPtr term, Binding place = Binding::Conditional) const;

    const Vocabulary& m_vocabulary;
    /// A colour node's text stands for its first output, which has no alpha.
    QHash<TermPtr, Text> m_texts;
};

QString Printer::in(TermPtr term, Binding place) const {
    if (term == nullptr)
        return "None";
    return term->isColourNode() ? m_texts[term].in(Binding::Atom) + ".rgba" : m_texts[term].in(place);
}

QString Printer::ofParameter(TermPtr node) const {
    const QString name = textAt(node->values, "parameterName");
    return isIdentifier(name) ? name : "Parameter(" + toText(name) + ')';
}

QStringList Printer::argumentsOf(TermPtr node, bool withTexture) const {
    const NodeClass& type = *node->type;
    const bool isFunction = type.names.first().front().isLower();
    const bool samples = type.kind.startsWith("TextureSample");
    Terms scratch;
    const TermPtr bare = scratch.node(type, {}, {});
    std::vector<size_t> given;
    size_t positional = 0;
    for (size_t pin = 0; pin < node->inputs.size(); ++pin) {
        const TermPtr input = node->inputs[pin];
        const TermPtr usual = pin < bare->inputs.size() ? bare->inputs[pin] : nullptr;
        const bool isNeeded = isFunction || pin < type.required;
        if (input == nullptr || (usual != nullptr && usual->numbers == input->numbers && !isNeeded) ||
            (samples && type.pins[pin].name == "Tex"))
            continue;
        given.push_back(pin);
        if (isNeeded || (pin == 0 && usual == nullptr) || argumentName(type, pin).isEmpty())
            positional = pin + 1;
    }
    QStringList arguments;
    for (size_t pin = 0; pin < positional; ++pin)
        arguments += in(node->inputs[pin]);
    for (const size_t pin : given)
        if (pin >= positional)
            arguments += argumentName(type, pin) + '=' + in(node->inputs[pin]);
    for (const auto& [key, value] : fieldsOf(node->values))
        if ((key != "texture" || withTexture) && (key != "parameterName" || type.parameter.isEmpty()))
            arguments += QString::fromStdString(key) + '=' + settingOf(value);
    return arguments;
}

Text Printer::ofCall(TermPtr node) const {
    const NodeClass& type = *node->type;
    const bool hasTextureWire = node->is("TextureSample") && node->inputs[1] != nullptr;
    if (type.parameter == "texture" || hasTextureWire ||
        (node->is("TextureSample") && node->values.contains("texture"))) {
        const QString texture = hasTextureWire             ? in(node->inputs[1])
                                : type.parameter.isEmpty() ? settingOf(node->values["texture"])
                                                           : ofParameter(node);
        return {"sample(" + (QStringList(texture) + argumentsOf(node, false)).join(", ") + ')'};
    }
    const QStringList arguments = argumentsOf(node, true);
    const QString name = type.names.first();
    if (arguments.isEmpty() && type.pins.empty() && m_vocabulary.parameterNamed(name) == nullptr)
        return {name};
    return {(name == "UV" ? "TexCoord" : name) + '(' + arguments.join(", ") + ')'};
}

std::optional<Text> Printer::ofChoice(TermPtr node) const {
    const std::vector<TermPtr>& inputs = node->inputs;
    const auto choice = [&](TermPtr yes, const QString& condition, TermPtr no) {
        return Text{in(yes, Binding::Sum) + " if " + condition + " else " + in(no), Binding::Conditional};
    };
    if (node->type->parameter == "switch")
        return choice(inputs[0], ofParameter(node), inputs[1]);
    if (!node->is("If") || !node->values.empty())
        return std::nullopt;
    const auto comparing = [&](const char* symbol) {
        return in(inputs[0], Binding::Sum) + ' ' + symbol + ' ' + in(inputs[1], Binding::Sum);
    };
    if (inputs[3] == nullptr || inputs[3] == inputs[2])
        return choice(inputs[2], comparing(">="), inputs[4]);
    if (inputs[3] == inputs[4])
        return choice(inputs[2], comparing(">"), inputs[4]);
    return inputs[2] == inputs[4] ? std::optional(choice(inputs[3], comparing("=="), inputs[2])) : std::nullopt;
}

Text Printer::ofNode(TermPtr node) const {
    const std::vector<TermPtr>& inputs = node->inputs;
    if (const QString symbol = node->type->symbol; !symbol.isEmpty()) {
        const bool isSum = symbol == "+" || symbol == "-";
        const Binding own = isSum ? Binding::Sum : Binding::Product;
        return {in(inputs[0], own) + ' ' + symbol + ' ' + in(inputs[1], isSum ? Binding::Product : Binding::Sign), own};
    }
    if (node->is("OneMinus"))
        return {"1 - " + in(inputs[0], Binding::Product), Binding::Sum};
    if (node->is("AppendVector")) {
        const QString first = in(inputs[0]);
        const bool isTuple = inputs[0] != nullptr && inputs[0]->is("AppendVector") && first.startsWith('(');
        return {(isTuple ? first.chopped(1) : '(' + first) + ", " + in(inputs[1]) + ')'};
    }
    if (const auto choice = ofChoice(node))
        return *choice;
    const bool isBareParameter = !node->type->parameter.isEmpty() && node->type->parameter != "texture";
    return isBareParameter ? Text{ofParameter(node)} : ofCall(node);
}

Text Printer::describe(TermPtr term) const {
    switch (term->form) {
    case Term::Form::Constant:
        return {numbersText(term->numbers), term->width == 1 && term->numbers[0] < 0 ? Binding::Sign : Binding::Atom};
    case Term::Form::Mask: {
        Text whole = m_texts[term->inputs[0]];
        const bool isNumber = term->inputs[0]->form == Term::Form::Constant && term->inputs[0]->width == 1;
        if (term->name == "rgb" && term->inputs[0]->isColourNode())
            return whole;
        return {(isNumber ? '(' + whole.text + ')' : whole.in(Binding::Atom)) + '.' + term->name};
    }
    case Term::Form::Output:
        return {in(term->inputs[0], Binding::Atom) + '[' + toText(term->name) + ']'};
    case Term::Form::Named:
        return {shortNodeName(term->name)};
    default:
        return ofNode(term);
    }
}

QString Printer::print(TermPtr root) {
    constexpr qsizetype longestRepeated = 24;
    // Long lines are hard to read and to compare, and the parser limits how deep a line is nested.
    constexpr qsizetype longestInline = 110;
    const std::vector<TermPtr> parts = partsOf(root);
    QHash<TermPtr, int> uses;
    for (const TermPtr part : parts) {
        // A choice names one branch once, although two pins have it.
        const bool isChoice = part->is("If") && part->values.empty();
        for (size_t pin = 0; pin < part->inputs.size(); ++pin)
            if (!isChoice || pin < 3 || std::count(&part->inputs[2], &part->inputs[pin], part->inputs[pin]) == 0)
                ++uses[part->inputs[pin]];
    }
    QStringList lines;
    int count = 0;
    for (const TermPtr part : parts) {
        Text text = describe(part);
        const bool isRoot = part == root || (root->form == Term::Form::Mask && root->inputs[0] == part);
        if (!isRoot && text.text.size() > (uses.value(part) > 1 ? longestRepeated : longestInline)) {
            QString name;
            while (name.isEmpty() || m_vocabulary.parameterNamed(name) != nullptr)
                name = "Part" + QString::number(++count);
            lines += name + " = " + std::exchange(text, Text{name}).text;
        }
        m_texts[part] = text;
    }
    return (lines << in(root)).join('\n');
}

} // namespace

QString formulaOf(TermPtr term, const Vocabulary& vocabulary) {
    return term == nullptr ? QString() : Printer(vocabulary).print(term);
}

} // namespace callsheet::materials
