#pragma once

#include "ui/transcript/change_card.h"
#include "ui/transcript/document/document.h"

namespace callsheet::ui::document {

/// A line's old and new value, with the controls that change the new one.
Spans valueSpans(const ChangeLine& line);

} // namespace callsheet::ui::document
