#include "ui/transcript/offers.h"

#include "core/conversation/asset_part.h"
#include "core/conversation/losses.h"

namespace callsheet::ui {
namespace {

/// As a person counts them.
size_t countOfLosses(Losses losses, const ChangeList& all) {
    losses.changes.insert(losses.changes.end(), losses.reverts.begin(), losses.reverts.end());
    std::ranges::sort(losses.changes);
    Changes changes;
    for (const int number : losses.changes)
        changes.push_back(*all.find(number));
    return changes.size() - foldedChanges(changes).size();
}

} // namespace

Offers offersOf(const Row& row, const std::vector<std::pair<size_t, CallRow>>& reportingCalls, EntrySpan entries,
                const ChangeList& changes) {
    Offers offers;
    if (row.as<NoticeRow>() != nullptr)
        offers.lost = countOfLosses(lossesOfNotice(entries, row.position, changes), changes);
    offers.mayChange = offers.lost > 0;
    for (const auto& [rowIndex, call] : reportingCalls) {
        const CallFinished& finished = *call.finished;
        CallOffer offer{.call = finished.call, .title = finished.title};
        if (finished.report.contains(rerunKey::undone))
            offer.undone = undoneEdits(entries, changes, finished.call);
        offer.canShuffle = layoutToShuffle(finished, changes) != 0;
        offers.mayChange = offers.mayChange || !offer.undone.empty() || finished.report.contains(rerunKey::layout);
        if (offer.canShuffle || !offer.undone.empty())
            offers.calls.push_back(std::move(offer));
    }
    return offers;
}

} // namespace callsheet::ui
