#pragma once

#include "core/base/json.h"

namespace callsheet::test {

/// The Responses API's side of a conversation that the server does not store. Shares no code with the client.
class ResponsesJudge {
public:
    /// Every reason for which the API would refuse the request or misread it; empty for a good one.
    [[nodiscard]] QStringList violationsIn(const Json& request) const;
    /// The events of a response that says and calls what these deltas of a chat completion do, after some reasoning.
    QByteArray streamOf(const Json& deltas, const QByteArray& finishReason, qint64 inputTokens);

private:
    void judgeItem(const Json& item, const Json& next, QStringList& unanswered, QStringList& violations) const;

    /// The output of each response so far.
    std::vector<Json> m_outputs;
};

} // namespace callsheet::test
