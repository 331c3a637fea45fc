#include "core/servers/toolbox.h"

#include "core/base/background.h"

#include <algorithm>

namespace callsheet {

Toolbox::Toolbox(Clock& clock) : m_clock(clock), m_catalogue(std::make_shared<const Catalogue>(parts())) {}

void Toolbox::addSource(std::shared_ptr<ToolSource> source) {
    m_localSources.push_back(std::move(source));
    // A few tools cost less to catalogue than a trip to the pool.
    if (m_links.empty())
        m_catalogue = std::make_shared<const Catalogue>(parts());
    handleChange();
}

void Toolbox::connectTo(std::vector<ServerLink::Setup> servers) {
    for (ServerLink::Setup& server : servers) {
        if (std::ranges::find(m_links, server.fingerprint, &ServerLink::fingerprint) != m_links.end())
            continue;
        m_links
            .emplace_back(
                std::make_shared<ServerLink>(std::move(server), m_events, m_clock, [this] { handleChange(); }))
            ->start();
    }
}

void Toolbox::expectServers(bool expected) {
    m_serversExpected = expected;
    m_changed.notify();
    Q_EMIT statusChanged();
}

ServerLink* Toolbox::link(const QString& name) const {
    const auto found = std::ranges::find(m_links, name, &ServerLink::name);
    return found == m_links.end() ? nullptr : found->get();
}

Task<> Toolbox::disconnectAllBut(QStringList fingerprints) {
    m_earlierRestart = lastRestart();
    std::vector<std::shared_ptr<ServerLink>> leaving;
    for (auto& link : std::exchange(m_links, {}))
        (fingerprints.contains(link->fingerprint()) ? m_links : leaving).push_back(std::move(link));
    if (leaving.empty())
        co_return;
    m_rebuilding.requestStop();
    m_catalogue = std::make_shared<const Catalogue>(parts());
    Q_EMIT catalogueChanged();
    TaskGroup stopping;
    for (const auto& link : leaving)
        stopping.add(link->stop());
    co_await stopping.stop();
    co_await m_rebuilding.stop();
    handleChange();
}

Task<> Toolbox::settled(std::stop_token stop) {
    const auto connecting = [](const auto& link) { return link->status().state == LinkState::Connecting; };
    while ((std::ranges::any_of(m_links, connecting) || !catalogueIsCurrent()) && !stop.stop_requested())
        co_await m_changed.wait(stop);
}

Task<> Toolbox::usable(std::stop_token stop) {
    while ((status().state == LinkState::Connecting || !catalogueIsCurrent()) && !stop.stop_requested())
        co_await m_changed.wait(stop);
}

QString Toolbox::busyReason() const {
    for (const auto& link : m_links)
        if (!link->status().busy.isEmpty())
            return link->status().busy;
    return {};
}

LinkStatus Toolbox::status() const {
    QString editorProblem;
    for (const auto& link : m_links) {
        if (link->isEditor() && link->status().state == LinkState::Connecting)
            return link->status();
        if (link->isEditor() && link->status().state == LinkState::Waiting)
            editorProblem = link->status().problem;
    }
    for (const LinkState state : {LinkState::Connected, LinkState::Connecting, LinkState::Waiting})
        for (const auto& link : m_links) {
            if (link->status().state != state)
                continue;
            const bool stillCataloguing = state == LinkState::Connected && toolCount() == 0 && !catalogueIsCurrent();
            LinkStatus status = stillCataloguing ? LinkStatus{LinkState::Connecting} : link->status();
            if (!editorProblem.isEmpty())
                status.problem = editorProblem;
            return status;
        }
    return {m_serversExpected ? LinkState::Connecting : LinkState::Off};
}

QDateTime Toolbox::lastRestart() const {
    QDateTime last = m_earlierRestart;
    for (const auto& link : m_links)
        last = std::max(last, link->lastRestart());
    return last;
}

qsizetype Toolbox::toolCount() const {
    return std::ranges::count_if(m_catalogue->items(), [](const auto& item) { return !item.tool->builtIn(); });
}

std::vector<Catalogue::Part> Toolbox::parts() const {
    std::vector<Catalogue::Part> parts;
    parts.reserve(m_localSources.size() + m_links.size());
    for (const auto& source : m_localSources)
        parts.push_back({source, source->inventory()});
    for (const auto& link : m_links)
        parts.push_back({link, link->inventory()});
    return parts;
}

bool Toolbox::catalogueIsCurrent() const {
    return std::ranges::equal(parts(), m_catalogue->parts(), {}, &Catalogue::Part::inventory,
                              &Catalogue::Part::inventory);
}

void Toolbox::handleChange() {
    if (m_rebuilding.idle() && !catalogueIsCurrent())
        m_rebuilding.add(rebuild(m_rebuilding.token()));
    m_changed.notify();
    Q_EMIT statusChanged();
}

Task<> Toolbox::rebuild(std::stop_token stop) {
    while (!catalogueIsCurrent()) {
        const auto job = [parts = parts()](const std::stop_token& token) {
            return std::make_shared<const Catalogue>(parts, token);
        };
        const auto built = co_await inBackground(job, stop);
        if (!built || stop.stop_requested())
            break;
        m_catalogue = *built;
        Q_EMIT catalogueChanged();
        handleChange();
    }
}

} // namespace callsheet
