#include "core/editing/finish_tool.h"

#include "core/base/text.h"
#include "core/conversation/change_words.h"
#include "core/tools/working_set.h"
#include <QObject>

namespace callsheet::editing {
namespace {

/// Why the model must see this call's result before it speaks; empty if it need not.
QString reasonToLook(const CallResult& result, const Catalogue& catalogue, const ChangeList& changes, int turn) {
    const CallFinished& finished = result.finished;
    const QString name = finished.tool.name;
    if (finished.outcome != Outcome::Succeeded || result.partial)
        return name + " did not do all that was asked";
    if (finished.warned)
        return name + " gave a warning";
    // Selecting an actor or moving the camera tells nothing.
    if (result.started && result.started->access == Access::Read)
        return finished.text == "Done." ? QString() : "you have yet to see the result of " + name;
    if (const auto* item = catalogue.find(finished.tool); item != nullptr && item->tool->changesNoWork)
        return "you have yet to see the result of " + name;
    const auto notReadBack = [&](const Change& change) {
        return change.call == finished.call &&
               (change.kind == ChangeKind::Other || change.state == ChangeState::Unknown ||
                change.state == ChangeState::NotApplied);
    };
    return std::ranges::any_of(changes.ofTurn(turn), notReadBack) ? "Callsheet cannot read back what " + name + " did"
                                                                  : QString();
}

} // namespace

ToolReply finishTurn(const Json& arguments, const CallContext& context) {
    constexpr qsizetype mostReplies = 4;
    ClosingAnswer closing{.text = textAt(arguments, "message").trimmed()};
    for (const QString& reply : textsOf(member(arguments, "replies")))
        if (!reply.trimmed().isEmpty() && closing.replies.size() < mostReplies)
            closing.replies += shortened(reply.simplified(), 80);

    const ChangeList& changes = context.journal.changes();
    const Changes ofTurn = changes.ofTurn(context.origin.turn);
    const Json nothing;
    QString reason;
    QStringList counts;
    bool changed = false;
    for (const CallResult& result : context.earlier) {
        if (reason.isEmpty())
            reason = reasonToLook(result, context.workingSet.catalogue(), changes, context.origin.turn);
        counts += result.asides;
        const Json& replayed = result.finished.tool.server == builtInServer ? result.value : nothing;
        const qint64 reverted = integerOf(member(replayed, "reverted"));
        const qint64 redone = integerOf(member(replayed, "redone"));
        if (reverted > 0)
            counts += QObject::tr("Changes reverted: %1.").arg(reverted);
        if (redone > 0)
            counts += QObject::tr("Changes redone: %1.").arg(redone);
        changed =
            changed || reverted + redone > 0 || std::ranges::count(ofTurn, result.finished.call, &Change::call) > 0;
    }
    const bool asks = context.earlier.empty() && !closing.replies.isEmpty();
    if (reason.isEmpty() && !changed && !asks)
        reason = "this answer changed nothing";
    if (!context.endsAnswer)
        reason = "finish was not the last call";
    if (closing.text.isEmpty())
        reason = "it is empty";
    if (!reason.isEmpty())
        return replyOf(Outcome::Succeeded,
                       "The message was not shown, because " + reason + ". Go on, or answer in words.");
    if (!ofTurn.empty())
        counts.prepend(countChanges(ofTurn) + '.');
    closing.counts = counts.join(' ');
    ToolReply reply = replyOf(Outcome::Succeeded, "Shown.");
    reply.closing = std::move(closing);
    return reply;
}

} // namespace callsheet::editing
