#include "ui/widgets/code_view.h"

#include "ui/widgets/code_highlighter.h"
#include "ui/widgets/parts.h"

#include <QPainter>
#include <QTextBlock>

namespace callsheet::ui {
namespace {

/// Qt lays out a whole line to show any of it, so a long line is split, with an arrow at each break.
QString inShortLines(const QString& text) {
    constexpr qsizetype longestLine = 2000;
    QString broken;
    qsizetype length = 0;
    for (const QChar letter : text) {
        length = letter == '\n' ? 0 : length + 1;
        if (length > longestLine && !letter.isLowSurrogate()) {
            broken += "\n↪ ";
            length = 1;
        }
        broken += letter;
    }
    return broken;
}

} // namespace

class NumberedCodeView::Gutter final : public QWidget {
public:
    using QWidget::QWidget;

private:
    void paintEvent(QPaintEvent* /*event*/) override { static_cast<NumberedCodeView*>(parent())->paintNumbers(); }
};

NumberedCodeView::NumberedCodeView(const Theme& theme) : m_theme(theme), m_gutter(new Gutter(this)) {
    setFont(codeFont());
    setReadOnly(true);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setWordWrapMode(QTextOption::WrapAnywhere);
    m_adding.callOnTimeout(this, &NumberedCodeView::addMoreLines);
    new CodeHighlighter(document(), theme);
    connect(&theme, &Theme::changed, this, [this] { tintFrom(0); });
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, [this] { m_gutter->update(); });
}

QStringList NumberedCodeView::linesOf(const QString& text) {
    return inShortLines(text).split('\n');
}

void NumberedCodeView::setLines(QStringList lines, bool isDiff) {
    m_isDiff = isDiff;
    m_lines = std::move(lines);
    m_added = 0;
    m_numbers.clear();
    int number = 0;
    int highest = 0;
    for (const QString& line : std::as_const(m_lines)) {
        const bool continues = line.startsWith(u'↪');
        if (!continues)
            number = line.startsWith(u'│') ? number + 1 : 0;
        m_numbers += continues ? 0 : number;
        highest = std::max(highest, number);
    }
    m_gutter->setFixedWidth(highest == 0 ? 8 : fontMetrics().horizontalAdvance(QString::number(highest)) + 14);
    setViewportMargins(m_gutter->width(), 0, 0, 0);
    clear();
    m_adding.start(0);
    addMoreLines();
    moveCursor(QTextCursor::Start);
}

void NumberedCodeView::addMoreLines() {
    constexpr qsizetype mostCharacters = 8000;
    constexpr qsizetype mostLines = 250;
    const qsizetype end = std::min(m_lines.size(), m_added + mostLines);
    QString more;
    for (; m_added < end && more.size() < mostCharacters; ++m_added)
        more += (m_added == 0 ? "" : "\n") + m_lines.at(m_added);
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    const int firstLine = cursor.blockNumber();
    cursor.insertText(more);
    tintFrom(firstLine);
    if (isWhole()) {
        m_adding.stop();
        Q_EMIT becameWhole();
    }
}

void NumberedCodeView::tintFrom(int firstLine) {
    for (QTextBlock line = document()->findBlockByNumber(firstLine); m_isDiff && line.isValid(); line = line.next()) {
        const QString text = line.text();
        QTextBlockFormat format = text.startsWith(u'↪') ? line.previous().blockFormat() : QTextBlockFormat();
        if (text.startsWith('+') || text.startsWith('-'))
            format.setBackground(m_theme.colour(text.startsWith('+') ? "added" : "removed"));
        QTextCursor(line).setBlockFormat(format);
    }
}

void NumberedCodeView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    m_gutter->setGeometry(contentsRect());
}

void NumberedCodeView::paintNumbers() {
    QPainter painter(m_gutter);
    painter.setFont(font());
    painter.setPen(m_theme.colour("muted"));
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        const int top = qRound(blockBoundingGeometry(line).translated(contentOffset()).top());
        if (top > height())
            break;
        if (const int number = m_numbers.value(line.blockNumber()); number > 0)
            painter.drawText(0, top, m_gutter->width(), fontMetrics().height(), Qt::AlignRight,
                             QString::number(number));
    }
}

} // namespace callsheet::ui
