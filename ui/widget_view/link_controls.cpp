#include "ui/widget_view/link_controls.h"

#include "ui/widget_view/links.h"
#include "ui/widget_view/piece_writer.h"

#include <QMouseEvent>
#include <QTextBlock>

namespace callsheet::ui::widget_view {

LinkControls::LinkControls(QTextBrowser& view, std::function<void(const ControlDrag&)> dragged)
    : QObject(&view), m_view(view), m_dragged(std::move(dragged)) {
    view.viewport()->installEventFilter(this);
    view.installEventFilter(this);
}

QTextCursor LinkControls::linkNear(const QString& link, int position) const {
    // A card is never longer than this, and a whole conversation would take long to search.
    constexpr int reach = 20'000;
    QTextCursor found;
    for (QTextBlock block = m_view.document()->findBlock(std::max(0, position - reach));
         block.isValid() && block.position() < position + reach; block = block.next()) {
        QTextCursor run;
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            const QTextFragment fragment = part.fragment();
            if (fragment.charFormat().anchorHref() != link)
                continue;
            if (run.isNull()) {
                run = QTextCursor(block);
                run.setPosition(fragment.position());
            }
            run.setPosition(fragment.position() + fragment.length(), QTextCursor::KeepAnchor);
        }
        if (!run.isNull() &&
            (found.isNull() || std::abs(run.anchor() - position) < std::abs(found.anchor() - position)))
            found = run;
    }
    return found;
}

QRect LinkControls::placeOf(const QTextCursor& link) const {
    QTextCursor start = link;
    start.setPosition(link.selectionStart());
    return m_view.cursorRect(start).united(m_view.cursorRect(link)).translated(m_view.viewport()->pos());
}

QRect LinkControls::placeOfLastUsed() const {
    const QTextCursor focused = m_view.textCursor();
    return focused.hasSelection() && focused.charFormat().isAnchor() ? placeOf(focused) : m_lastPressed;
}

void LinkControls::keepingFocus(const std::function<void()>& change) {
    const QTextCursor before = m_view.textCursor();
    const QString link = m_usesKeyboard && before.hasSelection() ? before.charFormat().anchorHref() : QString();
    const int position = before.selectionStart();
    const bool isOnLink = !link.isEmpty() && linkNear(link, position).selectedText() == before.selectedText();
    change();
    if (!isOnLink || m_view.textCursor().hasSelection())
        return;
    if (const QTextCursor again = linkNear(link, position); !again.isNull())
        m_view.setTextCursor(again);
}

/// The text document forgets its link when a popup takes the focus, and Tab would then start from the top.
void LinkControls::holdKeyboardsPlace() {
    const QTextCursor focused = m_view.textCursor();
    if (focused.hasSelection())
        m_lastFocused = {focused.charFormat().anchorHref(), focused.selectionStart()};
    else if (const auto [link, position] = std::exchange(m_lastFocused, {}); !link.isEmpty())
        if (const QTextCursor again = linkNear(link, position); !again.isNull())
            m_view.setTextCursor(again);
}

bool LinkControls::press(const QMouseEvent& event) {
    const QString link = m_view.anchorAt(event.pos());
    if (link.isEmpty() || event.button() != Qt::LeftButton)
        return false;
    const QTextCursor run = linkNear(link, m_view.cursorForPosition(event.pos()).position());
    if (run.isNull())
        return false;
    m_lastPressed = placeOf(run);
    if (!run.charFormat().boolProperty(DraggedProperty))
        return false;
    QTextCursor unselected = m_view.textCursor();
    unselected.setPosition(run.selectionStart());
    m_view.setTextCursor(unselected);
    const Press& pressed =
        m_press.emplace(Press{link, m_lastPressed, event.position().x(), run.charFormat().hasProperty(SliderProperty)});
    if (pressed.isMoving)
        report(pressed, pressed.x, false);
    return true;
}

void LinkControls::report(const Press& press, double x, bool ended) const {
    m_dragged({.key = actionOf(QUrl(press.link)).value_or(document::Action()).argument,
               .distance = x - press.x,
               .along = (x + m_view.viewport()->x() - press.place.x()) / press.place.width(),
               .ended = ended});
}

bool LinkControls::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::MouseButtonPress)
        m_usesKeyboard = event->type() == QEvent::KeyPress;
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::FocusIn)
        holdKeyboardsPlace();
    else if (event->type() == QEvent::MouseButtonPress)
        m_lastFocused = {};
    const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
    if (mouse == nullptr || watched != m_view.viewport())
        return false;
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick)
        return press(*mouse);
    if (!m_press)
        return false;
    constexpr double slack = 3;
    const double x = mouse->position().x();
    const bool ended = !mouse->buttons().testFlag(Qt::LeftButton);
    m_press->isMoving = m_press->isMoving || std::abs(x - m_press->x) > slack;
    const Press pressed = *m_press;
    if (ended)
        m_press.reset();
    if (pressed.isMoving)
        report(pressed, x, ended);
    else if (ended)
        Q_EMIT m_view.anchorClicked(QUrl(pressed.link));
    return true;
}

} // namespace callsheet::ui::widget_view
