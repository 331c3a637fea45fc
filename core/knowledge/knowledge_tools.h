#pragma once

#include "core/knowledge/library.h"
#include "core/servers/toolbox.h"
#include "core/tools/topics.h"

namespace callsheet::knowledge {

inline constexpr auto apiToolName = "dbv_python_unreal_api";

/// The library as the model's two look-up tools.
class KnowledgeTools final : public ToolSource {
public:
    KnowledgeTools(Library& library, const Toolbox& toolbox) : m_library(library), m_toolbox(toolbox) {}

    [[nodiscard]] InventoryPtr inventory() const override;
    Task<ToolReply> call(const Tool& tool, Json arguments, const CallContext& context, std::stop_token stop) override;

private:
    Library& m_library;
    const Toolbox& m_toolbox;
};

} // namespace callsheet::knowledge
