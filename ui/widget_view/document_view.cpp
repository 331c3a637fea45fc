#include "ui/widget_view/document_view.h"

#include "ui/transcript/view_controls.h"
#include "ui/widget_view/inline_objects.h"
#include "ui/widget_view/piece_writer.h"

#include <QAbstractTextDocumentLayout>
#include <QContextMenuEvent>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QTextFrame>
#include <QTextTable>

namespace callsheet::ui::widget_view {
namespace {

constexpr int latestHeight = 28;

struct BoxStyle {
    /// Colours of the theme, or null for none.
    const char* fill = nullptr;
    const char* outline = nullptr;
    double radius = 8;
};

BoxStyle styleOfBox(BoxKind box) {
    switch (box) {
    case BoxKind::Bubble:
        return {.fill = "tint", .radius = 14};
    case BoxKind::QueuedBubble:
        return {.outline = "muted", .radius = 14};
    case BoxKind::Notice:
        return {.fill = "caution"};
    case BoxKind::CalmNotice:
        return {.fill = "window"};
    case BoxKind::Code:
        return {.fill = "window", .outline = "line"};
    case BoxKind::Card:
        return {.fill = "card", .outline = "line", .radius = 12};
    case BoxKind::Table:
        return {.outline = "line"};
    default:
        return {.fill = "line", .radius = 0};
    }
}

struct ButtonRange {
    int start = 0;
    int end = 0;
    QColor fill;
    int padding = 0;
};

std::vector<ButtonRange> buttonRanges(const QTextBlock& block) {
    std::vector<ButtonRange> ranges;
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        const QTextFragment fragment = part.fragment();
        if (!fragment.charFormat().hasProperty(ButtonFillProperty))
            continue;
        const int start = fragment.position() - block.position();
        if (ranges.empty() || ranges.back().end != start)
            ranges.push_back({.start = start,
                              .fill = fragment.charFormat().colorProperty(ButtonFillProperty),
                              .padding = fragment.charFormat().intProperty(ButtonPaddingProperty)});
        ranges.back().end = start + fragment.length();
    }
    return ranges;
}

} // namespace

DocumentView::DocumentView(const Theme& theme, PictureSource pictures)
    : m_theme(theme), m_latest(new QPushButton(theme.icon(Icon::Latest, "link"), ' ' + ViewLabels().latest, this)) {
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setAcceptDrops(false);
    setUndoRedoEnabled(false);
    // If the scroll bar came and went, each change of width would lay the whole document out again.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    // Rounding can make a card a pixel or two wider than its column, which the margin has room for.
    const auto offerSideways = [this] {
        setHorizontalScrollBarPolicy(horizontalScrollBar()->maximum() > 4 ? Qt::ScrollBarAsNeeded
                                                                          : Qt::ScrollBarAlwaysOff);
    };
    connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, offerSideways, Qt::QueuedConnection);
    setStyleSheet("QTextBrowser { border: none; border-radius: 0; padding: 0; }");
    document()->documentLayout()->registerHandler(inlineObjectType,
                                                  new InlineObjects(theme, std::move(pictures), this));
    m_latest->setObjectName("latest");
    m_latest->hide();
    connect(m_latest, &QPushButton::clicked, this, [this] { setFollowing(true); });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &DocumentView::noteScrolling);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &DocumentView::follow);
}

void DocumentView::setZoom(double zoom) {
    m_zoom = zoom;
    centreColumn();
}

void DocumentView::setFollowing(bool following) {
    m_following = following;
    follow();
}

void DocumentView::setShowsWelcome(bool showsWelcome) {
    m_showsWelcome = showsWelcome;
    follow();
}

void DocumentView::noteScrolling(int position) {
    constexpr int slack = 24;
    const bool atEnd = verticalScrollBar()->maximum() - position < slack;
    // A growing document also leaves the end, so only a move upwards counts as the user's.
    if (atEnd || position < m_lastPosition)
        m_following = atEnd;
    m_lastPosition = position;
    offerLatest(!m_following && !m_showsWelcome);
}

void DocumentView::follow() {
    QScrollBar& bar = *verticalScrollBar();
    if (m_following && !m_showsWelcome)
        bar.setValue(bar.maximum());
    offerLatest(!m_following && !m_showsWelcome && bar.value() < bar.maximum());
}

/// The button has a strip of its own below the text, so that it covers nothing.
void DocumentView::offerLatest(bool offered) {
    if (offered != m_latest->isHidden())
        return;
    m_latest->setVisible(offered);
    setViewportMargins(0, 0, 0, offered ? latestHeight : 0);
}

void DocumentView::scrollToMiddle(const QTextCursor& place) {
    m_following = false;
    QTextCursor start(document());
    start.setPosition(place.selectionStart());
    const int offset = cursorRect(start).center().y() - viewport()->height() / 2;
    verticalScrollBar()->setValue(verticalScrollBar()->value() + offset);
}

void DocumentView::keepingPlace(const std::function<void()>& change) {
    const int fromEnd = verticalScrollBar()->maximum() - verticalScrollBar()->value();
    change();
    verticalScrollBar()->setValue(verticalScrollBar()->maximum() - fromEnd);
}

void DocumentView::keepingProportion(const std::function<void()>& change) {
    QScrollBar& bar = *verticalScrollBar();
    const bool following = m_following;
    const double proportion = static_cast<double>(bar.value()) / std::max(1, bar.maximum());
    change();
    // Asking for the size finishes the layout.
    const double height = document()->size().height();
    bar.setMaximum(std::max(0, qRound(height) - viewport()->height()));
    bar.setValue(qRound(proportion * bar.maximum()));
    setFollowing(following);
}

void DocumentView::centreColumn() {
    constexpr double widestColumn = 750;
    const double margin = std::floor(std::max(14.0, (viewport()->width() - widestColumn * m_zoom) / 2));
    QTextFrameFormat page = document()->rootFrame()->frameFormat();
    page.setLeftMargin(margin);
    page.setRightMargin(margin);
    page.setBottomMargin(16);
    if (page != document()->rootFrame()->frameFormat())
        document()->rootFrame()->setFrameFormat(page);
}

void DocumentView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    centreColumn();
    m_latest->setGeometry(0, height() - latestHeight, viewport()->width(), latestHeight);
}

void DocumentView::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(viewport());
        painter.fillRect(event->rect(), m_theme.colour("base"));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(-horizontalScrollBar()->value(), -verticalScrollBar()->value());
        // Painting reaches a little beyond the view, since a box reaches further than its text.
        const int beyond = qRound(40 * m_zoom);
        const QTextBlock last = cursorForPosition(viewport()->rect().bottomRight() + QPoint(0, beyond)).block();
        const QTextFrame* painted = document()->rootFrame();
        for (QTextBlock block = cursorForPosition({0, -beyond}).block(); block.isValid() && !(last < block);
             block = block.next()) {
            if (QTextFrame* frame = document()->frameAt(block.position());
                frame != painted && frame->format().hasProperty(BoxProperty)) {
                paintBox(painter, *frame);
                painted = frame;
            }
            paintButtons(painter, block);
        }
    }
    QTextBrowser::paintEvent(event);
}

void DocumentView::paintBox(QPainter& painter, QTextFrame& frame) const {
    const QTextFrameFormat format = frame.frameFormat();
    const auto box = static_cast<BoxKind>(format.intProperty(BoxProperty));
    const BoxStyle style = styleOfBox(box);
    QRectF rect = document()->documentLayout()->frameBoundingRect(&frame).marginsRemoved(
        {format.leftMargin(), format.topMargin(), format.rightMargin(), format.bottomMargin()});
    // Qt places a table's rectangle at the text of its first cell.
    if (const auto* table = qobject_cast<QTextTable*>(&frame)) {
        const QTextTableCellFormat first = table->cellAt(0, 0).format().toTableCellFormat();
        rect.translate(-format.leftMargin() - first.leftPadding(), -format.topMargin() - first.topPadding());
    }
    if (box == BoxKind::Quote)
        rect.setWidth(3);
    painter.setBrush(style.fill != nullptr ? QBrush(m_theme.colour(style.fill)) : Qt::NoBrush);
    painter.setPen(style.outline != nullptr ? QPen(m_theme.colour(style.outline), 1,
                                                   box == BoxKind::QueuedBubble ? Qt::DashLine : Qt::SolidLine)
                                            : Qt::NoPen);
    painter.drawRoundedRect(QRectF(rect.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), style.radius, style.radius);
}

void DocumentView::paintButtons(QPainter& painter, const QTextBlock& block) const {
    painter.setPen(m_theme.colour("line"));
    const QTextLayout& layout = *block.layout();
    for (const auto& [start, end, fill, room] : buttonRanges(block)) {
        painter.setBrush(fill);
        const QPointF origin = document()->documentLayout()->blockBoundingRect(block).topLeft();
        for (int number = 0; number < layout.lineCount(); ++number) {
            const QTextLine line = layout.lineAt(number);
            const int from = std::max(start, line.textStart());
            const int to = std::min(end, line.textStart() + line.textLength());
            if (from >= to)
                continue;
            const double padding = room * m_zoom;
            const QRectF rect(QPointF(line.cursorToX(from), line.y() - padding),
                              QPointF(line.cursorToX(to), line.y() + line.height() + padding));
            painter.drawRoundedRect(QRectF(rect.normalized().translated(origin).toRect()).translated(0.5, 0.5), 7, 7);
        }
    }
}

void DocumentView::contextMenuEvent(QContextMenuEvent* event) {
    showViewMenu(this, event->globalPos(),
                 {.hasSelection = textCursor().hasSelection(),
                  .link = QUrl(anchorAt(event->pos())),
                  .copy = [this] { copy(); },
                  .selectAll = [this] { selectAll(); }});
}

QMimeData* DocumentView::createMimeDataFromSelection() const {
    auto* data = new QMimeData;
    data->setText(textCursor().selection().toPlainText().remove(QChar::ObjectReplacementCharacter));
    return data;
}

} // namespace callsheet::ui::widget_view
