#pragma once

#include "core/mcp/server_process.h"
#include "core/mcp/transport.h"

#include <map>

namespace callsheet::mcp {

/// A server that runs as our child, and takes and gives one message a line.
class StdioTransport final : public Transport {
public:
    StdioTransport(ConfigSource config, Clock& clock) : m_config(std::move(config)), m_clock(clock) {}

    /// Starts the command, unless it is running and still waits for its handshake.
    Task<Result<>> open(std::stop_token stop) override;
    Task<Result<Json>> send(Json message, std::stop_token stop) override;
    void setProtocolVersion(const QString& /*version*/) override { m_hadSession = true; }
    /// Waits until the process has ended, even after a stop.
    Task<> close(std::stop_token stop) override;

private:
    Task<> readMessages(std::stop_token stop);
    void takeLine(const QByteArray& line, Result<Json> received);
    /// Passes a message on. False if the message is neither the server's own nor meant as a response.
    bool take(Json message);
    void takeResponseWithoutId(Json response);
    void failAwaited(const QString& reason, Fault fault);

    ConfigSource m_config;
    Clock& m_clock;
    std::unique_ptr<ServerProcess> m_process;
    QString m_name;
    /// Notifications sent since the last response. Some servers answer each with an error that has no id.
    int m_notifications = 0;
    bool m_hadSession = false;
    bool m_parsingOnPool = false;
    /// Whether a stopped request is waiting for the lines that have arrived, which are then parsed at once.
    bool m_stoppedRequestWaits = false;
    /// Why nothing can be sent. Empty while the server runs.
    QString m_whyNotRunning = QObject::tr("The server has not been started.");
    /// The id of the request that stays open to carry notifications.
    Json m_subscription;
    /// The responses that are awaited, by request id.
    std::map<Json, std::optional<Result<Json>>> m_awaited;
    Condition m_answered;
    TaskGroup m_reading;
};

} // namespace callsheet::mcp
