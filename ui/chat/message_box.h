#pragma once

#include <QPlainTextEdit>

namespace callsheet::ui {

/// The user's text box, which grows with its text, sends on Enter, and recalls earlier messages with Up and Down.
class MessageBox : public QPlainTextEdit {
    Q_OBJECT
public:
    /// `earlier` gives the conversation's messages, oldest first.
    explicit MessageBox(std::function<QStringList()> earlier);

    /// Sets the text, and puts the cursor at its end.
    void setMessage(const QString& text);

    /// While this list shows, Enter and Tab belong to it.
    void setSuggesting(const QWidget* list) { m_suggestions = list; }

Q_SIGNALS:
    void submitted();
    /// Page Up, Page Down or Ctrl+End was pressed, which are for the conversation above.
    void scrollWanted(int key);
    /// Pictures or files were pasted or dropped.
    void offered(const QMimeData* data);
    /// A text was pasted or dropped that is too long to be edited here.
    void longTextOffered(const QString& text);
    void refused(const QString& reason);

private:
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    [[nodiscard]] bool canInsertFromMimeData(const QMimeData* data) const override;
    void insertFromMimeData(const QMimeData* data) override;
    bool recall(int step);

    std::function<QStringList()> m_earlier;
    qsizetype m_recalled = 0;
    const QWidget* m_suggestions = nullptr;
};

/// Whether the data has local files, or a picture that is more than a rendering of its text.
bool hasAttachments(const QMimeData* data);

} // namespace callsheet::ui
