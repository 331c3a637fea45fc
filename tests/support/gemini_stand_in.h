#pragma once

#include "app/demo/http_server.h"
#include "core/base/json.h"

#include <chrono>
#include <deque>

namespace callsheet::test {

struct ModelCall {
    QString name;
    Json arguments = Json::object();
};

struct ModelRequest {
    QString model;
    Json body;
    qsizetype bytes = 0;
    /// When the request arrived, before the stand-in spent any time on it.
    std::chrono::steady_clock::time_point arrived;

    [[nodiscard]] QStringList declared() const;
    /// The `response` of each function response that ends the history.
    [[nodiscard]] Json::array_t responses() const;
    /// The output or the error of one of the `responses`.
    [[nodiscard]] QString result(size_t index = 0) const;
    [[nodiscard]] QString history() const { return toText(member(body, "contents")); }
};

/// Gemini over a real socket. A request that the service would refuse gets its 400 and fails the test;
/// so does one with no reply left in the script.
class GeminiStandIn final : public demo::HttpServer {
public:
    using Reply = std::function<void(const demo::HttpCall&)>;
    static constexpr auto key = "AIza-stand-in-key-0123456789";

    GeminiStandIn();
    [[nodiscard]] QUrl url() const { return urlOf({}); }

    /// Each of these methods adds a reply to the script.
    GeminiStandIn& says(const QString& text, const char* finishReason = "STOP");
    GeminiStandIn& calls(const std::vector<ModelCall>& calls, const char* finishReason = "STOP");
    GeminiStandIn& calls(const QString& name, const Json& arguments = Json::object());
    GeminiStandIn& fails(int status, const QString& message = "Failed.", const Json& details = {});
    /// A 429 for a quota such as `GenerateRequestsPerMinutePerProjectPerModel`.
    GeminiStandIn& runsOutOf(const QString& quotaId, const char* retryDelay, const char* quotaValue = "20");
    /// Streams some text, if any, and then stays silent.
    GeminiStandIn& stalls(const QString& text = {});
    GeminiStandIn& replies(Reply reply);

    static QByteArray event(const Json& parts, const char* finishReason = nullptr);

    /// Called when the script is empty, to add to it.
    std::function<void(const ModelRequest&)> improvise;
    Json models;
    /// If set, the stand-in is Vertex AI. The value is empty for express mode, or `projects/P/locations/L/`.
    std::optional<QString> vertexParent;
    /// If set, the stand-in takes this bearer token in place of the key.
    QByteArray accessToken;
    /// The requests that were accepted.
    std::vector<ModelRequest> requests;

private:
    void handle(const demo::HttpCall& call) override;
    /// Whether the call's credentials are right. If they are wrong, the call is answered with an error.
    [[nodiscard]] bool admits(const demo::HttpCall& call) const;
    void listModels(const demo::HttpCall& call) const;
    [[nodiscard]] QStringList signatureViolations(const Json& request) const;
    Json sign(Json part);

    std::deque<Reply> m_script;
    /// The part that each signature was issued on.
    std::map<std::string, Json> m_signed;
};

} // namespace callsheet::test
