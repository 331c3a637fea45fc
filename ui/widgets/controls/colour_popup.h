#pragma once

#include "ui/widgets/controls/value_popup.h"

#include <QLineEdit>
#include <QSlider>
#include <array>

namespace callsheet::ui {

/// A colour is picked by its hue, saturation and brightness, or typed as `#rrggbb` or by its English name.
class ColourPopup final : public ValuePopup {
    Q_OBJECT
public:
    ColourPopup(const QColor& colour, QWidget* parent);

Q_SIGNALS:
    /// `resting` is false while a slider is being dragged.
    void colourSet(const QColor& colour, bool resting);

private:
    bool takeTyped() override;
    void showColour(const QColor& colour);
    void followSliders();
    void paintGrooves();

    /// Hue, saturation and brightness.
    std::array<QSlider*, 3> m_sliders{};
    QLineEdit* m_name;
};

} // namespace callsheet::ui
