#pragma once

#include "core/mcp/elicitation.h"
#include "core/mcp/transport.h"

#include <map>

namespace callsheet::mcp {

struct Progress {
    double done = 0;
    double total = 0; ///< Zero if the server does not know.
    QString message;
};

/// Callbacks for a server's notifications and questions.
struct Hooks {
    /// Called with `tools`, `resources` or `prompts` when that list has changed.
    std::function<void(const QString&)> listChanged = [](const QString&) {};
    std::function<void(const Progress&)> progressed = [](const Progress&) {};
    std::function<void(const QString&)> logLine = [](const QString&) {};
    std::function<void(const Error&)> serverGone = [](const Error&) {};
    /// Asks the user a server's question. If this is not set, every question is declined.
    std::function<Task<ElicitationAnswer>(Elicitation, std::stop_token)> elicit;
};

/// Answers or passes on the server's own requests and notifications.
class Responder {
public:
    Responder(Transport& transport, Hooks hooks);
    Q_DISABLE_COPY_MOVE(Responder)
    ~Responder() = default;

    /// The body of the response to a request: an object with `result` or `error`.
    Task<Json> answer(Json request, std::stop_token stop);
    /// Gives the token under which the server may report progress until `endCall`.
    Json beginCall();
    /// Ends the call, and withdraws the questions that are still open.
    void endCall();
    Task<> stop() { return m_replies.stop(); }

private:
    void receive(const Json& message);
    Task<> reply(Json request);

    Transport& m_transport;
    Hooks m_hooks;
    qint64 m_calls = 0;
    Json m_progressToken;
    /// Stops the answering of each open request, by the id that the server gave it.
    std::map<Json, std::stop_source> m_unanswered;
    TaskGroup m_replies;
};

} // namespace callsheet::mcp
