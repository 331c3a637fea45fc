#pragma once

#include "core/conversation/journal.h"

namespace callsheet::changes {

/// Records the changes of one call.
class Recorder {
public:
    Recorder(Journal& journal, const Origin& origin, int call) : m_journal(journal), m_origin(origin), m_call(call) {}

    /// Numbers a new change, and gives the number. On failure the write must not be sent.
    Result<int> begin(ChangeBegun change);
    /// A history that cannot be written stops the next `begin`, so a failure here needs no handling.
    void note(Entry::Body body);
    /// For a change that is found out only once it has happened.
    void notePast(ChangeBegun begun, ChangeEnded ended);

    /// The changes of the whole conversation.
    [[nodiscard]] const ChangeList& all() const { return m_journal.changes(); }
    /// The changes that this call made.
    [[nodiscard]] Changes own() const;

    EditorSite site;

private:
    Journal& m_journal;
    Origin m_origin;
    int m_call;
};

} // namespace callsheet::changes
