#pragma once

#include "ui/transcript/card_row.h"
#include "ui/transcript/change_card.h"

namespace callsheet::ui {

/// The line of a Blueprint, a widget or a material, with an empty `key`. `reports` is as for `cardFor`.
ChangeLine assetLine(const CardRow& row, const Changes& changes, const std::vector<Json>& reports);
/// Opens the card's last line, which is the row's: gives it the diff of a material or a widget, and adds a line for
/// each other part, with the logic last. Gives how many were left out.
size_t addParts(ChangeCard& card, const CardRow& row, const Changes& changes, const QSet<QString>& openLines);

} // namespace callsheet::ui
