#include "core/workspace/setup/permissions.h"

#include "core/workspace/setup/rule_binding.h"

namespace callsheet {

Permissions::Permissions(Settings& settings, const SavedServers& saved, const Toolbox& toolbox,
                         unreal::OpenProject& openProject)
    : m_settings(settings), m_saved(saved), m_toolbox(toolbox), m_openProject(openProject) {
    connect(&settings, &Settings::changed, this, &Permissions::readPolicy);
    connect(&openProject, &unreal::OpenProject::changed, this, [this] {
        if (const auto& editor = m_openProject.identity())
            m_settings.setForThisRun(setting::editorBuild,
                                     editor->engine.isNull() ? "unknown" : editor->engine.toString());
    });
    readPolicy();
}

void Permissions::readPolicy() {
    m_policy = m_settings.policy();
    m_policy.bindingOf = std::bind_front(&Permissions::bindingOf, this);
    m_policy.learnBindings = std::bind_front(&unreal::OpenProject::learn, &m_openProject);
}

QString Permissions::bindingOf(const ToolId& tool) const {
    // Callsheet's own changing tools work in the first editor.
    for (const auto& link : m_toolbox.links())
        if (tool.server == builtInServer && link->name() != builtInServer && link->inventory()->fromEditor)
            return bindingOf({link->name()});
    QString server = bindingOfServerInUse(tool.server, m_toolbox, m_saved, m_settings);
    if (server.isEmpty() || !m_toolbox.link(tool.server)->inventory()->fromEditor)
        return server;
    const QString project = m_openProject.projectOf(tool.server);
    return project.isEmpty() ? QString() : project + " · " + server;
}

void Permissions::noteEntry(const Entry& entry) {
    // An entry comes before each call, so what another window has changed counts from the very next one.
    m_settings.refresh();
    if (const auto* decided = entry.as<CallDecided>(); decided != nullptr && decided->decision == Decision::Always)
        m_settings.saveRule({decided->tool, decided->access, decided->binding});
}

} // namespace callsheet
