#include "core/level/slots/carrying.h"

#include "core/changes/values.h"
#include "core/level/scene/read_ahead.h"

namespace callsheet::level {
namespace {

bool isSameTransform(const Json& one, const Json& other) {
    return changes::matchesWithinTolerance("transform", one, other);
}

Transform carriedAlong(const Json& child, const Json& carrierFrom, const Json& carrierTo) {
    return Transform::from(carrierTo).toWorld(Transform::from(carrierFrom).toLocal(Transform::from(child)));
}

/// The child hangs from its carrier as it did before or as it will after, and the carrier is at any of its own stages.
Json stagesBetween(const Cell& child, const Cell& carrier, const Json& carriersRecord) {
    constexpr size_t mostStages = 30;
    Json stages = listOf(member(carriersRecord, "between"));
    stages.push_back(carrier.read);
    stages.push_back(carrier.planned);
    Json between = Json::array();
    for (const Json& stage : stages)
        for (const Transform& transform :
             {carriedAlong(child.read, carrier.read, stage), carriedAlong(child.planned, carrier.planned, stage)})
            if (const Json left = transform.json(); !isSameTransform(left, child.read) &&
                                                    !isSameTransform(left, child.planned) &&
                                                    between.size() < mostStages)
                between.push_back(left);
    return between;
}

} // namespace

Task<QHash<QString, Carrying>> orderByAttachment(Scene& scene, Actors& actors) {
    Actors moving = actors;
    std::erase_if(moving, [](Actor* actor) { return !actor->edited(fields::transform); });
    QHash<QString, Carrying> carried;
    if (moving.size() < 2)
        co_return carried;
    co_await readAttachedAhead(scene, moving);
    for (Actor* actor : moving)
        co_await scene.attachedTo(*actor);
    std::ranges::stable_sort(actors, std::greater(),
                             [](const Actor* actor) { return actor->attached.value_or(QStringList()).size(); });

    // The nearest ancestor that moves comes last, and so decides.
    for (Actor* parent : actors) {
        if (!parent->edited(fields::transform))
            continue;
        const Cell& move = *parent->cell(fields::transform);
        const Json parentsRecord = carried.value(parent->path).record;
        for (const QString& path : parent->attached.value_or(QStringList())) {
            const Cell* child = scene.actor(path).cell(fields::transform);
            if (child == nullptr)
                continue;
            Carrying carrying{carriedAlong(child->read, move.read, move.planned).json()};
            if (const Json between = stagesBetween(*child, move, parentsRecord); !between.empty())
                carrying.record = Json{{"before", child->read}, {"after", child->planned}, {"between", between}};
            carried[path] = carrying;
        }
    }
    co_return carried;
}

bool wasLeftBetween(const Json& transform, const Json& record) {
    return std::ranges::any_of(listOf(member(record, "between")),
                               [&](const Json& stage) { return isSameTransform(transform, stage); });
}

} // namespace callsheet::level
