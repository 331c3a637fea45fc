#include "ui/theme/flat_controls.h"

#include "ui/theme/icon_engine.h"

#include <QGuiApplication>
#include <QPainter>
#include <QScopeGuard>

namespace callsheet::ui::flat {
namespace {

QColor paletteColour(QPalette::ColorRole role) {
    return QGuiApplication::palette().color(role);
}

QRect centredSquare(const QRect& within, int side) {
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, within);
}

/// A line of one pixel is sharp only through the middle of its pixels.
QRectF outlineOf(const QRect& rect) {
    return QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5);
}

/// Draws smoothly, and faintly for a disabled control, until the result is destroyed.
[[nodiscard]] auto smoothly(QPainter* painter, const QStyleOption& option) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setOpacity(option.state.testFlag(QStyle::State_Enabled) ? 1 : 0.45);
    return qScopeGuard([painter] { painter->restore(); });
}

} // namespace

void drawMark(QPainter* painter, Icon icon, const QRect& within, int side) {
    colouredIcon(icon, [] {
        return paletteColour(QPalette::PlaceholderText);
    }).paint(painter, centredSquare(within, side));
}

void drawCheckBox(QPainter* painter, const QStyleOption& option) {
    const bool partly = option.state.testFlag(QStyle::State_NoChange);
    const bool filled = partly || option.state.testFlag(QStyle::State_On);
    const QRect box = centredSquare(option.rect, 14);
    const auto restore = smoothly(painter, option);
    painter->setPen(paletteColour(filled ? QPalette::Highlight : QPalette::PlaceholderText));
    painter->setBrush(filled ? QBrush(paletteColour(QPalette::Highlight)) : QBrush());
    painter->drawRoundedRect(outlineOf(box), 3, 3);
    if (filled)
        colouredIcon(partly ? Icon::Dash : Icon::Check, [] {
            return paletteColour(QPalette::HighlightedText);
        }).paint(painter, box);
}

void drawRadioButton(QPainter* painter, const QStyleOption& option) {
    const bool chosen = option.state.testFlag(QStyle::State_On);
    const QRectF ring = outlineOf(centredSquare(option.rect, 14));
    const auto restore = smoothly(painter, option);
    painter->setPen(paletteColour(chosen ? QPalette::Highlight : QPalette::PlaceholderText));
    painter->setBrush(chosen ? QBrush(paletteColour(QPalette::Highlight)) : QBrush());
    painter->drawEllipse(ring);
    if (!chosen)
        return;
    painter->setBrush(paletteColour(QPalette::HighlightedText));
    painter->drawEllipse(ring.center(), 3.5, 3.5);
}

void drawField(QPainter* painter, const QStyleOption& option, bool lightsUp) {
    const bool lit = lightsUp && option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    const auto restore = smoothly(painter, option);
    painter->setPen(paletteColour(option.state.testFlag(QStyle::State_HasFocus) ? QPalette::Link : QPalette::Mid));
    painter->setBrush(paletteColour(lit ? QPalette::Midlight : QPalette::Base));
    painter->drawRoundedRect(outlineOf(option.rect), 6.5, 6.5);
}

void drawSlider(QPainter* painter, const QStyleOptionSlider& option, const QRect& handle) {
    const QPointF knob = QRectF(handle).center();
    const QRectF track = QRectF(option.rect).adjusted(2, 2, -2, -2);
    const bool lies = option.orientation == Qt::Horizontal;
    const QPointF start = lies ? QPointF(track.left(), knob.y()) : QPointF(knob.x(), track.top());
    const QPointF end = lies ? QPointF(track.right(), knob.y()) : QPointF(knob.x(), track.bottom());
    const auto restore = smoothly(painter, option);
    painter->setPen(QPen(paletteColour(QPalette::Mid), 4, Qt::SolidLine, Qt::RoundCap));
    painter->drawLine(start, end);
    painter->setPen(QPen(paletteColour(QPalette::Link), 4, Qt::SolidLine, Qt::RoundCap));
    painter->drawLine(option.upsideDown ? end : start, knob);
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    painter->setPen(focused ? QPen(paletteColour(QPalette::Link), 2) : QPen(paletteColour(QPalette::PlaceholderText)));
    painter->setBrush(paletteColour(QPalette::HighlightedText));
    constexpr double radius = sliderHandle / 2.0 - 1;
    painter->drawEllipse(knob, radius, radius);
}

void drawFocusRing(QPainter* painter, const QStyleOption& option) {
    if (!option.state.testFlag(QStyle::State_KeyboardFocusChange))
        return;
    const auto restore = smoothly(painter, option);
    painter->setPen(paletteColour(QPalette::Link));
    painter->setBrush(Qt::NoBrush);
    painter->drawRoundedRect(outlineOf(option.rect), 4, 4);
}

} // namespace callsheet::ui::flat
