#include "core/changes/recorder.h"

namespace callsheet::changes {

Result<int> Recorder::begin(ChangeBegun change) {
    if (!change.isReplay())
        change.change = nextChangeNumber(m_journal.entries());
    change.call = m_call;
    change.site = site;
    const int number = change.change;
    return m_journal.append(std::move(change), m_origin).map([number] { return number; });
}

void Recorder::note(Entry::Body body) {
    std::ignore = m_journal.append(std::move(body), m_origin);
}

void Recorder::notePast(ChangeBegun begun, ChangeEnded ended) {
    if (const auto number = begin(std::move(begun))) {
        ended.change = *number;
        note(std::move(ended));
    }
}

Changes Recorder::own() const {
    const Changes& known = all().all();
    const auto isOwn = [this](const Change& change) { return change.call == m_call && change.turn == m_origin.turn; };
    Changes changes;
    changes.reserve(std::ranges::count_if(known, isOwn));
    std::ranges::copy_if(known, std::back_inserter(changes), isOwn);
    return changes;
}

} // namespace callsheet::changes
