#include "core/mcp/event_stream.h"

#include "core/base/background.h"
#include "core/base/next_event.h"
#include "core/mcp/messages.h"
#include "core/net/sse_parser.h"

namespace callsheet::mcp {
namespace {

/// Each request has an HTTP exchange to itself, so a response there without an id can only answer that request.
bool answersOwnRequest(const Json& message, const Json& id) {
    const bool hasNoId = member(message, "id").is_null() && message.contains("jsonrpc") && isResponse(message);
    return hasNoId || echoesId(message, id);
}

} // namespace

std::optional<Json> takeResponse(Json received, const Json& id, const Inbox& inbox) {
    std::optional<Json> response;
    for (Json& message : unbatched(std::move(received))) {
        if (message.contains("method"))
            inbox.message(message);
        else if (!id.is_null() && answersOwnRequest(message, id))
            response = std::move(message);
    }
    return response;
}

Task<Result<Json>> EventStream::read(HttpExchange& exchange, std::stop_token stop) {
    // A minimum wait keeps a server from making us reconnect in a tight loop.
    constexpr Duration shortestRetry{100};
    constexpr qint64 eventsBetweenPauses = 100;
    qint64 eventCount = 0;
    SseParser parser;
    // An answer that has arrived is kept, so after a stop the bytes that are here are still read.
    const std::stop_token parsing = m_awaited.is_null() ? stop : std::stop_token();
    for (m_ended = false; !m_ended;) {
        auto bytes = co_await exchange.read(stop);
        const bool stopped = !bytes && bytes.error().fault == Fault::Cancelled;
        m_ended = bytes ? bytes->isEmpty() : bytes.error().fault == Fault::Lost;
        if (!bytes && !stopped)
            co_return fail(bytes.error());
        if (stopped)
            bytes = exchange.takeArrived();
        const Result<QByteArrayList> events = m_ended ? parser.finish() : parser.feed(*bytes);
        if (!events)
            co_return fail(events.error());
        // An event that was cut short must come again.
        if (!m_ended && !parser.lastEventId().isEmpty())
            m_lastEventId = parser.lastEventId();
        if (const auto asked = parser.retryMilliseconds())
            m_retry = std::max(Duration(*asked), shortestRetry);
        for (const QByteArray& event : *events) {
            // A flood is always ahead of its reader, which would otherwise never see a timeout or a cancel.
            if (++eventCount % eventsBetweenPauses == 0)
                co_await letEventsPass(stop);
            if (stop.stop_requested() && !event.contains("\"result\"") && !event.contains("\"error\""))
                continue;
            auto received = co_await parseJsonInBackground(event, parsing);
            if (!received && !m_ended)
                co_return received;
            if (auto response = received ? takeResponse(std::move(*received), m_awaited, m_inbox) : std::nullopt)
                co_return Result<Json>(std::move(*response));
        }
        if (stopped)
            co_return cancelled();
    }
    co_return fail(QObject::tr("the stream ended before the answer"));
}

} // namespace callsheet::mcp
