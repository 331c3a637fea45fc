#pragma once

#include "core/servers/toolbox.h"
#include "core/store/settings.h"
#include "core/unreal/project/project_setup.h"

namespace callsheet {

/// Prepares a project for Callsheet: its MCP server, Python and our plugin.
class ProjectPreparation {
public:
    ProjectPreparation(Settings& settings, const Toolbox& toolbox) : m_settings(settings), m_toolbox(toolbox) {}

    [[nodiscard]] Result<unreal::SetupPlan> plan(const QString& project) const;
    /// Gives the backups' paths, and makes it the project in the settings.
    Result<QStringList> apply(const unreal::SetupPlan& plan);

private:
    Settings& m_settings;
    const Toolbox& m_toolbox;
};

} // namespace callsheet
