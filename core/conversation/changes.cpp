#include "core/conversation/changes.h"

#include "core/conversation/entry_json.h"
#include "core/conversation/first_values.h"

#include <ranges>

namespace callsheet {
namespace {

/// A setting's object lies in no package that could be saved.
QStringList packagesOf(const QString& path) {
    return path.isEmpty() || path.startsWith("/Script/") ? QStringList() : QStringList(path.section('.', 0, 0));
}

void endFirstAttempt(Change& change, const std::shared_ptr<const ChangeEnded>& ended) {
    change.ended = ended;
    change.state = ended->state;
    change.note = ended->note;
    if (ended->state != ChangeState::Unknown)
        change.after = ended->after;
    if (!ended->path.isEmpty()) {
        change.path = ended->path;
        change.unsavedPackages = change.packages = packagesOf(change.path);
        change.savedApart = change.savedApart || Change::namesExternalActor(change.path);
    }
    for (const QString& package : textsOf(member(ended->details, "packages")))
        if (!change.packages.contains(package)) {
            change.packages += package;
            change.unsavedPackages += package;
        }
    if (const QString className = textAt(ended->details, "class"); !className.isEmpty())
        change.className = className;
    if (!change.isInEffect())
        change.unsavedPackages.clear();
}

/// A tweak that the editor kept in part, such as a number that it clamped, stands as it was read back.
void endTweak(Change& change, const std::shared_ptr<const ChangeEnded>& ended) {
    change.replayEnded = ended;
    if (ended->state == ChangeState::Unknown)
        return;
    change.state = ChangeState::Applied;
    if (ended->state != ChangeState::Applied && !ended->partly)
        return;
    change.untweaked = change.firstAfter();
    change.after = ended->after;
    if (change.kind == ChangeKind::Added && change.lastSpawn)
        change.lastSpawn = std::make_shared<const ChangeEnded>(spawnWithTweaks(change));
    if (const Json& amount = member(ended->details, "amount"); amount.is_number())
        change.amount = amount.get<double>();
}

void endReplay(Change& change, const std::shared_ptr<const ChangeEnded>& ended) {
    change.replayEnded = ended;
    if (ended->state == ChangeState::Applied) {
        change.state = ended->reverting ? ChangeState::Reverted : ChangeState::Applied;
        change.note = ended->note;
        // A redo that found nothing to write has read no more than the first attempt did.
        if (ended->redoing && (change.wasNeverReadBack() || change.unfinishedSpawn || change.ended->partly))
            change.ended = ended;
    } else if (ended->state == ChangeState::NotApplied && ended->redoing) {
        change.state = ended->partly ? ChangeState::Unknown : ChangeState::Reverted;
    } else if (ended->state == ChangeState::NotApplied && change.ended) {
        change.state = change.ended->state;
    }
}

/// Whether a change of the same value that came after this one is in effect. `related` has the indexes of the changes
/// to its actor, and is null for an asset.
bool liesUnderNewerValue(const Change& change, const Changes& all, const std::vector<size_t>* related) {
    const auto covers = [&](const Change& other) {
        return other.state == ChangeState::Applied && other.madeAt > change.madeAt &&
               other.pathNow() == change.pathNow() && other.field.compare(change.field, Qt::CaseInsensitive) == 0;
    };
    if (change.kind != ChangeKind::Modified)
        return false;
    return related == nullptr ? std::ranges::any_of(all, covers)
                              : std::ranges::any_of(*related, [&](size_t index) { return covers(all[index]); });
}

void beginSpawn(Change& change, const std::shared_ptr<const ChangeBegun>& begun) {
    change.unfinishedSpawn = begun;
    change.spawnIsLocated = false;
}

} // namespace

bool Change::isInEffect() const {
    if (state == ChangeState::NotApplied)
        return ended && ended->partly;
    return state == ChangeState::Applied || state == ChangeState::Unknown;
}

bool Change::replayWasCutOff() const {
    return replayBegun && (!replayEnded || replayEnded->state == ChangeState::Unknown || replayEnded->partly);
}

bool Change::showsBefore() const {
    if (state == ChangeState::Reverted)
        return replayEnded && replayEnded->comparing;
    return state == ChangeState::Unknown && replayBegun && replayBegun->comparing;
}

bool Change::needsActorsSaved(const QString& package) const {
    return savedApart && (isActor() || package == begun->site.level);
}

ChangeList::ChangeList(EntrySpan entries) {
    for (const EntryPtr& entry : entries)
        add(entry);
}

std::vector<int> ChangeList::add(const EntryPtr& entry) {
    if (const auto* begun = entry->as<ChangeBegun>()) {
        begin(entry);
        return {begun->change};
    }
    if (const auto* saved = entry->as<ChangesSaved>())
        return noteSave(*saved);
    if (const auto* found = entry->as<ExternalActorsFound>())
        noteExternalActors(found->level);
    if (const auto* remade = entry->as<ActorRemade>())
        return follow(*remade);
    const auto* ended = entry->as<ChangeEnded>();
    Change* change = ended != nullptr ? numbered(ended->change) : nullptr;
    if (change == nullptr)
        return {};
    end(*change, entry);
    std::vector<int> altered;
    if (ended->state == ChangeState::Applied && isAssetMove(*change))
        altered = m_assetMoves.follow(m_changes, *change, textOf(ended->reverting ? change->before : change->after));
    return altered.empty() ? std::vector{change->number} : altered;
}

std::vector<int> ChangeList::followCalls(const std::vector<int>& numbers,
                                         const std::function<bool(int call)>& isRunning) {
    m_inProgress.insert(numbers.begin(), numbers.end());
    std::vector<int> altered;
    std::erase_if(m_inProgress, [&](int number) {
        Change* change = numbered(number);
        if (change == nullptr)
            return true;
        const bool inProgress = change->state == ChangeState::Unknown &&
                                isRunning(change->replayBegun ? change->replayBegun->call : change->call);
        if (std::exchange(change->inProgress, inProgress) != inProgress)
            altered.push_back(number);
        return !inProgress;
    });
    return altered;
}

std::vector<int> ChangeList::follow(const ActorRemade& remade) {
    if (!m_actorAtPath.contains(remade.from)) {
        m_actorAtPath[remade.from] = m_actors.size();
        m_actors.emplace_back();
    }
    const size_t index = m_actorAtPath.value(remade.from);
    ActorLife& actor = m_actors[index];
    // Whatever was changed under the new path before the copy was recognised belongs to the same actor.
    const size_t later = m_actorAtPath.value(remade.to, index);
    if (later != index && m_actors[later].path == remade.to && !m_actors[later].deletedAs) {
        std::ranges::move(std::exchange(m_actors[later].changes, {}), std::back_inserter(actor.changes));
        std::ranges::replace(m_actorAtPath, later, index);
        actor.placed = actor.placed || m_actors[later].placed;
    }
    actor.path = remade.to;
    m_actorAtPath[remade.to] = index;
    std::vector<int> moved;
    for (const size_t position : actor.changes) {
        Change& change = m_changes[position];
        change.laterPath = remade.to;
        m_actorOfChange[change.number] = index;
        moved.push_back(change.number);
    }
    return moved;
}

void ChangeList::locate(Change& change, const QString& path) {
    if (!Change::isInLevel(path))
        return;
    const bool isSpawned = change.unfinishedSpawn && !std::exchange(change.spawnIsLocated, true);
    if (change.path.isEmpty())
        change.path = path;
    if (!m_actorOfChange.contains(change.number)) {
        const auto known = m_actorAtPath.constFind(path);
        const QString project = change.begun->site.project.section('/', -1).section('.', 0, 0);
        const auto isSame = [&](const ActorLife& actor) {
            // After a crash the editor gives the paths of the actors that it lost to new ones.
            const bool isOther = isSpawned && (actor.placed || actor.changes.empty() ||
                                               m_changes[actor.changes.back()].label != change.label);
            return actor.path == path && !isOther && actor.deletedAs.value_or(change.label) == change.label &&
                   (project.isEmpty() || actor.project.isEmpty() || project == actor.project);
        };
        const bool isKnown = known != m_actorAtPath.cend() && isSame(m_actors[*known]);
        const size_t index = isKnown ? *known : m_actors.size();
        if (!isKnown)
            m_actors.push_back({.path = path, .project = project});
        m_actors[index].changes.push_back(&change - m_changes.data());
        m_actorOfChange[change.number] = index;
    }
    const size_t index = m_actorOfChange.value(change.number);
    ActorLife& actor = m_actors[index];
    m_actorAtPath[path] = index;
    actor.deletedAs.reset();
    actor.placed = actor.placed || isSpawned;
    if (std::exchange(actor.path, path) != path)
        for (const size_t other : actor.changes)
            m_changes[other].laterPath = path;
}

QString ChangeList::pathNow(const QString& path) const {
    return m_actorAtPath.contains(path) ? m_actors[m_actorAtPath.value(path)].path : path;
}

bool ChangeList::hasLostItsPath(const Change& change) const {
    if (!m_actorOfChange.contains(change.number))
        return false;
    const size_t holder = m_actorAtPath.value(change.pathNow());
    return holder != m_actorOfChange.value(change.number) && m_actors[holder].placed;
}

void ChangeList::end(Change& change, const EntryPtr& entry) {
    const std::shared_ptr<const ChangeEnded> ended(entry, entry->as<ChangeEnded>());
    if (ended->tweaking)
        endTweak(change, ended);
    else if (ended->isReplay())
        endReplay(change, ended);
    else
        endFirstAttempt(change, ended);
    locate(change, ended->path);

    if (ended->state == ChangeState::Applied && ended->details.contains("transform"))
        change.lastSpawn = ended;
    const bool spawnFailed =
        ended->state == ChangeState::NotApplied && (!ended->isReplay() || change.unfinishedSpawn == change.replayBegun);
    if (ended->state == ChangeState::Applied || spawnFailed)
        change.unfinishedSpawn.reset();
    if (ended->state == ChangeState::Applied && change.kind != ChangeKind::Modified &&
        m_actorOfChange.contains(change.number)) {
        const bool absent = (change.kind == ChangeKind::Deleted) != ended->reverting;
        m_actors[m_actorOfChange.value(change.number)].deletedAs = absent ? std::optional(change.label) : std::nullopt;
    }
    if (ended->state == ChangeState::Applied && ended->reverting) {
        m_reverts += std::exchange(m_turnOfLastRevert, entry->origin.turn) != entry->origin.turn ? 1 : 0;
        change.revertedBy = m_reverts;
    }
}

void ChangeList::begin(const EntryPtr& entry) {
    const std::shared_ptr<const ChangeBegun> begun(entry, entry->as<ChangeBegun>());
    if (begun->isReplay()) {
        if (Change* change = numbered(begun->change)) {
            const auto actor = m_actorOfChange.constFind(change->number);
            const auto* related = actor != m_actorOfChange.cend() ? &m_actors[*actor].changes : nullptr;
            if (begun->redoing && change->state == ChangeState::Reverted &&
                liesUnderNewerValue(*change, m_changes, related))
                change->madeAt = {m_changes.back().number, begun->call + 1};
            change->replayBegun = begun;
            change->replayEnded.reset();
            change->state = ChangeState::Unknown;
            change->unsavedPackages = change->packages;
            if (begun->kind == ChangeKind::Added && change->isActor())
                beginSpawn(*change, begun);
            locate(*change, begun->path);
        }
        return;
    }
    const bool isUnborn = begun->kind == ChangeKind::Added && begun->path.isEmpty();
    const QStringList packages = begun->packages + packagesOf(isUnborn ? begun->site.level : begun->path);
    m_indexesByTurn[entry->origin.turn].push_back(m_changes.size());
    m_changes.push_back({.number = begun->change,
                         .turn = entry->origin.turn,
                         .call = begun->call,
                         .kind = begun->kind,
                         .label = begun->label,
                         .path = begun->path,
                         .className = begun->className,
                         .field = begun->field,
                         .before = begun->before,
                         .after = begun->wanted,
                         .packages = packages,
                         .unsavedPackages = packages,
                         .savedApart = begun->site.partitioned || Change::namesExternalActor(begun->path),
                         .begun = begun,
                         .madeAt = {begun->change, 0}});
    if (isUnborn)
        beginSpawn(m_changes.back(), begun);
    locate(m_changes.back(), begun->path);
}

std::vector<int> ChangeList::noteSave(const ChangesSaved& saved) {
    std::vector<int> touched;
    for (Change& change : m_changes) {
        const auto isSaved = [&](const QString& package) {
            if (saved.packages.isEmpty() || saved.packages.contains(change.pathNow()))
                return true;
            return (change.needsActorsSaved(package) ? saved.withActors : saved.packages).contains(package);
        };
        if (change.unsaved() && change.unsavedPackages.removeIf(isSaved) > 0)
            touched.push_back(change.number);
    }
    return touched;
}

void ChangeList::noteExternalActors(const QString& level) {
    for (Change& change : m_changes)
        change.savedApart = change.savedApart || change.packages.contains(level);
}

const Change* ChangeList::find(int number) const {
    const auto found = std::ranges::lower_bound(m_changes, number, {}, &Change::number);
    return found != m_changes.end() && found->number == number ? &*found : nullptr;
}

Change* ChangeList::numbered(int number) {
    const Change* found = find(number);
    return found == nullptr ? nullptr : &m_changes[found - m_changes.data()];
}

Changes ChangeList::ofTurn(int turn) const {
    Changes changes;
    if (const auto positions = m_indexesByTurn.find(turn); positions != m_indexesByTurn.end())
        for (const size_t position : positions->second)
            changes.push_back(m_changes[position]);
    return changes;
}

int ChangeList::latestRevertableTurn() const {
    const auto found = std::find_if(m_changes.rbegin(), m_changes.rend(), std::mem_fn(&Change::canRevert));
    return found == m_changes.rend() ? 0 : found->turn;
}

int ChangeList::latestChangingTurn(const std::function<bool(int turn)>& counts) const {
    for (const auto& [turn, positions] : m_indexesByTurn | std::views::reverse) {
        if (counts && !counts(turn))
            continue;
        bool reverted = false;
        bool madeAsset = false;
        for (const size_t position : positions) {
            const Change& change = m_changes[position];
            reverted = reverted || change.state == ChangeState::Reverted;
            if ((!change.isInEffect() && !change.showsBefore()) || change.isPassedOver())
                continue;
            if (!change.isNewAsset())
                return turn;
            madeAsset = true;
        }
        // A revert may leave a new asset, which must not hold every later revert at its turn.
        if (madeAsset && !reverted)
            return turn;
    }
    return 0;
}

int nextChangeNumber(EntrySpan entries) {
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry)
        if (const auto* begun = (*entry)->as<ChangeBegun>(); begun != nullptr && !begun->isReplay())
            return begun->change + 1;
    return 1;
}

Json changeToJson(const Change& change) {
    Json json = {
        {"change", change.number},       {"turn", change.turn},
        {"call", change.call},           {"kind", nameOf(change.kind)},
        {"label", change.label},         {"path", change.kind == ChangeKind::Added ? change.pathNow() : change.path},
        {"class", change.className},     {"field", change.field},
        {"before", change.before},       {"after", change.after},
        {"state", nameOf(change.state)}, {"unsaved", change.unsaved()}};
    if (!change.packages.isEmpty())
        json["package"] = change.packages.first();
    if (change.packages.size() > 1)
        json["packages"] = change.packages;
    if (!change.note.isEmpty())
        json["note"] = change.note;
    if (change.rebuilt())
        json["rebuilt"] = change.pathNow();
    if (!change.untweaked.is_null())
        json["untweaked"] = change.untweaked;
    return json;
}

} // namespace callsheet
