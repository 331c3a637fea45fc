#include "core/widgets/tool/plain_values.h"

#include "core/assets/changed_values.h"
#include "core/base/text.h"
#include "core/blueprints/tool/settings_plan.h"
#include "core/unreal/editor/value_comparison.h"

#include <QColor>

namespace callsheet::widgets {
namespace {

bool isColourGiven(const Json& given) {
    const QString text = textOf(given).trimmed();
    return given.is_array() || given.contains("r") || text.startsWith('#') || text.startsWith('(') ||
           QColor::colorNames().contains(folded(text));
}

Json asColour(const Json& given, const Json& current) {
    QString text = textOf(given).trimmed();
    if (QColor::colorNames().contains(folded(text)))
        return QColor(folded(text)).name() + (folded(text) == "transparent" ? "00" : "ff");
    // A colour that cannot be seen, as a shadow's at first, is meant to show.
    if (text.startsWith('#') && text.size() == 7 && member(current, "a") == 0)
        return text + "ff";
    return given;
}

Json asPadding(const Json& given) {
    const Json::array_t sides = given.is_number() ? Json::array_t(1, given) : listOf(given);
    if (sides.empty() || sides.size() == 3 || sides.size() > 4)
        return given;
    Json padding;
    size_t index = 0;
    for (const char* side : {"left", "top", "right", "bottom"})
        padding[side] = sides[index++ % sides.size()];
    return padding;
}

Json asChoice(const Json& given, const QString& current, const Json& schema) {
    const QString word = folded(textOf(given).section("::", -1)).replace("centre", "center");
    const QStringList choices = textsOf(member(schema, "enum"));
    for (const QString& choice : choices)
        if (folded(choice.section('_', -1)) == word)
            return choice;
    // Without a schema, only the present value shows the prefix.
    const bool isAlignment = current.startsWith("HAlign_") || current.startsWith("VAlign_");
    if (choices.isEmpty() && isAlignment && !textOf(given).contains('_'))
        return current.left(7) + word.left(1).toUpper() + word.mid(1);
    return given;
}

/// Takes the one value that stands for a whole struct of this kind.
Json asStruct(const Json& value, const Json& current) {
    const QString word = folded(textOf(value));
    if (current.contains("specifiedColor") && isColourGiven(value))
        return {{"specifiedColor", value}, {"colorUseRule", "UseColor_Specified"}};
    if (current.contains("tintColor") && (isColourGiven(value) || value.is_string()))
        return {{isColourGiven(value) ? "tintColor" : "resourceObject", value}};
    if (current.contains("left"))
        return asPadding(value);
    if (current.contains("sizeRule") && value.is_number())
        return {{"sizeRule", "Fill"}, {"value", value}};
    if (current.contains("sizeRule") && value.is_string())
        return {{"sizeRule", word.startsWith("auto") ? Json("Automatic") : value}};
    if (current.contains("typefaceFontName") && value.is_number())
        return {{"size", value}};
    if (current.contains("x") && value.is_number()) {
        Json alike = current;
        for (Json& part : alike)
            part = value;
        return alike;
    }
    return value;
}

} // namespace

bool isAsPrinted(const Json& given, const Json& current) {
    return assets::settingText(given) == assets::settingText(current);
}

Json inShapeOf(const Json& given, const Json& current, const Json& schema) {
    if (current.is_string())
        return asChoice(given, textOf(current), schema);
    if (!current.is_object() || current.contains("refPath"))
        return given;
    Json value = given;
    if (const QString text = textOf(given).trimmed(); !text.isEmpty())
        value = parseJson(text.toUtf8()).value_or(parseJson('[' + text.toUtf8() + ']').value_or(given));
    value = blueprints::inPlainForm({}, value, current);
    if (current.contains("r"))
        return asColour(value, current);
    value = asStruct(value, current);
    if (!value.is_object())
        return value;
    Json changed = Json::object();
    for (const auto& [key, part] : fieldsOf(value)) {
        const QString name = QString::fromStdString(key);
        const Json& present = unreal::memberLike(current, name);
        if (!isAsPrinted(part, present))
            changed[key] = inShapeOf(part, present, unreal::memberLike(member(schema, "properties"), name));
        if (member(changed, key) == Json::object())
            changed.erase(key);
    }
    return changed;
}

} // namespace callsheet::widgets
