#pragma once

#include "core/conversation/entry.h"

#include <map>

namespace callsheet {

/// A call as the model wrote it.
struct CallRequest {
    int number = 0;
    QString name;
    Json arguments;
    Json id; ///< Null when the model gave none.
    /// Written to the tool's own schema, not to its declaration, so nothing in it stands for JSON.
    bool byHand = false;
};

std::vector<CallRequest> callsIn(const ModelAnswer& answer);
QString visibleText(const ModelAnswer& answer);
QString thoughtText(const ModelAnswer& answer);
/// What the user or the model said in an entry; empty for any other kind.
QString spokenText(const Entry& entry);
int nextCallNumber(const Entries& entries);

/// What the entries say about one call. Points into them.
struct CallRecord {
    const CallStarted* started = nullptr;
    const CallFinished* finished = nullptr;

    /// Empty until the call has been started or finished.
    [[nodiscard]] ToolId tool() const;
    /// The call's end, also when a crash left none: unknown if it had been started, otherwise not run.
    [[nodiscard]] CallFinished settled() const;
};

std::map<int, CallRecord> callRecords(const Entries& entries);

/// Whether the conversation stops in mid-turn: it is running, or its program died.
bool turnIsOpen(const Entries& entries);

/// What every call with an unknown outcome tells the model and the user, after its cause.
inline constexpr auto lookBeforeRepeating = "The call may have run, or may still complete. It was not sent again. "
                                            "Look at the current state before repeating it.";

} // namespace callsheet
