#pragma once

#include "core/base/json.h"

namespace callsheet::mcp {

/// The revision that has no handshake or session: every request says who asks.
inline constexpr auto statelessRevision = "2026-07-28";
inline constexpr auto revisionKey = "io.modelcontextprotocol/protocolVersion";
inline constexpr auto clientInfoKey = "io.modelcontextprotocol/clientInfo";
inline constexpr auto clientCapabilitiesKey = "io.modelcontextprotocol/clientCapabilities";

/// The revisions that open with `initialize`, newest first.
const QStringList& handshakeRevisions();

inline constexpr int parseErrorCode = -32700;
inline constexpr int invalidRequestCode = -32600;
inline constexpr int unknownMethodCode = -32601;
inline constexpr int invalidParamsCode = -32602;
inline constexpr int unsupportedRevisionCode = -32022;

/// The body of a response that refuses: an object with `error`.
Json refusalBody(int code, const QString& message);
/// `body` is an object with `result` or `error`.
Json rpcResponse(const Json& id, Json body);

/// A JSON-RPC notification. Adding an `id` makes it a request.
Json rpcMessage(const QString& method, Json params);

inline bool isRequest(const Json& message) {
    return message.contains("method") && message.contains("id");
}

inline bool isResponse(const Json& message) {
    return message.contains("result") || message.contains("error");
}

/// Whether a message has this id, also if the server has turned our number into a string.
bool echoesId(const Json& message, const Json& id);

/// The words of a response's `error` and its data, bounded.
QString errorText(const Json& error);

/// The messages of a batch, which revision 2025-03-26 allows, or else the single message.
Json::array_t unbatched(Json received);

} // namespace callsheet::mcp
