#pragma once

#include "ui/transcript/card_row.h"

namespace callsheet::ui {

/// What a folded card says of its rows, such as `Crate_01..14 added · Sun: intensity, rotation`.
QString summaryOf(const std::vector<CardRow>& rows);

} // namespace callsheet::ui
