#include "core/level/scene/scene.h"

#include "core/changes/save_state.h"
#include "core/changes/values.h"
#include "core/conversation/tweak.h"
#include "core/level/scene/read_ahead.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace callsheet::level {
namespace {

Json copyOfPart(const Json& whole, const Field& part) {
    return changes::Part{.steps = part.steps()}.of(whole);
}

} // namespace

Field Field::whole() const {
    if (object.isEmpty())
        return isPartOfTransform(name) ? fields::transform : *this;
    return {changes::stepsOf(name).value(0), object};
}

QStringList Field::steps() const {
    if (whole().name == name)
        return {};
    return object.isEmpty() ? QStringList(name) : changes::stepsOf(name).mid(1);
}

std::vector<Cell::Edit> Cell::changes() const {
    std::vector<Edit> changing = edits;
    std::erase_if(changing,
                  [this](const Edit& edit) { return changes::identical(before(edit.field), after(edit.field)); });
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
    folders.forget();
}

void Scene::forget(Actor& actor) {
    actor.cells.clear();
    actor.attached.reset();
    actor.componentCount.reset();
}

Actor& Scene::actor(const QString& path) {
    return m_actors.try_emplace(path, Actor{.path = path, .className = cache.classes.value(path)}).first->second;
}

Actor& Scene::actor(const unreal::FoundActor& found) {
    Actor& known = actor(found.path);
    if (!found.className.isEmpty())
        known.className = cache.classes[found.path] = found.className;
    // A descriptor may be of an actor that is not loaded, which only reading its label shows.
    const bool surelyLoaded = !editor.level.findsUnloaded() || cache.partitioned == false || !found.transform.is_null();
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
    Json seen = value;
    for (auto [row, end] = assumed.equal_range(actor.path); row != end; ++row) {
        const Field field{row->second->field, whole.object};
        Json* part = field.whole() == whole ? changes::partAt(seen, field.steps()) : nullptr;
        if (part != nullptr && *part == row->second->before)
            *part = row->second->after;
    }
    actor.cells.push_back({.field = whole, .read = seen, .planned = seen});
    if (whole == fields::label) {
        actor.label = textOf(seen);
        cache.labels[actor.path] = {textOf(value), clock.uptime()};
    }
}

Task<Actors> Scene::find(const unreal::ActorFilter& filter) {
    if (editor.level.findsUnloaded())
        co_await learnPartitioning();
    const auto found = co_await editor.level.find(filter);
    Actors actors;
    if (!found) {
        fail("The level could not be searched. " + found.error().message);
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

void Scene::followPlans(Actors& actors, const Field& field, const std::function<bool(const Json&)>& passes) const {
    std::erase_if(actors, [&](Actor* actor) { return actor->edited(field); });
    for (Actor* actor : m_touched)
        if (actor->edited(field) && passes(actor->cell(field)->planned))
            actors.push_back(actor);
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
    for (qsizetype first = 0; first < paths.size() && editor.plugin.canDescribe(); first += pageSize) {
        const auto page = co_await editor.plugin.describe(paths.mid(first, pageSize));
        for (const unreal::FoundActor& found : page.value_or(unreal::FoundActors()))
            actor(found);
    }
}

Task<> Scene::learnClass(Actor& actor) {
    if (!actor.className.isEmpty())
        co_return;
    const auto className = co_await editor.objects.classOf(actor.path);
    actor.className = cache.classes[actor.path] = className.value_or(QString());
}

Task<bool> Scene::identify(Actor& actor) {
    const Cell* label = co_await cell(actor, fields::label);
    if (label != nullptr)
        co_await learnClass(actor);
    co_return label != nullptr;
}

Task<bool> Scene::isGone(const Actor& actor) {
    const auto label = co_await editor.actors.label(actor.path);
    if (!label)
        co_return !failed();
    const unreal::ActorFilter filter{.labelPart = *label};
    const auto found = co_await editor.level.find(filter);
    co_return found&& std::ranges::count(*found, actor.path, &unreal::FoundActor::path) == 0;
}

Task<> Scene::learnPartitioning() {
    if (cache.partitioned)
        co_return;
    const unreal::ActorFilter filter{.labelPart = "WorldDataLayers"};
    const auto found = co_await editor.level.find(filter);
    if (found)
        cache.partitioned = !found->empty();
}

Task<changes::Reading::Gap> Scene::absenceOf(const QString& path, const QString& label) {
    using enum changes::Reading::Gap;
    const bool gone = co_await isGone(actor(path));
    if (failed() || !gone)
        co_return failed() ? Unanswered : None;
    // A sublevel may be unloaded as a whole.
    if (unreal::packageOf(path) != cache.level)
        co_return Unloaded;
    if (cache.partitioned == false || !editor.level.findsUnloaded())
        co_return cache.partitioned == false ? Gone : Unloaded;
    const unreal::ActorFilter filter{.labelPart = label};
    const auto found = co_await editor.level.find(filter);
    co_return found&& std::ranges::count(*found, path, &unreal::FoundActor::path) == 0 ? Gone : Unloaded;
}

Task<> Scene::enter(EditorSite& site) {
    const QString level = site.level;
    if (!level.isEmpty())
        cache.enterLevel(level);
    // The project may lie on another machine, and then only the editor can tell.
    const QString folder = "/Content/" + changes::externalActorsFolder(level).section('/', 2);
    if (!cache.partitioned && level.startsWith("/Game/") && site.project.contains('/') &&
        QFileInfo::exists(QFileInfo(site.project).path() + folder))
        cache.partitioned = true;
    co_await learnPartitioning();
    site.partitioned = cache.partitioned.value_or(true);
}

Task<bool> Scene::isSavedApart(const Actor& actor) {
    if (cache.partitioned.value_or(true) || Change::namesExternalActor(actor.path))
        co_return true;
    // Any other actor's change would have marked its map.
    if (!cache.externalActors) {
        const QString map = actor.path.section('.', 0, 0);
        const auto dirty = co_await editor.assets.isDirty(map);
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
    if (staying.empty())
        co_return;
    co_await readAttachedAhead(*this, moving);
    for (Actor* parent : moving) {
        const QStringList attached = co_await attachedTo(*parent);
        for (const QString& path : attached)
            if (staying.contains(path))
                staying[path]->cell(fields::transform)->held = true;
    }
}

QString plannedLabel(Actor& actor) {
    const Cell* cell = actor.cell(fields::label);
    return cell != nullptr ? textOf(cell->planned) : actor.label;
}

Json asParent(const QString& path, const QString& label) {
    return path.isEmpty() ? Json("None") : Json{{"refPath", path}, {"label", label}};
}

Task<changes::Reading> Scene::readParent(const QString& path) {
    const auto parent = co_await editor.actors.parent(path);
    Result<QString> label = parent;
    if (parent && !parent->isEmpty())
        label = co_await editor.actors.label(*parent);
    co_return label ? changes::Reading{.value = asParent(*parent, *label)} : changes::Reading::of(label);
}

Task<changes::Reading> Scene::read(const Actor& actor, const Field& whole) {
    using changes::Reading;
    if (!whole.object.isEmpty()) {
        const auto values = co_await editor.objects.properties(whole.object, QStringList(whole.name));
        co_return values ? Reading{.value = unreal::memberLike(*values, whole.name)} : Reading::of(values);
    }
    if (whole == fields::parent) {
        Reading parent = co_await readParent(actor.path);
        co_return parent;
    }
    if (whole == fields::label)
        co_return Reading::of(co_await editor.actors.label(actor.path));
    if (whole == fields::tags)
        co_return Reading::of(co_await editor.actors.tags(actor.path));
    if (whole == fields::transform)
        co_return Reading::of(co_await editor.actors.transform(actor.path));
    co_return Reading::of(co_await folders.folderOf(actor.path, QString()));
}

Task<Result<Cell*>> Scene::readCell(Actor& actor, const Field& field) {
    const Field whole = field.whole();
    if (actor.cell(whole) == nullptr) {
        const changes::Reading reading = co_await read(actor, whole);
        if (!reading.hasValue())
            co_return callsheet::fail(reading.message);
        keep(actor, whole, reading.value);
    }
    co_return actor.cell(whole);
}

Task<Cell*> Scene::cell(Actor& actor, const Field& field) {
    const auto found = co_await readCell(actor, field);
    co_return found.value_or(nullptr);
}

Task<Result<>> Scene::readProperties(Actor& actor, const QString& object, QStringList names) {
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return actor.cell({name, object}) != nullptr; });
    if (names.isEmpty())
        co_return Result<>();
    const auto values = co_await editor.objects.properties(object, names);
    if (!values)
        co_return callsheet::fail(values.error());
    for (const QString& name : names) {
        const Json& exact = member(*values, name.toStdString());
        keep(actor, {name, object}, exact.is_null() ? unreal::memberLike(*values, name) : exact);
    }
    co_return Result<>();
}

Task<Json> Scene::value(Actor& actor, const Field& field) {
    const auto found = co_await readCell(actor, field);
    if (!found)
        fail(QString("The %1 of %2 could not be read. %3").arg(field.name, actor.label, found.error().message));
    co_return found ? (*found)->after(field) : Json();
}

Task<Transform> Scene::transform(Actor& actor) {
    const Json whole = co_await value(actor, fields::transform);
    co_return Transform::from(whole);
}

void Scene::plan(Actor& actor, const Field& field, const Json& value, int change) {
    Cell* whole = actor.cell(field.whole());
    Json* part = whole != nullptr ? changes::partAt(whole->planned, field.steps()) : nullptr;
    if (changes::overflows(value))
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
    whole->edits.push_back({field, change});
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
