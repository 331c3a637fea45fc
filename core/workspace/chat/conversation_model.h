#pragma once

#include "core/providers/model_access.h"
#include "core/workspace/chat/open_conversation.h"

namespace callsheet {

/// Keeps each conversation with the model that it last went to, and a local one away from any cloud.
class ConversationModel : public QObject {
public:
    ConversationModel(const OpenConversation& conversation, const ModelAccess& models, Settings& settings);

    /// For a run whose `--model` is given, which no conversation's own model then replaces.
    void pin() { m_pinned = true; }

    /// What the user must agree to before the open conversation goes to the chosen model. Empty if there is nothing.
    [[nodiscard]] QString question() const { return questionFor(m_models.chosen()); }
    [[nodiscard]] QString questionFor(const ModelInfo& model) const;
    /// The answer to that question, for this model until another conversation is opened.
    void allowCloud() { m_allowedModel = m_models.chosen().id; }

private:
    void follow();

    const OpenConversation& m_conversation;
    const ModelAccess& m_models;
    Settings& m_settings;
    /// The user's own choice, while a conversation's model stands in for it.
    QString m_usersModel;
    QString m_allowedModel;
    bool m_pinned = false;
};

} // namespace callsheet
