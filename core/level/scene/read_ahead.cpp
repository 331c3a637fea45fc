#include "core/level/scene/read_ahead.h"

#include "core/level/scene/layout.h"
#include "core/unreal/editor/value_comparison.h"

namespace callsheet::level {

void BulkRead::add(Json address, std::function<void(const Json&)> take) {
    m_addresses.push_back(std::move(address));
    m_takers.push_back(std::move(take));
}

void BulkRead::addProperties(Actor& actor, const QString& object, QStringList names) {
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return actor.cell({name, object}) != nullptr; });
    if (names.isEmpty())
        return;
    add(unreal::slotAddress("properties", object, names), [this, &actor, object, names](const Json& values) {
        for (const QString& name : names)
            m_scene.keep(actor, {name, object}, member(values, name.toStdString()));
    });
}

void BulkRead::addOwn(Actor& actor, const Field& whole) {
    if (actor.cell(whole) == nullptr)
        add(unreal::slotAddress(whole.name.toUtf8().constData(), actor.path),
            [this, &actor, whole](const Json& value) { m_scene.keep(actor, whole, value); });
}

Task<> BulkRead::run() {
    const unreal::SlotValues read = co_await m_scene.editor.plugin.readSlots(m_addresses);
    if (read.playing && m_scene.isForChange)
        m_scene.editor.link.halt(Error{"Play was started in the editor.", Fault::SessionGone});
    for (size_t index = 0; index < m_takers.size(); ++index)
        if (!read.values[index].is_null())
            m_takers[index](read.values[index]);
}

Task<> readPropertiesAhead(Scene& scene, const Actors& actors, const QStringList& names) {
    if (!scene.editor.plugin.canReadSlots() || names.isEmpty())
        co_return;
    BulkRead bulk(scene);
    for (Actor* actor : actors) {
        const Layout layout = co_await layoutOf(scene, *actor);
        for (const auto& [object, properties] : propertiesByObject(layout, *actor, names))
            bulk.addProperties(*actor, object, properties);
    }
    co_await bulk.run();
}

Task<> readMeshesAhead(Scene& scene, const Actors& actors) {
    if (!scene.editor.plugin.canReadSlots())
        co_return;
    BulkRead bulk(scene);
    const QStringList names{"staticMesh", "overrideMaterials"};
    for (Actor* actor : actors) {
        if (!mayHaveMesh(actor->className))
            continue;
        const Layout layout = co_await layoutOf(scene, *actor);
        for (const Part& part : layout.parts)
            if (!part.suffix.isEmpty() && !unreal::memberLike(*part.properties, names[0]).is_null())
                bulk.addProperties(*actor, actor->path + part.suffix, names);
    }
    co_await bulk.run();
}

Task<> readAttachedAhead(Scene& scene, const Actors& actors) {
    BulkRead bulk(scene);
    for (Actor* actor : actors)
        if (!actor->attached)
            bulk.add(unreal::slotAddress("attached", actor->path),
                     [actor](const Json& paths) { actor->attached = textsOf(paths); });
    co_await bulk.run();
}

} // namespace callsheet::level
