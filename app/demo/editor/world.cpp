#include "app/demo/editor/world.h"

#include "app/demo/editor/courtyard.h"

namespace callsheet::demo {
namespace {

bool isUntitled(const QString& package) {
    return package.startsWith("/Temp/");
}

} // namespace

void Asset::markEdited() {
    if (!dirty) {
        lastSaved.reset();
        lastSaved = std::make_shared<const Asset>(*this);
    }
    dirty = true;
    compiled = false;
}

World::World(Profile behavesAs) : profile(behavesAs) {
    openProject("C:/Unreal Projects/Courtyard/Courtyard.uproject");
    buildCourtyard(*this);
    endings.saveActorWorks = is59();
}

QString World::engineVersion() const {
    constexpr std::array versions{"5.8.0-55116800+++UE5+Release-5.8", "5.8.3-58210709+++UE5+Release-5.8",
                                  "5.9.0-61469031+++UE5+Release-5.9"};
    return versions.at(static_cast<size_t>(profile));
}

void World::openProject(const QString& file) {
    projectFile = file;
    const QString argument = file.contains(' ') ? '"' + file + '"' : file;
    log = {"LogInit: Display: Running engine for game: " + file.section('/', -1).section('.', 0, 0),
           "LogInit: Engine Version: " + engineVersion(),
           "LogInit: Compatible Engine Version: 5.8.0-55116800+++UE5+Release-5.8",
           "LogCsvProfiler: Display: Metadata set : commandline=\"\" " + argument + " -skipcompile\"\"",
           "LogInit: Command Line: -skipcompile"};
}

std::vector<Actor*> World::visibleActors() {
    std::vector<Actor*> found = playing ? playing->all() : actors.all();
    std::erase_if(found, [](const Actor* actor) { return !actor->loaded; });
    return found;
}

QString World::actorPrefix(bool inPlay) const {
    const QString name = level.section('/', -1);
    return level.section('/', 0, -2) + (inPlay ? "/UEDPIE_0_" : "/") + name + '.' + name + ":PersistentLevel.";
}

QString World::pathOf(const Actor& actor) {
    if (actor.name.isEmpty())
        return actor.classPath().replace('.', ".Default__");
    if (!actor.sublevel.isEmpty())
        return actor.sublevel + '.' + actor.sublevel.section('/', -1) + ":PersistentLevel." + actor.name;
    return actorPrefix(playing && playing->named(actor.name) == &actor) + actor.name;
}

Actor* World::actorAt(const QString& path) {
    const QString name = path.section('.', -1);
    Actor* actor = nullptr;
    if (Actor* named = actors.named(name); named != nullptr && !named->sublevel.isEmpty())
        actor = path == pathOf(*named) ? named : nullptr;
    else if (path == actorPrefix(false) + name)
        actor = actors.named(name) != nullptr ? actors.named(name) : removedActor(name);
    else if (playing && path == actorPrefix(true) + name)
        actor = playing->named(name);
    return actor != nullptr && actor->loaded ? actor : nullptr;
}

Actor* World::removedActor(const QString& name) {
    if (!endings.removedActorStillResolves)
        return nullptr;
    for (auto step = undoStack.rbegin(); step != undoStack.rend(); ++step)
        if (const auto found = step->actors.find(name); found != step->actors.end()) {
            std::optional<Actor>& before = found->second;
            return before ? &*before : nullptr;
        }
    return nullptr;
}

Actor& World::defaultActorOf(const QString& className) {
    const auto [entry, isNew] = m_defaultActors.try_emplace(className, Actor::ofClass(className));
    if (isNew)
        std::erase_if(entry->second.components, [](const Component& component) { return !component.native; });
    return entry->second;
}

Actor& World::labelled(const QString& label) {
    for (Actor* actor : actors.all())
        if (actor->label == label)
            return *actor;
    throw ToolFailure{"No actor is labelled " + label};
}

void World::remember(const QString& name) {
    if (!m_groupHasStep || undoStack.empty())
        beginTransaction();
    m_groupHasStep = m_openGroups > 0;
    const Actor* before = actors.named(name);
    undoStack.back().actors.try_emplace(name, before != nullptr ? std::optional(*before) : std::nullopt);
    if (!hasExternalActors())
        assets[level].dirty = true;
}

Actor& World::spawn(Actor actor) {
    const QString kind = actor.classPath().section('.', -1);
    const QString number = QString::number(m_spawned[kind]++);
    actor.name = kind + (hasExternalActors() ? "_UAID_F4A475FF15A3736A02_" : "_") + number;
    actor.dirty = true;
    remember(actor.name);
    return actors.put(std::move(actor));
}

void World::remove(const QString& name) {
    if (actors.named(name) == nullptr)
        return;
    const UndoStep step(*this);
    for (Actor* child : actors.all()) {
        if (child->parent != name)
            continue;
        modify(*child, Edit::Placement);
        child->parent.clear();
    }
    remember(name);
    selection.removeAll(name);
    actors.remove(name);
}

void World::modify(Actor& actor, Edit edit) {
    if (actor.name.isEmpty() && !actor.blueprint.isEmpty())
        assets[actor.blueprint].markEdited();
    if (actors.named(actor.name) != &actor)
        return;
    remember(actor.name);
    if (edit == Edit::Placement || (edit == Edit::Property && endings.propertyEditDirtiesPartitionedActor) ||
        (edit == Edit::Outliner && endings.outlinerEditDirtiesPartitionedActor))
        actor.dirty = true;
}

void World::move(Actor& actor, const Transform& placed) {
    const UndoStep step(*this);
    modify(actor, Edit::Placement);
    const Transform before = std::exchange(actor.transform, placed);
    if (actors.named(actor.name) != &actor)
        return;
    for (Actor* child : actors.all())
        if (child->parent == actor.name)
            move(*child, placed.toWorld(before.toLocal(child->transform)));
}

Transform World::originOf(const Actor& actor) {
    const Actor* parent = actors.named(actor.parent);
    return parent != nullptr ? parent->transform : Transform();
}

void World::beginGroup() {
    ++m_openGroups;
}

bool World::endGroup() {
    return --m_openGroups > 0 ? m_groupHasStep : std::exchange(m_groupHasStep, false);
}

void World::undo() {
    if (undoStack.empty())
        return;
    for (auto& [name, before] : undoStack.back().actors)
        restore(name, std::move(before));
    for (auto& [package, before] : undoStack.back().assets) {
        if (!assets.contains(package))
            continue;
        Asset& asset = assets[package];
        asset.markEdited();
        asset.logic = std::move(before.logic);
        asset.prototype = std::move(before.prototype);
        asset.edits = std::move(before.edits);
        asset.parameters = std::move(before.parameters);
        asset.variables = std::move(before.variables);
        asset.graph = std::move(before.graph);
        asset.widgets = std::move(before.widgets);
        asset.table = std::move(before.table);
        asset.sequence = std::move(before.sequence);
    }
    undoStack.pop_back();
    m_groupHasStep = false;
    ++m_undosSeen;
}

void World::restore(const QString& name, std::optional<Actor> before) {
    if (!hasExternalActors())
        assets[level].dirty = true;
    if (!before) {
        actors.remove(name);
        return;
    }
    // Going back past a save leaves the actor different from its file.
    const Actor* saved = assets[level].savedActors.named(name);
    before->dirty = before->dirty || saved == nullptr || saved->timesSaved != before->timesSaved;
    actors.put(std::move(*before));
}

Json World::parameterOf(const QString& package, const std::string& name) const {
    const auto found = assets.find(package);
    if (found == assets.end())
        return {};
    const Asset& material = found->second;
    return material.parameters.contains(name) ? material.parameters[name] : parameterOf(material.parent, name);
}

QString World::externalPackageOf(const QString& actorName) const {
    return "/Game/__ExternalActors__/" + level.section('/', 2) + '/' + actorName;
}

QStringList World::unsavedExternalActors() {
    QStringList names;
    if (!hasExternalActors())
        return names;
    for (const Actor* actor : actors.all())
        if (actor->dirty)
            names += actor->name;
    for (const Actor* saved : assets[level].savedActors.all())
        if (actors.named(saved->name) == nullptr)
            names += saved->name;
    return names;
}

bool World::hasUnsavedActors() {
    return hasExternalActors() ? !unsavedExternalActors().isEmpty() : assets[level].dirty;
}

QStringList World::unsavedPackages() {
    QStringList packages;
    for (const auto& [package, asset] : assets)
        if (asset.dirty)
            packages += package;
    for (const QString& name : unsavedExternalActors())
        packages += externalPackageOf(name);
    return packages;
}

void World::save(const QString& package) {
    Asset& asset = assets.at(package);
    if (asset.readOnly || isUntitled(package) || (!asset.dirty && endings.savingSkipsCleanAssets))
        return;
    asset.dirty = false;
    asset.onDisk = true;
    ++asset.timesSaved;
    asset.lastSaved.reset();
    formerPathsInFiles.erase(package);
    if (package == level && !hasExternalActors())
        asset.savedActors = actors;
    log += "LogSavePackage: Saved " + package;
}

void World::saveExternalActor(const QString& name) {
    if (isUntitled(level))
        return;
    Actors& saved = assets[level].savedActors;
    Actor* actor = actors.named(name);
    if (actor == nullptr) {
        saved.remove(name);
    } else if (std::exchange(actor->dirty, false) || !endings.savingSkipsCleanAssets) {
        ++actor->timesSaved;
        saved.put(*actor);
        formerPathsInFiles.erase(externalPackageOf(name));
    }
}

void World::saveLevel() {
    if (assets[level].dirty)
        save(level);
    for (const QString& name : unsavedExternalActors())
        saveExternalActor(name);
}

void World::saveEverything() {
    for (const auto& [package, asset] : assets)
        if (asset.dirty && package != level)
            save(package);
    saveLevel();
}

void World::load(const QString& package) {
    assets[level].dirty = false;
    if (isUntitled(level) && package != level)
        assets.erase(level);
    level = package;
    actors = assets.at(package).savedActors;
    for (Actor* actor : actors.all())
        actor->dirty = false;
    playing.reset();
    sequencer = {};
    game.reset();
    m_undosSeen += undoStack.empty() ? 0 : 1;
    undoStack.clear();
    selection.clear();
}

void World::renameLevel(const QString& package) {
    auto node = assets.extract(level);
    node.key() = package;
    assets.insert(std::move(node));
    level = package;
}

} // namespace callsheet::demo
