#pragma once

#include "core/workspace/chat/daily_requests.h"
#include "core/workspace/chat/shown_conversation.h"

#include <QLabel>

namespace callsheet::ui {

/// How many requests the chosen model has had today. The tool tip has the other models, and the conversation's cost.
class UsageLabel : public QLabel {
    Q_OBJECT
public:
    UsageLabel(const DailyRequests& requests, const ShownConversation& conversation);

private:
    bool event(QEvent* event) override;

    const DailyRequests& m_requests;
    const ShownConversation& m_conversation;
};

} // namespace callsheet::ui
