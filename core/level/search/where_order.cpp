#include "core/level/search/where_order.h"

#include "core/conversation/labels.h"
#include "core/formula/values.h"
#include "core/level/search/actor_formula.h"
#include "core/level/search/name_pattern.h"

#include <set>

namespace callsheet::level {
namespace {

Task<> removeExceptions(Matcher& matcher, const QStringList& names, Actors& actors) {
    std::set<const Actor*> excepted;
    for (const QString& name : names) {
        Actors named = actors;
        std::erase_if(named, [&](Actor* actor) { return !fitsPattern(plannedLabel(*actor), name); });
        // This takes a path or `$N`, and fails for a misspelt label, which would leave its actor among the matches.
        const Json where = {{"labels", QStringList(name)}};
        if (named.empty())
            named = co_await matcher.forChange(where);
        excepted.insert(named.begin(), named.end());
    }
    std::erase_if(actors, [&](const Actor* actor) { return excepted.contains(actor); });
}

Actors sortedBy(Scene& scene, const Actors& actors, const std::vector<Result<Json>>& keys) {
    std::vector<size_t> order;
    for (size_t index = 0; index < actors.size(); ++index) {
        if (keys[index] && keys[index]->is_object())
            scene.fail("`sort` needs a number or a text, such as `-size.z`.");
        if (keys[index] && !keys[index]->is_null())
            order.push_back(index);
    }
    std::ranges::stable_sort(order, [&](size_t one, size_t other) {
        const bool areTexts = keys[one]->is_string() && keys[other]->is_string();
        return areTexts ? naturallyBefore(textOf(*keys[one]), textOf(*keys[other])) : *keys[one] < *keys[other];
    });
    Actors sorted(order.size());
    std::ranges::transform(order, sorted.begin(), [&](size_t index) { return actors[index]; });
    return sorted;
}

} // namespace

bool hasListKeys(const Json& where) {
    return where.contains("except") || where.contains("sort") || where.contains("if") || where.contains("limit");
}

Task<Actors> applyListKeys(Scene& scene, Matcher& matcher, const Json& where, Actors actors) {
    const QStringList exceptions = textsOf(member(where, "except"));
    co_await removeExceptions(matcher, exceptions, actors);
    if (where.contains("sort")) {
        const auto keys = co_await evaluateForEach(scene, matcher, "sort", textAt(where, "sort"), actors);
        actors = sortedBy(scene, actors, keys);
    }
    if (where.contains("if")) {
        const auto conditions = co_await evaluateForEach(scene, matcher, "if", textAt(where, "if"), actors);
        Actors passing;
        for (size_t index = 0; index < actors.size(); ++index)
            if (conditions[index] && formula::isTrue(*conditions[index]))
                passing.push_back(actors[index]);
        actors = std::move(passing);
    }
    if (where.contains("limit"))
        actors.resize(std::clamp<qint64>(integerOf(where["limit"]), 0, std::ssize(actors)));
    co_return scene.failed() ? Actors() : actors;
}

} // namespace callsheet::level
