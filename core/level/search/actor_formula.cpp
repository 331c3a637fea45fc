#include "core/level/search/actor_formula.h"

#include "core/formula/evaluator.h"
#include "core/formula/parser.h"
#include "core/level/scene/actor_fields.h"

namespace callsheet::level {
namespace {

using Values = QHash<QString, Result<Json>>;

QString mistakeIn(const QString& key, const QString& cause) {
    return QString("In `%1`: %2").arg(key, cause);
}

Task<QHash<QString, Vector>> landmarksOf(Scene& scene, Matcher& matcher, const formula::Expression& expression) {
    QHash<QString, Vector> landmarks;
    const QStringList labels = formula::textsGivenTo("distance", expression);
    for (const QString& label : labels) {
        const Json where = {{"labels", QStringList(label)}};
        Actor* actor = co_await matcher.one(where);
        if (actor == nullptr)
            break;
        const Transform transform = co_await scene.transform(*actor);
        landmarks[label] = transform.location;
    }
    co_return landmarks;
}

formula::Function distanceFunction(const QHash<QString, Vector>& landmarks, const Vector& from) {
    return {{"label"}, 1, [&](const std::vector<Json>& arguments) -> Result<Json> {
                const auto landmark = landmarks.constFind(textOf(arguments[0]));
                if (landmark == landmarks.cend())
                    return fail(R"(`distance` takes a label in quotes, as in distance("Door").)");
                return Json((*landmark - from).length());
            }};
}

} // namespace

QString mistakeInFormula(const QString& key, const QString& source) {
    const auto parsed = formula::parse(source);
    return parsed ? QString() : mistakeIn(key, parsed.error().message);
}

Task<std::vector<Result<Json>>> evaluateForEach(Scene& scene, Matcher& matcher, const QString& key,
                                                const QString& source, const Actors& actors) {
    std::vector<Result<Json>> results(actors.size(), fail(QString()));
    const auto expression = formula::parse(source);
    if (!expression) {
        scene.fail(mistakeIn(key, expression.error().message));
        co_return results;
    }
    QStringList names = formula::namesIn(*expression);
    names.removeIf([](const QString& name) { return name == "i" || name == "n"; });
    ActorFields fields(scene);
    co_await fields.readAhead(actors, names);
    const QHash<QString, Vector> landmarks = co_await landmarksOf(scene, matcher, *expression);

    Values values;
    Transform transform;
    bool lacksValue = false;
    formula::Scope scope{[&](const QString& name) {
        const Result<Json> value = values.value(name);
        lacksValue = lacksValue || !value || value->is_null();
        return value;
    }};
    scope.functions["distance"] = distanceFunction(landmarks, transform.location);
    values["n"] = Json(actors.size());
    for (size_t index = 0; index < actors.size() && !scene.failed(); ++index) {
        values["i"] = Json(index);
        for (const QString& name : std::as_const(names)) {
            Result<Json> value = co_await fields.value(*actors[index], name);
            values[name] = std::move(value);
        }
        if (!landmarks.isEmpty())
            transform = co_await scene.transform(*actors[index]);
        lacksValue = false;
        results[index] = formula::evaluate(*expression, scope);
        if (!results[index] && !lacksValue)
            scene.fail(mistakeIn(key, results[index].error().message + " That was for " + actors[index]->label + '.'));
    }
    if (const QStringList unknown = fields.unknownNames(); !unknown.isEmpty())
        scene.fail(mistakeIn(key, unknown[0]));
    co_return results;
}

} // namespace callsheet::level
