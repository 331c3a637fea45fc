#include "ui/chat/message_box.h"

#include <QAbstractTextDocumentLayout>
#include <QMimeData>

namespace callsheet::ui {

bool holdsAttachments(const QMimeData* data) {
    return data->hasImage() || (data->hasUrls() && data->urls().value(0).isLocalFile());
}

MessageBox::MessageBox(std::function<QStringList()> earlier) : m_earlier(std::move(earlier)) {
    setTabChangesFocus(true);
    const auto fit = [this] {
        const int lines = std::clamp(static_cast<int>(document()->size().height()), 2, 10);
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
    } else if ((key != Qt::Key_Up && key != Qt::Key_Down) || !recall(key == Qt::Key_Up ? -1 : 1)) {
        QPlainTextEdit::keyPressEvent(event);
    }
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
    return holdsAttachments(data) || QPlainTextEdit::canInsertFromMimeData(data);
}

void MessageBox::insertFromMimeData(const QMimeData* data) {
    if (holdsAttachments(data))
        Q_EMIT offered(data);
    else
        QPlainTextEdit::insertFromMimeData(data);
}

} // namespace callsheet::ui
