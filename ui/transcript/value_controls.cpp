#include "ui/transcript/value_controls.h"

#include "core/conversation/first_values.h"
#include "core/conversation/words/shared_values.h"
#include "core/conversation/words/value_words.h"

#include <QObject>

namespace callsheet::ui {
namespace {

using ControlKind = ValueControl::Kind;

constexpr double percent = 100;

/// The largest of 1, 2 or 5 times a power of ten that is no more than this.
double roundStep(double step) {
    const double power = std::pow(10, std::floor(std::log10(step)));
    return power * (step >= 5 * power ? 5 : step >= 2 * power ? 2 : 1);
}

ValueControl numberControl(const Change& change, const QStringList& members, const QString& title) {
    const auto partOf = [&](const Json& whole) {
        return members.isEmpty() ? whole : member(whole, members.first().toStdString());
    };
    const QString field = meaningfulField(change);
    ValueControl control{.field = field,
                         .members = members,
                         .title = title,
                         .before = partOf(change.before),
                         .value = partOf(change.after),
                         .unit = unitOf(field)};
    const Json first = partOf(change.firstAfter());
    const double made = first.is_number() ? first.get<double>() : 0;
    const double old = control.before.is_number() ? control.before.get<double>() : made;
    // Where an actor stands says nothing of how far it is likely to be moved.
    const double reach = field.endsWith("location", Qt::CaseInsensitive) ? std::max(200.0, 2 * std::abs(made - old))
                                                                         : std::max(std::abs(old), std::abs(made));
    constexpr double pixelsForReach = 200;
    control.step = control.unit == "°" ? 0.5 : roundStep((reach > 0 ? reach : 1) / pixelsForReach);
    if (!mayBeNegative(field) && old >= 0 && made >= 0)
        control.least = 0;
    // Past the vertical, the editor turns a pitch into a yaw and a roll.
    if (members == QStringList("pitch"))
        std::tie(control.least, control.most) = std::pair(-90, 90);
    return control;
}

/// One control for each axis that has changed, or one for a scale that is the same along all.
std::vector<ValueControl> axisControls(const Change& change, bool ofEveryAxis = false) {
    const auto [keys, titles] = axesOf(change.after);
    const auto at = [&keys = keys](const Json& value, qsizetype axis) {
        return member(value, keys[axis].toStdString());
    };
    for (const Json* value : {&change.before, &change.after})
        if (value->size() != 3 || !at(*value, 0).is_number() || !at(*value, 1).is_number() ||
            !at(*value, 2).is_number())
            return {};
    const auto isUniform = [&](const Json& value) {
        return at(value, 0) == at(value, 1) && at(value, 0) == at(value, 2);
    };
    if (change.field.contains("scale", Qt::CaseInsensitive) && isUniform(change.before) &&
        isUniform(change.firstAfter()) && isUniform(change.after))
        return {numberControl(change, keys, {})};
    std::vector<ValueControl> controls;
    for (qsizetype axis = 0; axis < keys.size(); ++axis) {
        const auto differs = [&](const Json& value) {
            return formatValue({}, at(value, axis)).text != formatValue({}, at(change.before, axis)).text;
        };
        if (ofEveryAxis || differs(change.firstAfter()) || differs(change.after))
            controls.push_back(numberControl(change, {keys[axis]}, titles[axis]));
    }
    return controls;
}

ValueControl amountControl(const std::vector<const Change*>& changes) {
    // An actor that the user has changed by hand stays behind, so the row stands where most of its changes do.
    std::map<double, size_t> counts;
    for (const Change* change : changes)
        ++counts[change->amount];
    const double amount = std::ranges::max_element(counts, {}, [](const auto& one) { return one.second; })->first;
    return {.kind = ControlKind::Amount,
            .value = std::round(amount * percent),
            .unit = "%",
            .least = 0,
            .most = largestAmount * percent};
}

std::vector<ValueControl> switchOrColour(const Change& change) {
    const QString field = meaningfulField(change);
    if (!change.after.is_boolean() && !colourOf(field, change.after))
        return {};
    return {{.kind = change.after.is_boolean() ? ControlKind::Switch : ControlKind::Colour,
             .field = field,
             .value = change.after}};
}

std::vector<ValueControl> controlsOfFirstValue(Change value) {
    if (value.after.is_number())
        return {numberControl(value, {}, {})};
    if (std::vector<ValueControl> controls = switchOrColour(value); !controls.empty())
        return controls;
    // An angle of zero is not shown.
    if (value.after.contains("yaw"))
        value.before = {{"pitch", 0}, {"yaw", 0}, {"roll", 0}};
    return axisControls(value, !value.after.contains("yaw"));
}

/// For the values that the new actors or assets of a row have in common.
std::vector<ValueControl> firstValueControls(const std::vector<const Change*>& changes) {
    constexpr qsizetype mostValues = 8;
    std::vector<ValueControl> controls;
    for (const QString& field : firstValueFields(*changes.front()).mid(0, mostValues)) {
        const std::string key = field.toStdString();
        const auto isAlike = [&](const Change* other) {
            return member(other->after, key) == member(changes.front()->after, key);
        };
        if (!std::ranges::all_of(changes, isAlike))
            continue;
        for (ValueControl& control : controlsOfFirstValue(firstValueOf(*changes.front(), field))) {
            control.firstValue = field;
            controls.push_back(std::move(control));
        }
    }
    return controls;
}

} // namespace

Tweak ValueControl::tweakTo(double wanted) const {
    const double number = std::clamp(wanted, least, most);
    return kind == Kind::Amount ? Tweak{.amount = number / percent}
                                : Tweak{.value = number, .members = members, .firstValue = firstValue};
}

Tweak ValueControl::tweakTo(const QColor& wanted) const {
    return {.value = withColour(field, value, wanted), .firstValue = firstValue};
}

std::vector<ValueControl> controlsOf(const std::vector<const Change*>& changes) {
    if (changes.empty() || !std::ranges::all_of(changes, [](const Change* change) { return canTweak(*change); }))
        return {};
    const Change& first = *changes.front();
    if (first.kind == ChangeKind::Added)
        return firstValueControls(changes);
    const bool isOneValue = std::ranges::all_of(changes, [&](const Change* change) {
        return change->after == first.after && change->firstAfter() == first.firstAfter();
    });
    if (std::vector<ValueControl> controls = switchOrColour(first); isOneValue && !controls.empty())
        return controls;
    if (changes.size() == 1 && first.after.is_number())
        return {numberControl(first, {}, {})};
    if (std::vector<ValueControl> axes = changes.size() == 1 ? axisControls(first) : std::vector<ValueControl>();
        !axes.empty())
        return axes;
    if (std::ranges::any_of(changes, [](const Change* change) { return hasAmount(*change); }))
        return {amountControl(changes)};
    return {};
}

void showAsTweaked(Changes& changes, const PendingTweak& pending) {
    for (Change& change : changes) {
        if (!std::ranges::binary_search(pending.numbers, change.number))
            continue;
        change.state = ChangeState::Applied;
        change.inProgress = false;
        if (!pending.tweak)
            continue;
        change.untweaked = change.firstAfter();
        change.after = tweakedValue(change, *pending.tweak);
        change.amount = pending.tweak->amount.value_or(change.amount);
    }
}

} // namespace callsheet::ui
