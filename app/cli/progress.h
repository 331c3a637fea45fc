#pragma once

#include "core/conversation/event.h"

namespace callsheet::cli {

/// Prints an event for a person to read: an answer on stdout, and anything else on stderr.
void showEvent(const Event& event);
/// Prints a summary of a turn's changes on stderr, if the turn has any.
void showChanges(const Entries& entries, int turn);

} // namespace callsheet::cli
