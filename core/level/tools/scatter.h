#pragma once

#include "core/level/tools/formations.h"

#include <QRandomGenerator>

namespace callsheet::level {

/// Finds random places that are clear of the level's meshes, and of all that it has placed before.
class Scatterer {
public:
    /// If `turnsLater`, each thing gets room for any yaw.
    Scatterer(LevelJob& job, Shapes& shapes, const Scatter& scatter, bool turnsLater);

    /// Moves each spot away from its centre, and removes those for which there is no room. `offset`
    /// shifts the area of `between`.
    /// They stay on the top of `support`, if that is given.
    Task<> spread(Spots& spots, const Vector& offset, std::optional<Box> support);

private:
    /// Learns what stands in the area.
    Task<> survey(const Box& area);
    /// False if no place was found. `radius` is 0 for the whole of the area.
    bool place(Spot& spot, const Box& area, double radius);

    LevelJob& m_job;
    Shapes& m_shapes;
    const Scatter& m_scatter;
    bool m_turnsLater;
    QRandomGenerator m_random;
    std::vector<Box> m_taken;
    std::optional<Box> m_support;
};

} // namespace callsheet::level
