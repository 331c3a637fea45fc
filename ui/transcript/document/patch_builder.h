#pragma once

#include "ui/transcript/document/document.h"
#include "ui/transcript/transcript_update.h"

namespace callsheet::ui::document {

/// Words an update's rows, and what follows them. Any thread may call this.
Patch patchFor(const TranscriptUpdate& update);

} // namespace callsheet::ui::document
