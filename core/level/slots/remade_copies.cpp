#include "core/level/slots/remade_copies.h"

#include "core/changes/values.h"
#include "core/unreal/editor/references.h"

namespace callsheet::level {
namespace {

/// All that the conversation has recorded of one actor.
struct RecordedActor {
    /// Empty for an actor that is on record only as another's parent.
    QString className;
    /// Every label and place that it is known to have had.
    QStringList labels;
    std::vector<Json> locations;
    /// The newest change of one of its values that is in effect.
    std::optional<Change> newestValue;
    int firstChange = 0;
    int lastChange = 0;
    bool placed = false;
    /// Whether no other actor had its label when it was placed.
    bool labelWasFree = false;
    bool removed = false;
};
/// By the path that the record has for each now.
using RecordedActors = std::map<QString, RecordedActor>;

void addToRecord(RecordedActor& actor, const Change& change) {
    const bool isOwnValue = change.begun->object.isEmpty();
    actor.className = change.className;
    actor.labels += change.label;
    actor.firstChange = actor.firstChange == 0 ? change.number : actor.firstChange;
    actor.lastChange = change.number;
    if (change.kind != ChangeKind::Modified) {
        actor.removed = actor.removed || change.isInEffect() == (change.kind == ChangeKind::Deleted);
        actor.locations.push_back(member(change.kind == ChangeKind::Added ? change.after : change.before, "location"));
    }
    if (change.kind == ChangeKind::Added) {
        actor.placed = true;
        actor.labelWasFree = member(change.begun->details, "namesakes") == Json::array();
    } else if (isOwnValue && change.field == fields::label.name) {
        actor.labels += textOf(change.after);
    } else if (isOwnValue && change.field == "location") {
        actor.locations.insert(actor.locations.end(), {change.before, change.after});
    }
    if (change.kind == ChangeKind::Modified && change.isInEffect())
        actor.newestValue = change;
}

RecordedActors recordedActors(const ChangeList& changes) {
    RecordedActors actors;
    for (const Change& change : changes.all()) {
        if (!Change::isInLevel(change.pathNow()) || changes.hasLostItsPath(change))
            continue;
        addToRecord(actors[change.pathNow()], change);
        for (const Json* parent : {&change.before, &change.after})
            if (change.field == fields::parent.name && parent->contains("label"))
                actors[changes.pathNow(textAt(*parent, "refPath"))].labels += textAt(*parent, "label");
    }
    return actors;
}

class CopySearch {
public:
    explicit CopySearch(LevelJob& job)
        : recorded(recordedActors(job.recorder.all())), m_job(job),
          m_scene(job.editor, job.scene.cache, job.scene.clock) {}

    /// Looks for the actors at the paths `lost` among `candidates`. If each is known to be among them, a label that
    /// only one has is proof enough.
    Task<RemadeCopies> find(const QStringList& lost, const QSet<QString>& candidates, bool eachIsAmongThem);

    RecordedActors recorded;

private:
    Task<Actors> namesakesAmong(const RecordedActor& lost, const QSet<QString>& candidates);
    /// Whether the actor stands where the lost one has stood or, if no place is on record, holds its newest value.
    Task<bool> bearsOut(const RecordedActor& lost, Actor& actor);
    /// Whether the record shows that the actor at this path is not the lost one.
    [[nodiscard]] bool isAnother(const RecordedActor& lost, const QString& path) const;

    LevelJob& m_job;
    /// Apart from the job's own, which may hold plans.
    Scene m_scene;
};

bool CopySearch::isAnother(const RecordedActor& lost, const QString& path) const {
    const auto known = recorded.find(path);
    return known != recorded.end() &&
           (known->second.placed || (known->second.firstChange != 0 && known->second.firstChange < lost.lastChange));
}

Task<Actors> CopySearch::namesakesAmong(const RecordedActor& lost, const QSet<QString>& candidates) {
    QStringList labels = lost.labels;
    labels.removeDuplicates();
    Actors namesakes;
    for (const QString& label : std::as_const(labels)) {
        const unreal::ActorFilter filter{.labelPart = label, .className = lost.className};
        const auto answer = co_await m_job.editor.level.find(filter);
        const unreal::FoundActors found = answer.value_or(unreal::FoundActors());
        for (const unreal::FoundActor& one : found) {
            if (!candidates.contains(one.path) || isAnother(lost, one.path))
                continue;
            Actor& actor = m_scene.actor(one);
            const bool present = co_await m_scene.identify(actor);
            if (present && actor.label == label && (lost.className.isEmpty() || actor.className == lost.className))
                namesakes.push_back(&actor);
        }
    }
    co_return namesakes;
}

Task<bool> CopySearch::bearsOut(const RecordedActor& lost, Actor& actor) {
    Field field{"location"};
    std::vector<Json> known = lost.locations;
    if (known.empty() && lost.newestValue) {
        const Change& change = *lost.newestValue;
        const QString& object = change.begun->object;
        field = {change.field, object.isEmpty() ? object : actor.path + object.mid(change.path.size())};
        known.push_back(change.after);
    }
    const Cell* cell = co_await m_scene.cell(actor, field);
    co_return cell != nullptr&& std::ranges::any_of(known, [&](const Json& value) {
        return changes::matchesWithinTolerance(field.name, cell->before(field), value);
    });
}

Task<RemadeCopies> CopySearch::find(const QStringList& lost, const QSet<QString>& candidates, bool eachIsAmongThem) {
    std::multimap<QString, QString> claims;
    for (const QString& path : lost) {
        const RecordedActor& record = recorded.at(path);
        const Actors namesakes = co_await namesakesAmong(record, candidates);
        QStringList fitting;
        for (Actor* actor : namesakes) {
            bool fits = namesakes.size() == 1 && (eachIsAmongThem || record.labelWasFree);
            if (!fits)
                fits = co_await bearsOut(record, *actor);
            if (fits)
                fitting += actor->path;
        }
        if (fitting.size() == 1)
            claims.emplace(fitting.first(), path);
    }
    RemadeCopies remade;
    for (const auto& claim : claims) {
        // An actor that was changed between two compiles is on record under two paths.
        const auto isRival = [&](const auto& other) {
            return other != claim && isAnother(recorded.at(claim.second), other.second) &&
                   isAnother(recorded.at(other.second), claim.second);
        };
        const auto [first, end] = claims.equal_range(claim.first);
        if (std::none_of(first, end, isRival) && !m_job.failed())
            remade[claim.second] = claim.first;
    }
    co_return remade;
}

} // namespace

Task<> followCompiledCopies(LevelJob& job, const QStringList& before, const QStringList& after) {
    const QSet<QString> staying(after.begin(), after.end());
    const QSet<QString> added = staying - QSet<QString>(before.begin(), before.end());
    CopySearch search(job);
    QStringList lost;
    for (const QString& path : before) {
        if (staying.contains(path))
            continue;
        job.scene.cache.labels.remove(path);
        job.scene.cache.classes.remove(path);
        if (search.recorded.contains(path))
            lost += path;
    }
    if (added.isEmpty())
        co_return;
    const RemadeCopies remade = co_await search.find(lost, added, after.size() == before.size());
    recordRemadeCopies(job, remade);
}

Task<RemadeCopies> findRemadeCopies(LevelJob& job, const Changes& changes) {
    RemadeCopies remade;
    std::set<QString> classes;
    for (const Change& change : changes)
        if (change.isActor() && change.className.endsWith("_C") && change.begun->site.level == job.recorder.site.level)
            classes.insert(change.className);
    for (const QString& className : classes) {
        // A reference to a Blueprint that is gone would block its name in the editor.
        const QString package = unreal::packageOf(className);
        const auto exists = co_await job.editor.assets.exists(package);
        if (exists != true)
            continue;
        const unreal::ActorFilter filter{.className = className};
        const auto found = co_await job.editor.level.find(filter);
        if (!found || found->empty())
            continue;
        QSet<QString> copies;
        for (const unreal::FoundActor& copy : *found)
            copies += copy.path;
        CopySearch search(job);
        QStringList lost;
        for (const auto& [path, actor] : search.recorded)
            if (actor.className == className && !actor.removed && !copies.contains(path) &&
                unreal::packageOf(path) == job.recorder.site.level)
                lost += path;
        const RemadeCopies ofClass = co_await search.find(lost, copies, false);
        remade.insert(ofClass);
    }
    co_return remade;
}

void recordRemadeCopies(LevelJob& job, const RemadeCopies& remade) {
    for (const auto& [from, to] : remade.asKeyValueRange())
        job.recorder.note(ActorRemade{from, to});
}

} // namespace callsheet::level
