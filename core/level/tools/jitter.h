#pragma once

#include "core/level/tools/requests.h"

#include <QRandomGenerator>

namespace callsheet::level {

/// The given seed, or a random one. Either way, the job's findings record it as that of `user`.
quint32 notedSeed(LevelJob& job, const QString& user, std::optional<quint32> given);

/// Scatters transforms by a call's `jitter`. The same seed scatters the same way on any machine.
class Jitter {
public:
    Jitter(LevelJob& job, const std::optional<JitterRange>& range);

    [[nodiscard]] Transform apply(Transform transform);

private:
    /// From -1 to 1.
    double next() { return (m_random.generateDouble() * 2) - 1; }

    JitterRange m_range;
    QRandomGenerator m_random;
};

} // namespace callsheet::level
