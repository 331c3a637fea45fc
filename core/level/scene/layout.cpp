#include "core/level/scene/layout.h"

#include "core/base/text.h"
#include "core/changes/values.h"
#include "core/conversation/words/change_words.h"
#include "core/level/search/names.h"
#include "core/unreal/editor/references.h"

#include <QRegularExpression>

namespace callsheet::level {
namespace {

QStringList keysOf(const Json& object) {
    QStringList keys;
    for (const auto& [key, value] : fieldsOf(object))
        keys += QString::fromStdString(key);
    return keys;
}

/// The key that `name` means: whatever its case and separators and, if `loosely`, with or without a flag's `b`.
QString keyLike(const Json& object, const QString& name, bool loosely) {
    if (object.contains(name.toStdString()))
        return name;
    const QString wanted = folded(name);
    for (const QString& key : keysOf(object)) {
        const QString known = folded(key);
        if (known == wanted || (loosely && (known == 'b' + wanted || 'b' + known == wanted)))
            return key;
    }
    return {};
}

QString offerNearest(const QString& name, const QStringList& known) {
    if (QString hint = nearestHint(name, known); !hint.isEmpty())
        return hint;
    return known.isEmpty() ? QString() : " It has: " + shortened(known.join(", "), 600) + '.';
}

Task<std::shared_ptr<Json>> propertiesOf(Scene& scene, const QString& object, const QString& className) {
    if (auto known = scene.cache.properties.value(className))
        co_return known;
    const auto listed = co_await scene.editor.objects.propertySchemas(object);
    auto properties = std::make_shared<Json>(listed.value_or(Json::object()));
    if (listed && !className.isEmpty())
        scene.cache.properties[className] = properties;
    co_return properties;
}

/// As the plugin gives them: `components`, each with `path` and `class`, and `root` if that is known.
Task<Json> componentsOf(Scene& scene, const Actor& actor) {
    const std::vector<Json> address(1, unreal::slotAddress("components", actor.path));
    unreal::SlotValues read = co_await scene.editor.plugin.readSlots(address);
    if (!read.values[0].is_null())
        co_return std::move(read.values[0]);
    Json found;
    const auto paths = co_await scene.editor.actors.components(actor.path);
    for (const QString& path : paths.value_or(QStringList())) {
        const auto className = co_await scene.editor.objects.classOf(path);
        found["components"].push_back({{"path", path}, {"class", className.value_or(QString())}});
    }
    co_return found;
}

Task<Layout> learnLayout(Scene& scene, const Actor& actor) {
    static const QRegularExpression helper("(Billboard|Arrow|DrawSphere|DrawFrustum|CameraProxyMesh)Component$");
    Layout layout;
    const auto own = co_await propertiesOf(scene, actor.path, actor.className);
    layout.parts.push_back({.className = actor.className, .properties = own});
    const Json found = co_await componentsOf(scene, actor);
    layout.componentCount = std::ssize(member(found, "components"));
    for (const Json& component : listOf(member(found, "components"))) {
        const QString path = textAt(component, "path");
        const QString className = textAt(component, "class");
        layout.hasIcon = layout.hasIcon || className.endsWith("BillboardComponent");
        if (className.contains(helper) || !path.startsWith(actor.path))
            continue;
        const auto properties = co_await propertiesOf(scene, path, className);
        layout.parts.push_back(
            {.suffix = path.mid(actor.path.size()), .className = className, .properties = properties});
    }
    QString root = layout.parts.size() == 2 ? actor.path + layout.parts[1].suffix : textAt(found, "root");
    if (layout.parts.size() > 2 && root.isEmpty()) {
        const auto read = co_await scene.editor.actors.rootComponent(actor.path);
        root = read.value_or(QString());
    }
    for (Part& part : layout.parts)
        part.isRoot = actor.path + part.suffix == root;
    std::stable_partition(layout.parts.begin() + 1, layout.parts.end(), std::mem_fn(&Part::isRoot));
    co_return layout;
}

/// Spells the rest of a dotted name as the value does.
Result<Property> spellMembers(Property property, const Json& whole) {
    const QStringList steps = property.field.steps();
    QString spelt = property.field.whole().name;
    const Json* part = &whole;
    for (const QString& step : steps) {
        bool isIndex = false;
        const size_t index = step.toUInt(&isIndex);
        if (isIndex && index < listOf(*part).size()) {
            part = &(*part)[index];
            spelt += '[' + step + ']';
            property.schema = Json(member(property.schema, "items"));
            continue;
        }
        const QString key = keyLike(*part, step, true);
        if (key.isEmpty())
            return fail(QString("%1 has no member \"%2\".%3").arg(spelt, step, offerNearest(step, keysOf(*part))));
        part = &member(*part, key.toStdString());
        spelt += '.' + key;
        property.schema = Json(member(member(property.schema, "properties"), key.toStdString()));
    }
    property.field.name = spelt;
    return property;
}

Task<Result<Property>> readProperty(Scene& scene, Actor& actor, const QString& name) {
    const Layout layout = co_await layoutOf(scene, actor);
    auto property = propertyIn(layout, actor, name);
    if (!property)
        co_return property;
    const auto cell = co_await scene.readCell(actor, property->field);
    if (!cell)
        co_return fail(QString("%1 of %2 could not be read. %3").arg(name, actor.label, cell.error().message));
    co_return spellMembers(std::move(*property), (*cell)->planned);
}

} // namespace

Task<bool> learnOwnLayout(Scene& scene, Actor& actor) {
    if (actor.layout || scene.failed())
        co_return false;
    scene.cache.properties.remove(actor.className);
    actor.layout = co_await learnLayout(scene, actor);
    co_return true;
}

Task<Layout> layoutOf(Scene& scene, Actor& actor) {
    if (!actor.layout && scene.cache.layouts.contains(actor.className))
        co_return scene.cache.layouts.value(actor.className);
    if (!actor.layout) {
        Layout learnt = co_await learnLayout(scene, actor);
        // Each plain actor has components of its own, and those of a default object are named differently.
        if (!scene.failed() && !actor.path.contains(".Default__") && learnt.parts.size() > 1 &&
            !actor.className.isEmpty() && !actor.className.endsWith(".Actor"))
            scene.cache.layouts[actor.className] = learnt;
        actor.layout = std::move(learnt);
    }
    co_return actor.layout.value_or(Layout());
}

Result<Property> propertyIn(const Layout& layout, const Actor& actor, const QString& name) {
    QStringList steps = changes::stepsOf(name);
    std::vector<Part> parts = layout.parts;
    const QString owner = folded(steps.value(0));
    const bool isExact = std::ranges::any_of(parts, [&](const Part& part) { return folded(part.suffix) == owner; });
    // `LightComponent.Intensity` means the PointLightComponent that is called LightComponent0.
    const auto isNamed = [&](const Part& part) {
        if (isExact || !owner.endsWith("component"))
            return !part.suffix.isEmpty() && folded(part.suffix) == owner;
        return owner == "rootcomponent" ? part.isRoot : folded(part.className).endsWith(owner);
    };
    if (steps.size() > 1 && std::ranges::any_of(parts, isNamed)) {
        std::erase_if(parts, std::not_fn(isNamed));
        steps.removeFirst();
    }
    for (const bool loosely : {false, true}) {
        std::vector<Property> found;
        QStringList qualified;
        for (const Part& part : parts) {
            const QString key = keyLike(*part.properties, steps.value(0), loosely);
            if (key.isEmpty())
                continue;
            found.push_back({{(QStringList(key) + steps.mid(1)).join('.'), actor.path + part.suffix},
                             member(*part.properties, key.toStdString())});
            qualified += part.suffix.mid(1) + '.' + name;
            if (part.suffix.isEmpty() || part.isRoot)
                return found.back();
        }
        if (found.size() == 1)
            return found.front();
        if (!found.empty())
            return fail(QString("Several components of %1 have %2. Name one: %3.")
                            .arg(actor.label, name, qualified.join(", ")));
    }
    QStringList known;
    for (const Part& part : parts)
        known += keysOf(*part.properties);
    known.removeDuplicates();
    return fail(QString("%1 (%2) has no property \"%3\".%4")
                    .arg(actor.label, shortClassName(actor.className), shortened(name, 100),
                         offerNearest(steps.value(0), known)));
}

Task<Result<Property>> findProperty(Scene& scene, Actor& actor, const QString& name) {
    auto property = co_await readProperty(scene, actor, name);
    if (property)
        co_return property;
    // An actor can have components that others of its class lack.
    const bool learnt = co_await learnOwnLayout(scene, actor);
    if (learnt)
        property = co_await readProperty(scene, actor, name);
    co_return property;
}

std::map<QString, QStringList> propertiesByObject(const Layout& layout, const Actor& actor, const QStringList& names) {
    std::map<QString, QStringList> byObject;
    for (const QString& name : names)
        if (const auto property = propertyIn(layout, actor, name))
            byObject[property->field.object] += property->field.whole().name;
    return byObject;
}

Task<> readTogether(Scene& scene, Actor& actor, const QStringList& names) {
    if (names.size() < 2)
        co_return;
    const Layout layout = co_await layoutOf(scene, actor);
    const auto byObject = propertiesByObject(layout, actor, names);
    for (const auto& wanted : byObject)
        co_await scene.readProperties(actor, wanted.first, wanted.second);
}

bool mayHaveMesh(const QString& className) {
    static const QRegularExpression meshless(
        R"(^/Script/Engine\.(\w*Light|Trigger\w+|PlayerStart|ExponentialHeightFog|PostProcessVolume|SkyAtmosphere|VolumetricCloud)$)");
    return !className.contains(meshless);
}

Task<QStringList> meshComponents(Scene& scene, Actor& actor) {
    QStringList paths;
    if (!mayHaveMesh(actor.className))
        co_return paths;
    const Layout layout = co_await layoutOf(scene, actor);
    for (const Part& part : layout.parts) {
        const Field mesh{"staticMesh", actor.path + part.suffix};
        if (part.suffix.isEmpty() || keyLike(*part.properties, mesh.name, false).isEmpty())
            continue;
        const Cell* cell = co_await scene.cell(actor, mesh);
        if (cell != nullptr && !unreal::pathIn(cell->planned).isEmpty())
            paths += mesh.object;
    }
    co_return paths;
}

Task<QString> meshOf(Scene& scene, Actor& actor) {
    const QStringList components = co_await meshComponents(scene, actor);
    co_return components.isEmpty() ? QString() : unreal::pathIn(actor.cell({"staticMesh", components[0]})->planned);
}

} // namespace callsheet::level
