#include "core/openai/failure.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/model/budget.h"

#include <QObject>
#include <QRegularExpression>
#include <cmath>

namespace callsheet::openai {
namespace {

using namespace std::chrono_literals;

/// An error as any of the servers reports it.
struct ServerError {
    qint64 status = 0;
    /// The server's own words, for the user.
    QString said;
    /// The server's words together with its error codes, to tell the cause by.
    QString searched;
    qint64 contextTokens = 0;

    [[nodiscard]] bool mentions(const char* pattern) const {
        return searched.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    }
};

ServerError readError(int status, const QByteArray& body) {
    static const QRegularExpression statedContext(
        R"((?:maximum context length is|n_ctx:?|context (?:size|length|window) (?:of only |of |is |\())\s*(\d{3,8})\b)");
    const Json parsed = parseJson(body).value_or(Json());
    // vLLM before 0.10 and Mistral give the fields at the top, and LM Studio gives only a text.
    const Json& error = member(parsed, "error").is_object() ? parsed["error"] : parsed;
    QString said = textAt(error, "message") + textAt(parsed, "error") + textAt(parsed, "detail");
    // OpenRouter passes on what the model's own provider said.
    said += ' ' + textAt(member(error, "metadata"), "raw");
    if (said.trimmed().isEmpty())
        said = QString::fromUtf8(body.left(1000));
    said = said.left(4000).simplified();
    const qint64 stated = integerOf(member(error, "n_ctx"));
    return {.status = status == 200 ? integerOf(member(error, "code")) : status,
            .said = shortened(said, 400),
            .searched = said + ' ' + textAt(error, "code").left(100) + ' ' + textAt(error, "type").left(100),
            .contextTokens = stated > 0 ? stated : statedContext.match(said).captured(1).toLongLong()};
}

std::optional<ModelFailure> accountFailure(const ServerError& error, const Failures& failures) {
    const auto failure = [&](const QString& text) {
        return ModelFailure{FailureKind::BadKey, text.arg(failures.provider, error.said)};
    };
    if (error.status == 401 && failures.key.isEmpty())
        return failure(QObject::tr("%1 wants an API key. Enter one, or for openai: set OPENAI_API_KEY. It said: %2"));
    if (error.status == 401)
        return failure(QObject::tr("%1 does not accept this API key. Check it, or make a new one. It said: %2"));
    if (error.status == 402 || error.mentions("insufficient_quota"))
        return failure(QObject::tr("This key has no credit left with %1. Add credit, or use another key. It said: %2"));
    if (error.status == 403)
        return failure(QObject::tr("%1 does not allow this request. Check what the key may use. It said: %2"));
    return std::nullopt;
}

std::optional<ModelFailure> modelFailure(const ServerError& error, const QString& provider) {
    const auto failure = [&](FailureKind kind, const QString& text) {
        return ModelFailure{kind, text.arg(provider, error.said)};
    };
    if (error.status == 413 ||
        error.mentions(R"(context[ _](length|size|window)|exceed_context|maximum model length|prompt is too long)"
                       "|no user query found"))
        return ModelFailure{.kind = FailureKind::TooLong,
                            .message = QObject::tr("This is too long for the model's context. Shorten the message, or "
                                                   "start a new conversation. %1 said: %2")
                                           .arg(provider, error.said) +
                                       (error.contextTokens < leastContextTokens ? ' ' + largerContextAdvice() : ""),
                            .contextTokens = error.contextTokens};
    if (error.mentions("encrypted.content"))
        return failure(
            FailureKind::SignaturesRejected,
            QObject::tr("%1 does not accept its own earlier reasoning. Start a new conversation. It said: %2"));
    if (error.status == 404 && error.mentions("data policy"))
        return failure(
            FailureKind::NeedsOtherModel,
            QObject::tr("Callsheet itself asks %1 for hosts that do not train on your project, and this model has "
                        "none that fits that and your account's privacy settings. Choose another model. It said: %2"));
    if (error.mentions(
            R"(\bimages?\b|image_url|\bvision\b|multi-?modal|\bpdf\b|file (input|content)|after role .tool)"))
        return failure(FailureKind::PicturesRefused,
                       QObject::tr("%1 takes no pictures for this model. Choose another model. It said: %2"));
    if (error.mentions("not support tool|support tool use|tool.call.parser|--jinja|tools? .{0,20}not supported"))
        return failure(FailureKind::NeedsOtherModel,
                       QObject::tr("This model cannot call tools on %1. Choose another model, or start the server with "
                                   "tool calls switched on. It said: %2"));
    if (error.mentions("(pars(e|ing)|invalid) tool.call|failed to parse input|tool_use_failed"))
        return failure(FailureKind::BadAnswer, QObject::tr("The model wrote a tool call that %1 cannot read. Try "
                                                           "again, or choose another model. It said: %2"));
    if (error.status < 500 &&
        error.mentions(R"(model.{0,120}(not.found|not exist)|not a valid model|no models? loaded|no endpoints found)"))
        return failure(FailureKind::NeedsOtherModel,
                       QObject::tr("%1 has no such model. Check its name, load it there, or choose another model. "
                                   "It said: %2"));
    return std::nullopt;
}

ModelFailure rateFailure(const ServerError& error, const QString& provider, Duration retryAfter) {
    const QString message =
        QObject::tr("%1 is limiting the rate of requests. Wait a while, or choose another model. It said: %2")
            .arg(provider, error.said);
    return {FailureKind::RateLimited, message, retryAfter > 0s ? retryAfter : 5s};
}

} // namespace

Remedy remedyIn(int status, const QByteArray& body) {
    static const QRegularExpression affordable(R"(can only afford (\d{1,9}))");
    const ServerError error = readError(status, body);
    return {
        .useResponses = (status == 400 || status == 404) && error.mentions("v1/responses|responses API"),
        .sendAllReasoning =
            status == 400 &&
            error.mentions("reasoning_content.{0,80}(passed back|missing|required)|missing.{0,20}reasoning_content"),
        .affordableTokens = status == 402 ? affordable.match(error.searched).captured(1).toLongLong() : 0};
}

bool holdsError(const Json& body) {
    return !isBlank(member(body, "error")) || member(body, "object") == "error";
}

Duration parseRetryAfter(const QByteArray& header, const QDateTime& now) {
    constexpr double year = 3e7;
    bool isNumber = false;
    double seconds = header.trimmed().toDouble(&isNumber);
    if (!isNumber) {
        const QDateTime time =
            QDateTime::fromString(QString::fromLatin1(header).trimmed().replace("GMT", "+0000"), Qt::RFC2822Date);
        if (!time.isValid())
            return {};
        seconds = static_cast<double>(now.msecsTo(time)) / 1000;
    }
    // "At once" must not read as "did not say".
    return std::isnan(seconds) ? Duration() : Duration(std::llround(std::clamp(seconds, 0.001, year) * 1000));
}

ModelFailure Failures::explain(int status, const QByteArray& body, Duration retryAfter) const {
    // The JSON is written out again, so that no escape hides the key from the mask.
    const QByteArray unescaped = parseJson(body).map([](const Json& json) { return toBytes(json); }).value_or(body);
    const ServerError error = readError(status, maskSecrets(unescaped, {key}));
    const QString code = QString::number(error.status);
    if (retryAfter > 5min)
        return {FailureKind::NeedsOtherModel,
                QObject::tr("%1 takes no more requests for %2 minutes. Wait, or choose another model. It said: %3")
                    .arg(provider, QString::number(std::chrono::ceil<std::chrono::minutes>(retryAfter).count()),
                         error.said)};
    if (error.status == 402 && retryAfter > 0s)
        return rateFailure(error, provider, retryAfter);
    if (auto failure = accountFailure(error, *this))
        return *failure;
    if (error.status == 429)
        return rateFailure(error, provider, retryAfter);
    if (auto failure = modelFailure(error, provider))
        return *failure;
    if (error.status == 404 || error.status == 405 || (error.status >= 300 && error.status < 400))
        return {FailureKind::Refused,
                QObject::tr("%1 has no such model or no chat API at this address (HTTP %2). Check the model's name and "
                            "the address, which usually ends in /v1. It said: %3")
                    .arg(provider, code, error.said)};
    if (error.status < 400 || error.status == 408 || error.status >= 500)
        return {.kind = FailureKind::Unavailable,
                .message = QObject::tr("%1 is unavailable or has failed (HTTP %2). Try again soon. It said: %3")
                               .arg(provider, QString::number(error.status == 0 ? status : error.status), error.said),
                .retryAfter = retryAfter,
                // A plain 500 from a model server is mostly the same every time.
                .busy = error.status > 501};
    return {FailureKind::Refused,
            QObject::tr("%1 refused the request (HTTP %2). Try another model or a new conversation. It said: %3")
                .arg(provider, code, error.said)};
}

} // namespace callsheet::openai
