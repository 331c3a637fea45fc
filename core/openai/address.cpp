#include "core/openai/address.h"

#include "core/net/http.h"

#include <QRegularExpression>

namespace callsheet::openai {

Result<QUrl> baseUrl(const QString& typed) {
    static const QRegularExpression route("(/chat/completions|/responses)?/*\\z");
    const QString text = typed.trimmed();
    const bool hasScheme = text.contains("://");
    QUrl url(hasScheme ? text : "http://" + text, QUrl::StrictMode);
    // The address is not quoted, since it may hold a password.
    if (!isWebAddress(url))
        return fail(QObject::tr("That is not a server's address. Write it like http://localhost:11434/v1."));
    if (!url.userInfo().isEmpty())
        return fail(QObject::tr("The address holds a user name or a password. Take it out, and give a key instead."));
    if (!hasScheme && !isOnLocalNetwork(url))
        url.setScheme("https");
    const QString path = url.path().remove(route);
    url.setPath(path.isEmpty() ? "/v1" : path);
    return url.adjusted(QUrl::RemoveFragment);
}

bool exposesKey(const QUrl& base) {
    return base.scheme() == "http" && !isLoopback(base);
}

bool runsLocally(const QUrl& base, const QString& model) {
    return isOnLocalNetwork(base) && !model.endsWith("-cloud") && !model.endsWith(":cloud");
}

} // namespace callsheet::openai
