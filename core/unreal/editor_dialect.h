#pragma once

#include "core/unreal/toolset_discovery.h"

namespace callsheet::unreal {

/// The ways of Epic's MCP server, in all three shapes of catalogue. To any other server it speaks plain MCP.
class EditorDialect final : public ServerDialect {
public:
    EditorDialect(QString server, QString cachePath, const Clock& clock)
        : m_discovery(std::move(server), std::move(cachePath), clock) {}

    Task<Result<InventoryPtr>> discover(Survey survey, std::stop_token stop) override;
    [[nodiscard]] ToolRequest route(const Tool& tool, Json arguments) const override;
    [[nodiscard]] ToolReply read(const Tool& tool, const Json& result) const override;
    bool unwrap(CallRequest& call) const override;
    QString mend(const Json& plainSchema, Json& value) const override;

private:
    ToolsetDiscovery m_discovery;
};

} // namespace callsheet::unreal
