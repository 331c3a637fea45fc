#pragma once

#include "ui/widget_view/piece.h"

namespace callsheet::ui::widget_view {

/// Flattens blocks into pieces, in which nesting shows as indentation. With a `fold`, the pieces go inside that fold.
/// Any thread may call this.
Pieces piecesOf(const document::Blocks& blocks, const QString& fold = {});

} // namespace callsheet::ui::widget_view
