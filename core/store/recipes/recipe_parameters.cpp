#include "core/store/recipes/recipe_parameters.h"

#include "core/base/text.h"
#include "core/conversation/words/change_words.h"
#include "core/store/recipes/recipe_steps.h"
#include "core/store/recipes/recipe_values.h"

#include <QCryptographicHash>
#include <QObject>

namespace callsheet {
namespace {

Json& valueAt(Recipe& recipe, const ValuePlace& place) {
    return recipe.calls[place.call].arguments[Json::json_pointer(place.pointer)];
}

/// Null if none of the values or parameters has this name.
template <typename Named>
Named* withName(std::vector<Named>& all, const QString& name) {
    const auto found = std::ranges::find(all, folded(name), [](const Named& one) { return folded(one.name); });
    return found == all.end() ? nullptr : &*found;
}

template <typename Named>
QString offerNames(const std::vector<Named>& all) {
    constexpr qsizetype mostOffered = 30;
    QStringList names;
    for (const Named& one : all)
        names += one.name;
    return names.isEmpty() ? QObject::tr("It has none.")
                           : QObject::tr("There are: %1.").arg(names.mid(0, mostOffered).join(", "));
}

/// Only the asset's own name changes, and not that of a folder, a label or a tag that is spelt the same.
void renameAsset(Json& value, const QString& name, const QString& newName) {
    static const std::set<std::string> otherNames{"label", "labels",   "folder",     "where",
                                                  "tag",   "add_tags", "remove_tags"};
    const QString text = textOf(value);
    if (const QString last = text.section('/', -1); last.section('.', -1).compare(name, Qt::CaseInsensitive) == 0)
        value = text.chopped(last.size()) + QString(last).replace(name, newName, Qt::CaseInsensitive);
    else if (value.is_structured())
        for (auto inner = value.begin(); inner != value.end(); ++inner)
            if (value.is_array() || !otherNames.contains(inner.key()))
                renameAsset(*inner, name, newName);
}

/// The saved name belongs to the material with the saved values, which other actors may wear. Other values get a name
/// of their own, which is the same on each run, and the later calls follow the name.
void nameMaterialsByValues(Recipe& recipe, const std::vector<CallRequest>& saved) {
    for (size_t index = 0; index < saved.size(); ++index) {
        Json& arguments = recipe.calls[index].arguments;
        const QString name = textAt(saved[index].arguments, "name");
        const auto lookOf = [](const Json& of) { return toBytes({member(of, "parent"), member(of, "parameters")}); };
        if (saved[index].name != "material_variant" || name.isEmpty())
            continue;
        if (textAt(arguments, "name") == name && lookOf(arguments) != lookOf(saved[index].arguments))
            arguments["name"] =
                name + '_' + QCryptographicHash::hash(lookOf(arguments), QCryptographicHash::Sha256).toHex().left(6);
        if (const QString newName = textAt(arguments, "name"); newName != name)
            for (size_t later = index + 1; later < saved.size(); ++later)
                renameAsset(recipe.calls[later].arguments, name, newName);
    }
}

} // namespace

Result<> checkParameterName(const QString& name) {
    constexpr qsizetype longest = 60;
    if (folded(name).isEmpty() || name.size() > longest || name.contains('=') || name != name.simplified())
        return fail(QObject::tr("\"%1\" cannot name a parameter. Use up to 60 characters, with a letter and without =.")
                        .arg(shortened(name.simplified(), longest)));
    return {};
}

Result<Recipe> withParameters(Recipe recipe, const std::vector<ParameterChoice>& choices) {
    std::vector<StepValue> values;
    for (const RecipeStep& step : stepsOf(recipe))
        std::ranges::copy_if(step.values, std::back_inserter(values),
                             [](const StepValue& value) { return value.type.has_value(); });
    QSet<const StepValue*> taken;
    for (const ParameterChoice& choice : choices) {
        const StepValue* value = withName(values, choice.value);
        if (value == nullptr)
            return fail(QObject::tr("The recipe has no value \"%1\" that can be a parameter.").arg(choice.value) + ' ' +
                        offerNames(values));
        if (taken.contains(value))
            return fail(QObject::tr("%1 is given twice. Give it once.").arg(value->name));
        taken += value;
        const RecipeParameter made{.name = choice.name.trimmed().isEmpty() ? value->name : choice.name.simplified(),
                                   .type = value->type.value_or(ValueType::Text),
                                   .value = valueAt(recipe, value->place),
                                   .places = {value->place}};
        if (const auto allowed = checkParameterName(made.name); !allowed)
            return fail(allowed.error());
        RecipeParameter* shared = withName(recipe.parameters, made.name);
        if (shared == nullptr)
            recipe.parameters.push_back(made);
        else if (shared->type == made.type && shared->value == made.value)
            shared->places.push_back(value->place);
        else
            return fail(QObject::tr("Two different values are called %1. Give each a name of its own.").arg(made.name));
    }
    return recipe;
}

Result<Recipe> withValues(Recipe recipe, const TypedValues& typed) {
    const std::vector<CallRequest> saved = recipe.calls;
    for (const auto& [name, text] : typed.asKeyValueRange()) {
        RecipeParameter* parameter = withName(recipe.parameters, name);
        if (parameter == nullptr)
            return fail(QObject::tr("The recipe has no parameter \"%1\".").arg(name) + ' ' +
                        offerNames(recipe.parameters));
        const auto value = readTypedValue(*parameter, text);
        if (!value)
            return fail(value.error());
        parameter->value = *value;
        for (const ValuePlace& place : parameter->places)
            valueAt(recipe, place) = *value;
    }
    nameMaterialsByValues(recipe, saved);
    return recipe;
}

QString listValues(const Recipe& recipe) {
    QStringList values;
    for (const RecipeParameter& parameter : recipe.parameters) {
        const QString text = typedForm(parameter.type, parameter.value);
        values += parameter.name + ": " +
                  (parameter.type == ValueType::Boolean ? formatValue({}, text == "true").text : text);
    }
    return values.join(" · ");
}

} // namespace callsheet
