#pragma once

#include "core/unreal/dialect/toolset_discovery.h"

namespace callsheet::unreal {

/// Epic's MCP server, whether it lists its tools behind `list_toolsets`, by their dotted names, or both ways.
class EditorDialect final : public ServerDialect {
public:
    EditorDialect(QString server, QString cachePath, const Clock& clock)
        : m_discovery(std::move(server), std::move(cachePath), clock) {}

    [[nodiscard]] bool recognises(const Json& listed) const override;
    Task<Result<InventoryPtr>> discover(DiscoveryContext context, std::stop_token stop) override;
    [[nodiscard]] ToolRequest route(const Tool& tool, Json arguments) const override;
    [[nodiscard]] ToolReply read(const Tool& tool, const Json& result) const override;
    [[nodiscard]] QString busyReason(const QString& answer, const Inventory& known) const override;

private:
    ToolsetDiscovery m_discovery;
};

/// The editor's `Inventory::unwrap` and `Inventory::repairValue`.
bool unwrapEditorCall(CallRequest& call);
QString repairEditorValue(const Json& plainSchema, Json& value);

} // namespace callsheet::unreal
