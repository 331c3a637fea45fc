#include "ui/widget_view/wipes.h"

#include "ui/transcript/view_controls.h"
#include "ui/widget_view/piece_writer.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace callsheet::ui::widget_view {

Wipes::Wipes(QTextBrowser* view, QObject* parent) : QObject(parent), m_view(view) {
    view->installEventFilter(this);
    view->viewport()->installEventFilter(this);
}

QRectF Wipes::place(const QString& key, const QRectF& rect) {
    Wipe& wipe = m_wipes[key];
    wipe.rect = rect;
    return {rect.topLeft(), QSizeF(rect.width() * wipe.share, rect.height())};
}

void Wipes::drawControls(QPainter& painter, const QRectF& rect, double edge, const QFont& font) {
    const double unit = QFontMetricsF(font).height() / 16;
    painter.setClipRect(rect, Qt::IntersectClip);
    painter.setFont(font);
    const ViewLabels labels;
    for (const bool isEarlier : {true, false}) {
        const QString& name = isEarlier ? labels.before : labels.after;
        QRectF label(0, rect.top() + 8 * unit, QFontMetricsF(font).horizontalAdvance(name) + 14 * unit, 20 * unit);
        label.moveLeft(isEarlier ? rect.left() + 8 * unit : rect.right() - 8 * unit - label.width());
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 0, 0, 160));
        painter.drawRoundedRect(label, 5, 5);
        painter.setPen(Qt::white);
        painter.drawText(label, Qt::AlignCenter, name);
    }
    painter.fillRect(QRectF(edge - 1, rect.top(), 2, rect.height()), Qt::white);
    painter.translate(edge, rect.center().y());
    painter.scale(unit, unit);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawEllipse(QPointF(), 12, 12);
    painter.setBrush(QColor(0x222222));
    for (const double way : {-1.0, 1.0})
        painter.drawPolygon(QPolygonF{{2 * way, -4}, {7 * way, 0}, {2 * way, 4}});
}

bool Wipes::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return followPointer(*static_cast<QMouseEvent*>(event));
    case QEvent::KeyPress:
        return followKey(static_cast<QKeyEvent*>(event)->key());
    default:
        return false;
    }
}

bool Wipes::followPointer(const QMouseEvent& event) {
    const QPointF point =
        event.position() + QPointF(m_view->horizontalScrollBar()->value(), m_view->verticalScrollBar()->value());
    if (event.button() == Qt::LeftButton && event.type() != QEvent::MouseButtonRelease) {
        QAbstractTextDocumentLayout* layout = m_view->document()->documentLayout();
        m_dragged = layout->formatAt(point).stringProperty(EarlierPictureProperty);
        m_clicked = m_dragged;
    }
    if (m_dragged.isEmpty())
        return false;
    const QRectF rect = m_wipes.value(m_dragged).rect;
    moveWipe(m_dragged, (point.x() - rect.left()) / std::max(1.0, rect.width()));
    if (event.type() == QEvent::MouseButtonRelease)
        m_dragged.clear();
    return true;
}

/// Tab selects a wipe as it does any link.
QString Wipes::selectedWipe() const {
    QTextCursor cursor = m_view->textCursor();
    if (cursor.selectionEnd() - cursor.selectionStart() != 1)
        return {};
    cursor.setPosition(cursor.selectionEnd());
    return cursor.charFormat().stringProperty(EarlierPictureProperty);
}

bool Wipes::followKey(int key) {
    constexpr double step = 0.05;
    static const QHash<int, double> moves{
        {Qt::Key_Left, -step}, {Qt::Key_Right, step}, {Qt::Key_Home, -1}, {Qt::Key_End, 1}};
    if (!moves.contains(key)) {
        m_clicked.clear();
        return false;
    }
    const QString wipe = m_clicked.isEmpty() ? selectedWipe() : m_clicked;
    if (!wipe.isEmpty())
        moveWipe(wipe, m_wipes.value(wipe).share + moves[key]);
    return !wipe.isEmpty();
}

void Wipes::moveWipe(const QString& key, double share) {
    m_wipes[key].share = std::clamp(share, 0.0, 1.0);
    m_view->viewport()->update();
}

} // namespace callsheet::ui::widget_view
