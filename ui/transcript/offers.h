#pragma once

#include "core/conversation/reruns.h"
#include "core/conversation/rows.h"

namespace callsheet::ui {

/// What one call offers to do again.
struct CallOffer {
    int call = 0;
    QString title;
    std::vector<UndoneEdit> undone;
    bool canShuffle = false;
};

/// What a row offers to do again, which depends on all that has happened since.
struct Offers {
    /// With the row that closes a turn.
    std::vector<CallOffer> calls;
    /// With the notice of a loss: how many changes are still lost.
    size_t lost = 0;
    /// Whether the row offers something now, or may again.
    bool mayChange = false;
};

/// `reportingCalls` is as in `ShownRow`.
Offers offersOf(const Row& row, const std::vector<std::pair<size_t, CallRow>>& reportingCalls, EntrySpan entries,
                const ChangeList& changes);

} // namespace callsheet::ui
