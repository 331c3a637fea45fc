#include "core/workspace/chat/draft.h"

namespace callsheet {
namespace {

std::vector<Attachment> attachmentsOf(const UserMessage& message) {
    std::vector<Attachment> all(message.pictures.begin(), message.pictures.end());
    all.insert(all.end(), message.files.begin(), message.files.end());
    return all;
}

} // namespace

Draft::Draft(Chat& chat, ShownConversation& shown, Drafts& stored) : m_chat(chat), m_shown(shown), m_stored(stored) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &Draft::saveNow);
}

void Draft::start() {
    connect(&m_shown, &ShownConversation::replaced, this, &Draft::load);
    connect(&m_chat.conversation(), &OpenConversation::recorded, this, &Draft::noteRecorded);
    connect(&m_chat, &Chat::turnFinished, this, &Draft::noteTurnFinished);
    connect(&m_chat, &Chat::correctionChanged, this, &Draft::noteTyping);
    load();
}

void Draft::load() {
    if (m_pause.isActive())
        saveNow();
    m_conversation = m_shown.id();
    report(m_stored.adopt(m_conversation));
    setAttachments(attachmentsOf(m_stored.attachments(m_conversation)));
    QString text = m_stored.text(m_conversation);
    if (const auto& held = m_chat.correction(); held && m_shown.turnIsHere() && text.startsWith(held->text))
        text = text.mid(held->text.size()).trimmed();
    Q_EMIT textReplaced(text);
    m_attachmentsUnsaved = false;
    m_pause.stop();
}

void Draft::noteTyping() {
    if (!m_pause.isActive())
        m_pause.start();
}

UserMessage Draft::attached() const {
    UserMessage message;
    for (const Attachment& attachment : m_attachments)
        if (const auto* picture = std::get_if<Picture>(&attachment))
            message.pictures += *picture;
        else
            message.files.push_back(std::get<TextFile>(attachment));
    return message;
}

UserMessage Draft::message() const {
    UserMessage message = attached();
    message.text = m_text().trimmed();
    return message;
}

UserMessage Draft::takeOut() {
    UserMessage taken = message();
    setAttachments({});
    Q_EMIT textReplaced({});
    saveNow();
    return taken;
}

void Draft::setAttachments(std::vector<Attachment> attachments) {
    m_attachments = std::move(attachments);
    m_attachmentsUnsaved = true;
    noteTyping();
    Q_EMIT attachmentsChanged();
}

Result<> Draft::attach(const Attachment& attachment) {
    UserMessage trial = attached();
    return attachTo(trial, attachment).map([&] {
        m_attachments.push_back(attachment);
        setAttachments(m_attachments);
    });
}

void Draft::removeAttachment(size_t index) {
    m_attachments.erase(m_attachments.begin() + static_cast<std::ptrdiff_t>(index));
    setAttachments(m_attachments);
}

void Draft::replaceAttachment(size_t index, const Attachment& attachment) {
    if (index >= m_attachments.size())
        return;
    m_attachments[index] = attachment;
    setAttachments(m_attachments);
}

Result<> Draft::steer() {
    if (m_text().trimmed().isEmpty() && m_attachments.empty())
        return {};
    // A second correction joins the first.
    editCorrection();
    return m_chat.steer(message()).map([this] {
        setAttachments({});
        Q_EMIT textReplaced({});
    });
}

void Draft::editCorrection() {
    if (const auto correction = m_chat.withdrawCorrection())
        takeBack(*correction);
}

void Draft::noteTurnFinished() {
    takeBackUnrecorded();
    // Queued, since after an answer the chat starts the next turn with it.
    const auto takeBackUnused = [this] {
        if (!m_chat.running() && m_conversation == m_chat.id())
            editCorrection();
    };
    QMetaObject::invokeMethod(this, takeBackUnused, Qt::QueuedConnection);
}

Result<> Draft::send(Approver& approver) {
    if (m_shown.turnIsElsewhere())
        return fail(tr("A turn is running in another conversation. Wait for it, or go back and stop it."));
    if (m_chat.running())
        return steer();
    saveNow();
    UserMessage message = this->message();
    if (message.isEmpty())
        return {};
    message.withoutSelection = std::exchange(m_withoutSelection, false);
    m_unrecorded = message;
    setAttachments({});
    Q_EMIT textReplaced({});
    Q_EMIT unrecordedChanged();
    auto started = m_chat.start(message, approver);
    if (!started)
        takeBackUnrecorded();
    return started;
}

void Draft::noteRecorded(const EntryPtr& entry) {
    const bool sentOne = m_unrecorded && m_chat.running() && entry->as<UserMessage>() != nullptr;
    if (sentOne) {
        m_unrecorded.reset();
        Q_EMIT unrecordedChanged();
    }
    // A new conversation gets its id with its first entry, and leaves no draft under the old one.
    const bool gotId = m_conversation == 0 && m_shown.id() != 0;
    if (gotId) {
        std::ignore = m_stored.saveText(m_conversation, {});
        std::ignore = m_stored.saveAttachments(m_conversation, {});
        m_conversation = m_shown.id();
        m_attachmentsUnsaved = true;
    }
    if (sentOne || gotId)
        saveNow();
}

void Draft::takeBackUnrecorded() {
    const std::optional<UserMessage> message = std::exchange(m_unrecorded, std::nullopt);
    if (!message)
        return;
    Q_EMIT unrecordedChanged();
    takeBack(*message);
}

void Draft::takeBack(const UserMessage& message) {
    Q_EMIT textReplaced((message.text + '\n' + m_text()).trimmed());
    for (const Attachment& attachment : attachmentsOf(message))
        report(attach(attachment));
}

void Draft::saveNow() {
    m_pause.stop();
    // The stored draft is still the only copy of that message.
    if (m_unrecorded)
        return;
    // A correction is in no history until the model is sent it.
    const auto& held = m_chat.correction();
    report(m_stored.saveText(m_conversation,
                             (held && m_conversation == m_chat.id() ? held->text + '\n' : QString()) + m_text()));
    if (m_attachmentsUnsaved)
        m_attachmentsUnsaved = !report(m_stored.saveAttachments(m_conversation, attached()));
}

bool Draft::report(const Result<>& saved) {
    if (!saved)
        Q_EMIT notSaved(saved.error().message);
    return saved.has_value();
}

} // namespace callsheet
