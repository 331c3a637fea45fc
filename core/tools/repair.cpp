#include "core/tools/repair.h"

#include "core/base/text.h"
#include "core/tools/result_parts.h"

#include <cmath>

namespace callsheet {
namespace {

/// Not a floating-point number so large that it may have been rounded.
bool isWholeNumber(const Json& value) {
    return value.is_number_integer() ||
           (value.is_number() && static_cast<double>(integerOf(value)) == value.get<double>());
}

/// The one candidate that differs from `text` only in case or separators; otherwise empty.
QString soleLookalike(const QString& text, const QStringList& candidates) {
    QStringList alike = candidates;
    alike.removeIf([wanted = folded(text)](const QString& other) { return folded(other) != wanted; });
    return alike.size() == 1 && !candidates.contains(text) && !folded(text).isEmpty() ? alike.first() : QString();
}

class Repair {
public:
    explicit Repair(const Catalogue::Item& item)
        : m_item(item), m_waitsForParts(item.part->inventory->fromEditor || item.part->inventory->actsOnEditor) {}

    void repairValue(const Json& schema, Json& value, const QString& path) {
        // A part of a result is repaired once it has been put in.
        if (value.is_null() || (m_waitsForParts && namesResultPart(value)))
            return;
        note(path, repairType(schema, value));
        if (const auto sourcesOwn = m_item.part->inventory->repairValue)
            note(path, sourcesOwn(schema, value));
        if (value.is_object()) {
            const Json& properties = member(schema, "properties");
            repairKeys(schema, value, path);
            if (!m_waitsForParts && !m_item.tool->builtIn())
                leaveOutNulls(schema, value, path);
            for (const auto& field : value.items())
                if (properties.contains(field.key()))
                    repairValue(properties[field.key()], field.value(), childPath(path, field.key()));
        } else if (value.is_array()) {
            for (size_t index = 0; index < value.size(); ++index)
                repairValue(member(schema, "items"), value[index], QString("%1[%2]").arg(path, QString::number(index)));
        }
    }

    void fill(Json& arguments) {
        for (const auto& [name, value] : fieldsOf(m_item.tool->fill))
            if (!arguments.contains(name) || (arguments[name].is_null() && !value.is_null())) {
                arguments[name] = value;
                note(QString::fromStdString(name), "left out, so sent as " + toText(value));
            }
    }

    [[nodiscard]] const QStringList& notes() const { return m_notes; }

private:
    static QString childPath(const QString& path, const std::string& key) {
        return (path.isEmpty() ? path : path + '.') + QString::fromStdString(key);
    }

    void note(const QString& path, const QString& change) {
        constexpr qsizetype mostNotes = 30;
        if (!change.isEmpty() && m_notes.size() < mostNotes)
            m_notes += (path.isEmpty() ? "arguments" : path) + ": " + change;
    }

    QString repairType(const Json& schema, Json& value) const {
        const QString type = textAt(schema, "type");
        if (type == "string")
            return repairText(schema, value);
        QString change;
        if (value.is_string() && !type.isEmpty()) {
            const QString text = type == "boolean" ? textOf(value).toLower() : textOf(value);
            const Json parsed = parseJson(text.toUtf8()).value_or(value);
            if (type == parsed.type_name() || (type == "integer" && isWholeNumber(parsed))) {
                value = parsed;
                change = QString("text read as %1").arg(type);
            }
        }
        // Models write 3 as 3.0 at times; that is no mistake worth showing.
        if (type == "integer" && value.is_number_float() && isWholeNumber(value))
            value = integerOf(value);
        if (type == "array" && !value.is_array() && !isBlank(value) && !textOf(value).contains(',')) {
            value = Json::array({value});
            change = "one value made a list";
        }
        return change;
    }

    QString repairText(const Json& schema, Json& value) const {
        if (const QString choice = soleLookalike(textOf(value), textsOf(member(schema, "enum"))); !choice.isEmpty()) {
            value = choice;
            return "spelt as " + choice;
        }
        const bool takesJson =
            (textAt(schema, "description") + m_item.tool->description).contains("json", Qt::CaseInsensitive);
        if (value.is_string() || (value.is_structured() && !takesJson))
            return {};
        const QString change = QString("%1 written as text").arg(value.type_name());
        value = toText(value);
        return change;
    }

    /// Models write null for "none", which a strict server refuses unless its schema allows null.
    void leaveOutNulls(const Json& schema, Json& object, const QString& path) {
        const QStringList required = textsOf(member(schema, "required"));
        for (const auto& [name, property] : fieldsOf(member(schema, "properties"))) {
            const bool takesNull =
                property.contains("nullable") || !property.contains("type") || property["type"] == "null";
            if (!object.contains(name) || !object[name].is_null() || takesNull || required.contains(name.c_str()))
                continue;
            object.erase(name);
            note(childPath(path, name), "null, so left out");
        }
    }

    void repairKeys(const Json& schema, Json& object, const QString& path) {
        if (schema.contains("additionalProperties"))
            return;
        QStringList known = textsOf(member(schema, "required"));
        for (const auto& [name, property] : fieldsOf(member(schema, "properties")))
            known += QString::fromStdString(name);
        known.removeDuplicates();

        std::vector<std::pair<std::string, std::string>> renames;
        for (const auto& [key, value] : fieldsOf(object))
            if (const QString right = soleLookalike(QString::fromStdString(key), known); !right.isEmpty())
                renames.emplace_back(key, right.toStdString());
        for (const auto& [wrong, right] : renames)
            if (!object.contains(right)) {
                object[right] = std::move(object[wrong]);
                object.erase(wrong);
                note(childPath(path, right), "was spelt " + QString::fromStdString(wrong));
            }
    }

    const Catalogue::Item& m_item;
    bool m_waitsForParts;
    QStringList m_notes;
};

} // namespace

QStringList repairArguments(const Catalogue::Item& item, Json& arguments) {
    if (arguments.is_null())
        arguments = Json::object();
    Repair repair(item);
    repair.repairValue(item.schema(), arguments, {});
    if (arguments.is_object())
        repair.fill(arguments);
    return repair.notes();
}

} // namespace callsheet
