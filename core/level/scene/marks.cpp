#include "core/level/scene/marks.h"

#include "core/base/text.h"
#include "core/conversation/words/change_words.h"
#include "core/level/scene/ground.h"

namespace callsheet::level {
namespace {

/// Ten kilometres, which is short of the usual sky sphere.
constexpr double sightReach = 1'000'000;

/// The distances at which a ray enters and leaves a box. Nothing if it misses.
std::optional<std::pair<double, double>> crossingOf(Ray ray, Box box) {
    double enters = 0;
    double leaves = sightReach;
    for (size_t axis = 0; axis < 3; ++axis) {
        const double step = ray.direction[axis] == 0 ? 1e-12 : ray.direction[axis];
        const double low = (box.min[axis] - ray.start[axis]) / step;
        const double high = (box.max[axis] - ray.start[axis]) / step;
        enters = std::max(enters, std::min(low, high));
        leaves = std::min(leaves, std::max(low, high));
    }
    return enters <= leaves ? std::optional(std::pair(enters, leaves)) : std::nullopt;
}

struct Sight {
    /// Empty if nothing was hit.
    std::optional<Vector> point;
    QString words;
};

/// Follows lines of sight to the first thing that can be seen.
class SightTracer {
public:
    explicit SightTracer(Scene& scene) : m_scene(scene) {}

    Task<Sight> look(Ray ray) {
        const auto distance = co_await firstVisible(ray);
        Sight sight;
        if (!distance) {
            sight.words =
                QString("%1, towards yaw %2 from the camera at %3")
                    .arg(ray.direction.z > 0 ? "the sky, with no point or actor"
                                             : "empty space, with nothing solid and loaded",
                         QString::number(std::llround(Rotator::towards(ray.direction).yaw)), placeWords(ray.start));
        } else if (*distance == 0) {
            sight.words = "no known point, since the camera was inside something solid";
        } else {
            const Vector point = ray.at(*distance);
            const Actor* actor = co_await actorAt(point);
            sight = {point, "the point " + placeWords(point)};
            if (actor != nullptr)
                sight.words += QString(" on the actor %1 (%2)")
                                   .arg(shortened(actor->label.simplified(), 100), shortClassName(actor->className));
        }
        co_return sight;
    }

private:
    static QString placeWords(const Vector& place) {
        return QString("%1, %2, %3").arg(std::llround(place.x)).arg(std::llround(place.y)).arg(std::llround(place.z));
    }

    /// Some traces stop at a trigger, which cannot be seen. The meshes inside it are measured, and the trace goes on
    /// behind it.
    Task<std::optional<double>> firstVisible(Ray ray) {
        constexpr int mostTriggers = 4;
        const Json end = ray.at(sightReach).json();
        double from = 0;
        for (int passed = 0;; ++passed) {
            const Json start = ray.at(from).json();
            const auto hit = co_await m_scene.editor.level.trace(start, end);
            if (!hit)
                m_scene.fail(hit.error().message);
            if (!hit || !hit->is_number())
                co_return std::nullopt;
            const double distance = from + hit->get<double>();
            const Vector point = ray.at(distance);
            const auto trigger = co_await m_ground.triggerAt(point);
            const auto through = trigger ? crossingOf(ray, *trigger) : std::nullopt;
            if (!through || passed == mostTriggers)
                co_return distance;
            const auto inside = co_await meshBetween(ray, distance, through->second);
            if (inside)
                co_return inside;
            from = through->second + 0.1;
        }
    }

    Task<std::optional<double>> meshBetween(Ray ray, double from, double to) {
        const Box stretch = Box{ray.at(from), ray.at(from)}.joined({ray.at(to), ray.at(to)}).grown(1);
        const Actors meshes = co_await meshesTouching(m_scene, stretch);
        std::optional<double> nearest;
        for (Actor* actor : meshes) {
            const Box box = co_await m_shapes.boundsOf(*actor);
            if (const auto crossing = crossingOf(ray, box);
                crossing && crossing->first >= from && crossing->first <= to)
                nearest = std::min(nearest.value_or(to), crossing->first);
        }
        co_return nearest;
    }

    /// A trace names no actor, so this is the smallest whose body holds the point. Null if there is none.
    Task<const Actor*> actorAt(Vector point) {
        constexpr double margin = 1;
        // A sky sphere holds every point.
        constexpr double tallest = 100'000;
        const Box spot = Box{point, point}.grown(margin);
        const Actors there = co_await actorsTouching(m_scene, spot);
        const Actor* smallest = nullptr;
        double smallestSize = HUGE_VAL;
        for (Actor* actor : there) {
            const bool isTrigger = co_await m_ground.isTrigger(*actor);
            if (isTrigger || actor->className.endsWith("Volume"))
                continue;
            const Body body = co_await m_shapes.tiltedBodyOf(*actor);
            const Vector size = body.box.size();
            const Vector local = body.frame.rotation.turnBack(point - body.frame.location);
            const bool isLandscape = actor->className.contains("Landscape");
            const bool holds = size.length() > 0 && size.z < tallest && body.box.grown(margin).contains(local);
            if ((holds || isLandscape) && size.length() < smallestSize) {
                smallest = actor;
                smallestSize = isLandscape ? sightReach : size.length();
            }
        }
        co_return smallest;
    }

    Scene& m_scene;
    Shapes m_shapes{m_scene};
    Ground m_ground{m_scene, m_shapes};
};

} // namespace

Task<QString> locateMark(Scene& scene, const Viewpoint& view, const Mark& mark) {
    SightTracer tracer(scene);
    const bool isArrow = mark.shape == Mark::Shape::Arrow;
    const Ray ray = view.rayThrough(isArrow ? mark.end : (mark.start + mark.end) / 2);
    const Sight sight = co_await tracer.look(ray);
    if (scene.failed())
        co_return QString();
    QString words = (isArrow ? "An arrow points at " : "A circle is around ") + sight.words + '.';
    if (isArrow) {
        const Ray tailRay = view.rayThrough(mark.start);
        const Sight tail = co_await tracer.look(tailRay);
        if (tail.point && !scene.failed())
            words += " Its tail is over " + tail.words + '.';
    } else if (sight.point) {
        const double width = std::abs(mark.end.x() - mark.start.x()) * view.widthAt(*sight.point);
        words += QString(" It is about %1 cm wide there.").arg(std::llround(width));
    }
    co_return words;
}

} // namespace callsheet::level
