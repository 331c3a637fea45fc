#include "core/store/recipes/recipe_of_turn.h"

#include "core/base/text.h"
#include "core/conversation/changes.h"
#include "core/conversation/reruns.h"
#include "core/conversation/turns.h"
#include "core/store/recipes/recipe_tweaks.h"
#include "core/tools/result_parts.h"
#include "core/tools/tool.h"

#include <QObject>
#include <QRegularExpression>

namespace callsheet {
namespace {

struct MadeCall {
    CallRequest request;
    /// Gives the number of the call that `$N` stands for in its arguments.
    std::function<int(int)> callNamed;
    bool kept = false;
};

/// Calls `visit` with each text among the arguments, which it may replace.
void eachText(Json& value, const std::function<void(Json&)>& visit) {
    if (value.is_string())
        visit(value);
    else if (value.is_structured())
        for (Json& inner : value)
            eachText(inner, visit);
}

int countResultsNamed(Json arguments) {
    int count = 0;
    renumberResults(arguments, [&](int number, bool /*mayBePrice*/) {
        ++count;
        return number;
    });
    return count;
}

std::function<int(int)> countingFrom(int first) {
    return [first](int written) { return first + written - 1; };
}

std::map<int, MadeCall> callsMadeIn(const Entries& turn, const Entries& all) {
    std::map<int, MadeCall> calls;
    const std::function<int(int)> inSession = std::bind_front(callInSession, EntrySpan(all));
    const auto records = callRecords(turn);
    for (const EntryPtr& entry : turn) {
        if (const auto* answer = entry->as<ModelAnswer>())
            for (const CallRequest& call : callsIn(*answer))
                calls[call.number] = {call, countingFrom(answer->firstCall)};
        if (const auto* asked = entry->as<CallRequested>(); asked != nullptr && entry->origin.parent == 0)
            calls[asked->call] = {
                {asked->call, asked->name, asked->arguments},
                entry->origin.byAgent ? inSession : countingFrom(calls.empty() ? asked->call : calls.begin()->first)};
    }
    std::erase_if(calls, [&](const auto& call) {
        return !records.contains(call.first) || records.at(call.first).started == nullptr;
    });
    for (auto& [number, call] : calls) {
        const CallStarted& started = *records.at(number).started;
        // What was sent to an editor has paths in place of names, and whole transforms in place of parts.
        Json& arguments = call.request.arguments;
        const bool isWrapped = arguments.contains("tool_name");
        if (isWrapped)
            arguments =
                Json(parseJson(textAt(arguments, "arguments").toUtf8()).value_or(member(arguments, "arguments")));
        // A part of a result will have another value next time.
        if ((started.tool.server == builtInServer || isWrapped) &&
            countResultsNamed(arguments) <= countResultsNamed(started.arguments))
            arguments = started.arguments;
        call.request.name = started.tool.shortName();
    }
    return calls;
}

/// An edit that is made again for the actors that it missed has another `where`.
Json withoutWheres(Json arguments) {
    if (member(arguments, "edits").is_array())
        for (Json& edit : arguments["edits"])
            if (edit.is_object())
                edit.erase("where");
    return arguments;
}

void keepChangingCalls(std::map<int, MadeCall>& calls, const Entries& turn, const Changes& changes) {
    const auto records = callRecords(turn);
    const CallRequest* partial = nullptr;
    for (auto& [number, call] : calls) {
        const CallRecord& record = records.at(number);
        const bool succeeded = record.settled().outcome == Outcome::Succeeded;
        const auto isMadeByCall = [&, own = number](const Change& change) {
            return change.call == own && change.state != ChangeState::NotApplied &&
                   (change.kind != ChangeKind::Other || succeeded);
        };
        const auto isStillInEffect = [&](const Change& change) { return isMadeByCall(change) && change.isInEffect(); };
        // A call that only finished an earlier one's work would do it twice.
        const bool repeats = partial != nullptr && partial->name == call.request.name &&
                             withoutWheres(partial->arguments) == withoutWheres(call.request.arguments);
        call.kept =
            record.started->access != Access::Read && call.request.name != "revert_changes" && !repeats &&
            (std::ranges::any_of(changes, isMadeByCall) ? std::ranges::any_of(changes, isStillInEffect) : succeeded);
        if (call.kept)
            partial = succeeded ? nullptr : &call.request;
        else if (repeats && succeeded && partial->arguments == call.request.arguments)
            partial = nullptr;
    }
    for (auto call = calls.rbegin(); call != calls.rend(); ++call)
        renumberResults(call->second.request.arguments, [&](int number, bool /*mayBePrice*/) {
            const auto source = calls.find(call->second.callNamed(number));
            if (call->second.kept && source != calls.end() && source->first < call->first)
                source->second.kept = true;
            return number;
        });
}

/// The next run labels its new actors differently, so a label would find the first run's actors.
void referToMadeActors(Json& value, const QHash<QString, QString>& madeByLabel) {
    const auto replace = [&](Json& label) {
        if (const QString made = madeByLabel.value(textOf(label).toLower()); !made.isEmpty())
            label = made;
    };
    if (value.contains("refPath"))
        replace(value["refPath"]);
    for (const char* key : {"where", "copy_of", "relative_to", "on_top_of", "actor", "instance"}) {
        if (!value.contains(key))
            continue;
        Json& where = value[key];
        if (madeByLabel.contains(textAt(where, "label").toLower()) && !where.contains("labels")) {
            where["labels"] = Json::array({where["label"]});
            where.erase("label");
        }
        replace(where);
        if (where.contains("near"))
            replace(where["near"]);
        if (where.contains("labels"))
            std::ranges::for_each(where["labels"], replace);
    }
    if (value.is_structured())
        for (Json& inner : value)
            referToMadeActors(inner, madeByLabel);
}

/// A retry or a shuffle only goes on with the job of an earlier turn. Gives that turn, or else this one.
int turnOfJob(const Entries& entries, int turn) {
    for (const EntryPtr& entry : entriesOfTurn(entries, turn)) {
        const auto* finished = entry->origin.byHand ? entry->as<CallFinished>() : nullptr;
        for (const char* key : {rerunKey::retries, rerunKey::layout}) {
            const int first = finished != nullptr ? static_cast<int>(integerOf(member(finished->report, key))) : 0;
            if (const int earlier = first != 0 ? recordedCall(entries, first).turn : 0; earlier != 0 && earlier < turn)
                return turnOfJob(entries, earlier);
        }
    }
    return turn;
}

/// An agent's `$N` may name a call of an earlier turn, which the recipe lacks. What that call changed is named instead.
void nameEarlierTurnsResults(Json& value, const std::function<QStringList(const QString&)>& namesOf) {
    if (const QStringList names = namesOf(textOf(value)); names.size() == 1)
        value = names.first();
    if (!value.is_structured())
        return;
    Json expanded = Json::array();
    for (Json& inner : value) {
        const QStringList names = value.is_array() ? namesOf(textOf(inner)) : QStringList();
        nameEarlierTurnsResults(inner, namesOf);
        const Json several = names.size() > 1 ? Json(names) : Json::array({inner});
        expanded.insert(expanded.end(), several.begin(), several.end());
    }
    if (value.is_array())
        value = std::move(expanded);
}

QStringList namesMadeEarlier(const Entries& all, const ChangeList& changes, int turn, const QString& text) {
    static const QRegularExpression reference(R"(\A\$(\d{1,6})(?:\[(\d{1,6})\])?\z)");
    const auto match = reference.match(text);
    const int call = match.hasMatch() ? callInSession(all, match.captured(1).toInt()) : 0;
    QStringList names;
    for (const Change& change : call == 0 ? std::span<const Change>() : changes.all())
        if (change.call == call && change.turn < turn && change.kind == ChangeKind::Added && !change.path.isEmpty())
            names += change.isActor() ? change.label : change.path;
    return match.hasCaptured(2) ? names.mid(match.captured(2).toInt(), 1) : names;
}

Result<Recipe> recipeFrom(const Entries& all, const ChangeList& standing, int turnNumber) {
    const Entries turn = entriesOfTurn(all, turnNumber);
    const Changes onCard = standing.ofTurn(turnNumber);
    Changes changes = ChangeList(turn).all();
    // A loss is recorded in the turn that it undoes, and the redo that makes up for it in a later one.
    for (Change& change : changes)
        if (const Change* now = standing.find(change.number); now != nullptr && now->state == ChangeState::Applied)
            change.state = now->state;
    std::map<int, MadeCall> calls = callsMadeIn(turn, all);
    if (!turn.empty() && turn.front()->origin.byAgent)
        for (auto& [number, call] : calls)
            nameEarlierTurnsResults(call.request.arguments,
                                    std::bind_front(namesMadeEarlier, std::cref(all), std::cref(standing), turnNumber));
    bool reachesBack = false;
    keepChangingCalls(calls, turn, changes);
    Recipe recipe{.description = turn.empty() ? QString() : shortened(spokenText(*turn.front()).simplified(), 300)};
    std::map<int, size_t> places;
    // An actor that the recipe makes will have another path next time.
    QHash<QString, QString> made;
    QHash<QString, QString> madeByLabel;
    for (auto& [number, call] : calls) {
        if (!call.kept)
            continue;
        renumberResults(call.request.arguments, [&, callNamed = call.callNamed](int written, bool mayBePrice) {
            const auto place = places.find(callNamed(written));
            reachesBack = reachesBack || (place == places.end() && !mayBePrice && turn.front()->origin.byAgent &&
                                          callNamed(written) != 0);
            return place == places.end() ? written : static_cast<int>(place->second);
        });
        eachText(call.request.arguments, [&](Json& text) {
            if (made.contains(textOf(text)))
                text = made[textOf(text)];
            else if (const QString owner = textOf(text).section('.', 0, -2); made.contains(owner))
                text = made[owner];
        });
        referToMadeActors(call.request.arguments, madeByLabel);
        if (followsCard(call.request.name) && std::ranges::any_of(onCard, &Change::isInEffect)) {
            Changes own = onCard;
            std::erase_if(own, [&](const Change& change) { return change.call != call.request.number; });
            followCard(call.request.arguments, own);
        }
        // The first run has made the material.
        if (call.request.name == "material_variant")
            call.request.arguments["reuse"] = true;
        recipe.calls.push_back(call.request);
        places[number] = recipe.calls.size();
        for (int index = 0; const Change& change : changes)
            if (change.call == number && change.kind == ChangeKind::Added && !change.path.isEmpty()) {
                made[change.path] = QString("$%1[%2]").arg(recipe.calls.size()).arg(index++);
                if (change.isActor())
                    madeByLabel[change.label.toLower()] = made[change.path];
            }
    }
    if (reachesBack)
        return fail(QObject::tr(
            "A call of this turn uses what an earlier turn found, so it cannot be made again by itself. Have the agent do the job in one go, and save that."));
    return recipe;
}

} // namespace

Result<Recipe> recipeOfTurn(const Entries& entries, int turn) {
    const ChangeList changes(entries);
    if (turn == 0)
        turn = changes.latestChangingTurn();
    // Calls that change no work, such as running the tests, make a recipe where nothing else was ever done.
    const int newest = turn == 0 && changes.all().empty() ? nextTurn(entries) - 1 : turn;
    for (int tried = newest; tried >= std::max(turn, 1); --tried) {
        const int job = turnOfJob(entries, tried);
        if (auto recipe = recipeFrom(entries, changes, job); !recipe || !recipe->calls.empty())
            return recipe;
    }
    return fail(
        QObject::tr("No call here changed anything, so there is nothing to keep. Do the job once, then save it."));
}

} // namespace callsheet
