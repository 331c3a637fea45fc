#include "core/unreal/checks/property_values.h"

#include "core/base/text.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

#include <QRegularExpression>

namespace callsheet::unreal {
namespace {

using OrderedJson = nlohmann::ordered_json;

bool isReference(const QString& name, const Json& current) {
    static const QRegularExpression referenceName(
        R"((materials?|mesh|asset|texture|sound|class|cubemap|font|sequence|^parent)(\[\d+\])?$)",
        QRegularExpression::CaseInsensitiveOption);
    // An unset name reads as "None" too, but nobody names a thing by a path.
    return current.is_null() ? name.contains(referenceName) : current == "None" || current.contains("refPath");
}

void repairText(const QString& name, OrderedJson& value, const Json& current, RepairedValues& result) {
    const QString text = QString::fromStdString(value.get<std::string>());
    if (current.is_number()) {
        const Json number = parseJson(text.toUtf8()).value_or(Json());
        if (number.is_number()) {
            value = number;
            result.repairs += name + ": text read as number";
        } else {
            result.mistakes +=
                QString("%1 is a number, and \"%2\" would be stored as 0.").arg(name, shortened(text, 60));
        }
    } else if (text.startsWith('/') && isReference(name, current)) {
        value = referenceTo(text);
        result.repairs += name + ": a path made a reference";
    }
}

void repairValue(const QString& name, OrderedJson& value, const Json& current, RepairedValues& result) {
    if (value.is_string())
        repairText(name, value, current, result);
    if (value.contains("refPath") && value["refPath"].is_string()) {
        const QString path = QString::fromStdString(value["refPath"].get<std::string>());
        const QString whole = objectPathOf(path, name.endsWith("class", Qt::CaseInsensitive));
        value["refPath"] = whole.toStdString();
        if (whole != path)
            result.repairs += name + ": " + describePathRepair(path, whole);
    } else if (value.is_array()) {
        for (OrderedJson& element : value)
            repairValue(name, element, listOf(current).empty() ? Json() : current[0], result);
    } else if (value.is_object()) {
        for (const auto& field : value.items()) {
            const QString key = QString::fromStdString(field.key());
            repairValue(key, field.value(), memberLike(current, key), result);
        }
    }
}

/// Setting a mesh clears the materials that were set before it.
void putMeshFirst(OrderedJson& values, RepairedValues& result) {
    bool materialsSeen = false;
    for (const auto& field : values.items()) {
        const QString key = QString::fromStdString(field.key()).toLower();
        materialsSeen = materialsSeen || key.startsWith("overridematerials");
        if (!materialsSeen || key != "staticmesh")
            continue;
        OrderedJson reordered = {{field.key(), field.value()}};
        reordered.update(values);
        values = std::move(reordered);
        result.repairs += "the mesh put before its materials, which it would clear";
        return;
    }
}

} // namespace

RepairedValues repairValues(const QString& text, const Json& current) {
    RepairedValues result{text};
    const QByteArray bytes = text.toUtf8();
    // The first parse applies the limits on size and depth.
    if (!parseJson(bytes).value_or(Json()).is_object())
        return result;
    OrderedJson values = OrderedJson::parse(bytes.begin(), bytes.end(), nullptr, false);
    repairValue({}, values, current, result);
    putMeshFirst(values, result);
    constexpr qsizetype mostNotes = 30;
    result.repairs = result.repairs.mid(0, mostNotes);
    if (!result.repairs.isEmpty())
        result.text = QString::fromStdString(values.dump());
    return result;
}

bool holdsBareText(const Json& values) {
    if (values.contains("refPath"))
        return false;
    return values.is_string() || (values.is_structured() && std::ranges::any_of(values, holdsBareText));
}

} // namespace callsheet::unreal
