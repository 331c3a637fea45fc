#include "core/level/tools/formations.h"

#include "core/level/tools/points.h"
#include <QObject>

namespace callsheet::level {
namespace {

Spots spotsAtOrigin(LevelJob& job, size_t count, std::span<const Model> models) {
    if (count > changes::mostActors)
        job.fail(
            QString("That would be %1 actors, and the most for one turn is %2.").arg(count).arg(changes::mostActors));
    Spots spots;
    for (size_t index = 0; index < count && !job.failed(); ++index) {
        Spot& spot = spots.emplace_back(Spot{&models[index % models.size()]});
        spot.transform = spot.model->placement.transform;
        spot.transform.location = {};
        spot.isTurned = !spot.model->placement.snapshot.is_null();
    }
    return spots;
}

void layRow(Spots& spots, const Vector& step, int first) {
    for (int index = first; Spot& spot : spots) {
        spot.transform.location = step * index++;
        spot.way = step;
        spot.centre = step * (first + (static_cast<double>(spots.size() - 1) / 2));
    }
}

void layRing(Spots& spots, const Ring& ring) {
    for (int index = 0; Spot& spot : spots) {
        const Rotator turn{.yaw = 360.0 * index++ / static_cast<double>(spots.size())};
        spot.transform.location = turn.turn({ring.radius, 0, 0});
        spot.way = turn.turn({0, 1, 0});
    }
}

/// Every cell is as large as the largest thing.
void layGrid(LevelJob& job, Spots& spots, const Grid& grid) {
    Vector cell;
    for (const Spot& spot : spots)
        cell = Box{{}, cell}.joined({{}, spot.box().size()}).max;
    if (cell.x + grid.gap <= 0 || cell.y + grid.gap <= 0)
        job.fail("These have no size, so the `grid` needs a `gap`.");
    const auto fromMiddle = [](size_t index, size_t count) {
        return static_cast<double>(index) - (static_cast<double>(count - 1) / 2);
    };
    for (size_t index = 0; Spot& spot : spots) {
        const Vector middle = spot.box().centre();
        spot.transform.location = {(fromMiddle(index % grid.columns, grid.columns) * (cell.x + grid.gap)) - middle.x,
                                   (fromMiddle(index / grid.columns, grid.rows) * (cell.y + grid.gap)) - middle.y};
        ++index;
    }
}

Task<Spots> spotsAlong(LevelJob& job, const Along& along, std::optional<size_t> count, std::span<const Model> models) {
    std::vector<Vector> points;
    std::vector<double> distances;
    for (const QString& text : along.points) {
        const Vector point = co_await pointOf(job, text);
        const double more = points.empty() ? 0 : (point - points.back()).length();
        if (points.empty() || more > 0) {
            distances.push_back(points.empty() ? 0 : distances.back() + more);
            points.push_back(point);
        }
    }
    if (points.size() < 2) {
        job.fail("The points of `along` are all in one place.");
        co_return Spots();
    }
    const double length = distances.back();
    // A line that ends where it began would get two actors there.
    const size_t ends = (points.back() - points.front()).length() == 0 ? 0 : 1;
    const Vector size = models[0].boxAt({.scale = models[0].placement.transform.scale}).size();
    double spacing = along.spacing.value_or(std::max(size.x, size.y));
    if (count && !along.spacing)
        spacing = length / static_cast<double>(std::max<size_t>(*count - ends, 1));
    if (spacing <= 0) {
        job.fail("These have no size, so `along` needs a `count` or a `spacing`.");
        co_return Spots();
    }
    const auto fitting = static_cast<size_t>(std::min((length / spacing) + (ends == 1 ? 1e-6 : -1e-6), 1e9)) + 1;
    if (count > fitting)
        job.findings.warnings += QObject::tr("Only %1 fit on the line at that spacing.").arg(fitting);
    Spots spots = spotsAtOrigin(job, std::min(fitting, count.value_or(fitting)), models);
    size_t leg = 0;
    for (int index = 0; Spot& spot : spots) {
        const double distance = spacing * index++;
        while (leg + 2 < points.size() && distance >= distances[leg + 1] - 1e-6)
            ++leg;
        spot.way = points[leg + 1] - points[leg];
        spot.transform.location = points[leg] + spot.way * ((distance - distances[leg]) / spot.way.length());
        for (const Vector& point : std::span(points).last(points.size() + ends - 1))
            spot.centre = spot.centre + point * (1.0 / static_cast<double>(points.size() + ends - 1));
    }
    co_return spots;
}

} // namespace

Task<Spots> spotsOf(LevelJob& job, const PlaceRequest& request, std::span<const Model> models) {
    Spots spots;
    if (const auto* along = std::get_if<Along>(&request.formation)) {
        spots = co_await spotsAlong(job, *along, request.count, models);
        co_return spots;
    }
    const auto* grid = std::get_if<Grid>(&request.formation);
    spots = spotsAtOrigin(job, request.count.value_or(grid != nullptr ? grid->columns * grid->rows : models.size()),
                          models);
    // A row of copies that starts on its original would hide the first.
    const bool stepsFirst =
        !request.copyOf.is_null() && !request.offset.given && !request.at.given && request.anchor().is_null();
    if (grid != nullptr)
        layGrid(job, spots, *grid);
    else if (const auto* ring = std::get_if<Ring>(&request.formation))
        layRing(spots, *ring);
    else
        layRow(spots, request.step.over(), stepsFirst ? 1 : 0);
    co_return spots;
}

Task<> putBeside(Shapes& shapes, Actor& anchor, const Vector& side, Spots& spots) {
    constexpr double clearance = 10;
    const Body body = co_await shapes.bodyOf(anchor);
    const Transform& frame = body.frame;
    const Box& bounds = body.box;
    for (Spot& spot : spots)
        if (spot.isTurned)
            spot.transform.rotation = spot.transform.rotation + Rotator{.yaw = -frame.rotation.yaw};
    Box whole = spots.empty() ? Box() : spots[0].box();
    for (const Spot& spot : spots)
        whole = whole.joined(spot.box());
    Vector shift = bounds.centre() - whole.centre() + side * (bounds.grown(clearance).size() + whole.size()) * 0.5;
    shift.z = bounds.min.z;
    for (Spot& spot : spots) {
        spot.transform.location = frame.toWorld(spot.transform.location + shift);
        spot.transform.rotation = spot.transform.rotation + frame.rotation;
        spot.centre = frame.toWorld(spot.centre + shift);
        spot.way = frame.rotation.turn(spot.way);
    }
}

} // namespace callsheet::level
