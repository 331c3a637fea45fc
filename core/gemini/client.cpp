#include "core/gemini/client.h"

#include "core/base/background.h"
#include "core/gemini/answer_reader.h"
#include "core/gemini/declaration.h"
#include "core/gemini/failure.h"
#include "core/gemini/model_table.h"
#include "core/gemini/parts.h"
#include "core/schema/simple_schema.h"

#include <QRegularExpression>

namespace callsheet::gemini {
namespace {

bool isChatModel(const QString& id, const Json& model) {
    static const QRegularExpression special(
        "image|banana|tts|audio|live|transcribe|omni|robotics|computer-use|embedding");
    // Models before Gemini 3 refuse a thinking level, and pictures in a tool's result.
    static const QRegularExpression beforeGemini3(R"(\Agemini-([12]\b|exp-1206))");
    return id.startsWith("gemini-") && !id.contains(special) && !id.contains(beforeGemini3) &&
           textsOf(member(model, "supportedGenerationMethods")).contains("generateContent");
}

} // namespace

QUrl geminiApiHost() {
    return {"https://generativelanguage.googleapis.com"};
}

Result<QUrl> otherHost(const QString& variable, const QString& value) {
    QUrl url(value.trimmed(), QUrl::StrictMode);
    if (!value.trimmed().isEmpty() && (!isWebAddress(url) || (url.scheme() == "http" && !isLoopback(url))))
        return fail(QObject::tr("%1 must be an https address, or an http one on this machine. Correct it or unset it.")
                        .arg(variable));
    return url;
}

Client::Client(Endpoint endpoint, QNetworkAccessManager& connections, Clock& clock)
    : m_endpoint(std::move(endpoint)),
      m_http{.name = m_endpoint.vertex ? "Vertex AI" : "Gemini", .connections = &connections, .clock = clock},
      m_writer(std::make_shared<RequestWriter>(m_endpoint.vertex ? vertexName : providerName)) {
    m_http.explainStatus = [this](const HttpExchange& exchange, const QByteArray& body) {
        m_lastStatus = exchange.statusCode();
        return m_endpoint.vertex ? m_endpoint.vertex->explain(m_lastStatus, body) : failureFrom(m_lastStatus, body);
    };
}

HttpRequest Client::requestTo(const QString& encodedPath, const QByteArray& body, const QString& token) const {
    const QString base = m_endpoint.baseUrl.toString(QUrl::FullyEncoded);
    const QByteArray secret = (m_endpoint.token ? token : m_endpoint.key).toLatin1();
    HttpRequest request{.method = body.isEmpty() ? "GET" : "POST",
                        .url = QUrl(base + (base.endsWith('/') ? "" : "/") + encodedPath),
                        .body = body,
                        .secrets = {secret}};
    if (m_endpoint.token)
        request.headers["Authorization"] = "Bearer " + secret;
    else
        request.headers["x-goog-api-key"] = secret;
    if (!body.isEmpty())
        request.headers["Content-Type"] = "application/json";
    return request;
}

Task<ModelResult<>> Client::post(QString model, QString method, QByteArray body,
                                 std::function<bool(QByteArrayView)> feed, std::stop_token stop) {
    const QString models = m_endpoint.vertex ? m_endpoint.vertex->modelsPath() : "v1beta/models/";
    const QString path = models + QUrl::toPercentEncoding(model) + ':' + method;
    for (bool renewed = false;; renewed = true) {
        Result<QString> token;
        if (m_endpoint.token)
            token = co_await m_endpoint.token->get(stop);
        if (!token)
            co_return tl::make_unexpected(ModelFailure{
                stop.stop_requested() ? FailureKind::Cancelled : FailureKind::BadKey, token.error().message});
        m_lastStatus = 0;
        const HttpRequest request = requestTo(path, body, *token);
        auto streamed = co_await m_http.stream(request, feed, stop);
        const bool tokenRefused = m_endpoint.token && m_lastStatus == 401;
        if (tokenRefused)
            m_endpoint.token->discard();
        if (!tokenRefused || renewed)
            co_return streamed;
    }
}

Json Client::declare(const ToolDeclaration& tool) const {
    return gemini::declare(tool);
}

Json Client::decodeArguments(const ToolDeclaration& tool, Json arguments) const {
    return decodeSimpleArguments(tool.schema, std::move(arguments));
}

Task<ModelReply> Client::generate(ModelRequest request, EventSink events, std::stop_token stop) {
    const auto shared = std::make_shared<const ModelRequest>(std::move(request));
    const auto job = [writer = m_writer, shared] { return writer->write(*shared); };
    const auto body = co_await inBackground(job, stop);
    if (!body || stop.stop_requested())
        co_return ModelReply{.failure = ModelFailure{FailureKind::Cancelled}};

    AnswerReader reader(std::move(events));
    const std::function<bool(QByteArrayView)> feed = std::bind_front(&AnswerReader::feed, &reader);
    const auto streamed = co_await post(shared->model, "streamGenerateContent?alt=sse", *body, feed, stop);
    ModelReply reply = reader.finish();
    reply.answer.provider = m_writer->service();
    reply.answer.model = shared->model;
    if (!streamed)
        reply.failure = streamed.error();
    if (!streamed && streamed.error().kind == FailureKind::Cancelled)
        keepOnlyText(reply.answer);
    co_return reply;
}

Task<ModelResult<std::vector<ModelInfo>>> Client::models(std::stop_token stop) {
    if (m_endpoint.vertex)
        co_return vertexChoices();
    const auto listed = co_await listModels(stop);
    co_return listed.map([](const std::vector<ListedModel>& all) { return modelChoices(&all); });
}

Task<ModelResult<>> Client::checkAccess(QString apiId, std::stop_token stop) {
    if (!m_endpoint.vertex)
        co_return ModelResult<>();
    const QByteArray question = R"({"contents":[{"role":"user","parts":[{"text":"Hello"}]}]})";
    const std::function<bool(QByteArrayView)> ignore = [](QByteArrayView) { return true; };
    const Deadline deadline(m_http.clock, std::chrono::seconds(90), stop);
    auto counted = co_await post(apiId, "countTokens", question, ignore, deadline.token());
    if (!counted && deadline.expired())
        counted.error() = {FailureKind::Unavailable, QObject::tr("Vertex AI does not answer. Check the network.")};
    // A gateway that only lacks this method has still taken the credentials.
    if (!counted && m_lastStatus == 404 && counted.error().kind != FailureKind::NeedsOtherModel)
        co_return ModelResult<>();
    co_return counted;
}

Task<ModelResult<std::vector<ListedModel>>> Client::listModels(std::stop_token stop) {
    constexpr int mostPages = 100;
    std::vector<ListedModel> models;
    QString page;
    for (int pages = 0; pages < mostPages; ++pages) {
        const HttpRequest request = requestTo("v1beta/models?pageSize=1000" + page, {}, {});
        const auto list = co_await m_http.fetchJson(request, std::chrono::seconds(30), stop);
        if (!list)
            co_return tl::make_unexpected(list.error());
        for (const Json& model : listOf(member(*list, "models")))
            if (const QString id = textAt(model, "name").section('/', -1); isChatModel(id, model))
                models.push_back({id, textAt(model, "displayName"), textAt(model, "description"),
                                  integerOf(member(model, "inputTokenLimit"))});
        const QString token = textAt(*list, "nextPageToken");
        if (token.isEmpty())
            break;
        page = "&pageToken=" + QUrl::toPercentEncoding(token);
    }
    co_return models;
}

} // namespace callsheet::gemini
