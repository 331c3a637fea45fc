#pragma once

#include "core/providers/model_access.h"
#include "core/store/history.h"
#include "core/workspace/chat/open_conversation.h"

namespace callsheet {

/// Today's requests, against each model's daily limit. Gemini names a limit only when it is reached, so it is
/// remembered from then until the key changes or an answer comes past it.
class DailyRequests : public QObject {
    Q_OBJECT
public:
    DailyRequests(const OpenConversation& conversation, const ModelAccess& models, History& history, Settings& settings,
                  const Clock& clock);

    /// By the name that the provider has for the model.
    [[nodiscard]] std::map<QString, int> ofEachModel() const;
    /// For the chosen model, such as "3 of 20 requests today". Empty before the day's first request.
    [[nodiscard]] QString summary() const;

Q_SIGNALS:
    void changed();

private:
    void follow(const EntryPtr& entry);
    /// Zero stands for a limit that is not known.
    [[nodiscard]] qint64 limitOf(const QString& model) const;
    void setLimit(const QString& model, qint64 limit);

    const ModelAccess& m_models;
    History& m_history;
    Settings& m_settings;
    const Clock& m_clock;
};

} // namespace callsheet
