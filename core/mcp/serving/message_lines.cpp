#include "core/mcp/serving/message_lines.h"

#include <QRegularExpression>

namespace callsheet::mcp {
namespace {

constexpr qsizetype keptOfEachEnd = 300;

/// A client puts the id before the parameters or after them, and would wait in vain for an answer without it.
Json idAtEitherEnd(const QByteArray& line) {
    static const QString id = R"re("id"\s*:\s*(-?\d{1,18}|"[^"\\]{1,100}"))re";
    static const QString shortMember = R"re("(?:jsonrpc|method)"\s*:\s*"[^"]*")re";
    static const QRegularExpression atStart(R"(\A\s*\{\s*(?:)" + shortMember + R"(\s*,\s*)*)" + id + R"(\s*,)");
    static const QRegularExpression atEnd(R"(,\s*)" + id + R"((?:\s*,\s*)" + shortMember + R"()*\s*\}\s*\z)");
    auto match = atStart.match(QString::fromUtf8(line.left(keptOfEachEnd)));
    if (!match.hasMatch())
        match = atEnd.match(QString::fromUtf8(line.right(keptOfEachEnd)));
    return parseJson(match.captured(1).toUtf8()).value_or(Json());
}

} // namespace

std::vector<MessageLines::Line> MessageLines::take(const QByteArray& bytes) {
    std::vector<Line> lines;
    qsizetype start = 0;
    for (qsizetype end = bytes.indexOf('\n'); end >= 0; end = bytes.indexOf('\n', start)) {
        add(QByteArrayView(bytes).sliced(start, end - start));
        start = end + 1;
        if (m_tooLong || !QByteArrayView(m_line).trimmed().isEmpty())
            lines.push_back(endLine());
        m_line.clear();
    }
    add(QByteArrayView(bytes).sliced(start));
    return lines;
}

void MessageLines::add(QByteArrayView part) {
    m_line += part;
    if (m_line.size() > largestClientMessage) {
        m_tooLong = true;
        m_line = m_line.left(keptOfEachEnd) + m_line.right(keptOfEachEnd);
    }
}

MessageLines::Line MessageLines::endLine() {
    Line line;
    if (std::exchange(m_tooLong, false))
        line.message = fail(QString("it is larger than %1 MB").arg(largestClientMessage >> 20), Fault::TooLarge);
    else
        line.message = parseJson(m_line);
    if (!line.message)
        line.id = idAtEitherEnd(m_line);
    return line;
}

} // namespace callsheet::mcp
