#pragma once

#include "core/net/http.h"

#include <QMap>

namespace callsheet::mcp {

/// Where one HTTP server is, and what every request to it carries.
struct HttpEndpoint {
    /// The server's address, after any redirects of this session.
    QUrl url;
    /// Whether the user wrote `localhost`, so that `::1` is to be tried too.
    bool writtenAsLocalhost = false;
    /// True for a named server. False for a plain address, where an editor is expected.
    bool configured = false;
    /// The headers from the server's configuration.
    QMap<QString, QString> headers;
    QByteArrayList secrets;
    /// The session's id and the revision are empty until the handshake is done.
    QByteArray session;
    QByteArray revision;

    [[nodiscard]] HttpRequest request(const QByteArray& method, const QByteArray& body = {}) const;
    /// Opens a stream of events, or resumes one after the event with this id.
    [[nodiscard]] HttpRequest streamRequest(const QByteArray& lastEventId) const;
    /// Refuses a redirect to another host, port or scheme.
    Result<> followRedirect(const QByteArray& location);
    /// The address without the parts that may hold a token, since messages that quote it reach the model.
    [[nodiscard]] QString shownAddress() const;
};

} // namespace callsheet::mcp
