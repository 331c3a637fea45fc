#pragma once

#include "core/base/json.h"

namespace callsheet::mcp {

/// The revision that has no handshake or session: every request says who asks.
inline constexpr auto statelessRevision = "2026-07-28";
inline constexpr auto revisionKey = "io.modelcontextprotocol/protocolVersion";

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
