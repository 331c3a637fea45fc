#pragma once

#include "ui/transcript/card_row.h"
#include "ui/transcript/change_card.h"

namespace callsheet::ui {

/// The line of a Blueprint, with an empty `key`. `reports` is as for `cardFor`.
ChangeLine blueprintLine(const CardRow& row, const Changes& changes, const std::vector<Json>& reports);
/// Adds the lines of a Blueprint's parts, with its logic last. Gives how many were left out.
size_t addParts(ChangeCard& card, const CardRow& row, const Changes& changes, const QSet<QString>& openLines);

} // namespace callsheet::ui
