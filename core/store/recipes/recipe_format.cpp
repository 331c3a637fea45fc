#include "core/store/recipes/recipe_format.h"

#include "core/base/text.h"
#include "core/store/recipes/recipe_parameters.h"
#include "core/store/recipes/recipe_steps.h"
#include "core/store/recipes/recipe_values.h"

#include <QDir>
#include <QObject>

namespace callsheet {
namespace {

constexpr int firstRecipeVersion = 1;
constexpr int versionWithParameters = 2;
/// `{"$parameter": "Count"}` stands for that parameter's value.
constexpr auto parameterKey = "$parameter";

/// In the order of `ValueType`.
const QStringList& valueTypeNames() {
    static const QStringList names{"number", "integer", "boolean", "colour", "vector", "text"};
    return names;
}

int lineAt(const QByteArray& text, qsizetype offset) {
    return static_cast<int>(text.left(std::max<qsizetype>(offset, 0)).count('\n')) + 1;
}

/// The line on which each element of the top-level `calls` starts, in a text that is known to be JSON.
std::vector<int> linesOfCalls(const QByteArray& text) {
    std::vector<int> lines;
    int depth = 0;
    int line = 1;
    bool inCalls = false;
    bool startsElement = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        line += letter == '\n' ? 1 : 0;
        if (QChar::isSpace(static_cast<uchar>(letter)))
            continue;
        if (std::exchange(startsElement, false) && letter != ']')
            lines.push_back(line);
        if (letter == '"') {
            const qsizetype start = at++;
            while (at < text.size() && text[at] != '"')
                at += text[at] == '\\' ? 2 : 1;
            inCalls = depth == 1 ? text.mid(start, at - start) == "\"calls" : inCalls;
        }
        depth += (letter == '{' || letter == '[' ? 1 : 0) - (letter == '}' || letter == ']' ? 1 : 0);
        startsElement = inCalls && depth == 2 && (letter == '[' || letter == ',');
    }
    return lines;
}

int lineOfSyntaxError(const QByteArray& text) {
    try {
        std::ignore = Json::parse(text.begin(), text.end());
    } catch (const Json::parse_error& error) {
        return lineAt(text, static_cast<qsizetype>(error.byte) - 1);
    } catch (const Json::exception&) {
        return 1;
    }
    return 1;
}

Result<RecipeParameter> parseParameter(const Json& json) {
    const qsizetype type = valueTypeNames().indexOf(textAt(json, "type"));
    if (type < 0 || !json.contains("default"))
        return fail(QObject::tr("a parameter needs a \"name\", a \"default\" and one of these as its \"type\": %1.")
                        .arg(valueTypeNames().join(", ")));
    RecipeParameter parameter{textAt(json, "name"), static_cast<ValueType>(type), json["default"]};
    if (const auto allowed = checkParameterName(parameter.name); !allowed)
        return fail(allowed.error());
    const ValueType broadType = parameter.type == ValueType::Integer ? ValueType::Number : parameter.type;
    const bool hasForm =
        broadType == ValueType::Text ? parameter.value.is_string() : typeOfPropertyValue(parameter.value) == broadType;
    if (!hasForm || !readTypedValue(parameter, typedForm(parameter.type, parameter.value)))
        return fail(QObject::tr("the default of %1 must be %2.").arg(parameter.name, describeType(parameter.type)));
    return parameter;
}

Result<std::vector<RecipeParameter>> parseParameters(const Json& list) {
    std::vector<RecipeParameter> parameters;
    QSet<QString> names;
    for (const Json& json : listOf(list)) {
        auto parameter = parseParameter(json);
        if (!parameter)
            return fail(parameter.error());
        if (names.contains(folded(parameter->name)))
            return fail(QObject::tr("two parameters are called %1.").arg(parameter->name));
        names += folded(parameter->name);
        parameters.push_back(std::move(*parameter));
    }
    return parameters;
}

/// Puts its default in each place that names a parameter, and notes that place.
Result<> takeDefaults(Json& value, const Json::json_pointer& pointer, size_t call,
                      std::vector<RecipeParameter>& parameters) {
    if (value.contains(parameterKey)) {
        const QString name = textAt(value, parameterKey);
        const auto parameter = std::ranges::find(parameters, name, &RecipeParameter::name);
        if (parameter == parameters.end())
            return fail(QObject::tr("\"%1\" is not among the \"parameters\".").arg(shortened(name, 60)));
        parameter->places.push_back({call, pointer.to_string()});
        value = parameter->value;
    } else if (value.is_structured()) {
        for (const auto& inner : value.items())
            if (auto taken = takeDefaults(inner.value(), pointer / inner.key(), call, parameters); !taken)
                return taken;
    }
    return {};
}

/// A parameter that stands where code may be, and the index of that call. Nothing if every one stands for a value.
std::optional<std::pair<QString, size_t>> misplacedParameter(const Recipe& recipe) {
    std::vector<ValuePlace> allowed;
    for (const RecipeStep& step : recipe.parameters.empty() ? std::vector<RecipeStep>() : stepsOf(recipe))
        for (const StepValue& value : step.values)
            if (value.type)
                allowed.push_back(value.place);
    for (const RecipeParameter& parameter : recipe.parameters)
        for (const ValuePlace& place : parameter.places)
            if (std::ranges::find(allowed, place) == allowed.end())
                return std::pair(parameter.name, place.call);
    return std::nullopt;
}

QByteArray parametersText(const std::vector<RecipeParameter>& parameters) {
    QByteArrayList lines;
    for (const RecipeParameter& parameter : parameters)
        lines += "    {\"name\": " + toBytes(parameter.name) +
                 ", \"type\": " + toBytes(valueTypeNames()[static_cast<int>(parameter.type)]) +
                 ", \"default\": " + toBytes(parameter.value) + '}';
    return lines.isEmpty() ? QByteArray() : ",\n  \"parameters\": [\n" + lines.join(",\n") + "\n  ]";
}

} // namespace

Result<Recipe> parseRecipe(const QString& path, const QByteArray& text) {
    const auto damaged = [&](int line, const QString& cause) {
        return fail(QObject::tr("%1, line %2: %3 Correct the file, or save the recipe again.")
                        .arg(QDir::toNativeSeparators(path), QString::number(line), cause));
    };
    const auto lineOfKey = [&](const QByteArray& key) { return lineAt(text, text.indexOf('"' + key + '"')); };
    const auto json = parseJson(text);
    if (!json)
        return damaged(json.error().fault == Fault::TooLarge ? 1 : lineOfSyntaxError(text),
                       QObject::tr("this is not valid JSON."));
    const Json& version = member(*json, "version");
    if (version.is_number() && version > versionWithParameters)
        return fail(QObject::tr("%1 has version %2, which needs a newer Callsheet.")
                        .arg(QDir::toNativeSeparators(path), toText(version)));
    const bool hasParameters = version == versionWithParameters;
    if (version != firstRecipeVersion && !hasParameters)
        return damaged(lineOfKey("version"), QObject::tr("a recipe needs \"version\": 1, or 2 with parameters."));
    if (listOf(member(*json, "calls")).empty())
        return damaged(lineOfKey("calls"), QObject::tr("a recipe needs a list of \"calls\"."));
    auto parameters = parseParameters(hasParameters ? member(*json, "parameters") : Json());
    if (!parameters)
        return damaged(lineOfKey("parameters"), parameters.error().message);

    Recipe recipe{
        .description = textAt(*json, "description"), .parameters = std::move(*parameters), .lines = linesOfCalls(text)};
    recipe.lines.resize(member(*json, "calls").size(), 1);
    for (const Json& call : member(*json, "calls")) {
        const size_t index = recipe.calls.size();
        if (textAt(call, "tool").isEmpty() || !member(call, "arguments").is_object())
            return damaged(recipe.lines[index], QObject::tr("a call needs a \"tool\" and an object of \"arguments\"."));
        Json arguments = call["arguments"];
        if (hasParameters)
            if (const auto taken = takeDefaults(arguments, Json::json_pointer(), index, recipe.parameters); !taken)
                return damaged(recipe.lines[index], taken.error().message);
        recipe.calls.push_back({.name = textAt(call, "tool"), .arguments = std::move(arguments)});
    }
    if (const auto misplaced = misplacedParameter(recipe))
        return damaged(recipe.lines[misplaced->second],
                       QObject::tr("%1 cannot stand here. A parameter stands for one plain value, and never for a "
                                   "formula or a script.")
                           .arg(misplaced->first));
    for (const RecipeParameter& parameter : recipe.parameters)
        if (parameter.places.empty())
            return damaged(lineOfKey("parameters"), QObject::tr("no call uses the parameter %1.").arg(parameter.name));
    return recipe;
}

QByteArray recipeText(const Recipe& recipe) {
    std::vector<CallRequest> marked = recipe.calls;
    for (const RecipeParameter& parameter : recipe.parameters)
        for (const ValuePlace& place : parameter.places)
            marked[place.call].arguments[Json::json_pointer(place.pointer)] = {{parameterKey, parameter.name}};
    QByteArrayList calls;
    for (const CallRequest& call : marked)
        calls += "    {\n      \"tool\": " + toBytes(call.name) +
                 ",\n      \"arguments\": " + toBytes(call.arguments, 2).replace('\n', "\n      ") + "\n    }";
    const int version = recipe.parameters.empty() ? firstRecipeVersion : versionWithParameters;
    return "{\n  \"version\": " + QByteArray::number(version) + ",\n  \"description\": " + toBytes(recipe.description) +
           parametersText(recipe.parameters) + ",\n  \"calls\": [\n" + calls.join(",\n") + "\n  ]\n}\n";
}

} // namespace callsheet
