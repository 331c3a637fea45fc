#include "core/conversation/changes.h"

#include "core/conversation/entry_json.h"

#include <ranges>

namespace callsheet {
namespace {

/// A setting's object lies in no package that could be saved.
QStringList packagesOf(const QString& path) {
    return path.isEmpty() || path.startsWith("/Script/") ? QStringList() : QStringList(path.section('.', 0, 0));
}

/// The editor gives an actor such a name only in a level with external actors.
bool namesExternalActor(const QString& path) {
    return path.contains("_UAID_");
}

void endChange(Change& change, const std::shared_ptr<const ChangeEnded>& ended) {
    if (ended->reverting) {
        change.revertEnded = ended;
        if (ended->state == ChangeState::Applied) {
            change.state = ChangeState::Reverted;
            change.note = ended->note;
        } else if (ended->state == ChangeState::NotApplied && change.ended) {
            change.state = change.ended->state;
        }
        return;
    }
    change.ended = ended;
    change.state = ended->state;
    change.note = ended->note;
    if (ended->state != ChangeState::Unknown)
        change.after = ended->after;
    if (!ended->path.isEmpty()) {
        change.path = ended->path;
        change.unsavedPackages = change.packages = packagesOf(change.path);
        change.savedApart = change.savedApart || namesExternalActor(change.path);
    }
    for (const QString& package : textsOf(member(ended->details, "packages")))
        if (!change.packages.contains(package)) {
            change.packages += package;
            change.unsavedPackages += package;
        }
    if (const QString className = textAt(ended->details, "class"); !className.isEmpty())
        change.className = className;
    if (!change.stands())
        change.unsavedPackages.clear();
}

} // namespace

bool Change::stands() const {
    if (state == ChangeState::NotApplied)
        return ended && ended->partly;
    return state == ChangeState::Applied || state == ChangeState::Unknown;
}

bool Change::canRevert() const {
    return stands() && (kind == ChangeKind::Modified || (kind != ChangeKind::Other && isActor()));
}

bool Change::needsActorsSaved(const QString& package) const {
    return savedApart && (isActor() || package == begun->place.level);
}

QString Change::pathNow() const {
    return revertEnded && !revertEnded->path.isEmpty() ? revertEnded->path : path;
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
    const auto* ended = entry->as<ChangeEnded>();
    Change* change = ended != nullptr ? numbered(ended->change) : nullptr;
    if (change == nullptr)
        return {};
    endChange(*change, {entry, ended});
    return {change->number};
}

void ChangeList::begin(const EntryPtr& entry) {
    const std::shared_ptr<const ChangeBegun> begun(entry, entry->as<ChangeBegun>());
    if (begun->reverting) {
        if (Change* change = numbered(begun->change)) {
            change->revertBegun = begun;
            change->revertEnded.reset();
            change->state = ChangeState::Unknown;
            change->unsavedPackages = change->packages;
        }
        return;
    }
    const bool isUnborn = begun->kind == ChangeKind::Added && begun->path.isEmpty();
    const QStringList packages = begun->packages + packagesOf(isUnborn ? begun->place.level : begun->path);
    m_placesByTurn[entry->origin.turn].push_back(m_changes.size());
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
                         .savedApart = begun->place.partitioned || namesExternalActor(begun->path),
                         .begun = begun});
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
    if (const auto places = m_placesByTurn.find(turn); places != m_placesByTurn.end())
        for (const size_t place : places->second)
            changes.push_back(m_changes[place]);
    return changes;
}

int ChangeList::latestRevertableTurn() const {
    const auto found = std::find_if(m_changes.rbegin(), m_changes.rend(), std::mem_fn(&Change::canRevert));
    return found == m_changes.rend() ? 0 : found->turn;
}

int ChangeList::latestChangingTurn() const {
    for (const auto& [turn, places] : m_placesByTurn | std::views::reverse) {
        bool reverted = false;
        bool madeAsset = false;
        for (const size_t place : places) {
            const Change& change = m_changes[place];
            reverted = reverted || change.state == ChangeState::Reverted;
            if (!change.stands() || change.isPassedOver())
                continue;
            if (change.canRevert() || change.kind == ChangeKind::Other)
                return turn;
            madeAsset = true;
        }
        // A revert leaves new assets, so they must not hold every later revert at their turn.
        if (madeAsset && !reverted)
            return turn;
    }
    return 0;
}

int nextChangeNumber(EntrySpan entries) {
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry)
        if (const auto* begun = (*entry)->as<ChangeBegun>(); begun != nullptr && !begun->reverting)
            return begun->change + 1;
    return 1;
}

Json changeToJson(const Change& change) {
    Json json = {{"change", change.number},     {"turn", change.turn},           {"call", change.call},
                 {"kind", nameOf(change.kind)}, {"label", change.label},         {"path", change.path},
                 {"class", change.className},   {"field", change.field},         {"before", change.before},
                 {"after", change.after},       {"state", nameOf(change.state)}, {"unsaved", change.unsaved()}};
    if (!change.packages.isEmpty())
        json["package"] = change.packages.first();
    if (change.packages.size() > 1)
        json["packages"] = change.packages;
    if (!change.note.isEmpty())
        json["note"] = change.note;
    if (change.rebuilt())
        json["rebuilt"] = change.pathNow();
    return json;
}

} // namespace callsheet
