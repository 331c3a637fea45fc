#include "core/changes/attempt.h"

#include "core/changes/values.h"
#include <QObject>

namespace callsheet::changes {
namespace {

QString reasonOfGap(const Target& target, const Reading& reading) {
    if (reading.gap == Reading::Gap::Gone)
        return QObject::tr("%1 is no longer there.").arg(target.label);
    if (reading.gap == Reading::Gap::Unloaded)
        return QObject::tr("%1 is no longer there, or is not loaded.").arg(target.label);
    return reading.hasValue()
               ? QString()
               : QObject::tr("%1 could not be read again.").arg(target.label) + ' ' + reading.message.left(200);
}

} // namespace

bool Attempt::isReachedBy(const Json& value) const {
    return std::ranges::all_of(m_records,
                               [&](const Record& record) {
                                   const Reading reading{.value = value};
                                   return slot().judge(record.part, record.begun, m_written, reading).state ==
                                          ChangeState::Applied;
                               }) &&
           matchesWithinTolerance({}, value, m_edit.wanted);
}

void Attempt::leaveOut(const Part& part, const QString& reason, const Json& now) {
    if (part.change != 0)
        m_job.findings.skippedChanges[part.change] = reason;
    else if (!reason.isEmpty())
        m_job.findings.skipped += reason;
    const auto begun = std::ranges::find(m_records, part.field, [](const Record& one) { return one.part.field; });
    if (begun == m_records.end())
        return;
    record(*begun, {.state = ChangeState::NotApplied, .after = now, .note = reason});
    m_records.erase(begun);
}

Task<> Attempt::compare() {
    // Nobody else has had a chance to change an actor that is still being placed.
    if (m_purpose == Purpose::Unrecorded)
        co_return;
    const Reading fresh = co_await slot().read();
    if (m_job.failed())
        co_return;
    // What this plan's own earlier edits did to the value is no change by anybody else.
    Json base = fresh.value;
    for (const auto& [key, carried] : fieldsOf(m_edit.carried))
        if (matchesWithinTolerance(QString::fromStdString(key), member(base, key), carried))
            base[key] = m_edit.seen[key];
    Json wanted = base;
    std::vector<Part> kept;
    for (const Part& part : m_edit.parts) {
        QString reason = reasonOfGap(slot().target(), fresh);
        if (fresh.hasValue())
            reason = co_await slot().objection(part, base, m_edit.seen, m_edit.wanted);
        if (m_job.failed())
            co_return;
        if (!reason.isEmpty()) {
            leaveOut(part, reason, part.of(base));
        } else if (Json* value = partAt(wanted, part.steps)) {
            *value = part.of(m_edit.wanted);
            kept.push_back(part);
        }
    }
    m_edit.parts = std::move(kept);
    m_edit.seen = base;
    m_edit.wanted = std::move(wanted);
}

Result<> Attempt::begin() {
    if (std::exchange(m_begun, true))
        return {};
    for (const Part& part : m_edit.parts) {
        ChangeBegun begun = slot().describe(part, m_edit.seen, m_edit.wanted);
        if (!m_edit.details.is_null())
            begun.details.update(m_edit.details);
        begun.change = part.change;
        begun.reverting = m_purpose == Purpose::Revert;
        begun.tweaking = m_purpose == Purpose::Tweak;
        begun.redoing = m_purpose == Purpose::Redo || begun.tweaking;
        if (m_purpose == Purpose::NewChange || part.change != 0) {
            const auto number = m_job.recorder.begin(begun);
            if (!number) {
                m_job.editor.link.halt(number.error());
                return fail(number.error());
            }
            begun.change = *number;
        }
        m_records.push_back({part, std::move(begun)});
    }
    return {};
}

Task<> Attempt::write() {
    m_written = co_await slot().write(m_edit.seen, m_edit.wanted);
}

Task<> Attempt::mend(const Json& current) {
    const Written more = co_await slot().mend(m_edit.seen, current, m_edit.wanted);
    m_written.add(more);
}

void Attempt::record(Record& record, ChangeEnded ended) {
    ended.change = record.begun.change;
    ended.reverting = record.begun.reverting;
    ended.redoing = record.begun.redoing;
    ended.tweaking = record.begun.tweaking;
    // What an earlier revert or redo left half done is still so, and must not pass for a change by hand.
    const Change* change = isReplay() ? m_job.recorder.all().find(ended.change) : nullptr;
    if (change != nullptr && change->kind == ChangeKind::Modified && ended.state == ChangeState::NotApplied &&
        !matchesWithinTolerance(change->field, record.begun.before, ended.reverting ? change->after : change->before))
        ended.partly = true;
    record.ended = ended;
    // A first value is one member of what a new actor or asset was given, and the record has them all.
    if (const Change* added = ended.tweaking ? m_job.recorder.all().find(ended.change) : nullptr;
        added != nullptr && added->kind == ChangeKind::Added) {
        Json all = added->after;
        all[record.part.field.toStdString()] = std::move(ended.after);
        ended.after = std::move(all);
    }
    const bool saysSomething = ended.state != ChangeState::Unknown || !ended.path.isEmpty() || !ended.details.is_null();
    if (ended.change != 0 && saysSomething)
        m_job.recorder.note(std::move(ended));
}

void Attempt::recordNotSent() {
    for (Record& one : m_records)
        record(one, {.state = ChangeState::NotApplied,
                     .after = one.begun.before,
                     .note = m_written.message.isEmpty() ? QObject::tr("it was not sent") : m_written.message});
}

Task<> Attempt::finish(QStringList alsoChanged) {
    m_alsoChanged = std::move(alsoChanged);
    if (m_records.empty() || m_written.delivery == Written::Delivery::Lost)
        co_return;
    if (m_written.sent() && m_records[0].begun.kind == ChangeKind::Added) {
        // The path is recorded at once, so that what was made can be found whatever happens next.
        if (m_written.path.startsWith('/') && m_records[0].begun.path.isEmpty())
            record(m_records[0], {.path = m_written.path});
        co_await slot().complete(m_written);
    }
    if (!m_written.sent()) {
        recordNotSent();
        co_return;
    }
    const Reading reading = co_await slot().readBack();
    co_await conclude(reading, false);
}

Task<> Attempt::conclude(const Reading& reading, bool markedUnsaved) {
    bool changed = false;
    for (Record& one : m_records) {
        ChangeEnded ended = slot().judge(one.part, one.begun, m_written, reading);
        if (!m_alsoChanged.isEmpty() && ended.state != ChangeState::NotApplied)
            ended.details["packages"] = m_alsoChanged;
        record(one, std::move(ended));
        changed = changed || one.ended.state == ChangeState::Applied || one.ended.partly;
    }
    // Placing an actor marks it for saving, and a copy in play is never saved.
    if (changed)
        co_await slot().afterChange(reading.value, markedUnsaved || m_purpose == Purpose::Unrecorded);
}

} // namespace callsheet::changes
