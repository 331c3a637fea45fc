#pragma once

#include "core/tools/tool_executor.h"
#include "core/workspace/setup/permissions.h"
#include "core/workspace/work/work_queue.h"

namespace callsheet {

class OpenConversation;

namespace editing {
class EditorSession;
}

/// Makes the executor for a turn or a call by hand, from the tools and the settings of that moment.
struct Executors {
    Settings& settings;
    Toolbox& toolbox;
    Permissions& permissions;
    Clock& clock;
    CallCheck& check;
    editing::EditorSession& editors;
    WorkQueue& queue;

    /// Hears how far a long call has got.
    EventSink progress;

    [[nodiscard]] ExecutorSetup setupFor(Journal& journal, Approver& approver) const;
    /// Makes one call to the editor that the user has agreed to already, as a turn of its own.
    [[nodiscard]] Task<Result<CallResult>> callWithConsent(OpenConversation& conversation, Journal& journal,
                                                           QString tool, Json arguments, std::stop_token stop,
                                                           std::optional<Rerun> rerun = {}) const;

    /// Around each run of calls. In between, the editor's throttle may be lifted.
    [[nodiscard]] Task<> beginWork(std::stop_token stop) const;
    [[nodiscard]] Task<> endWork() const;
    /// For work that is mostly followed by more of its kind: a lifted throttle stays so for half a minute.
    [[nodiscard]] Task<> endWorkForNow(TaskGroup& jobs) const;
};

} // namespace callsheet
