#pragma once

#include "core/changes/slot.h"

namespace callsheet::changes {

/// Adds what a call of the editor's own gives for one part, unless the part holds that already. Null for `given` means
/// that only the editor knows the new value.
void addPart(Edit& edit, Part part, const Json& given);

} // namespace callsheet::changes
