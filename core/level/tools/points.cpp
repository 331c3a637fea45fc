#include "core/level/tools/points.h"

#include "core/level/values/typed_values.h"

namespace callsheet::level {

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

bool meansCentre(const QString& text) {
    return text == "center" || text == "centre";
}

Rotator facing(Rotator rotation, const Vector& way, bool mayPitch) {
    if (mayPitch && way.length() > 0)
        return Rotator::towards(way);
    if (way.x != 0 || way.y != 0)
        rotation.yaw = Rotator::towards(way).yaw;
    return rotation;
}

bool isAimed(const QString& className) {
    return className.startsWith("/Script/") &&
           (className.contains("Light") || className.contains("Camera") || className.contains("SceneCapture"));
}

} // namespace callsheet::level
