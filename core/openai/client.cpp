#include "core/openai/client.h"

#include "core/base/background.h"
#include "core/model/budget.h"
#include "core/openai/address.h"
#include "core/openai/answer_reader.h"
#include "core/openai/declaration.h"
#include "core/openai/model_facts.h"
#include "core/openai/request_writer.h"
#include "core/openai/responses_writer.h"
#include "core/openai/truncation.h"
#include "core/schema/simple_schema.h"

#include <QRegularExpression>

namespace callsheet::openai {
namespace {

struct WrittenRequest {
    QByteArray body;
    /// The size of the request without its pictures.
    qsizetype textBytes = 0;
};

constexpr Duration quickRoute = std::chrono::seconds(3);
constexpr Duration loadingRoute = std::chrono::minutes(5);

/// The `ModelAnswer::provider` of the answers that came from this server through this API.
QString sourceOf(const QUrl& base, const ModelHabits& habits) {
    return (habits.usesResponses ? "openai-responses " : "openai ") + base.toString(QUrl::RemoveQuery);
}

WrittenRequest writeFor(const QUrl& base, const ModelHabits& habits, qint64 mostTokens, const ModelRequest& request) {
    const QString source = sourceOf(base, habits);
    Json body = habits.usesResponses ? writeResponsesRequest(request, source)
                                     : writeRequest(request, source, habits.wantsAllReasoning);
    body.update(habits.sampling);
    if (mostTokens > 0)
        body[habits.usesResponses ? "max_output_tokens" : "max_tokens"] = mostTokens;
    // llama.cpp makes parallel calls only when asked. Some of OpenAI's own models refuse the field.
    if (body.contains("tools") && isOnLocalNetwork(base))
        body["parallel_tool_calls"] = true;
    // Unreal's licence does not allow a project to go to a provider that trains on it.
    if (base.host() == "openrouter.ai")
        body["provider"]["data_collection"] = "deny";
    WrittenRequest written{.body = toBytes(body)};
    // The Responses API refuses what is too long, and never cuts it.
    if (habits.usesResponses)
        return written;
    written.textBytes = written.body.size();
    for (const Json& message : body["messages"])
        for (const Json& part : listOf(message["content"]))
            written.textBytes -= part.contains("text") ? 0 : toBytes(part).size();
    return written;
}

/// The name of the one model that an address of Azure's form serves; empty for any other address.
QString deploymentOf(const QUrl& base) {
    return base.path().section("/deployments/", 1).section('/', 0, 0);
}

ModelFailure cutRequestFailure(qint64 contextTokens) {
    return {.kind = FailureKind::TooLong,
            .message = QObject::tr(
                           "The server cut the request short to fit its context, so the model's answer was not used.") +
                       ' ' + largerContextAdvice(),
            .contextTokens = contextTokens};
}

} // namespace

Client::Client(Endpoint endpoint, QNetworkAccessManager& connections, Clock& clock)
    : m_endpoint(std::move(endpoint)), m_failures{m_endpoint.name, m_endpoint.key.toLatin1()},
      m_http{.name = m_endpoint.name, .clock = clock} {
    m_http.explainStatus = [this, &clock](const HttpExchange& exchange, const QByteArray& body) {
        const Duration exact(exchange.header("retry-after-ms").toUInt());
        const Duration wait = exact > Duration() ? exact : parseRetryAfter(exchange.header("Retry-After"), clock.now());
        m_remedy = remedyIn(exchange.statusCode(), body);
        return m_failures.explain(exchange.statusCode(), body, wait);
    };
    // Local servers drop an idle connection within seconds, and a new one costs nothing.
    if (m_endpoint.baseUrl.scheme() == "https")
        m_http.connections = &connections;
    if (isOnLocalNetwork(m_endpoint.baseUrl))
        m_http.whenUnreachable = QObject::tr("Nothing answers at %1. Start the model's server, or check its address.")
                                     .arg(m_endpoint.baseUrl.toString(QUrl::RemoveQuery));
}

ModelHabits& Client::habitsOf(const QString& model) const {
    static const QRegularExpression currentGpt(R"(\Agpt-(5\.[6-9]|[6-9]))");
    QHash<QString, ModelHabits>& known = m_endpoint.habits->byModel;
    // A name only spares the first refusal. Gateways serve the same models under other names.
    if (!known.contains(model))
        known[model] = {.usesResponses = m_endpoint.baseUrl.host() == "api.openai.com" && model.contains(currentGpt),
                        .wantsAllReasoning = model.startsWith("deepseek-") && !model.contains("r1")};
    return known[model];
}

HttpRequest Client::requestTo(const QString& path, const QByteArray& body) const {
    HttpRequest request{.method = body.isEmpty() ? "GET" : "POST", .url = m_endpoint.baseUrl, .body = body};
    request.url.setPath(path);
    // A proxy would get the project, although the model counts as local.
    request.direct = isOnLocalNetwork(m_endpoint.baseUrl);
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
    qint64 mostTokens = 0;
    while (true) {
        m_remedy = {};
        ModelReply reply = co_await send(shared, mostTokens, events, stop);
        constexpr qint64 shortestUsefulAnswer = 500;
        ModelHabits& habits = habitsOf(shared->model);
        if (m_remedy.useResponses && !habits.usesResponses)
            habits.usesResponses = true;
        else if (m_remedy.sendAllReasoning && !habits.wantsAllReasoning)
            habits.wantsAllReasoning = true;
        else if (m_remedy.affordableTokens >= shortestUsefulAnswer && mostTokens == 0)
            mostTokens = m_remedy.affordableTokens * 9 / 10;
        else
            co_return reply;
    }
}

Task<ModelReply> Client::send(std::shared_ptr<const ModelRequest> request, qint64 mostTokens, EventSink events,
                              std::stop_token stop) {
    const QUrl base = m_endpoint.baseUrl;
    const ModelHabits habits = habitsOf(request->model);
    const auto job = [base, habits, mostTokens, request] { return writeFor(base, habits, mostTokens, *request); };
    const auto written = co_await inBackground(job, stop);
    if (!written || stop.stop_requested())
        co_return ModelReply{.failure = ModelFailure{FailureKind::Cancelled}};
    if (written->body == m_overlongBody)
        co_return ModelReply{.failure = m_overlongFailure};

    QStringList tools;
    std::ranges::transform(request->tools, std::back_inserter(tools), &ToolDeclaration::name);
    AnswerReader reader(m_failures, std::move(events), tools,
                        habits.usesResponses ? Api::Responses : Api::ChatCompletions);
    const std::function<bool(QByteArrayView)> feed = std::bind_front(&AnswerReader::feed, &reader);
    HttpRequest post =
        requestTo(base.path() + (habits.usesResponses ? "/responses" : "/chat/completions"), written->body);
    // Azure serves the Responses API beside its deployments, and without a version.
    if (habits.usesResponses && !deploymentOf(base).isEmpty())
        post.url = base.resolved(QUrl(base.path().section("/deployments/", 0, 0) + "/v1/responses"));
    const auto streamed = co_await m_http.stream(post, feed, stop);
    ModelReply reply = reader.finish();
    reply.answer.provider = sourceOf(base, habits);
    reply.answer.model = request->model;
    const qint64 cutTo = contextThatCut(written->textBytes, reply.answer.usage.input, habits.statedContext);
    if (cutTo > 0 && runsLocally(base, request->model)) {
        // A count can land on a power of two by chance, so a guess is kept only once it has come twice.
        const bool isCertain = habits.statedContext > 0 || std::exchange(m_guessedContext, cutTo) == cutTo;
        reply.failure = cutRequestFailure(isCertain ? cutTo : 0);
    }
    if (!streamed)
        reply.failure = streamed.error();
    if (!streamed && streamed.error().kind == FailureKind::Cancelled) {
        reply.answer.blocks = {{.kind = BlockKind::Text, .text = visibleText(reply.answer)}};
        reply.answer.parts = Json::array();
    }
    if (reply.failure && reply.failure->kind == FailureKind::TooLong) {
        m_overlongBody = written->body;
        m_overlongFailure = *reply.failure;
    }
    co_return reply;
}

Task<ModelResult<std::vector<ModelInfo>>> Client::models(std::stop_token stop) {
    constexpr Duration limit = std::chrono::seconds(10);
    const QUrl base = m_endpoint.baseUrl;
    if (const QString deployment = deploymentOf(base); !deployment.isEmpty()) {
        std::vector<ModelInfo> only(1, modelAmong({}, base, deployment));
        only[0].servesAnyName = true;
        co_return only;
    }
    HttpRequest get = requestTo(base.path() + "/models");
    auto list = co_await m_http.fetchJson(get, limit, stop);
    // Anthropic takes a Bearer key for a chat, but not for its list.
    if (!list && list.error().kind == FailureKind::BadKey && !m_endpoint.key.isEmpty()) {
        get.headers = {{"x-api-key", m_failures.key}, {"anthropic-version", "2023-06-01"}};
        auto again = co_await m_http.fetchJson(get, limit, stop);
        if (again)
            list = std::move(again);
    }
    m_endpoint.habits->lastListFailed = !list || holdsError(*list);
    if (!list)
        co_return tl::make_unexpected(list.error());
    if (holdsError(*list))
        co_return tl::make_unexpected(m_failures.explain(404, toBytes(*list)));
    co_return readModelList(base, *list);
}

Task<ModelResult<>> Client::checkAccess(QString apiId, std::stop_token stop) {
    // A list of models shows the key to be good, and costs nothing.
    if (deploymentOf(m_endpoint.baseUrl).isEmpty() && !m_endpoint.habits->lastListFailed)
        co_return ModelResult<>();
    ModelRequest greeting{.model = apiId, .instruction = "Answer in one word."};
    greeting.messages.emplace_back(UserInput{{QString("Hello")}});
    const EventSink unheard = [](const Event&) {};
    const ModelReply reply = co_await generate(greeting, unheard, stop);
    co_return reply.failure ? tl::make_unexpected(*reply.failure) : ModelResult<>();
}

Task<Json> Client::askOwnRoute(QString route, QByteArray body, Duration limit, std::stop_token stop) const {
    const QString base = m_endpoint.baseUrl.path();
    HttpRequest request = requestTo((base.endsWith("/v1") ? base.chopped(3) : base) + route.section('?', 0, 0), body);
    if (route.contains('?'))
        request.url.setQuery(route.section('?', 1));
    auto answer = co_await m_http.fetchJson(request, limit, stop);
    co_return std::move(answer).value_or(Json());
}

Task<ModelInfo> Client::inspect(ModelInfo model, Loading loading, std::stop_token stop) {
    if (!model.local || !model.contextAssumed) {
        habitsOf(model.apiId).statedContext = model.contextAssumed ? 0 : model.contextTokens;
        co_return model;
    }
    const Json running = co_await askOwnRoute("/api/ps", QByteArray(), quickRoute, stop);
    if (readOllamaProcesses(running, model)) {
        model = co_await inspectOllama(model, loading, stop);
    } else {
        Json props = co_await askOwnRoute("/props", QByteArray(), quickRoute, stop);
        // A router of llama.cpp's loads the model that it is asked about.
        const QString ofModel = "/props?model=" + QUrl::toPercentEncoding(model.apiId);
        if (member(props, "role") == "router" && loading == Loading::Allowed)
            props = co_await askOwnRoute(ofModel, QByteArray(), loadingRoute, stop);
        if (!readLlamaProps(props, model)) {
            const Json list = co_await askOwnRoute("/api/v0/models", QByteArray(), quickRoute, stop);
            readLmStudioModels(list, model);
        }
    }
    habitsOf(model.apiId).statedContext = model.contextAssumed ? 0 : model.contextTokens;
    co_return model;
}

Task<ModelInfo> Client::inspectOllama(ModelInfo model, Loading loading, std::stop_token stop) {
    const QByteArray named = toBytes({{"model", model.apiId}});
    const Json shown = co_await askOwnRoute("/api/show", named, quickRoute, stop);
    habitsOf(model.apiId).sampling = ollamaSampling(shown);
    readOllamaModel(shown, model);
    if (!model.contextAssumed || !model.local || loading == Loading::Avoided)
        co_return model;
    // Ollama picks the context by the video memory, and tells it only of a loaded model. No prompt means only to load.
    co_await askOwnRoute("/api/generate", named, loadingRoute, stop);
    const Json running = co_await askOwnRoute("/api/ps", QByteArray(), quickRoute, stop);
    readOllamaProcesses(running, model);
    co_return model;
}

} // namespace callsheet::openai
