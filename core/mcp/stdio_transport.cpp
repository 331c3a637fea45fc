#include "core/mcp/stdio_transport.h"

#include "core/base/background.h"
#include "core/mcp/messages.h"
#include "core/net/traffic.h"

namespace callsheet::mcp {

Task<Result<>> StdioTransport::open(std::stop_token stop) {
    if (m_absence.isEmpty() && !m_hadSession)
        co_return Result<>();
    co_await close(stop);
    const auto config = co_await m_config(stop);
    if (stop.stop_requested())
        co_return cancelled();
    if (!config)
        co_return fail(config.error());
    m_hadSession = false;
    m_name = config->name;
    m_secrets.clear();
    for (const QString& value : config->environment)
        m_secrets += value.toUtf8();
    m_process = std::make_unique<ServerProcess>(config->name, m_clock, inbox().logLine);
    auto started = co_await m_process->start(*config);
    if (started) {
        m_absence.clear();
        m_reading.add(readMessages(m_reading.token()));
    }
    co_return started;
}

Task<Result<Json>> StdioTransport::send(Json message, std::stop_token stop) {
    if (!m_absence.isEmpty())
        co_return fail(m_absence, Fault::Unreachable);
    const QByteArray line = toBytes(message);
    TrafficRecord traffic("stdio " + m_name, line, m_secrets);
    traffic.setStatus("ok");
    m_process->writeLine(line);
    if (!isRequest(message))
        co_return Result<Json>();
    const Json id = message["id"];
    auto& awaited = m_awaited[id];
    while (!awaited && !stop.stop_requested())
        co_await m_answered.wait(stop);
    Result<Json> response = std::move(awaited).value_or(cancelled());
    m_awaited.erase(id);
    if (response)
        traffic.received(toBytes(*response));
    else
        traffic.setStatus(response.error().message);
    co_return response;
}

Task<> StdioTransport::readMessages(std::stop_token stop) {
    auto line = co_await m_process->readLine(stop);
    while (line) {
        auto received = co_await parseJsonSmoothly(*line, stop);
        if (received && (received->is_array() || received->contains("jsonrpc")))
            take(std::move(*received));
        else if (!received && received.error().fault == Fault::TooLarge)
            failAwaited(QObject::tr("The answer cannot be used: %1.").arg(received.error().message), Fault::TooLarge);
        else if (!line->isEmpty())
            inbox().logLine(QString::fromUtf8(line->left(4096))); // Many servers print a banner where they should not.
        line = co_await m_process->readLine(stop);
    }
    m_absence = line.error().message;
    failAwaited(m_absence, Fault::Lost);
    if (stop.stop_requested())
        co_return;
    inbox().serverGone({m_absence, Fault::Unreachable});
    co_await m_process->stop();
}

void StdioTransport::take(Json received) {
    for (Json& message : unbatched(std::move(received))) {
        const auto awaited = m_awaited.find(member(message, "id"));
        if (message.contains("method"))
            inbox().message(message);
        else if (awaited != m_awaited.end() && !awaited->second && isResponse(message))
            awaited->second.emplace(std::move(message));
    }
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
