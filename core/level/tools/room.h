#pragma once

#include "core/level/tools/requests.h"

namespace callsheet::level {

/// A blockout of boxes around the middle of its floor. North is +X, and east is +Y.
class Room {
public:
    struct Piece {
        QString name;
        Box box;
    };

    explicit Room(const PlaceRequest& request);

    [[nodiscard]] bool isLargeEnough() const { return std::min({m_inside.x, m_inside.y, m_inside.z}) >= 100; }
    [[nodiscard]] Box outside() const;
    /// No two overlap.
    [[nodiscard]] std::vector<Piece> pieces() const;

private:
    Vector m_inside;
    QStringList m_openings;
};

} // namespace callsheet::level
