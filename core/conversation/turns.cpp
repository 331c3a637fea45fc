#include "core/conversation/turns.h"

#include <algorithm>

namespace callsheet {
namespace {

/// No entry before such a one belongs to its turn, or to a later turn.
bool isFirstOfTurn(const Entry& entry) {
    const auto* notice = entry.as<Notice>();
    return opensTurn(entry) || (notice != nullptr && !notice->agent.isEmpty());
}

} // namespace

bool opensTurn(const Entry& entry) {
    const auto* message = entry.as<UserMessage>();
    return message != nullptr && !message->correction;
}

int latestChatTurn(EntrySpan entries) {
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry)
        if (!(*entry)->origin.byHand)
            return (*entry)->origin.turn;
    return 0;
}

int nextTurn(EntrySpan entries) {
    int highest = 0;
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
        highest = std::max(highest, (*entry)->origin.turn);
        if (isFirstOfTurn(**entry))
            break;
    }
    return highest + 1;
}

Entries entriesOfTurn(EntrySpan entries, int turn) {
    Entries found;
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
        if ((*entry)->origin.turn != turn)
            continue;
        found.push_back(*entry);
        if (isFirstOfTurn(**entry))
            break;
    }
    std::ranges::reverse(found);
    return found;
}

Entries currentAttempt(EntrySpan entries) {
    Entries turn = entriesOfTurn(entries, latestChatTurn(entries));
    const auto isEnding = [](const EntryPtr& entry) { return entry->as<TurnEnded>() != nullptr; };
    turn.erase(turn.begin(), std::find_if(turn.rbegin(), turn.rend(), isEnding).base());
    return turn;
}

bool turnIsOpen(EntrySpan entries) {
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
        const Entry& last = **entry;
        if (!last.origin.byHand && last.as<Notice>() == nullptr && last.as<UnknownEntry>() == nullptr)
            return last.as<TurnEnded>() == nullptr;
    }
    return false;
}

} // namespace callsheet
