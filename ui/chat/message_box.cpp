#include "ui/chat/message_box.h"

#include "core/base/limits.h"
#include "ui/widgets/parts.h"

#include <QAbstractTextDocumentLayout>
#include <QMimeData>
#include <QRegularExpression>

namespace callsheet::ui {

bool hasAttachments(const QMimeData* data) {
    static const QRegularExpression onlyAnAddress(R"(\A(?:\w+://|data:|blob:)\S*+\z)");
    if (data->urls().value(0).isLocalFile())
        return true;
    if (!data->hasImage())
        return false;
    // A spreadsheet adds a picture to its cells, and a browser adds an address to its picture.
    const QString text = data->text().trimmed();
    return text.isEmpty() || (text.contains(onlyAnAddress) && !data->html().contains("<table", Qt::CaseInsensitive));
}

MessageBox::MessageBox(std::function<QStringList()> earlier) : m_earlier(std::move(earlier)) {
    setTabChangesFocus(true);
    wrapLongLinesQuickly(this);
    const auto fit = [this] {
        const int lines = std::clamp(static_cast<int>(document()->size().height()), 1, 8);
        setFixedHeight((lines * fontMetrics().lineSpacing()) + 12);
    };
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, fit);
    fit();
}

void MessageBox::setMessage(const QString& text) {
    setPlainText(text);
    moveCursor(QTextCursor::End);
}

void MessageBox::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (m_suggestions != nullptr && m_suggestions->isVisible() &&
        (enter || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
        event->ignore();
    } else if (enter) {
        if (event->modifiers().testFlag(Qt::ShiftModifier))
            insertPlainText("\n");
        else
            Q_EMIT submitted();
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown ||
               (event->matches(QKeySequence::MoveToEndOfDocument) && textCursor().atEnd())) {
        Q_EMIT scrollWanted(key);
    } else if ((key != Qt::Key_Up && key != Qt::Key_Down) || !recall(key == Qt::Key_Up ? -1 : 1)) {
        QPlainTextEdit::keyPressEvent(event);
    }
}

bool MessageBox::focusNextPrevChild(bool next) {
    return (m_suggestions == nullptr || !m_suggestions->isVisible()) && QPlainTextEdit::focusNextPrevChild(next);
}

bool MessageBox::recall(int step) {
    const QStringList earlier = m_earlier();
    if (document()->isEmpty())
        m_recalled = earlier.size();
    // Only an empty box or an untouched recalled message is replaced, and only from its first or last line.
    QTextCursor moved = textCursor();
    if (toPlainText() != earlier.value(m_recalled) ||
        moved.movePosition(step < 0 ? QTextCursor::Up : QTextCursor::Down))
        return false;
    m_recalled = std::clamp<qsizetype>(m_recalled + step, 0, earlier.size());
    setMessage(earlier.value(m_recalled));
    return true;
}

bool MessageBox::canInsertFromMimeData(const QMimeData* data) const {
    return hasAttachments(data) || QPlainTextEdit::canInsertFromMimeData(data);
}

void MessageBox::insertFromMimeData(const QMimeData* data) {
    // A longer text in the box would slow down every later key press.
    constexpr qsizetype longestInBox = 20'000;
    if (hasAttachments(data)) {
        Q_EMIT offered(data);
    } else if (const QString text = data->text(); text.size() > limits::promptCharacters) {
        Q_EMIT refused(tr("The text is longer than %L1 characters. Paste a part of it.").arg(limits::promptCharacters));
    } else if (text.size() > longestInBox) {
        textCursor().removeSelectedText();
        Q_EMIT longTextOffered(text);
    } else {
        QPlainTextEdit::insertFromMimeData(data);
    }
}

} // namespace callsheet::ui
