#pragma once

#include "core/conversation/entry.h"
#include "core/level/scene/viewpoint.h"
#include "ui/theme/theme.h"

#include <QPixmap>

namespace callsheet::ui {

QPixmap pixmapOf(const Picture& picture);
/// Opens the picture in a dialog that can zoom, copy and save it. With `takeMarked`, the user can mark the picture too.
void showPicture(QWidget* parent, const Theme& theme, const Picture& picture,
                 const std::function<void(const QImage&, const level::Marks&)>& takeMarked = {});
/// Shows one picture over the other, with a slider that wipes between them.
void comparePictures(QWidget* parent, const Picture& before, const Picture& after);

} // namespace callsheet::ui
