#pragma once

#include "ui/theme/icons.h"

#include <QIcon>
#include <functional>

namespace callsheet::ui {

/// An icon that is sharp at any scale, in the colour that `colour` gives at the time of drawing.
QIcon colouredIcon(Icon icon, std::function<QColor()> colour);

} // namespace callsheet::ui
