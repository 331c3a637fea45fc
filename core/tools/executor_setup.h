#pragma once

#include "core/tools/prepared_call.h"
#include "core/tools/working_set.h"

#include <QMap>

namespace callsheet {

struct Timeouts {
    Duration standard = std::chrono::seconds(60);
    /// By any spelling of a tool's name.
    QMap<QString, Duration> perTool;
};

/// What calls are made with.
struct ExecutorSetup {
    WorkingSet workingSet;
    Journal& journal;
    Clock& clock;
    /// Read at each call, so that a change of mode counts at once.
    const AccessPolicy& policy;
    Approver& approver;
    Timeouts timeouts;
    CallCheck* check = nullptr;
    ChangeWatcher* watcher = nullptr;
    ArgumentDecoder decodeArguments;
    std::shared_ptr<CallAssistant> assistant;
    EventSink events;
    /// Whether every change is put to the user, whatever the mode and the rules say.
    bool asksAlways = false;
    /// Whether the user has agreed to the call already, so that nothing is put to them.
    bool consented = false;
    bool usesGuards = true;
    /// A number that differs for each correction that the user types, and is 0 while none waits. May be empty.
    std::function<int()> waitingCorrection;
    std::optional<Rerun> rerun;

    [[nodiscard]] Duration timeoutFor(const Catalogue::Item& item) const {
        for (const auto& [name, timeout] : timeouts.perTool.asKeyValueRange())
            if (workingSet.catalogue().resolve(name).value_or(nullptr) == &item)
                return timeout;
        return timeouts.standard;
    }
    [[nodiscard]] GuardedCall guarded(const Catalogue::Item& item, const Json& arguments,
                                      const std::stop_token& stop) const {
        return {*item.tool, arguments, workingSet.sharedCatalogue(), clock, timeoutFor(item), stop};
    }
};

} // namespace callsheet
