#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QStringList>
#include <nlohmann/json.hpp>

template <>
struct nlohmann::adl_serializer<QString> {
    static void to_json(json& out, const QString& text) { out = text.toStdString(); }
};

namespace callsheet {

using Json = nlohmann::json;

/// Parses within the limits on size, depth and values. Invalid UTF-8 and half a surrogate pair become U+FFFD.
Result<Json> parseJson(QByteArrayView text);
/// Parses a server's JSON within the limits of `parseJson`, and also takes what careless encoders write: a control
/// character in a string, and `NaN` or `Infinity`, which become strings. An error does not quote the text.
Result<Json> parseLenientJson(QByteArrayView text);

/// Never throws, whatever bytes the strings hold.
QByteArray toBytes(const Json& value, int indent = -1);
QString toText(const Json& value, int indent = -1);

/// Readers for JSON from outside: a missing key or a wrong type gives an empty value.
const Json& member(const Json& object, std::string_view key);
const Json::array_t& listOf(const Json& value);
const Json::object_t& fieldsOf(const Json& value);
QString textOf(const Json& value);
QStringList textsOf(const Json& value);
qint64 integerOf(const Json& value);

/// Whether the value is null, or an empty text, list or object.
inline bool isBlank(const Json& value) {
    return value.is_string() ? value.get_ref<const std::string&>().empty() : value.empty();
}

inline QString textAt(const Json& object, std::string_view key) {
    return textOf(member(object, key));
}

} // namespace callsheet
