#pragma once

#include "core/store/saved_servers.h"
#include "core/unreal/project/open_project.h"

namespace callsheet {

/// What may run without asking, kept in step with the settings; and the saving of "always allow" rules.
class Permissions : public QObject {
public:
    Permissions(Settings& settings, const SavedServers& saved, const Toolbox& toolbox,
                unreal::OpenProject& openProject);

    [[nodiscard]] const AccessPolicy& policy() const { return m_policy; }
    /// Call with each entry that this program records.
    void noteEntry(const Entry& entry);

private:
    void readPolicy();
    [[nodiscard]] QString bindingOf(const ToolId& tool) const;

    Settings& m_settings;
    const SavedServers& m_saved;
    const Toolbox& m_toolbox;
    unreal::OpenProject& m_openProject;
    AccessPolicy m_policy;
};

} // namespace callsheet
