#include "core/changes/replay/choice.h"

#include "core/conversation/override_flags.h"

#include <QObject>
#include <ranges>

namespace callsheet::changes {
namespace {

bool awaitsRedo(const Change& change) {
    return change.state == ChangeState::Reverted || (change.replayWasCutOff() && change.replayBegun->redoing);
}

/// A revert may delete an asset that nothing can make again, and must not hold every later redo there.
bool canBeRedone(const Change& change) {
    const Json& details = change.begun->details;
    return change.kind != ChangeKind::Other &&
           (!change.isNewAsset() || details.contains("parent") || details.contains("made_with"));
}

Changes ofLatestRevert(const ChangeList& changes) {
    std::optional<int> latest;
    for (const Change& change : changes.all())
        if (awaitsRedo(change) && canBeRedone(change))
            latest = std::max(latest.value_or(0), change.revertedBy);
    Changes chosen;
    std::ranges::copy_if(changes.all(), std::back_inserter(chosen),
                         [&](const Change& change) { return awaitsRedo(change) && change.revertedBy == latest; });
    sortForReplay(chosen, Purpose::Redo);
    return chosen;
}

} // namespace

void sortForReplay(Changes& changes, Purpose purpose) {
    std::ranges::stable_sort(changes, {}, &Change::madeAt);
    if (purpose != Purpose::Redo)
        std::ranges::reverse(changes);
    putFlagsAfterValues(changes);
}

bool isSameProject(const QString& one, const QString& other) {
    // A project may be known only by its name, if that was all that the editor told.
    const auto name = [](const QString& project) { return project.section('/', -1).remove(".uproject"); };
    const bool bothFiles = one.contains('/') && other.contains('/');
    return (bothFiles ? one : name(one)).compare(bothFiles ? other : name(other), Qt::CaseInsensitive) == 0;
}

Result<Changes> chosenChanges(const ChangeList& changes, const ChangeChoice& choice, Purpose purpose) {
    const bool redoing = purpose == Purpose::Redo;
    if (redoing && choice.numbers.empty() && choice.turn == 0 && !choice.afterTurn)
        return ofLatestRevert(changes);
    std::set<int> numbers;
    for (const int number : choice.numbers) {
        const Change* change = changes.find(number);
        if (change == nullptr)
            return fail(
                QObject::tr("There is no change %1. This conversation has %2.").arg(number).arg(changes.all().size()));
        numbers.insert(number);
    }
    numbers.merge(flagsGoingWith(changes.all(), numbers, !redoing));
    int turn = choice.turn;
    if (numbers.empty() && turn != 0 && changes.ofTurn(turn).empty())
        return fail(QObject::tr("Turn %1 has no recorded changes.").arg(turn));
    if (turn == 0 && !choice.afterTurn)
        turn = changes.latestChangingTurn();
    if (numbers.empty() && turn == 0 && !choice.afterTurn)
        return Changes();
    Changes chosen;
    for (const Change& change : changes.all()) {
        const bool ofTurns = turn != 0 ? change.turn == turn : change.turn > choice.afterTurn.value_or(0);
        // The editor may have lost a change that is on record as being in effect.
        const bool isDue =
            redoing ? awaitsRedo(change) || change.canRevert() : change.isInEffect() || change.showsBefore();
        if (isDue && (numbers.empty() ? ofTurns : numbers.contains(change.number)))
            chosen.push_back(change);
    }
    sortForReplay(chosen, purpose);
    return chosen;
}

QString reasonInOtherProject(const Change& change, const EditorSite& now) {
    const EditorSite& then = change.begun->site;
    if (!then.project.isEmpty() && now.project.isEmpty())
        return QObject::tr("The editor did not tell which project it has open. Try again in a moment.");
    if (!then.project.isEmpty() && !isSameProject(then.project, now.project))
        return QObject::tr("It was made in the project %1, and the editor has %2 open.").arg(then.project, now.project);
    return {};
}

QString reasonElsewhere(const Change& change, const EditorSite& now) {
    if (QString reason = reasonInOtherProject(change, now); !reason.isEmpty() || !change.isActor())
        return reason;
    const EditorSite& then = change.begun->site;
    if (then.level != now.level)
        return QObject::tr("It was made in the level %1, and the editor has %2 open.").arg(then.level, now.level);
    if (then.level.startsWith("/Temp/") && then.editorRun != now.editorRun)
        return QObject::tr("It was made in an untitled level, and after a restart that may be another one.");
    return {};
}

QString reasonToRefuse(const Changes& changes, const EditorSite& now, Purpose purpose) {
    QString reason;
    for (const Change& change : changes) {
        if (change.kind == ChangeKind::Other)
            continue;
        reason = reasonElsewhere(change, now);
        if (reason.isEmpty())
            return {};
    }
    if (reason.isEmpty())
        return {};
    return purpose == Purpose::Redo ? QObject::tr("That cannot be redone here. %1").arg(reason)
                                    : QObject::tr("That cannot be reverted here. %1").arg(reason);
}

} // namespace callsheet::changes
