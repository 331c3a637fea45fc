#include "core/changes/replay/replay_report.h"

#include "core/changes/replay/flag_steps.h"
#include "core/conversation/asset_part.h"
#include "core/conversation/labels.h"
#include "core/conversation/words/change_words.h"
#include <QObject>

namespace callsheet::changes {
namespace {

constexpr qsizetype mostLines = 40;

/// The chosen changes, sorted by what became of them.
struct Tally {
    Changes done;
    int foundInEffect = 0;
    int skippedCount = 0;
    /// Labels, by the reason or the remark that they share.
    std::map<QString, QStringList> skipped;
    std::map<QString, QStringList> remarks;
    std::map<QString, QStringList> assetsLeft;
    QStringList callsLeft;
};

/// The changes to one asset all have its label, so the part tells them apart.
QString labelWithPart(const Change& change) {
    const auto part = AssetPart::of(change);
    if (!part || part->kind == AssetPart::Kind::Asset)
        return change.label;
    return change.label + " › " + formatSubject(formatChange(change));
}

QString reasonForSkipping(const Job& job, int number, const ReplayStep* step) {
    if (step == nullptr)
        return QObject::tr("the work did not get that far");
    if (const auto late = job.findings.skippedChanges.find(number); late != job.findings.skippedChanges.end())
        return late->second;
    if (!step->reason.isEmpty())
        return step->reason;
    return job.failed() ? QObject::tr("the work was cut off") : QObject::tr("the editor did not take the value");
}

Tally tallyOf(const Job& job, const Changes& chosen, const std::map<int, ReplayStep>& steps, Purpose purpose) {
    using Action = ReplayStep::Action;
    QSet<QString> deletedAssets;
    for (const Change& change : chosen)
        if (change.isNewAsset() && job.recorder.all().find(change.number)->state == ChangeState::Reverted)
            deletedAssets += change.path;
    Tally tally;
    for (const Change& before : chosen) {
        const Change& change = *job.recorder.all().find(before.number);
        const ReplayStep* step = steps.contains(change.number) ? &steps.at(change.number) : nullptr;
        const Action action = step != nullptr ? step->action : Action::Skip;
        const ChangeState goal = purpose == Purpose::Redo ? ChangeState::Applied : ChangeState::Reverted;
        if (change.state == goal && change.replayEnded != before.replayEnded) {
            tally.done.push_back(change);
            if (action == Action::Write && !step->remark.isEmpty() && !deletedAssets.contains(change.path))
                tally.remarks[step->remark] += change.begun->details.contains("parameter")
                                                   ? change.label + '.' + change.field
                                                   : labelWithPart(change);
        } else if (action == Action::NothingToWrite && !job.failed()) {
            tally.foundInEffect += purpose == Purpose::Redo ? 1 : 0;
        } else if (change.kind == ChangeKind::Other && action == Action::Leave) {
            tally.callsLeft += change.label;
        } else if (change.isNewAsset() && purpose == Purpose::Revert &&
                   (action == Action::Leave || job.findings.skippedChanges.contains(change.number))) {
            tally.assetsLeft[reasonForSkipping(job, change.number, step)] += change.label;
        } else if (reasonToLeaveFlag(change, steps).isEmpty()) {
            tally.skipped[reasonForSkipping(job, change.number, step)] += labelWithPart(change);
            ++tally.skippedCount;
        }
    }
    return tally;
}

} // namespace

ToolReply reportOf(const Job& job, const Changes& chosen, const std::map<int, ReplayStep>& steps, Purpose purpose) {
    const bool redoing = purpose == Purpose::Redo;
    const Tally tally = tallyOf(job, chosen, steps, purpose);
    const qsizetype count = std::ssize(tally.done) - foldedChanges(tally.done).size();
    QStringList lines((redoing ? QObject::tr("Changes redone: %1.") : QObject::tr("Changes reverted: %1.")).arg(count));
    if (const auto& halt = job.editor.link.halted())
        lines += (redoing ? QObject::tr("Stopped part of the way: %1 Redoing again goes on from there.")
                          : QObject::tr("Stopped part of the way: %1 Reverting again goes on from there."))
                     .arg(halt->message);
    Changes listed = tally.done;
    std::erase_if(listed, [](const Change& change) { return partOf(change).hidden; });
    const std::vector<ChangeGroup> groups = groupChanges(listed);
    for (const ChangeGroup& group : groups)
        if (lines.size() < mostLines / 2)
            lines += (redoing ? QObject::tr("Redid %1: %2") : QObject::tr("Reverted %1: %2"))
                         .arg(group.labels, formatSubject(group));
    if (const qsizetype leftOut = std::ssize(groups) - (mostLines / 2 - (job.failed() ? 2 : 1)); leftOut > 0)
        lines += QObject::tr("And %1 more.").arg(leftOut);
    if (tally.foundInEffect > 0)
        lines += QObject::tr("In effect already: %1.").arg(tally.foundInEffect);
    for (const auto& [reason, labels] : tally.skipped)
        if (lines.size() < mostLines * 5)
            lines += QObject::tr("Skipped %1: %2").arg(listLabels(labels, mostLines), reason);
    for (const auto& [remark, labels] : tally.remarks)
        lines += remark.arg(listLabels(labels, mostLines));
    for (const auto& [reason, labels] : tally.assetsLeft)
        lines += QObject::tr("The assets that were made stay: %1 (%2)").arg(listLabels(labels, mostLines), reason);
    if (!tally.callsLeft.isEmpty())
        lines += QObject::tr("Whatever else these calls did stays: %1").arg(listLabels(tally.callsLeft, mostLines));
    lines += job.findings.warnings.mid(0, mostLines);

    const bool leftAll = tally.done.empty() && !(tally.assetsLeft.empty() && tally.callsLeft.isEmpty());
    ToolReply reply = replyOf(tally.skippedCount > 0 || leftAll || job.failed() ? Outcome::Failed : Outcome::Succeeded,
                              lines.join('\n'));
    reply.value = {
        {redoing ? "redone" : "reverted", count}, {"skipped", tally.skippedCount}, {"stopped", job.failed() ? 1 : 0}};
    reply.title = job.title;
    reply.warned = !job.findings.warnings.isEmpty() || !tally.remarks.empty();
    return reply;
}

} // namespace callsheet::changes
