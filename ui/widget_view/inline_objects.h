#pragma once

#include "ui/transcript/transcript_view.h"
#include "ui/widget_view/wipes.h"

#include <QCache>
#include <QSet>
#include <QTextObjectInterface>

namespace callsheet::ui::widget_view {

/// Draws the icons, swatches, controls and pictures in the text. A picture is decoded on the pool when it first comes
/// into view.
class InlineObjects : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)
public:
    InlineObjects(const Theme& theme, PictureSource pictures, QTextBrowser* view);

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int position,
                    const QTextFormat& format) override;

private:
    void drawSlider(QPainter& painter, const QRectF& rect, double position) const;
    void drawSwitch(QPainter& painter, const QRectF& rect, bool isOn) const;
    void drawPicture(QPainter& painter, const QRectF& rect, const QString& key);
    void drawWipe(QPainter& painter, const QRectF& rect, const QTextFormat& format);
    void decode(const QString& key, const QString& name, QSize size);

    const Theme& m_theme;
    PictureSource m_pictures;
    QWidget* m_viewport;
    Wipes* m_wipes;
    /// The decoded pictures, by key and size. The cost of each is its bytes.
    QCache<QString, QImage> m_decoded{qsizetype{48} * 1024 * 1024};
    QSet<QString> m_decoding;
};

} // namespace callsheet::ui::widget_view
