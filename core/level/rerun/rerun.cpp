#include "core/level/rerun/rerun.h"

#include "core/changes/replay/choice.h"
#include "core/conversation/reruns.h"

#include <QObject>

namespace callsheet::level {

Task<ToolReply> rerunCall(LevelJob& job, const Json& arguments) {
    const Rerun rerun = job.context().rerun.value_or(Rerun());
    const CallFinished* finished = recordedCall(job.context().journal.entries(), rerun.call).finished;
    const Json earlier = finished != nullptr ? finished->report : Json();
    co_await job.prepareToChange();
    const Json& site = member(earlier, "site");
    const ChangeBegun begun{
        .site = {.project = textAt(site, "project"), .level = textAt(site, "level"), .editorRun = textAt(site, "run")}};
    const Change anyActor{.kind = ChangeKind::Added, .begun = std::make_shared<const ChangeBegun>(begun)};
    if (const QString reason = changes::reasonElsewhere(anyActor, job.recorder.site); !reason.isEmpty())
        job.fail(QObject::tr("That cannot be done here. %1").arg(reason));
    if (job.failed())
        co_return job.reply();

    job.matcher.repeatAnswers(member(earlier, "matches"));
    Json resolved = arguments;
    for (const char* key : {rerunKey::layout, "assets"})
        if (earlier.contains(key))
            job.report[key] = earlier[key];
    if (earlier.contains("assets"))
        resolved.update(earlier["assets"]);
    ToolReply reply;
    if (rerun.kind == Rerun::Kind::Retry)
        reply = co_await retryCall(job, resolved, rerun.call);
    else
        reply = co_await shuffleCall(job, resolved, static_cast<int>(integerOf(member(earlier, rerunKey::layout))));
    co_return reply;
}

} // namespace callsheet::level
