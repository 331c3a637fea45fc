#include "core/mcp/http_failures.h"

#include "core/base/text.h"
#include "core/mcp/messages.h"
#include "core/mcp/server_config.h"

#include <QRegularExpression>

namespace callsheet::mcp {
namespace {

/// Servers built on the official SDK's examples report an unknown session with 400, where the specification has 404.
bool saysSessionIsUnknown(int status, const Json& error) {
    return status == 404 || (status == 400 && member(error, "code") == -32000 &&
                             textAt(error, "message").contains("session", Qt::CaseInsensitive));
}

QString signInProblem(const QString& address, bool sentHeaders) {
    return sentHeaders ? QObject::tr("%1 refused the token in its headers. Check the token. If the server takes only "
                                     "OAuth sign-in, Callsheet does not support that.")
                             .arg(address)
                       : QObject::tr("%1 wants you to sign in. Callsheet does not support OAuth; if the server also "
                                     "takes a token, give it one in an Authorization header.")
                             .arg(address);
}

} // namespace

Task<Result<Json>> HttpFailures::readRefusal(HttpExchange& exchange, int status, bool isHandshake,
                                             std::stop_token stop) const {
    const QString address = endpoint.shownAddress();
    if (status == 401 || (status == 403 && !exchange.header("WWW-Authenticate").isEmpty()))
        co_return fail(signInProblem(address, !endpoint.headers.isEmpty()));
    const auto read = co_await exchange.readAll(stop);
    if (!read && read.error().fault == Fault::Cancelled)
        co_return cancelled();
    const QByteArray body = read.value_or(QByteArray());
    Json message = parseLenientJson(body).value_or(Json());
    const Json& error = member(message, "error");
    const bool editorHasNoServer = body.contains("route_handler_not_found");
    if (!endpoint.session.isEmpty() && !editorHasNoServer && saysSessionIsUnknown(status, error))
        co_return fail(QObject::tr("The server at %1 has restarted.").arg(address), Fault::SessionGone);
    if (error.is_object() && status < 500 && (status != 404 || message.contains("jsonrpc")))
        co_return Result<Json>(std::move(message));

    if (isHandshake && !editorHasNoServer && (status == 400 || status == 404 || status == 405)) {
        const bool old = co_await speaksOldSse(stop);
        if (old)
            co_return fail(oldSseProblem(address));
    }
    if (status == 404 && endpoint.configured && !editorHasNoServer)
        co_return fail(QObject::tr("Something listens at %1, but no MCP server. Check the path.").arg(address),
                       Fault::Unreachable);
    if (status == 404)
        co_return fail(QObject::tr("Something listens at %1, but no MCP server. Check the path, or run "
                                   "ModelContextProtocol.StartServer in the editor's console.")
                           .arg(address),
                       Fault::Unreachable);
    co_return fail(explainStatus(status, body, std::move(message)));
}

Error HttpFailures::explainStatus(int status, const QByteArray& body, Json message) const {
    if (member(message, "error").is_object()) {
        secrets.mask(message);
        return {QObject::tr("%1 answered HTTP %2: %3")
                    .arg(endpoint.shownAddress(), QString::number(status), errorText(member(message, "error"))),
                Fault::Lost};
    }
    // Far more is masked than is quoted, so that a secret at the end of the quote is masked whole.
    constexpr qsizetype maskedBytes = 16'384;
    const QString start =
        shortened(secrets.masked(QString::fromUtf8(body.left(maskedBytes))).left(800).simplified(), 200);
    // A gateway's 5xx says nothing about whether the server behind it acted.
    return {QObject::tr("%1 answered HTTP %2, not MCP. Check the server's address. %3")
                .arg(endpoint.shownAddress(), QString::number(status), start)
                .trimmed(),
            status >= 500 ? Fault::Lost : Fault::Failed};
}

Task<bool> HttpFailures::speaksOldSse(std::stop_token stop) const {
    static const QRegularExpression greeting("^event: ?endpoint", QRegularExpression::MultilineOption);
    constexpr qsizetype enoughToTell = 4096;
    const Deadline deadline(clock, std::chrono::seconds(2), stop);
    HttpExchange exchange(endpoint.streamRequest({}));
    for (QByteArray start; start.size() < enoughToTell;) {
        const auto bytes = co_await exchange.read(deadline.token());
        if (!bytes || bytes->isEmpty())
            break;
        start += *bytes;
        if (greeting.match(QString::fromLatin1(start)).hasMatch())
            co_return true;
    }
    co_return false;
}

Error HttpFailures::explain(Error error) const {
    const QString address = endpoint.shownAddress();
    if (error.fault == Fault::Cancelled)
        return error;
    if (error.fault == Fault::Unreachable) {
        const QString advice =
            endpoint.configured
                ? QObject::tr("Nothing answers at %1 (%2). Start the server, or check its address.")
                : QObject::tr("Nothing answers at %1 (%2). Open the project in Unreal and start its MCP server.");
        return {advice.arg(address, error.message), Fault::Unreachable};
    }
    if (error.fault == Fault::Lost)
        return {QObject::tr("%1 (%2).").arg(error.message, address), Fault::Lost};
    return {QObject::tr("The answer from %1 cannot be used: %2.").arg(address, error.message),
            error.fault == Fault::TooLarge ? Fault::TooLarge : Fault::Lost};
}

} // namespace callsheet::mcp
