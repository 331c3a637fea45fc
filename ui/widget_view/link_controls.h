#pragma once

#include "ui/transcript/transcript_view.h"

#include <QTextBrowser>

namespace callsheet::ui::widget_view {

/// Makes the links of a text document work as a card's controls: numbers and sliders are dragged, an editor can open
/// over a link, and the keyboard's place outlasts the drawing of its card.
class LinkControls final : public QObject {
public:
    LinkControls(QTextBrowser& view, std::function<void(const ControlDrag&)> dragged);

    /// Of the link that was pressed last, or that the keyboard is on. In the view's coordinates.
    [[nodiscard]] QRect placeOfLastUsed() const;
    /// Makes a change to the document, and puts the keyboard back on its link if that was written anew.
    void keepingFocus(const std::function<void()>& change);

private:
    struct Press {
        QString link;
        QRect place;
        double x = 0;
        bool isMoving = false;
    };

    bool eventFilter(QObject* watched, QEvent* event) override;
    void holdKeyboardsPlace();
    bool press(const QMouseEvent& event);
    void report(const Press& press, double x, bool ended) const;
    /// Selects the run of this link that is nearest to a position of the document. Null if none is near.
    [[nodiscard]] QTextCursor linkNear(const QString& link, int position) const;
    [[nodiscard]] QRect placeOf(const QTextCursor& link) const;

    QTextBrowser& m_view;
    std::function<void(const ControlDrag&)> m_dragged;
    std::optional<Press> m_press;
    QRect m_lastPressed;
    /// The link that a key was last pressed on, and its position.
    std::pair<QString, int> m_lastFocused;
    /// A click selects a link too, but that selection is not to come back.
    bool m_usesKeyboard = true;
};

} // namespace callsheet::ui::widget_view
