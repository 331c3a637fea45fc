#include "ui/theme/flat_style.h"

#include "ui/theme/icon_engine.h"

#include <QGuiApplication>
#include <QPainter>
#include <QStyleOption>

namespace callsheet::ui {
namespace {

QRect centredSquare(const QRect& within, int side) {
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, within);
}

void drawCheckBox(const QStyleOption& option, QPainter* painter) {
    const bool partly = option.state.testFlag(QStyle::State_NoChange);
    const bool filled = partly || option.state.testFlag(QStyle::State_On);
    const QRect box = centredSquare(option.rect, 14);
    const QPalette palette = QGuiApplication::palette();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setOpacity(option.state.testFlag(QStyle::State_Enabled) ? 1 : 0.45);
    painter->setPen(palette.color(filled ? QPalette::Highlight : QPalette::PlaceholderText));
    painter->setBrush(filled ? palette.highlight() : QBrush());
    painter->drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 2.5, 2.5);
    if (filled)
        colouredIcon(partly ? Icon::Dash : Icon::Check, [&] {
            return palette.highlightedText().color();
        }).paint(painter, box);
    painter->restore();
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) {
        drawCheckBox(*option, painter);
    } else if (element != PE_IndicatorBranch) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    } else if (option->state.testFlag(State_Children)) {
        const Icon arrow = option->state.testFlag(State_Open) ? Icon::Down : Icon::Right;
        colouredIcon(arrow, [option] {
            return option->palette.placeholderText().color();
        }).paint(painter, centredSquare(option->rect, 11));
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const {
    if (hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, data);
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    // Qt would search the desktop's whole icon theme for this icon, which delays the start.
    if (icon == SP_LineEditClearButton)
        return colouredIcon(Icon::Close, [] { return QGuiApplication::palette().placeholderText().color(); });
    return QProxyStyle::standardIcon(icon, option, widget);
}

} // namespace callsheet::ui
