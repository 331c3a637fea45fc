#pragma once

#include "core/conversation/changes.h"

namespace callsheet::changes {

/// What it takes to bring the editor back to an earlier moment of the conversation.
struct Rewind {
    /// What has been made or redone since.
    std::vector<int> toRevert;
    /// What was in effect then and has been reverted or tweaked since, each change as it stood then.
    Changes toRestore;

    [[nodiscard]] bool isEmpty() const { return toRevert.empty() && toRestore.empty(); }
};

/// To the moment before the entry at this position. `now` holds the changes of all the entries.
Rewind rewindTo(EntrySpan entries, size_t position, const ChangeList& now);

} // namespace callsheet::changes
