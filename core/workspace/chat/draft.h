#pragma once

#include "core/workspace/chat/attachment.h"
#include "core/workspace/chat/shown_conversation.h"

#include <QTimer>

namespace callsheet {

/// The message being written in the shown conversation. It is saved as it changes, and after it is sent it is
/// given up only once the history holds it.
class Draft : public QObject {
    Q_OBJECT
public:
    Draft(Chat& chat, ShownConversation& shown, Drafts& stored);

    /// The text is read from `source` when it is needed, so that typing copies nothing.
    void takeTextFrom(std::function<QString()> source) { m_text = std::move(source); }
    /// Shows the shown conversation's draft, and from now on that of each one opened.
    void start();
    void noteTyping();

    [[nodiscard]] const std::vector<Attachment>& attachments() const { return m_attachments; }
    /// Fails, and adds nothing, if the message has no room for it.
    Result<> attach(const Attachment& attachment);
    void removeAttachment(size_t index);
    void replaceAttachment(size_t index, const Attachment& attachment);
    /// What has been written and attached.
    [[nodiscard]] UserMessage message() const;
    /// Gives that, and leaves the draft empty.
    UserMessage takeOut();
    /// Puts a message's words before those being written, and attaches what it has.
    void takeBack(const UserMessage& message);
    /// Takes back the correction that the running turn has not used yet, if there is one.
    void editCorrection();
    /// For the next message only.
    void setWithoutSelection(bool without) { m_withoutSelection = without; }
    [[nodiscard]] bool isWithoutSelection() const { return m_withoutSelection; }

    /// Starts a turn with it, or holds it as a correction to the one that is running. Does nothing if it is empty.
    Result<> send(Approver& approver);
    /// The message that has been sent but not yet recorded, if there is one.
    [[nodiscard]] const std::optional<UserMessage>& unrecorded() const { return m_unrecorded; }
    void saveNow();

Q_SIGNALS:
    /// The message box must now hold this.
    void textReplaced(const QString& text);
    void attachmentsChanged();
    void unrecordedChanged();
    void notSaved(const QString& message);

private:
    void load();
    Result<> steer();
    void noteTurnFinished();
    void noteRecorded(const EntryPtr& entry);
    void takeBackUnrecorded();
    void setAttachments(std::vector<Attachment> attachments);
    [[nodiscard]] UserMessage attached() const;
    bool report(const Result<>& saved);

    Chat& m_chat;
    ShownConversation& m_shown;
    Drafts& m_stored;
    std::function<QString()> m_text;
    ConversationId m_conversation = 0;
    std::vector<Attachment> m_attachments;
    bool m_attachmentsUnsaved = false;
    bool m_withoutSelection = false;
    std::optional<UserMessage> m_unrecorded;
    QTimer m_pause;
};

} // namespace callsheet
