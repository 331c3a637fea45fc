#pragma once

#include "ui/chat/attachments.h"
#include "ui/chat/suggestions.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace callsheet::ui {

/// The message being written, its chips, and Send. The box takes typing at all times.
class Composer : public QFrame {
    Q_OBJECT
public:
    Composer(const Shell& shell, const ShownConversation& conversation, Draft& draft, OpenLevel& level,
             ManualCalls& calls);

    [[nodiscard]] MessageBox* box() const { return m_box; }
    [[nodiscard]] Attachments* attachments() const { return m_attachments; }
    [[nodiscard]] Suggestions* suggestions() const { return m_suggestions; }
    /// Adds a widget beside the buttons that attach things.
    void addTool(QWidget* tool);
    /// Shows a widget beside Send, while there is room.
    void setNote(QWidget* note);
    void setSendable(bool sendable);
    /// For work other than the chat's turn, such as a recipe, which Stop should stop too.
    void setOtherWorkRunning(bool running);
    /// The request replaces another example in the box, but is added below the user's own words.
    void offerExample(const QString& request);
    /// Asks for files to attach.
    void chooseFiles();

Q_SIGNALS:
    void sendWanted();
    void stopWanted();

private:
    void resizeEvent(QResizeEvent* event) override;
    [[nodiscard]] bool offersStop() const { return m_conversation.turnIsHere() || m_otherWorkRunning; }
    void press();
    void showState();
    [[nodiscard]] std::vector<Suggestion> namesFor(const QString& typed) const;

    Shell m_shell;
    const ShownConversation& m_conversation;
    OpenLevel& m_level;
    MessageBox* m_box;
    Attachments* m_attachments;
    Suggestions* m_suggestions;
    QPushButton* m_button;
    QHBoxLayout* m_tools;
    QWidget* m_note = nullptr;
    QString m_lastExample;
    bool m_sendable = false;
    bool m_otherWorkRunning = false;
    /// This timer runs after Send is clicked, so that the second half of a double click does not land on Stop.
    QTimer m_justSent;
};

} // namespace callsheet::ui
