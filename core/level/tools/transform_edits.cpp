#include "core/level/tools/transform_edits.h"

#include "core/level/scene/read_ahead.h"
#include "core/level/tools/jitter.h"
#include "core/level/values/property_edits.h"

namespace callsheet::level {
namespace {

/// A point, an actor's label or a `where`. An actor stands for its location.
Task<Vector> pointOf(LevelJob& job, const QString& text) {
    const Json given = text;
    const Json value = readLoosely(given, Vector().json());
    if (value.contains("x") || value.contains("y") || value.contains("z")) {
        if (!std::ranges::all_of(value, &Json::is_number))
            job.scene.fail(toText(given) + " is not a point.");
        co_return Vector::from(value);
    }
    const Json where = value.is_object() ? value : Json{{"labels", Json::array_t(1, given)}};
    static const QStringList filters{"label", "labels", "class", "mesh", "folder", "tag", "selected", "near", "within"};
    for (const auto& [key, filter] : fieldsOf(where))
        if (!filters.contains(QString::fromStdString(key)) || (!value.is_object() && !given.is_string()))
            job.scene.fail(toText(given) + " is neither a point {x, y, z} nor an actor's label.");
    Actor* actor = co_await job.matcher.one(where);
    if (actor == nullptr)
        co_return Vector();
    const Transform transform = co_await job.scene.transform(*actor);
    co_return Vector(transform.location);
}

Transform scaledAndMoved(Transform transform, const TransformEdit& edit) {
    transform.scale = edit.scale.over(transform.scale) * edit.scaleBy.over(Vector{1, 1, 1});
    transform.location = edit.location.over(transform.location) + edit.move.over();
    return transform;
}

/// By itself an actor turns angle by angle, as in the Details panel. About a pivot, actors turn as one rigid thing.
Transform turned(Transform transform, const TransformEdit& edit, const std::optional<Vector>& pivot) {
    const Rotator before = transform.rotation;
    const Rotator absolute = edit.rotation.over(before);
    const Rotator more = edit.rotate.over(Rotator());
    const bool onlyYaw = more.pitch == 0 && more.roll == 0;
    transform.rotation = pivot && !onlyYaw ? more.around(absolute) : absolute + more;
    if (pivot)
        transform.location = *pivot + transform.rotation.turn(before.turnBack(transform.location - *pivot));
    return transform;
}

Task<std::optional<Vector>> pivotOf(LevelJob& job, const TransformEdit& edit,
                                    const std::vector<Transform>& transforms) {
    const QString pivot = edit.pivot.value_or("self");
    if (pivot == "self" || transforms.empty())
        co_return std::nullopt;
    if (!edit.rotation.given && !edit.rotate.given)
        job.scene.fail("`pivot` is what `rotate` or `rotation` turns about, and this edit has neither.");
    if (pivot != "center" && pivot != "centre") {
        const Vector point = co_await pointOf(job, pivot);
        co_return std::optional(point);
    }
    Vector sum;
    for (const Transform& transform : transforms)
        sum = sum + transform.location;
    co_return std::optional(sum * (1.0 / static_cast<double>(transforms.size())));
}

/// The lowest first, so that a stack lands as a stack.
Task<> dropToGround(LevelJob& job, Shapes& shapes, const Actors& actors) {
    co_await readMeshesAhead(job.scene, actors);
    for (Actor* moved : job.scene.edited())
        if (moved->edited(fields::transform))
            co_await shapes.noteMove(*moved);
    std::vector<std::pair<double, Actor*>> byHeight;
    for (Actor* actor : actors) {
        const Box box = co_await shapes.boundsOf(*actor);
        byHeight.emplace_back(box.min.z, actor);
    }
    std::ranges::stable_sort(byHeight, {}, &std::pair<double, Actor*>::first);
    for (const auto& dropping : byHeight) {
        Actor& actor = *dropping.second;
        const auto gap = co_await shapes.gapUnder(actor);
        if (!gap) {
            job.findings.warnings += QString("There is no ground below %1, so it was not dropped.").arg(actor.label);
            continue;
        }
        Transform transform = co_await job.scene.transform(actor);
        if (*gap > 0)
            transform.location.z = std::round((transform.location.z - *gap) * 1e4) / 1e4;
        job.scene.plan(actor, transform);
        co_await shapes.noteMove(actor);
    }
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
    std::vector<Transform> before;
    std::vector<Transform> transforms;
    for (Actor* actor : actors) {
        const Transform transform = co_await scene.transform(*actor);
        before.push_back(transform);
        transforms.push_back(scaledAndMoved(transform, edit));
    }
    const auto pivot = co_await pivotOf(job, edit, transforms);
    Jitter jitter(job, edit.jitter);
    for (size_t index = 0; index < actors.size(); ++index)
        scene.plan(*actors[index], jitter.apply(turned(transforms[index], edit, pivot)));
    if (edit.dropToGround)
        co_await dropToGround(job, shapes, actors);
    if (edit.lookAt) {
        const Vector target = co_await pointOf(job, *edit.lookAt);
        for (Actor* actor : actors) {
            Transform transform = co_await scene.transform(*actor);
            if (const Vector way = target - transform.location; way.length() > 0)
                transform.rotation = Rotator::towards(way);
            scene.plan(*actor, transform);
        }
    }
    if (moreFollow)
        co_await carryAttached(scene, actors, before);
}

} // namespace callsheet::level
