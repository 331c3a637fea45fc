#pragma once

#include "ui/transcript/document/document.h"
#include "ui/transcript/transcript_update.h"

namespace callsheet::ui::document {

/// What is still needed to start, and the example requests.
Block welcomeBlock(const Welcome& welcome);

} // namespace callsheet::ui::document
