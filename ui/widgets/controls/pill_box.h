#pragma once

#include "ui/theme/theme.h"
#include "ui/widgets/controls/wheel_proof.h"

namespace callsheet::ui {

/// A rounded dropdown that is as wide as its present choice, with one icon for all its choices.
class PillBox : public ChoiceBox {
public:
    explicit PillBox(const Theme& theme);

    void setLeadingIcon(const QIcon& icon);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

private:
    void paintEvent(QPaintEvent* event) override;

    QIcon m_icon;
    QIcon m_arrow;
};

} // namespace callsheet::ui
