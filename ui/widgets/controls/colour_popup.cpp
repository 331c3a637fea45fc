#include "ui/widgets/controls/colour_popup.h"

#include "ui/widgets/parts.h"

#include <QFormLayout>

namespace callsheet::ui {

ColourPopup::ColourPopup(const QColor& colour, QWidget* parent)
    : ValuePopup(parent), m_name(named(new QLineEdit, "colourName", tr("Colour"))) {
    auto* form = new QFormLayout(this);
    const std::array names{std::pair("hue", tr("Hue")), std::pair("saturation", tr("Saturation")),
                           std::pair("brightness", tr("Brightness"))};
    for (size_t part = 0; const auto& [name, title] : names) {
        QSlider* slider = m_sliders.at(part) = named(new QSlider(Qt::Horizontal), name, title);
        slider->setMaximum(part++ == 0 ? 359 : 255);
        slider->setSingleStep(3);
        slider->setPageStep(20);
        slider->setMinimumWidth(180);
        form->addRow(title, slider);
        connect(slider, &QSlider::valueChanged, this, &ColourPopup::followSliders);
        connect(slider, &QSlider::sliderReleased, this, &ColourPopup::followSliders);
    }
    form->addRow(tr("Colour"), m_name);
    showColour(colour);
    setFocusProxy(m_sliders.front());
}

void ColourPopup::showColour(const QColor& colour) {
    const std::array parts{std::max(0, colour.hsvHue()), colour.hsvSaturation(), colour.value()};
    for (size_t part = 0; QSlider* slider : m_sliders) {
        const QSignalBlocker quiet(slider);
        slider->setValue(parts.at(part++));
    }
    m_name->setText(colour.name().toUpper());
    paintGrooves();
}

void ColourPopup::followSliders() {
    const QColor colour = QColor::fromHsv(m_sliders[0]->value(), m_sliders[1]->value(), m_sliders[2]->value());
    m_name->setText(colour.name().toUpper());
    paintGrooves();
    Q_EMIT colourSet(colour, std::ranges::none_of(m_sliders, &QSlider::isSliderDown));
}

/// Each groove shows what moving its slider would make of the colour. The hues are shown at full strength.
void ColourPopup::paintGrooves() {
    constexpr int stops = 6;
    for (size_t part = 0; part < m_sliders.size(); ++part) {
        std::array hsv{m_sliders[0]->value(), part == 0 ? 255 : m_sliders[1]->value(),
                       part == 0 ? 255 : m_sliders[2]->value()};
        QString gradient;
        for (int stop = 0; stop <= stops; ++stop) {
            hsv.at(part) = m_sliders.at(part)->maximum() * stop / stops;
            gradient +=
                QString(", stop:%1 %2").arg(1.0 * stop / stops).arg(QColor::fromHsv(hsv[0], hsv[1], hsv[2]).name());
        }
        m_sliders.at(part)->setStyleSheet("QSlider::groove { background: qlineargradient(x1:0, y1:0, x2:1, y2:0" +
                                          gradient + "); }");
    }
}

bool ColourPopup::takeTyped() {
    if (!m_name->isModified())
        return true;
    const QString typed = m_name->text().trimmed();
    // Unreal's picker shows a colour without the #, and with its alpha last.
    QColor colour = QColor::fromString('#' + QString(typed).remove('#').left(6));
    if (!colour.isValid())
        colour = QColor::fromString(typed);
    if (!colour.isValid()) {
        m_name->clear();
        m_name->setPlaceholderText(tr("Type a colour, such as #FF8A2B."));
        return false;
    }
    showColour(colour);
    Q_EMIT colourSet(colour, true);
    return true;
}

} // namespace callsheet::ui
