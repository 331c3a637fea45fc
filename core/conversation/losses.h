#pragma once

#include "core/conversation/changes.h"

/// An editor that closes unsaved loses changes, and reverts too. Callsheet records the first as reverted and the second
/// as in effect again, each with a mark, so that the record is true and the loss can be made good.
namespace callsheet {

/// In the details of the `ChangeEnded` that records a loss.
constexpr auto lostKey = "lost";

/// The numbers of the changes that are still as a loss has left them.
struct Losses {
    /// To be redone.
    std::vector<int> changes;
    /// To be reverted again.
    std::vector<int> reverts;

    [[nodiscard]] size_t size() const { return changes.size() + reverts.size(); }
};

/// Those that the notice at this position tells of. None for any other entry.
Losses lossesOfNotice(EntrySpan entries, size_t position, const ChangeList& changes);

} // namespace callsheet
