#pragma once

#include "core/base/result.h"

#include <QByteArrayList>
#include <optional>

namespace callsheet {

/// Splits a stream of server-sent events, however its bytes are cut. Does no I/O.
class SseParser {
public:
    /// The data of each event that these bytes complete. Fails when one event passes the message limit.
    Result<QByteArrayList> feed(QByteArrayView bytes);
    /// At the end of the stream: the data of a last event that lacked its blank line.
    QByteArrayList finish();
    /// The lines that were not part of any event. Some services report a late error that way.
    [[nodiscard]] const QByteArray& strayText() const { return m_stray; }
    /// The id of the last whole event that had an id.
    [[nodiscard]] const QByteArray& lastEventId() const { return m_lastEventId; }
    [[nodiscard]] std::optional<uint> retryMilliseconds() const { return m_retry; }

private:
    void endLine(QByteArrayList& events);

    QByteArray m_line;
    QByteArray m_data;
    QByteArray m_stray;
    QByteArray m_id;
    QByteArray m_lastEventId;
    std::optional<uint> m_retry;
    bool m_afterReturn = false;
    bool m_firstLine = true;
    /// Whether the current event has a type that means nothing to a model service or to MCP, such as a proxy's `ping`.
    bool m_keepAlive = false;
};

} // namespace callsheet
