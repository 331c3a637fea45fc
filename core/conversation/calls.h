#pragma once

#include "core/conversation/entry.h"

#include <map>

namespace callsheet {

/// A call as its maker wrote it, before any repair.
struct CallRequest {
    int number = 0;
    QString name;
    Json arguments;
    Json id; ///< Null when the model gave none.
};

std::vector<CallRequest> callsIn(const ModelAnswer& answer);
QString visibleText(const ModelAnswer& answer);
QString thoughtText(const ModelAnswer& answer);
/// What the user or the model said in an entry; empty for any other kind.
QString spokenText(const Entry& entry);
int nextCallNumber(EntrySpan entries);
/// The number of the call that has this number in an agent's session; 0 if there is none.
int callInSession(EntrySpan entries, qint64 inSession);

/// What the entries say about one call. Points into them.
struct CallRecord {
    const CallStarted* started = nullptr;
    const CallFinished* finished = nullptr;

    /// Empty until the call has been started or finished.
    [[nodiscard]] ToolId tool() const;
    /// The call's end, also when a crash left none: unknown if it had been started, otherwise not run.
    [[nodiscard]] CallFinished settled() const;
};

std::map<int, CallRecord> callRecords(EntrySpan entries);

/// What every call with an unknown outcome tells the model and the user, after its cause.
inline constexpr auto lookBeforeRepeating = "The call may have run, or may still complete. It was not sent again. "
                                            "Look at the current state before repeating it.";

} // namespace callsheet
