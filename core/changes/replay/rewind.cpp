#include "core/changes/replay/rewind.h"

#include "core/changes/replay/same_value.h"
#include "core/changes/values.h"

namespace callsheet::changes {

Rewind rewindTo(EntrySpan entries, size_t position, const ChangeList& now) {
    const ChangeList then(entries.first(std::min(position, entries.size())));
    Rewind rewind;
    for (const Change& change : now.all())
        if (const Change* earlier = then.find(change.number);
            (change.isInEffect() || (change.showsBefore() && earlier == nullptr)) && !change.isPassedOver() &&
            (earlier == nullptr || !earlier->isInEffect()))
            rewind.toRevert.push_back(change.number);
    // An old change that has been redone on top of newer ones is in their way, and is made again afterwards.
    const std::vector<int> inTheWay = laterChangesOf(now, rewind.toRevert);
    rewind.toRevert.insert(rewind.toRevert.end(), inTheWay.begin(), inTheWay.end());

    for (const Change& earlier : then.all()) {
        const Change& change = *now.find(earlier.number);
        const bool wasTweaked = !change.untweaked.is_null() && !identical(change.after, earlier.after);
        if (earlier.canRevert() && (change.state == ChangeState::Reverted || wasTweaked ||
                                    std::ranges::binary_search(inTheWay, change.number)))
            rewind.toRestore.push_back(earlier);
    }
    return rewind;
}

} // namespace callsheet::changes
