#pragma once

#include "core/agent/compaction.h"
#include "core/agent/projection.h"
#include "core/conversation/journal.h"
#include "core/gemini/model_table.h"

namespace callsheet {

/// Gets one usable answer to the conversation as it stands: shortens it if need be, waits out passing failures,
/// and records every request. It runs no tool, so trying again repeats nothing.
class ModelAsker {
public:
    struct Setup {
        gemini::Model& model;
        gemini::ModelChoice choice;
        Journal& journal;
        Clock& clock;
        EventSink events;
    };
    /// Otherwise, how the turn must end.
    using Answer = tl::expected<ModelAnswer, TurnEnded>;

    explicit ModelAsker(Setup setup) : m_setup(std::move(setup)) {}

    Task<Answer> ask(WorkingSet tools, RequestOptions options, RequestStarted round, std::stop_token stop);

private:
    Task<gemini::Reply> request(WorkingSet tools, RequestOptions options, std::stop_token stop);
    Result<> record(gemini::Reply& reply);
    /// True if the history is now shorter.
    Result<bool> compact(Pressure pressure);

    Setup m_setup;
};

} // namespace callsheet
