#include "ui/widgets/controls/two_line_delegate.h"

#include "ui/widgets/parts.h"

#include <QPainter>

namespace callsheet::ui {
namespace {

QFont sized(QFont font, int pixels, QFont::Weight weight = QFont::Normal) {
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

/// Gives the width of the text as drawn.
int drawLine(QPainter* painter, const QRect& room, const QString& text, const QFont& font, const QColor& colour,
             Qt::Alignment side = Qt::AlignLeft) {
    const QFontMetrics metrics(font);
    const QString shown = metrics.elidedText(text.left(300), Qt::ElideRight, room.width());
    painter->setFont(font);
    painter->setPen(colour);
    painter->drawText(room, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine, shown);
    return metrics.horizontalAdvance(shown);
}

} // namespace

void TwoLineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QColor muted = m_theme.colour("muted");
    const QString title = index.data().toString();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus)) {
        const bool byKeyboard = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        painter->setPen(byKeyboard ? QPen(m_theme.colour("link")) : Qt::NoPen);
        painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? m_theme.colour("tint") : QBrush());
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
    QRect line(option.rect.left() + 8, option.rect.top() + 6, option.rect.width() - 16, 18);
    if (index.data(headingRole).toBool()) {
        line.moveBottom(option.rect.bottom() - 4);
        drawLine(painter, line, title, sized(option.font, 11, QFont::DemiBold), muted);
        painter->restore();
        return;
    }
    if (const auto icon = index.data(Qt::DecorationRole).value<QIcon>(); !icon.isNull()) {
        icon.paint(painter, {line.left(), line.top() + 2, 14, 14});
        line.setLeft(line.left() + 23);
    }
    painter->setOpacity(option.state.testFlag(QStyle::State_Enabled) ? 1 : 0.6);
    // A long note gives way to the title, down to a share of the line.
    const int roomForNote =
        std::max(line.width() - option.fontMetrics.horizontalAdvance(title.left(300)) - 10, line.width() * 2 / 5);
    const int noteWidth = drawLine(painter, line.adjusted(line.width() - roomForNote, 0, 0, 0),
                                   index.data(noteRole).toString(), sized(option.font, 12), muted, Qt::AlignRight);
    drawLine(painter, line.adjusted(0, 0, noteWidth > 0 ? -noteWidth - 8 : 0, 0), title, option.font,
             m_theme.colour("text"));
    const QFont second = m_secondLineIsCode ? sized(codeFont(), 11) : sized(option.font, 12);
    drawLine(painter, line.translated(0, 17), index.data(secondLineRole).toString(), second, muted);
    painter->restore();
}

QSize TwoLineDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    if (index.data(headingRole).toBool())
        return {80, index.row() == 0 ? 28 : 36};
    return {80, index.data(secondLineRole).isNull() ? 30 : 47};
}

} // namespace callsheet::ui
