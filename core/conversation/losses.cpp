#include "core/conversation/losses.h"

namespace callsheet {

Losses lossesOfNotice(EntrySpan entries, size_t position, const ChangeList& changes) {
    Losses losses;
    // The notice follows the records of its losses, each of which is a beginning and an end.
    for (size_t next = position; next >= 2 && next < entries.size(); next -= 2) {
        const auto* ended = entries[next - 1]->as<ChangeEnded>();
        if (ended == nullptr || !ended->details.contains(lostKey))
            break;
        if (const Change* change = changes.find(ended->change); change != nullptr && change->replayEnded.get() == ended)
            (ended->reverting || ended->tweaking ? losses.changes : losses.reverts).push_back(change->number);
    }
    return losses;
}

Changes changesToRestore(const Losses& losses, const ChangeList& changes) {
    Changes lost;
    for (const int number : losses.changes)
        if (Change& change = lost.emplace_back(*changes.find(number)); change.replayEnded->tweaking) {
            change.after = change.replayBegun->before;
            change.amount = member(change.replayBegun->details, "amount").get<double>();
        }
    return lost;
}

} // namespace callsheet
