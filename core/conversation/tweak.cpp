#include "core/conversation/tweak.h"

#include "core/conversation/asset_part.h"
#include "core/conversation/first_values.h"

#include <QRegularExpression>

namespace callsheet {
namespace {

/// Whether the two have the same members, and the same values wherever they hold no number.
bool differInNumbersAlone(const Json& one, const Json& other) {
    if (one.is_number() && other.is_number())
        return true;
    if (!one.is_object() || !other.is_object() || one.size() != other.size())
        return one == other;
    return std::ranges::all_of(fieldsOf(one), [&](const auto& field) {
        return differInNumbersAlone(field.second, member(other, field.first));
    });
}

double numberAtAmount(const QString& field, double before, double after, double amount) {
    const QString name = field.section('.', -1).toLower();
    if (name == "pitch" || name == "yaw" || name == "roll")
        return std::remainder(before + amount * std::remainder(after - before, 360), 360);
    const double number = before + amount * (after - before);
    if (before < 0 || after < 0 || mayBeNegative(field))
        return number;
    // A scale of zero flattens an actor, and one below zero mirrors it.
    if (field.contains("scale", Qt::CaseInsensitive))
        return std::max(number, std::min(before, after) / 100);
    const bool isChannel = name.size() == 1 && QString("rgba").contains(name);
    return std::clamp(number, 0.0, isChannel ? std::max({1.0, before, after}) : std::numeric_limits<double>::max());
}

Json valueAtAmount(const QString& field, const Json& before, const Json& after, double amount) {
    if (amount == 0)
        return before;
    if (amount == 1 || before == after)
        return after;
    if (after.is_number())
        return numberAtAmount(field, before.get<double>(), after.get<double>(), amount);
    Json value = after;
    for (const auto& [key, part] : fieldsOf(after))
        value[key] = valueAtAmount(field + '.' + QString::fromStdString(key), member(before, key), part, amount);
    return value;
}

} // namespace

bool canTweak(const Change& change) {
    if (change.kind == ChangeKind::Added && change.state == ChangeState::Applied)
        return !firstValueFields(change).isEmpty();
    if (change.kind != ChangeKind::Modified || change.state != ChangeState::Applied)
        return false;
    const auto part = AssetPart::of(change);
    return !part || part->kind == AssetPart::Kind::Cell;
}

bool hasAmount(const Change& change) {
    return change.before != change.firstAfter() && differInNumbersAlone(change.before, change.firstAfter());
}

bool mayBeNegative(const QString& field) {
    static const QRegularExpression quantity(
        R"((intensity|radius|density|scale(3d)?|size|extent|width|length|temperature|brightness|roughness|opacity|)"
        R"(coneangle|mass|volume)(\.[xyz])?$|\.[rgba]$)",
        QRegularExpression::CaseInsensitiveOption);
    return !field.contains(quantity);
}

Json tweakedValue(const Change& change, const Tweak& tweak) {
    if (!tweak.firstValue.isEmpty()) {
        Json all = change.after;
        all[tweak.firstValue.toStdString()] =
            tweakedValue(firstValueOf(change, tweak.firstValue), {.value = tweak.value, .members = tweak.members});
        return all;
    }
    if (tweak.amount)
        return hasAmount(change) ? valueAtAmount(change.field, change.before, change.firstAfter(), *tweak.amount)
                                 : change.after;
    if (tweak.members.isEmpty())
        return tweak.value;
    Json value = change.after;
    for (const QString& name : tweak.members)
        if (value.contains(name.toStdString()))
            value[name.toStdString()] = tweak.value;
    return value;
}

ChangeEnded endOfTweak(const Change& change, std::optional<double> amount) {
    return {.change = change.number,
            .state = ChangeState::Applied,
            .after = change.after,
            .details = amount ? Json{{"amount", *amount}} : Json(),
            .redoing = true,
            .tweaking = true};
}

bool isPartOfTransform(const QString& field) {
    return field == "location" || field == "rotation" || field == "scale";
}

bool flips(const Change& change) {
    return change.kind == ChangeKind::Modified && change.isActor() &&
           (!change.begun->object.isEmpty() || isPartOfTransform(change.field));
}

} // namespace callsheet
