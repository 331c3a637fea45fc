#include "core/editing/finish_tool.h"

#include "core/base/text.h"
#include "core/conversation/labels.h"
#include "core/conversation/words/change_words.h"
#include "core/play/report.h"
#include "core/tools/result_parts.h"
#include "core/tools/working_set.h"
#include <QObject>
#include <QRegularExpression>
#include <QSet>
#include <set>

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
    if (const auto test = play::Report::of(finished))
        return test->checks() > 0 ? QString() : name + " had no check";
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

/// A label stays text in the message, which is Markdown.
QString literalMarkdown(QString text) {
    static const QRegularExpression mark(R"(([\\`*\[\]<>&~|#!:@]|(?<![[:alnum:]])_|_(?![[:alnum:]])))");
    return text.replace(mark, R"(\\1)");
}

/// Empty for any call but a query.
QStringList labelsFound(const CallResult& result) {
    const ToolId& tool = result.finished.tool;
    QStringList labels;
    if (tool.server == builtInServer && (tool.name == "query_actors" || tool.name == "query_assets"))
        for (const Json& found : listOf(result.value))
            labels += textAt(found, "label");
    return labels;
}

/// What `{$N}` stands for: the labels that a query found, or those of what a call changed. Empty if there is no such
/// list, or only a part of one.
QString labelsOf(const CallResult& result, const Changes& ofTurn) {
    constexpr qsizetype mostRanges = 20;
    QStringList labels = labelsFound(result);
    if (!labels.isEmpty() && result.finished.items != labels.size())
        return {};
    QSet<QString> seen;
    for (const Change& change : ofTurn)
        if (change.call == result.finished.call && !seen.contains(change.path) && !change.label.isEmpty()) {
            seen += change.path;
            labels += change.label;
        }
    // A few keep the order in which they were found, which may be a ranking.
    return labels.size() <= 5 ? labels.join(", ") : listLabels(labels, mostRanges);
}

/// What a slot such as `{$1[0].label}` stands for. Empty unless that is one plain value or one object.
QString partInWords(const QString& written, std::span<const CallResult> earlier) {
    const Json part = resultNamed(written, earlier).value_or(Json());
    if (part.contains("refPath"))
        return part.contains("label") ? textAt(part, "label") : textAt(part, "refPath").section('.', -1);
    return part.is_number() || part.is_boolean() ? toText(part) : shortened(textOf(part).simplified(), 200);
}

/// Fills in each `{$N}`, and gives the calls that they name. Nothing if one cannot be filled.
std::optional<std::set<const CallResult*>> fillSlots(QString& message, std::span<const CallResult> earlier,
                                                     const Changes& ofTurn) {
    static const QRegularExpression slot(R"(\{(\$(\d{1,4})((?:\.\w+|\[\d+\])*))\})");
    std::set<const CallResult*> named;
    QString filled;
    qsizetype end = 0;
    for (const auto& match : slot.globalMatch(message)) {
        const size_t index = match.captured(2).toUInt() - size_t{1};
        const bool isPart = !match.captured(3).isEmpty();
        QString labels;
        if (index < earlier.size())
            labels = isPart ? partInWords(match.captured(1), earlier) : labelsOf(earlier[index], ofTurn);
        if (labels.isEmpty())
            return std::nullopt;
        named.insert(&earlier[index]);
        filled += message.mid(end, match.capturedStart() - end) + literalMarkdown(labels);
        end = match.capturedEnd();
    }
    message = filled + message.mid(end);
    return named;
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
    const auto named = fillSlots(closing.text, context.earlier, ofTurn);
    if (!named)
        reason = "a {$N} in it has no complete list of labels to stand for";
    bool changed = false;
    for (const CallResult& result : context.earlier) {
        // The message tells the user what this query found.
        const bool isTold =
            named && named->contains(&result) && !labelsFound(result).isEmpty() && !result.finished.warned;
        changed = changed || isTold || play::Report::of(result.finished).has_value();
        if (reason.isEmpty() && !isTold)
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
