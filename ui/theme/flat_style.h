#pragma once

#include <QProxyStyle>

namespace callsheet::ui {

class WindowFitter;

/// Fusion, with the flat and rounded controls of the chat. resources/widgets.qss gives the rest of the look; a control
/// with an arrow or a mark is drawn here, since a style sheet can take those only from picture files.
class FlatStyle final : public QProxyStyle {
public:
    FlatStyle();

    using QProxyStyle::polish;
    void polish(QApplication* application) override;
    void polish(QWidget* widget) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;

private:
    WindowFitter* m_windowFitter;
};

} // namespace callsheet::ui
