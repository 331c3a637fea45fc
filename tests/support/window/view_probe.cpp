#include "tests/support/window/view_probe.h"

#include "tests/support/window/widget_probe.h"

#ifdef CALLSHEET_WEBENGINE
#include "tests/support/window/web/web_probe.h"
#endif

#include <QApplication>
#include <QMouseEvent>
#include <span>

namespace callsheet::test {

std::unique_ptr<ViewProbe> ViewProbe::of(QWidget* widget) {
#ifdef CALLSHEET_WEBENGINE
    if (auto* page = qobject_cast<ui::PageView*>(widget))
        return std::make_unique<WebProbe>(page);
#endif
    return std::make_unique<WidgetProbe>(dynamic_cast<ui::widget_view::DocumentView*>(widget));
}

bool ViewProbe::click(const QString& name, int skip) {
    const QStringList names = controls();
    const bool exactly = names.contains(name);
    for (qsizetype index = 0; index < names.size(); ++index)
        if ((exactly ? names[index] == name : names[index].startsWith(name)) && skip-- == 0) {
            clickControl(index);
            return true;
        }
    return false;
}

void ViewProbe::drag(const QString& name, int distance) {
    const QStringList names = controls();
    const auto control = std::ranges::find_if(names, [&](const QString& one) { return one.startsWith(name); });
    const auto [target, middle] = middleOfControl(control - names.begin());
    for (const auto& [type, moved] : {std::pair(QEvent::MouseButtonPress, 0),
                                      {QEvent::MouseMove, distance / 2},
                                      {QEvent::MouseMove, distance},
                                      {QEvent::MouseButtonRelease, distance}}) {
        const QPoint place = middle + QPoint(moved, 0);
        QMouseEvent event(type, place, target->mapToGlobal(place),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, Qt::NoModifier);
        QApplication::sendEvent(target, &event);
    }
}

qsizetype ViewProbe::areaOf(const QColor& colour) const {
    const QImage image = m_widget->grab().toImage().convertToFormat(QImage::Format_RGB32);
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / 4);
    const QRgb wanted = colour.rgb();
    return std::ranges::count_if(pixels, [wanted](QRgb pixel) {
        const int distance = std::abs(qRed(pixel) - qRed(wanted)) + std::abs(qGreen(pixel) - qGreen(wanted)) +
                             std::abs(qBlue(pixel) - qBlue(wanted));
        return distance < 30;
    });
}

} // namespace callsheet::test
