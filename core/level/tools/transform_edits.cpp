#include "core/level/tools/transform_edits.h"

#include "core/changes/values.h"
#include "core/level/scene/read_ahead.h"
#include "core/level/search/actor_formula.h"
#include "core/level/tools/dropping.h"
#include "core/level/tools/jitter.h"
#include "core/level/tools/points.h"
#include "core/level/values/property_edits.h"

namespace callsheet::level {
namespace {

Task<> computeParts(LevelJob& job, const Actors& actors, const Computation& computation) {
    const auto results = co_await evaluateForEach(job.scene, job.matcher, "compute", computation.formula, actors);
    const QStringList steps = computation.property.toLower().split('.');
    const Json noSchema;
    for (size_t index = 0; index < actors.size() && !job.failed(); ++index) {
        Json whole = co_await job.scene.value(*actors[index], fields::transform);
        Json* part = changes::partAt(whole, steps);
        if (part == nullptr || !results[index]) {
            job.fail(part == nullptr
                         ? computation.property + " is no part of a transform, as location.z or rotation.yaw is."
                         : results[index].error().message);
            break;
        }
        Json value = *results[index];
        if (value.is_number() && steps == QStringList("scale"))
            value = Json::array_t(3, value);
        Json typed = co_await typedValue(job, computation.property, value, *part, noSchema);
        *part = std::move(typed);
        job.scene.plan(*actors[index], Transform::from(whole));
    }
}

Transform scaledAndMoved(Transform transform, const TransformEdit& edit) {
    transform.scale = edit.scale.over(transform.scale) * edit.scaleBy.over(Vector{1, 1, 1});
    transform.location = edit.location.over(transform.location) + edit.move.over();
    return transform;
}

/// By itself an actor turns angle by angle, as in the Details panel.
Transform turnedAlone(Transform transform, const TransformEdit& edit) {
    Rotator rotation = edit.rotation.over(transform.rotation);
    const Rotator more = edit.rotate.over(Rotator());
    // The editor reports a pitch past the vertical as a smaller one, upside down and facing the other way.
    if (more.pitch != 0 && std::abs(rotation.roll) > 90)
        rotation = Rotator{-rotation.pitch, rotation.yaw, rotation.roll} + Rotator{180, 180, 180};
    transform.rotation = rotation + more;
    return transform;
}

/// About a pivot, actors turn as one rigid thing. An absolute rotation is that of the first, which is `lead` now.
Transform turnedAbout(const Vector& pivot, Transform transform, const TransformEdit& edit, const Rotator& lead) {
    Rotator turn = edit.rotate.over(Rotator());
    if (edit.rotation.given)
        turn = turn.around(edit.rotation.over(lead).around(lead.inverse()));
    const bool onlyYaw = turn.pitch == 0 && turn.roll == 0;
    transform.rotation = onlyYaw ? transform.rotation + turn : turn.around(transform.rotation);
    transform.location = pivot + turn.turn(transform.location - pivot);
    return transform;
}

void arrange(std::vector<Transform>& transforms, const TransformEdit& edit) {
    if (const auto axis = edit.align)
        for (Transform& transform : transforms)
            transform.location[*axis] = transforms[0].location[*axis];
    if (const auto axis = edit.distribute; axis && transforms.size() > 2) {
        std::vector<double*> places(transforms.size());
        std::ranges::transform(transforms, places.begin(),
                               [axis = *axis](Transform& one) { return &one.location[axis]; });
        std::ranges::stable_sort(places, {}, [](const double* place) { return *place; });
        for (size_t index = 1; index + 1 < places.size(); ++index)
            *places[index] = std::lerp(*places.front(), *places.back(),
                                       static_cast<double>(index) / static_cast<double>(places.size() - 1));
    }
    if (const auto grid = edit.snap)
        for (Transform& transform : transforms)
            for (size_t axis = 0; axis < 3; ++axis)
                transform.location[axis] = (std::round(transform.location[axis] / *grid) * *grid) + 0.0;
}

Task<> lookAt(LevelJob& job, const Actors& actors, const QString& target) {
    const Vector point = co_await pointOf(job, target);
    for (Actor* actor : actors) {
        Transform transform = co_await job.scene.transform(*actor);
        const Layout layout = co_await layoutOf(job.scene, *actor);
        const QString mesh = co_await meshOf(job.scene, *actor);
        const bool mayPitch = isAimed(actor->className) ||
                              (mesh.isEmpty() && std::ranges::any_of(layout.parts, isAimed, &Part::className));
        transform.rotation = facing(transform.rotation, point - transform.location, mayPitch);
        job.scene.plan(*actor, transform);
    }
}

Task<std::optional<Vector>> pivotOf(LevelJob& job, const TransformEdit& edit,
                                    const std::vector<Transform>& transforms) {
    const QString pivot = edit.pivot.value_or("self");
    if (pivot == "self" || transforms.empty())
        co_return std::nullopt;
    if (!edit.rotation.given && !edit.rotate.given)
        job.scene.fail("`pivot` is what `rotate` or `rotation` turns about, and this edit has neither.");
    if (!meansCentre(pivot)) {
        const Vector point = co_await pointOf(job, pivot);
        co_return std::optional(point);
    }
    Vector sum;
    for (const Transform& transform : transforms)
        sum = sum + transform.location;
    co_return std::optional(sum * (1.0 / static_cast<double>(transforms.size())));
}

/// An attached actor moves with its parent, without a write of its own.
Task<> carryAttached(Scene& scene, const Actors& actors, const std::vector<Transform>& before) {
    struct Carrier {
        QStringList attached;
        Transform from;
        Transform to;
    };
    co_await readAttachedAhead(scene, actors);
    std::vector<Carrier> carriers;
    for (size_t index = 0; index < actors.size(); ++index) {
        const QStringList attached = co_await scene.attachedTo(*actors[index]);
        const Transform now = co_await scene.transform(*actors[index]);
        carriers.push_back({attached, before[index], now});
    }
    // The nearest ancestor has the fewest attached.
    std::ranges::stable_sort(carriers, {}, [](const Carrier& carrier) { return carrier.attached.size(); });
    std::set<const Actor*> done(actors.begin(), actors.end());
    for (const Carrier& carrier : carriers)
        for (const QString& path : carrier.attached) {
            Actor& child = scene.actor(path);
            Cell* cell = co_await scene.cell(child, fields::transform);
            if (cell == nullptr || !done.insert(&child).second)
                continue;

            const Transform carried = carrier.to.toWorld(carrier.from.toLocal(Transform::from(cell->planned)));
            if (cell->edits.empty())
                cell->planned = carried.json();
            else
                scene.plan(child, carried);
        }
}

} // namespace

Task<> planTransforms(LevelJob& job, Shapes& shapes, const Actors& actors, const TransformEdit& edit, bool moreFollow) {
    Scene& scene = job.scene;
    const bool followsMoves =
        std::ranges::any_of(scene.edited(), [](Actor* actor) { return actor->edited(fields::transform); });
    std::vector<Transform> before;
    for (Actor* actor : actors) {
        const Transform transform = co_await scene.transform(*actor);
        before.push_back(transform);
    }
    for (const Computation& computation : edit.compute)
        co_await computeParts(job, actors, computation);
    std::vector<Transform> transforms;
    for (Actor* actor : actors) {
        const Transform transform = co_await scene.transform(*actor);
        transforms.push_back(scaledAndMoved(transform, edit));
    }
    const auto pivot = co_await pivotOf(job, edit, transforms);
    Jitter jitter(job, edit.jitter);
    const Rotator lead = transforms.empty() ? Rotator() : transforms[0].rotation;
    for (Transform& transform : transforms)
        transform = jitter.apply(pivot ? turnedAbout(*pivot, transform, edit, lead) : turnedAlone(transform, edit));
    arrange(transforms, edit);
    for (size_t index = 0; index < actors.size(); ++index) {
        if (transforms[index].isFlat() && !before[index].isFlat())
            job.fail(QString("A scale of 0 would make %1 vanish. Leave out the parts that are to stay.")
                         .arg(actors[index]->label));
        scene.plan(*actors[index], transforms[index]);
    }
    if (edit.dropToGround)
        co_await dropToGround(job, shapes, actors, before);
    if (const std::optional<QString> target = edit.lookAt)
        co_await lookAt(job, actors, *target);
    if (moreFollow || followsMoves)
        co_await carryAttached(scene, actors, before);
}

} // namespace callsheet::level
