#include "app/demo/editor/play/game.h"

#include "app/demo/editor/declarations.h"
#include "app/demo/editor/graphs/members.h"
#include "app/demo/editor/graphs/types.h"
#include "app/demo/editor/widgets/tree.h"

namespace callsheet::demo {
namespace {

/// Makes references to the editor's actors refer to their copies.
void referToCopies(Json& value, const QString& editorWorld, const QString& playWorld) {
    if (const QString path = textAt(value, "refPath"); path.startsWith(editorWorld + ':'))
        value = referenceTo(playWorld + path.mid(editorWorld.size()));
    else if (value.is_structured())
        for (Json& inner : value)
            referToCopies(inner, editorWorld, playWorld);
}

} // namespace

QString playWorldPath(const World& world) {
    const QString name = world.level.section('/', -1);
    return world.level.section('/', 0, -2) + "/UEDPIE_0_" + name + '.' + name;
}

Game::Game(World& editor) : world(editor), overlaps(editor), scripts(*this, editor) {}

void Game::adopt(Actor& actor) {
    overlaps.watch(actor);
    if (!actor.parent.isEmpty())
        m_carriers += actor.parent;
    if (!scripts.knows(actor.blueprint))
        return;
    Scripts::Script& script = scripts.of(actor);
    script.lineage = lineageOf(world, actor.blueprint);
    script.takesInput = member(actor.edits, "autoReceiveInput") == "Player0";
    m_scripted += actor.name;
    referToCopies(actor.edits, textAt(assetReference(world.level), "refPath"), playWorldPath(world));
    for (const QString& package : script.lineage)
        for (const Variable& variable : world.assets.at(package).variables)
            actor.edits.emplace(propertyNameOf(variable.name).toStdString(), zeroOf(world, variable.type));
}

Actor& Game::place(const QString& classKey, const Transform& transform) {
    Actor actor = classKey.startsWith('/') ? instanceOf(world, classKey) : Actor::ofClass(classKey);
    const QString kind = actor.classPath().section('.', -1);
    while (actor.name.isEmpty() || world.actors.named(actor.name) != nullptr) {
        const QString number = QString::number(m_spawned[kind]++);
        actor.name = kind + '_' + number;
        actor.label = classKey.section('/', -1) + number;
    }
    actor.transform = transform;
    Actor& placed = overlaps.actors().put(std::move(actor));
    adopt(placed);
    return placed;
}

void Game::addPlayer(const std::optional<Transform>& start) {
    std::optional<Transform> where = start;
    for (const Actor* actor : world.visibleActors()) {
        if (!where && actor->className == "PlayerStart")
            where = actor->transform;
        if (member(actor->edits, "autoPossessPlayer") == "Player0")
            m_pawn = actor->name;
    }
    m_controller = place("PlayerController", {}).name;
    const bool exists = !world.playerPawn.startsWith('/') || scripts.knows(world.playerPawn);
    if (m_pawn.isEmpty())
        m_pawn = place(exists ? world.playerPawn : "Character", where.value_or(Transform())).name;
    pawn()->edits["controller"] = referenceFor(controller());
    scripts.of(*pawn()).takesInput = true;
}

void Game::begin(const PlayOptions& options) {
    for (Actor* actor : world.visibleActors())
        adopt(*actor);
    if (!options.simulate)
        addPlayer(options.start);
    // What overlaps from the start fires no event.
    overlaps.updateAll();
    const QStringList first = m_scripted;
    for (const char* event : {"UserConstructionScript", "ReceiveBeginPlay"})
        for (const QString& name : first)
            if (Actor* actor = living(name))
                scripts.call(*actor, event);
}

void Game::end() {
    forEachScripted([&](Actor& actor) { scripts.call(actor, "ReceiveEndPlay", {"EndPlayInEditor"}); });
}

Actor* Game::living(const QString& name) const {
    return m_destroyed.contains(name) ? nullptr : overlaps.actors().named(name);
}

std::optional<Object> Game::objectFor(const Json& reference) const {
    const QString path = textAt(reference, "refPath");
    if (path.isEmpty())
        return std::nullopt;
    if (!path.contains(":PersistentLevel."))
        return Object{.path = path};
    const QString inner = path.section(":PersistentLevel.", 1);
    Actor* actor = living(inner.section('.', 0, 0));
    if (actor == nullptr)
        return std::nullopt;
    if (!inner.contains('.'))
        return Object{path, actor->className, &actor->edits, actor};
    const auto component = std::ranges::find(actor->components, inner.section('.', 1), &Component::name);
    if (component == actor->components.end())
        return std::nullopt;
    return Object{path, component->className, &component->edits, actor, &*component};
}

Actor* Game::actorAt(const Json& reference) const {
    const auto object = objectFor(reference);
    return object && object->isActor() ? object->actor : nullptr;
}

Json Game::referenceFor(const Actor* actor) const {
    return actor != nullptr ? referenceTo(world.pathOf(*actor)) : Json("None");
}

Actor& Game::spawn(const QString& classKey, const Transform& transform) {
    Actor& actor = place(classKey, transform);
    scripts.call(actor, "UserConstructionScript");
    scripts.call(actor, "ReceiveBeginPlay");
    updateOverlaps(actor);
    return actor;
}

Actor& Game::createWidget(const QString& package) {
    Actor& instance = place(package, {});
    instance.loaded = false;
    for (const QString& above : lineageOf(world, package)) {
        if (!instance.components.empty())
            break;
        for (const TreeWidget* widget : widgetsFrom(world.assets.at(above).widgets)) {
            instance.components.push_back({widget->name, engineClassOf(world, *widget), widget->edits, widget->parent});
            if (!scripts.knows(widget->classKey))
                continue;
            Actor& inner = createWidget(widget->classKey);
            inner.parent = instance.name;
            inner.edits.update(widget->edits);
            instance.edits[propertyNameOf(widget->name).toStdString()] = referenceFor(&inner);
        }
    }
    scripts.call(instance, "OnInitialized");
    return instance;
}

void Game::construct(Actor& widget) {
    for (Actor* inner : overlaps.actors().all())
        if (inner->parent == widget.name)
            construct(*inner);
    scripts.call(widget, "PreConstruct", {Json(false)});
    scripts.call(widget, "Construct");
}

void Game::addToViewport(Actor& widget) {
    if (viewport.contains(widget.name))
        return;
    viewport += widget.name;
    construct(widget);
}

bool Game::isOnScreen(const Actor& widget) const {
    const Actor* outer = living(widget.parent);
    return viewport.contains(widget.name) || (outer != nullptr && isOnScreen(*outer));
}

void Game::destroy(Actor& actor) {
    if (living(actor.name) == nullptr)
        return;
    m_destroyed += actor.name;
    scripts.call(actor, "ReceiveEndPlay", {"Destroyed"});
    scripts.call(actor, "ReceiveDestroyed");
    for (const OverlapChange& change : overlaps.forget(actor))
        announce(change);
}

void Game::removeDestroyed() {
    for (const QString& name : std::exchange(m_destroyed, {})) {
        overlaps.actors().remove(name);
        scripts.forget(name);
        waits.cancelAll(name);
        m_scripted.removeAll(name);
    }
}

void Game::move(Actor& actor, const Transform& placed) {
    const Transform before = std::exchange(actor.transform, placed);
    if (m_carriers.contains(actor.name))
        for (Actor* child : world.visibleActors())
            if (child->parent == actor.name)
                move(*child, placed.toWorld(before.toLocal(child->transform)));
    updateOverlaps(actor);
}

void Game::updateOverlaps(Actor& actor) {
    for (const OverlapChange& change : overlaps.update(actor))
        announce(change);
}

void Game::announce(const OverlapChange& change) {
    const QString edge = change.begins ? "BeginOverlap" : "EndOverlap";
    for (const auto& [own, other] : {std::pair(change.first, change.second), {change.second, change.first}}) {
        Actor* actor = living(own.actor);
        const Actor* otherActor = overlaps.actors().named(other.actor);
        if (actor == nullptr || otherActor == nullptr)
            continue;
        const auto matches = [&, &component = own.component](const GraphNode& node) {
            const auto found = std::ranges::find(actor->components, component, &Component::name);
            return node.member == "OnComponent" + edge && found != actor->components.end() &&
                   node.owner == variableNameOf(*found);
        };
        scripts.broadcast(*actor, matches, "then",
                          {referenceTo(world.pathOf(*actor) + '.' + own.component), referenceFor(otherActor),
                           referenceTo(world.pathOf(*otherActor) + '.' + other.component)});
        if (change.concernsActors && living(own.actor) != nullptr)
            scripts.call(*actor, "ReceiveActor" + edge, {referenceFor(otherActor)});
    }
}

void Game::forEachScripted(const std::function<void(Actor&)>& work) {
    for (const QString& name : QStringList(m_scripted))
        if (Actor* actor = living(name))
            work(*actor);
}

void Game::sendInput(const QString& keyExit, const QString& actionExit) {
    for (const QString& input : m_held) {
        const bool isAction = input.startsWith('/');
        const auto matches = [&](const GraphNode& node) {
            return node.kind.contains("Input") && node.member.compare(input, Qt::CaseInsensitive) == 0;
        };
        const Values arguments{isAction ? Json(actionExit != "Completed") : Json(input)};
        forEachScripted([&](Actor& actor) {
            if (scripts.of(actor).takesInput && !paused)
                scripts.broadcast(actor, matches, isAction ? actionExit : keyExit, arguments);
        });
    }
}

void Game::tick() {
    const Values delta{Json(static_cast<float>(Waits::tickSeconds))};
    if (!viewport.isEmpty())
        forEachScripted([&](Actor& widget) {
            if (isOnScreen(widget))
                scripts.call(widget, "Tick", {Json(), delta[0]});
        });
    if (paused)
        return;
    waits.tick();
    sendInput({}, "Triggered");
    forEachScripted([&](Actor& actor) {
        for (const Component& component : actor.components)
            if (component.className == "RotatingMovementComponent") {
                const Rotator rate = rotatorFrom(component.property("rotationRate"));
                actor.transform.rotation =
                    actor.transform.rotation * Rotator{rate.pitch * Waits::tickSeconds, rate.yaw * Waits::tickSeconds,
                                                       rate.roll * Waits::tickSeconds};
            }
        if (scripts.of(actor).ticks)
            scripts.call(actor, "ReceiveTick", delta);
    });
    while (const auto due = waits.takeDue())
        if (Actor* actor = living(due->actor))
            due->work(*actor);
    removeDestroyed();
}

void Game::advance(double seconds) {
    for (const OverlapChange& change : overlaps.updateAll())
        announce(change);
    m_owed += seconds;
    while (m_owed >= Waits::tickSeconds - Waits::tolerance) {
        m_owed -= Waits::tickSeconds;
        tick();
    }
}

void Game::hold(const QStringList& inputs, double seconds) {
    m_held = inputs;
    sendInput("Pressed", "Started");
    advance(std::max(seconds, Waits::tickSeconds));
    sendInput("Released", "Completed");
    m_held.clear();
}

} // namespace callsheet::demo
