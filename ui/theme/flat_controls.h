#pragma once

#include "ui/theme/icons.h"

#include <QStyleOption>

/// The drawing of `FlatStyle`'s controls, in the colours of the application's palette.
namespace callsheet::ui::flat {

constexpr int sliderHandle = 16;

/// A muted icon in the middle of `within`.
void drawMark(QPainter* painter, Icon icon, const QRect& within, int side = 12);
void drawCheckBox(QPainter* painter, const QStyleOption& option);
void drawRadioButton(QPainter* painter, const QStyleOption& option);
/// The rounded box of a dropdown or of a number.
void drawField(QPainter* painter, const QStyleOption& option, bool lightsUp);
void drawSlider(QPainter* painter, const QStyleOptionSlider& option, const QRect& handle);
void drawFocusRing(QPainter* painter, const QStyleOption& option);

} // namespace callsheet::ui::flat
