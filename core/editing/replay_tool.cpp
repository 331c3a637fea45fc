#include "core/editing/replay_tool.h"

#include "core/changes/replay/choice.h"
#include "core/level/slots/lost_children.h"
#include <QObject>
#include <ranges>

namespace callsheet::editing {

using changes::Purpose;

ReplayRequest ReplayRequest::from(const Json& arguments) {
    ReplayRequest request{.choice = {.turn = static_cast<int>(integerOf(member(arguments, "turn")))},
                          .purpose = member(arguments, "redo") == true ? Purpose::Redo : Purpose::Revert};
    for (const Json& number : listOf(member(arguments, "changes")))
        request.choice.numbers.push_back(static_cast<int>(integerOf(number)));
    if (arguments.contains("after_turn"))
        request.choice.afterTurn = static_cast<int>(integerOf(arguments["after_turn"]));
    return request;
}

Json ReplayRequest::arguments() const {
    Json written = Json::object();
    if (!choice.numbers.empty())
        written["changes"] = choice.numbers;
    else if (choice.turn != 0)
        written["turn"] = choice.turn;
    else if (choice.afterTurn)
        written["after_turn"] = *choice.afterTurn;
    if (purpose == Purpose::Redo)
        written["redo"] = true;
    return written;
}

QString nothingToReplay(Purpose purpose) {
    return purpose == Purpose::Redo
               ? QObject::tr("There is nothing to redo. To restore a turn that the editor has lost, name that turn.")
               : QObject::tr("There is nothing to revert.");
}

Task<ToolReply> revertChanges(level::LevelJob& job, const Json& arguments) {
    if (arguments.contains("changes") && arguments["changes"].empty())
        co_return replyOf(Outcome::Failed, "`changes` is empty. Give their numbers, or leave it out for a whole turn.");
    const ReplayRequest request = ReplayRequest::from(arguments);
    auto chosen = changes::chosenChanges(job.recorder.all(), request.choice, request.purpose);
    if (!chosen)
        co_return replyOf(Outcome::Failed, chosen.error().message);
    if (chosen->empty())
        co_return replyOf(Outcome::Succeeded, nothingToReplay(request.purpose));
    co_await job.prepareToChange();
    const size_t known = job.recorder.all().all().size();
    if (request.purpose == Purpose::Revert)
        co_await level::recordLossesOfUnreadDeletions(job, *chosen);
    for (const Change& found : job.recorder.all().all() | std::views::drop(known))
        chosen->insert(chosen->begin(), found);
    EditorReplay work(job, std::move(*chosen), request.purpose);
    ToolReply reply = co_await work.replay.run();
    co_return reply;
}

} // namespace callsheet::editing
