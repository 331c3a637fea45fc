#pragma once

#include "core/knowledge/library.h"
#include "core/servers/toolbox.h"
#include "core/store/settings.h"

namespace callsheet {

/// The API and guide look-ups, over the sources that the settings name.
class LookUps : public QObject {
    Q_OBJECT
public:
    LookUps(const QString& dataFolder, Settings& settings, Toolbox& toolbox, TaskGroup& jobs, Clock& clock);

    knowledge::Library& library() { return m_library; }
    /// What the model's look-up tool would answer. Waits for the index.
    Task<Result<QString>> lookUp(knowledge::Subject subject, QString query, std::stop_token stop);
    /// From now on, indexes ahead of need whenever a source may have changed.
    void keepIndexesCurrent();

Q_SIGNALS:
    /// An earlier failure to index no longer holds.
    void refreshing();

private:
    [[nodiscard]] knowledge::Sources sources() const;
    void refresh();
    void followEditor();

    Settings& m_settings;
    Toolbox& m_toolbox;
    TaskGroup& m_jobs;
    knowledge::Library m_library;
    bool m_wasConnected = false;
};

} // namespace callsheet
