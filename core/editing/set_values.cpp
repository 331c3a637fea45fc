#include "core/editing/set_values.h"

#include "core/changes/replay/choice.h"
#include "core/unreal/editor/references.h"

#include <ranges>

namespace callsheet::editing {
namespace {

using ActorHistory = std::vector<const Change*>;

/// Whether the record says just what the editor was left holding.
bool isSettled(const Change& change) {
    return change.state == ChangeState::Applied && !change.replayWasCutOff();
}

bool overlap(const level::Field& one, const level::Field& other) {
    const QStringList own = one.steps();
    const QStringList others = other.steps();
    return one.whole() == other.whole() &&
           own.mid(0, others.size()).join('.').compare(others.mid(0, own.size()).join('.'), Qt::CaseInsensitive) == 0;
}

/// Whether Callsheet has left the actor in the level.
bool isLeftInLevel(const ActorHistory& history) {
    for (const Change* change : history | std::views::reverse)
        if (change->kind != ChangeKind::Modified && (change->kind == ChangeKind::Added) != change->isInEffect())
            return false;
    return std::ranges::any_of(history, &Change::isInEffect);
}

/// All that a placed actor held. Its properties are left out unless `withProperties`.
std::vector<SetValue> valuesOfPlacing(const Change& placing, bool withProperties) {
    std::vector<SetValue> values;
    const Json& snapshot = placing.lastSpawn->details;
    for (const auto& [part, value] : fieldsOf(member(snapshot, "transform")))
        values.push_back({placing.number, {QString::fromStdString(part)}, value});
    if (snapshot.contains("label"))
        values.push_back({placing.number, level::fields::label, snapshot["label"]});
    if (!withProperties)
        return values;
    for (const auto& [suffix, properties] : fieldsOf(member(snapshot, "properties")))
        for (const auto& [name, value] : fieldsOf(properties))
            values.push_back({placing.number,
                              {QString::fromStdString(name), suffix.empty() ? "." : QString::fromStdString(suffix)},
                              value});
    return values;
}

SetActor setActorOf(ActorHistory history, bool withPlacedProperties) {
    // A value that is redone takes effect after later ones, but never before its actor is placed.
    std::ranges::stable_sort(
        history, {}, [](const Change* change) { return std::pair(change->kind != ChangeKind::Added, change->madeAt); });
    SetActor actor;
    for (const Change* change : history) {
        if (!change->isInEffect() && !change->replayWasCutOff())
            continue;
        actor.latest = *change;
        if (change->kind == ChangeKind::Added && change->lastSpawn && isSettled(*change))
            actor.values = valuesOfPlacing(*change, withPlacedProperties);
        if (change->kind != ChangeKind::Modified)
            continue;
        const QString& object = change->begun->object;
        const level::Field field{change->field, object == change->path ? "." : object.mid(change->path.size())};
        std::erase_if(actor.values, [&](const SetValue& earlier) { return overlap(earlier.field, field); });
        // A parent's label and path may change while the attachment stays.
        if (isSettled(*change) && field != level::fields::parent)
            actor.values.push_back({change->number, field, change->after});
    }
    return actor;
}

} // namespace

level::Field SetValue::fieldAt(const QString& path) const {
    if (field.object.isEmpty())
        return field;
    return {field.name, field.object == "." ? path : path + field.object};
}

std::vector<SetActor> actorsWithSetValues(const ChangeList& changes, const EditorSite& site,
                                          const QStringList& selection, size_t round, size_t most) {
    QHash<QString, ActorHistory> histories;
    QSet<QString> changedAssets;
    bool assetsMoved = false;
    for (const Change& change : changes.all()) {
        assetsMoved = assetsMoved || isAssetMove(change);
        if (!change.isActor())
            changedAssets += unreal::packageOf(change.path);
        else if (!change.pathNow().isEmpty() && !changes.hasLostItsPath(change))
            histories[change.pathNow()].push_back(&change);
    }

    struct Candidate {
        const ActorHistory* history = nullptr;
        bool isSelected = false;
        size_t rank = 0;
    };
    const QSet<QString> selected(selection.begin(), selection.end());
    std::vector<Candidate> candidates;
    for (const auto& [path, history] : std::as_const(histories).asKeyValueRange())
        if (isLeftInLevel(history) && changes::reasonElsewhere(*history.back(), site).isEmpty())
            candidates.push_back({&history, selected.contains(path), qHash(history.back()->number, round)});
    std::ranges::sort(candidates, {}, &Candidate::rank);
    QHash<int, size_t> takenOfCall;
    for (Candidate& candidate : candidates)
        candidate.rank = takenOfCall[candidate.history->back()->call]++;
    std::ranges::sort(candidates, {}, [](const Candidate& one) {
        return std::tuple(!one.isSelected, one.rank, -one.history->back()->number);
    });

    // An actor has hundreds of properties.
    constexpr size_t mostWithAllProperties = 60;
    std::vector<SetActor> actors;
    for (const Candidate& candidate : candidates | std::views::take(most)) {
        // Callsheet's own changes to assets reach the properties of placed actors too.
        const bool followsAssets =
            assetsMoved || changedAssets.contains(unreal::packageOf(candidate.history->back()->className));
        actors.push_back(setActorOf(*candidate.history, !followsAssets && actors.size() < mostWithAllProperties));
    }
    return actors;
}

Changes setAssetValues(const ChangeList& changes, size_t most) {
    Changes latest;
    QSet<QStringList> seen;
    for (const Change& change : changes.all() | std::views::reverse) {
        if (latest.size() == most)
            break;
        if (change.isActor() || change.kind != ChangeKind::Modified || !change.isInEffect())
            continue;
        const QStringList address{change.path, change.begun->object, change.field.toLower()};
        if (!seen.contains(address) && isSettled(change) && !isAssetMove(change))
            latest.push_back(change);
        seen += address;
    }
    return latest;
}

} // namespace callsheet::editing
