#include "core/workspace/chat/conversation_model.h"

#include <ranges>

namespace callsheet {
namespace {

QString lastModelOf(const Entries& entries) {
    const auto modelIn = [](const auto& body) {
        if constexpr (requires { body.modelId; })
            return body.modelId;
        else
            return QString();
    };
    for (const EntryPtr& entry : entries | std::views::reverse)
        if (QString model = std::visit(modelIn, entry->body); !model.isEmpty())
            return model;
    return {};
}

} // namespace

ConversationModel::ConversationModel(const OpenConversation& conversation, const ModelAccess& models,
                                     Settings& settings)
    : m_conversation(conversation), m_models(models), m_settings(settings) {
    connect(&conversation, &OpenConversation::opened, this, &ConversationModel::follow);
    connect(&settings, &Settings::changed, this, [this](const QString& key) {
        if (key == setting::model.key)
            m_usersModel.clear();
    });
}

void ConversationModel::follow() {
    m_allowedModel.clear();
    const QString current = m_settings.get(setting::model);
    const QString own = m_usersModel.isEmpty() ? current : m_usersModel;
    const QString kept = lastModelOf(m_conversation.entries());
    // Reading an old conversation must not send the next new one to that model.
    if (const QString wanted = kept.isEmpty() ? own : kept; wanted != current && !m_pinned) {
        m_settings.setForThisRun(setting::model, wanted);
        m_usersModel = own;
    }
}

QString ConversationModel::questionFor(const ModelInfo& model) const {
    return model.id == m_allowedModel ? QString() : m_models.cloudNotice(m_conversation.entries(), model);
}

} // namespace callsheet
