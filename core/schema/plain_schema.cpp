#include "core/schema/plain_schema.h"

#include "core/base/text.h"

#include <QObject>
#include <QRegularExpression>
#include <QUrl>
#include <algorithm>
#include <set>

namespace callsheet {
namespace {

bool lists(const Json& list, const Json& value) {
    return std::ranges::find(listOf(list), value) != listOf(list).end();
}

void appendMissing(Json& list, const Json& more) {
    std::set<Json> present(listOf(list).begin(), listOf(list).end());
    for (const Json& value : listOf(more))
        if (present.insert(value).second)
            list.push_back(value);
}

/// The approximate length of the value as JSON.
qsizetype approximateSize(const Json& value) {
    constexpr qsizetype perValue = 8;
    qsizetype size = perValue + (value.is_string() ? std::ssize(value.get_ref<const std::string&>()) : 0);
    for (const Json& item : listOf(value))
        size += approximateSize(item);
    for (const auto& [key, field] : fieldsOf(value))
        size += std::ssize(key) + approximateSize(field);
    return size;
}

/// What simplifying this schema reads and copies, apart from the schemas inside it.
qsizetype ownApproximateSize(const Json& schema) {
    qsizetype size = 0;
    for (const auto& [keyword, value] : fieldsOf(schema)) {
        if (keyword == "properties" || keyword == "dependentSchemas" || keyword == "dependencies")
            for (const auto& [name, property] : fieldsOf(value))
                size += 1 + std::ssize(name);
        else if (keyword == "allOf" || keyword == "anyOf" || keyword == "oneOf")
            size += std::ssize(listOf(value));
        else if (value.is_string() || keyword == "enum" || keyword == "const" || keyword == "default" ||
                 keyword == "required" || keyword == "type")
            size += approximateSize(value);
        else
            ++size;
    }
    return size;
}

/// Adds the constraints of `other`. Where both constrain one thing the first schema wins, which can only be looser.
void mergeInto(Json& schema, const Json& other) {
    for (const auto& [key, value] : fieldsOf(other)) {
        if (!schema.contains(key))
            schema[key] = value;
        else if (key == "required")
            appendMissing(schema[key], value);
        else if (key == "properties")
            for (const auto& [name, property] : fieldsOf(value))
                mergeInto(schema[key].emplace(name, Json::object()).first.value(), property);
    }
}

QString typeOfValue(const Json& value) {
    return value.is_number() ? "number" : value.type_name();
}

bool isObjectSchema(const Json& schema) {
    return member(schema, "type") == "object";
}

/// One schema for any of `choices`.
Json unionOf(const Json::array_t& choices) {
    Json result = Json::object();
    Json::array_t kept;
    for (const Json& choice : choices) {
        if (member(choice, "type") == "null" || choice.contains("nullable"))
            result["nullable"] = true;
        if (member(choice, "type") != "null" && std::ranges::find(kept, choice) == kept.end())
            kept.push_back(choice);
    }
    if (kept.empty())
        return result;
    const Json& type = member(kept.front(), "type");
    const bool oneScalarType = type.is_string() && type != "object" && type != "array" &&
                               std::ranges::all_of(kept, [&](const Json& one) { return member(one, "type") == type; });
    if (kept.size() == 1) {
        mergeInto(result, kept.front());
    } else if (oneScalarType) {
        result["type"] = type;
        if (std::ranges::all_of(kept, [](const Json& one) { return one.contains("enum"); })) {
            Json::array_t values;
            for (const Json& one : kept)
                std::ranges::copy(listOf(one["enum"]), std::back_inserter(values));
            appendMissing(result["enum"], values);
        }
    } else {
        result["anyOf"] = std::move(kept);
    }
    return result;
}

/// Gives an object the properties of all its alternatives, none of them required.
void absorbChoices(Json& object, const Json::array_t& choices) {
    std::map<std::string, Json::array_t> alternatives;
    for (const Json& choice : choices) {
        for (const auto& [name, property] : fieldsOf(member(choice, "properties")))
            alternatives[name].push_back(property);
        for (const Json& name : listOf(member(choice, "required")))
            alternatives.try_emplace(name.get<std::string>());
        if (choice.contains("additionalProperties"))
            object["additionalProperties"] = Json::object();
    }
    for (const auto& [name, schemas] : alternatives)
        object["properties"].emplace(name, unionOf(schemas));
}

class Simplifier {
public:
    explicit Simplifier(const Json& root) : m_root(root), m_sizeLeft(approximateSize(root) + mostGrowth) {}

    [[nodiscard]] bool outgrown() const { return m_sizeLeft < 0; }

    Json simplify(const Json& schema) {
        constexpr size_t deepest = 48;
        const bool recursive = std::ranges::find(m_open, &schema) != m_open.end();
        if (!schema.is_object() || recursive || m_open.size() >= deepest || outgrown() || --m_budget < 0)
            return Json::object();
        m_sizeLeft -= ownApproximateSize(schema);
        if (outgrown())
            return Json::object();
        m_open.push_back(&schema);
        Json plain = ownKeywords(schema);
        if (const Json& reference = member(schema, "$ref"); reference.is_string())
            mergeInto(plain, simplify(target(textOf(reference))));
        for (const Json& part : listOf(member(schema, "allOf")))
            mergeInto(plain, simplify(part));
        for (const char* keyword : {"anyOf", "oneOf"})
            addChoices(plain, simplifyEach(listOf(member(schema, keyword))));
        addConditionalProperties(plain, schema);
        m_open.pop_back();
        return plain;
    }

private:
    Json::array_t simplifyEach(const Json::array_t& schemas) {
        Json::array_t plain;
        for (const Json& schema : schemas)
            plain.push_back(simplify(schema));
        return plain;
    }

    [[nodiscard]] const Json& target(const QString& reference) const {
        static const Json anything;
        if (!reference.startsWith('#'))
            return anything;
        try {
            return m_root.at(Json::json_pointer(QUrl::fromPercentEncoding(reference.mid(1).toUtf8()).toStdString()));
        } catch (const Json::exception&) {
            return anything;
        }
    }

    Json ownKeywords(const Json& schema) {
        Json plain = Json::object();
        for (const char* key : {"description", "title", "pattern", "format"})
            if (member(schema, key).is_string())
                plain[key] = schema[key];
        for (const char* key : {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"})
            if (member(schema, key).is_number())
                plain[key] = schema[key];
        for (const char* key : {"minItems", "maxItems", "minLength", "maxLength"})
            if (member(schema, key).is_number_integer() && schema[key] >= 0)
                plain[key] = schema[key];
        if (schema.contains("default"))
            plain["default"] = schema["default"];
        if (schema.contains("const"))
            plain["enum"] = Json::array({schema["const"]});
        else if (!listOf(member(schema, "enum")).empty())
            plain["enum"] = schema["enum"];
        addChildren(plain, schema);
        addType(plain, schema);
        return plain;
    }

    void addChildren(Json& plain, const Json& schema) {
        for (const auto& [name, property] : fieldsOf(member(schema, "properties")))
            plain["properties"][name] = simplify(property);
        if (const QStringList required = textsOf(member(schema, "required")); !required.isEmpty())
            appendMissing(plain["required"], required);
        const Json& others = member(schema, "additionalProperties");
        if (schema.contains("patternProperties") || member(schema, "unevaluatedProperties") == true)
            plain["additionalProperties"] = Json::object();
        else if (others == true || others.is_object())
            plain["additionalProperties"] = simplify(others);

        const Json& items = member(schema, "items");
        if (schema.contains("prefixItems") || items.is_array())
            plain["items"] = Json::object();
        else if (items.is_object())
            plain["items"] = simplify(items);
    }

    static void addType(Json& plain, const Json& schema) {
        static const QStringList known{"string", "number", "integer", "boolean", "array", "object", "null"};
        const Json& stated = member(schema, "type");
        QStringList types = stated.is_string() ? QStringList(textOf(stated)) : textsOf(stated);
        types.removeIf([](const QString& type) { return !known.contains(type); });
        if (types.isEmpty()) {
            for (const Json& value : listOf(member(plain, "enum")))
                types += typeOfValue(value);
            if (plain.contains("properties"))
                types += "object";
            else if (plain.contains("items"))
                types += "array";
        }
        types.removeDuplicates();
        if (member(schema, "nullable") == true || (types.size() > 1 && types.removeAll("null") > 0))
            plain["nullable"] = true;
        if (types.size() == 1)
            plain["type"] = types.first();
        else
            for (const QString& type : types)
                plain["anyOf"].push_back({{"type", type}});
    }

    void addChoices(Json& plain, const Json::array_t& choices) const {
        if (choices.empty())
            return;
        // Arguments are always an object, so alternatives at the root are spelt out as one.
        if (isObjectSchema(plain) || (m_open.size() == 1 && std::ranges::any_of(choices, isObjectSchema))) {
            plain["type"] = "object";
            absorbChoices(plain, choices);
        } else {
            mergeInto(plain, unionOf(choices));
        }
    }

    void addConditionalProperties(Json& plain, const Json& schema) {
        if (!isObjectSchema(plain))
            return;
        Json::array_t cases{simplify(member(schema, "then")), simplify(member(schema, "else"))};
        for (const char* keyword : {"dependentSchemas", "dependencies"})
            for (const auto& [name, dependent] : fieldsOf(member(schema, keyword)))
                cases.push_back(simplify(dependent));
        absorbChoices(plain, cases);
    }

    /// How many bytes inlining may add to a schema.
    static constexpr qsizetype mostGrowth = qsizetype{512} * 1024;

    const Json& m_root;
    qsizetype m_sizeLeft;
    std::vector<const Json*> m_open;
    /// A few references that each name the next twice would otherwise expand without end.
    int m_budget = 5000;
};

QString fullShape(const Json& plain) {
    QStringList parts;
    if (plain.contains("enum")) {
        for (const Json& value : plain["enum"])
            parts += toText(value);
        return parts.join('|');
    }
    QString type = textAt(plain, "type");
    if (type.isEmpty()) {
        for (const Json& choice : listOf(member(plain, "anyOf")))
            parts += (textAt(choice, "title") + ' ' + fullShape(choice)).trimmed();
        return parts.isEmpty() ? "any" : parts.join(" | ");
    }
    if (type == "array")
        return '[' + fullShape(member(plain, "items")) + ']';
    if (type != "object")
        return type;
    for (const auto& [name, property] : fieldsOf(member(plain, "properties")))
        parts += QString::fromStdString(name) + (lists(member(plain, "required"), name) ? ": " : "?: ") +
                 fullShape(property);
    if (plain.contains("additionalProperties") || parts.isEmpty())
        parts += "<key>: " + fullShape(member(plain, "additionalProperties"));
    return '{' + parts.join(", ") + '}';
}

} // namespace

Json plainSchema(const Json& schema) {
    return Simplifier(schema).simplify(schema);
}

Result<Json> boundedPlainSchema(const Json& schema) {
    Simplifier simplifier(schema);
    Json plain = simplifier.simplify(schema);
    if (simplifier.outgrown())
        return fail(QObject::tr("its schema is too large once its references are written out"), Fault::TooLarge);
    return plain;
}

Result<> checkDialect(const Json& schema) {
    static const QRegularExpression published(
        R"(\Ahttps?://json-schema\.org/(draft-0[3467]/|draft/(2019-09|2020-12)/)?schema#?\z)");
    const QString dialect = textAt(schema, "$schema").trimmed();
    if (dialect.isEmpty() || dialect.contains(published))
        return {};
    return fail(QObject::tr("its schema's dialect, %1, is not supported").arg(shortened(dialect, 120)));
}

QString shapeOf(const Json& plain, qsizetype longest) {
    return shortened(fullShape(plain), longest);
}

} // namespace callsheet
