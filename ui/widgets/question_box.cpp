#include "ui/widgets/question_box.h"

#include "ui/widgets/parts.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QTextEdit>
#include <QtMath>

namespace callsheet::ui {
namespace {

constexpr int questionWidth = 440;

/// A label would cut off a word that is wider than the box, such as a path.
QWidget* detailView(const QString& detail) {
    constexpr int mostLines = 18;
    auto* view = named(new QTextEdit, "questionDetail", detail.left(200));
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->document()->setDocumentMargin(0);
    view->setPlainText(detail);
    view->document()->setTextWidth(questionWidth - view->verticalScrollBar()->sizeHint().width());
    const int tallest = mostLines * view->fontMetrics().lineSpacing();
    const int height = qCeil(view->document()->size().height()) + 4;
    view->setMinimumHeight(std::min(height, tallest));
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    view->setFocusPolicy(height > tallest ? Qt::StrongFocus : Qt::NoFocus);
    return view;
}

} // namespace

QuestionBox::QuestionBox(QWidget* parent, const QString& heading, const QString& detail)
    : QDialog(parent), m_answers(row({Stretch()})) {
    static const QRegularExpression emptyLines(R"(\n{3,})");
    const QString words = detail.trimmed().replace(emptyLines, "\n\n");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle("Callsheet");
    setAccessibleDescription((heading + "\n\n" + words).trimmed());
    QLabel* title = plainLabel(heading);
    title->setObjectName("question");
    title->setMinimumWidth(questionWidth);
    m_answers->setContentsMargins(0, 8, 0, 0);
    QVBoxLayout* content = column({title, m_answers});
    if (!words.isEmpty())
        content->insertWidget(1, detailView(words), 1);
    setLayout(content);
}

QPushButton* QuestionBox::addAnswer(const char* objectName, const QString& text) {
    QPushButton* answer = button(objectName, text, [this] { accept(); });
    answer->setAutoDefault(true);
    m_answers->addWidget(answer);
    return answer;
}

QuestionBox* showMessage(QWidget* parent, const QString& heading, const QString& detail) {
    auto* box = new QuestionBox(parent, heading, detail);
    box->addAnswer("closeMessage", QObject::tr("Close"))->setFocus();
    box->open();
    return box;
}

} // namespace callsheet::ui
