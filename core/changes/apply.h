#pragma once

#include "core/changes/attempt.h"

namespace callsheet::changes {

/// Makes every change, in order: a page at a time through the plugin where that can be done, and otherwise with the
/// stock tools. What is skipped or not reached goes into the job's findings. Gives the outcome of each part that was
/// begun.
Task<std::vector<Attempt::Record>> apply(Job& job, Edits edits, Purpose purpose);

} // namespace callsheet::changes
