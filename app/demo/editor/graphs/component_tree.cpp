#include "app/demo/editor/graphs/component_tree.h"

#include "app/demo/editor/classes.h"
#include "app/demo/editor/declarations.h"
#include "app/demo/editor/graphs/members.h"
#include "app/demo/editor/graphs/types.h"

namespace callsheet::demo {
namespace {

using Components = std::vector<Component>;

bool isOwn(const Component& component) {
    return !component.native && component.inheritedFrom.isEmpty();
}

/// The root that an actor has while it has no other, and that root's sprite.
bool isStopgap(const Component& component) {
    return isOwn(component) && (component.name == "DefaultSceneRoot" || variableNameOf(component).isEmpty());
}

/// Lists each parent before its children. A component whose parent is gone, or is the root, hangs from the root.
void putParentsFirst(Components& components) {
    Components ordered;
    const auto has = [](const Components& list, const QString& name) {
        return std::ranges::count(list, name, &Component::name) > 0;
    };
    for (Component& component : components)
        if (!has(components, component.parent))
            component.parent.clear();
    while (ordered.size() < components.size())
        for (const Component& component : components)
            if (!has(ordered, component.name) && (component.parent.isEmpty() || has(ordered, component.parent)))
                ordered.push_back(component);
    components = std::move(ordered);
}

} // namespace

void ComponentTree::inherit() {
    Components& components = m_asset.prototype.components;
    const Asset* parent = blueprintAt(m_world, m_asset.parent);
    if (parent != nullptr)
        m_asset.prototype.className = parent->prototype.className;
    Components merged =
        (parent != nullptr ? parent->prototype : Actor::ofClass(m_asset.prototype.className)).components;
    const bool keepsOwnRoot =
        parent == nullptr && !merged.empty() && !merged[0].native && !components.empty() && isOwn(components[0]);
    if (keepsOwnRoot)
        merged.clear();
    for (Component& component : merged) {
        const auto old = std::ranges::find(components, component.name, &Component::name);
        component.edits = old != components.end() ? old->edits : Json::object();
        if (parent != nullptr && isOwn(component))
            component.inheritedFrom = m_asset.parent;
    }
    for (const Component& component : components)
        if (isOwn(component) && (keepsOwnRoot || !isStopgap(component)))
            merged.push_back(component);
    putParentsFirst(merged);
    components = std::move(merged);
    updateChildren();
}

void ComponentTree::updateChildren() {
    for (const auto& [package, asset] : m_world.assets)
        if (asset.isBlueprint() && asset.parent == m_package)
            ComponentTree(m_world, package).inherit();
}

Component& ComponentTree::add(const QString& name, const QString& className, const QString& parent) {
    if (!descendsFrom(m_world, m_package, "Actor") || !classes::isA(className, "ActorComponent"))
        throw ToolFailure{QString("Cannot add a %1 to %2.").arg(className, m_package)};
    QString given = name;
    for (int number = 1; given.isEmpty() || hasMember(m_world, m_package, given); ++number)
        given = (name.isEmpty() ? className : name) + QString::number(number);
    m_asset.markEdited();
    Components& components = m_asset.prototype.components;
    components.push_back({.name = given, .className = className, .parent = parent, .variable = propertyNameOf(given)});
    updateChildren();
    return components.back();
}

bool ComponentTree::remove(const QString& name) {
    Components& components = m_asset.prototype.components;
    const auto doomed = std::ranges::find(components, name, &Component::name);
    if (doomed == components.end() || !isOwn(*doomed) || isStopgap(*doomed))
        return false;
    m_asset.markEdited();
    const bool wasRoot = doomed == components.begin();
    for (Component& other : components)
        if (other.parent == name)
            other.parent = doomed->parent;
    components.erase(doomed);
    if (wasRoot) {
        const Components stopgap = Actor::ofClass("Actor").components;
        components.insert(components.begin(), stopgap.begin(), stopgap.end());
    }
    updateChildren();
    return true;
}

bool ComponentTree::setParent(const QString& name, const QString& parent) {
    Components& components = m_asset.prototype.components;
    const auto child = std::ranges::find(components, name, &Component::name);
    const auto carrier =
        parent.isEmpty() ? components.begin() : std::ranges::find(components, parent, &Component::name);
    if (child == components.end() || carrier == components.end() || child == carrier || !isOwn(*child))
        return false;
    if (child == components.begin()) {
        m_asset.markEdited();
        const bool dropsOldRoot = isStopgap(*child);
        carrier->parent.clear();
        std::rotate(components.begin(), carrier, carrier + 1);
        if (dropsOldRoot)
            std::erase_if(components, isStopgap);
    } else {
        for (const Component* above = &*carrier; above != nullptr; above = m_asset.prototype.parentOf(*above))
            if (above == &*child)
                return false;
        m_asset.markEdited();
        child->parent = parent;
    }
    putParentsFirst(components);
    updateChildren();
    return true;
}

} // namespace callsheet::demo
