#pragma once

#include "core/conversation/words/change_words.h"

namespace callsheet::ui {

/// What has become of a group of changes, with its note. Empty if it was applied and there is nothing to add.
QString stateOf(const ChangeGroup& group, const Change& first);

} // namespace callsheet::ui
