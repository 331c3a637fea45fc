#include "core/level/scene/actor_fields.h"

#include "core/conversation/words/change_words.h"
#include "core/formula/values.h"
#include "core/level/scene/layout.h"
#include "core/level/scene/problems.h"
#include "core/level/scene/read_ahead.h"
#include "core/unreal/editor/references.h"

namespace callsheet::level {
namespace {

const QStringList namesOfCells{"label", "folder", "tags", "location", "rotation", "scale"};
const QStringList namesOfMeshes{"mesh", "material", "materials", "bounds", "size", "ground_gap", "problems"};

QString firstStepOf(const QString& name) {
    return name.section('.', 0, 0).toLower();
}

bool isOwnName(const QString& name) {
    const QString first = firstStepOf(name);
    // `Mesh.castShadow` names a component.
    if (first == "mesh" && name.contains('.'))
        return false;
    return first == "class" || first == "path" || namesOfCells.contains(first) || namesOfMeshes.contains(first);
}

} // namespace

Task<> ActorFields::readAhead(const Actors& actors, const QStringList& names) {
    if (std::ranges::any_of(names, [](const QString& name) { return namesOfMeshes.contains(firstStepOf(name)); }))
        co_await readMeshesAhead(m_scene, actors);
    QStringList properties = names;
    properties.removeIf(isOwnName);
    co_await readPropertiesAhead(m_scene, actors, properties);
    for (Actor* actor : actors)
        co_await readTogether(m_scene, *actor, properties);
}

Task<QStringList> ActorFields::materials(Actor& actor) {
    const QStringList components = co_await meshComponents(m_scene, actor);
    const QString mesh = co_await meshOf(m_scene, actor);
    if (components.isEmpty())
        co_return QStringList();
    if (!m_meshMaterials.contains(mesh)) {
        const auto read = co_await m_scene.editor.assets.meshMaterials(mesh);
        m_meshMaterials[mesh] = read.value_or(QStringList());
    }
    const Field field{"overrideMaterials", components[0]};
    const Json overrides = co_await m_scene.value(actor, field);
    QStringList names = m_meshMaterials[mesh];
    names.resize(std::max<qsizetype>(names.size(), std::ssize(listOf(overrides))));
    for (qsizetype slot = 0; slot < names.size(); ++slot) {
        const QString own = slot < std::ssize(listOf(overrides)) ? unreal::pathIn(overrides[slot]) : QString();
        names[slot] = own.isEmpty() ? names[slot] : own;
    }
    co_return names;
}

Task<Json> ActorFields::ownValue(Actor& actor, const QString& name) {
    Json value;
    if (name == "class" || name == "path") {
        value = name == "path" ? actor.path : shortClassName(actor.className);
    } else if (namesOfCells.contains(name)) {
        const Field field{name};
        value = co_await m_scene.value(actor, field);
    } else if (name == "mesh") {
        const QString mesh = co_await meshOf(m_scene, actor);
        value = mesh.section('.', -1);
    } else if (name.startsWith("material")) {
        QStringList names = co_await materials(actor);
        for (QString& path : names)
            path = path.section('.', -1);
        value = name == "materials" ? Json(names) : Json(names.value(0));
    } else if (name == "ground_gap") {
        const auto gap = co_await m_ground.gapUnder(actor);
        value = gap ? Json(std::round(*gap * 100) / 100) : Json();
    } else if (name == "problems") {
        const Problems problems = co_await problemsOf(m_scene, m_shapes, m_ground, actor);
        QStringList texts;
        for (const Problem& problem : problems)
            texts += problem.text();
        value = texts.join("; ");
    } else {
        const Box box = co_await m_shapes.boundsOf(actor);
        value = name == "size" ? box.size().json() : box.json();
    }
    co_return value;
}

Task<Result<Json>> ActorFields::property(Actor& actor, const QString& name) {
    // A mixed list has many actors that lack a property, and none is worth a closer look.
    const Layout layout = co_await layoutOf(m_scene, actor);
    auto found = propertyIn(layout, actor, name);
    if (found)
        found = co_await findProperty(m_scene, actor, name);
    if (!found)
        co_return fail(found.error());
    const Json value = actor.cell(found->field.whole())->after(found->field);
    co_return value.contains("refPath") ? Json(textAt(value, "refPath").section('.', -1)) : value;
}

Task<Result<Json>> ActorFields::value(Actor& actor, const QString& name) {
    Result<Json> found;
    if (isOwnName(name)) {
        const QString first = firstStepOf(name);
        const Json whole = co_await ownValue(actor, first);
        found = name.contains('.') ? formula::memberOf(whole, name.section('.', 1)) : Result<Json>(whole);
    } else {
        found = co_await property(actor, name);
    }
    if (found)
        m_found.insert(name);
    else
        m_errors.try_emplace(name, found.error().message);
    co_return found;
}

QStringList ActorFields::unknownNames() const {
    QStringList reasons;
    for (const auto& [name, error] : m_errors)
        if (!m_found.contains(name))
            reasons += error;
    return reasons;
}

} // namespace callsheet::level
