#include "core/store/recipes/recipe_tweaks.h"

#include "core/changes/values.h"
#include "core/conversation/first_values.h"
#include "core/conversation/words/value_words.h"

namespace callsheet {
namespace {

/// Whether a change is what one part of an edit would have made of its old value.
using Explains = std::function<bool(const Change&)>;

/// The first of the changes that a part of an edit explains, if the user has treated them all alike. Otherwise null.
const Change* fateOf(const Changes& changes, const QString& field, const Explains& explains, bool isRelative) {
    const Change* first = nullptr;
    for (const Change& change : changes) {
        if (change.kind != ChangeKind::Modified || change.field.compare(field, Qt::CaseInsensitive) != 0 ||
            change.state == ChangeState::NotApplied || !explains(change))
            continue;
        first = first != nullptr ? first : &change;
        if (change.state != first->state ||
            (isRelative ? change.amount != first->amount : !changes::identical(change.after, first->after)))
            return nullptr;
    }
    return first;
}

bool isLeftOut(const Change& change) {
    return change.state == ChangeState::Reverted && !change.showsBefore();
}

/// The number that makes the new value from the old one, by multiplying or by adding.
double operandOf(const Json& before, const Json& after, bool multiplies) {
    if (!before.is_number() || !after.is_number())
        return std::numeric_limits<double>::quiet_NaN();
    return multiplies ? after.get<double>() / before.get<double>() : after.get<double>() - before.get<double>();
}

bool isAbout(double one, double other) {
    return std::abs(one - other) <= 1e-3 * std::max(1.0, std::abs(other));
}

/// For an item of `set`, `multiply` or `add`. False if the item is to be left out.
bool followProperty(Json& item, const std::string& verb, const Changes& changes) {
    const QString field = textAt(item, "property");
    const Json& written = member(item, "value");
    const Json value = written.is_string() ? parseJson(textOf(written).toUtf8()).value_or(written) : written;
    const bool isRelative = verb != "set";
    const Explains explains = [&](const Change& change) {
        if (isRelative)
            return value.is_number() &&
                   isAbout(operandOf(change.before, change.firstAfter(), verb == "multiply"), value.get<double>());
        const QString colour = colourNameOf(meaningfulField(change), change.firstAfter());
        return changes::matchesWithinTolerance(field, change.firstAfter(), value) ||
               (!colour.isEmpty() && QColor(colour) == QColor(textOf(written)));
    };
    const Change* fate = fateOf(changes, field, explains, isRelative);
    if (fate == nullptr || isLeftOut(*fate) || fate->after == fate->firstAfter())
        return fate == nullptr || !isLeftOut(*fate);
    if (isRelative)
        item["value"] = formatNumber(operandOf(fate->before, fate->after, verb == "multiply"));
    else if (const QString colour = colourNameOf(meaningfulField(*fate), fate->after);
             value.is_string() && !colour.isEmpty())
        item["value"] = colour;
    else
        item["value"] = fate->after.is_number() ? formatNumber(fate->after.get<double>()) : toText(fate->after);
    return true;
}

/// For `location`, `move` and their like. False if the key is to be left out.
bool followTransform(Json& axes, const QString& field, bool isRelative, const Changes& changes) {
    const bool multiplies = isRelative && field == "scale";
    const auto given = [&](const Change& change, const Json& after, const std::string& axis) {
        const Json& old = isRelative ? member(change.before, axis) : Json(0);
        return operandOf(old, member(after, axis), multiplies);
    };
    const Explains explains = [&](const Change& change) {
        return std::ranges::all_of(fieldsOf(axes), [&](const auto& axis) {
            return axis.second.is_number() &&
                   isAbout(given(change, change.firstAfter(), axis.first), axis.second.template get<double>());
        });
    };
    const Change* fate = axes.is_object() ? fateOf(changes, field, explains, isRelative) : nullptr;
    if (fate == nullptr || isLeftOut(*fate))
        return fate == nullptr;
    for (const auto& [axis, now] : fieldsOf(fate->after))
        if (!changes::identical(now, member(fate->firstAfter(), axis)))
            axes[axis] = given(*fate, fate->after, axis);
    return true;
}

void followEdit(Json& edit, const Changes& changes) {
    for (const char* verb : {"set", "multiply", "add"}) {
        if (!member(edit, verb).is_array())
            continue;
        Json kept = Json::array();
        for (Json& item : edit[verb])
            if (followProperty(item, verb, changes))
                kept.push_back(item);
        edit[verb] = kept;
        if (kept.empty())
            edit.erase(verb);
    }
    for (const auto& [key, field] : {std::pair("location", "location"),
                                     {"move", "location"},
                                     {"rotation", "rotation"},
                                     {"rotate", "rotation"},
                                     {"scale", "scale"},
                                     {"scale_by", "scale"}})
        if (edit.contains(key) && !followTransform(edit[key], field, std::string_view(key) != field, changes))
            edit.erase(key);
}

/// Has only the axes that differ.
Json differenceOf(const Json& first, const Json& now) {
    Json steps = Json::object();
    for (const auto& [axis, number] : fieldsOf(now))
        if (const double step = std::round(operandOf(member(first, axis), number, false) * 1000) / 1000;
            std::abs(step) > 0)
            steps[axis] = step;
    return steps;
}

/// For the `set` and the transform of new actors, and the `parameters` of a new material instance.
void followFirstValues(Json& arguments, const Changes& changes) {
    Changes values;
    for (const Change& added : changes)
        for (const QString& field : added.isInEffect() ? firstValueFields(added) : QStringList())
            values.push_back(firstValueOf(added, field));
    for (const char* key : {"set", "parameters"})
        if (member(arguments, key).is_array())
            for (Json& item : arguments[key])
                followProperty(item, "set", values);
    // The actors of one call have their places from one point, so a move that they share is that point's.
    for (const auto& [key, field] : {std::pair("at", "location"), {"rotation", "rotation"}, {"scale", "scale"}}) {
        std::set<Json> steps;
        for (const Change& value : values)
            if (value.field == field)
                steps.insert(differenceOf(value.firstAfter(), value.after));
        if (steps.size() != 1 || !member(arguments, key).is_object())
            continue;
        const double leftOut = key == std::string_view("scale") ? 1 : 0;
        for (const auto& [axis, step] : fieldsOf(*steps.begin())) {
            const Json& given = member(arguments[key], axis);
            arguments[key][axis] = (given.is_number() ? given.get<double>() : leftOut) + step.get<double>();
        }
    }
}

} // namespace

bool followsCard(const QString& tool) {
    return tool == "edit_actors" || tool == "place_actors" || tool == "material_variant";
}

void followCard(Json& arguments, const Changes& changes) {
    followFirstValues(arguments, changes);
    if (!member(arguments, "edits").is_array())
        return;
    Json edits = arguments["edits"];
    for (Json& edit : edits)
        followEdit(edit, changes);
    std::erase_if(edits.get_ref<Json::array_t&>(), [](const Json& edit) { return edit.size() == 1; });
    // A job that was reverted as a whole can still be worth keeping.
    if (!edits.empty())
        arguments["edits"] = std::move(edits);
}

} // namespace callsheet
