#pragma once

#include "core/level/scene/viewpoint.h"

#include <QPainterPath>
#include <QWidget>
#include <optional>

namespace callsheet::ui {

/// A picture that can be zoomed and dragged, and marked with circles and arrows.
class PictureCanvas : public QWidget {
    Q_OBJECT
public:
    enum class Tool : std::uint8_t { Drag, Circle, Arrow };

    explicit PictureCanvas(const QPixmap& picture);

    void setTool(Tool tool);
    void zoomBy(double factor);
    void removeLastMark();
    [[nodiscard]] bool isMarked() const { return !m_marks.empty(); }
    /// The picture at its own size, with the marks drawn on it.
    [[nodiscard]] QImage marked() const;
    [[nodiscard]] level::Marks marks() const;

private:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void startMark(QPointF start);
    void stretchMarkTo(QPointF end);
    void draw(QPainter& painter) const;
    [[nodiscard]] QPainterPath pathOf(const level::Mark& mark) const;
    /// `shift` is in the widget's pixels.
    void pan(QPointF shift);
    [[nodiscard]] double zoom() const;
    [[nodiscard]] double penWidth() const;
    /// From the picture's pixels to the widget's.
    [[nodiscard]] QTransform view() const;

    QPixmap m_picture;
    Tool m_tool = Tool::Drag;
    /// Empty while the picture fits the window.
    std::optional<double> m_zoom;
    /// The point of the picture that is in the middle.
    QPointF m_centre;
    QPointF m_pointer;
    /// In the picture's pixels.
    level::Marks m_marks;
};

} // namespace callsheet::ui
