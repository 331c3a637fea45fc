#pragma once

#include "core/base/wait.h"
#include "core/tools/tool.h"

namespace callsheet {

/// What a dialect may use while it finds one server's tools.
struct DiscoveryContext {
    /// The tools in the server's answer to `tools/list`.
    Json listed;
    /// Calls one of the listed tools, once no call of the user's is waiting.
    std::function<Task<Result<Json>>(QString name, Json arguments)> call;
    std::function<void(int done, int total)> progress;
    /// Whatever was cached before this time must be asked for again.
    QDateTime trustedSince;
};

/// The name and arguments of a `tools/call` request.
struct ToolRequest {
    QString name;
    Json arguments;
};

/// How one kind of server lists its tools, takes calls and words its results.
class ServerDialect {
public:
    virtual ~ServerDialect() = default;

    /// Whether a server that lists these tools speaks this dialect. No tool is called.
    [[nodiscard]] virtual bool recognises(const Json& listed) const = 0;
    /// Gives the same pointer as last time when nothing has changed.
    virtual Task<Result<InventoryPtr>> discover(DiscoveryContext context, std::stop_token stop) = 0;
    [[nodiscard]] virtual ToolRequest route(const Tool& tool, Json arguments) const = 0;
    /// Reads the result of `tools/call`. Runs on the thread pool.
    [[nodiscard]] virtual ToolReply read(const Tool& tool, const Json& result) const = 0;
    /// If this answer means that the server was too busy to run anything, says why. Otherwise empty.
    /// `known` is what the server has listed so far.
    [[nodiscard]] virtual QString busyReason(const QString& /*answer*/, const Inventory& /*known*/) const { return {}; }
};

} // namespace callsheet
