#include "core/changes/replay/take_back.h"

#include "core/changes/job_reply.h"
#include "core/changes/replay/replay.h"

#include <QObject>

namespace callsheet::changes {

bool mustTakeBack(const Job& job) {
    const bool isMistake =
        job.denied() || (job.failed() && job.editor.link.halted().value_or(Error()).fault == Fault::Failed);
    return isMistake && !job.recorder.own().empty();
}

Task<QStringList> takeBack(Job& job, std::vector<SlotSource*> sources) {
    Changes own = job.recorder.own();
    QStringList left;
    for (const Change& change : own)
        if (change.isInEffect() && change.kind == ChangeKind::Other)
            left += change.label;
    std::erase_if(own, [](const Change& change) { return !change.canRevert(); });
    std::ranges::reverse(own);

    const std::optional<Error> mistake = job.editor.link.resume();
    Replay replay(job, std::move(sources), own, Purpose::Revert);
    co_await replay.write();
    for (const Change& change : own) {
        // A change that never held is not one to be redone.
        if (job.recorder.all().find(change.number)->isInEffect())
            left += (change.label + ' ' + change.field).trimmed();
        else
            job.recorder.note(ChangeEnded{.change = change.number,
                                          .state = ChangeState::NotApplied,
                                          .after = change.before,
                                          .note = QObject::tr("it was taken back")});
    }
    if (mistake) {
        job.editor.link.resume();
        job.editor.link.halt(*mistake);
    }
    co_return left;
}

ToolReply replyAfterTakingBack(const Job& job, const QStringList& left) {
    if (job.denied() && left.isEmpty())
        return refusalOf(job);
    const QString cause =
        job.editor.link.halted().value_or(Error{"The user did not allow the rest."}).message.trimmed();
    const QString outcome = left.isEmpty() ? "All that this call did was taken back."
                                           : "This could not be taken back, so tell the user: " + left.join("; ") + '.';
    ToolReply reply = replyOf(Outcome::Failed, cause + '\n' + outcome);
    reply.title = job.title;
    reply.partial = true;
    return reply;
}

} // namespace callsheet::changes
