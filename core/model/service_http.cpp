#include "core/model/service_http.h"

#include "core/base/background.h"
#include "core/base/logging.h"
#include "core/base/secrets.h"

#include <QRegularExpression>

namespace callsheet {

Result<QString> cleanKey(const QString& typed) {
    static const QRegularExpression unfit(R"([^\x21-\x7E])");
    QString key = typed.trimmed();
    if (key.contains(unfit))
        return fail(QObject::tr("The API key holds a space or a special character. Copy it again."));
    return key;
}

ModelFailure ServiceHttp::networkFailure(const Error& error, const QUrl& url, const Deadline& deadline) const {
    if (error.fault == Fault::Cancelled && !deadline.expired())
        return {FailureKind::Cancelled, error.message};
    qCInfo(logModel).noquote() << name << "gave no answer:" << nameForLog(error.fault);
    if (error.fault == Fault::Unreachable && !whenUnreachable.isEmpty())
        return {FailureKind::Refused, whenUnreachable};
    return {FailureKind::Unavailable,
            QObject::tr("No answer from %1 at %2 (%3). Check the network and try again.")
                .arg(name, url.host(), deadline.expired() ? QObject::tr("timed out") : error.message)};
}

Task<ModelResult<>> ServiceHttp::awaitAcceptance(HttpExchange& exchange, const HttpRequest& request,
                                                 const Deadline& deadline) const {
    const auto status = co_await exchange.status(deadline.token());
    if (!status && exchange.misconfigured())
        co_return tl::make_unexpected(ModelFailure{FailureKind::Refused, status.error().message});
    if (!status)
        co_return tl::make_unexpected(networkFailure(status.error(), request.url, deadline));
    if (*status == 200)
        co_return ModelResult<>();
    qCInfo(logModel).noquote() << name << "answered HTTP" << *status;
    const auto body = co_await exchange.readAll(deadline.token());
    if (!body && body.error().fault == Fault::Cancelled)
        co_return tl::make_unexpected(networkFailure(body.error(), request.url, deadline));
    const QByteArray text = maskSecrets(body.value_or(QByteArray()), request.secrets);
    co_return tl::make_unexpected(explainStatus(exchange, text));
}

Task<ModelResult<>> ServiceHttp::stream(HttpRequest request, std::function<bool(QByteArrayView)> feed,
                                        std::stop_token stop) const {
    // A model may think, or a slow machine read the prompt, for many minutes before the first byte.
    constexpr Duration untilFirstByte = std::chrono::minutes(15);
    constexpr Duration betweenBytes = std::chrono::minutes(5);
    HttpExchange exchange(request, connections);
    Deadline deadline(clock, untilFirstByte, stop);
    auto accepted = co_await awaitAcceptance(exchange, request, deadline);
    for (bool reading = accepted.has_value(); reading;) {
        const auto bytes = co_await exchange.read(deadline.token());
        if (!bytes)
            co_return tl::make_unexpected(networkFailure(bytes.error(), request.url, deadline));
        reading = !bytes->isEmpty() && feed(*bytes);
        deadline.extend(betweenBytes - deadline.remaining());
    }
    co_return accepted;
}

Task<ModelResult<Json>> ServiceHttp::fetchJson(HttpRequest request, Duration limit, std::stop_token stop) const {
    HttpExchange exchange(request, connections);
    const Deadline deadline(clock, limit, stop);
    const auto accepted = co_await awaitAcceptance(exchange, request, deadline);
    if (!accepted)
        co_return tl::make_unexpected(accepted.error());
    const auto body = co_await exchange.readAll(deadline.token());
    Result<Json> parsed = body.map([](const QByteArray&) { return Json(); });
    if (body)
        parsed = co_await parseJsonInBackground(*body, deadline.token());
    if (!parsed)
        co_return tl::make_unexpected(networkFailure(parsed.error(), request.url, deadline));
    co_return ModelResult<Json>(std::move(*parsed));
}

} // namespace callsheet
