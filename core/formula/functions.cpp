#include "core/formula/functions.h"

#include "core/formula/values.h"

#include <cmath>

namespace callsheet::formula {
namespace {

using Numbers = std::vector<double>;
using Arguments = std::vector<Json>;

Function numeric(const QStringList& parameters, qsizetype required, double (*operation)(const Numbers&)) {
    return {parameters, required, [operation](const Arguments& arguments) {
                return partByPart(arguments, [&](const Numbers& numbers) { return finite(operation(numbers)); });
            }};
}

/// One list or vector stands for its parts.
Function extreme(double (*pick)(const Numbers&)) {
    return {{}, 1, [pick](const Arguments& arguments) -> Result<Json> {
                const Arguments values =
                    arguments.size() == 1 ? Arguments(arguments[0].begin(), arguments[0].end()) : arguments;
                if (values.empty())
                    return fail("There are no values to choose from.");
                return numeric({}, 1, pick).call(values);
            }};
}

Function textual(const QStringList& parameters, Json (*operation)(const QStringList&)) {
    return {parameters, parameters.size(), [operation](const Arguments& arguments) -> Result<Json> {
                QStringList texts;
                for (const Json& argument : arguments) {
                    if (!argument.is_string())
                        return fail(described(argument) + " is not a text.");
                    texts += textOf(argument);
                }
                return operation(texts);
            }};
}

/// A half goes to the even neighbour, as in Python.
double rounded(const Numbers& numbers) {
    const double factor = std::pow(10, numbers.size() > 1 ? numbers[1] : 0);
    return std::nearbyint(numbers[0] * factor) / factor;
}

Result<Json> lengthOf(const Arguments& arguments) {
    const Json& value = arguments[0];
    if (!value.is_string() && !value.is_structured())
        return fail(described(value) + " has no length.");
    return Json(value.is_string() ? textOf(value).size() : std::ssize(value));
}

} // namespace

const Functions& standardFunctions() {
    static const Functions functions{
        {"min", extreme([](const Numbers& numbers) { return std::ranges::min(numbers); })},
        {"max", extreme([](const Numbers& numbers) { return std::ranges::max(numbers); })},
        {"abs", numeric({"x"}, 1, [](const Numbers& numbers) { return std::abs(numbers[0]); })},
        {"round", numeric({"number", "ndigits"}, 1, rounded)},
        {"floor", numeric({"x"}, 1, [](const Numbers& numbers) { return std::floor(numbers[0]); })},
        {"ceil", numeric({"x"}, 1, [](const Numbers& numbers) { return std::ceil(numbers[0]); })},
        {"sqrt", numeric({"x"}, 1, [](const Numbers& numbers) { return std::sqrt(numbers[0]); })},
        {"sin", numeric({"x"}, 1, [](const Numbers& numbers) { return std::sin(numbers[0]); })},
        {"cos", numeric({"x"}, 1, [](const Numbers& numbers) { return std::cos(numbers[0]); })},
        {"clamp",
         numeric({"x", "low", "high"}, 3,
                 [](const Numbers& numbers) { return std::max(numbers[1], std::min(numbers[0], numbers[2])); })},
        {"lerp", numeric({"a", "b", "t"}, 3,
                         [](const Numbers& numbers) { return std::lerp(numbers[0], numbers[1], numbers[2]); })},
        {"len", {{"value"}, 1, lengthOf}},
        {"lower", textual({"text"}, [](const QStringList& texts) { return Json(texts[0].toLower()); })},
        {"startswith",
         textual({"text", "prefix"},
                 [](const QStringList& texts) { return Json(texts[0].startsWith(texts[1], Qt::CaseInsensitive)); })},
        {"endswith", textual({"text", "suffix"}, [](const QStringList& texts) {
             return Json(texts[0].endsWith(texts[1], Qt::CaseInsensitive));
         })}};
    return functions;
}

} // namespace callsheet::formula
