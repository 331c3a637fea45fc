#include "ui/widgets/controls/pill_box.h"

#include <QStylePainter>

namespace callsheet::ui {
namespace {

constexpr int roomForIcon = 32;
constexpr int roomForArrow = 28;

} // namespace

PillBox::PillBox(const Theme& theme) : m_arrow(theme.icon(Icon::Down, "muted")) {
    setProperty("pill", true);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    connect(this, &QComboBox::currentIndexChanged, this, &QWidget::updateGeometry);
}

void PillBox::setLeadingIcon(const QIcon& icon) {
    m_icon = icon;
    update();
}

QSize PillBox::sizeHint() const {
    return {roomForIcon + fontMetrics().horizontalAdvance(currentText()) + 2 + roomForArrow,
            QComboBox::sizeHint().height()};
}

QSize PillBox::minimumSizeHint() const {
    return sizeHint().boundedTo({roomForIcon + 40 + roomForArrow, QWIDGETSIZE_MAX});
}

void PillBox::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    const int top = (height() - 14) / 2;
    m_icon.paint(&painter, {11, top, 14, 14});
    m_arrow.paint(&painter, {width() - 22, top + 1, 12, 12});
    const QRect room = rect().adjusted(roomForIcon, 0, -roomForArrow, 0);
    painter.setPen(palette().color(QPalette::ButtonText));
    painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(currentText(), Qt::ElideRight, room.width()));
}

} // namespace callsheet::ui
