#include "core/workspace/setup/look_ups.h"

#include "core/base/typed_path.h"
#include "core/knowledge/knowledge_tools.h"

namespace callsheet {

LookUps::LookUps(const QString& dataFolder, Settings& settings, Toolbox& toolbox, TaskGroup& jobs, Clock& clock)
    : m_settings(settings), m_toolbox(toolbox), m_jobs(jobs),
      m_library(dataFolder + "/cache", [this] { return sources(); }, clock) {
    toolbox.addSource(std::make_shared<knowledge::KnowledgeTools>(m_library, toolbox));
}

knowledge::Sources LookUps::sources() const {
    QStringList guideFolders = m_settings.get(setting::guideFolders);
    std::ranges::transform(guideFolders, guideFolders.begin(), typedPath);
    return {m_settings.get(setting::project), typedPath(m_settings.get(setting::stub)), guideFolders,
            m_settings.get(setting::apiProxy).trimmed(), m_settings.get(setting::guideProxy).trimmed()};
}

Task<Result<QString>> LookUps::lookUp(knowledge::Subject subject, QString query, std::stop_token stop) {
    const TaskGroup::Member member(m_jobs, stop);
    Result<QString> answer;
    if (subject == knowledge::Subject::Api)
        answer = co_await m_library.lookUpApi(query, member.token());
    else
        answer = co_await m_library.lookUpGuide(query, m_toolbox.catalogue(), member.token());
    co_return answer;
}

void LookUps::keepIndexesCurrent() {
    connect(&m_settings, &Settings::changed, this, [this](const QString& key) {
        if (key == setting::project.key || key == setting::stub.key || key == setting::guideFolders.key)
            refresh();
    });
    connect(&m_toolbox, &Toolbox::statusChanged, this, &LookUps::followEditor);
}

/// The editor writes its stub anew each time that it starts.
void LookUps::followEditor() {
    const bool connected = m_toolbox.status().state == LinkState::Connected;
    const bool justConnected = connected && !m_wasConnected;
    m_wasConnected = connected;
    if (justConnected && !m_library.apiSource().isEmpty())
        refresh();
}

void LookUps::refresh() {
    Q_EMIT refreshing();
    m_library.refresh();
}

} // namespace callsheet
