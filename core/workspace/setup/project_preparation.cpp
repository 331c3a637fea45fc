#include "core/workspace/setup/project_preparation.h"

namespace callsheet {

Result<unreal::SetupPlan> ProjectPreparation::plan(const QString& project) const {
    const LinkStatus status = m_toolbox.status();
    return unreal::planSetup(project, status.state == LinkState::Connected || status.toDescribe > 0);
}

Result<QStringList> ProjectPreparation::apply(const unreal::SetupPlan& plan) {
    auto backups = unreal::applySetup(plan);
    if (backups)
        m_settings.set(setting::project, plan.project.file);
    return backups;
}

} // namespace callsheet
