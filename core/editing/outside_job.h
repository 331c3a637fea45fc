#pragma once

#include "core/level/level_job.h"
#include "core/tools/working_set.h"

namespace callsheet::editing {

/// What a job outside any call needs in order to write.
struct OutsideWrites {
    /// The `ToolChoices` keys of what the user has switched off.
    QStringList switchedOff;
    Duration timeout{};
};

/// A job that belongs to no call, with all that it refers to. Without `sendWrite` it can only read.
class OutsideJob {
public:
    struct Setup {
        CataloguePtr catalogue;
        Clock& clock;
        EditorSite site;
        std::shared_ptr<level::Cache> cache;
        std::shared_ptr<Journal> journal;
        Origin origin;
        unreal::EditorLink::Caller reader;
        std::stop_token stop;
        decltype(CallContext::callChild) sendWrite;
        QStringList switchedOff;
        std::function<Task<>(Duration)> afterCall;
    };

    explicit OutsideJob(const Setup& setup)
        : m_setup(setup), job({.catalogue = setup.catalogue,
                               .clock = setup.clock,
                               .site = setup.site,
                               .context = m_context,
                               .stop = setup.stop,
                               .afterCall = setup.afterCall,
                               .reader = setup.reader},
                              *setup.cache) {}

private:
    Setup m_setup;
    WorkingSet m_workingSet{m_setup.catalogue, 0};
    CallContext m_context{.journal = *m_setup.journal,
                          .origin = m_setup.origin,
                          .workingSet = m_workingSet,
                          .callChild = m_setup.sendWrite,
                          .switchedOff = m_setup.switchedOff};

public:
    level::LevelJob job;
    std::shared_ptr<void> writeLock;
};

} // namespace callsheet::editing
