#include "core/mcp/messages.h"

namespace callsheet::mcp {

Json rpcMessage(const QString& method, Json params) {
    Json message = {{"jsonrpc", "2.0"}, {"method", method}};
    if (!params.is_null())
        message["params"] = std::move(params);
    return message;
}

Json::array_t unbatched(Json received) {
    if (received.is_array())
        return std::move(received.get_ref<Json::array_t&>());
    Json::array_t one;
    one.push_back(std::move(received));
    return one;
}

} // namespace callsheet::mcp
