#include "app/demo/editor/play/waits.h"

#include <algorithm>

namespace callsheet::demo {

void Waits::add(Wait wait, double seconds) {
    cancel(wait.actor, wait.key);
    m_entries.push_back({std::move(wait), now() + seconds, m_ticks});
}

bool Waits::has(const QString& actor, const QString& key) const {
    return std::ranges::any_of(m_entries,
                               [&](const Entry& one) { return one.wait.actor == actor && one.wait.key == key; });
}

void Waits::cancel(const QString& actor, const QString& key) {
    std::erase_if(m_entries, [&](const Entry& one) { return one.wait.actor == actor && one.wait.key == key; });
}

void Waits::cancelAll(const QString& actor) {
    std::erase_if(m_entries, [&](const Entry& one) { return one.wait.actor == actor; });
}

std::optional<Waits::Wait> Waits::takeDue() {
    const auto found = std::ranges::find_if(
        m_entries, [&](const Entry& one) { return one.due <= now() + tolerance && one.madeAtTick < m_ticks; });
    if (found == m_entries.end())
        return std::nullopt;
    Wait wait = found->wait;
    if (wait.interval > 0)
        found->due += std::max(wait.interval, tickSeconds / 100);
    else
        m_entries.erase(found);
    return wait;
}

} // namespace callsheet::demo
