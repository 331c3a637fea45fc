#pragma once

#include <QComboBox>
#include <QWheelEvent>

/// Controls whose value changes only on purpose.
namespace callsheet::ui {

/// A control that leaves the mouse wheel to the page around it.
template <typename Control>
class WheelProof : public Control {
public:
    WheelProof() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// A dropdown that changes only from its open list. When closed, it ignores letters, and the arrows open it.
class ChoiceBox : public WheelProof<QComboBox> {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int key = event->key();
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_Space || key == Qt::Key_F4)
            showPopup();
        else
            event->ignore();
    }
    void inputMethodEvent(QInputMethodEvent* event) override { event->ignore(); }
};

} // namespace callsheet::ui
