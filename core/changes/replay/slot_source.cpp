#include "core/changes/replay/slot_source.h"

#include "core/changes/values.h"
#include "core/conversation/words/change_words.h"
#include <QObject>

namespace callsheet::changes {

void ReplayStep::compareWith(const Json& now) {
    found = now;
    const QString& field = change.field;
    const bool neverReadBack = change.wasNeverReadBack();
    // The editor keeps the letter case of a text that it has read back, so another case is an edit by hand.
    bool untouched =
        matchesWithinTolerance(field, now, start()) && (!now.is_string() || neverReadBack || now == start());
    untouched = untouched || (!reached.is_null() && matchesWithinTolerance(field, now, reached));
    // A drag that was cut off can have left any value.
    untouched =
        untouched || (change.state == ChangeState::Unknown && change.replayBegun && change.replayBegun->tweaking);
    if (purpose == Purpose::Redo && neverReadBack && goal().is_null())
        reason = QObject::tr("its new value was never read");
    else if (identical(now, goal()) || (!finalValue.is_null() && identical(now, finalValue)) ||
             (!untouched && matchesWithinTolerance(field, now, goal())))
        action = Action::NothingToWrite;
    else if (untouched ||
             ((neverReadBack || change.replayWasCutOff()) && liesBetween(field, now, change.before, change.after)))
        action = Action::Write;
    else
        reason = QObject::tr("its %1 has been changed since, to %2")
                     .arg(fieldInSentence(field), formatValue(field, now).text);
}

Task<> PlainSlotSource::plan(ReplayStep& step) {
    Edit edit = editFor(step.change);
    edit.parts[0].change = step.change.number;
    const Part& part = edit.parts[0];
    const Reading reading = co_await edit.slot->read();
    if (!reading.hasValue()) {
        step.reason = QObject::tr("its %1 cannot be read").arg(fieldInSentence(part.field));
        co_return;
    }
    edit.seen = reading.value;
    const QString address = step.change.path + ' ' + step.change.begun->object + ' ' + part.field.toLower();
    step.compareWith(m_planned.value(address, part.of(edit.seen)));
    edit.wanted = edit.seen;
    Json* value = partAt(edit.wanted, part.steps);
    if (step.action != ReplayStep::Action::Write || value == nullptr)
        co_return;
    *value = step.goal();
    step.reason = co_await edit.slot->objection(part, edit.seen, edit.seen, edit.wanted);
    if (!step.reason.isEmpty()) {
        step.action = ReplayStep::Action::Skip;
        co_return;
    }
    m_planned[address] = step.goal();
    add(std::move(edit));
}

Task<Edits> PlainSlotSource::takeEdits() {
    m_planned.clear();
    Edits edits = std::exchange(m_edits, Edits());
    co_return edits;
}

} // namespace callsheet::changes
