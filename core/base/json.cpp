#include "core/base/json.h"

#include "core/base/limits.h"

#include <QObject>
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

} // namespace

Result<Json> parseJson(QByteArrayView text) {
    if (text.size() > limits::messageBytes)
        return fail(QObject::tr("the JSON is larger than %1 MB").arg(limits::messageBytes >> 20), Fault::TooLarge);
    if (const auto shape = checkJsonShape(text); !shape)
        return fail(shape.error());
    const QByteArray valid = QString::fromUtf8(text).toUtf8();
    try {
        return Json::parse(valid.constData(), valid.constData() + valid.size());
    } catch (const Json::exception& error) {
        return fail(QString::fromUtf8(error.what()).section("] ", 1).left(200));
    }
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
