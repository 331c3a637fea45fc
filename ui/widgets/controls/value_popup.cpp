#include "ui/widgets/controls/value_popup.h"

#include <QKeyEvent>
#include <QScreen>

namespace callsheet::ui {

ValuePopup::ValuePopup(QWidget* parent) : QFrame(parent, Qt::Popup) {
    setProperty("valuePopup", true);
    setAttribute(Qt::WA_DeleteOnClose);
}

void ValuePopup::openAt(const QRect& place) {
    constexpr int gap = 4;
    adjustSize();
    const QRect room = parentWidget()->screen()->availableGeometry();
    const bool fitsBelow = place.bottom() + gap + height() <= room.bottom();
    move(std::max(room.left(), std::min(place.left(), room.right() - width())),
         fitsBelow ? place.bottom() + gap : place.top() - gap - height());
    show();
    setFocus();
}

void ValuePopup::keyPressEvent(QKeyEvent* event) {
    m_givenUp = event->key() == Qt::Key_Escape;
    if (m_givenUp || ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && takeTyped()))
        close();
}

void ValuePopup::hideEvent(QHideEvent* /*event*/) {
    if (!m_givenUp)
        takeTyped();
    Q_EMIT closed(!m_givenUp);
}

} // namespace callsheet::ui
