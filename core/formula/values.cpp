#include "core/formula/values.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <cmath>

namespace callsheet::formula {
namespace {

constexpr qsizetype longestText = 1 << 20;

/// The keys of a vector, rotator or colour, in the order in which a tuple gives them.
std::vector<std::string> orderOfParts(const Json& value) {
    std::vector<std::string> keys;
    for (const char* key : {"x", "y", "z", "w", "pitch", "yaw", "roll", "r", "g", "b", "a"})
        if (value.contains(key))
            keys.emplace_back(key);
    return keys.size() == value.size() ? keys : std::vector<std::string>();
}

bool isNumeric(const Json& value) {
    return value.is_number() || value.is_boolean();
}

double numberOf(const Json& value) {
    return value.is_boolean() ? static_cast<double>(value.get<bool>()) : value.get<double>();
}

/// The editor stores many numbers as floats, so 0.3 reads back as 0.300000012.
bool areEqualNumbers(double one, double other) {
    return one == other || one == static_cast<float>(other) || static_cast<float>(one) == other;
}

bool areEqual(const Json& one, const Json& other) {
    if (isNumeric(one) && isNumeric(other))
        return areEqualNumbers(numberOf(one), numberOf(other));
    if (one.is_string() && other.is_string())
        return textOf(one).compare(textOf(other), Qt::CaseInsensitive) == 0;
    Json ours = asList(one);
    Json theirs = asList(other);
    if (ours.is_null() || theirs.is_null())
        return one == other || (one.is_null() && other == "None") || (other.is_null() && one == "None");
    if (one.contains("a") && theirs.size() == 3)
        theirs.push_back(one["a"]);
    if (other.contains("a") && ours.size() == 3)
        ours.push_back(other["a"]);
    return std::ranges::equal(listOf(ours), listOf(theirs), areEqual);
}

Result<Json> calculated(double left, const QString& symbol, double right) {
    if (symbol == "+" || symbol == "-")
        return finite(symbol == "+" ? left + right : left - right);
    if (symbol == "*" || symbol == "**")
        return finite(symbol == "*" ? left * right : std::pow(left, right));
    if (right == 0)
        return fail("Division by zero.");
    if (symbol == "/")
        return finite(left / right);
    double rest = std::fmod(left, right);
    if (rest != 0 && (rest < 0) != (right < 0))
        rest += right;
    return finite(symbol == "%" ? rest : std::round((left - rest) / right));
}

} // namespace

Json asList(const Json& value) {
    Json parts = value.is_array() ? value : Json();
    for (const std::string& key : orderOfParts(value))
        parts.push_back(value[key]);
    return parts;
}

Result<Json> finite(double number) {
    if (!std::isfinite(number))
        return fail("The result is not a finite number.");
    return number == std::trunc(number) && std::abs(number) < 1e15 ? Json(std::llround(number)) : Json(number);
}

bool isTrue(const Json& value) {
    return isNumeric(value) ? numberOf(value) != 0 : !isBlank(value);
}

Result<QString> formatted(const Json& value, const QString& format) {
    static const QRegularExpression form(R"(\A(0?)(\d{0,2})(?:\.(\d))?([df]?)\z)");
    const auto match = form.match(format);
    if (!match.hasMatch() || (!format.isEmpty() && !value.is_number()))
        return fail(
            QString("The format `%1` does not fit %2. Use such as `.2f` or `03`.").arg(format, described(value)));
    if (value.is_null() || value.is_boolean())
        return QString(value.is_null() ? "None" : (value == true ? "True" : "False"));
    if (!value.is_number())
        return value.is_string() ? textOf(value) : toText(value);
    const bool isFixed = match.captured(4) == "f";
    const int digits = match.hasCaptured(3) ? match.captured(3).toInt() : (isFixed ? 6 : 15);
    return QString("%1").arg(value.get<double>(), match.captured(2).toInt(), isFixed ? 'f' : 'g', digits,
                             QChar(match.captured(1).isEmpty() ? ' ' : '0'));
}

QString described(const Json& value) {
    const QString shown = shortened(value.is_null() ? "None" : toText(value), 60);
    return value.is_string() ? "the text " + shown : shown;
}

Result<Json> partByPart(const std::vector<Json>& operands,
                        const std::function<Result<Json>(const std::vector<double>&)>& operation) {
    Json shape;
    std::vector<Json> lists;
    std::vector<size_t> sizes;
    for (const Json& operand : operands) {
        const Json& parts = lists.emplace_back(isNumeric(operand) ? operand : asList(operand));
        if (parts.is_null() || !std::ranges::all_of(parts, isNumeric))
            return fail(described(operand) + " is not a number, a vector or a colour.");
        if (parts.is_array())
            sizes.push_back(parts.size());
        if (parts.is_array() && !shape.is_object())
            shape = operand;
    }
    const auto resultAt = [&](size_t index) {
        std::vector<double> numbers;
        numbers.reserve(lists.size());
        for (const Json& parts : lists)
            numbers.push_back(numberOf(parts.is_array() ? parts[index] : parts));
        return operation(numbers);
    };
    if (sizes.empty())
        return resultAt(0);
    const auto [fewest, most] = std::ranges::minmax(sizes);
    const bool keepsAlpha = shape.contains("a") && most == 4 && (sizes.size() == 1 || fewest == 3);
    if (fewest != most && !keepsAlpha)
        return fail("The vectors have different numbers of parts.");
    const std::vector<std::string> keys = orderOfParts(shape);
    for (size_t index = 0; index < (keepsAlpha ? 3 : most); ++index) {
        auto part = resultAt(index);
        if (!part)
            return part;
        (shape.is_object() ? shape[keys[index]] : shape[index]) = *part;
    }
    return shape;
}

Result<Json> arithmetic(const Json& left, const QString& symbol, const Json& right) {
    if (symbol == "+" && left.is_string() && right.is_string()) {
        const QString joined = textOf(left) + textOf(right);
        if (joined.size() > longestText)
            return fail("The text is too long.");
        return Json(joined);
    }
    return partByPart({left, right},
                      [&](const std::vector<double>& numbers) { return calculated(numbers[0], symbol, numbers[1]); });
}

Result<bool> comparison(const Json& left, const QString& symbol, const Json& right) {
    if (symbol == "==" || symbol == "!=") {
        // A quoted number or colour would otherwise match nothing, or with != everything.
        const auto isFigures = [](const Json& value) { return value.is_number() || value.is_structured(); };
        if ((isFigures(left) && right.is_string()) || (left.is_string() && isFigures(right)))
            return fail(QString("%1 cannot be compared with %2.").arg(described(left), described(right)));
        return areEqual(left, right) == (symbol == "==");
    }
    if (symbol.endsWith("in") && right.is_array())
        return std::ranges::any_of(right, [&](const Json& item) { return areEqual(left, item); }) == (symbol == "in");
    const bool areTexts = left.is_string() && right.is_string();
    if (symbol.endsWith("in") && areTexts)
        return textOf(right).contains(textOf(left), Qt::CaseInsensitive) == (symbol == "in");
    if (symbol.endsWith("in") || (!areTexts && !(isNumeric(left) && isNumeric(right))))
        return fail(QString("`%1` does not work on %2 and %3.").arg(symbol, described(left), described(right)));
    if (areEqual(left, right))
        return symbol.endsWith('=');
    const bool isLess =
        areTexts ? textOf(left).compare(textOf(right), Qt::CaseInsensitive) < 0 : numberOf(left) < numberOf(right);
    return isLess == symbol.startsWith('<');
}

Result<Json> memberOf(const Json& value, const QString& name) {
    const QString first = name.section('.', 0, 0);
    const QString rest = name.section('.', 1);
    QStringList known;
    for (const auto& [key, part] : fieldsOf(value)) {
        known += QString::fromStdString(key);
        if (folded(known.last()) == folded(first))
            return rest.isEmpty() ? Result<Json>(part) : memberOf(part, rest);
    }
    const QString hint = known.isEmpty() ? QString() : " It has: " + shortened(known.join(", "), 200) + '.';
    return fail(QString("%1 has no member `%2`.%3").arg(described(value), first, hint));
}

Result<Json> elementOf(const Json& value, const Json& index) {
    if (index.is_string())
        return memberOf(value, textOf(index));
    const Json parts = asList(value);
    const qint64 size = value.is_string() ? textOf(value).size() : std::ssize(parts);
    const qint64 position = integerOf(index) < 0 ? integerOf(index) + size : integerOf(index);
    if (!index.is_number_integer() || position < 0 || position >= size)
        return fail(QString("%1 has no element %2.").arg(described(value), described(index)));
    return value.is_string() ? Json(textOf(value).mid(position, 1)) : parts[position];
}

} // namespace callsheet::formula
