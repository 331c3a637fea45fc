#include "ui/transcript/change_state.h"

#include "core/base/text.h"
#include "core/tools/approval.h"

#include <QObject>

namespace callsheet::ui {

QString stateOf(const ChangeGroup& group, const Change& first) {
    const QString note = group.note.isEmpty() ? QString() : ' ' + spelledOut(shortened(group.note, 300));
    if (group.inProgress)
        return QObject::tr("In progress…");
    if (group.state == ChangeState::NotApplied)
        return QObject::tr("Not applied.") + note;
    if (group.state == ChangeState::Skipped)
        return QObject::tr("Skipped, since an earlier step did not succeed.");
    if (group.state == ChangeState::Unknown)
        return QObject::tr("Outcome unknown.") + note;
    if (group.state == ChangeState::Reverted)
        return first.rebuilt() ? QObject::tr("Rebuilt.") + note : QObject::tr("Reverted.");
    return group.kind == ChangeKind::Other && !group.passedOver ? QObject::tr("Can't be reverted from here.") + note
                                                                : note.trimmed();
}

} // namespace callsheet::ui
