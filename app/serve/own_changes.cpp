#include "app/serve/own_changes.h"

#include "core/changes/job_reply.h"
#include "core/tools/built_in_tools.h"

#include <ranges>

namespace callsheet::serve {
namespace {

int latestOwnTurn(const Journal& journal) {
    std::set<int> own;
    for (const EntryPtr& entry : journal.entries())
        if (entry->origin.byAgent)
            own.insert(entry->origin.turn);
    return journal.changes().latestChangingTurn([&](int turn) { return own.contains(turn); });
}

} // namespace

QString remarkOnRecord(const ChangeList& changes, const CallResult& result) {
    const auto isUnsavedRevert = [](const Change& one) { return one.state == ChangeState::Reverted && one.unsaved(); };
    if (integerOf(member(result.value, "reverted")) > 0 && std::ranges::any_of(changes.all(), isUnsavedRevert))
        return "The revert is unsaved, so the project's files are as they were last saved.";
    const auto isOthers = [&](const Change& change) { return change.call != result.finished.call; };
    const auto newestFirst = changes.all() | std::views::reverse;
    const std::span<const Change> own(std::ranges::find_if(newestFirst, isOthers).base(), changes.all().end());
    if (std::ranges::none_of(own, &Change::canRevert))
        return {};
    QStringList lines;
    // Callsheet's own tools say this themselves.
    if (result.finished.tool.server != builtInServer)
        lines = changes::linesOfChanges({own.begin(), own.end()}, changes);
    const QString first = QString::number(own.front().number);
    lines +=
        QString("On record as %1 of turn %2.")
            .arg(own.size() == 1 ? "change " + first : QString("changes %1 to %2").arg(first).arg(own.back().number))
            .arg(own.front().turn);
    return lines.join('\n');
}

Result<Json> ownChoice(Json arguments, const Journal& journal, std::span<const CallResult> earlier) {
    const auto isGiven = [&](const char* key) { return !member(arguments, key).is_null(); };
    const bool namesOthers = isGiven("turn") || isGiven("after_turn") || isGiven("changes");
    if (!isGiven("calls")) {
        arguments.erase("calls");
        if (namesOthers || member(arguments, "redo") == true)
            return arguments;
        const int turn = latestOwnTurn(journal);
        if (turn == 0)
            return fail("none of your changes is in effect, so there is nothing to revert.");
        arguments["turn"] = turn;
        return arguments;
    }
    const Json calls = arguments["calls"].is_array() ? arguments["calls"] : Json::array({arguments["calls"]});
    if (namesOthers || calls.empty())
        return fail("give the numbers of `calls`, or else one of `turn`, `after_turn` and `changes`.");
    arguments.erase("calls");
    Json& numbers = arguments["changes"] = Json::array();
    for (const Json& given : calls) {
        const qint64 number = callNumberIn(given);
        const size_t before = numbers.size();
        for (const Change& change : journal.changes().all())
            if (number >= 1 && number <= std::ssize(earlier) && change.call == earlier[number - 1].finished.call)
                numbers.push_back(change.number);
        if (numbers.size() == before)
            return fail(QString("call $%1 has no changes on record.").arg(number));
    }
    return arguments;
}

void followRebuiltActors(Json& value, const ChangeList& changes) {
    if (member(value, "refPath").is_string())
        value["refPath"] = changes.pathNow(textAt(value, "refPath"));
    else if (value.is_structured())
        for (Json& inner : value)
            followRebuiltActors(inner, changes);
}

qint64 callNumberIn(const Json& given) {
    return given.is_string() ? textOf(given).remove('$').toLongLong() : integerOf(given);
}

} // namespace callsheet::serve
