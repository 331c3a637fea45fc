#include "ui/theme/icon_engine.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace callsheet::ui {
namespace {

class ColouredIconEngine final : public QIconEngine {
public:
    ColouredIconEngine(Icon icon, std::function<QColor()> colour) : m_icon(icon), m_colour(std::move(colour)) {}

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QString colour = m_colour().name();
        const QString key =
            QString("icon %1 %2 %3 %4").arg(static_cast<int>(m_icon)).arg(size.width()).arg(mode).arg(colour);
        QPixmap drawn;
        if (size.isEmpty() || QPixmapCache::find(key, &drawn))
            return drawn;
        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        painter.setOpacity(mode == QIcon::Disabled ? 0.4 : 1);
        QSvgRenderer(svgOf(m_icon).replace("currentColor", colour.toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    [[nodiscard]] QIconEngine* clone() const override { return new ColouredIconEngine(m_icon, m_colour); }

private:
    Icon m_icon;
    std::function<QColor()> m_colour;
};

} // namespace

QIcon colouredIcon(Icon icon, std::function<QColor()> colour) {
    return QIcon(new ColouredIconEngine(icon, std::move(colour)));
}

} // namespace callsheet::ui
