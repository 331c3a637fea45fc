#include "core/agent/compaction.h"

#include "core/agent/digest.h"
#include "core/agent/projection.h"
#include "core/conversation/documents.h"
#include "core/conversation/turns.h"
#include "core/conversation/words/editor_notes.h"
#include "core/tools/tool.h"

namespace callsheet {
namespace {

/// The limit is well under the models' context: a free key may send only about this much a minute, and every round pays
/// for the history.
constexpr qint64 mostHistoryTokens = 200'000;
constexpr double mostHistoryBytes = 16e6;
/// Pictures can be dropped one by one, but a PDF is read whole or not at all, so it may fill a request.
constexpr double mostRequestBytes = 19.8e6;
constexpr double tokensPerPicture = 1300;

/// Weighs entries as shares of the budget, so that 1 is a full history.
class SizeEstimator {
public:
    SizeEstimator(qint64 inputTokenLimit, const RequestBudget& budget, qsizetype otherBytes) : m_budget(budget) {
        const qint64 bytesLeft =
            std::max(budget.total - otherBytes - budget.summary - budget.reasoning, budget.total / 5);
        const qint64 tokens = budget.limited() ? bytesLeft / bytesPerToken : inputTokenLimit * 2 / 3;
        m_tokens = static_cast<double>(std::min(mostHistoryTokens, tokens));
    }

    [[nodiscard]] double weigh(const Entry& entry, bool trimmed) const {
        if (!entry.origin.concernsModel())
            return 0;
        if (const auto* message = entry.as<UserMessage>())
            return text(message->characters() + editorNotesOf(*message).size()) +
                   (trimmed ? 0 : pictures(message->pictures));
        if (const auto* answer = entry.as<ModelAnswer>())
            return text(m_budget.limited() ? bytesWithoutReasoning(*answer) : toBytes(answer->parts).size());
        if (const auto* result = entry.as<CallFinished>())
            return text(std::min(result->text.size(), trimmed ? trimmedResultBytes : m_budget.resultPage)) +
                   (trimmed ? 0 : pictures(result->pictures));
        return 0;
    }

private:
    /// A limited budget has a share of its own for the reasoning.
    [[nodiscard]] static qsizetype bytesWithoutReasoning(const ModelAnswer& answer) {
        constexpr qsizetype forFrame = 100;
        qsizetype bytes = visibleText(answer).toUtf8().size();
        for (const CallRequest& call : callsIn(answer))
            bytes += forFrame + call.name.size() + toBytes(call.arguments).size();
        return bytes;
    }

    [[nodiscard]] double text(qsizetype bytes) const {
        // In a small context, the frame of each message and the escapes in its text count too.
        const qsizetype counted = m_budget.limited() ? bytes + (bytes / 8) + 150 : bytes;
        return static_cast<double>(counted) / bytesPerToken / m_tokens;
    }

    [[nodiscard]] double pictures(const QList<Picture>& all) const {
        double weight = 0;
        for (const Picture& picture : all)
            weight += std::max(tokensPerPicture / m_tokens, static_cast<double>(picture.bytes.size()) * 4 / 3 /
                                                                (isPdf(picture) ? mostRequestBytes : mostHistoryBytes));
        return weight;
    }

    RequestBudget m_budget;
    double m_tokens = 0;
};

template <typename... Kinds>
int newestOf(const Entries& entries) {
    int position = static_cast<int>(entries.size()) - 1;
    while (position > 0 && (... && (entries[position]->as<Kinds>() == nullptr)))
        --position;
    return position;
}

} // namespace

std::optional<Summary> planCompaction(const Entries& entries, qint64 inputTokenLimit, CompactionReason reason,
                                      const RequestBudget& budget, qsizetype otherBytes) {
    const SizeEstimator sizes(inputTokenLimit, budget, otherBytes);
    Summary plan = summaryOf(entries);
    const auto weightAt = [&](int position) { return sizes.weigh(*entries[position], position < plan.trimsBefore); };
    double load = 0;
    for (int position = plan.replacesBefore; position < std::ssize(entries); ++position)
        load += weightAt(position);
    const double before = load;
    const double full = reason == CompactionReason::RequestTooLong ? load * 0.75 : 1;
    if (load <= full)
        return std::nullopt;

    const auto trim = [&](int end, double target) {
        for (plan.trimsBefore = std::max(plan.trimsBefore, plan.replacesBefore);
             plan.trimsBefore < end && load > target; ++plan.trimsBefore)
            load -= weightAt(plan.trimsBefore) - sizes.weigh(*entries[plan.trimsBefore], true);
    };
    // What the model has not yet seen goes last.
    trim(newestOf<UserMessage, ModelAnswer>(entries), full / 2);
    int newestMessage = newestOf<UserMessage>(entries);
    while (newestMessage > 0 && !opensTurn(*entries[newestMessage]))
        --newestMessage;
    while (plan.replacesBefore < newestMessage &&
           (load > full / 2 || (plan.replacesBefore > 0 && !opensTurn(*entries[plan.replacesBefore]))))
        load -= weightAt(plan.replacesBefore++);
    trim(static_cast<int>(entries.size()), full);

    constexpr double leastGain = 0.1;
    if (before - load < before * leastGain)
        return std::nullopt;
    plan.text = digestOf(EntrySpan(entries).first(plan.replacesBefore), budget.summary);
    return plan;
}

} // namespace callsheet
