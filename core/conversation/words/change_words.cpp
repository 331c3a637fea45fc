#include "core/conversation/words/change_words.h"

#include "core/base/text.h"
#include "core/conversation/labels.h"
#include "core/conversation/override_flags.h"
#include "core/conversation/words/families.h"
#include "core/conversation/words/part_words.h"
#include "core/conversation/words/shared_values.h"

#include <QObject>
#include <ranges>

namespace callsheet {
namespace {

/// The first two notes that differ, and how many others there are.
QString notesOf(const std::vector<const Change*>& changes) {
    constexpr qsizetype mostNotes = 2;
    QStringList notes;
    for (const Change* change : changes)
        if (!change->note.isEmpty())
            notes += change->note;
    notes.removeDuplicates();
    if (notes.size() > mostNotes)
        notes = notes.first(mostNotes) << QObject::tr("And %1 more.").arg(notes.size() - mostNotes);
    return notes.join(' ');
}

ChangeGroup formatOnePart(const std::vector<const Change*>& changes) {
    ChangeGroup part = formatPart(changes);
    part.note = notesOf(changes);
    return part;
}

/// Words the group by the rows or cells of a table, or by the new names or folders of assets.
void describeAlikeParts(ChangeGroup& group, const std::vector<const Change*>& changes, const AssetPart& part) {
    const ChangeGroup first = formatPart({changes.front()});
    QStringList rows;
    QStringList oldPlaces;
    QStringList places;
    for (const Change* change : changes) {
        const ChangeGroup own = formatPart({change});
        rows += own.part;
        oldPlaces += own.before.text;
        places += own.after.text;
    }
    rows.removeDuplicates();
    oldPlaces.removeDuplicates();
    places.removeDuplicates();
    group.kind = first.kind;
    group.what = first.what;
    if (part.kind == AssetPart::Kind::Path) {
        group.before = {listLabels(oldPlaces, 4)};
        group.after = {listLabels(places, 4)};
    } else {
        group.labels = first.labels;
        group.part = listLabels(rows, 4);
        if (part.kind == AssetPart::Kind::Row)
            group.before = group.after = {};
    }
}

ChangeGroup formatAlike(const std::vector<const Change*>& changes) {
    const Change& first = *changes.front();
    const auto part = AssetPart::of(first);
    if (part && changes.size() == 1)
        return formatOnePart(changes);
    ChangeGroup group{.kind = first.kind,
                      .state = first.state,
                      .note = notesOf(changes),
                      .passedOver = first.isPassedOver(),
                      .inProgress = first.inProgress};
    QStringList labels;
    std::vector<const Json*> before;
    std::vector<const Json*> after;
    for (const Change* change : changes) {
        group.numbers.push_back(change->number);
        labels += change->label;
        group.hasProblem =
            group.hasProblem || (change->ended && !change->replayBegun && change->ended->details.contains("problem"));
        before.push_back(&change->before);
        after.push_back(&change->after);
    }
    group.labels = listLabels(labels, 4);
    group.what = first.kind == ChangeKind::Modified ? formatField(first.field) : formatClass(first.className);
    const QString field = meaningfulField(first);
    group.before = formatShared(field, before);
    group.after = formatShared(field, after);
    group.difference = formatDifference(field, changes);
    if (group.after.text.isEmpty() && !group.difference.isEmpty())
        std::tie(group.before, group.after) = std::pair(FormattedValue(), FormattedValue{group.difference});
    if (changes.size() == 1)
        std::tie(group.before, group.after) = formatOldAndNew(field, first.before, first.after);
    if (first.field == "label" && changes.size() > 1) {
        QStringList renamed;
        for (const Json* label : after)
            renamed += textOf(*label);
        group.after.text = listLabels(renamed, 4);
        group.before = {};
    }
    if (part && !part->belongsToAsset())
        describeAlikeParts(group, changes, *part);
    if (const QString original = originalOf(first); !original.isEmpty()) {
        group.isCopy = true;
        group.after = {changes.size() == 1 ? QObject::tr("a copy of %1").arg(original) : QObject::tr("copies")};
    } else if (group.after.text == QObject::tr("none") && first.isNewAsset()) {
        group.after = {};
    }
    return group;
}

/// Equal for the changes that make one group, if they are of one kind, state and turn.
QString likenessOf(const Change& change, const std::optional<AssetPart>& part) {
    if (part && !part->belongsToAsset()) {
        const ChangeGroup own = formatPart({&change});
        const QString table = part->owner == AssetPart::Owner::Table ? change.path : QString();
        return QString("%1 %2 %3").arg(static_cast<int>(own.kind)).arg(own.what, table);
    }
    const bool modified = change.kind == ChangeKind::Modified;
    const QString& subject = change.kind == ChangeKind::Other ? change.label : change.className;
    // The sun's intensity and a lamp's are not on one scale.
    const bool ofAnyActor = modified && (!change.begun || change.begun->object.isEmpty());
    const QString aspect = modified ? change.field : originalOf(change).isEmpty() ? "" : "copy";
    return aspect + ' ' + (ofAnyActor ? QString() : subject);
}

QString formatState(const ChangeGroup& group) {
    switch (group.state) {
    case ChangeState::NotApplied:
        return QObject::tr("not applied");
    case ChangeState::Unknown:
        return group.inProgress ? QObject::tr("in progress") : QObject::tr("outcome unknown");
    case ChangeState::Reverted:
        return QObject::tr("reverted");
    case ChangeState::Skipped:
        return QObject::tr("skipped");
    default:
        return {};
    }
}

QString formatEffect(const ChangeGroup& group) {
    const QString& before = group.before.text;
    const QString& after = group.after.text;
    if (!group.asset.isEmpty() || !group.part.isEmpty())
        return formatPartEffect(group);
    if (group.passedOver)
        return group.state == ChangeState::Applied ? QObject::tr("done") : QObject::tr("not done");
    if (group.kind == ChangeKind::Other)
        return group.state == ChangeState::Applied || group.state == ChangeState::Unknown
                   ? QObject::tr("cannot be reverted from here")
                   : QObject::tr("nothing changed");
    if (group.kind == ChangeKind::Added)
        return QObject::tr("added %1 %2").arg(group.what + (group.isCopy ? "," : ""), after).trimmed();
    if (group.kind == ChangeKind::Deleted)
        return QObject::tr("deleted %1").arg(group.what);
    if (after.isEmpty())
        return group.wentWrong() ? group.what : QObject::tr("%1 changed").arg(group.what);
    if (after == group.difference)
        return group.what + ' ' + after;
    if (group.state == ChangeState::NotApplied && before == after)
        return QObject::tr("%1 is still %2").arg(group.what, after);
    return group.what + (before.isEmpty() ? "" : ' ' + before) + " → " + after;
}

} // namespace

std::vector<ChangeGroup> groupChanges(std::span<const Change> changes) {
    std::map<std::tuple<ChangeKind, ChangeState, bool, QString, int>, size_t> positions;
    std::vector<std::vector<const Change*>> alike;
    const QHash<int, int> folded = foldedChanges(changes);
    const QSet<int> mass = massEdits(changes);
    const QHash<int, int> flags = foldedFlags(changes);
    QHash<int, size_t> positionsOfParts;
    for (const Change& change : changes) {
        if (flags.contains(change.number))
            continue;
        const auto part = AssetPart::of(change);
        if (part && part->belongsToAsset() && !mass.contains(change.number)) {
            const int host = folded.value(change.number, change.number);
            if (!positionsOfParts.contains(host)) {
                positionsOfParts[host] = alike.size();
                alike.emplace_back();
            }
            std::vector<const Change*>& row = alike[positionsOfParts[host]];
            row.insert(host == change.number ? row.begin() : row.end(), &change);
            continue;
        }
        const auto key =
            std::tuple(change.kind, change.state, change.showsBefore(), likenessOf(change, part), change.turn);
        const auto [position, isNew] = positions.try_emplace(key, alike.size());
        if (isNew)
            alike.emplace_back();
        alike[position->second].push_back(&change);
    }
    std::vector<ChangeGroup> groups;
    groups.reserve(alike.size());
    for (const auto& row : alike)
        if (positionsOfParts.contains(row.front()->number))
            groups.push_back(formatOnePart(row));
        else
            std::ranges::transform(splitIntoFamilies(row), std::back_inserter(groups), formatAlike);
    return groups;
}

ChangeGroup formatChange(const Change& change) {
    return formatAlike({&change});
}

QString formatSubject(const ChangeGroup& group) {
    return group.part.isEmpty() ? group.what : (group.part + ' ' + midSentence(group.what)).trimmed();
}

QString lineOf(const ChangeGroup& group) {
    QStringList remarks{formatState(group), group.note};
    remarks.removeAll(QString());
    const QString line = group.labels + ": " + formatEffect(group);
    return remarks.isEmpty() ? line : line + " (" + remarks.join(": ") + ')';
}

QString countChanges(std::span<const Change> changes) {
    const ChangeCounts count(changes);
    QStringList parts(count.made == 1 ? QObject::tr("1 change") : QObject::tr("%1 changes").arg(count.made));
    if (count.reverted > 0)
        parts += QObject::tr("%1 reverted").arg(count.reverted);
    if (count.notApplied > 0)
        parts += QObject::tr("%1 not applied").arg(count.notApplied);
    if (count.unknown > 0)
        parts += QObject::tr("%1 unknown").arg(count.unknown);
    if (count.skipped > 0)
        parts += QObject::tr("%1 skipped").arg(count.skipped);
    const QString counts = parts.join(", ");
    return std::ranges::any_of(changes, &Change::unsaved) ? QObject::tr("%1; not saved yet").arg(counts) : counts;
}

QStringList summariseChanges(std::span<const Change> changes, qsizetype mostGroups) {
    if (changes.empty())
        return {};
    std::vector<ChangeGroup> groups = groupChanges(changes);
    // What went wrong must not be what is cut.
    if (std::ssize(groups) > mostGroups)
        std::ranges::stable_partition(groups, &ChangeGroup::wentWrong);
    QStringList lines(countChanges(changes));
    for (const ChangeGroup& group : groups | std::views::take(mostGroups))
        lines += lineOf(group);
    if (std::ssize(groups) > mostGroups)
        lines += QObject::tr("%1 more kinds of change are not shown.").arg(std::ssize(groups) - mostGroups);
    return lines;
}

} // namespace callsheet
