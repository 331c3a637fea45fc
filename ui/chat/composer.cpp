#include "ui/chat/composer.h"

#include "core/agent/examples.h"
#include "ui/widgets/controls/mode_box.h"
#include "ui/widgets/parts.h"

#include <QApplication>
#include <QFileDialog>
#include <QRegularExpression>
#include <QResizeEvent>

namespace callsheet::ui {
namespace {

QStringList messagesIn(const Entries& entries) {
    QStringList messages;
    for (const EntryPtr& entry : entries)
        if (const auto* message = entry->as<UserMessage>(); message != nullptr && !message->text.isEmpty())
            messages += message->text;
    return messages;
}

} // namespace

Composer::Composer(const Shell& shell, const ShownConversation& conversation, Draft& draft, OpenLevel& level,
                   ManualCalls& calls)
    : m_shell(shell), m_conversation(conversation), m_level(level),
      m_box(named(new MessageBox([this] { return messagesIn(m_conversation.entries()); }), "message", tr("Message"))),
      m_attachments(new Attachments(shell, draft, level, calls)), m_suggestions(new Suggestions(*m_box)),
      m_button(button("send", {}, {}, [this] { press(); })),
      m_tools(row(
          {iconButton("attach", shell.theme.icon(Icon::Attach), tr("Attach pictures, PDFs or text files"),
                      [this] { chooseFiles(); }),
           iconButton("attachViewport", shell.theme.icon(Icon::Camera), tr("Attach a picture of the editor's viewport"),
                      [this] { m_attachments->addViewport(); })})) {
    setObjectName("composer");
    setProperty("card", true);
    setFocusProxy(m_box);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* mode = new ModeBox(shell.settings, shell.theme);
    mode->setProperty("flat", true);
    m_tools->setSpacing(2);
    QHBoxLayout* foot = row({m_tools, mode, Stretch(), m_button});
    foot->setSpacing(6);
    foot->setContentsMargins(4, 0, 4, 0);
    setLayout(column({m_attachments, m_box, foot}));
    layout()->setContentsMargins(8, 8, 8, 10);
    layout()->setSpacing(4);

    m_justSent.setSingleShot(true);
    connect(&m_justSent, &QTimer::timeout, this, &Composer::showState);
    m_suggestions->addSource(std::bind_front(&Composer::namesFor, this));
    // The names may arrive after the @ has been typed.
    connect(&level, &OpenLevel::changed, this, [this] {
        if (m_box->hasFocus() && QApplication::activePopupWidget() == nullptr)
            m_suggestions->refresh();
    });
    connect(&level, &OpenLevel::namesFound, this, [this] {
        if (m_box->hasFocus())
            m_suggestions->refresh();
    });
    draft.takeTextFrom([this] { return m_box->toPlainText(); });
    connect(&draft, &Draft::textReplaced, m_box, &MessageBox::setMessage);
    connect(&draft, &Draft::notSaved, this,
            [this](const QString& message) { m_shell.banners.warn("problem", message); });
    connect(m_box, &QPlainTextEdit::textChanged, &draft, &Draft::noteTyping);
    connect(m_box, &QPlainTextEdit::textChanged, this, [this] {
        if (!m_box->document()->isEmpty())
            m_level.refresh();
    });
    connect(m_box, &MessageBox::submitted, this, &Composer::sendWanted);
    connect(m_box, &MessageBox::offered, m_attachments, &Attachments::addFrom);
    connect(m_box, &MessageBox::longTextOffered, m_attachments, &Attachments::addText);
    connect(m_box, &MessageBox::refused, this,
            [this](const QString& reason) { m_shell.banners.warn("problem", reason); });
    connect(&conversation, &ShownConversation::stateChanged, this, &Composer::showState);
    showState();
}

void Composer::addTool(QWidget* tool) {
    m_tools->addWidget(tool);
}

void Composer::setNote(QWidget* note) {
    m_note = note;
    auto* foot = qobject_cast<QBoxLayout*>(m_tools->parent());
    foot->insertWidget(foot->count() - 1, note);
}

void Composer::resizeEvent(QResizeEvent* event) {
    constexpr int roomForNote = 560;
    if (m_note != nullptr)
        m_note->setVisible(width() >= roomForNote);
    if (event->size().width() != event->oldSize().width())
        showState();
    QFrame::resizeEvent(event);
}

std::vector<Suggestion> Composer::namesFor(const QString& typed) const {
    static const QRegularExpression mention(R"((?:^|[^\w@])@([^@\x{2029}]{0,40})$)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch found = mention.match(typed);
    const QString start = found.captured(1);
    // Once a name is complete, a list of suggestions would only be in the way of Enter.
    if (!found.hasMatch() || start.startsWith(' ') || m_level.named(start.trimmed()))
        return {};
    m_level.search(start);
    std::vector<Suggestion> names;
    const std::vector<NamedObject> objects = m_level.complete(start);
    for (const NamedObject& object : objects) {
        // Only its folder tells an asset from another of the same name.
        const bool needsPath = object.isAsset && std::ranges::count(objects, object.name, &NamedObject::name) > 1;
        const QString name = needsPath ? object.path.section('.', 0, 0) : object.name;
        names.push_back({m_shell.theme.icon(object.isAsset ? Icon::File : Icon::Selection, "muted"), name,
                         [box = m_box, length = static_cast<int>(start.size()), name] {
                             QTextCursor cursor = box->textCursor();
                             cursor.setPosition(cursor.position() - length, QTextCursor::KeepAnchor);
                             cursor.insertText(name + ' ');
                         }});
    }
    return names;
}

void Composer::offerExample(const QString& request) {
    const QString draft = m_box->toPlainText().trimmed();
    const bool isExample = std::exchange(m_lastExample, request) == draft ||
                           (exampleJobs() + exampleAssetJobs() + exampleRequests()).contains(draft);
    m_box->setMessage(draft.isEmpty() || isExample ? request : draft + '\n' + request);
    m_box->setFocus();
}

void Composer::setSendable(bool sendable) {
    m_sendable = sendable;
    showState();
}

void Composer::setOtherWorkRunning(bool running) {
    m_otherWorkRunning = running;
    showState();
}

void Composer::press() {
    m_box->setFocus();
    if (offersStop()) {
        Q_EMIT stopWanted();
        return;
    }
    m_justSent.start(QApplication::doubleClickInterval());
    Q_EMIT sendWanted();
}

void Composer::showState() {
    const bool stops = offersStop();
    QString hint = tr("Say what should happen. @ names an actor or asset, / runs a recipe.");
    const int room = width() - 40;
    if (m_conversation.turnIsHere())
        hint = tr("Add a correction while it works…");
    else if (m_box->fontMetrics().horizontalAdvance(hint) > room)
        hint = tr("Say what should happen");
    m_box->setPlaceholderText(m_box->fontMetrics().elidedText(hint, Qt::ElideRight, room));
    // Qt 6.4 does not repaint for a new placeholder.
    m_box->viewport()->update();
    const bool enabled = stops ? !m_justSent.isActive() : m_sendable && !m_conversation.turnIsElsewhere();
    m_button->setAccessibleName(stops ? tr("Stop") : tr("Send"));
    m_button->setText(' ' + m_button->accessibleName());
    m_button->setIcon(stops ? m_shell.theme.icon(Icon::Stop)
                            : m_shell.theme.icon(Icon::Send, enabled ? "onAccent" : "muted"));
    restyle(m_button, "primary", !stops);
    m_button->setEnabled(enabled);
}

void Composer::chooseFiles() {
    auto* dialog = new QFileDialog(this, tr("Attach pictures, PDFs or text files"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, m_attachments, &Attachments::addFiles);
    dialog->open();
}

} // namespace callsheet::ui
