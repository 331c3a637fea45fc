#pragma once

#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>

namespace callsheet::ui {

/// A small dialog with a heading, a text that scrolls if it is long, and answers. Both texts are plain. It deletes
/// itself when it closes.
class QuestionBox final : public QDialog {
    Q_OBJECT
public:
    QuestionBox(QWidget* parent, const QString& heading, const QString& detail);

    /// Adds a button that closes the box, to the right of the others.
    QPushButton* addAnswer(const char* objectName, const QString& text);
    /// The heading and the detail.
    [[nodiscard]] QString text() const { return accessibleDescription(); }

private:
    QHBoxLayout* m_answers;
};

/// Shows a box whose only answer is Close.
QuestionBox* showMessage(QWidget* parent, const QString& heading, const QString& detail);

} // namespace callsheet::ui
