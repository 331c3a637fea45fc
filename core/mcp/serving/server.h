#pragma once

#include "core/mcp/serving/message_lines.h"
#include "core/mcp/serving/tool_service.h"

#include <set>

namespace callsheet::mcp {

/// The server's side of MCP over a stream of lines, for one client, in every revision that `Client` speaks.
class Server {
public:
    /// `write` is given each message, with its line break.
    Server(ToolService& service, std::function<void(const QByteArray&)> write)
        : m_service(service), m_write(std::move(write)) {}

    void receive(const QByteArray& bytes);
    void announceNewTools();
    /// Waits until every request has been answered.
    Task<> settled(std::stop_token stop);
    /// Cancels the open requests. Await this before destroying the server or its service.
    Task<> stop();

private:
    /// Collects the responses to a batch, and writes them when the last copy goes.
    using Batch = std::shared_ptr<Json>;
    /// A request until it is answered. In the stateless revision, the request that brings the answer to a question
    /// takes the place of the one that raised the question.
    struct Exchange {
        /// Null while no request waits for the answer.
        Json id;
        /// The tool and its arguments.
        Json call;
        Batch batch;
        Json progressToken;
        bool isStateless = false;
        bool isPaused = false;
        double progress = -1;
        std::stop_source cancelled;
    };
    using ExchangePtr = std::shared_ptr<Exchange>;
    struct OpenQuestion {
        ExchangePtr exchange;
        std::optional<ElicitationAnswer> answer;
    };

    void take(const Json& message, const Batch& batch);
    void takeRequest(const Json& message, const Batch& batch);
    void cancel(const Json& id);
    void answerQuestion(const Json& key, const Json& result);
    /// Of the message that is too wrong to be a request.
    void refuse(const Json& id, int code, const QString& reason, const Batch& batch = {});
    void send(const Json& message, const Batch& batch = {});
    void respond(Exchange& exchange, Json body);
    void respondWith(Exchange& exchange, Json result);

    [[nodiscard]] Json introduction() const;
    void subscribe(const Exchange& exchange, const Json& params);
    Task<> listTools(ExchangePtr exchange);
    Task<> callTool(ExchangePtr exchange, Json params);
    void reportProgress(const ExchangePtr& exchange, const Progress& progress);
    Task<ElicitationAnswer> elicit(ExchangePtr exchange, Elicitation question, std::stop_token stop);

    ToolService& m_service;
    std::function<void(const QByteArray&)> m_write;
    MessageLines m_lines;
    /// What the client said in `initialize`. Null before that.
    Json m_handshake;
    std::map<Json, ExchangePtr> m_open;
    /// By the id of our request, or by the `requestState` that the client is to repeat.
    std::map<Json, OpenQuestion> m_questions;
    std::set<Json> m_subscriptions;
    Condition m_changed;
    TaskGroup m_tasks;
};

} // namespace callsheet::mcp
