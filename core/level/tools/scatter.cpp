#include "core/level/tools/scatter.h"

#include "core/level/scene/ground.h"
#include "core/level/tools/jitter.h"
#include "core/level/tools/points.h"

#include <QObject>
#include <numbers>

namespace callsheet::level {
namespace {

/// Large enough for the things to cover a fifth of the circle.
double roomyRadius(const Spots& spots, double spacing) {
    constexpr double narrowest = 50;
    double covered = 0;
    for (const Spot& spot : spots) {
        const Vector size = spot.box().size();
        covered += (std::max(size.x, narrowest) + spacing) * (std::max(size.y, narrowest) + spacing);
    }
    return std::sqrt(5 * covered / std::numbers::pi);
}

} // namespace

Scatterer::Scatterer(LevelJob& job, Shapes& shapes, const Scatter& scatter, bool turnsLater)
    : m_job(job), m_shapes(shapes), m_scatter(scatter), m_turnsLater(turnsLater),
      m_random(notedSeed(job, "scatter", scatter.seed)) {}

Task<> Scatterer::survey(const Box& area) {
    // The area's height is often that of the camera, and the things at its edge reach beyond it.
    Box reach = area.grown(500 + m_scatter.spacing);
    Ground ground(m_job.scene, m_shapes);
    const Vector centre = area.centre();
    const auto floor = co_await ground.heightAt(centre);
    if (floor)
        reach.min.z = std::min(reach.min.z, *floor - 200);
    const Actors around = co_await meshesTouching(m_job.scene, reach);
    for (Actor* actor : around) {
        const Box box = co_await m_shapes.boundsOf(*actor);
        const bool spansArea = box.spans(area.min.x, area.min.y) && box.spans(area.max.x, area.max.y);
        const bool isScenery = spansArea && std::min(box.size().x, box.size().y) > 1000;
        const bool isBelow = m_support && box.max.z <= m_support->max.z + 1;
        if (!isScenery && !isBelow && !isSlab(box))
            m_taken.push_back(box);
    }
}

bool Scatterer::place(Spot& spot, const Box& area, double radius) {
    constexpr int mostTries = 200;
    Box own = spot.model->boxAt({{}, spot.transform.rotation, spot.transform.scale});
    if (m_turnsLater) {
        const double reach = std::hypot(std::max(-own.min.x, own.max.x), std::max(-own.min.y, own.max.y));
        own = Box().grown(reach);
    }
    for (int tries = 0; tries < mostTries; ++tries) {
        const Vector fraction{m_random.generateDouble(), m_random.generateDouble(), 0.5};
        const Vector point = area.min + area.size() * fraction;
        const Box box{own.min + point, own.max + point};
        const auto collides = [&](const Box& other) {
            const Vector overlap = box.overlap(other);
            return std::min(overlap.x, overlap.y) > -m_scatter.spacing;
        };
        const bool overhangs =
            m_support && !(m_support->spans(box.min.x, box.min.y) && m_support->spans(box.max.x, box.max.y));
        if (overhangs || (radius > 0 && (point - area.centre()).length() > radius) ||
            std::ranges::any_of(m_taken, collides))
            continue;
        spot.transform.location = point;
        spot.centre = area.centre();
        m_taken.push_back(box);
        return true;
    }
    return false;
}

Task<> Scatterer::spread(Spots& spots, const Vector& offset, std::optional<Box> support) {
    m_support = support;
    if (spots.empty())
        co_return;
    double radius = m_scatter.radius.value_or(roomyRadius(spots, m_scatter.spacing));
    Box area = Box{spots[0].centre, spots[0].centre}.grown(radius);
    area.min.z = area.max.z = spots[0].centre.z;
    if (!m_scatter.between.isEmpty()) {
        const Vector one = co_await pointOf(m_job, m_scatter.between[0]);
        const Vector other = co_await pointOf(m_job, m_scatter.between[1]);
        area = Box{one, one}.joined({other, other}).placed({offset});
        radius = 0;
    }
    if (support && !m_scatter.radius) {
        area = Box{{support->min.x, support->min.y, area.min.z}, {support->max.x, support->max.y, area.min.z}};
        radius = 0;
    }
    co_await survey(area);
    // The search is long when the area is full, so it ends once many in a row have found no place.
    constexpr int mostMisses = 20;
    int misses = 0;
    Spots placed;
    for (size_t index = 0; index < spots.size() && misses < mostMisses; ++index) {
        const bool found = place(spots[index], area, radius);
        misses = found ? 0 : misses + 1;
        if (found)
            placed.push_back(spots[index]);
    }
    if (placed.empty())
        m_job.fail("There is no free place in that area. Make it larger, or the `spacing` smaller.");
    else if (placed.size() < spots.size())
        m_job.findings.warnings +=
            QObject::tr("Only %1 of %2 fit there without overlapping.").arg(placed.size()).arg(spots.size());
    spots = std::move(placed);
}

} // namespace callsheet::level
