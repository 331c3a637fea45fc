#pragma once

#include "core/base/json.h"

namespace callsheet::mcp {

/// A client's message is a call's arguments at most, and so needs far less room than a server's answer.
constexpr qsizetype largestClientMessage = qsizetype{4} * 1024 * 1024;

/// Cuts a stream into its messages, one a line, and holds no more of a line than the limit.
class MessageLines {
public:
    struct Line {
        Result<Json> message;
        /// Of a line that cannot be used, the request's id if that can still be told.
        Json id;
    };

    /// Gives the lines that these bytes complete, without the empty ones.
    std::vector<Line> take(const QByteArray& bytes);

private:
    void add(QByteArrayView part);
    Line endLine();

    QByteArray m_line;
    bool m_tooLong = false;
};

} // namespace callsheet::mcp
