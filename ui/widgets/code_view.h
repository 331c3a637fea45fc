#pragma once

#include "ui/theme/theme.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace callsheet::ui {

/// Read-only, coloured text, in which the lines of each script are numbered from 1.
class NumberedCodeView : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit NumberedCodeView(const Theme& theme);

    /// `text` is from `argumentsInFull`, which puts a bar before each line of a script. Safe on any thread.
    static QStringList linesOf(const QString& text);
    /// Shows the first lines at once, and the rest between other events. The lines of a diff are tinted by their signs.
    void setLines(QStringList lines, bool isDiff = false);
    [[nodiscard]] bool isWhole() const { return m_added == m_lines.size(); }

Q_SIGNALS:
    void becameWhole();

private:
    class Gutter;
    void resizeEvent(QResizeEvent* event) override;
    void addMoreLines();
    void tintFrom(int firstLine);
    void paintNumbers();

    const Theme& m_theme;
    QWidget* m_gutter;
    QStringList m_lines;
    qsizetype m_added = 0;
    bool m_isDiff = false;
    QTimer m_adding;
    /// The number of each line that is shown; 0 for a line without one.
    QList<int> m_numbers;
};

} // namespace callsheet::ui
