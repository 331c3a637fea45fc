#include "core/level/tools/argument_repairs.h"

#include "core/base/text.h"
#include "core/level/values/typed_values.h"

namespace callsheet::level {
namespace {

QString repairWhere(Json& value) {
    const QString text = textOf(value);
    if (value.is_array())
        value = {{"labels", value}};
    else if (isEarlierResult(text) || text.startsWith('/'))
        value = {{"labels", QStringList(text)}};
    else if (value.is_string())
        value = {{"label", text}};
    else if (const QString label = textAt(value, "label"); isEarlierResult(label) && !value.contains("labels"))
        value.merge_patch({{"labels", QStringList(label)}, {"label", nullptr}});
    else if (value.size() == 1 && value.contains("refPath"))
        value = {{"labels", QStringList(textAt(value, "refPath"))}};
    else
        return {};
    return "read as " + shortened(toText(value), 80);
}

/// `name` takes a path and `$N` too.
QString repairAssetWhere(Json& value) {
    if (value.is_array())
        value = {{"names", value}};
    else if (value.is_string())
        value = {{"name", value}};
    else if (value.size() == 1 && value.contains("refPath"))
        value = {{"name", textAt(value, "refPath")}};
    else
        return {};
    return "read as " + shortened(toText(value), 80);
}

/// `valueKey` is the name under which an item has its value.
QString repairValueList(Json& value, const char* valueKey) {
    if (value.is_string())
        value = parseJson(textOf(value).toUtf8()).value_or(value);
    if (!value.is_structured())
        return {};
    QString change;
    Json list = Json::array();
    Json items = value.is_array() ? value : Json(Json::array_t(1, value));
    for (Json& item : items) {
        if (item.contains("name") && item.contains(valueKey) && !item.contains("property")) {
            item["property"] = item["name"];
            item.erase("name");
        }
        if (!item.is_object() || item.contains("property") || item.contains(valueKey)) {
            list.push_back(item);
            continue;
        }
        change = "a map made a list";
        for (const auto& [name, given] : fieldsOf(item))
            list.push_back({{"property", name}, {valueKey, given}});
    }
    // Any value may come as itself, since only the schema needs it to be text.
    for (Json& item : list)
        if (const Json& given = member(item, valueKey); !given.is_null() && !given.is_string())
            item[valueKey] = toText(given);
    value = std::move(list);
    return change;
}

/// For the members whose meaning depends on their key.
QString repairMembers(const Json& properties, Json& object) {
    QStringList changes;
    Json kept = Json::object();
    for (const auto& [key, given] : fieldsOf(object)) {
        if (given.is_null() && key != "value" && key != "where" && properties.contains(key))
            continue;
        Json& value = kept[key] = given;
        const QString name = folded(QString::fromStdString(key));
        const Json number = given.is_string() ? parseJson(textOf(given).toUtf8()).value_or(Json()) : given;
        if ((name == "pivot" || name == "lookat" || name == "face") && given.is_structured())
            value = toText(given);
        if ((name == "what" || name == "replacewith") && given.is_array())
            value = textsOf(given).join(", ");
        if ((name == "points" || name == "between") && given.is_array())
            for (Json& point : value)
                point = point.is_structured() ? Json(toText(point)) : point;
        if (!number.is_number())
            continue;
        const bool inJitter = properties.contains("seed");
        if ((name == "scale" || name == "scaleby" || name == "size") && !inJitter)
            value = {{"x", number}, {"y", number}, {"z", number}};
        else if (name == "location" && inJitter)
            value = {{"x", number}, {"y", number}};
        else if (name == "rotate" || name == "rotation")
            value = {{"yaw", number}};
        else
            continue;
        changes += QString::fromStdString(key) + " read as " + toText(value);
    }
    object = std::move(kept);
    return changes.join(", ");
}

} // namespace

QString repairLevelValue(const Json& plainSchema, Json& value) {
    const Json& properties = member(plainSchema, "properties");
    // A null filter stays, to be refused.
    if (properties.contains("labels"))
        return repairWhere(value);
    if (properties.contains("used_by"))
        return repairAssetWhere(value);
    if (const Json& item = member(member(plainSchema, "items"), "properties"); item.contains("property"))
        return repairValueList(value, item.contains("formula") ? "formula" : "value");
    if (!value.is_object() && (properties.contains("x") || properties.contains("pitch"))) {
        Json members = readLoosely(value, properties);
        if (!members.is_object())
            return {};
        value = std::move(members);
        return "read as " + shortened(toText(value), 80);
    }
    if (!value.is_object() || !properties.is_object())
        return {};
    if (properties.contains("edits") && !value.contains("edits") && value.contains("where")) {
        value = {{"edits", Json::array_t(1, value)}};
        return "one edit made a list";
    }
    return repairMembers(properties, value);
}

} // namespace callsheet::level
