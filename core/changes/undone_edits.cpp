#include "core/changes/undone_edits.h"

#include "core/changes/apply.h"
#include "core/changes/values.h"
#include "core/conversation/reruns.h"
#include <QThreadPool>
#include <numeric>

namespace callsheet::changes {
namespace {

using Cause = UndoneEdit::Cause;

QStringList identityOf(const ChangeBegun& begun, const Json& details) {
    if (begun.kind == ChangeKind::Added)
        return {toText(member(details, "index"))};
    return {begun.path, begun.object, begun.field};
}

/// `record` is null for a part that was never begun.
Cause causeOf(const Job& job, const Attempt::Record* record, const QSet<QString>& notReached) {
    if (record == nullptr)
        return job.failed() ? Cause::NotReached : Cause::ChangedMeanwhile;
    const auto& [part, begun, ended] = *record;
    if (ended.state == ChangeState::Unknown)
        return Cause::Unanswered;
    if (begun.kind == ChangeKind::Modified && !ended.partly &&
        !matchesWithinTolerance(begun.field, ended.after, begun.before))
        return Cause::ChangedMeanwhile;
    // Only values are begun a page ahead of their writes.
    const bool mayBeUnsent = begun.kind == ChangeKind::Modified || job.cancelled();
    return mayBeUnsent && notReached.contains(begun.label) ? Cause::NotReached : Cause::Refused;
}

UndoneEdit undoneEditOf(const Edit& edit, const Part& part, const ChangeBegun& planned) {
    UndoneEdit undone{.kind = planned.kind,
                      .label = planned.label,
                      .path = planned.path,
                      .className = planned.className,
                      .object = planned.object,
                      .field = planned.field,
                      .wanted = planned.wanted,
                      .seen = Json::array_t(1, planned.before),
                      .isRelative = edit.details.contains("relative") || planned.field == "tags",
                      .index = static_cast<int>(integerOf(member(edit.details, "index")))};
    // The move of a parent may have carried the actor along.
    if (!edit.carried.is_null())
        undone.seen.push_back(part.of(edit.carried));
    return undone;
}

} // namespace

Task<> applyForRetry(Job& job, Edits edits) {
    std::vector<Attempt::Record> records = co_await apply(job, edits, Purpose::NewChange);
    const auto applied =
        std::ranges::count(records, ChangeState::Applied, [](const auto& one) { return one.ended.state; });
    const size_t parts = std::transform_reduce(edits.begin(), edits.end(), size_t{0}, std::plus(),
                                               [](const Edit& edit) { return edit.parts.size(); });
    if (std::cmp_equal(applied, parts)) {
        // Freeing the values of thousands of actors here would stall the window.
        for (Edit& edit : edits)
            edit.slot.reset();
        QThreadPool::globalInstance()->start([freed = std::pair(std::move(records), std::move(edits))] {});
        co_return;
    }
    QHash<QStringList, const Attempt::Record*> recordOf;
    for (const Attempt::Record& record : records)
        recordOf[identityOf(record.begun, record.begun.details)] = &record;
    const QSet<QString> notReached(job.findings.notDone.begin(), job.findings.notDone.end());
    for (const Edit& edit : edits)
        for (const Part& part : edit.parts) {
            const ChangeBegun planned = edit.slot->describe(part, edit.seen, edit.wanted);
            const Attempt::Record* record = recordOf.value(identityOf(planned, edit.details));
            if (record != nullptr && record->ended.state == ChangeState::Applied)
                continue;
            UndoneEdit undone = undoneEditOf(edit, part, planned);
            undone.cause = causeOf(job, record, notReached);
            undone.change = record != nullptr ? record->begun.change : 0;
            if (record != nullptr && undone.cause == Cause::Refused) {
                undone.note = record->ended.note;
                undone.seen.push_back(record->ended.after);
            }
            if (undone.kind == ChangeKind::Modified && undone.cause == Cause::ChangedMeanwhile) {
                const Reading met = co_await edit.slot->read();
                undone.seen.push_back(part.of(met.value));
            }
            // An actor that was renamed or removed meanwhile is not the one that the user agreed to delete.
            if (undone.kind != ChangeKind::Deleted || undone.cause != Cause::ChangedMeanwhile)
                job.report[rerunKey::undone].push_back(undone.json());
        }
}

} // namespace callsheet::changes
