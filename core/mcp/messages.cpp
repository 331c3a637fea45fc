#include "core/mcp/messages.h"

#include "core/base/text.h"

#include <QObject>

namespace callsheet::mcp {

const QStringList& handshakeRevisions() {
    static const QStringList revisions{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
    return revisions;
}

Json refusalBody(int code, const QString& message) {
    return {{"error", {{"code", code}, {"message", message}}}};
}

Json rpcResponse(const Json& id, Json body) {
    body["jsonrpc"] = "2.0";
    body["id"] = id;
    return body;
}

Json rpcMessage(const QString& method, Json params) {
    Json message = {{"jsonrpc", "2.0"}, {"method", method}};
    if (!params.is_null())
        message["params"] = std::move(params);
    return message;
}

bool echoesId(const Json& message, const Json& id) {
    const Json& echoed = member(message, "id");
    return echoed == id || (echoed.is_string() && textOf(echoed) == toText(id));
}

QString errorText(const Json& error) {
    constexpr qsizetype longest = 2000;
    const auto written = [](const Json& value) {
        return shortened(value.is_string() ? textOf(value) : toText(value), longest);
    };
    const Json& message = member(error, "message");
    const Json& data = member(error, "data");
    if (isBlank(message))
        return written(error);
    if (isBlank(data))
        return written(message);
    return written(message) + '\n' + QObject::tr("The server's details: %1").arg(written(data));
}

Json::array_t unbatched(Json received) {
    if (received.is_array())
        return std::move(received.get_ref<Json::array_t&>());
    Json::array_t one;
    one.push_back(std::move(received));
    return one;
}

} // namespace callsheet::mcp
