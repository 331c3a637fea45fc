#include "tests/support/gemini_contract.h"

#include "tests/support/environment.h"

#include <QRegularExpression>

namespace callsheet::test {
namespace {

class Judge {
public:
    QStringList violations;

    void checkAgainstDiscovery(const Json& value, const char* schemaName) {
        if (hasCaptures())
            checkValue(value, {{"$ref", schemaName}}, schemaName);
    }

    void checkDeclaration(const Json& declaration) {
        static const QRegularExpression safeName(R"(\A[A-Za-z_][A-Za-z0-9_-]{0,63}\z)");
        const QString name = textAt(declaration, "name");
        demand(name.contains(safeName), name, "the name is not safe");
        demand(!textAt(declaration, "description").isEmpty(), name, "no description");
        if (declaration.contains("parameters")) {
            demand(member(declaration["parameters"], "type") == "OBJECT", name, "parameters is not an OBJECT");
            checkSchema(declaration["parameters"], name, 1);
        }
    }

    void checkTools(const Json& request) {
        QStringList names;
        for (const Json& tool : listOf(member(request, "tools")))
            for (const Json& declaration : listOf(member(tool, "functionDeclarations"))) {
                checkDeclaration(declaration);
                names += textAt(declaration, "name");
            }
        demand(names.size() <= 512, "tools", "more than 512 declarations");
        demand(!names.isEmpty() || !request.contains("toolConfig"), "toolConfig", "given without declarations");
        demand(names.removeDuplicates() == 0, "tools", "a name is declared twice");
    }

    void checkHistory(const Json::array_t& contents) {
        demand(!contents.empty() && member(contents.front(), "role") == "user", "contents",
               "does not open with the user");
        demand(!contents.empty() && member(contents.back(), "role") == "user", "contents", "ends on a model turn");
        Json::array_t unanswered;
        for (size_t index = 0; index < contents.size(); ++index) {
            const QString place = QString("contents[%1]").arg(index);
            const Json& role = member(contents[index], "role");
            const auto& parts = listOf(member(contents[index], "parts"));
            demand(role == "user" || role == "model", place, "unknown role");
            demand(!parts.empty(), place, "empty parts");
            demand(unanswered.empty() || (role == "user" && parts.size() == unanswered.size()), place,
                   "does not answer exactly the calls before it");
            Json::array_t calls;
            for (size_t position = 0; position < parts.size(); ++position) {
                const Json& part = parts[position];
                demand(!fieldsOf(part).empty(), place, "an empty part");
                if (part.contains("functionCall")) {
                    demand(role == "model", place, "a call from the user");
                    demand(!calls.empty() || part.contains("thoughtSignature"), place,
                           "the first call has no thought signature");
                    calls.push_back(part["functionCall"]);
                }
                if (position < unanswered.size())
                    checkResponse(member(part, "functionResponse"), unanswered[position], place);
                else
                    demand(!part.contains("functionResponse"), place, "a response without a call");
            }
            unanswered = calls;
        }
    }

    void demand(bool holds, const QString& place, const QString& complaint) {
        if (!holds)
            violations += place + ": " + complaint;
    }

private:
    void checkResponse(const Json& response, const Json& call, const QString& place) {
        demand(response.is_object() && member(response, "name") == member(call, "name") &&
                   member(response, "id") == member(call, "id"),
               place, "a response does not echo its call's name and id");
        demand(member(response, "response").is_object(), place, "response is not an object");
        const Json flat = member(response, "response").flatten();
        for (const auto& [pointer, value] : fieldsOf(flat))
            demand(pointer.find("/$ref") == std::string::npos, place, "$ref in a response");
        for (const Json& part : listOf(member(response, "parts")))
            demand(member(part, "inlineData").size() == 2, place, "media needs exactly mimeType and data");
    }

    void checkSchema(const Json& schema, const QString& place, int depth) {
        static const QStringList fields =
            QString(
                "type format title description nullable enum items minItems maxItems properties required minProperties "
                "maxProperties minLength maxLength pattern minimum maximum example anyOf propertyOrdering default")
                .split(' ');
        static const QStringList types{"STRING", "NUMBER", "INTEGER", "BOOLEAN", "ARRAY", "OBJECT"};
        demand(depth <= 32, place, "nested past 32");
        for (const auto& [key, value] : fieldsOf(schema))
            demand(fields.contains(QString::fromStdString(key)), place,
                   "unknown keyword " + QString::fromStdString(key));
        if (schema.contains("anyOf")) {
            demand(schema.size() == 1, place, "anyOf has a sibling");
            for (const Json& choice : schema["anyOf"])
                checkSchema(choice, place, depth + 1);
            return;
        }
        const QString type = textAt(schema, "type");
        const Json& properties = member(schema, "properties");
        demand(types.contains(type), place, "type is missing or unknown");
        demand(type == "ARRAY" ? member(schema, "items").is_object() : !schema.contains("items"), place,
               "items does not fit the type");
        demand(type == "OBJECT" ? !fieldsOf(properties).empty()
                                : !schema.contains("properties") && !schema.contains("required"),
               place, "properties does not fit the type");
        for (const Json& name : member(schema, "required"))
            demand(name.is_string() && properties.contains(name), place, "an undeclared property is required");
        for (const Json& choice : member(schema, "enum"))
            demand(type == "STRING" && !textOf(choice).isEmpty(), place, "enum holds other than non-empty strings");
        if (type == "STRING" && schema.contains("format"))
            demand(schema["format"] == "enum" || schema["format"] == "date-time", place, "format is not allowed");
        if (schema.contains("items"))
            checkSchema(schema["items"], place + "[]", depth + 1);
        for (const auto& [name, property] : fieldsOf(properties))
            checkSchema(property, place + '.' + QString::fromStdString(name), depth + 2);
    }

    void checkValue(const Json& value, const Json& given, const std::string& place) {
        static const Json schemas = captureJson("gemini/discovery-v1beta.json")["schemas"];
        const Json& schema = given.contains("$ref") ? schemas[given["$ref"].get<std::string>()] : given;
        const Json& type = member(schema, "type");
        const bool wideInteger = member(schema, "format") == "int64" && value.is_number_integer();
        const bool fits = type == "any" || type == value.type_name() ||
                          (type == "integer" && value.is_number_integer()) || wideInteger;
        const auto& choices = listOf(member(schema, "enum"));
        if (!fits || (!choices.empty() && std::ranges::find(choices, value) == choices.end()))
            demand(false, QString::fromStdString(place), "does not fit its type: " + toText(value).left(80));
        if (!fits || type == "any")
            return;
        for (const Json& item : listOf(value))
            checkValue(item, schema["items"], place + "[]");
        for (const auto& [key, field] : fieldsOf(value)) {
            const Json& known = member(member(schema, "properties"), key);
            if (known.is_null() && !schema.contains("additionalProperties"))
                demand(false, QString::fromStdString(place), "unknown field " + QString::fromStdString(key));
            else
                checkValue(field, known.is_null() ? schema["additionalProperties"] : known,
                           std::string(place).append(".").append(key));
        }
    }
};

} // namespace

QStringList requestViolations(const Json& request) {
    Judge judge;
    judge.checkAgainstDiscovery(request, "GenerateContentRequest");
    judge.checkTools(request);
    judge.checkHistory(listOf(member(request, "contents")));
    return judge.violations;
}

QStringList declarationViolations(const Json& declaration) {
    Judge judge;
    judge.checkAgainstDiscovery(declaration, "FunctionDeclaration");
    judge.checkDeclaration(declaration);
    return judge.violations;
}

} // namespace callsheet::test
