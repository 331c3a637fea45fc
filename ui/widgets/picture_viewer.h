#pragma once

#include "core/conversation/entry.h"

#include <QPixmap>

namespace callsheet::ui {

QPixmap pixmapOf(const Picture& picture);
/// Opens the picture at full size in a dialog that can copy or save it.
void showPicture(QWidget* parent, const Picture& picture);

} // namespace callsheet::ui
