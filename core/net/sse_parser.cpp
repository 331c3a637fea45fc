#include "core/net/sse_parser.h"

#include "core/base/limits.h"

#include <QObject>
#include <algorithm>

namespace callsheet {

Result<QByteArrayList> SseParser::feed(QByteArrayView bytes) {
    QByteArrayList events;
    for (const char* at = bytes.begin(); at != bytes.end();) {
        if (std::exchange(m_afterReturn, false) && *at == '\n') {
            ++at;
            continue;
        }
        const char* end = std::find_if(at, bytes.end(), [](char byte) { return byte == '\r' || byte == '\n'; });
        if (m_line.size() + m_data.size() + m_stray.size() + (end - at) > limits::messageBytes)
            return fail(QObject::tr("it is larger than %1 MB").arg(limits::messageBytes >> 20), Fault::TooLarge);
        m_line.append(at, end - at);
        if (end == bytes.end())
            break;
        m_afterReturn = *end == '\r';
        at = end + 1;
        endLine(events);
    }
    return events;
}

QByteArrayList SseParser::finish() {
    QByteArrayList events;
    endLine(events);
    endLine(events);
    return events;
}

void SseParser::endLine(QByteArrayList& events) {
    QByteArray line = std::exchange(m_line, {});
    if (std::exchange(m_firstLine, false) && line.startsWith("\xEF\xBB\xBF"))
        line.remove(0, 3);

    if (line.isEmpty()) {
        QByteArray data = std::exchange(m_data, {});
        data.chop(1);
        m_lastEventId = m_id;
        if (!std::exchange(m_keepAlive, false) && !data.isEmpty())
            events += data;
    } else if (line.startsWith("data:")) {
        m_data += line.remove(0, line.startsWith("data: ") ? 6 : 5);
        m_data += '\n';
    } else if (line.startsWith("id:")) {
        m_id = line.mid(3).trimmed();
    } else if (line.startsWith("retry:")) {
        bool isNumber = false;
        if (const uint delay = line.mid(6).trimmed().toUInt(&isNumber); isNumber)
            m_retry = delay;
    } else if (line.startsWith("event:")) {
        const QByteArray type = line.mid(6).trimmed();
        m_keepAlive = !type.isEmpty() && type != "message" && type != "error" && type != "endpoint" &&
                      !type.startsWith("response.");
    } else if (!line.startsWith(':')) {
        m_stray += line + '\n';
    }
}

} // namespace callsheet
