#pragma once

#include <QString>
#include <functional>
#include <optional>
#include <vector>

namespace callsheet::demo {

struct Actor;

/// The game's time, and the delays and timers that wait for it. Each has a key that is unique to its actor.
class Waits {
public:
    static constexpr double tickSeconds = 1.0 / 60;
    /// Durations are floats of 32 bits.
    static constexpr double tolerance = 1e-6;

    struct Wait {
        QString actor;
        QString key;
        /// Zero unless it repeats.
        double interval = 0;
        std::function<void(Actor&)> work;
    };

    [[nodiscard]] double now() const { return static_cast<double>(m_ticks) * tickSeconds; }
    void tick() { ++m_ticks; }

    /// Replaces the wait of the same key. It ends in the next tick at the earliest.
    void add(Wait wait, double seconds);
    [[nodiscard]] bool has(const QString& actor, const QString& key) const;
    void cancel(const QString& actor, const QString& key);
    void cancelAll(const QString& actor);
    /// A wait that repeats stays for its next time.
    std::optional<Wait> takeDue();

private:
    struct Entry {
        Wait wait;
        double due = 0;
        qint64 madeAtTick = 0;
    };

    std::vector<Entry> m_entries;
    qint64 m_ticks = 0;
};

} // namespace callsheet::demo
