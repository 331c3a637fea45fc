#include "ui/theme/flat_style.h"

#include "ui/theme/flat_controls.h"
#include "ui/theme/icon_engine.h"
#include "ui/theme/window_fitter.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialog>

namespace callsheet::ui {
namespace {

/// As high as a button and a line of text in resources/widgets.qss.
constexpr int fieldHeight = 31;
constexpr int beforeFieldText = 7;
constexpr int fieldArrowWidth = 28;

QRect partOfField(const QRect& field, bool isText) {
    return isText ? field.adjusted(beforeFieldText, 2, -fieldArrowWidth, -2)
                  : field.adjusted(field.width() - fieldArrowWidth, 0, 0, 0);
}

/// A little below its dropdown, and wide enough for the longest choice.
QRect placeOfList(const QRect& field, const QWidget* widget) {
    constexpr int gap = 3;
    constexpr int aroundChoices = 24;
    constexpr int widest = 640;
    const auto* box = qobject_cast<const QComboBox*>(widget);
    QRect place = field.adjusted(0, -gap, 0, gap);
    if (box != nullptr)
        place.setWidth(std::max(field.width(), std::min(box->view()->sizeHintForColumn(0) + aroundChoices, widest)));
    return place;
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion"), m_windowFitter(new WindowFitter(this)) {}

/// Windows has fonts of its own for item views, menus and tips. Qt brings them back with each new style, and so with
/// the first style sheet, just before it calls this.
void FlatStyle::polish(QApplication* application) {
    QProxyStyle::polish(application);
    QApplication::setFont(QApplication::font());
}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    m_windowFitter->adopt(widget);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return flat::drawCheckBox(painter, *option);
    case PE_IndicatorRadioButton:
        return flat::drawRadioButton(painter, *option);
    case PE_FrameFocusRect:
        return flat::drawFocusRing(painter, *option);
    case PE_IndicatorMenuCheckMark:
        return flat::drawMark(painter, Icon::Check, option->rect, 14);
    case PE_IndicatorArrowRight:
        return flat::drawMark(painter, Icon::Right, option->rect, 11);
    case PE_IndicatorBranch:
        if (option->state.testFlag(State_Children))
            flat::drawMark(painter, option->state.testFlag(State_Open) ? Icon::Down : Icon::Right, option->rect, 11);
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    if (const auto* box = qstyleoption_cast<const QStyleOptionComboBox*>(option);
        control == CC_ComboBox && box != nullptr) {
        flat::drawField(painter, *option, !box->editable);
        flat::drawMark(painter, Icon::Down, part(SC_ComboBoxArrow));
    } else if (const auto* number = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
               control == CC_SpinBox && number != nullptr) {
        flat::drawField(painter, *option, false);
        if (number->buttonSymbols == QAbstractSpinBox::NoButtons)
            return;
        flat::drawMark(painter, Icon::Up, part(SC_SpinBoxUp).translated(0, 2), 10);
        flat::drawMark(painter, Icon::Down, part(SC_SpinBoxDown).translated(0, -2), 10);
    } else if (const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
               control == CC_Slider && slider != nullptr) {
        flat::drawSlider(painter, *slider, part(SC_SliderHandle));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const QRect field = option->rect;
    if (control == CC_ComboBox && part == SC_ComboBoxListBoxPopup)
        return placeOfList(field, widget);
    if (control == CC_ComboBox && (part == SC_ComboBoxEditField || part == SC_ComboBoxArrow))
        return partOfField(field, part == SC_ComboBoxEditField);
    const auto* number = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
    if (control != CC_SpinBox || number == nullptr || part == SC_SpinBoxFrame)
        return QProxyStyle::subControlRect(control, option, part, widget);
    if (number->buttonSymbols == QAbstractSpinBox::NoButtons)
        return part == SC_SpinBoxEditField ? field.adjusted(beforeFieldText, 2, -beforeFieldText, -2) : QRect();
    const QRect place = partOfField(field, part == SC_SpinBoxEditField);
    const int half = field.height() / 2;
    return place.adjusted(0, part == SC_SpinBoxDown ? half : 0, 0, part == SC_SpinBoxUp ? -half : 0);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    if (type != CT_ComboBox && type != CT_SpinBox)
        return QProxyStyle::sizeFromContents(type, option, contents, widget);
    const auto* number = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
    const bool hasArrow = number == nullptr || number->buttonSymbols != QAbstractSpinBox::NoButtons;
    return {contents.width() + beforeFieldText + 4 + (hasArrow ? fieldArrowWidth : beforeFieldText),
            std::max(fieldHeight, option->fontMetrics.height() + 8)};
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_SliderLength:
    case PM_SliderThickness:
        return flat::sliderHandle;
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
        return 8;
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin:
        if (qobject_cast<const QDialog*>(widget) != nullptr)
            return 18;
        break;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        if (widget != nullptr && qobject_cast<const QDialog*>(widget->window()) != nullptr)
            return 9;
        break;
    default:
        break;
    }
    return QProxyStyle::pixelMetric(metric, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const {
    if (hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
        return 0;
    if (hint == SH_ComboBox_PopupFrameStyle)
        return QFrame::NoFrame;
    return QProxyStyle::styleHint(hint, option, widget, data);
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    // Qt would search the desktop's whole icon theme for this icon, which delays the start.
    if (icon == SP_LineEditClearButton)
        return colouredIcon(Icon::Close, [] { return QGuiApplication::palette().placeholderText().color(); });
    return QProxyStyle::standardIcon(icon, option, widget);
}

} // namespace callsheet::ui
