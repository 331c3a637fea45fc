#pragma once

#include "core/agent/compaction.h"
#include "core/agent/fitting.h"
#include "core/conversation/journal.h"
#include "core/model/model_info.h"
#include "core/model/provider.h"
#include "core/tools/working_set.h"

namespace callsheet {

struct RequestOptions {
    /// Builds the system instruction. Runs on the thread pool.
    std::function<QString(const WorkingSet&)> instructionFor;
    /// LOW, MEDIUM or HIGH; empty lets the model choose.
    QString thinkingLevel;
    /// If set, no tools are declared, and these words end the history.
    QString closingWords;
    /// Text that ends this one request, after an answer that could not be used.
    QString nudge;
};

/// Gets one usable answer to the conversation: shortens the history if need be, waits out temporary failures, and
/// records every request. The requester runs no tool, so trying again repeats no call.
class ModelRequester {
public:
    struct Setup {
        Provider& provider;
        ModelInfo model;
        Journal& journal;
        Clock& clock;
        EventSink events;
        /// Called with the updated model when a refusal has shown more about its limits.
        std::function<void(const ModelInfo&)> learnt = [](const ModelInfo&) {};
    };
    /// A usable reply, or else the ending that the turn must have.
    using Answer = tl::expected<ModelReply, TurnEnded>;

    explicit ModelRequester(Setup setup)
        : m_setup(std::move(setup)), m_budget(budgetFor(m_setup.model.contextTokens)) {}

    Task<Answer> ask(WorkingSet tools, RequestOptions options, RequestStarted round, std::stop_token stop);

private:
    Task<ModelReply> request(WorkingSet tools, RequestOptions options, std::stop_token stop);
    Result<> record(ModelReply& reply);
    /// Records a notice, unless it is empty or the conversation has it already.
    Result<> warnOnce(const QString& text);
    /// True if the history is now shorter.
    Result<bool> compact(CompactionReason reason, const WorkingSet& tools, const RequestOptions& options);
    /// Changes the next request so that it may avoid this failure. False if no change would help.
    bool adaptTo(const ModelFailure& failure, int tries, WorkingSet& tools, const RequestOptions& options);

    Setup m_setup;
    /// The budget shrinks when the provider refuses a request as too long.
    RequestBudget m_budget;
    /// The attachments of the latest request.
    SentAttachments m_sentAttachments;
};

} // namespace callsheet
