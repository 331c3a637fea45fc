#include "ui/widget_view/inline_objects.h"

#include "ui/widget_view/piece_writer.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPointer>
#include <QTextFrame>
#include <QThreadPool>

namespace callsheet::ui::widget_view {

InlineObjects::InlineObjects(const Theme& theme, PictureSource pictures, QTextBrowser* view)
    : QObject(view->viewport()), m_theme(theme), m_pictures(std::move(pictures)), m_viewport(view->viewport()),
      m_wipes(new Wipes(view, this)) {}

QSizeF InlineObjects::intrinsicSize(QTextDocument* document, int /*position*/, const QTextFormat& format) {
    const QSizeF wanted = format.property(SizeProperty).toSizeF();
    const QTextFrameFormat page = document->rootFrame()->frameFormat();
    // A bubble, or the card around a wipe, takes this much of the line for itself.
    const double reserved = format.hasProperty(EarlierPictureProperty) ? wanted.width() * 0.024 : 90;
    const double room = std::max(reserved, document->textWidth() - page.leftMargin() - page.rightMargin() - reserved);
    return wanted * std::min(1.0, room / wanted.width());
}

void InlineObjects::drawObject(QPainter* painter, const QRectF& rect, QTextDocument* /*document*/, int /*position*/,
                               const QTextFormat& format) {
    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    // The object stands on the baseline, so an icon reaches a little below it to look centred on the text.
    const double unit = rect.height() / 12;
    if (format.hasProperty(EarlierPictureProperty)) {
        drawWipe(*painter, rect, format);
    } else if (format.hasProperty(PictureProperty)) {
        drawPicture(*painter, rect, format.stringProperty(PictureProperty));
    } else if (format.hasProperty(SliderProperty)) {
        drawSlider(*painter, rect.translated(0, unit), format.doubleProperty(SliderProperty));
    } else if (format.hasProperty(SwitchProperty)) {
        drawSwitch(*painter, rect.translated(0, unit), format.boolProperty(SwitchProperty));
    } else if (format.hasProperty(IconProperty)) {
        const QByteArray colour = format.property(ColourProperty).toByteArray();
        m_theme.icon(static_cast<Icon>(format.intProperty(IconProperty)), colour.constData())
            .paint(painter, QRectF(rect.topLeft(), QSizeF(14, 14) * unit).toRect());
    } else {
        painter->setPen(m_theme.colour("line"));
        painter->setBrush(format.colorProperty(ColourProperty));
        painter->drawRoundedRect(QRectF(rect.topLeft() + QPointF(3, 1) * unit, QSizeF(12, 12) * unit), 2, 2);
    }
    painter->restore();
}

void InlineObjects::drawSlider(QPainter& painter, const QRectF& rect, double position) const {
    const double radius = rect.height() / 2;
    const QPointF left(rect.left(), rect.center().y());
    const QPointF handle = left + QPointF(position * rect.width(), 0);
    painter.setPen(QPen(m_theme.colour("line"), radius * 2 / 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(handle, left + QPointF(rect.width(), 0));
    painter.setPen(QPen(m_theme.colour("link"), radius * 2 / 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(left, handle);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_theme.colour("text"));
    painter.drawEllipse(handle, radius, radius);
}

void InlineObjects::drawSwitch(QPainter& painter, const QRectF& rect, bool isOn) const {
    const double radius = rect.height() / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_theme.colour(isOn ? "link" : "muted"));
    painter.drawRoundedRect(rect, radius, radius);
    painter.setBrush(m_theme.colour("base"));
    const QPointF knob(isOn ? rect.right() - radius : rect.left() + radius, rect.center().y());
    painter.drawEllipse(knob, radius * 0.7, radius * 0.7);
}

void InlineObjects::drawPicture(QPainter& painter, const QRectF& rect, const QString& key) {
    const QSize size = (rect.size() * m_viewport->devicePixelRatio()).toSize();
    const QString name = key + '@' + QString::number(size.width());
    QBrush fill(m_theme.colour("window"));
    if (const QImage* image = m_decoded.object(name); image == nullptr) {
        decode(key, name, size);
    } else if (!image->isNull()) {
        fill.setTextureImage(*image);
        fill.setTransform(QTransform::fromTranslate(rect.x(), rect.y())
                              .scale(rect.width() / image->width(), rect.height() / image->height()));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, 8, 8);
}

void InlineObjects::drawWipe(QPainter& painter, const QRectF& rect, const QTextFormat& format) {
    const QString earlier = format.stringProperty(EarlierPictureProperty);
    const QRectF wiped = m_wipes->place(earlier, rect);
    drawPicture(painter, rect, format.stringProperty(PictureProperty));
    painter.save();
    painter.setClipRect(wiped, Qt::IntersectClip);
    drawPicture(painter, rect, earlier);
    painter.restore();
    Wipes::drawControls(painter, rect, wiped.right(), format.toCharFormat().font());
}

void InlineObjects::decode(const QString& key, const QString& name, QSize size) {
    if (m_decoding.contains(name))
        return;
    m_decoding.insert(name);
    const QByteArray bytes = m_pictures(key).value_or(Picture()).bytes;
    QThreadPool::globalInstance()->start([self = QPointer(this), bytes, name, size] {
        QImage image = QImage::fromData(bytes);
        if (!image.isNull()) {
            image = image.scaled(size, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
            image = image.copy({{(image.width() - size.width()) / 2, (image.height() - size.height()) / 2}, size});
        }
        QMetaObject::invokeMethod(qApp, [self, image, name] {
            if (!self)
                return;
            self->m_decoding.remove(name);
            self->m_decoded.insert(name, new QImage(image), std::min(image.sizeInBytes(), self->m_decoded.maxCost()));
            self->m_viewport->update();
        });
    });
}

} // namespace callsheet::ui::widget_view
