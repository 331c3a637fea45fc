#include "core/level/tools/jitter.h"

namespace callsheet::level {

quint32 notedSeed(LevelJob& job, const QString& user, std::optional<quint32> given) {
    // A call that was previewed must come out as it was shown.
    static const quint32 salt = QRandomGenerator::global()->generate();
    const Entries& entries = job.context().journal.entries();
    const Entry* conversation = entries.empty() ? nullptr : entries.front().get();
    const size_t chosen = qHashMulti(salt, conversation, job.context().call, job.findings.notes.size());
    const quint32 seed = given.value_or(static_cast<quint32>(chosen % 1'000'000));
    job.findings.notes += QString("The %1's seed was %2.").arg(user).arg(seed);
    return seed;
}

Jitter::Jitter(LevelJob& job, const std::optional<JitterRange>& range) : m_range(range.value_or(JitterRange())) {
    if (!range)
        return;
    if (m_range.scale < 0 || m_range.scale >= 1)
        job.fail("jitter.scale is a fraction from 0 up to 1: 0.2 makes actors up to 20% larger or smaller.");
    m_random.seed(notedSeed(job, "jitter", m_range.seed));
}

Transform Jitter::apply(Transform transform) {
    const Vector shift{next(), next(), next()};
    transform.location = transform.location + shift * m_range.location;
    transform.rotation = transform.rotation + Rotator{.yaw = next() * m_range.yaw};
    transform.scale = transform.scale * (1 + (next() * m_range.scale));
    return transform;
}

} // namespace callsheet::level
