#pragma once

#include "ui/theme/theme.h"

#include <QStyledItemDelegate>

namespace callsheet::ui {

/// Draws a row as a title over a quiet second line, with an icon before them and a note at the right.
/// A row that has `headingRole` set is a small heading, and one with no second line is one line high.
class TwoLineDelegate final : public QStyledItemDelegate {
public:
    static constexpr int secondLineRole = Qt::AccessibleDescriptionRole;
    static constexpr int noteRole = Qt::UserRole + 100;
    static constexpr int headingRole = Qt::UserRole + 101;

    TwoLineDelegate(const Theme& theme, bool secondLineIsCode, QObject* parent)
        : QStyledItemDelegate(parent), m_theme(theme), m_secondLineIsCode(secondLineIsCode) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const Theme& m_theme;
    bool m_secondLineIsCode;
};

} // namespace callsheet::ui
