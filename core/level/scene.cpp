#include "core/level/scene.h"

#include "core/level/unsaved.h"
#include "core/level/values.h"
#include "core/unreal/editor/value_comparison.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace callsheet::level {
namespace {

template <typename Value>
std::optional<Json> asJson(const std::optional<Value>& value) {
    return value ? std::optional<Json>(std::in_place, *value) : std::nullopt;
}

Json copyOfPart(Json whole, const Field& part) {
    Json* found = partAt(whole, part.steps());
    return found != nullptr ? std::move(*found) : Json();
}

} // namespace

Field Field::whole() const {
    if (object.isEmpty())
        return name == "location" || name == "rotation" || name == "scale" ? fields::transform : *this;
    return parameterType.isEmpty() ? Field{stepsOf(name).value(0), object} : *this;
}

QStringList Field::steps() const {
    if (whole().name == name)
        return {};
    return object.isEmpty() ? QStringList(name) : stepsOf(name).mid(1);
}

std::vector<Cell::Edit> Cell::changes() const {
    std::vector<Edit> changing = edits;
    std::erase_if(changing, [this](const Edit& edit) { return identical(before(edit.field), after(edit.field)); });
    if (held && changing.empty() && !edits.empty())
        changing.push_back(edits.front());
    return changing;
}

Json Cell::before(const Field& part) const {
    return copyOfPart(read, part);
}

Json Cell::after(const Field& part) const {
    return copyOfPart(planned, part);
}

Cell* Actor::cell(const Field& whole) {
    const auto found = std::ranges::find(cells, whole, &Cell::field);
    return found == cells.end() ? nullptr : &*found;
}

bool Actor::edited() const {
    return std::ranges::any_of(cells, [](const Cell& cell) { return !cell.changes().empty(); });
}

bool Actor::edited(const Field& whole) {
    const Cell* found = cell(whole);
    return found != nullptr && !found->changes().empty();
}

void Scene::clear() {
    m_touched.clear();
    m_actors.clear();
    m_unlistedFolders.reset();
    m_folders.clear();
}

Actor& Scene::actor(const QString& path) {
    return m_actors.try_emplace(path, Actor{.path = path, .className = cache.classes.value(path)}).first->second;
}

Actor& Scene::actor(const unreal::FoundActor& found) {
    Actor& known = actor(found.path);
    if (!found.className.isEmpty())
        known.className = cache.classes[found.path] = found.className;
    // A descriptor may be of an actor that is not loaded, which only reading its label shows.
    const bool surelyLoaded = !editor.findsUnloaded() || cache.partitioned == false || !found.transform.is_null();
    if (!found.label.isEmpty() && surelyLoaded)
        keep(known, fields::label, found.label);
    else if (known.label.isEmpty())
        known.label = found.label;
    if (found.folder)
        keep(known, fields::folder, *found.folder);
    if (!found.transform.is_null())
        keep(known, fields::transform, found.transform);
    if (found.tags.is_array())
        keep(known, fields::tags, found.tags);
    return known;
}

void Scene::keep(Actor& actor, const Field& whole, const Json& value) {
    if (actor.cell(whole) != nullptr)
        return;
    actor.cells.push_back({.field = whole, .read = value, .planned = value});
    if (whole == fields::label) {
        actor.label = textOf(value);
        cache.labels[actor.path] = {actor.label, clock.uptime()};
    }
}

Task<Actors> Scene::find(const unreal::ActorFilter& filter) {
    if (editor.findsUnloaded())
        co_await learnPartitioning();
    const auto found = co_await editor.find(filter);
    Actors actors;
    if (!found) {
        fail("The level could not be searched. " + editor.refusal());
        co_return actors;
    }
    for (const unreal::FoundActor& one : *found)
        actors.push_back(&actor(one));
    co_return actors;
}

Actors Scene::edited() const {
    Actors actors = m_touched;
    std::erase_if(actors, [](const Actor* actor) { return !actor->edited(); });
    return actors;
}

Task<> Scene::describe(const Actors& actors) {
    constexpr qsizetype fewestWorthIt = 3;
    constexpr qsizetype pageSize = 500;
    QStringList paths;
    for (Actor* actor : actors)
        if (actor->cell(fields::transform) == nullptr)
            paths += actor->path;
    if (paths.size() < fewestWorthIt)
        co_return;
    for (qsizetype first = 0; first < paths.size() && editor.canDescribe(); first += pageSize) {
        const auto page = co_await editor.describe(paths.mid(first, pageSize));
        for (const unreal::FoundActor& found : page.value_or(unreal::FoundActors()))
            actor(found);
    }
}

Task<bool> Scene::identify(Actor& actor) {
    const Cell* label = co_await cell(actor, fields::label);
    if (label != nullptr && actor.className.isEmpty()) {
        const auto className = co_await editor.classOf(actor.path);
        actor.className = cache.classes[actor.path] = className.value_or(QString());
    }
    co_return label != nullptr;
}

Task<bool> Scene::isGone(const Actor& actor) {
    const auto label = co_await editor.label(actor.path);
    if (!label)
        co_return !failed();
    const unreal::ActorFilter filter{.labelPart = *label};
    const auto found = co_await editor.find(filter);
    co_return found&& std::ranges::count(*found, actor.path, &unreal::FoundActor::path) == 0;
}

Task<> Scene::learnPartitioning() {
    if (cache.partitioned)
        co_return;
    const unreal::ActorFilter filter{.labelPart = "WorldDataLayers"};
    const auto found = co_await editor.find(filter);
    if (found)
        cache.partitioned = !found->empty();
}

Task<> Scene::enter(ChangePlace& place, QString level) {
    place.level = level;
    if (!level.isEmpty())
        cache.enterLevel(level);
    // The project may lie on another machine, and then only the editor can tell.
    const QString folder = "/Content/" + externalActorsFolder(level).section('/', 2);
    if (!cache.partitioned && level.startsWith("/Game/") && place.project.contains('/') &&
        QFileInfo::exists(QFileInfo(place.project).path() + folder))
        cache.partitioned = true;
    co_await learnPartitioning();
    place.partitioned = cache.partitioned.value_or(true);
}

Task<bool> Scene::isSavedApart(const Actor& actor) {
    if (cache.partitioned.value_or(true) || actor.path.contains("_UAID_"))
        co_return true;
    // Any other actor's change would have marked its map.
    if (!cache.externalActors) {
        const QString map = actor.path.section('.', 0, 0);
        const auto dirty = co_await editor.isDirty(map);
        cache.externalActors = dirty == false;
    }
    co_return cache.externalActors.value_or(true);
}

Task<QStringList> Scene::attachedTo(Actor& actor) {
    if (!actor.attached) {
        const unreal::ActorFilter filter{.root = actor.path};
        const Actors family = co_await find(filter);
        QStringList paths;
        for (const Actor* relative : family)
            if (relative != &actor)
                paths += relative->path;
        actor.attached = paths;
    }
    co_return actor.attached.value_or(QStringList());
}

Task<> Scene::holdAttached() {
    Actors moving;
    std::map<QString, Actor*> staying;
    for (Actor* actor : m_touched) {
        const Cell* transform = actor->cell(fields::transform);
        if (actor->edited(fields::transform))
            moving.push_back(actor);
        else if (transform != nullptr && !transform->edits.empty())
            staying[actor->path] = actor;
    }
    for (Actor* parent : staying.empty() ? Actors() : moving) {
        const QStringList attached = co_await attachedTo(*parent);
        for (const QString& path : attached)
            if (staying.contains(path))
                staying[path]->cell(fields::transform)->held = true;
    }
}

Task<std::optional<Json>> Scene::readFolder(const Actor& actor) {
    if (editor.findsUnloaded()) {
        const unreal::ActorFilter filter{.root = actor.path};
        const auto family = co_await editor.find(filter);
        for (const unreal::FoundActor& found : family.value_or(unreal::FoundActors()))
            if (found.path == actor.path && found.folder)
                co_return asJson(found.folder);
    }
    if (!m_unlistedFolders)
        m_unlistedFolders = co_await editor.folders();
    while (m_unlistedFolders && !m_unlistedFolders->isEmpty() && !m_folders.contains(actor.path)) {
        const QString folder = m_unlistedFolders->takeFirst();
        const auto held = co_await editor.actorsInFolder(folder, false);
        for (const unreal::FoundActor& found : held.value_or(unreal::FoundActors()))
            m_folders[found.path] = folder;
    }
    if (!m_unlistedFolders || failed())
        co_return std::nullopt;
    co_return asJson(std::optional(m_folders.value(actor.path)));
}

Task<std::optional<Json>> Scene::readAgain(Actor& actor, const Field& whole) {
    std::optional<Json> read;
    if (!whole.parameterType.isEmpty()) {
        read = co_await editor.parameter(whole.object, whole.name, whole.parameterType);
    } else if (!whole.object.isEmpty()) {
        const auto values = co_await editor.properties(whole.object, QStringList(whole.name));
        if (values)
            read.emplace(unreal::memberLike(*values, whole.name));
    } else if (whole == fields::label) {
        const auto label = co_await editor.label(actor.path);
        read = asJson(label);
    } else if (whole == fields::tags) {
        const auto tags = co_await editor.tags(actor.path);
        read = asJson(tags);
    } else if (whole == fields::transform) {
        read = co_await editor.transform(actor.path);
    } else {
        m_unlistedFolders.reset();
        m_folders.clear();
        read = co_await readFolder(actor);
    }
    co_return read;
}

Task<Cell*> Scene::cell(Actor& actor, const Field& field) {
    const Field whole = field.whole();
    if (Cell* known = actor.cell(whole))
        co_return known;
    std::optional<Json> read;
    if (whole == fields::folder)
        read = co_await readFolder(actor);
    else
        read = co_await readAgain(actor, whole);
    if (read)
        keep(actor, whole, *read);
    co_return actor.cell(whole);
}

Task<bool> Scene::readProperties(Actor& actor, const QString& object, QStringList names) {
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return actor.cell({name, object}) != nullptr; });
    if (names.isEmpty())
        co_return true;
    const auto values = co_await editor.properties(object, names);
    if (!values)
        co_return false;
    for (const QString& name : names) {
        const Json& exact = member(*values, name.toStdString());
        keep(actor, {name, object}, exact.is_null() ? unreal::memberLike(*values, name) : exact);
    }
    co_return true;
}

Task<Json> Scene::value(Actor& actor, const Field& field) {
    const Cell* found = co_await cell(actor, field);
    if (found == nullptr)
        fail(QString("The %1 of %2 could not be read. %3").arg(field.name, actor.label, editor.refusal()));
    co_return found != nullptr ? found->after(field) : Json();
}

Task<Transform> Scene::transform(Actor& actor) {
    const Json whole = co_await value(actor, fields::transform);
    co_return Transform::from(whole);
}

void Scene::plan(Actor& actor, const Field& field, const Json& value, int reverts) {
    Cell* whole = actor.cell(field.whole());
    Json* part = whole != nullptr ? partAt(whole->planned, field.steps()) : nullptr;
    if (overflows(value))
        fail(QString("The %1 of %2 would not be a finite number.").arg(field.name, actor.label));
    if (part == nullptr || failed())
        return;
    *part = value;
    if (std::ranges::all_of(actor.cells, [](const Cell& cell) { return cell.edits.empty(); }))
        m_touched.push_back(&actor);
    // One edit covers a struct and its members, so that no two changes overlap.
    const auto within = [](const Field& inner, const Field& outer) {
        return inner.steps().mid(0, outer.steps().size()) == outer.steps();
    };
    if (std::ranges::any_of(whole->edits, [&](const Cell::Edit& edit) { return within(field, edit.field); }))
        return;
    std::erase_if(whole->edits, [&](const Cell::Edit& edit) { return within(edit.field, field); });
    whole->edits.push_back({field, reverts});
}

void Scene::plan(Actor& actor, const Transform& transform) {
    const Json whole = transform.json();
    for (const char* part : {"location", "rotation", "scale"})
        plan(actor, {part}, whole[part]);
}

bool isBookkeeping(const QString& classPath) {
    static const QRegularExpression names(
        "^(\\w*WorldSettings|Brush|WorldDataLayers|WorldPartition(HLOD|MiniMap|Replay)|AbstractNavData|"
        "LandscapeStreamingProxy|DefaultPhysicsVolume|GameplayDebuggerPlayerManager|ChaosDebugDrawActor|"
        "BuoyancyManager|MassVisualizer|SmartObjectSubsystemRenderingActor|InstancedFoliageActor|LevelBounds)$");
    return classPath.section('.', -1).contains(names);
}

QString nameStem(const QString& path) {
    static const QRegularExpression ending(R"((_UAID_.*|[_-]?\d+|-Default)$)");
    return path.mid(path.lastIndexOf('.') + 1).remove(ending);
}

} // namespace callsheet::level
