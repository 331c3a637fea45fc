#include "ui/widgets/pictures/picture_canvas.h"

#include "ui/widgets/parts.h"

#include <QPainter>
#include <QWheelEvent>
#include <cmath>

namespace callsheet::ui {

PictureCanvas::PictureCanvas(const QPixmap& picture) : m_picture(picture), m_centre(QRectF(picture.rect()).center()) {
    named(this, "picture", tr("Picture"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setTool(Tool::Drag);
}

void PictureCanvas::setTool(Tool tool) {
    m_tool = tool;
    setCursor(tool == Tool::Drag ? Qt::OpenHandCursor : Qt::CrossCursor);
}

double PictureCanvas::zoom() const {
    const QSizeF size = m_picture.size().expandedTo({1, 1});
    return m_zoom.value_or(std::min(width() / size.width(), height() / size.height()));
}

double PictureCanvas::penWidth() const {
    return std::max(2.0, m_picture.width() / 220.0);
}

QTransform PictureCanvas::view() const {
    return QTransform()
        .translate(width() / 2.0, height() / 2.0)
        .scale(zoom(), zoom())
        .translate(-m_centre.x(), -m_centre.y());
}

void PictureCanvas::zoomBy(double factor) {
    m_zoom = std::clamp(zoom() * factor, 0.05, 16.0);
    update();
}

void PictureCanvas::pan(QPointF shift) {
    const QPointF centre = m_centre - shift / zoom();
    m_centre = {std::clamp<double>(centre.x(), 0, m_picture.width()),
                std::clamp<double>(centre.y(), 0, m_picture.height())};
    update();
}

void PictureCanvas::draw(QPainter& painter) const {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawPixmap(m_picture.rect(), m_picture);
    painter.setPen(QPen(QColor(0xff2d2d), penWidth(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const level::Mark& mark : m_marks)
        painter.drawPath(pathOf(mark));
}

void PictureCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setTransform(view());
    draw(painter);
}

void PictureCanvas::wheelEvent(QWheelEvent* event) {
    const QPointF underPointer = view().inverted().map(event->position());
    zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0));
    pan(event->position() - view().map(underPointer));
}

/// With a marking tool, Space adds a mark in the middle. The arrow keys move the mark, or stretch it with Shift.
void PictureCanvas::keyPressEvent(QKeyEvent* event) {
    const double step = m_picture.width() / 60.0;
    const QMap<int, QPointF> moves{
        {Qt::Key_Left, {-step, 0}}, {Qt::Key_Right, {step, 0}}, {Qt::Key_Up, {0, -step}}, {Qt::Key_Down, {0, step}}};
    if (m_tool != Tool::Drag && event->key() == Qt::Key_Space) {
        const QPointF reach(4 * step, 4 * step);
        startMark(m_centre - reach);
        stretchMarkTo(m_centre + reach);
    } else if (m_tool != Tool::Drag && isMarked() && moves.contains(event->key())) {
        if (!event->modifiers().testFlag(Qt::ShiftModifier))
            m_marks.back().start += moves[event->key()];
        stretchMarkTo(m_marks.back().end + moves[event->key()]);
    } else if (moves.contains(event->key())) {
        pan(-moves[event->key()] * zoom());
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PictureCanvas::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
    if (m_tool != Tool::Drag)
        startMark(view().inverted().map(m_pointer));
}

void PictureCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF before = std::exchange(m_pointer, event->position());
    if (m_tool == Tool::Drag)
        pan(m_pointer - before);
    else if (isMarked())
        stretchMarkTo(view().inverted().map(m_pointer));
}

void PictureCanvas::startMark(QPointF start) {
    m_marks.push_back({m_tool == Tool::Circle ? level::Mark::Shape::Circle : level::Mark::Shape::Arrow, start, start});
}

void PictureCanvas::stretchMarkTo(QPointF end) {
    m_marks.back().end = end;
    update();
}

QPainterPath PictureCanvas::pathOf(const level::Mark& mark) const {
    const auto& [shape, start, end] = mark;
    QPainterPath path(start);
    if (shape == level::Mark::Shape::Circle) {
        path.addEllipse(QRectF(start, end).normalized());
    } else if (start != end) {
        path.lineTo(end);
        const double headLength = penWidth() * 6;
        for (const double spread : {-25.0, 25.0}) {
            path.moveTo(end);
            path.lineTo(QLineF::fromPolar(headLength, QLineF(end, start).angle() + spread).translated(end).p2());
        }
    }
    return path;
}

level::Marks PictureCanvas::marks() const {
    const QPointF middle = QRectF(m_picture.rect()).center();
    level::Marks marks;
    // A click without a drag draws nothing.
    for (const auto& [shape, start, end] : m_marks)
        if (start != end)
            marks.push_back({shape, (start - middle) / m_picture.width(), (end - middle) / m_picture.width()});
    return marks;
}

void PictureCanvas::removeLastMark() {
    if (isMarked())
        m_marks.pop_back();
    update();
}

QImage PictureCanvas::marked() const {
    QImage image(m_picture.size(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    draw(painter);
    return image;
}

} // namespace callsheet::ui
