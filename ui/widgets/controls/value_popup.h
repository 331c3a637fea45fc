#pragma once

#include <QFrame>

namespace callsheet::ui {

/// A small editor that opens over a value. Enter or a click elsewhere keeps what has been set, and Escape gives it up.
class ValuePopup : public QFrame {
    Q_OBJECT
public:
    /// `place` is on the screen. The popup deletes itself when it closes.
    void openAt(const QRect& place);

Q_SIGNALS:
    void closed(bool kept);

protected:
    explicit ValuePopup(QWidget* parent);
    /// Takes in what has been typed. False if that is no value.
    virtual bool takeTyped() = 0;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void hideEvent(QHideEvent* event) override;

    bool m_givenUp = false;
};

} // namespace callsheet::ui
