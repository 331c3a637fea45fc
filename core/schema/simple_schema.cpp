#include "core/schema/simple_schema.h"

#include "core/base/text.h"
#include "core/schema/plain_schema.h"

#include <QRegularExpression>
#include <algorithm>

namespace callsheet {
namespace {

/// The one argument that carries all the arguments of a tool that takes a free-form object.
constexpr auto wholeArguments = "arguments_json";

bool travelsAsJson(const Json& plain, int depth) {
    // One provider stops at 32, and may count `properties` as a level of its own.
    constexpr int deepest = 12;
    const QString type = textAt(plain, "type");
    if (type == "object")
        return depth >= deepest || !plain.contains("properties") || !member(plain, "additionalProperties").empty();
    if (type == "array")
        return depth >= deepest || member(plain, "items").empty();
    return type.isEmpty() || type == "null";
}

bool takesFreeForm(const Json& plain) {
    return !plain.contains("properties") && plain.contains("additionalProperties");
}

QString tidied(QString text, qsizetype longest) {
    static const QRegularExpression lineBreak(R"([ \t\r]*+\n\s*+)");
    text.truncate(longest * 4);
    return shortened(text.replace(lineBreak, "\n").trimmed(), longest);
}

bool hasStringEnum(const Json& plain) {
    const auto& values = listOf(member(plain, "enum"));
    return member(plain, "type") == "string" && !values.empty() &&
           std::ranges::all_of(values, [](const Json& value) { return !textOf(value).isEmpty(); });
}

/// The description, followed by what the dropped keywords said.
QString describeProperty(const Json& plain, bool asJson) {
    QStringList notes(tidied(textAt(plain, "description"), 1000));
    // A title that is a path names the class that a reference must point to.
    if (const QString title = textAt(plain, "title"); title.contains('/') || notes.first().isEmpty())
        notes += shortened(title, 200);
    if (asJson)
        notes += "Write it as a string of JSON: " + shapeOf(plain, 3000);
    else if (plain.contains("enum") && !hasStringEnum(plain))
        notes += "One of " + shapeOf(plain);
    for (const char* keyword : {"default", "format", "pattern", "exclusiveMinimum", "exclusiveMaximum", "minItems",
                                "maxItems", "minLength", "maxLength"})
        if (const Json& value = member(plain, keyword); !isBlank(value))
            notes += QString("(%1: %2)").arg(keyword, shortened(toText(value), 200));
    notes.removeAll(QString());
    return notes.join(' ');
}

QString typeName(const QString& type, SchemaStyle style) {
    return style == SchemaStyle::OpenApi ? type.toUpper() : type;
}

Json translate(const Json& plain, int depth, SchemaStyle style);

void translateProperties(Json& schema, const Json& plain, int depth, SchemaStyle style) {
    for (const auto& [name, property] : fieldsOf(member(plain, "properties")))
        schema["properties"][name] = translate(property, depth + 1, style);
    for (const Json& name : listOf(member(plain, "required"))) {
        schema["properties"].emplace(name.get<std::string>(), translate(Json::object(), depth + 1, style));
        schema["required"].push_back(name);
    }
}

Json translate(const Json& plain, int depth, SchemaStyle style) {
    const bool asJson = travelsAsJson(plain, depth);
    const QString type = asJson ? "string" : textAt(plain, "type");
    Json schema = {{"type", typeName(type, style)}};
    if (const QString description = describeProperty(plain, asJson); !description.isEmpty())
        schema["description"] = description;
    if (style == SchemaStyle::OpenApi && plain.contains("nullable"))
        schema["nullable"] = true;

    if (type == "object")
        translateProperties(schema, plain, depth, style);
    else if (type == "array")
        schema["items"] = translate(plain["items"], depth + 1, style);
    else if (!asJson && hasStringEnum(plain))
        schema["enum"] = plain["enum"];
    else if (type == "number" || type == "integer")
        for (const char* bound : {"minimum", "maximum"})
            if (plain.contains(bound))
                schema[bound] = plain[bound];
    return schema;
}

bool mayHold(const Json& plain, const Json& value) {
    const auto fits = [&](const Json& choice) {
        const Json& type = member(choice, "type");
        return type.is_null() || type == value.type_name() || (type == "integer" && value.is_number());
    };
    const auto& choices = listOf(member(plain, "anyOf"));
    return value.is_null() || choices.empty() || std::ranges::any_of(choices, fits);
}

/// Where text is welcome too, a version such as 1.10 is not the number 1.1.
bool losesDigits(const Json& plain, const Json& text, const Json& parsed) {
    return parsed.is_number() && mayHold(plain, text) && toText(parsed) != textOf(text);
}

void decodeValue(const Json& plain, Json& value, int depth);

void decodeProperties(const Json& plain, Json& object, int depth) {
    const Json& properties = member(plain, "properties");
    const QStringList required = textsOf(member(plain, "required"));
    for (const auto& field : object.items())
        if (properties.contains(field.key()) || required.contains(QString::fromStdString(field.key())))
            decodeValue(member(properties, field.key()), field.value(), depth + 1);
}

void decodeValue(const Json& plain, Json& value, int depth) {
    if (travelsAsJson(plain, depth)) {
        // Text that is not JSON was meant as text.
        if (value.is_string())
            if (auto parsed = parseJson(textOf(value).toUtf8());
                parsed && mayHold(plain, *parsed) && !losesDigits(plain, value, *parsed))
                value = std::move(*parsed);
    } else if (value.is_object()) {
        decodeProperties(plain, value, depth);
    } else if (value.is_array() && plain.contains("items")) {
        for (Json& item : value)
            decodeValue(plain["items"], item, depth + 1);
    }
}

} // namespace

Json simpleSchema(const Json& plain, SchemaStyle style) {
    Json parameters = {{"type", typeName("object", style)}};
    if (takesFreeForm(plain))
        parameters["properties"][wholeArguments] = {
            {"type", typeName("string", style)},
            {"description", "All the arguments, as a string of JSON: " + shapeOf(plain)}};
    else
        translateProperties(parameters, plain, 0, style);
    return parameters;
}

QString simpleDescription(const QString& name, const QString& description) {
    return description.trimmed().isEmpty() ? name : tidied(description, 4000);
}

Json decodeSimpleArguments(const Json& plain, Json arguments) {
    if (takesFreeForm(plain)) {
        const auto whole = parseJson(textAt(arguments, wholeArguments).toUtf8());
        return whole && arguments.size() == 1 ? *whole : arguments;
    }
    if (arguments.is_object())
        decodeProperties(plain, arguments, 0);
    return arguments;
}

} // namespace callsheet
