#pragma once

#include <QHash>
#include <QTextBrowser>

namespace callsheet::ui::widget_view {

/// Keeps where each wipe between two pictures stands, and lets the pointer and the arrow keys move it.
class Wipes final : public QObject {
public:
    Wipes(QTextBrowser* view, QObject* parent);

    /// Notes where the wipe with this earlier picture is drawn, and gives the part that shows that picture.
    QRectF place(const QString& key, const QRectF& rect);
    /// Draws the edge between the pictures, its handle and their names.
    static void drawControls(QPainter& painter, const QRectF& rect, double edge, const QFont& font);

private:
    struct Wipe {
        /// In the document.
        QRectF rect;
        /// The earlier picture's share of the width.
        double share = 0.5;
    };

    bool eventFilter(QObject* watched, QEvent* event) override;
    bool followPointer(const QMouseEvent& event);
    [[nodiscard]] QString selectedWipe() const;
    bool followKey(int key);
    void moveWipe(const QString& key, double share);

    QTextBrowser* m_view;
    QHash<QString, Wipe> m_wipes;
    /// The wipe that the pointer holds, if any.
    QString m_dragged;
    /// The wipe that the last click was on, until another key is pressed.
    QString m_clicked;
};

} // namespace callsheet::ui::widget_view
