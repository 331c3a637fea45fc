#include "core/level/slots/lost_spawns.h"

namespace callsheet::level {

Task<Json> namesakesOf(Scene& scene, const QString& label) {
    constexpr size_t mostRecorded = 200;
    const unreal::ActorFilter filter{.labelPart = label};
    const auto found = co_await scene.editor.level.find(filter);
    Json details = Json::object();
    if (!found || found->size() > mostRecorded)
        co_return details;
    details["namesakes"] = Json::array();
    for (const unreal::FoundActor& actor : *found)
        details["namesakes"].push_back(actor.path);
    co_return details;
}

Task<std::optional<QString>> findPlaced(Scene& scene, const ChangeBegun& begun, const ChangeList& changes) {
    const Json& namesakes = member(begun.details, "namesakes");
    if (!namesakes.is_array())
        co_return std::nullopt;
    QStringList known = textsOf(namesakes);
    for (const Change& other : changes.all()) {
        // A later deletion of an actor that nothing else explains was of this one, which may have been rebuilt since.
        const bool mayBeThisOne = other.kind == ChangeKind::Deleted && !begun.isReplay() &&
                                  other.number > begun.change && !known.contains(other.path);
        if (other.kind != ChangeKind::Modified && other.label == begun.label && other.number != begun.change &&
            !mayBeThisOne)
            known << other.path << other.pathNow();
    }
    const unreal::ActorFilter filter{.labelPart = begun.label};
    const Actors alike = co_await scene.find(filter);
    QStringList candidates;
    for (Actor* actor : alike) {
        if (known.contains(actor->path))
            continue;
        const bool present = co_await scene.identify(*actor);
        if (present && actor->label == begun.label &&
            (begun.className.isEmpty() || actor->className == begun.className))
            candidates += actor->path;
    }
    if (candidates.size() > 1 || scene.failed())
        co_return std::nullopt;
    co_return candidates.value(0);
}

} // namespace callsheet::level
