#include "tests/support/window/widget_probe.h"

#include "ui/widget_view/piece_writer.h"

#include <QScrollBar>
#include <QTest>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QTextFrame>

namespace callsheet::test {
namespace {

/// Neighbouring fragments with one link.
struct Anchor {
    int start = 0;
    int end = 0;
    QTextCharFormat format;
    QString text;
};

std::vector<Anchor> anchorsIn(const QTextDocument& document) {
    std::vector<Anchor> anchors;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            const QTextFragment fragment = part.fragment();
            const QTextCharFormat format = fragment.charFormat();
            if (!format.isAnchor())
                continue;
            if (anchors.empty() || anchors.back().end != fragment.position() ||
                anchors.back().format.anchorHref() != format.anchorHref())
                anchors.push_back({.start = fragment.position(), .format = format});
            anchors.back().end = fragment.position() + fragment.length();
            anchors.back().text += fragment.text();
        }
    return anchors;
}

QString withoutObjects(QString text) {
    return text.remove(QChar::ObjectReplacementCharacter);
}

} // namespace

QString WidgetProbe::text() const {
    return withoutObjects(m_view->toPlainText());
}

QStringList WidgetProbe::cards() const {
    using namespace ui::widget_view;
    QStringList texts;
    for (const QTextFrame* frame : m_view->document()->rootFrame()->childFrames())
        if (frame->format().intProperty(BoxProperty) == static_cast<int>(BoxKind::Card))
            texts += withoutObjects(
                m_view->toPlainText().mid(frame->firstPosition(), frame->lastPosition() - frame->firstPosition()));
    return texts;
}

QString WidgetProbe::marked() const {
    return m_view->extraSelections().value(0).cursor.selectedText();
}

QStringList WidgetProbe::controls() const {
    QStringList names;
    for (const Anchor& anchor : anchorsIn(*m_view->document())) {
        const QString text = withoutObjects(anchor.text).simplified();
        names +=
            text.isEmpty() ? QTextDocumentFragment::fromHtml(anchor.format.toolTip()).toPlainText().simplified() : text;
    }
    return names;
}

void WidgetProbe::clickControl(qsizetype index) {
    const QRect start = m_view->cursorRect(cursorAt(anchorsIn(*m_view->document()).at(index).start));
    QTest::mouseClick(m_view->viewport(), Qt::LeftButton, {}, start.center() + QPoint(4, 0));
}

std::pair<QWidget*, QPoint> WidgetProbe::middleOfControl(qsizetype index) const {
    const Anchor anchor = anchorsIn(*m_view->document()).at(index);
    return {m_view->viewport(),
            m_view->cursorRect(cursorAt(anchor.start)).united(m_view->cursorRect(cursorAt(anchor.end))).center()};
}

int WidgetProbe::heightOf(const QString& text) const {
    return m_view->cursorRect(cursorAt(text)).top();
}

ViewProbe::Scrolling WidgetProbe::scrolling() const {
    return {m_view->verticalScrollBar()->value(), m_view->verticalScrollBar()->maximum()};
}

void WidgetProbe::scrollTo(int position) {
    m_view->verticalScrollBar()->setValue(position);
}

bool WidgetProbe::offersLatest() const {
    return m_view->findChild<QWidget*>("latest")->isVisible();
}

void WidgetProbe::clickLatest() {
    m_view->findChild<QPushButton*>("latest")->click();
}

void WidgetProbe::copyAll() {
    QTest::keyClick(m_view, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(m_view, Qt::Key_C, Qt::ControlModifier);
}

void WidgetProbe::tag(const QString& text) {
    cursorAt(text).block().setUserState(1);
}

bool WidgetProbe::isTagged(const QString& text) const {
    return cursorAt(text).block().userState() == 1;
}

QTextCursor WidgetProbe::cursorAt(qsizetype position) const {
    QTextCursor cursor(m_view->document());
    cursor.setPosition(static_cast<int>(position));
    return cursor;
}

QTextCursor WidgetProbe::cursorAt(const QString& text) const {
    return cursorAt(m_view->document()->toRawText().indexOf(text));
}

} // namespace callsheet::test
