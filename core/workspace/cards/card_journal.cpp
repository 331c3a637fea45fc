#include "core/workspace/cards/card_journal.h"

#include "core/changes/values.h"
#include "core/conversation/tweak.h"

namespace callsheet {

CardJournal::CardJournal(Journal& conversation, const Origin& origin)
    : Journal(conversation), m_conversation(conversation), m_origin(origin), m_entries(conversation.entries()) {}

Result<> CardJournal::store(Entry::Body body, const Origin& origin) {
    bool isRecorded = true;
    if (auto* begun = std::get_if<ChangeBegun>(&body)) {
        begun->comparing = begun->reverting;
        isRecorded = m_begun.insert(begun->change).second || !begun->tweaking;
    } else if (auto* ended = std::get_if<ChangeEnded>(&body)) {
        // A value that the user had put back already is not Before's doing, and After must leave it there.
        const Change& change = *changes().find(ended->change);
        ended->comparing = ended->reverting && (m_begun.contains(change.number) ||
                                                callsheet::changes::identical(change.before, change.after));
        isRecorded = !ended->tweaking;
    }
    if (isRecorded)
        if (auto stored = m_conversation.append(body, origin); !stored)
            return stored;
    m_entries.push_back(std::make_shared<const Entry>(Entry{.body = std::move(body), .origin = origin}));
    return {};
}

Result<Changes> CardJournal::endDrag(const QHash<int, double>& amounts) {
    Changes written;
    for (const int number : std::exchange(m_begun, {})) {
        const Change change = *changes().find(number);
        written.push_back(change);
        if (change.state != ChangeState::Applied)
            continue;
        const ChangeEnded ended =
            endOfTweak(change, amounts.contains(number) ? std::optional(amounts[number]) : std::nullopt);
        if (const auto stored = m_conversation.append(ended, m_origin); !stored)
            return fail(stored.error());
    }
    return written;
}

} // namespace callsheet
