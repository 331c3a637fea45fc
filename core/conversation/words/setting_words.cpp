#include "core/conversation/words/setting_words.h"

#include "core/base/text.h"

#include <QObject>
#include <QRegularExpression>

namespace callsheet {
namespace {

using ChangedSettings = std::vector<ChangedSetting>;

/// Such as `(1, 0.5, 0)`. Empty unless the value has a number under each key.
QString tupleOf(const Json& value, std::initializer_list<const char*> keys) {
    QStringList numbers;
    for (const char* key : keys) {
        if (!member(value, key).is_number())
            return {};
        numbers += formatValue({}, std::round(value[key].get<double>() * 1000) / 1000).text;
    }
    return '(' + numbers.join(", ") + ')';
}

/// As `edit_widget` names it. Empty for anchors that have no such name.
QString anchorName(const Json& anchors) {
    const Json& least = member(anchors, "minimum");
    const Json& most = member(anchors, "maximum");
    if (least != most)
        return tupleOf(least, {"x", "y"}) == "(0, 0)" && tupleOf(most, {"x", "y"}) == "(1, 1)" ? "fill" : "";
    static const QHash<QString, QString> names{
        {"(0, 0)", "top-left"},    {"(0.5, 0)", "top"},      {"(1, 0)", "top-right"},
        {"(0, 0.5)", "left"},      {"(0.5, 0.5)", "center"}, {"(1, 0.5)", "right"},
        {"(0, 1)", "bottom-left"}, {"(0.5, 1)", "bottom"},   {"(1, 1)", "bottom-right"}};
    return names.value(tupleOf(least, {"x", "y"}));
}

/// Nothing for a struct that is better told by its members.
std::optional<FormattedValue> asOneValue(const QString& name, const Json& value) {
    static const QRegularExpression enumerator(R"(\A[A-Za-z]\w*\z)");
    if (value.is_boolean())
        return FormattedValue{value == true ? "True" : "False"};
    if (value.is_string() && (name.endsWith("text", Qt::CaseInsensitive) || !textOf(value).contains(enumerator)))
        return FormattedValue{toText(Json(shortened(textOf(value), 200)))};
    if (!value.is_object() || value.contains("refPath"))
        return formatValue({}, value);
    if (value.contains("specifiedColor"))
        return asOneValue(name, value["specifiedColor"]);
    if (const QString rgb = tupleOf(value, {"r", "g", "b"}); !rgb.isEmpty()) {
        const QString rgba = member(value, "a") == 1 ? QString() : tupleOf(value, {"r", "g", "b", "a"});
        return FormattedValue{rgba.isEmpty() ? rgb : rgba, colourNameOf({}, value)};
    }
    for (const QString& text :
         {anchorName(value), tupleOf(value, {"left", "top", "right", "bottom"}), tupleOf(value, {"x", "y", "z", "w"}),
          tupleOf(value, {"x", "y", "z"}), tupleOf(value, {"x", "y"})})
        if (!text.isEmpty())
            return FormattedValue{text};
    return std::nullopt;
}

void addDiffering(ChangedSettings& settings, const QString& name, const Json& before, const Json& after) {
    if (before == after)
        return;
    const auto old = asOneValue(name, before);
    const auto fresh = asOneValue(name, after);
    const bool areStructs = (before.is_object() || before.is_null()) && (after.is_object() || after.is_null());
    if ((old && fresh) || !areStructs) {
        settings.push_back({name, old.value_or(formatValue({}, before)), fresh.value_or(formatValue({}, after))});
        return;
    }
    for (const auto& [key, inner] : fieldsOf(after.is_null() ? before : after))
        addDiffering(settings, name + '.' + QString::fromStdString(key), member(before, key), member(after, key));
}

/// A widget by its class and its parent, or a node by its class.
QString formatHolder(const Json& value) {
    if (!value.is_object())
        return textOf(value);
    const QString className = shortClassName(textAt(value, "class"));
    const QString parent = textAt(value, "parent");
    return parent.isEmpty() ? className : QObject::tr("%1 in %2").arg(className, parent);
}

} // namespace

ChangedSettings changedSettingsOf(const AssetPart& part, const QString& field, const Json& before, const Json& after) {
    using enum AssetPart::Kind;
    ChangedSettings settings;
    if (part.kind == Widget || part.kind == Node) {
        settings.push_back({part.name, {formatHolder(before)}, {formatHolder(after)}});
    } else if (part.kind == Output || part.kind == Wire) {
        settings.push_back({field, {textOf(before)}, {textOf(after)}});
    } else if (part.kind == Place) {
        for (const char* key : {"parent", "index"})
            addDiffering(settings, part.name + '.' + key, member(before, key), member(after, key));
    } else if (part.kind == Name) {
        addDiffering(settings, part.name + ".name", before, after);
    } else if (part.kind == IsVariable) {
        addDiffering(settings, part.name + ".isVariable", before, after);
    } else if (part.kind == Parameter && (before.is_string() || after.is_string())) {
        settings.push_back({part.name, {textOf(before).section('.', -1)}, {textOf(after).section('.', -1)}});
    } else {
        addDiffering(settings, part.kind == Parameter ? part.name : field, before, after);
    }
    for (ChangedSetting& setting : settings)
        setting.name.replace(".slot.layoutData.", ".slot.", Qt::CaseInsensitive);
    return settings;
}

} // namespace callsheet
