#pragma once

#include "core/conversation/entry.h"

/// The one definition of a turn. A user's message opens one, and so do a call by hand and another agent's first
/// call after a pause. Every entry carries its turn's id. Retry and Continue add to the turn that they resume, so a
/// turn may have several endings.
namespace callsheet {

/// Whether the entry is a message, other than a correction in mid-turn.
bool opensTurn(const Entry& entry);
/// The turn of the newest message; 0 before the first.
int latestChatTurn(EntrySpan entries);
/// An id that no turn has yet.
int nextTurn(EntrySpan entries);
/// A turn's entries, in order. Those of a call by hand may lie between another turn's.
Entries entriesOfTurn(EntrySpan entries, int turn);
/// The entries of the newest message's turn since it was last started or resumed.
Entries currentAttempt(EntrySpan entries);
/// Whether the newest message's turn has no ending: it is running, or its program died.
bool turnIsOpen(EntrySpan entries);

} // namespace callsheet
