#include "core/assets/changed_values.h"

#include "core/changes/values.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

namespace callsheet::assets {
namespace {

/// With paths in place of references, and without the digits that a stored float adds.
Json plainValue(const Json& value) {
    if (value.contains("refPath"))
        return unreal::pathIn(value).isEmpty() ? QString("None") : unreal::pathIn(value);
    if (value.is_number_float()) {
        const double number = QString::number(value.get<double>(), 'g', 7).toDouble();
        const bool isWhole = number == std::trunc(number) && std::abs(number) < 1e15;
        return isWhole ? Json(std::llround(value.get<double>())) : Json(number);
    }
    Json plain = value;
    if (plain.is_structured())
        for (Json& part : plain)
            part = plainValue(part);
    return plain;
}

void addChanged(Json& settings, const QString& name, const Json& value, const Json& usual) {
    constexpr size_t mostMembers = 4;
    // Each object has subobjects of its own, such as its components, and nobody has set those.
    if (changes::identical(value, usual) || (value.contains("refPath") && unreal::pathIn(value).contains(':')))
        return;
    if (!value.is_object() || !usual.is_object() || value.size() <= mostMembers) {
        settings.push_back({{"property", name}, {"value", settingText(value)}});
        return;
    }
    for (const auto& [key, part] : fieldsOf(value))
        addChanged(settings, name + '.' + QString::fromStdString(key), part, member(usual, key));
}

} // namespace

Task<Result<Json>> readableProperties(unreal::Editor& editor, QString object, QStringList names) {
    Result<Json> values = Json::object();
    for (qsizetype asked = -1; !names.isEmpty() && names.size() != asked;) {
        asked = names.size();
        values = co_await editor.objects.properties(object, names);
        if (values || values.error().fault != Fault::Failed)
            co_return values;
        const QStringList unreadable = unreal::unreadableNames(values.error());
        names.removeIf([&](const QString& name) { return unreadable.contains(name, Qt::CaseInsensitive); });
    }
    if (names.isEmpty())
        values = Json::object();
    co_return values;
}

QStringList propertyNamesIn(const Json& schemas) {
    QStringList names;
    for (const auto& [name, schema] : fieldsOf(schemas))
        names += QString::fromStdString(name);
    return names;
}

QString settingText(const Json& value) {
    const Json plain = plainValue(value);
    return plain.is_string() ? textOf(plain) : toText(plain);
}

Json changedSettings(const Json& values, const Json& usual) {
    Json settings = Json::array();
    for (const auto& [key, value] : fieldsOf(values)) {
        const QString name = QString::fromStdString(key);
        addChanged(settings, name, value, unreal::memberLike(usual, name));
    }
    return settings;
}

} // namespace callsheet::assets
