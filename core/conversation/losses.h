#pragma once

#include "core/conversation/changes.h"

/// An editor that closes unsaved loses changes, and reverts too. Callsheet records the first as reverted and the second
/// as in effect again, each with a mark, so that the record is true and the loss can be made good.
namespace callsheet {

/// In the details of the `ChangeEnded` that records a loss.
constexpr auto lostKey = "lost";

/// The numbers of the changes that are still as a loss has left them.
struct Losses {
    /// To be redone, or tweaked again.
    std::vector<int> changes;
    /// To be reverted again.
    std::vector<int> reverts;
    /// While they are being found: the earlier `value` and `amount` at which the editor holds a tweaked change.
    std::map<int, Json> tweaks;

    [[nodiscard]] size_t size() const { return changes.size() + reverts.size() + tweaks.size(); }
};

/// Those that the notice at this position tells of. None for any other entry.
Losses lossesOfNotice(EntrySpan entries, size_t position, const ChangeList& changes);
/// The lost changes, each with the value that it had when it was lost.
Changes changesToRestore(const Losses& losses, const ChangeList& changes);

} // namespace callsheet
