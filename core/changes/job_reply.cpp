#include "core/changes/job_reply.h"

#include "core/base/in_english.h"
#include "core/base/text.h"
#include "core/conversation/labels.h"
#include "core/conversation/words/part_words.h"

#include <QObject>
#include <QRegularExpression>
#include <ranges>

namespace callsheet::changes {
namespace {

constexpr qsizetype mostListed = 40;

QString briefValues(const Change& change) {
    if (change.isNewAsset() && change.after.empty())
        return {};
    const QString after = formatValue(change.field, change.after).text;
    if (change.kind == ChangeKind::Modified)
        return formatValue(change.field, change.before).text + " → " + after;
    return change.kind == ChangeKind::Added ? after : QString();
}

/// Names the part and leaves out what the model has just written, such as the text of its logic.
QString partForModel(const ChangeGroup& group, const Change& own) {
    if (own.kind == ChangeKind::Added)
        return "added " + shortClassName(own.className) + ", path " + own.path;
    if (partOf(own).kind == AssetPart::Kind::Output)
        return textOf(own.begun->wanted).isEmpty() ? "unwiring " + own.field : own.field;
    if (group.settings.size() > 1 && group.kind == ChangeKind::Modified)
        return formatPartEffect(group);
    if (group.logic)
        return group.logic->second.isEmpty() ? "removing " + own.field : own.field;
    if (group.kind == ChangeKind::Deleted)
        return "deleted " + own.field;
    if (group.kind == ChangeKind::Added)
        return "added " + own.field + (group.after.text.isEmpty() ? "" : ", " + group.after.text);
    if (!group.settings.empty())
        return own.field + ' ' + group.before.text + " → " + group.after.text;
    // The editor lowers the first letter of a variable's name, as of any property's.
    static const QRegularExpression flag("^b[A-Z]");
    QString subject = own.field;
    if (!subject.contains(' ') && !subject.contains(flag))
        subject = subject.left(1).toUpper() + subject.mid(1);
    if (!subject.contains(' ') && !group.part.isEmpty())
        subject.prepend(group.part + '.');
    return subject + ' ' + group.before.text + " → " + group.after.text;
}

/// The model needs each asset's new path, and each row's values.
QString eachPartForModel(const ChangeGroup& group, const ChangeList& changes) {
    const Change& first = *changes.find(group.numbers[0]);
    const bool isMove = partOf(first).kind == AssetPart::Kind::Path;
    QStringList each;
    for (const int number : group.numbers | std::views::take(mostListed)) {
        const Change& change = *changes.find(number);
        if (isMove)
            each += textOf(change.before) + " → " + textOf(group.wentWrong() ? change.begun->wanted : change.after);
        else if (group.kind == ChangeKind::Modified)
            each += change.field + ' ' + briefValues(change);
        else
            each += partForModel(formatChange(change), change);
    }
    if (std::ssize(group.numbers) > mostListed)
        each += QString("and %1 more").arg(std::ssize(group.numbers) - mostListed);
    return (isMove ? "moving" : first.label) + ": " + each.join("; ");
}

QString lineForModel(const ChangeGroup& group, const ChangeList& changes) {
    const Change& first = *changes.find(group.numbers[0]);
    const QString note = group.note.isEmpty() ? "" : " (" + group.note + ')';
    if (first.kind == ChangeKind::Other)
        return group.labels + note;
    if (!group.asset.isEmpty())
        return first.label + ": " + partForModel(group, first) + note;
    if (!partOf(first).belongsToAsset())
        return eachPartForModel(group, changes) + note;
    QString subject = first.field;
    if (first.kind != ChangeKind::Modified)
        subject = (first.kind == ChangeKind::Added ? "added " : "deleted ") + group.what;
    QStringList labels;
    QStringList each;
    bool alike = true;
    for (const int number : group.numbers) {
        const Change& change = *changes.find(number);
        labels += change.isNewAsset() && group.numbers.size() > 1 ? change.path.section('.', 0, 0) : change.label;
        alike = alike && change.before == first.before && change.after == first.after;
        if (each.size() < mostListed)
            each += change.label + ' ' + briefValues(change);
    }
    if (labels.size() > mostListed)
        each += QString("and %1 more").arg(labels.size() - mostListed);
    const bool together = alike || first.kind == ChangeKind::Deleted;
    QString line =
        subject + ": " + (together ? listLabels(labels, mostListed) + ' ' + briefValues(first) : each.join("; "));
    if (first.kind == ChangeKind::Added && labels.size() == 1 && !first.path.isEmpty())
        line += ", path " + first.path;
    return line.trimmed() + note;
}

void addGroups(QStringList& lines, const std::vector<ChangeGroup>& groups, ChangeState state, const QString& heading,
               const ChangeList& changes) {
    qsizetype count = 0;
    for (const ChangeGroup& group : groups)
        if (group.state == state && ++count <= mostListed)
            lines += heading + lineForModel(group, changes);
    if (count > mostListed)
        lines += heading + QString("%1 more kinds of change").arg(count - mostListed);
}

/// The rest of a page of the plugin's is on record as not applied. After a stop it is only not done.
Changes withoutUnreached(Changes changes, const Findings& findings) {
    const QSet<QString> unreached(findings.notDone.begin(), findings.notDone.end());
    std::erase_if(changes, [&](const Change& change) {
        return change.state == ChangeState::NotApplied && unreached.contains(change.label);
    });
    return changes;
}

/// Null keeps the place of each, so that `$1[2]` cannot come to mean another actor.
Json valueWithoutUnticked(const Job& job) {
    Json value = job.value;
    if (value.is_array())
        for (Json& item : value)
            if (const QString path = textAt(item, "refPath"); !path.isEmpty() && job.unticked(path))
                item = nullptr;
    return value;
}

QStringList firstFew(QStringList lines) {
    constexpr qsizetype most = 12;
    lines.removeDuplicates();
    return lines.size() <= most ? lines
                                : lines.mid(0, most) << QString("And %1 more like those.").arg(lines.size() - most);
}

} // namespace

QStringList linesOfChanges(const Changes& changes, const ChangeList& all) {
    const InEnglish forModel;
    const std::vector<ChangeGroup> groups = groupChanges(changes);
    QStringList lines;
    addGroups(lines, groups, ChangeState::Applied, "Done, ", all);
    addGroups(lines, groups, ChangeState::NotApplied, "Did not take, ", all);
    addGroups(lines, groups, ChangeState::Unknown, "Outcome unknown, ", all);
    return lines;
}

ToolReply refusalOf(const Job& job) {
    const Error reason = job.editor.link.halted().value_or(Error());
    ToolReply reply = reason.fault == Fault::Failed
                          ? replyOf(Outcome::Failed, reason.message + " Nothing was changed.")
                          : replyOf(Outcome::NotRun, "Not run: " + reason.message + " Nothing was changed.");
    if (job.denied())
        reply = denial(job.consent().note);
    reply.title = job.title;
    return reply;
}

ToolReply replyFor(const Job& job) {
    const Changes changes = job.recorder.own();
    if (job.denied() || (job.failed() && changes.empty()))
        return refusalOf(job);
    const bool hadNothingToDo = !job.failed() && changes.empty() && job.findings.skipped.isEmpty();
    const QString title = hadNothingToDo ? QObject::tr("Nothing was changed") : job.title;
    const InEnglish forModel;
    const auto count = [&](ChangeState state) { return std::ranges::count(changes, state, &Change::state); };
    QStringList lines;
    if (const auto& halt = job.editor.link.halted())
        lines += "Stopped part of the way: " + halt->message;
    else if (changes.empty() && job.findings.skipped.isEmpty() && job.findings.warnings.isEmpty())
        lines += "Nothing needed changing.";
    lines += job.stopped() ? linesOfChanges(withoutUnreached(changes, job.findings), job.recorder.all())
                           : linesOfChanges(changes, job.recorder.all());
    if (!job.findings.notDone.isEmpty())
        lines += "Not done: " + listLabels(job.findings.notDone, mostListed) + '.';
    for (const QString& skipped : firstFew(job.findings.skipped))
        lines += "Skipped: " + skipped;
    for (const QString& warning : firstFew(job.findings.warnings))
        lines += "Warning: " + warning;
    lines += job.findings.asides + firstFew(job.findings.notes);
    if (job.stopped() && !job.cancelled())
        lines += "This is no failure. Go by the correction, and finish the rest only if it still applies.";
    if (job.failed())
        lines += "The same call may be made again in this turn: it then skips what is done, and reads what is unknown.";
    if (std::ranges::any_of(changes, &Change::isInEffect))
        lines += QString("These changes, of turn %1, are unsaved.").arg(job.context().origin.turn);

    const bool partial =
        job.failed() || count(ChangeState::Applied) < std::ssize(changes) || !job.findings.skipped.isEmpty();
    Outcome outcome = partial ? Outcome::Failed : Outcome::Succeeded;
    if (count(ChangeState::Unknown) > 0)
        outcome = Outcome::Unknown;
    ToolReply reply = replyOf(outcome, lines.join('\n'));
    reply.value = valueWithoutUnticked(job);
    reply.title = title;
    reply.report = job.report;
    reply.warned = !job.findings.warnings.isEmpty();
    reply.partial = partial || !job.consent().unticked.empty();
    reply.asides = job.findings.asides;
    return reply;
}

} // namespace callsheet::changes
