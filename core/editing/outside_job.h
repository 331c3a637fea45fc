#pragma once

#include "core/level/level_job.h"
#include "core/tools/working_set.h"

namespace callsheet::editing {

/// A job that belongs to no call, with all that it refers to. It can only read.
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
    };

    explicit OutsideJob(const Setup& setup)
        : m_setup(setup), job({.catalogue = setup.catalogue,
                               .clock = setup.clock,
                               .site = setup.site,
                               .context = m_context,
                               .stop = setup.stop,
                               .reader = setup.reader},
                              *setup.cache) {}

private:
    Setup m_setup;
    WorkingSet m_workingSet{m_setup.catalogue, 0};
    CallContext m_context{.journal = *m_setup.journal, .origin = m_setup.origin, .workingSet = m_workingSet};

public:
    level::LevelJob job;
};

} // namespace callsheet::editing
