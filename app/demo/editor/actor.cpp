#include "app/demo/editor/actor.h"

#include "app/demo/editor/classes.h"

namespace callsheet::demo {

const Json& Component::property(const std::string& key) const {
    return member(edits.contains(key) ? edits : classes::defaultsOf(className), key);
}

Actor Actor::ofClass(const QString& className) {
    Actor actor{.className = className};
    const Json& parts = classes::inheritedValue(className, "components");
    const bool native = &parts != &classes::inheritedValue("Actor", "components");
    for (const char* role : {"root", "child", "movement"})
        if (const QStringList part = textsOf(member(parts, role)); !part.isEmpty())
            actor.components.push_back(
                {.name = part[0], .className = part[1], .variable = part.value(2), .native = native});
    if (parts.contains("sprite"))
        actor.components.push_back(
            {.name = "BillboardComponent_0", .className = "BillboardComponent", .native = native});
    return actor;
}

QString Actor::classPath() const {
    return blueprint.isEmpty() ? classes::pathOf(className) : blueprint + '.' + blueprint.section('/', -1) + "_C";
}

const Component* Actor::parentOf(const Component& component) const {
    if (&component == components.data() || !classes::isA(component.className, "SceneComponent"))
        return nullptr;
    // A parent is always listed before its children, so the chain ends even where names repeat.
    const Component* found = std::ranges::find(components.data(), &component, component.parent, &Component::name);
    return found == &component ? components.data() : found;
}

Transform Actor::worldTransformOf(const Component& component) const {
    const Component* above = parentOf(component);
    if (above == nullptr)
        return transform;
    return worldTransformOf(*above).toWorld(Transform{vectorFrom(component.property("relativeLocation")),
                                                      rotatorFrom(component.property("relativeRotation")),
                                                      vectorFrom(component.property("relativeScale3D"))});
}

Actor& Actors::put(Actor actor) {
    const int position = m_positions.value(actor.name, static_cast<int>(m_positions.size()));
    m_positions[actor.name] = position;
    return m_actors[position] = std::move(actor);
}

void Actors::remove(const QString& name) {
    m_actors.erase(m_positions.value(name, -1));
}

Actor* Actors::named(const QString& name) {
    const auto found = m_actors.find(m_positions.value(name, -1));
    return found == m_actors.end() ? nullptr : &found->second;
}

std::vector<Actor*> Actors::all() {
    std::vector<Actor*> actors;
    actors.reserve(m_actors.size());
    for (auto& [position, actor] : m_actors)
        actors.push_back(&actor);
    return actors;
}

} // namespace callsheet::demo
