#pragma once

#include "core/tools/tool_source.h"

namespace callsheet {
class Workspace;
}

namespace callsheet::serve {

/// `describe_project` and `find_tools`: what an agent asks for, where Callsheet's own model is simply given it.
class OrientationTools final : public ToolSource {
public:
    explicit OrientationTools(Workspace& workspace) : m_workspace(workspace) {}

    [[nodiscard]] InventoryPtr inventory() const override;
    Task<ToolReply> call(const Tool& tool, Json arguments, const CallContext& context, std::stop_token stop) override;

private:
    Task<ToolReply> describeProject(QString about, std::stop_token stop);

    Workspace& m_workspace;
};

} // namespace callsheet::serve
