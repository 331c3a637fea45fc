#include "core/conversation/words/shared_values.h"

#include <QObject>

namespace callsheet {
namespace {

/// The least and the most of some numbers.
struct NumberRange {
    void add(double number) {
        least = std::min(least, number);
        most = std::max(most, number);
    }
    /// Floats that the editor has rounded count as one number.
    [[nodiscard]] bool isOneNumber() const { return most - least <= 1e-3 * std::max(0.1, std::abs(most)); }
    [[nodiscard]] QString text(QString (*format)(double), const QString& pattern) const {
        return isOneNumber() ? format(most) : pattern.arg(format(least), format(most));
    }

    double least = std::numeric_limits<double>::infinity();
    double most = -std::numeric_limits<double>::infinity();
};

QString formatRounded(double number) {
    return std::abs(number) < 100 ? formatNumber(QString::number(number, 'g', 3).toDouble())
                                  : formatNumber(std::round(number));
}

QString formatSigned(double number) {
    const QString text = formatRounded(number);
    return number > 0 && text != "0" ? '+' + text : text;
}

bool areEqual(const std::vector<const Json*>& values) {
    return std::ranges::all_of(values, [&](const Json* value) { return *value == *values.front(); });
}

/// What placed or deleted actors have in common, after the middle of their places.
FormattedValue formatActorsAlike(const std::vector<const Json*>& values) {
    Json common = *values.front();
    Json middle;
    for (const char* axis : {"x", "y", "z"}) {
        NumberRange range;
        for (const Json* value : values)
            if (const Json& number = member(member(*value, "location"), axis); number.is_number())
                range.add(number.get<double>());
        middle[axis] = std::round((range.least + range.most) / 2);
    }
    common.erase("location");
    for (const auto& [key, first] : fieldsOf(*values.front()))
        for (const Json* value : values)
            if (member(*value, key) != first)
                common.erase(key);
    FormattedValue whole = common.empty() ? FormattedValue() : formatValue({}, common);
    whole.text = QObject::tr("around %1").arg(formatValue("location", middle).text) +
                 (whole.text.isEmpty() ? "" : " · " + whole.text);
    return whole;
}

FormattedValue formatFirstFew(const QString& field, const std::vector<const Json*>& values) {
    constexpr qsizetype mostShown = 3;
    QStringList texts;
    for (auto value = values.begin(); value != values.end() && texts.size() <= mostShown; ++value)
        if (const QString text = formatValue(field, **value).text; !text.isEmpty() && !texts.contains(text))
            texts += text;
    if (texts.size() > mostShown)
        texts.last() = "…";
    return {texts.join("; ")};
}

/// The differences and the ratios of one number of each change.
struct NumberChanges {
    NumberChanges(const std::vector<const Change*>& changes, const char* key) {
        for (const Change* change : changes) {
            const Json& before = key == nullptr ? change->before : member(change->before, key);
            const Json& after = key == nullptr ? change->after : member(change->after, key);
            areNumbers = areNumbers && before.is_number() && after.is_number();
            if (!areNumbers)
                return;
            const double step = after.get<double>() - before.get<double>();
            const bool isAngle = key != nullptr && unitOf(key) == "°";
            steps.add(isAngle ? std::remainder(step, 360) : step);
            haveRatios = haveRatios && before != 0;
            ratios.add(haveRatios ? after.get<double>() / before.get<double>() : 1);
        }
    }

    bool areNumbers = true;
    bool haveRatios = true;
    NumberRange steps;
    NumberRange ratios;
};

QString differenceOfAxes(const QString& field, const std::vector<const Change*>& changes) {
    const bool isRotation = changes.front()->after.contains("yaw");
    const auto [keys, names] = axesOf(changes.front()->after);
    QStringList parts;
    QStringList amounts;
    for (qsizetype index = 0; const QString& key : keys) {
        const NumberChanges axis(changes, qPrintable(key));
        if (!axis.areNumbers)
            return {};
        const bool isScaled = axis.haveRatios && field.contains("scale", Qt::CaseInsensitive);
        amounts += isScaled ? "× " + axis.ratios.text(formatRounded, "%1–%2")
                            : axis.steps.text(formatSigned, QObject::tr("%1 to %2"));
        if (amounts.last() != (isScaled ? "× 1" : "0"))
            parts += amounts.last() + (isRotation ? "° " : " ") + names[index];
        ++index;
    }
    if (amounts.first().startsWith("×") && amounts.count(amounts.first()) == amounts.size())
        return amounts.first();
    return parts.isEmpty() ? QObject::tr("unchanged") : parts.join(", ");
}

} // namespace

std::pair<QStringList, QStringList> axesOf(const Json& value) {
    if (value.contains("yaw"))
        return {{"pitch", "yaw", "roll"}, {QObject::tr("pitch"), QObject::tr("yaw"), QObject::tr("roll")}};
    return {{"x", "y", "z"}, {"X", "Y", "Z"}};
}

FormattedValue formatShared(const QString& field, const std::vector<const Json*>& values) {
    const Json& first = *values.front();
    if (areEqual(values))
        return formatValue(field, first);
    if (std::ranges::all_of(values, [](const Json* value) { return value->is_number(); })) {
        const auto [least, most] =
            std::ranges::minmax(values, {}, [](const Json* value) { return value->get<double>(); });
        return {formatNumber(least->get<double>()) + "–" + formatNumber(most->get<double>()) + unitOf(field)};
    }
    if (member(member(first, "location"), "x").is_number())
        return formatActorsAlike(values);
    return first.contains("yaw") || first.contains("z") ? FormattedValue() : formatFirstFew(field, values);
}

QString formatDifference(const QString& field, const std::vector<const Change*>& changes) {
    const Change& first = *changes.front();
    if (first.kind != ChangeKind::Modified ||
        std::ranges::all_of(changes, [&](const Change* change) { return change->after == first.after; }))
        return {};
    if (!first.after.is_number())
        return differenceOfAxes(field, changes);
    const NumberChanges numbers(changes, nullptr);
    if (numbers.areNumbers && numbers.haveRatios && numbers.ratios.isOneNumber())
        return "× " + formatRounded(numbers.ratios.most);
    return numbers.areNumbers && numbers.steps.isOneNumber() ? formatSigned(numbers.steps.most) + unitOf(field) : "";
}

} // namespace callsheet
