#pragma once

#include "core/base/json.h"
#include "tests/support/waiting.h"

#include <QProcess>

namespace callsheet::test {

/// Another agent's end of MCP over a stream. It shares no code with Callsheet's client, and fails the test on a line
/// that is not JSON-RPC.
class ScriptedAgent {
public:
    static constexpr auto stateless = "2026-07-28";

    /// Talks to `callsheet-cli serve` in this process.
    void attach(QProcess& process);
    void receive(const QByteArray& bytes);

    /// Opens as `revision` does, and gives the result.
    Json open();
    /// Each gives the request's id.
    int send(const QString& method, Json params = Json::object());
    int startCall(const QString& tool, const Json& arguments = Json::object(), const Json& meta = Json::object());
    void sendLine(const Json& message) const;
    /// The whole response.
    Json responseTo(const Json& id);
    [[nodiscard]] bool hasResponseTo(const Json& id) const { return m_responses.contains(id); }
    /// Gives the result, after any questions that `answers` answers.
    Json call(const QString& tool, const Json& arguments = Json::object());
    /// The text of a call that must succeed, or must fail.
    QString succeed(const QString& tool, const QByteArray& arguments = "{}");
    QString fail(const QString& tool, const QByteArray& arguments = "{}");
    Json::array_t tools();
    [[nodiscard]] Json::array_t notified(const char* method) const;

    static QString textOf(const Json& result);

    std::function<void(const QByteArray&)> write;
    QString name = "test-agent";
    QString revision = "2025-11-25";
    /// If set, the agent can put questions to its user. Given a question's parameters, this gives the result, or null
    /// to leave the question open.
    std::function<Json(const Json&)> answers;
    /// The server's own requests and notifications, and each response whose id is null.
    Json::array_t others;
    Json::array_t questions;
    Json::array_t batches;
    qsizetype bytesReceived = 0;

private:
    void take(const Json& message);
    [[nodiscard]] Json capabilities() const;

    QByteArray m_unread;
    int m_lastId = 0;
    std::map<Json, Json> m_responses;
    ShownOnFailure m_shown{[this] { return "The agent has also been sent: " + toText(others).right(2000); }};
};

} // namespace callsheet::test
