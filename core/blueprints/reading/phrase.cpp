#include "core/blueprints/reading/phrase.h"

#include <QLocale>
#include <QRegularExpression>

namespace callsheet::blueprints {
namespace {

QString floatText(const QString& value) {
    QString digits = QString::number(value.toDouble(), 'g', QLocale::FloatingPointShortest);
    const double number = digits.toDouble();
    if (number == std::trunc(number) && std::abs(number) < 1e15)
        return QString::number(number, 'f', 1);
    return digits;
}

/// The numbers of `1, 2, 3` or `(X=1,Y=2,Z=3)`, in the order of the members' initials. Empty for any other text.
QStringList numbersOfStruct(const QString& value, const QString& initials) {
    static const QRegularExpression separator(R"([(),\s]+)");
    QStringList numbers(initials.size(), "0");
    qsizetype next = 0;
    for (const QString& part : value.split(separator, Qt::SkipEmptyParts)) {
        const qsizetype index = part.contains('=') ? initials.indexOf(part[0], 0, Qt::CaseInsensitive) : next++;
        bool isNumber = false;
        part.section('=', -1).toDouble(&isNumber);
        if (!isNumber || index < 0 || index >= numbers.size())
            return {};
        numbers[index] = floatText(part.section('=', -1));
        if (numbers[index].endsWith(".0"))
            numbers[index].chop(2);
    }
    return numbers;
}

QString structText(const Pin& pin) {
    static const QHash<QString, QString> members{
        {"Vector", "XYZ"}, {"Vector2D", "XY"}, {"LinearColor", "RGBA"}, {"Rotator", "PYR"}};
    const QString name = pin.type.spelling();
    QStringList numbers = numbersOfStruct(pin.value, members.value(name));
    if (numbers.isEmpty())
        return pin.value.isEmpty() ? name + "()" : quotedText(pin.value);
    if (name == "Rotator") {
        numbers = {"pitch=" + numbers[0], "yaw=" + numbers[1], "roll=" + numbers[2]};
        numbers.removeIf([](const QString& angle) { return angle.endsWith("=0"); });
    }
    return name + '(' + numbers.join(", ") + ')';
}

QString literalText(const Pin& pin) {
    if (pin.type.isList)
        return pin.value.isEmpty() ? "[]" : quotedText(pin.value);
    switch (pin.type.kind) {
    case Type::Kind::Bool:
        return pin.value.compare("true", Qt::CaseInsensitive) == 0 ? "True" : "False";
    case Type::Kind::Int:
        return QString::number(static_cast<qint64>(pin.value.toDouble()));
    case Type::Kind::Float:
        return floatText(pin.value);
    case Type::Kind::Struct:
        return structText(pin);
    case Type::Kind::Object:
    case Type::Kind::Class:
        return pin.value.isEmpty() || pin.value == "None" ? "None" : quotedText(pin.value);
    case Type::Kind::Text: {
        static const QRegularExpression localised(R"re(\A(?:NSLOCTEXT\(".*", |INVTEXT\()"([^\\]*)"\)\z)re");
        const auto match = localised.match(pin.value);
        return quotedText(match.hasMatch() ? match.captured(1) : pin.value);
    }
    default:
        break;
    }
    const bool isWhole = pin.type.name == "byte" || pin.type.name == "integer64";
    return isWhole ? QString::number(pin.value.toLongLong()) : quotedText(pin.value);
}

Tightness tightnessOf(const QString& symbol) {
    static const QHash<QString, Tightness> known{
        {"or", Tightness::Or},      {"and", Tightness::And},   {"+", Tightness::Sum},
        {"-", Tightness::Sum},      {"*", Tightness::Product}, {"/", Tightness::Product},
        {"//", Tightness::Product}, {"%", Tightness::Product}, {"**", Tightness::Power}};
    return known.value(symbol, Tightness::Comparison);
}

} // namespace

QString quotedText(const QString& text) {
    return '"' + QString(text).replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r") +
           '"';
}

QString identifierFor(const QString& name) {
    const QString word = QString(name).removeIf([](QChar one) { return !one.isLetterOrNumber() && one != '_'; });
    return word.isEmpty() || word[0].isDigit() ? '_' + word : word;
}

Phrase literalOf(const Pin& pin) {
    Phrase literal{.text = literalText(pin), .form = Phrase::Form::Literal};
    if (literal.text.startsWith('-'))
        literal.tightness = Tightness::Sign;
    if (pin.type.is(Type::Kind::String))
        literal.formatted = literal.text.mid(1).chopped(1).replace('{', "{{").replace('}', "}}");
    return literal;
}

Phrase operationOf(const Phrase& left, const QString& symbol, const Phrase& right) {
    const Tightness own = tightnessOf(symbol);
    const auto tighter = static_cast<Tightness>(static_cast<int>(own) + 1);
    const bool groupsLeft = own != Tightness::Comparison && own != Tightness::Power;
    return {.text = left.within(groupsLeft ? own : tighter) + ' ' + symbol + ' ' +
                    right.within(own <= Tightness::And ? own : tighter),
            .tightness = own,
            .form = Phrase::Form::Operation,
            .operand = std::make_shared<Phrase>(left)};
}

Phrase negationOf(const Phrase& condition) {
    if (condition.form == Phrase::Form::Negation)
        return *condition.operand;
    return {.text = "not " + condition.within(Tightness::Sum),
            .tightness = Tightness::Not,
            .form = Phrase::Form::Negation,
            .operand = std::make_shared<Phrase>(condition)};
}

Phrase validityOf(const Phrase& object) {
    const QString subject = object.within(Tightness::Sum);
    return {.text = subject + " is not None",
            .tightness = Tightness::Comparison,
            .form = Phrase::Form::Negation,
            .operand = std::make_shared<Phrase>(Phrase{subject + " is None", Tightness::Comparison})};
}

Phrase lowerCaseOf(const Phrase& string) {
    return {string.form == Phrase::Form::Literal ? string.text.toLower() : "ToLower(" + string.text + ')'};
}

Phrase concatenationOf(const Phrases& strings) {
    static const QRegularExpression unfit(R"(["'\\{}#])");
    QString content;
    for (const Phrase& part : strings) {
        const Phrase& shown = part.form == Phrase::Form::ToString ? *part.operand : part;
        if (!part.formatted && shown.text.contains(unfit))
            return std::accumulate(strings.begin() + 1, strings.end(), strings.front(),
                                   [](const Phrase& sum, const Phrase& next) { return operationOf(sum, "+", next); });
        content += part.formatted.value_or('{' + shown.text + '}');
    }
    return {.text = "f\"" + content + '"', .formatted = content};
}

} // namespace callsheet::blueprints
