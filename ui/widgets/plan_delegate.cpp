#include "ui/widgets/plan_delegate.h"

#include <QPainter>
#include <QTreeView>

namespace callsheet::ui {

QSize PlanDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    return {QStyledItemDelegate::sizeHint(option, index).width(), planRowHeight};
}

void PlanDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    const auto* view = qobject_cast<const QTreeView*>(option.widget);
    const QStyle* style = view->style();
    QRect room = style->subElementRect(QStyle::SE_ItemViewItemText, &cell, view).adjusted(3, 0, -3, 0);
    const bool opens = index.column() == LabelColumn && index.model()->hasChildren(index);
    QStyleOptionViewItem plain = cell;
    // Labels differ at their ends.
    if (index.column() == LabelColumn)
        plain.textElideMode = Qt::ElideMiddle;
    if (index.column() == ValuesColumn || opens)
        plain.text.clear();
    style->drawControl(QStyle::CE_ItemViewItem, &plain, painter, view);

    painter->save();
    painter->setFont(cell.font);
    if (index.column() == ValuesColumn) {
        paintValues(painter, room, cell, index);
    } else if (opens) {
        constexpr int arrow = 12;
        const QString text = cell.fontMetrics.elidedText(cell.text, Qt::ElideMiddle, room.width() - arrow - 6);
        painter->setPen(cell.palette.color(QPalette::Text));
        painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, text);
        room.setLeft(room.left() + cell.fontMetrics.horizontalAdvance(text) + 6);
        m_theme.icon(view->isExpanded(index) ? Icon::Down : Icon::Right, "muted")
            .paint(painter, {room.left(), room.center().y() - (arrow / 2) + 1, arrow, arrow});
    }
    if (index.row() > 0 && !index.parent().isValid())
        painter->fillRect(QRect(option.rect.topLeft(), QSize(option.rect.width(), 1)), m_theme.colour("line"));
    painter->restore();
}

void PlanDelegate::paintValues(QPainter* painter, QRect room, const QStyleOptionViewItem& cell,
                               const QModelIndex& index) const {
    const auto draw = [&](const QString& text, const QColor& colour) {
        painter->setPen(colour);
        painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, text);
        room.setLeft(room.left() + cell.fontMetrics.horizontalAdvance(text));
    };
    // The risk is the last thing to be cut.
    const QString risk = index.data(riskRole).toString();
    const QString shownRisk = cell.fontMetrics.elidedText(risk, Qt::ElideRight, room.width());
    const QString values = cell.fontMetrics.elidedText(cell.text.chopped(risk.size()), Qt::ElideRight,
                                                       room.width() - cell.fontMetrics.horizontalAdvance(shownRisk));
    const qsizetype newValue = values.indexOf(u'→') + 1;
    draw(values.left(newValue), m_theme.colour("muted"));
    draw(values.mid(newValue), cell.palette.color(QPalette::Text));
    draw(shownRisk, m_theme.colour("warn"));
}

} // namespace callsheet::ui
