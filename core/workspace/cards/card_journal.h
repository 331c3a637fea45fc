#pragma once

#include "core/conversation/journal.h"

#include <set>

namespace callsheet {

/// Stands between a card's job and the conversation. The job sees each of a drag's writes, while the conversation gets
/// only the start of the first and the end of the last. The reverts of Before are marked as such.
class CardJournal final : public Journal {
public:
    CardJournal(Journal& conversation, const Origin& origin);

    [[nodiscard]] const Entries& entries() const override { return m_entries; }
    /// Records where the drag has left each change that it wrote, and gives those changes. One whose last write was
    /// never read back stays unknown. `amounts` has those that the changes now stand at, by number.
    Result<Changes> endDrag(const QHash<int, double>& amounts);

private:
    Result<> store(Entry::Body body, const Origin& origin) override;

    Journal& m_conversation;
    Origin m_origin;
    Entries m_entries;
    std::set<int> m_begun;
};

} // namespace callsheet
