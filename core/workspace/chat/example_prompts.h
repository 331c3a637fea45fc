#pragma once

#include "core/workspace/chat/shown_conversation.h"
#include "core/workspace/setup/readiness.h"
#include "core/workspace/work/open_level.h"

namespace callsheet {

/// The requests that an empty chat offers first: a few that fit the open level and the selection, or else those that
/// the demo's model knows. They come from the last look at the level, and so cost no call.
class ExamplePrompts : public QObject {
    Q_OBJECT
public:
    ExamplePrompts(const OpenLevel& level, const ModelAccess& models, const Readiness& readiness,
                   const ShownConversation& conversation, QObject* parent);

    /// Empty while no level is known.
    [[nodiscard]] const QStringList& list() const { return m_list; }

Q_SIGNALS:
    void changed(const QStringList& list);

private:
    void refresh();

    const OpenLevel& m_level;
    const ModelAccess& m_models;
    const Readiness& m_readiness;
    const ShownConversation& m_conversation;
    QStringList m_list;
};

} // namespace callsheet
