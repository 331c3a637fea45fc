#pragma once

#include "core/base/json.h"

/// The small part of JSON Schema that every model service accepts in a tool's declaration.
namespace callsheet {

enum class SchemaStyle : std::uint8_t {
    JsonSchema,
    OpenApi, ///< Types in capitals, and `nullable`.
};

/// Simplifies the plain schema of a tool's arguments, so that every value has one type. A map, a union or anything else
/// without a single type is declared as a string of JSON, and dropped keywords move into the descriptions.
Json simpleSchema(const Json& plain, SchemaStyle style);
/// A tool's description, bounded in length and never empty.
QString simpleDescription(const QString& name, const QString& description);

/// Converts the arguments that a model wrote for a simple schema back to the plain schema, by parsing the strings of
/// JSON.
Json decodeSimpleArguments(const Json& plain, Json arguments);

} // namespace callsheet
