#include "ui/transcript/change_state.h"

#include "core/base/text.h"
#include "core/conversation/asset_part.h"
#include "core/conversation/losses.h"
#include "core/tools/approval.h"

#include <QObject>

namespace callsheet::ui {
namespace {

/// Some notes are recorded as the end of a sentence, such as `it was not sent`.
QString noteAsSentence(const QString& note, const QString& label) {
    QString sentence = spelledOut(shortened(note, 300)).trimmed();
    if (sentence.isEmpty())
        return {};
    if (label.isEmpty() || !sentence.startsWith(label))
        sentence[0] = sentence[0].toUpper();
    return sentence.back().isLetterOrNumber() ? sentence + '.' : sentence;
}

} // namespace

QString stateOf(const ChangeGroup& group, const Change& first) {
    QString note = noteAsSentence(group.note, first.label);
    const auto withNote = [&](const QString& state) { return (state + ' ' + note).trimmed(); };
    if (group.inProgress)
        return QObject::tr("In progress…");
    switch (group.state) {
    case ChangeState::NotApplied:
        return withNote(QObject::tr("Not applied."));
    case ChangeState::Skipped:
        return QObject::tr("Skipped, since an earlier step did not succeed.");
    case ChangeState::Unknown:
        return withNote(QObject::tr("Outcome unknown."));
    case ChangeState::Reverted:
        if (first.replayEnded && first.replayEnded->details.contains(lostKey))
            return QObject::tr("Lost when the editor closed.");
        // The note of an actor that was made anew starts by saying so.
        if (first.kind == ChangeKind::Deleted && first.lastSpawn && first.lastSpawn == first.replayEnded &&
            !note.isEmpty())
            return note;
        return first.rebuilt() ? QObject::tr("Rebuilt.") : QObject::tr("Reverted.");
    case ChangeState::Applied:
        break;
    }
    if (group.kind == ChangeKind::Other && !group.passedOver)
        return withNote(QObject::tr("Can't be reverted from here."));
    return group.numbers.size() == 1 && leftValueAsItWas(first) ? withNote(QObject::tr("It was so already."))
                                                                : QString(note);
}

} // namespace callsheet::ui
