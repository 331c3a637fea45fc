#include "ui/theme/call_words.h"

#include "core/base/text.h"
#include "core/tools/approval.h"
#include "ui/theme/words.h"

namespace callsheet::ui {

CallStatus statusOf(const CallFinished& finished) {
    if (finished.stopped)
        return {Icon::Stop, QObject::tr("stopped"), "muted"};
    switch (finished.outcome) {
    case Outcome::Succeeded:
        if (finished.warned)
            return {Icon::Warning, durationText(finished.duration), "warn"};
        return {Icon::Check, durationText(finished.duration), "good"};
    case Outcome::Failed:
        return {Icon::Failed, QObject::tr("failed"), "bad"};
    case Outcome::Denied:
        return {Icon::Denied, QObject::tr("denied"), "bad"};
    case Outcome::NotRun:
        return {Icon::Dash, QObject::tr("not run"), "muted"};
    case Outcome::Unknown:
        break;
    }
    return {Icon::Unknown, QObject::tr("outcome unknown"), "warn"};
}

CallStatus statusOf(const CallRow& call) {
    if (!call.live)
        return call.finished ? statusOf(*call.finished) : statusOf(call.record().settled());
    return call.started ? CallStatus{Icon::Running, QObject::tr("running"), "link"}
                        : CallStatus{Icon::Waiting, QObject::tr("waiting"), "muted"};
}

ToolId toolOf(const CallRow& call, const Catalogue& catalogue) {
    if (ToolId tool = call.record().tool(); !tool.name.isEmpty())
        return tool;
    const auto item = catalogue.resolve(call.request->name);
    return item ? (*item)->tool->id : ToolId{.name = shortened(call.request->name, 200)};
}

QString describeCall(const CallRow& call, const Catalogue& catalogue, const LabelOf& labelOf) {
    return call.title().isEmpty() ? describeCall(toolOf(call, catalogue), call.arguments(), labelOf)
                                  : spelledOut(call.title());
}

QString describeSteps(const StepsRow& steps, const Catalogue& catalogue, const LabelOf& labelOf) {
    if (!steps.latest)
        return QObject::tr("Thoughts");
    const CallRow& latest = *steps.latest;
    const QString latestWords = describeCall(latest, catalogue, labelOf);
    if (latest.live)
        return latestWords + "…";
    if (steps.count == 1)
        return latestWords + " · " + statusOf(latest).state;
    QStringList parts{QObject::tr("%1 steps").arg(steps.count), durationText(steps.duration)};
    if (steps.failed > 0)
        parts += QObject::tr("%1 failed").arg(steps.failed);
    if (steps.stopped > 0)
        parts += QObject::tr("%1 stopped").arg(steps.stopped);
    if (steps.outcomeUnknown > 0)
        parts += QObject::tr("%1 with an unknown outcome").arg(steps.outcomeUnknown);
    return parts.join(" · ");
}

QString titleOfTurn(const Row& first) {
    if (const auto* said = first.as<MessageRow>())
        return shortened(said->message->text.left(400).simplified(), 120);
    const auto* notice = first.as<NoticeRow>();
    return notice != nullptr && !notice->heading().isEmpty() ? spelledOut(notice->heading())
                                                             : QObject::tr("Started by you");
}

} // namespace callsheet::ui
