#pragma once

#include "core/play/report.h"
#include "ui/transcript/document/document.h"

namespace callsheet::ui::document {

/// The card of the play test that has this call's number.
Block playBlock(const play::Report& report, int call, const Spans& pictures, const KnownNames& names);

} // namespace callsheet::ui::document
