#include "app/eval/project_state.h"

#include "app/demo/editor/classes.h"
#include "app/demo/editor/courtyard.h"
#include "app/demo/editor/graphs/by_hand.h"
#include "app/demo/editor/materials/hand_made_material.h"
#include "app/demo/editor/shapes.h"
#include "app/demo/editor/widgets/tree.h"

namespace callsheet::eval {
namespace {

using namespace demo;

QString nameOfPath(const QString& path) {
    return path.section('/', -1).section('.', 0, 0);
}

/// Each reference becomes its asset's name.
Json withNames(Json value) {
    if (value.contains("refPath"))
        return nameOfPath(textAt(value, "refPath"));
    if (value.is_structured())
        for (Json& part : value)
            part = withNames(std::move(part));
    return value;
}

Json propertiesOf(const QString& className, const Json& edits) {
    Json properties = classes::exists(className) ? classes::defaultsOf(className) : Json::object();
    if (edits.is_object())
        properties.merge_patch(edits);
    return withNames(std::move(properties));
}

Json propertiesOf(const Actor& actor) {
    Json properties = propertiesOf(actor.className, actor.edits);
    for (const Component& component : actor.components) {
        Json values = propertiesOf(component.className, component.edits);
        if (&component != actor.components.data()) {
            properties[component.name.toStdString()] = std::move(values);
            continue;
        }
        for (const char* placement : {"relativeLocation", "relativeRotation", "relativeScale3D"})
            values.erase(placement);
        properties.update(values);
    }
    return properties;
}

Json placementOf(const Actor& actor) {
    return {{"label", actor.label},
            {"class", actor.blueprint.isEmpty() ? actor.className : nameOfPath(actor.blueprint)},
            {"folder", actor.folder},
            {"parent", actor.parent},
            {"location", toJson(actor.transform.location)},
            {"rotation", toJson(actor.transform.rotation)},
            {"scale", toJson(actor.transform.scale)}};
}

/// What a placed Blueprint only takes from its class is left out, since that belongs to the asset.
Json ownValuesOf(const World& world, const Actor& actor) {
    Json values = propertiesOf(actor).flatten();
    if (hasAsset(world, actor.blueprint)) {
        const Json inherited = propertiesOf(actorFor(world, actor.blueprint)).flatten();
        for (const auto& [path, value] : fieldsOf(inherited))
            if (member(values, path) == value)
                values.erase(path);
    }
    values.update(placementOf(actor).flatten());
    values["/saves"] = actor.timesSaved;
    return values;
}

Json widgetsOf(const World& world, const WidgetTree& tree) {
    Json widgets = Json::object();
    for (const TreeWidget& widget : tree.widgets) {
        Json values = propertiesOf(engineClassOf(world, widget), widget.edits);
        values.update({{"class", widget.classKey},
                       {"parent", widget.parent},
                       {"slot", propertiesOf(widget.slot.className, widget.slot.edits)}});
        widgets[widget.name.toStdString()] = std::move(values);
    }
    return widgets;
}

bool differs(const Json& before, const Json& after) {
    constexpr double tolerance = 0.001;
    if (before.is_number() && after.is_number())
        return std::abs(before.get<double>() - after.get<double>()) > tolerance;
    return before != after;
}

/// Both values are flattened.
void addDifferences(QStringList& found, const QString& subject, const Json& before, const Json& after) {
    Json both = before;
    both.update(after);
    for (const auto& [path, value] : fieldsOf(both))
        if (differs(member(before, path), member(after, path)))
            found += subject + QString::fromStdString(path).replace('/', '.');
}

} // namespace

Json stateOfActor(World& world, const Actor& actor) {
    Json state = propertiesOf(actor);
    state.update(placementOf(actor));
    const Actor* parent = world.actors.named(actor.parent);
    state["parent"] = parent == nullptr ? QString() : parent->label;
    if (const auto bounds = boundsOf(world, actor))
        state.update({{"low", toJson(bounds->min)}, {"high", toJson(bounds->max)}});
    const Asset* mesh = actor.components.empty() ? nullptr : meshOf(world, actor.components[0]);
    if (mesh != nullptr && !mesh->slots.empty()) {
        const QString own = textsOf(member(state, "overrideMaterials")).value(0, "None");
        state["material"] = own == "None" ? nameOfPath(mesh->slots[0].second) : own;
    }
    return state;
}

Json stateOfAsset(const World& world, const QString& package) {
    const Asset& asset = world.assets.at(package);
    Json state = propertiesOf(asset.className, asset.edits);
    if (asset.isBlueprint())
        state.update(withNames(stateOfBlueprint(world, package)));
    if (asset.className == "WidgetBlueprint")
        state["widgets"] = widgetsOf(world, asset.widgets);
    if (asset.className == "Material")
        state["outputs"] = stateOfMaterial(world, package)["outputs"];
    for (const TableRow& row : asset.table.rows)
        state["rows"][row.name.toStdString()] = withNames(row.cells);
    for (const auto& [slot, material] : asset.slots)
        state["slots"][slot.toStdString()] = nameOfPath(material);
    if (!asset.parameters.empty())
        state["parameters"] = withNames(asset.parameters);
    if (!asset.parent.isEmpty())
        state["parent"] = nameOfPath(asset.parent);
    state.update({{"class", asset.className}, {"folder", package.section('/', 0, -2)}, {"saves", asset.timesSaved}});
    return state;
}

Actor* sameActorIn(World& world, const Actor& actor) {
    if (Actor* named = world.actors.named(actor.name); named != nullptr || actor.blueprint.isEmpty())
        return named;
    for (Actor* remade : world.actors.all())
        if (remade->blueprint == actor.blueprint && remade->label == actor.label)
            return remade;
    return nullptr;
}

std::vector<Actor*> addedActors(World& before, World& after) {
    std::vector<Actor*> added = after.actors.all();
    for (const Actor* was : before.actors.all())
        std::erase(added, sameActorIn(after, *was));
    return added;
}

bool hasAsset(const World& world, const QString& package) {
    const auto found = world.assets.find(package);
    return found != world.assets.end() && found->second.redirectsTo.isEmpty();
}

QStringList differences(World& before, World& after) {
    if (before.level != after.level)
        return {"the open level"};
    QStringList found(after.playing ? 1 : 0, "the game is still playing");
    for (const Actor* was : before.actors.all()) {
        if (const Actor* now = sameActorIn(after, *was))
            addDifferences(found, was->label, ownValuesOf(before, *was), ownValuesOf(after, *now));
        else
            found += "deleted " + was->label;
    }
    for (const Actor* now : addedActors(before, after))
        found += "new actor " + now->label;
    for (const auto& [package, asset] : before.assets) {
        if (hasAsset(after, package))
            addDifferences(found, package, stateOfAsset(before, package).flatten(),
                           stateOfAsset(after, package).flatten());
        else
            found += "deleted " + package;
    }
    for (const auto& [package, asset] : after.assets)
        if (hasAsset(after, package) && !hasAsset(before, package))
            found += "new " + package;
    return found;
}

} // namespace callsheet::eval
