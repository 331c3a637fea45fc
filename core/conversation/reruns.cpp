#include "core/conversation/reruns.h"

#include <QSet>
#include <ranges>

namespace callsheet {
namespace {

const QStringList causeNames{"not_reached", "changed", "refused", "unanswered"};

/// Whether a retry, or the model with the same arguments, has gone on with the call's work.
bool wasTakenOver(EntrySpan entries, const ChangeList& changes, const CallStarted& original) {
    QSet<int> shuffles;
    for (const EntryPtr& entry : entries | std::views::reverse) {
        const auto* finished = entry->as<CallFinished>();
        if (finished != nullptr && member(finished->report, rerunKey::retries) == original.call)
            return true;
        if (finished != nullptr && finished->report.contains(rerunKey::layout) &&
            finished->report[rerunKey::layout] != finished->call && !finished->report.contains(rerunKey::retries))
            shuffles += finished->call;
        const auto* started = entry->as<CallStarted>();
        if (started == &original)
            break;
        if (started != nullptr && started->tool == original.tool && started->arguments == original.arguments &&
            !shuffles.contains(started->call) && std::ranges::count(changes.all(), started->call, &Change::call) > 0)
            return true;
    }
    return false;
}

QStringList keyOfUndone(const QString& path, const QString& object, const QString& field) {
    return {path, object, field.section('.', 0, 0).toLower(), field.section('.', 1, 1).toLower()};
}

} // namespace

UndoneEdit UndoneEdit::from(const Json& stored) {
    const QString kind = textAt(stored, "kind");
    const ChangeKind ofValue = kind == "deleted" ? ChangeKind::Deleted : ChangeKind::Modified;
    return {.cause = static_cast<Cause>(std::max<qsizetype>(0, causeNames.indexOf(textAt(stored, "cause")))),
            .note = textAt(stored, "note"),
            .kind = kind == "added" ? ChangeKind::Added : ofValue,
            .label = textAt(stored, "label"),
            .path = textAt(stored, "path"),
            .className = textAt(stored, "class"),
            .object = textAt(stored, "object"),
            .field = textAt(stored, "field"),
            .wanted = member(stored, "wanted"),
            .seen = member(stored, "seen"),
            .isRelative = member(stored, "relative") == true,
            .index = static_cast<int>(integerOf(member(stored, "index"))),
            .change = static_cast<int>(integerOf(member(stored, "change")))};
}

Json UndoneEdit::json() const {
    Json stored = {{"cause", causeNames[static_cast<qsizetype>(cause)]},
                   {"label", label},
                   {"path", path},
                   {"note", note},
                   {"change", change}};
    if (kind == ChangeKind::Added)
        stored.update({{"kind", "added"}, {"class", className}, {"index", index}});
    else if (kind == ChangeKind::Deleted)
        stored["kind"] = "deleted";
    else
        stored.update(
            {{"object", object}, {"field", field}, {"wanted", wanted}, {"seen", seen}, {"relative", isRelative}});
    return stored;
}

RecordedCall recordedCall(EntrySpan entries, int call) {
    RecordedCall record;
    for (const EntryPtr& entry : entries | std::views::reverse) {
        if (const auto* finished = entry->as<CallFinished>(); finished != nullptr && finished->call == call)
            record.finished = finished;
        if (const auto* started = entry->as<CallStarted>(); started != nullptr && started->call == call)
            return {started, record.finished, entry->origin.turn};
    }
    return record;
}

std::vector<UndoneEdit> undoneEdits(EntrySpan entries, const ChangeList& changes, int call) {
    const RecordedCall record = recordedCall(entries, call);
    if (record.started == nullptr || record.finished == nullptr || wasTakenOver(entries, changes, *record.started))
        return {};
    QSet<QStringList> changedLater;
    QSet<QString> deletedLater;
    QSet<QString> placedLater;
    bool wasReverted = false;
    bool stands = false;
    for (const Change& change : changes.all()) {
        wasReverted = wasReverted || (change.call == call && change.state == ChangeState::Reverted);
        stands = stands || (change.call == call && change.state == ChangeState::Applied);
        if (change.call <= call || change.state == ChangeState::Reverted || change.state == ChangeState::Skipped)
            continue;
        if (change.kind == ChangeKind::Modified)
            changedLater += keyOfUndone(change.path, change.begun->object, change.field);
        else if (change.kind == ChangeKind::Deleted)
            deletedLater += change.path;
        // The model may have placed the rest with other arguments.
        else if (change.kind == ChangeKind::Added && change.isInEffect())
            placedLater += change.turn == record.turn ? change.className : change.label;
    }
    std::vector<UndoneEdit> left;
    if (wasReverted && !stands)
        return left;
    for (const Json& stored : listOf(member(record.finished->report, rerunKey::undone))) {
        UndoneEdit edit = UndoneEdit::from(stored);
        const Change* own = changes.find(edit.change);
        const bool isSettled = own != nullptr && own->state == ChangeState::Applied;
        const bool isOvertaken = edit.kind == ChangeKind::Added
                                     ? placedLater.contains(edit.className) || placedLater.contains(edit.label)
                                     : deletedLater.contains(edit.path) ||
                                           changedLater.contains(keyOfUndone(edit.path, edit.object, edit.field));
        if (!isSettled && !isOvertaken)
            left.push_back(std::move(edit));
    }
    return left;
}

int layoutToShuffle(const CallFinished& finished, const ChangeList& changes) {
    const int first = static_cast<int>(integerOf(member(finished.report, rerunKey::layout)));
    const auto stands = [first](const Change& change) {
        return change.call == first && change.state == ChangeState::Applied;
    };
    return first != 0 && std::ranges::any_of(changes.all(), stands) ? first : 0;
}

} // namespace callsheet
