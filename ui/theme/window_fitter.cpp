#include "ui/theme/window_fitter.h"

#include <QDialog>
#include <QEvent>
#include <QGuiApplication>
#include <QPainterPath>
#include <QScreen>

namespace callsheet::ui {
namespace {

/// A see-through window would have black corners on a desktop without a compositor, while a mask works on any.
void roundCorners(QWidget* popup) {
    constexpr double radius = 6;
    // This platform warns at each mask.
    if (QGuiApplication::platformName() == "offscreen")
        return;
    QPainterPath shape;
    shape.addRoundedRect(popup->rect(), radius, radius);
    popup->setMask(shape.toFillPolygon().toPolygon());
}

void fitDialog(QWidget* dialog) {
    // The system's icon and buttons share the title bar, and its font may be wider than ours.
    constexpr int besideTitle = 220;
    constexpr QSize frame(16, 48);
    const int titleWidth = dialog->fontMetrics().horizontalAdvance(dialog->windowTitle()) * 6 / 5;
    // Qt's own file dialog, for a desktop that has none, starts too small for its columns.
    const QSize least = dialog->inherits("QFileDialog") ? QSize(820, 520) : QSize(titleWidth + besideTitle, 0);
    QSize size = dialog->size().expandedTo(least);
    size = size.boundedTo(dialog->screen()->availableSize() - frame);
    if (size == dialog->size())
        return;
    const QPoint middle = dialog->geometry().center();
    dialog->resize(size);
    const QRect room = dialog->screen()->availableGeometry();
    const QPoint corner = middle - dialog->rect().center();
    dialog->move(std::max(corner.x(), room.left()), std::max(corner.y() - frame.height() / 2, room.top()));
}

} // namespace

void WindowFitter::adopt(QWidget* widget) {
    const Qt::WindowType type = widget->windowType();
    if (type == Qt::Popup || type == Qt::ToolTip || type == Qt::Dialog || type == Qt::Sheet)
        widget->installEventFilter(this);
}

bool WindowFitter::eventFilter(QObject* watched, QEvent* event) {
    const bool isShown = event->type() == QEvent::Show && !event->spontaneous();
    if (!isShown && event->type() != QEvent::Resize)
        return false;
    if (auto* dialog = qobject_cast<QDialog*>(watched); dialog == nullptr)
        roundCorners(qobject_cast<QWidget*>(watched));
    else if (isShown)
        fitDialog(dialog);
    return false;
}

} // namespace callsheet::ui
