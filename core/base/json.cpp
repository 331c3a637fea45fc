#include "core/base/json.h"

#include "core/base/limits.h"

#include <QObject>
#include <QRegularExpression>
#include <algorithm>

namespace callsheet {
namespace {

// Copying and printing a value recurse, and a tree costs many times its text, so both are bounded first.
Result<> checkJsonShape(QByteArrayView text) {
    int depth = 0;
    qsizetype values = 0;
    bool inString = false;
    for (const char *at = text.begin(), *end = text.end(); at < end; ++at) {
        const char letter = *at;
        if (inString) {
            at += letter == '\\' && at + 1 < end ? 1 : 0;
            inString = letter != '"';
        } else if (letter == '"') {
            inString = true;
        } else if (letter == ']' || letter == '}') {
            --depth;
        } else if (letter == '[' || letter == '{' || letter == ',') {
            if (letter != ',' && ++depth > limits::jsonDepth)
                return fail(QObject::tr("the JSON is nested more than %1 deep").arg(limits::jsonDepth),
                            Fault::TooLarge);
            if (++values > limits::jsonValues)
                return fail(QObject::tr("the JSON holds more than %L1 values").arg(limits::jsonValues),
                            Fault::TooLarge);
        }
    }
    return {};
}

/// Zero unless the text starts with a `\uXXXX`.
char16_t escapedUnit(QByteArrayView text) {
    return text.size() >= 6 && text.startsWith("\\u") ? text.sliced(2, 4).toUShort(nullptr, 16) : 0;
}

/// Copies the string that starts `text` to `repaired`, and gives its length in `text`.
qsizetype repairJsonString(QByteArrayView text, bool lenient, QByteArray& repaired) {
    repaired += '"';
    qsizetype at = 1;
    while (at < text.size() && text[at] != '"') {
        const char16_t unit = text[at] == '\\' ? escapedUnit(text.sliced(at)) : 0;
        const bool paired = QChar::isHighSurrogate(unit) && QChar::isLowSurrogate(escapedUnit(text.sliced(at + 6)));
        qsizetype length = text[at] == '\\' && at + 1 < text.size() ? 2 : 1;
        if (QChar::isSurrogate(unit))
            length = paired ? 12 : 6;

        if (QChar::isSurrogate(unit) && !paired)
            repaired += "\\ufffd";
        else if (lenient && static_cast<uchar>(text[at]) < ' ')
            repaired += "\\u00" + QByteArray(1, text[at]).toHex();
        else
            repaired += text.sliced(at, length);
        at += length;
    }
    if (at < text.size())
        repaired += text[at++];
    return at;
}

QByteArray withNonNumbersQuoted(QByteArrayView betweenStrings) {
    // The pattern matches the spellings that Python, JavaScript and the C libraries print.
    static const QRegularExpression nonNumber(R"(([-+]?\b(?:nan(?:\(\w*\))?|inf(?:inity)?)))",
                                              QRegularExpression::CaseInsensitiveOption);
    if (!betweenStrings.contains('n') && !betweenStrings.contains('N'))
        return betweenStrings.toByteArray();
    return QString::fromLatin1(betweenStrings).replace(nonNumber, R"("\1")").toLatin1();
}

QByteArray repairedJson(QByteArrayView text, bool lenient) {
    QByteArray repaired;
    repaired.reserve(text.size());
    while (!text.isEmpty()) {
        const qsizetype quote = text.indexOf('"');
        const QByteArrayView before = quote < 0 ? text : text.first(quote);
        repaired += lenient ? withNonNumbersQuoted(before) : before.toByteArray();
        text = text.sliced(before.size());
        if (!text.isEmpty())
            text = text.sliced(repairJsonString(text, lenient, repaired));
    }
    return repaired;
}

Result<Json> parseExactly(const QByteArray& text) {
    try {
        return Json::parse(text.constData(), text.constData() + text.size());
    } catch (const Json::exception& error) {
        return fail(QString::fromUtf8(error.what()).section("] ", 1).left(200));
    }
}

Result<Json> parseOrRepair(QByteArrayView text, bool lenient) {
    if (text.size() > limits::messageBytes)
        return fail(QObject::tr("the JSON is larger than %1 MB").arg(limits::messageBytes >> 20), Fault::TooLarge);
    if (const auto shape = checkJsonShape(text); !shape)
        return fail(shape.error());
    const QByteArray valid = QString::fromUtf8(text).toUtf8();
    auto parsed = parseExactly(valid);
    if (parsed || (!lenient && !valid.contains("\\u")))
        return parsed;
    return parseExactly(repairedJson(valid, lenient));
}

} // namespace

Result<Json> parseJson(QByteArrayView text) {
    return parseOrRepair(text, false);
}

Result<Json> parseLenientJson(QByteArrayView text) {
    auto parsed = parseOrRepair(text, true);
    // What was last read may be half a token, which no mask would recognise.
    if (!parsed)
        parsed.error().message = parsed.error().message.section("; last read", 0, 0);
    return parsed;
}

QByteArray toBytes(const Json& value, int indent) {
    return QByteArray::fromStdString(value.dump(indent, ' ', false, Json::error_handler_t::replace));
}

QString toText(const Json& value, int indent) {
    return QString::fromUtf8(toBytes(value, indent));
}

const Json& member(const Json& object, std::string_view key) {
    static const Json absent;
    const auto found = object.find(key);
    return found == object.end() ? absent : *found;
}

const Json::array_t& listOf(const Json& value) {
    static const Json::array_t none;
    return value.is_array() ? value.get_ref<const Json::array_t&>() : none;
}

const Json::object_t& fieldsOf(const Json& value) {
    static const Json::object_t none;
    return value.is_object() ? value.get_ref<const Json::object_t&>() : none;
}

QString textOf(const Json& value) {
    return value.is_string() ? QString::fromStdString(value.get_ref<const std::string&>()) : QString();
}

QStringList textsOf(const Json& value) {
    QStringList texts;
    for (const Json& item : listOf(value))
        if (item.is_string())
            texts += textOf(item);
    return texts;
}

qint64 integerOf(const Json& value) {
    constexpr double largest = 9e15;
    return value.is_number() ? static_cast<qint64>(std::clamp(value.get<double>(), -largest, largest)) : 0;
}

} // namespace callsheet
