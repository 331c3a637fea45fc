#pragma once

#include "core/conversation/changes.h"

/// What a call's report keeps so that the user can retry or shuffle the call, and whether that still makes sense.
namespace callsheet {

/// Keys of `CallFinished::report`.
namespace rerunKey {
/// A list of `UndoneEdit`s.
constexpr auto undone = "undone";
/// The number of the call that first made the random layout which this call made, added to or shuffled.
constexpr auto layout = "layout";
/// The number of the call that this one retried.
constexpr auto retries = "retries";
} // namespace rerunKey

/// A value, a placing or a deletion that a call planned and did not get done.
struct UndoneEdit {
    enum class Cause : std::uint8_t { NotReached, ChangedMeanwhile, Refused, Unanswered };

    static UndoneEdit from(const Json& stored);
    [[nodiscard]] Json json() const;

    Cause cause = Cause::NotReached;
    /// What the editor said when it refused.
    QString note;
    /// These are as in `ChangeBegun`.
    ChangeKind kind = ChangeKind::Modified;
    QString label;
    QString path;
    QString className;
    QString object;
    QString field;
    Json wanted;
    /// A list of the values that the call may have left. Any other value is somebody else's.
    Json seen;
    /// Whether `wanted` was worked out from the value that the call saw.
    bool isRelative = false;
    /// Of a placing, among those of its call.
    int index = 0;
    /// The change that records the attempt; 0 if none was begun.
    int change = 0;
};

/// Null parts if the call has not got that far. The entries must outlive the record.
struct RecordedCall {
    const CallStarted* started = nullptr;
    const CallFinished* finished = nullptr;
    int turn = 0;
};
RecordedCall recordedCall(EntrySpan entries, int call);

/// What a call left undone, but for what a later call has seen to. Empty once the call has been reverted.
std::vector<UndoneEdit> undoneEdits(EntrySpan entries, const ChangeList& changes, int call);
/// The call whose random layout a shuffle of this one would make anew; 0 if there is none, or it has been reverted.
int layoutToShuffle(const CallFinished& finished, const ChangeList& changes);

} // namespace callsheet
