#include "core/store/recipes/recipe_values.h"

#include "core/base/text.h"
#include "core/tools/result_parts.h"

#include <QObject>
#include <QRegularExpression>
#include <array>

namespace callsheet {
namespace {

using PartNames = std::array<const char*, 3>;
constexpr PartNames vectorParts{"x", "y", "z"};
constexpr PartNames colourParts{"r", "g", "b"};

/// What a text holds as JSON, or else the value itself.
Json unquoted(const Json& value) {
    return value.is_string() ? parseJson(textOf(value).toUtf8()).value_or(value) : value;
}

bool hasParts(const Json& value, const PartNames& parts) {
    return std::ranges::all_of(parts, [&](const char* part) { return member(value, part).is_number(); });
}

bool isHexColour(const QString& text) {
    static const QRegularExpression hex(R"(\A#([[:xdigit:]]{3}|[[:xdigit:]]{6}|[[:xdigit:]]{8})\z)");
    return text.contains(hex);
}

/// Null unless the text is a number that the editor can hold. A whole number has no fraction, for tools that want none.
Json typedNumber(const QString& text) {
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number) || std::abs(number) > std::numeric_limits<float>::max())
        return {};
    const bool isWhole = number == std::round(number) && std::abs(number) <= std::numeric_limits<int>::max();
    return isWhole ? Json(static_cast<int>(number)) : Json(number);
}

/// Null unless the text is three numbers with commas between them.
Json typedParts(const QString& text, const PartNames& names) {
    const QStringList typed = text.split(',');
    if (typed.size() != std::ssize(names))
        return {};
    Json parts;
    for (qsizetype index = 0; const char* name : names)
        parts[name] = typedNumber(typed[index++]);
    return hasParts(parts, names) ? parts : Json();
}

QString plainNumber(const Json& number) {
    return QString::number(number.get<double>(), 'g', 12);
}

QString joinedParts(const Json& value, const PartNames& names) {
    QStringList parts;
    for (const char* name : names)
        parts += plainNumber(value[name]);
    return parts.join(", ");
}

Json typedSwitch(const QString& text) {
    const QString word = text.toLower();
    if (QStringList{"true", "on", "yes", "y"}.contains(word))
        return true;
    return QStringList{"false", "off", "no", "n"}.contains(word) ? Json(false) : Json();
}

Json typedColour(const QString& text, const Json& usual) {
    if (isHexColour(text))
        return text;
    Json colour = typedParts(text, colourParts);
    if (std::ranges::any_of(colour, [](const Json& part) { return part < 0; }))
        return {};
    if (!colour.is_null() && usual.contains("a"))
        colour["a"] = usual["a"];
    return colour;
}

/// Null if the text is not of the parameter's type.
Json valueOfType(const RecipeParameter& parameter, const QString& text) {
    const Json usual = unquoted(parameter.value);
    switch (parameter.type) {
    case ValueType::Number:
        return typedNumber(text);
    case ValueType::Integer:
        return typedNumber(text).is_number_integer() ? typedNumber(text) : Json();
    case ValueType::Boolean:
        return typedSwitch(text);
    case ValueType::Colour:
        return typedColour(text, usual);
    case ValueType::Vector: {
        // Three bare numbers may also be a rotation or a colour, so they stay bare.
        const Json parts = typedParts(text, vectorParts);
        return parts.is_null() || usual.is_object() ? parts : Json(joinedParts(parts, vectorParts).remove(' '));
    }
    case ValueType::Text:
        break;
    }
    return isPlainText(text) ? Json(text) : Json();
}

} // namespace

std::optional<ValueType> typeOfValue(const Json& value) {
    if (value.is_number())
        return ValueType::Number;
    if (value.is_boolean())
        return ValueType::Boolean;
    if (value.size() == vectorParts.size() && hasParts(value, vectorParts))
        return ValueType::Vector;
    return std::nullopt;
}

std::optional<ValueType> typeOfPropertyValue(const Json& value) {
    const QString text = textOf(value).trimmed();
    const Json held =
        unquoted(text.compare("true", Qt::CaseInsensitive) == 0 || text.compare("false", Qt::CaseInsensitive) == 0
                     ? Json(text.toLower())
                     : value);
    if (const auto type = typeOfValue(held))
        return type;
    if (isHexColour(text) || (value.is_string() && hasParts(held, colourParts)))
        return ValueType::Colour;
    if (!typedParts(text, vectorParts).is_null())
        return ValueType::Vector;
    return isPlainText(text) ? std::optional(ValueType::Text) : std::nullopt;
}

bool isPlainText(const QString& text) {
    constexpr qsizetype longest = 500;
    static const QRegularExpression unseen(R"([\p{Cc}\p{Zl}\p{Zp}])");
    if (text.isEmpty() || text.size() > longest || text.contains(unseen) || unquoted(text).is_structured())
        return false;
    bool namesResult = false;
    Json value = text.trimmed();
    renumberResults(value, [&](int number, bool /*mayBePrice*/) {
        namesResult = true;
        return number;
    });
    return !namesResult;
}

QString typedForm(ValueType type, const Json& value) {
    const Json held = type == ValueType::Text ? value : unquoted(value);
    if (held.is_number())
        return plainNumber(held);
    for (const PartNames& names : {vectorParts, colourParts})
        if (hasParts(held, names))
            return joinedParts(held, names);
    if (const Json parts = typedParts(textOf(held), vectorParts); type == ValueType::Vector && !parts.is_null())
        return joinedParts(parts, vectorParts);
    const QString text = held.is_string() ? textOf(held).trimmed() : toText(held);
    return type == ValueType::Boolean ? text.toLower() : text;
}

QString describeType(ValueType type) {
    switch (type) {
    case ValueType::Number:
        return QObject::tr("a number, such as 1.5");
    case ValueType::Integer:
        return QObject::tr("a whole number");
    case ValueType::Boolean:
        return QObject::tr("true or false");
    case ValueType::Colour:
        return QObject::tr("a colour, such as #ff8800 or 1, 0.5, 0");
    case ValueType::Vector:
        return QObject::tr("three numbers, such as 100, 0, 50");
    case ValueType::Text:
        break;
    }
    return QObject::tr("one line of plain text, which is neither JSON nor a step's result such as $1");
}

Result<Json> readTypedValue(const RecipeParameter& parameter, const QString& typed) {
    const QString text = typed.trimmed();
    const Json value = valueOfType(parameter, text);
    if (value.is_null())
        return fail(QObject::tr("%1 takes %2. \"%3\" is not that.")
                        .arg(parameter.name, describeType(parameter.type), shortened(text.simplified(), 60)));
    // The typed form is rounded.
    if (text == typedForm(parameter.type, parameter.value))
        return parameter.value;
    return parameter.value.is_string() && !value.is_string() ? Json(toText(value)) : value;
}

} // namespace callsheet
