#include "tests/support/gemini_stand_in.h"

#include "tests/support/environment.h"
#include "tests/support/gemini_contract.h"
#include "tests/support/waiting.h"

#include <QRegularExpression>
#include <QUrlQuery>

namespace callsheet::test {
namespace {

void sendGeminiError(const demo::HttpCall& call, int status, const QString& message, const Json& details = {}) {
    // The real service labels its errors as a stream too.
    call.respond(status, "text/event-stream",
                 toBytes({{"error", {{"code", status}, {"message", message}, {"details", details}}}}, 2));
}

GeminiStandIn::Reply streamOf(const QByteArray& events) {
    return [events](const demo::HttpCall& call) {
        call.startStream("text/event-stream");
        call.write(events);
        call.hangUp();
    };
}

} // namespace

QStringList ModelRequest::declared() const {
    QStringList names;
    for (const Json& tool : listOf(member(body, "tools")))
        for (const Json& declaration : tool["functionDeclarations"])
            names += textAt(declaration, "name");
    return names;
}

Json::array_t ModelRequest::responses() const {
    Json::array_t responses;
    for (const Json& part : body["contents"].back()["parts"])
        if (part.contains("functionResponse"))
            responses.push_back(part["functionResponse"]["response"]);
    return responses;
}

QString ModelRequest::result(size_t index) const {
    const Json response = responses().at(index);
    return textAt(response, "output") + textAt(response, "error");
}

GeminiStandIn::GeminiStandIn() {
    EXPECT_TRUE(listen());
    for (const QString id : {"gemini-flash-latest", "gemini-flash-lite-latest", "gemini-3.1-pro-preview",
                             "gemini-3.8-flash", "gemini-9-new", "gemini-embedding-001"})
        models.push_back({{"name", "models/" + id},
                          {"displayName", id},
                          {"inputTokenLimit", 1'048'576},
                          {"supportedGenerationMethods", {"generateContent"}}});
}

QByteArray GeminiStandIn::event(const Json& parts, const char* finishReason) {
    Json candidate = {{"content", {{"role", "model"}, {"parts", parts}}}};
    if (finishReason != nullptr)
        candidate["finishReason"] = finishReason;
    const Json usage = {{"promptTokenCount", 10'000},
                        {"cachedContentTokenCount", 4000},
                        {"candidatesTokenCount", 150},
                        {"thoughtsTokenCount", 50}};
    return "data: " +
           toBytes({{"candidates", Json::array({candidate})},
                    {"usageMetadata", usage},
                    {"modelVersion", "gemini-3.8-flash"}}) +
           "\r\n\r\n";
}

Json GeminiStandIn::sign(Json part) {
    const std::string signature =
        QByteArray("signature " + QByteArray::number(m_signed.size())).toBase64().toStdString();
    part["thoughtSignature"] = signature;
    return m_signed[signature] = part;
}

GeminiStandIn& GeminiStandIn::replies(Reply reply) {
    m_script.push_back(std::move(reply));
    return *this;
}

GeminiStandIn& GeminiStandIn::says(const QString& text, const char* finishReason) {
    const qsizetype half = text.indexOf(' ', text.size() / 2) + 1;
    return replies(streamOf(event(Json::array({{{"text", text.left(half)}}})) +
                            event(Json::array({{{"text", text.mid(half)}}})) +
                            event(Json::array({sign({{"text", ""}})}), finishReason)));
}

GeminiStandIn& GeminiStandIn::calls(const std::vector<ModelCall>& calls, const char* finishReason) {
    QByteArray events = event(Json::array({{{"text", "Choosing the tools."}, {"thought", true}}}));
    for (int index = 0; const ModelCall& call : calls) {
        const QString id = QString("call-%1-%2").arg(m_signed.size()).arg(index);
        const Json part = {{"functionCall", {{"name", call.name}, {"args", call.arguments}, {"id", id}}}};
        events += event(Json::array({index++ == 0 ? sign(part) : part}));
    }
    return replies(streamOf(events + event(Json::array({{{"text", ""}}}), finishReason)));
}

GeminiStandIn& GeminiStandIn::calls(const QString& name, const Json& arguments) {
    return calls(std::vector<ModelCall>{{name, arguments}});
}

GeminiStandIn& GeminiStandIn::fails(int status, const QString& message, const Json& details) {
    return replies([=](const demo::HttpCall& call) { sendGeminiError(call, status, message, details); });
}

GeminiStandIn& GeminiStandIn::runsOutOf(const QString& quotaId, const char* retryDelay, const char* quotaValue) {
    return fails(429, "You exceeded your current quota.",
                 {{{"@type", "type.googleapis.com/google.rpc.QuotaFailure"},
                   {"violations", Json::array({{{"quotaId", quotaId}, {"quotaValue", quotaValue}}})}},
                  {{"@type", "type.googleapis.com/google.rpc.RetryInfo"}, {"retryDelay", retryDelay}}});
}

GeminiStandIn& GeminiStandIn::stalls(const QString& text) {
    return replies([text](const demo::HttpCall& call) {
        if (text.isEmpty())
            return;
        call.startStream("text/event-stream");
        call.write(event(Json::array({{{"text", text}}})));
    });
}

QStringList GeminiStandIn::signatureViolations(const Json& request) const {
    QStringList violations;
    for (const Json& content : listOf(member(request, "contents")))
        for (const Json& part : listOf(member(content, "parts"))) {
            if (!part.contains("thoughtSignature") || part["thoughtSignature"] == "skip_thought_signature_validator")
                continue;
            const auto issued = m_signed.find(textAt(part, "thoughtSignature").toStdString());
            if (issued == m_signed.end() || issued->second != part)
                violations += "a thought signature is not on the part that it was issued for";
        }
    return violations;
}

void GeminiStandIn::listModels(const demo::HttpCall& call) const {
    constexpr size_t pageSize = 4;
    const size_t first = QUrlQuery(QUrl(call.target)).queryItemValue("pageToken").toUInt();
    Json page;
    for (size_t index = first; index < std::min(first + pageSize, models.size()); ++index)
        page["models"].push_back(models[index]);
    if (first + pageSize < models.size())
        page["nextPageToken"] = std::to_string(first + pageSize);
    call.respond(200, "application/json", toBytes(page));
}

bool GeminiStandIn::admits(const demo::HttpCall& call) const {
    EXPECT_FALSE(call.target.contains(key) || call.body.contains(key)) << "The key left its header.";
    EXPECT_FALSE(call.headers.contains(accessToken.isEmpty() ? "authorization" : "x-goog-api-key"));
    if (accessToken.isEmpty() ? call.headers.value("x-goog-api-key") == key
                              : call.headers.value("authorization") == "Bearer " + accessToken)
        return true;
    if (accessToken.isEmpty())
        sendGeminiError(
            call, 400, "API key not valid.",
            Json::array({{{"@type", "type.googleapis.com/google.rpc.ErrorInfo"}, {"reason", "API_KEY_INVALID"}}}));
    else
        sendGeminiError(call, 401, "Request had invalid authentication credentials.");
    return false;
}

void GeminiStandIn::handle(const demo::HttpCall& call) {
    noteProgress();
    const auto arrived = std::chrono::steady_clock::now();
    static const QRegularExpression route(R"(^/(.+)/models/([\w.-]+):(streamGenerateContent\?alt=sse|countTokens)$)");
    if (!admits(call))
        return;
    if (!vertexParent && call.method == "GET" && call.target.startsWith("/v1beta/models?")) {
        listModels(call);
        return;
    }
    const auto match = route.match(call.target);
    const QString parent = vertexParent ? "v1beta1/" + *vertexParent + "publishers/google" : "v1beta";
    const QString model = match.captured(1) == parent ? match.captured(2) : QString();
    if (std::ranges::none_of(models, [&](const Json& known) { return textAt(known, "name") == "models/" + model; })) {
        sendGeminiError(call, 404, "The model is not found.");
        return;
    }
    if (match.captured(3) == "countTokens") {
        call.respond(200, "application/json", R"({"totalTokens": 1})");
        return;
    }
    ModelRequest request{model, json(call.body), call.body.size(), arrived};
    QStringList violations = requestViolations(request.body) + signatureViolations(request.body);
    if (vertexParent && request.body.contains("store"))
        violations += "Vertex AI has no field store";
    if (call.body.size() > 20'000'000)
        violations += "the request is over 20 MB";
    if (violations.isEmpty() && m_script.empty() && improvise)
        improvise(request);
    if (m_script.empty())
        violations += "no further request was expected";
    if (!violations.isEmpty()) {
        ADD_FAILURE() << "Gemini would refuse this request:\n" << violations.mid(0, 10).join('\n').toStdString();
        sendGeminiError(call, 400, violations.first());
        return;
    }
    requests.push_back(std::move(request));
    const Reply reply = std::move(m_script.front());
    m_script.pop_front();
    reply(call);
}

} // namespace callsheet::test
