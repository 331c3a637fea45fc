#include "core/unreal/project/open_project.h"

namespace callsheet::unreal {

OpenProject::OpenProject(const Toolbox& toolbox, Clock& clock, ConnectionMode connectionMode)
    : m_toolbox(toolbox), m_clock(clock), m_connectionMode(connectionMode) {
    connect(&toolbox, &Toolbox::statusChanged, this, &OpenProject::follow);
    connect(&toolbox, &Toolbox::catalogueChanged, this, &OpenProject::follow);
}

std::optional<OpenProject::Subject> OpenProject::connectedEditor() const {
    for (const auto& link : m_toolbox.links())
        if (link->status().state == LinkState::Connected && link->inventory()->fromEditor)
            return Subject{link->name(), link->restarts(), link->inventory()};
    return std::nullopt;
}

std::optional<EditorIdentity> OpenProject::identityOf(const QString& server) const {
    const ServerLink* link = m_toolbox.link(server);
    if (link != nullptr && link->status().state == LinkState::Connected)
        if (auto told = identityInHandshake(*link->inventory()))
            return told;
    return m_asked && m_asked->server == server ? m_identity : std::nullopt;
}

QString OpenProject::projectOf(const QString& server) const {
    const EditorIdentity identity = identityOf(server).value_or(EditorIdentity());
    return identity.projectFile.isEmpty() ? identity.projectName : identity.projectFile;
}

void OpenProject::follow() {
    const auto editor = connectedEditor();
    if (m_asked && (!editor || editor->server != m_asked->server || editor->restarts != m_asked->restarts)) {
        m_asked.reset();
        setIdentity(std::nullopt);
    }
    if (m_connectionMode == ConnectionMode::KeepConnected)
        askIfNeeded();
}

void OpenProject::askIfNeeded() {
    const auto editor = connectedEditor();
    if (!editor || m_waitingForAnswer || m_asking.token().stop_requested() ||
        m_toolbox.link(editor->server)->status().blocked)
        return;
    const auto& parts = m_toolbox.catalogue()->parts();
    const bool catalogued = std::ranges::find(parts, editor->tools, &Catalogue::Part::inventory) != parts.end();
    // A starting editor lists its log's toolset late, so new tools are worth another try.
    const bool known = m_identity && !m_identity->projectFile.isEmpty() && !m_identity->engine.isNull();
    if (!catalogued || known || (m_asked && m_asked->tools == editor->tools))
        return;
    m_waitingForAnswer = true;
    m_asking.add(ask(*editor, m_asking.token()));
}

Task<> OpenProject::ask(Subject editor, std::stop_token stop) {
    const EditorReader reader{m_toolbox.catalogue(), m_clock, stop, editor.server};
    const EditorIdentity identity = co_await readIdentity(reader);
    m_waitingForAnswer = false;
    m_answered.notify();
    const auto now = connectedEditor();
    if (stop.stop_requested() || !now)
        co_return;
    // An editor that was too busy to answer is asked again once it is free.
    const bool answered = !m_toolbox.link(now->server)->status().blocked;
    if (answered && now->server == editor.server && now->restarts == editor.restarts) {
        m_asked = editor;
        setIdentity(identity);
    }
    follow();
}

Task<> OpenProject::learn(std::stop_token stop) {
    askIfNeeded();
    while (m_waitingForAnswer && !stop.stop_requested())
        co_await m_answered.wait(stop);
}

void OpenProject::setIdentity(const std::optional<EditorIdentity>& identity) {
    if (identity == m_identity)
        return;
    m_identity = identity;
    Q_EMIT changed();
}

} // namespace callsheet::unreal
