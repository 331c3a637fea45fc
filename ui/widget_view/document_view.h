#pragma once

#include "ui/transcript/transcript_view.h"

#include <QPushButton>
#include <QTextBrowser>

namespace callsheet::ui::widget_view {

/// Shows the document in a centred column, draws the boxes and buttons behind its text, and keeps to its end.
class DocumentView final : public QTextBrowser {
public:
    DocumentView(const Theme& theme, PictureSource pictures);

    void setZoom(double zoom);
    [[nodiscard]] double zoom() const { return m_zoom; }
    /// Whether to keep to the end as the document grows. The user's scrolling sets it too.
    void setFollowing(bool following);
    /// While the welcome page shows, the view neither keeps to the end nor offers to go there.
    void setShowsWelcome(bool showsWelcome);
    void scrollToMiddle(const QTextCursor& place);
    /// Makes a change above what is in view, without the view seeming to move.
    void keepingPlace(const std::function<void()>& change);
    /// Makes a change to all of the document, and then shows about the same part of it.
    void keepingProportion(const std::function<void()>& change);

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    [[nodiscard]] QMimeData* createMimeDataFromSelection() const override;

    void paintBox(QPainter& painter, QTextFrame& frame) const;
    void paintButtons(QPainter& painter, const QTextBlock& block) const;
    void centreColumn();
    void noteScrolling(int position);
    void follow();
    void offerLatest(bool offered);

    const Theme& m_theme;
    QPushButton* m_latest;
    double m_zoom = 1;
    bool m_following = true;
    bool m_showsWelcome = false;
    int m_lastPosition = 0;
};

} // namespace callsheet::ui::widget_view
