#include "core/level/tools/room.h"

namespace callsheet::level {
namespace {

constexpr double thickness = 20;
constexpr double doorWidth = 120;
constexpr double doorHeight = 220;

/// `axis` is the one along which the wall runs.
void addWithDoorway(std::vector<Room::Piece>& pieces, const Room::Piece& wall, size_t axis, double width) {
    Room::Piece before{wall.name + "_A", wall.box};
    Room::Piece after{wall.name + "_B", wall.box};
    Room::Piece lintel{wall.name + "_Lintel", wall.box};
    before.box.max[axis] = lintel.box.min[axis] = -width / 2;
    after.box.min[axis] = lintel.box.max[axis] = width / 2;
    lintel.box.min.z = doorHeight;
    pieces.push_back(before);
    pieces.push_back(after);
    if (lintel.box.size().z > 0)
        pieces.push_back(lintel);
}

} // namespace

Room::Room(const PlaceRequest& request)
    : m_inside(request.size.over(Vector{600, 600, 300})), m_openings(request.openings) {}

Box Room::outside() const {
    const double x = (m_inside.x / 2) + thickness;
    const double y = (m_inside.y / 2) + thickness;
    return {{-x, -y, -thickness}, {x, y, m_inside.z}};
}

std::vector<Room::Piece> Room::pieces() const {
    const Vector outer = outside().max;
    Vector inner = m_inside * 0.5;
    std::vector<Piece> pieces{{"Floor", {outside().min, {outer.x, outer.y, 0}}}};
    const std::array<Piece, 4> walls{{{"North", {{inner.x, -outer.y, 0}, outer}},
                                      {"South", {{-outer.x, -outer.y, 0}, {-inner.x, outer.y, outer.z}}},
                                      {"East", {{-inner.x, inner.y, 0}, {inner.x, outer.y, outer.z}}},
                                      {"West", {{-inner.x, -outer.y, 0}, {inner.x, -inner.y, outer.z}}}}};
    for (size_t index = 0; index < walls.size(); ++index) {
        const Piece wall{"Wall_" + walls.at(index).name, walls.at(index).box};
        const size_t axis = index < 2 ? 1 : 0;
        if (m_openings.contains(walls.at(index).name, Qt::CaseInsensitive))
            addWithDoorway(pieces, wall, axis, std::min(doorWidth, (inner[axis] * 2) - thickness));
        else
            pieces.push_back(wall);
    }
    return pieces;
}

} // namespace callsheet::level
