#pragma once

#include "core/conversation/calls.h"

#include <optional>
#include <set>
#include <unordered_map>

namespace callsheet {

struct MessageRow {
    std::shared_ptr<const UserMessage> message;
};

/// Only for an answer with text or thoughts. Its calls are rows of their own.
struct AnswerRow {
    QString text;
    QString thoughts;
    QString model;
    /// `counts` and `replies` are as in `ClosingAnswer`, if the row shows one.
    QString counts;
    QStringList replies;
};

struct CallRow {
    std::shared_ptr<const CallRequest> request;
    /// Null until the call has got that far.
    std::shared_ptr<const CallStarted> started;
    std::shared_ptr<const CallFinished> finished;
    QDateTime startedAt;
    /// Whether this program, or an agent that it follows, is still working on it.
    bool live = false;
    /// How many calls its tool has made.
    int children = 0;

    [[nodiscard]] CallRecord record() const { return {started.get(), finished.get()}; }
    /// What a tool of Callsheet's own did, in its words; empty for any other, and until it has finished.
    [[nodiscard]] QString title() const { return finished ? finished->title : QString(); }
    /// The `finish` tool only carries the model's reply.
    [[nodiscard]] bool isStep() const { return request->name != "finish"; }
    /// The arguments as they were sent, or as they were requested until then.
    [[nodiscard]] const Json& arguments() const { return started ? started->arguments : request->arguments; }
};

/// Sums up a turn's calls, and stands before the first of them or of its thoughts.
struct StepsRow {
    int count = 0;
    int failed = 0;
    int unfinished = 0;
    int outcomeUnknown = 0;
    Duration duration{};
    /// The call that something happened to last.
    std::optional<CallRow> latest;
    /// How many of its calls gave a picture.
    int pictures = 0;
    /// Those that the user ended early. They do not count as failed.
    int stopped = 0;
};

/// What the user told the model on denying a call.
struct DenialRow {
    QString note;
};

struct NoticeRow {
    QString text;
    /// These two are as in `Notice`.
    QString recipe;
    QString agent;

    /// The name that stands over the turn which this row opens. Empty if it opens none.
    [[nodiscard]] QString heading() const { return recipe + agent; }
};

/// From here on, the model sees less of the conversation's start.
struct ShorteningRow {
    /// Whether whole turns became a summary, and not just their large results.
    bool summarised = false;
};

/// Ends a turn. Its totals are of the whole turn, also of what came before a Retry or a Continue.
struct EndingRow {
    TurnEnded ending;
    /// The entries that record a request to a model.
    Entries requests;
    QDateTime began;
    QString model;
    /// The turn went on after this, so a later row has its totals.
    bool resumed = false;
};

/// One thing that a view shows. It never changes once made, so any thread may read it.
struct Row {
    using Body = std::variant<MessageRow, AnswerRow, StepsRow, CallRow, DenialRow, NoticeRow, ShorteningRow, EndingRow>;
    /// Of the entry that added it.
    size_t position = 0;
    QDateTime time;
    Origin origin;
    Body body;

    template <typename Kind>
    [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(&body);
    }
};
using RowPtr = std::shared_ptr<const Row>;

/// A conversation as rows. A row keeps its place, and is replaced when an entry changes it.
/// Adding an entry costs the same however long the conversation or its turn is.
class RowList {
public:
    RowList() = default;
    /// Of a conversation in which nothing is running.
    explicit RowList(const Entries& entries);

    /// Takes the next entry, and gives the indexes of the rows that it added or changed, in rising order.
    /// `live` is whether its turn is running in this program.
    std::vector<size_t> add(const EntryPtr& entry, bool live);
    /// Marks a turn's calls as no longer live, and gives their indexes.
    std::vector<size_t> settle(int turn);
    /// Marks a turn's unfinished calls as live, and gives their indexes.
    std::vector<size_t> revive(int turn);

    [[nodiscard]] const std::vector<RowPtr>& all() const { return m_rows; }
    [[nodiscard]] std::optional<size_t> indexOfCall(int number) const;
    /// Of the row that closes the turn for now: its latest ending, or else its steps.
    [[nodiscard]] std::optional<size_t> closingIndexOf(int turn) const;
    /// The index of the first row that this entry or a later one added.
    [[nodiscard]] size_t indexOfEntry(size_t position) const;
    /// The index of the first row of the turn that the row at this index belongs to.
    [[nodiscard]] size_t startOfTurnAt(size_t rowIndex) const;

private:
    struct TurnTotals {
        size_t firstIndex = 0;
        std::optional<size_t> stepsIndex;
        std::optional<size_t> endingIndex;
        Entries requests;
    };

    TurnTotals& totalsOf(const Entry& entry);
    void append(const Entry& entry, Row::Body body);
    /// Of the entry's turn. The row is added if there is none.
    size_t stepsIndexFor(const Entry& entry);
    void startCall(const EntryPtr& entry);
    void addDenial(const Entry& entry);
    template <typename Kind, typename Edit>
    void replace(std::optional<size_t> rowIndex, Edit edit);
    void addCall(const Entry& entry, CallRequest request, bool live);
    void addAnswer(const EntryPtr& entry, bool live);
    void finishCall(const EntryPtr& entry);
    void addEnding(const Entry& entry);
    void noteRequest(const EntryPtr& entry);

    std::vector<RowPtr> m_rows;
    size_t m_entryCount = 0;
    std::unordered_map<int, size_t> m_indexesOfCalls;
    std::set<size_t> m_liveRows;
    std::unordered_map<int, TurnTotals> m_turns;
    /// What the entry that is being added has touched.
    std::vector<size_t> m_touched;
};

} // namespace callsheet
