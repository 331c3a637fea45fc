#pragma once

#include "ui/theme/theme.h"

#include <QStyledItemDelegate>

namespace callsheet::ui {

/// The height of a row of a plan, and its columns.
constexpr int planRowHeight = 34;
enum PlanColumn : std::uint8_t { LabelColumn, FieldColumn, ValuesColumn, ShowColumn, PlanColumnCount };

/// Draws the rows of a plan: a line between two rows, the new value brighter than the old, and after it the risk.
class PlanDelegate final : public QStyledItemDelegate {
public:
    /// For `ValuesColumn`: the end of the cell's text that names a risk.
    static constexpr int riskRole = Qt::UserRole;

    PlanDelegate(const Theme& theme, QObject* parent) : QStyledItemDelegate(parent), m_theme(theme) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void paintValues(QPainter* painter, QRect room, const QStyleOptionViewItem& cell, const QModelIndex& index) const;

    const Theme& m_theme;
};

} // namespace callsheet::ui
