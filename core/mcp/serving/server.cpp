#include "core/mcp/serving/server.h"

#include "core/base/text.h"
#include "core/mcp/messages.h"

#include <QUuid>

namespace callsheet::mcp {
namespace {

constexpr auto subscriptionKey = "io.modelcontextprotocol/subscriptionId";
constexpr auto questionKey = "question";

Json serverInfo() {
    return {{"name", "callsheet"}, {"title", "Callsheet"}, {"version", CALLSHEET_VERSION}};
}

QStringList allRevisions() {
    return QStringList(statelessRevision) + handshakeRevisions();
}

/// The list follows the user's settings, so no client should keep it.
Json uncached(Json result) {
    result["ttlMs"] = 0;
    result["cacheScope"] = "private";
    return result;
}

QString nameOfClient(const Json& info) {
    const QString name = textAt(info, isBlank(member(info, "title")) ? "name" : "title");
    return shortened(name.left(200).simplified(), 60);
}

Json callIn(const Json& params) {
    return {member(params, "name"), fieldsOf(member(params, "arguments"))};
}

/// An empty object stands for forms, from before there was another mode.
bool takesForms(const Json& capabilities) {
    const Json& elicitation = member(capabilities, "elicitation");
    return elicitation.is_object() && (elicitation.empty() || elicitation.contains("form"));
}

/// Null if a request's `_meta` is as its revision wants it.
Json refusalOfMeta(const Json& meta) {
    const Json& revision = member(meta, revisionKey);
    if (revision == statelessRevision && !member(meta, clientCapabilitiesKey).is_object())
        return refusalBody(invalidParamsCode, QString("_meta lacks %1.").arg(clientCapabilitiesKey));
    if (revision.is_null() || allRevisions().contains(textOf(revision)))
        return {};
    Json body = refusalBody(unsupportedRevisionCode, "Callsheet does not speak this revision of MCP.");
    body["error"]["data"] = {{"supported", allRevisions()}, {"requested", shortened(textOf(revision), 80)}};
    return body;
}

} // namespace

void Server::receive(const QByteArray& bytes) {
    for (MessageLines::Line& line : m_lines.take(bytes)) {
        if (!line.message) {
            const Error& error = line.message.error();
            refuse(line.id, error.fault == Fault::TooLarge ? invalidRequestCode : parseErrorCode,
                   QString("The message cannot be used: %1.").arg(shortened(error.message, 300)));
        } else if (!line.message->is_array() || line.message->empty()) {
            take(*line.message, {});
        } else {
            const Batch batch(new Json(Json::array()), [this](const Json* responses) {
                if (!responses->empty())
                    send(*responses);
                delete responses;
            });
            for (const Json& message : *line.message)
                take(message, batch);
        }
    }
}

void Server::take(const Json& message, const Batch& batch) {
    const Json& id = member(message, "id");
    const bool hasId = id.is_string() || id.is_number();
    if (!message.contains("method") && isResponse(message)) {
        // In the stateless revision, only the repeated call brings an answer.
        if (const auto question = m_questions.find(id);
            question != m_questions.end() && !question->second.exchange->isStateless)
            answerQuestion(id, member(message, "result"));
    } else if (member(message, "jsonrpc") != "2.0" || !member(message, "method").is_string() ||
               (isRequest(message) && !hasId)) {
        refuse(hasId ? id : Json(), invalidRequestCode,
               "A message is a JSON object with \"jsonrpc\": \"2.0\", a method, and a text or a number as its id.",
               batch);
    } else if (hasId && (m_open.contains(id) || m_subscriptions.contains(id))) {
        refuse(Json(), invalidRequestCode, "A request with this id is still open.", batch);
    } else if (hasId) {
        takeRequest(message, batch);
    } else if (message["method"] == "notifications/cancelled") {
        cancel(member(member(message, "params"), "requestId"));
    }
}

void Server::takeRequest(const Json& message, const Batch& batch) {
    const QString method = textAt(message, "method");
    const Json& params = member(message, "params");
    const Json& meta = member(params, "_meta");
    const Json& state = member(params, "requestState");
    const auto question = m_questions.find(state);
    const bool resumes = method == "tools/call" && question != m_questions.end() &&
                         question->second.exchange->isStateless && !question->second.answer;
    if (resumes && question->second.exchange->call != callIn(params))
        return refuse(message["id"], invalidParamsCode, "This requestState belongs to another call.", batch);
    const ExchangePtr exchange = resumes ? question->second.exchange : std::make_shared<Exchange>();
    exchange->id = message["id"];
    exchange->batch = batch;
    exchange->isPaused = false;
    exchange->progressToken = member(meta, "progressToken");
    exchange->isStateless = resumes || member(meta, revisionKey) == statelessRevision || method == "server/discover";
    m_open[exchange->id] = exchange;

    if (resumes) {
        answerQuestion(state, member(member(params, "inputResponses"), questionKey));
    } else if (Json refusal = refusalOfMeta(meta); !refusal.is_null()) {
        respond(*exchange, std::move(refusal));
    } else if (method == "initialize") {
        m_handshake = fieldsOf(params);
        const QString asked = textAt(params, "protocolVersion");
        Json result = introduction();
        result["protocolVersion"] = handshakeRevisions().contains(asked) ? asked : handshakeRevisions().first();
        result["serverInfo"] = serverInfo();
        respondWith(*exchange, std::move(result));
    } else if (method == "server/discover") {
        Json result = uncached(introduction());
        result["supportedVersions"] = allRevisions();
        respondWith(*exchange, std::move(result));
    } else if (method == "ping") {
        respondWith(*exchange, Json::object());
    } else if (method == "subscriptions/listen") {
        subscribe(*exchange, params);
    } else if (method == "tools/list") {
        m_tasks.add(listTools(exchange));
    } else if (method == "tools/call") {
        m_tasks.add(callTool(exchange, params));
    } else {
        respond(*exchange, refusalBody(unknownMethodCode, "Callsheet does not offer this method."));
    }
}

void Server::cancel(const Json& id) {
    m_subscriptions.erase(id);
    if (const auto open = m_open.extract(id)) {
        open.mapped()->id = nullptr;
        open.mapped()->batch.reset();
        open.mapped()->cancelled.request_stop();
        m_changed.notify();
    }
}

void Server::answerQuestion(const Json& key, const Json& result) {
    using enum ElicitationAnswer::Action;
    const Json& action = member(result, "action");
    std::optional<ElicitationAnswer>& answer = m_questions.at(key).answer;
    if (!answer)
        answer = {action == "accept" ? Accept : action == "decline" ? Decline : Cancel, member(result, "content")};
    m_changed.notify();
}

void Server::refuse(const Json& id, int code, const QString& reason, const Batch& batch) {
    send(rpcResponse(id, refusalBody(code, reason)), batch);
}

void Server::send(const Json& message, const Batch& batch) {
    if (batch)
        batch->push_back(message);
    else
        m_write(toBytes(message) + '\n');
}

void Server::respond(Exchange& exchange, Json body) {
    if (m_open.erase(exchange.id) == 0)
        return;
    send(rpcResponse(std::exchange(exchange.id, nullptr), std::move(body)), std::exchange(exchange.batch, nullptr));
    m_changed.notify();
}

void Server::respondWith(Exchange& exchange, Json result) {
    if (exchange.isStateless) {
        result.emplace("resultType", "complete");
        result["_meta"]["io.modelcontextprotocol/serverInfo"] = serverInfo();
    }
    Json body;
    body["result"] = std::move(result);
    respond(exchange, std::move(body));
}

Json Server::introduction() const {
    return {{"capabilities", {{"tools", {{"listChanged", true}}}}}, {"instructions", m_service.instructions()}};
}

void Server::subscribe(const Exchange& exchange, const Json& params) {
    Json granted = Json::object();
    if (member(member(params, "notifications"), "toolsListChanged") == true) {
        granted["toolsListChanged"] = true;
        m_subscriptions.insert(exchange.id);
    }
    send(rpcMessage("notifications/subscriptions/acknowledged",
                    {{"_meta", {{subscriptionKey, exchange.id}}}, {"notifications", granted}}));
    m_open.erase(exchange.id);
}

void Server::announceNewTools() {
    constexpr auto method = "notifications/tools/list_changed";
    if (!m_handshake.is_null())
        send(rpcMessage(method, nullptr));
    for (const Json& id : m_subscriptions)
        send(rpcMessage(method, {{"_meta", {{subscriptionKey, id}}}}));
}

Task<> Server::listTools(ExchangePtr exchange) {
    const TaskGroup::Member asked(m_tasks, exchange->cancelled.get_token());
    Json result;
    result["tools"] = co_await m_service.listTools(asked.token());
    respondWith(*exchange, exchange->isStateless ? uncached(std::move(result)) : std::move(result));
}

Task<> Server::callTool(ExchangePtr exchange, Json params) {
    const Json& arguments = member(params, "arguments");
    if (!member(params, "name").is_string() || (!arguments.is_null() && !arguments.is_object())) {
        respond(*exchange, refusalBody(invalidParamsCode, "tools/call takes a name, and an object of arguments."));
        co_return;
    }
    const TaskGroup::Member asked(m_tasks, exchange->cancelled.get_token());
    const Json& meta = member(params, "_meta");
    const bool isStateless = exchange->isStateless;
    // Only such a call comes again, with the answer to its question.
    if (isStateless)
        exchange->call = callIn(params);
    ToolRequest request{.client =
                            nameOfClient(isStateless ? member(meta, clientInfoKey) : member(m_handshake, "clientInfo")),
                        .name = textAt(params, "name"),
                        .arguments = fieldsOf(arguments),
                        .stop = asked.token(),
                        .progressed = std::bind_front(&Server::reportProgress, this, exchange),
                        .isPaused = [exchange] { return exchange->isPaused; }};
    if (takesForms(isStateless ? member(meta, clientCapabilitiesKey) : member(m_handshake, "capabilities")))
        request.elicit = std::bind_front(&Server::elicit, this, exchange);
    auto result = co_await m_service.callTool(std::move(request));
    if (result)
        respondWith(*exchange, std::move(*result));
    else
        respond(*exchange, refusalBody(invalidParamsCode, result.error().message));
}

void Server::reportProgress(const ExchangePtr& exchange, const Progress& progress) {
    // MCP wants each report to be higher than the last.
    if (exchange->id.is_null() || exchange->progressToken.is_null() || progress.done <= exchange->progress)
        return;
    exchange->progress = progress.done;
    send(rpcMessage("notifications/progress", {{"progressToken", exchange->progressToken},
                                               {"progress", progress.done},
                                               {"total", progress.total},
                                               {"message", progress.message}}));
}

Task<ElicitationAnswer> Server::elicit(ExchangePtr exchange, Elicitation question, std::stop_token stop) {
    const TaskGroup::Member asking(m_tasks, stop);
    const Json key = QUuid::createUuid().toString(QUuid::Id128);
    const OpenQuestion& open = m_questions[key] = {exchange};
    const Json params = {{"message", question.message}, {"requestedSchema", question.schema}};
    if (exchange->isStateless) {
        exchange->isPaused = true;
        const Json request = {{"method", "elicitation/create"}, {"params", params}};
        respondWith(
            *exchange,
            {{"resultType", "input_required"}, {"inputRequests", {{questionKey, request}}}, {"requestState", key}});
    } else {
        Json request = rpcMessage("elicitation/create", params);
        request["id"] = key;
        send(request);
    }
    while (!open.answer && !asking.token().stop_requested())
        co_await m_changed.wait(asking.token());
    if (!open.answer && !exchange->isStateless)
        send(rpcMessage("notifications/cancelled", {{"requestId", key}}));
    ElicitationAnswer answer = open.answer.value_or(ElicitationAnswer{ElicitationAnswer::Action::Cancel});
    m_questions.erase(key);
    co_return answer;
}

Task<> Server::settled(std::stop_token stop) {
    while (!m_open.empty() && !stop.stop_requested())
        co_await m_changed.wait(stop);
}

Task<> Server::stop() {
    while (!m_open.empty())
        cancel(Json(m_open.begin()->first));
    return m_tasks.stop();
}

} // namespace callsheet::mcp
