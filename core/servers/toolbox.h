#pragma once

#include "core/servers/server_link.h"
#include "core/tools/built_in_tools.h"
#include "core/tools/catalogue.h"

#include <QObject>

namespace callsheet {

/// Owns the sources of tools that are in use, and keeps one catalogue of them up to date.
class Toolbox : public QObject {
    Q_OBJECT
public:
    explicit Toolbox(Clock& clock);

    /// Adds a source of tools that Callsheet answers itself.
    void addSource(std::shared_ptr<ToolSource> source);
    /// Connects to each of these servers that is not in use already.
    void connectTo(std::vector<ServerLink::Setup> servers);
    /// While this is on and no server is in use, the status is "connecting" instead of "off".
    void expectServers(bool expected);
    /// Disconnects every server whose fingerprint is not among these.
    Task<> disconnectAllBut(QStringList fingerprints);
    /// Waits until no server is in mid-connection and the catalogue holds all that they offer.
    Task<> settled(std::stop_token stop);
    /// Waits as `settled` does, but only until one server is connected, so that a slow server holds up no other.
    Task<> usable(std::stop_token stop);

    [[nodiscard]] const CataloguePtr& catalogue() const { return m_catalogue; }
    [[nodiscard]] const std::vector<std::shared_ptr<ServerLink>>& links() const { return m_links; }
    /// Null if no server of that name is in use.
    [[nodiscard]] ServerLink* link(const QString& name) const;
    ServerEvents& events() { return m_events; }
    /// One status for all servers: connected if any is and its tools are catalogued, unless an editor is connecting.
    /// While an editor is away, `problem` is that editor's.
    [[nodiscard]] LinkStatus status() const;
    /// Why a server is keeping a call waiting. Empty if none is.
    [[nodiscard]] QString busyReason() const;
    /// When an editor last went away, also on an earlier connection. Invalid if none has in this run.
    [[nodiscard]] QDateTime lastRestart() const;
    /// The number of tools, without the built-in ones.
    [[nodiscard]] qsizetype toolCount() const;

Q_SIGNALS:
    void statusChanged();
    void catalogueChanged();

private:
    [[nodiscard]] std::vector<Catalogue::Part> parts() const;
    [[nodiscard]] bool catalogueIsCurrent() const;
    void handleChange();
    Task<> rebuild(std::stop_token stop);

    Clock& m_clock;
    ServerEvents m_events;
    std::vector<std::shared_ptr<ToolSource>> m_localSources{std::make_shared<BuiltInTools>(m_clock)};
    std::vector<std::shared_ptr<ServerLink>> m_links;
    CataloguePtr m_catalogue;
    bool m_serversExpected = false;
    QDateTime m_earlierRestart;
    Condition m_changed;
    TaskGroup m_rebuilding;
};

} // namespace callsheet
