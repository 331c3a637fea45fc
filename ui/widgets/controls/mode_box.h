#pragma once

#include "ui/widgets/controls/pill_box.h"

namespace callsheet::ui {

/// The approval mode. "Never ask" must be confirmed, and shows as a warning while it is in effect.
class ModeBox final : public PillBox {
    Q_OBJECT
public:
    ModeBox(Settings& settings, const Theme& theme);

private:
    void showMode();
    void choose(Access allowed);

    Settings& m_settings;
    const Theme& m_theme;
};

} // namespace callsheet::ui
