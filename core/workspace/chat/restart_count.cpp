#include "core/workspace/chat/restart_count.h"

namespace callsheet {

RestartCount::RestartCount(const Toolbox& toolbox) {
    QObject::connect(&toolbox, &Toolbox::statusChanged, &m_context, [this, &toolbox] { follow(toolbox); });
}

void RestartCount::follow(const Toolbox& toolbox) {
    const auto before = std::exchange(m_counted, {});
    for (const auto& link : toolbox.links()) {
        m_counted[link.get()] = link->restarts();
        m_total += std::max(0, link->restarts() - before.value(link.get()));
    }
}

} // namespace callsheet
