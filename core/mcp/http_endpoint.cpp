#include "core/mcp/http_endpoint.h"

#include "core/mcp/config_secrets.h"

namespace callsheet::mcp {

HttpRequest HttpEndpoint::request(const QByteArray& method, const QByteArray& body) const {
    HttpRequest made{method, url, {{"Accept", "application/json, text/event-stream"}}, body, secrets};
    if (!body.isEmpty())
        made.headers["Content-Type"] = "application/json";
    if (!session.isEmpty())
        made.headers["Mcp-Session-Id"] = session;
    if (!revision.isEmpty())
        made.headers["MCP-Protocol-Version"] = revision;
    static const QStringList ours{"accept",       "connection",     "content-length",
                                  "content-type", "mcp-session-id", "mcp-protocol-version"};
    for (const auto& [name, value] : headers.asKeyValueRange())
        if (!ours.contains(name, Qt::CaseInsensitive))
            made.headers[name.toLatin1()] = value.toUtf8();
    return made;
}

HttpRequest HttpEndpoint::streamRequest(const QByteArray& lastEventId) const {
    HttpRequest made = request("GET");
    made.headers["Accept"] = "text/event-stream";
    if (!lastEventId.isEmpty())
        made.headers["Last-Event-ID"] = lastEventId;
    return made;
}

Result<> HttpEndpoint::followRedirect(const QByteArray& location) {
    QUrl target = url.resolved(QUrl::fromEncoded(location));
    if (writtenAsLocalhost && target.host() == "localhost")
        target.setHost(url.host());
    if (!isSameOrigin(url, target))
        return fail(QObject::tr("%1 redirects to %2. Callsheet follows no redirect to another host, port or scheme; "
                                "if you trust that address, use it instead.")
                        .arg(shownAddress(), addressWithoutSecrets(target).left(200)));
    target.setUserInfo(url.userInfo());
    url = target;
    return {};
}

QString HttpEndpoint::shownAddress() const {
    return addressWithoutSecrets(url);
}

} // namespace callsheet::mcp
