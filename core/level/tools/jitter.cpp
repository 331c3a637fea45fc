#include "core/level/tools/jitter.h"

namespace callsheet::level {

Jitter::Jitter(LevelJob& job, const std::optional<JitterRange>& range) : m_range(range.value_or(JitterRange())) {
    if (!range)
        return;
    if (m_range.scale < 0 || m_range.scale >= 1)
        job.fail("jitter.scale is a fraction from 0 up to 1: 0.2 makes actors up to 20% larger or smaller.");
    const quint32 seed = m_range.seed.value_or(QRandomGenerator::global()->bounded(1'000'000U));
    m_random.seed(seed);
    job.findings.notes += QString("The jitter's seed was %1.").arg(seed);
}

Transform Jitter::apply(Transform transform) {
    const Vector shift{next(), next(), next()};
    transform.location = transform.location + shift * m_range.location;
    transform.rotation = transform.rotation + Rotator{.yaw = next() * m_range.yaw};
    transform.scale = transform.scale * (1 + (next() * m_range.scale));
    return transform;
}

} // namespace callsheet::level
