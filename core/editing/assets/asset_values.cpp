#include "core/editing/assets/asset_values.h"

#include "core/base/text.h"
#include "core/changes/values.h"
#include "core/level/values/typed_values.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

#include <ranges>

namespace callsheet::editing {
namespace {

const Json& innerSchema(const Json& schema, const Json& value, const QString& step) {
    return value.is_array() ? member(schema, "items") : unreal::memberLike(member(schema, "properties"), step);
}

/// Rounds each number that the schema wants whole, and gives whether any had to be.
bool roundWholeNumbers(Json& value, const Json& schema) {
    if (value.is_number_float() && member(schema, "type") == "integer" && std::abs(value.get<double>()) < 1e15) {
        const auto exact = value.get<double>();
        value = std::llround(exact);
        return value.get<double>() != exact;
    }
    bool rounded = false;
    if (value.is_structured())
        for (const auto& item : value.items())
            rounded = roundWholeNumbers(item.value(), innerSchema(schema, value, QString::fromStdString(item.key()))) ||
                      rounded;
    return rounded;
}

} // namespace

Task<Json> withAssigned(level::LevelJob& job, QString name, Json whole, Json schema, Assignment assignment) {
    QStringList& steps = assignment.steps;
    // The way to a list's element is walked here. The rest goes as a struct in part, which also sets override flags.
    qsizetype walked = 0;
    for (qsizetype index = 0; index < steps.size(); ++index)
        if (const Json* holder = changes::partAt(whole, steps.first(index)); holder != nullptr && holder->is_array())
            walked = index + 1;
    Json* part = changes::partAt(whole, steps.first(walked));
    if (part == nullptr || (walked < steps.size() && (!part->is_object() || part->contains("refPath")))) {
        job.fail(QString("%1 has no part \"%2\". It is %3.").arg(name, steps.join('.'), shortened(toText(whole), 200)));
        co_return Json();
    }
    for (qsizetype index = 0; index < walked; ++index)
        schema = Json(innerSchema(schema, *changes::partAt(whole, steps.first(index)), steps[index]));
    Json given = assignment.given;
    for (const QString& step : steps | std::views::drop(walked) | std::views::reverse)
        given = Json::object({{step.toStdString(), given}});
    schema = level::withOwnName(std::move(schema));
    Json value = co_await level::typedValue(job, name, given, *part, schema);
    if (roundWholeNumbers(value, schema) && !assignment.isComputed)
        level::refuseValue(job, name, assignment.given, "a whole number");
    if (Change::isInLevel(toText(value)))
        job.fail(name + " belongs to an asset, and so cannot refer to an actor of the level.");
    *part = std::move(value);
    co_return whole;
}

QString nameAmong(const QStringList& names, const QString& asked) {
    if (names.contains(asked))
        return asked;
    if (const auto found = std::ranges::find(names, folded(asked), folded); found != names.end())
        return *found;
    const auto flag = std::ranges::find_if(names, [&](const QString& name) {
        return name.size() > 1 && name[0] == 'b' && name[1].isUpper() && folded(name.mid(1)) == folded(asked);
    });
    return flag == names.end() ? QString() : *flag;
}

Json valueForFormula(const Json& value) {
    if (value.contains("refPath"))
        return unreal::pathIn(value).isEmpty() ? Json() : Json(unreal::pathIn(value).section('.', -1));
    if (value == "None")
        return {};
    // A stored float reads back with digits that nobody wrote.
    if (value.is_number_float() && value.get<double>() == value.get<float>() &&
        QString::number(value.get<double>(), 'g', 7).toFloat() == value.get<float>())
        return QString::number(value.get<double>(), 'g', 7).toDouble();
    Json plain = value;
    if (plain.is_structured())
        for (Json& part : plain)
            part = valueForFormula(part);
    return plain;
}

} // namespace callsheet::editing
