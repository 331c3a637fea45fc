#include "core/conversation/words/value_words.h"

#include "core/base/text.h"
#include "core/conversation/asset_part.h"
#include "core/conversation/override_flags.h"
#include "core/conversation/words/engine_names.h"

#include <QObject>
#include <QRegularExpression>

namespace callsheet {
namespace {

/// Empty unless the value has a number under each key.
QStringList numbersAt(const Json& value, std::initializer_list<const char*> keys) {
    QStringList numbers;
    for (const char* key : keys) {
        if (!member(value, key).is_number())
            return {};
        numbers += formatNumber(value[key].get<double>());
    }
    return numbers;
}

FormattedValue formatColour(const QString& field, const Json& value) {
    QStringList numbers;
    for (const char* key : {"r", "g", "b"})
        numbers += formatNumber(std::round(value[key].get<double>() * 100) / 100);
    return {numbers.join(", "), colourNameOf(field, value)};
}

FormattedValue formatAngles(const Json& rotation) {
    QStringList angles;
    for (const char* angle : {"pitch", "yaw", "roll"})
        angles += midSentence(formatField(angle)) + ' ' + formatValue(angle, rotation[angle]).text;
    return {angles.join(", ")};
}

/// A struct with override flags has hundreds of members, of which a write changes a few.
void keepDifferingMembers(Json& before, Json& after) {
    Json old = Json::object();
    Json fresh = Json::object();
    const auto differs = [&](const std::string& key) { return member(before, key) != member(after, key); };
    for (const auto& [key, value] : fieldsOf(after)) {
        const QString name = QString::fromStdString(key);
        const auto isItsChangedValue = [&](const auto& other) {
            return isFlagOfField(name, QString::fromStdString(other.first)) && differs(other.first);
        };
        if (differs(key) && std::ranges::none_of(fieldsOf(after), isItsChangedValue)) {
            old[key] = member(before, key);
            fresh[key] = value;
        }
    }
    if (!fresh.empty()) {
        before = std::move(old);
        after = std::move(fresh);
    }
}

FormattedValue formatMembers(const Json& value) {
    FormattedValue whole;
    QStringList parts;
    const auto hasListedValue = [&](const QString& flag) {
        return std::ranges::any_of(fieldsOf(value), [&](const auto& other) {
            return isFlagOfField(flag, QString::fromStdString(other.first));
        });
    };
    for (const auto& [key, inner] : fieldsOf(value)) {
        const QString name = QString::fromStdString(key);
        // The editor lowers the first letter of a property's name, but not of a material's parameter.
        const bool isParameter = isByteColour(name) && name[0].isUpper();
        const FormattedValue part = formatValue(isParameter ? QString() : name, inner);
        if (name == "location")
            parts.prepend(QObject::tr("at %1").arg(part.text));
        else if (name == "rotation")
            parts += formatOldAndNew(name, {{"pitch", 0}, {"yaw", 0}, {"roll", 0}}, inner).second.text;
        else if (name == "mesh" || name.compare("temperature", Qt::CaseInsensitive) == 0)
            parts += part.text;
        else if (inner != true || !isOverrideFlag(name) || !hasListedValue(name))
            parts += midSentence(formatField(name)) + ' ' + part.text;
        if (whole.colour.isEmpty())
            whole.colour = part.colour;
    }
    whole.text = shortened(parts.join(" · "), 200);
    return whole;
}

} // namespace

QString formatNumber(double number) {
    constexpr double noise = 1e-6;
    constexpr double large = 1000;
    if (std::abs(number) >= large)
        return QString::number(std::round(number * 10) / 10, 'g', 12);
    return QString::number(std::abs(number) < noise ? 0 : number, 'g', 5);
}

QString unitOf(const QString& field) {
    static const QRegularExpression length("(location|radius|distance|extent|source(width|height|length))$");
    static const QRegularExpression angle("(rotation|angle|fieldofview|pitch|yaw|roll)$");
    const QString name = field.toLower();
    if (name.endsWith("temperature"))
        return " K";
    if (name.contains(angle))
        return "°";
    return name.contains(length) ? " cm" : "";
}

FormattedValue formatValue(const QString& field, const Json& value) {
    if (value.is_null())
        return {};
    if (value.is_number())
        return {formatNumber(value.get<double>()) + unitOf(field)};
    if (value.is_boolean())
        return {value == true ? QObject::tr("on") : QObject::tr("off")};
    if (isBlank(value))
        return {QObject::tr("none")};
    if (value.is_string() &&
        (field.endsWith("mobility", Qt::CaseInsensitive) || field.endsWith("intensityUnits", Qt::CaseInsensitive)))
        return {translatedName(shortened(textOf(value), 200))};
    if (value.is_string())
        return {shortened(textOf(value), 200)};
    if (value.is_array()) {
        QStringList items;
        for (const Json& item : value)
            items += formatValue(field, item).text;
        return {shortened(items.join(", "), 200)};
    }
    if (value.contains("refPath"))
        return {value.contains("label") ? textAt(value, "label") : textAt(value, "refPath").section('.', -1)};
    if (!numbersAt(value, {"r", "g", "b"}).isEmpty())
        return formatColour(field, value);
    if (!numbersAt(value, {"pitch", "yaw", "roll"}).isEmpty())
        return formatAngles(value);
    if (const QStringList axes = numbersAt(value, {"x", "y", "z"}); value.size() == 3 && !axes.isEmpty())
        return {axes.join(", ") + unitOf(field)};
    return formatMembers(value);
}

std::pair<FormattedValue, FormattedValue> formatOldAndNew(const QString& field, Json before, Json after) {
    const auto isFlag = [](const auto& one) { return isOverrideFlag(QString::fromStdString(one.first)); };
    if (before.is_object() && std::ranges::any_of(fieldsOf(after), isFlag))
        keepDifferingMembers(before, after);
    if (before.contains("yaw") && after.contains("yaw") && before != after)
        for (const char* angle : {"pitch", "yaw", "roll"})
            if (formatValue(angle, member(before, angle)).text == formatValue(angle, member(after, angle)).text &&
                before.size() > 1) {
                before.erase(angle);
                after.erase(angle);
            }
    return {formatValue(field, before), formatValue(field, after)};
}

QString midSentence(const QString& phrase) {
    QStringList words = phrase.split(' ');
    for (QString& word : words) {
        const bool abbreviation = word.size() > 1 && word[0].isUpper() && word[1].isUpper();
        if (!abbreviation)
            word = word.toLower();
    }
    return words.join(' ');
}

QString formatName(const QString& name) {
    // Names in snake_case have lost these capitals.
    static const QStringList abbreviations{"CSV", "FBX", "ID", "IES", "IK",  "JSON", "LOD", "LODs",
                                           "PCG", "PIE", "UI", "UMG", "URL", "UV",   "UVs"};
    const auto capitalised = [](const QString& text) { return text.left(1).toUpper() + text.mid(1); };
    // Unreal lowers only the first letter of a property's name: `iESTexture`.
    QStringList words = spacedName(capitalised(name)).replace('_', ' ').simplified().split(' ');
    for (QString& word : words)
        for (const QString& abbreviation : abbreviations)
            if (word.compare(abbreviation, Qt::CaseInsensitive) == 0)
                word = abbreviation;
    const QString phrase = capitalised(midSentence(words.join(' ')));
    return phrase.isEmpty() ? name : phrase;
}

QString formatField(const QString& field) {
    static const QRegularExpression flagPrefix("^b(?=[A-Z])");
    for (const auto& [name, words] : {std::pair("overrideMaterials", QT_TRANSLATE_NOOP("QObject", "Materials")),
                                      {"location", QT_TRANSLATE_NOOP("QObject", "Location")},
                                      {"rotation", QT_TRANSLATE_NOOP("QObject", "Rotation")},
                                      {"scale", QT_TRANSLATE_NOOP("QObject", "Scale")},
                                      {"relativeScale3D", QT_TRANSLATE_NOOP("QObject", "Relative scale")},
                                      {"xform", QT_TRANSLATE_NOOP("QObject", "Transform")},
                                      {"refPath", QT_TRANSLATE_NOOP("QObject", "Path")},
                                      {"label", QT_TRANSLATE_NOOP("QObject", "Label")},
                                      {"folder", QT_TRANSLATE_NOOP("QObject", "Folder")},
                                      {"parent", QT_TRANSLATE_NOOP("QObject", "Parent")},
                                      {"tags", QT_TRANSLATE_NOOP("QObject", "Tags")}})
        if (field.compare(QLatin1String(name), Qt::CaseInsensitive) == 0)
            return QObject::tr(words);
    QString name = field.section('.', -1);
    if (const QString enabled = name.section('_', 1); isOverrideFlag(name) && !enabled.isEmpty())
        return QObject::tr("Override %1").arg(midSentence(formatField(enabled)));
    const QString last = translatedName(formatName(name.remove(flagPrefix)));
    // A lone `x` or `r` says nothing without its owner.
    return last.size() == 1 && field.contains('.') ? formatField(field.section('.', 0, -2)) + ' ' + last : last;
}

QString fieldInSentence(const QString& field) {
    return field.contains(' ') ? field : midSentence(formatField(field));
}

QString shortClassName(const QString& classPath) {
    const QString name = classPath.section('.', -1);
    return name.endsWith("_C") && !classPath.startsWith("/Script/") ? name.chopped(2) : name;
}

QString formatClass(const QString& classPath) {
    if (classPath.endsWith(".MaterialInstanceConstant"))
        return QObject::tr("Material");
    const QString name = shortClassName(classPath);
    return classPath.startsWith("/Script/") ? formatField(name) : name;
}

QString meaningfulField(const Change& change) {
    const auto part = AssetPart::of(change);
    if (part && part->owner == AssetPart::Owner::Table)
        return {};
    const bool isParameter = change.begun && change.begun->details.contains("parameter");
    const bool isVariable =
        change.begun && change.begun->object == change.path && !change.className.startsWith("/Script/");
    const bool isOwnName = isParameter || isVariable || (part && part->kind == AssetPart::Kind::Parameter);
    return isOwnName && isByteColour(change.field) ? QString() : change.field;
}

} // namespace callsheet
