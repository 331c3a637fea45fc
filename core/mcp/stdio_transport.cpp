#include "core/mcp/stdio_transport.h"

#include "core/base/background.h"
#include "core/base/logging.h"
#include "core/base/next_event.h"
#include "core/mcp/config_secrets.h"
#include "core/mcp/messages.h"
#include "core/net/traffic.h"

#include <QRegularExpression>

namespace callsheet::mcp {
namespace {

/// Whether a line that cannot be parsed was meant as a response.
bool startsLikeResponse(const QByteArray& line) {
    static const QRegularExpression opening(R"re(\A\{\s*("(jsonrpc|id)"\s*:\s*[^,]*,\s*)*"(result|error)"\s*:)re");
    return line.contains("\"jsonrpc\"") && QString::fromUtf8(line.left(200)).contains(opening);
}

} // namespace

Task<Result<>> StdioTransport::open(std::stop_token stop) {
    if (m_whyNotRunning.isEmpty() && !m_hadSession)
        co_return Result<>();
    co_await close(stop);
    const auto config = co_await m_config(stop);
    if (stop.stop_requested())
        co_return cancelled();
    if (!config)
        co_return fail(config.error());
    m_hadSession = false;
    m_name = config->name;
    m_notifications = 0;
    setSecrets(secretsOf(*config));
    m_process = std::make_unique<ServerProcess>(config->name, m_clock, secrets(), inbox().logLine);
    auto started = co_await m_process->start(*config);
    if (started) {
        m_whyNotRunning.clear();
        m_reading.add(readMessages(m_reading.token()));
    }
    co_return started;
}

Task<Result<Json>> StdioTransport::send(Json message, std::stop_token stop) {
    if (!m_whyNotRunning.isEmpty())
        co_return fail(m_whyNotRunning, Fault::Unreachable);
    const QByteArray line = toBytes(message);
    TrafficRecord traffic("stdio " + m_name, line, secrets().spellings());
    traffic.setStatus("ok");
    m_process->writeLine(line);
    if (!message.contains("id"))
        ++m_notifications;
    if (!isRequest(message))
        co_return Result<Json>();
    const Json id = message["id"];
    if (message["method"] == "subscriptions/listen")
        m_subscription = id;
    auto& awaited = m_awaited[id];
    while (!awaited && !stop.stop_requested())
        co_await m_answered.wait(stop);
    // An answer that has arrived is kept, and the line that is being parsed may be that answer.
    const std::stop_token unstoppable;
    while (!awaited && m_parsingOnPool) {
        m_stoppedRequestWaits = true;
        co_await m_answered.wait(unstoppable);
    }
    m_stoppedRequestWaits = false;
    Result<Json> response = std::move(awaited).value_or(cancelled());
    m_awaited.erase(id);
    if (response)
        traffic.received(toBytes(*response));
    else
        traffic.setStatus(response.error().message);
    co_return response;
}

Task<> StdioTransport::readMessages(std::stop_token stop) {
    // This is more than a pipe holds, so a pause brings in less than was parsed since the last one.
    constexpr qsizetype bytesBetweenPauses = qsizetype{128} * 1024;
    qsizetype bytesSincePause = 0;
    auto line = co_await m_process->readLine(stop);
    while (line) {
        // The server's output piles up while we wait for the pool, and is held back while we parse on this thread.
        Result<Json> received;
        if (m_process->hasBacklog() || m_stoppedRequestWaits) {
            received = parseLenientJson(*line);
        } else {
            m_parsingOnPool = true;
            received = co_await parseJsonInBackground(*line, stop);
            m_parsingOnPool = false;
        }
        if (m_stoppedRequestWaits)
            m_answered.notify();
        takeLine(*line, std::move(received));
        // On Windows, Qt reads on a thread of its own, so a flood's backlog would keep a timeout from ever being seen.
        bytesSincePause += line->size() + 1;
        if (bytesSincePause > bytesBetweenPauses) {
            bytesSincePause = 0;
            co_await letEventsPass(stop);
        }
        line = co_await m_process->readLine(stop);
    }
    m_whyNotRunning = line.error().message;
    qCInfo(logMcp).noquote() << nameForLog(m_name) << (stop.stop_requested() ? "is being stopped" : "has ended");
    failAwaited(m_whyNotRunning, Fault::Lost);
    if (stop.stop_requested())
        co_return;
    inbox().serverGone({m_whyNotRunning, Fault::Unreachable});
    co_await m_process->stop();
}

void StdioTransport::takeLine(const QByteArray& line, Result<Json> received) {
    const bool tooLarge = !received && received.error().fault == Fault::TooLarge;
    if (tooLarge || (!received && received.error().fault != Fault::Cancelled && startsLikeResponse(line))) {
        failAwaited(QObject::tr("The answer cannot be used: %1.").arg(received.error().message),
                    tooLarge ? Fault::TooLarge : Fault::Lost);
        return;
    }
    bool taken = false;
    if (received)
        for (Json& message : unbatched(std::move(*received)))
            taken = take(std::move(message)) || taken;
    // Many servers print a banner where they should not.
    if (!taken && !line.isEmpty())
        inbox().logLine(secrets().masked(QString::fromUtf8(line.left(16'384))).left(4096));
}

bool StdioTransport::take(Json message) {
    const bool marked = message.contains("jsonrpc");
    if (message.contains("method")) {
        if (marked)
            inbox().message(message);
        return marked;
    }
    for (auto& [id, response] : m_awaited) {
        if (response || !echoesId(message, id) || (!marked && !isResponse(message)))
            continue;
        response.emplace(std::move(message));
        m_notifications = 0;
        m_answered.notify();
        return true;
    }
    if (marked && isResponse(message) && member(message, "id").is_null())
        takeResponseWithoutId(std::move(message));
    return marked;
}

void StdioTransport::takeResponseWithoutId(Json response) {
    secrets().mask(response);
    const Json& error = member(response, "error");
    const Json& code = member(error, "code");
    const QString said = error.is_null() ? QObject::tr("The server gave a result without saying to which request.")
                                         : QObject::tr("The server reported an error: %1").arg(errorText(error));
    inbox().logLine(said);
    if (m_notifications > 0 && code != parseErrorCode) {
        --m_notifications;
        return;
    }
    // Only these two codes say that the request was never understood, and so not acted on.
    const bool refused = code == parseErrorCode || code == invalidRequestCode;
    for (auto& [id, awaited] : m_awaited)
        if (!awaited && id != m_subscription)
            awaited.emplace(refused ? Result<Json>(response) : Result<Json>(fail(said, Fault::Lost)));
    m_answered.notify();
}

void StdioTransport::failAwaited(const QString& reason, Fault fault) {
    for (auto& [id, response] : m_awaited)
        if (!response)
            response.emplace(fail(reason, fault));
    m_answered.notify();
}

Task<> StdioTransport::close(std::stop_token /*stop*/) {
    co_await m_reading.stop();
    if (m_process)
        co_await m_process->stop();
    m_process.reset();
}

} // namespace callsheet::mcp
