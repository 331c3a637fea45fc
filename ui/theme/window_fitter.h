#pragma once

#include <QObject>

namespace callsheet::ui {

/// Gives every pop-up its round corners, and every dialog room for its title and a size that fits the screen.
class WindowFitter final : public QObject {
public:
    using QObject::QObject;

    /// Follows the widget from now on, if it is a pop-up or a dialog.
    void adopt(QWidget* widget);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace callsheet::ui
