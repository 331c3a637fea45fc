#include "core/unreal/editor/answers.h"

#include "core/unreal/editor/references.h"
#include <algorithm>

namespace callsheet::unreal {
namespace {

tl::unexpected<Error> notUnderstood() {
    return fail("The editor's answer was not of the expected kind.");
}

} // namespace

Result<QString> textIn(const Json& answer) {
    return answer.is_string() ? Result<QString>(textOf(answer)) : notUnderstood();
}

Result<bool> flagIn(const Json& answer) {
    return answer.is_boolean() ? Result<bool>(answer == true) : notUnderstood();
}

Result<Json> objectIn(const Json& answer) {
    if (!answer.is_object())
        return notUnderstood();
    return Result<Json>(answer);
}

Result<Json> transformIn(const Json& answer) {
    const auto part = [&](const char* name, const char* nameOn59) {
        return member(answer, answer.contains(name) ? name : nameOn59);
    };
    const Json plain = {{"location", part("location", "translation")},
                        {"rotation", member(answer, "rotation")},
                        {"scale", part("scale", "scale3D")}};
    const auto isWhole = [](const Json& value) {
        return value.is_object() && value.size() == 3 && std::ranges::all_of(value, &Json::is_number);
    };
    return objectIn(std::ranges::all_of(plain, isWhole) ? plain : Json());
}

Result<Json> boxIn(const Json& answer) {
    return objectIn(answer.contains("min") && member(answer, "isValid") != false ? answer : Json());
}

Result<QString> referenceIn(const Json& answer) {
    return answer.is_boolean() ? notUnderstood() : Result<QString>(pathIn(answer));
}

Result<FoundActors> actorsIn(const Json& list) {
    if (!list.is_array())
        return notUnderstood();
    FoundActors actors;
    actors.reserve(list.size());
    for (const Json& item : list) {
        FoundActor& actor = actors.emplace_back();
        actor.path = item.contains("actorPath") ? textAt(item, "actorPath") : pathIn(item);
        if (item.size() == 1)
            continue;
        actor.label = pathIn(member(item, "label"));
        // A descriptor's `class` is set only for a Blueprint.
        actor.className = pathIn(member(item, "class"));
        if (actor.className.isEmpty())
            actor.className = pathIn(member(item, "nativeClass"));
        if (item.contains("folderPath"))
            actor.folder = pathIn(item["folderPath"]);
        if (item.contains("transform"))
            actor.transform = transformIn(item["transform"]).value_or(Json());
        actor.tags = member(item, "tags");
        actor.bounds = boxIn(member(item, "bounds")).value_or(Json());
    }
    std::erase_if(actors, [](const FoundActor& actor) { return !actor.path.startsWith('/'); });
    return actors;
}

Result<QStringList> pathsIn(const Json& list) {
    if (!list.is_array())
        return notUnderstood();
    QStringList paths;
    for (const Json& item : list) {
        if (item.contains("paths"))
            paths += textsOf(item["paths"]);
        else if (item.contains("actorPath"))
            paths += textAt(item, "actorPath");
        else
            paths += item.is_string() ? textOf(item) : pathIn(item);
    }
    return paths;
}

} // namespace callsheet::unreal
