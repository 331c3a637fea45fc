#pragma once

#include "core/changes/job.h"
#include "core/changes/slot.h"

namespace callsheet::changes {

/// What a write is recorded as.
enum class Purpose : std::uint8_t {
    NewChange,
    /// In a revert or a redo, only the parts that name a change are recorded.
    Revert,
    Redo,
    /// A redo of a change that is in effect, with a value of the user's.
    Tweak,
    /// The write is a step in placing an actor, or goes to a copy in play. It is read back, and not recorded.
    Unrecorded,
};

/// The life of one edit: read afresh, compare, record, write once, read back, and record again.
/// Whoever sends the write calls these in that order.
class Attempt {
public:
    /// One part, with what has been recorded of it.
    struct Record {
        Part part;
        ChangeBegun begun;
        ChangeEnded ended;
    };

    Attempt(Job& job, Edit edit, Purpose purpose) : m_job(job), m_edit(std::move(edit)), m_purpose(purpose) {}

    [[nodiscard]] Slot& slot() const { return *m_edit.slot; }
    /// The whole value that the editor should hold just before the write.
    [[nodiscard]] const Json& expected() const { return m_edit.carried.is_null() ? m_edit.seen : m_edit.carried; }
    [[nodiscard]] const Json& wanted() const { return m_edit.wanted; }
    [[nodiscard]] bool hasWork() const { return !m_edit.parts.empty(); }
    /// Whether every part of this whole value is as wanted.
    [[nodiscard]] bool isReachedBy(const Json& value) const;

    /// Reads the slot again. Leaves out, and reports, each part that is no longer what the planner saw.
    Task<> compare();
    /// Records the start, once. On failure the job stops, and the write must not be sent.
    Result<> begin();
    /// Sends the write with the stock tools.
    Task<> write();
    /// Goes on with the stock tools from the value that the plugin's write has left.
    Task<> mend(const Json& current);
    /// For a write that was sent some other way.
    void noteWritten(Written written) { m_written = std::move(written); }
    /// Reads back, and records the outcome. `alsoChanged` are further packages that the write is known to have changed.
    Task<> finish(QStringList alsoChanged = {});
    /// Records the outcome of a write whose sender has read it back already.
    Task<> conclude(const Reading& reading, bool markedUnsaved);

    [[nodiscard]] bool wasSent() const { return m_written.sent(); }
    [[nodiscard]] const std::vector<Record>& records() const { return m_records; }

private:
    [[nodiscard]] bool isReplay() const { return m_purpose == Purpose::Revert || m_purpose == Purpose::Redo; }
    void leaveOut(const Part& part, const QString& reason, const Json& now);
    void record(Record& record, ChangeEnded ended);
    void recordNotSent();

    Job& m_job;
    Edit m_edit;
    Purpose m_purpose;
    bool m_begun = false;
    /// One for each part that has been begun.
    std::vector<Record> m_records;
    Written m_written;
    QStringList m_alsoChanged;
};

} // namespace callsheet::changes
