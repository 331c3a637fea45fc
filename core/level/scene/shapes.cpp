#include "core/level/scene/shapes.h"

#include "core/level/scene/layout.h"
#include "core/level/scene/read_ahead.h"
#include "core/unreal/editor/references.h"

namespace callsheet::level {

Task<std::optional<Box>> Shapes::boundsOfMesh(const QString& mesh) {
    if (!m_meshes.contains(mesh)) {
        const auto read = co_await m_scene.editor.assets.meshBounds(mesh);
        m_meshes[mesh] = read ? std::optional(Box::from(*read)) : std::nullopt;
    }
    co_return m_meshes.value(mesh);
}

Task<Transform> Shapes::componentAt(Actor& actor, const QString& component, const Transform& transform) {
    const Layout layout = co_await layoutOf(m_scene, actor);
    const bool isRoot = layout.parts[1].isRoot && component == actor.path + layout.parts[1].suffix;
    if (isRoot || !component.startsWith(actor.path + '.'))
        co_return Transform(transform);
    // With only a root beside it, a component hangs from that.
    if (layout.parts.size() > 3 && !m_parentComponents.contains(component)) {
        const auto parent = co_await m_scene.editor.actors.parentComponent(component);
        m_parentComponents[component] = parent.value_or(QString());
    }
    const QString parent = m_parentComponents.value(component);
    const Transform origin = co_await componentAt(actor, parent, transform);
    const QStringList relative{"relativeLocation", "relativeRotation", "relativeScale3D"};
    const auto read = co_await m_scene.readProperties(actor, component, relative);
    if (!read)
        co_return Transform(origin);
    const auto valueOf = [&](const QString& name) { return actor.cell({name, component})->planned; };
    co_return origin.toWorld(Transform{Vector::from(valueOf(relative[0])), Rotator::from(valueOf(relative[1])),
                                       Vector::from(valueOf(relative[2]))});
}

Task<std::optional<Box>> Shapes::meshBoundsAt(Actor& actor, const Transform& transform) {
    const QStringList components = co_await meshComponents(m_scene, actor);
    std::optional<Box> whole;
    for (const QString& component : components) {
        const QString mesh = unreal::pathIn(actor.cell({"staticMesh", component})->planned);
        const auto local = co_await boundsOfMesh(mesh);
        if (!local)
            co_return std::nullopt;
        const Transform placed = co_await componentAt(actor, component, transform);
        const Box box = local->placed(placed);
        whole = whole.value_or(box).joined(box);
    }
    co_return whole;
}

Task<std::optional<Box>> Shapes::rootShapeAt(Actor& actor, const Transform& transform, const char* shape) {
    // The properties that give half the size along X, Y and Z.
    static const QHash<QString, QStringList> halfSizes{
        {"Capsule", {"capsuleRadius", "capsuleRadius", "capsuleHalfHeight"}},
        {"Sphere", {"sphereRadius", "sphereRadius", "sphereRadius"}},
        {"Box", {"boxExtent.x", "boxExtent.y", "boxExtent.z"}}};
    const Layout layout = co_await layoutOf(m_scene, actor);
    if (layout.parts.size() < 2 || !layout.parts[1].isRoot ||
        !layout.parts[1].className.endsWith(QString(shape) + "Component"))
        co_return std::nullopt;
    Vector half;
    const QStringList names = halfSizes[shape];
    for (size_t axis = 0; axis < 3; ++axis) {
        const Field field{names[static_cast<qsizetype>(axis)], actor.path + layout.parts[1].suffix};
        const Cell* cell = co_await m_scene.cell(actor, field);
        if (cell == nullptr || !cell->after(field).is_number())
            co_return std::nullopt;
        half[axis] = cell->after(field).get<double>();
    }
    co_return Box{half * -1, half}.placed(transform);
}

Task<Box> Shapes::boundsAt(Actor& actor, const Transform& transform) {
    auto body = co_await rootShapeAt(actor, transform, "Capsule");
    if (!body)
        body = co_await meshBoundsAt(actor, transform);
    for (const char* shape : {"Box", "Sphere"})
        if (!body)
            body = co_await rootShapeAt(actor, transform, shape);
    if (body)
        co_return Box(*body);
    const Layout layout = co_await layoutOf(m_scene, actor);
    const QStringList meshes = co_await meshComponents(m_scene, actor);
    Result<Json> read = fail(QString());
    if (!layout.hasIcon || !meshes.isEmpty())
        read = co_await m_scene.editor.actors.bounds(actor.path);
    const Cell* cell = actor.cell(fields::transform);
    if (!read || cell == nullptr || member(*read, "min") == member(*read, "max"))
        co_return Box{transform.location, transform.location};
    const Box box = Box::from(*read);
    const Vector shift = transform.location - Transform::from(cell->read).location;
    co_return Box{box.min + shift, box.max + shift};
}

Task<Box> Shapes::boundsOf(Actor& actor) {
    const Transform transform = co_await m_scene.transform(actor);
    const Box box = co_await boundsAt(actor, transform);
    co_return Box(box);
}

Task<Body> Shapes::bodyAt(Actor& actor, Transform transform) {
    const Transform frame{transform.location, {.yaw = transform.rotation.yaw}};
    transform.location = Vector();
    transform.rotation.yaw = 0;
    const Box box = co_await boundsAt(actor, transform);
    co_return Body{box, frame};
}

Task<Body> Shapes::bodyOf(Actor& actor) {
    const Transform transform = co_await m_scene.transform(actor);
    Body body = co_await bodyAt(actor, transform);
    co_return body;
}

Task<Body> Shapes::tiltedBodyOf(Actor& actor) {
    const Transform transform = co_await m_scene.transform(actor);
    const Transform unturned{.scale = transform.scale};
    const Box box = co_await boundsAt(actor, unturned);
    co_return Body{box, {transform.location, transform.rotation}};
}

bool isSlab(const Box& box) {
    const double width = std::min(box.size().x, box.size().y);
    return width >= 200 && box.size().z <= width / 10;
}

Task<Actors> actorsTouching(Scene& scene, const Box& box) {
    const unreal::ActorFilter filter{.bounds = box.json()};
    const Actors found = co_await scene.find(filter);
    co_await scene.describe(found);
    Actors loaded;
    for (Actor* actor : found) {
        const bool present = co_await scene.identify(*actor);
        if (present && !isBookkeeping(actor->className) && !scene.lifted.contains(actor->path))
            loaded.push_back(actor);
    }
    co_return loaded;
}

Task<Actors> meshesTouching(Scene& scene, const Box& box) {
    const Actors loaded = co_await actorsTouching(scene, box);
    co_await readMeshesAhead(scene, loaded);
    Actors meshes;
    for (Actor* actor : loaded) {
        const QString mesh = co_await meshOf(scene, *actor);
        if (!mesh.isEmpty())
            meshes.push_back(actor);
    }
    co_return meshes;
}

} // namespace callsheet::level
