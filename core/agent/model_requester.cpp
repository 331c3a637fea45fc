#include "core/agent/model_requester.h"

#include "core/agent/projection.h"
#include "core/base/background.h"
#include "core/base/logging.h"
#include "core/base/resource.h"
#include "core/conversation/calls.h"

namespace callsheet {
namespace {

tl::unexpected<TurnEnded> endWith(Ending ending, const QString& message = {}) {
    return tl::unexpected<TurnEnded>(TurnEnded{ending, message});
}

Ending endingFor(FailureKind kind) {
    switch (kind) {
    case FailureKind::BadKey:
        return Ending::BadKey;
    case FailureKind::NeedsOtherModel:
    case FailureKind::RateLimited:
        return Ending::NeedsOtherModel;
    case FailureKind::Blocked:
        return Ending::CutShort;
    default:
        return Ending::Failed;
    }
}

/// Whether the last thing that the model was given is a tool's result.
bool followsResult(const Entries& entries) {
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
        const auto* notice = (*entry)->as<Notice>();
        if ((*entry)->as<UserMessage>() != nullptr || (*entry)->as<ClosingAnswer>() != nullptr ||
            (notice != nullptr && !notice->forModel.isEmpty()))
            return false;
        if (const auto* answer = (*entry)->as<ModelAnswer>())
            return !callsIn(*answer).empty();
    }
    return false;
}

/// A model whose calls have done the job often has nothing to add.
void acceptSilenceAfterResult(ModelReply& reply, const Entries& entries) {
    if (!reply.failure || reply.failure->kind != FailureKind::EmptyAnswer || !followsResult(entries))
        return;
    reply.failure.reset();
    reply.answer.parts = Json::array();
    reply.answer.blocks.clear();
}

struct FittedRequest {
    ModelRequest request;
    SentAttachments attachments;
};

FittedRequest requestFor(const ModelInfo& model, const Entries& entries, const WorkingSet& tools,
                         const RequestOptions& options) {
    ModelRequest request{.model = model.apiId,
                         .instruction = options.instructionFor(tools),
                         .messages =
                             projectMessages(entries, options.closingWords, options.nudge, tools.budget().resultPage),
                         .thinkingLevel = options.thinkingLevel,
                         .reasoningBytes = tools.budget().reasoning};
    if (options.closingWords.isEmpty())
        for (const Catalogue::Item* item : tools.declared(entries))
            request.tools.push_back(item->declaration());
    const SentAttachments attachments = leaveOutUnreadable(request.messages, model);
    return {std::move(request), attachments};
}

} // namespace

Task<ModelRequester::Answer> ModelRequester::ask(WorkingSet tools, RequestOptions options, RequestStarted round,
                                                 std::stop_token stop) {
    std::map<FailureKind, int> failures;
    if (tools.budget().total != m_budget.total)
        tools = tools.within(m_budget);
    if (const QString problem = oversizedMessageProblem(m_setup.journal.entries(), m_setup.model); !problem.isEmpty())
        co_return endWith(Ending::Failed, problem);
    const auto compactRoutinely = [&] { return compact(CompactionReason::Routine, tools, options); };
    if (const auto ready = warnOnce(smallContextWarning(m_setup.model)).and_then(compactRoutinely); !ready)
        co_return endWith(Ending::Failed, ready.error().message);
    while (!stop.stop_requested()) {
        m_setup.events(round);
        ModelReply reply = co_await request(tools, options, stop);
        if (options.closingWords.isEmpty())
            acceptSilenceAfterResult(reply, m_setup.journal.entries());
        if (const auto recorded = record(reply); !recorded)
            co_return endWith(Ending::Failed, recorded.error().message);
        if (!reply.failure)
            co_return Answer(std::move(reply));
        if (stop.stop_requested())
            break;

        const ModelFailure& failure = *reply.failure;
        const int tries = ++failures[failure.kind];
        if (adaptTo(failure, tries, tools, options))
            continue;
        const auto delay = retryDelay(failure, tries);
        if (!delay)
            co_return endWith(endingFor(failure.kind), failure.message);
        if (failure.kind == FailureKind::EmptyAnswer)
            options.nudge = resourceText("prompts/nudge-empty.md").trimmed();
        else if (failure.kind == FailureKind::BadAnswer)
            options.nudge = resourceText("prompts/nudge-malformed.md").trimmed();
        m_setup.events(WaitingToRetry{failure.message.section(". ", 0, 0), *delay});
        co_await sleepFor(m_setup.clock, *delay, stop);
    }
    co_return endWith(Ending::Cancelled);
}

bool ModelRequester::adaptTo(const ModelFailure& failure, int tries, WorkingSet& tools, const RequestOptions& options) {
    ModelInfo& model = m_setup.model;
    if (failure.kind == FailureKind::SignaturesRejected)
        return tries == 1;
    if (failure.kind == FailureKind::PicturesRefused && (m_sentAttachments.pictures || m_sentAttachments.pdfs)) {
        // More models take pictures than take PDFs, so PDFs are given up first.
        model.takesPictures = model.takesPictures && m_sentAttachments.pdfs;
        model.takesPdfs = false;
        m_setup.learnt(model);
        return true;
    }
    if (failure.kind != FailureKind::TooLong || tries > 3)
        return false;
    if (!m_budget.limited())
        return compact(CompactionReason::RequestTooLong, tools, options).value_or(false);

    const bool contextIsSmaller = failure.contextTokens > 0 && failure.contextTokens < model.contextTokens;
    if (contextIsSmaller) {
        model.contextTokens = failure.contextTokens;
        model.contextAssumed = false;
        m_setup.learnt(model);
    }
    // If the context is not smaller than was thought, the text takes more tokens than was estimated.
    m_budget = budgetFor(contextIsSmaller ? model.contextTokens : model.contextTokens * (4 - tries) / 4);
    tools = tools.within(m_budget);
    return warnOnce(smallContextWarning(model)) && compact(CompactionReason::Routine, tools, options);
}

Task<ModelReply> ModelRequester::request(WorkingSet tools, RequestOptions options, std::stop_token stop) {
    // The job is copied on its way to the pool, and a conversation may have half a million entries.
    const auto entries = std::make_shared<const Entries>(m_setup.journal.entries());
    const auto job = [model = m_setup.model, entries, tools, options] {
        return requestFor(model, *entries, tools, options);
    };
    auto fitted = co_await inBackground(job, stop);
    if (!fitted || stop.stop_requested())
        co_return ModelReply{.failure = ModelFailure{FailureKind::Cancelled}};
    m_sentAttachments = fitted->attachments;
    if (const auto warned = warnOnce(m_sentAttachments.leftOut ? unreadableWarning(m_setup.model) : QString()); !warned)
        co_return ModelReply{.failure = ModelFailure{FailureKind::Refused, warned.error().message}};
    ModelReply reply = co_await m_setup.provider.generate(std::move(fitted->request), m_setup.events, stop);
    qCInfo(logModel).noquote() << nameForLog(m_setup.model.id)
                               << (reply.failure ? nameOf(reply.failure->kind) : "answered")
                               << "with tokens in and out:" << reply.answer.usage.input << reply.answer.usage.output;
    co_return reply;
}

Result<> ModelRequester::warnOnce(const QString& text) {
    const auto isThatNotice = [&](const EntryPtr& entry) {
        const auto* notice = entry->as<Notice>();
        return notice != nullptr && notice->text == text;
    };
    if (text.isEmpty() || std::ranges::any_of(m_setup.journal.entries(), isThatNotice))
        return {};
    return m_setup.journal.append(Notice{text});
}

Result<> ModelRequester::record(ModelReply& reply) {
    ModelAnswer& answer = reply.answer;
    // A gateway on this machine that names a price has passed the request on.
    answer.usage.local = m_setup.model.local && answer.usage.dollars.value_or(0) == 0;
    answer.firstCall = nextCallNumber(m_setup.journal.entries());
    answer.modelId = m_setup.model.id;
    if (!reply.failure)
        return m_setup.journal.append(answer);
    if (answer.model.isEmpty())
        return {}; // Cancelled before it was sent.
    // Text that the user has read is kept after a cancel.
    if (reply.failure->kind == FailureKind::Cancelled && !visibleText(answer).trimmed().isEmpty())
        return m_setup.journal.append(answer);
    return m_setup.journal.append(
        RequestFailed{.model = answer.model,
                      .usage = answer.usage,
                      .signaturesRejected = reply.failure->kind == FailureKind::SignaturesRejected,
                      .dailyLimit = reply.failure->dailyLimit,
                      .modelId = answer.modelId});
}

Result<bool> ModelRequester::compact(CompactionReason reason, const WorkingSet& tools, const RequestOptions& options) {
    const Entries& entries = m_setup.journal.entries();
    const qsizetype otherBytes = m_budget.limited() ? options.instructionFor(tools).toUtf8().size() +
                                                          WorkingSet::bytesOf(tools.declared(entries))
                                                    : 0;
    const auto summary = planCompaction(entries, m_setup.model.inputTokenLimit, reason, m_budget, otherBytes);
    if (!summary)
        return false;
    return m_setup.journal.append(*summary).map([] { return true; });
}

} // namespace callsheet
