#include "core/openai/client.h"

#include "core/base/background.h"
#include "core/model/budget.h"
#include "core/openai/answer_reader.h"
#include "core/openai/declaration.h"
#include "core/openai/model_facts.h"
#include "core/openai/request_writer.h"
#include "core/schema/simple_schema.h"

#include <bit>

namespace callsheet::openai {
namespace {

struct WrittenRequest {
    QByteArray body;
    /// The size of the request without its pictures.
    qsizetype textBytes = 0;
};

WrittenRequest writeFor(const QUrl& base, const QString& source, const ModelRequest& request) {
    Json body = writeRequest(request, source);
    // llama.cpp makes parallel calls only when asked. Some of OpenAI's own models refuse the field.
    if (body.contains("tools") && isOnLocalNetwork(base))
        body["parallel_tool_calls"] = true;
    // Unreal's licence does not allow a project to go to a provider that trains on it.
    if (base.host() == "openrouter.ai")
        body["provider"]["data_collection"] = "deny";
    WrittenRequest written{.body = toBytes(body)};
    written.textBytes = written.body.size();
    for (const Json& message : body["messages"])
        for (const Json& part : listOf(message["content"]))
            written.textBytes -= part.contains("text") ? 0 : toBytes(part).size();
    return written;
}

/// Text takes a token for every three to five bytes. A server that cuts a prompt counts only what it kept, which is
/// mostly a power of two.
bool seemsTruncated(qsizetype textBytes, qint64 promptTokens) {
    constexpr qint64 smallestContext = 2000;
    if (promptTokens < smallestContext)
        return false;
    const double bytesForToken = static_cast<double>(textBytes) / static_cast<double>(promptTokens);
    const qint64 slack = promptTokens / 100;
    const auto power = static_cast<qint64>(std::bit_floor(static_cast<quint64>(promptTokens + slack)));
    // A first request is little larger than the smallest contexts, but lands almost exactly on them when it is cut.
    if (std::abs(promptTokens - power) <= 8 && power <= 8192 && bytesForToken > 3.3)
        return true;
    return bytesForToken > (promptTokens - power <= slack ? 4.4 : 7);
}

} // namespace

Client::Client(Endpoint endpoint, QNetworkAccessManager& connections, Clock& clock)
    : m_endpoint(std::move(endpoint)), m_failures{m_endpoint.name, m_endpoint.key.toLatin1()},
      m_http{.name = m_endpoint.name, .clock = clock} {
    m_http.explainStatus = [failures = m_failures, &clock](const HttpExchange& exchange, const QByteArray& body) {
        const Duration exact(exchange.header("retry-after-ms").toUInt());
        const Duration wait = exact > Duration() ? exact : parseRetryAfter(exchange.header("Retry-After"), clock.now());
        return failures.explain(exchange.statusCode(), body, wait);
    };
    // Local servers drop an idle connection within seconds, and a new one costs nothing.
    if (m_endpoint.baseUrl.scheme() == "https")
        m_http.connections = &connections;
    if (isOnLocalNetwork(m_endpoint.baseUrl))
        m_http.whenUnreachable = QObject::tr("Nothing answers at %1. Start the model's server, or check its address.")
                                     .arg(m_endpoint.baseUrl.toString(QUrl::RemoveQuery));
}

QString Client::source() const {
    return "openai " + m_endpoint.baseUrl.toString(QUrl::RemoveQuery);
}

HttpRequest Client::requestTo(const QString& path, const QByteArray& body) const {
    HttpRequest request{.method = body.isEmpty() ? "GET" : "POST", .url = m_endpoint.baseUrl, .body = body};
    request.url.setPath(path);
    if (!body.isEmpty())
        request.headers["Content-Type"] = "application/json";
    if (!m_endpoint.key.isEmpty())
        request.headers["Authorization"] = "Bearer " + m_failures.key;
    return request;
}

Json Client::declare(const ToolDeclaration& tool) const {
    return openai::declare(tool);
}

Json Client::decodeArguments(const ToolDeclaration& tool, Json arguments) const {
    return decodeSimpleArguments(tool.schema, std::move(arguments));
}

Task<ModelReply> Client::generate(ModelRequest request, EventSink events, std::stop_token stop) {
    const auto shared = std::make_shared<const ModelRequest>(std::move(request));
    const auto job = [base = m_endpoint.baseUrl, from = source(), shared] { return writeFor(base, from, *shared); };
    const auto written = co_await inBackground(job, stop);
    if (!written || stop.stop_requested())
        co_return ModelReply{.failure = ModelFailure{FailureKind::Cancelled}};

    AnswerReader reader(m_failures, std::move(events));
    const std::function<bool(QByteArrayView)> feed = std::bind_front(&AnswerReader::feed, &reader);
    const HttpRequest post = requestTo(m_endpoint.baseUrl.path() + "/chat/completions", written->body);
    const auto streamed = co_await m_http.stream(post, feed, stop);
    ModelReply reply = reader.finish();
    reply.answer.provider = source();
    reply.answer.model = shared->model;
    if (!streamed)
        reply.failure = streamed.error();
    if (!streamed && streamed.error().kind == FailureKind::Cancelled) {
        reply.answer.blocks = {{.kind = BlockKind::Text, .text = visibleText(reply.answer)}};
        reply.answer.parts = Json::array();
    }
    if (isOnLocalNetwork(m_endpoint.baseUrl) && seemsTruncated(written->textBytes, reply.answer.usage.input))
        reply.warning = QObject::tr("The server seems to have cut the request short to fit its context, so the model "
                                    "may have missed instructions, tools or results.") +
                        ' ' + largerContextAdvice();
    co_return reply;
}

Task<ModelResult<std::vector<ModelInfo>>> Client::models(std::stop_token stop) {
    const HttpRequest get = requestTo(m_endpoint.baseUrl.path() + "/models");
    const auto list = co_await m_http.fetchJson(get, std::chrono::seconds(10), stop);
    if (!list)
        co_return tl::make_unexpected(list.error());
    if (holdsError(*list))
        co_return tl::make_unexpected(m_failures.explain(404, toBytes(*list)));
    co_return readModelList(m_endpoint.baseUrl, *list);
}

Task<Json> Client::askOwnRoute(QString route, QByteArray body, std::stop_token stop) const {
    const QString base = m_endpoint.baseUrl.path();
    const HttpRequest request = requestTo((base.endsWith("/v1") ? base.chopped(3) : base) + route, body);
    auto answer = co_await m_http.fetchJson(request, std::chrono::seconds(3), stop);
    co_return std::move(answer).value_or(Json());
}

Task<ModelInfo> Client::inspect(ModelInfo model, std::stop_token stop) {
    if (!model.local || !model.contextAssumed)
        co_return model;
    const Json running = co_await askOwnRoute("/api/ps", QByteArray(), stop);
    if (readOllamaProcesses(running, model)) {
        const QByteArray question = toBytes({{"model", model.apiId}});
        const Json shown = co_await askOwnRoute("/api/show", question, stop);
        readOllamaModel(shown, model);
        co_return model;
    }
    const Json props = co_await askOwnRoute("/props", QByteArray(), stop);
    if (readLlamaProps(props, model))
        co_return model;
    const Json list = co_await askOwnRoute("/api/v0/models", QByteArray(), stop);
    readLmStudioModels(list, model);
    co_return model;
}

} // namespace callsheet::openai
