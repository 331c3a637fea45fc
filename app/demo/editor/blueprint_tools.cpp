#include "app/demo/editor/classes.h"
#include "app/demo/editor/simulated_tool.h"

namespace callsheet::demo {
namespace {

Json createBlueprint(const ToolCall& call) {
    const QString parent = call.className("asset_type");
    const QString package = createAsset(call, "Blueprint");
    Actor& prototype = call.world.assets[package].prototype = Actor::ofClass(parent);
    prototype.blueprint = package;
    return assetReference(package);
}

/// Compiling makes every placed copy anew under another name. Changes to the Blueprint do not reach the copies.
Json compileBlueprint(const ToolCall& call) {
    World& world = call.world;
    const Object blueprint = call.object("blueprint", "Blueprint");
    const Actor& prototype = blueprint.asset->prototype;
    bool loseOne = world.endings.compilingLosesAnActor;
    for (const Actor* placed : world.actors.all()) {
        if (placed->blueprint != prototype.blueprint)
            continue;
        Actor remade = *placed;
        if (world.endings.compilingDropsInstanceEdits)
            remade.components = prototype.components;
        world.remove(remade.name);
        if (!std::exchange(loseOne, false))
            world.spawn(remade);
    }
    for (Variable& variable : blueprint.asset->variables)
        variable.compiled = true;
    blueprint.asset->compiled = true;
    world.log += "LogBlueprint: Compiled " + blueprint.path;
    return {};
}

/// Null for a type whose values are not simulated.
Json initialValueOf(const World& world, const QString& type) {
    static const std::vector<std::pair<QString, Json>> types{{"bool", false},
                                                             {"int", 0},
                                                             {"float", 0.0},
                                                             {"byte", 0},
                                                             {"name", "None"},
                                                             {"string", ""},
                                                             {"text", ""},
                                                             {"Vector", toJson(Vector())},
                                                             {"Rotator", toJson(Rotation())},
                                                             {"Transform", nullptr},
                                                             {"Vector2D", {{"x", 0}, {"y", 0}}},
                                                             {"LinearColor", {{"r", 0}, {"g", 0}, {"b", 0}, {"a", 0}}}};
    QStringList supported;
    for (const auto& [name, initial] : types) {
        if (name == type)
            return initial;
        supported += name;
    }
    // 5.9 also takes any enum or struct.
    if (world.is59() && type.startsWith("/Script/"))
        return {};
    throw ToolFailure{QString("Unknown type \"%1\". Supported: %2.").arg(type, supported.join(", "))};
}

/// Graphs are not simulated, so a local variable only marks its Blueprint as changed.
Json addVariable(const ToolCall& call) {
    Asset& blueprint = *call.object("blueprint", "Blueprint").asset;
    const ToolCall options = call.world.is59() ? call.within("options") : call;
    const QString name = call.text("name");
    const Json initial = initialValueOf(call.world, call.text("type_name"));
    if (!options.has("graph")) {
        for (const Variable& variable : blueprint.variables)
            if (variable.name.compare(name, Qt::CaseInsensitive) == 0)
                throw ToolFailure{QString("A variable named \"%1\" already exists.").arg(name)};
        blueprint.variables.push_back({name, options.has("container_type") ? Json() : initial});
    }
    blueprint.dirty = true;
    blueprint.compiled = false;
    return {};
}

Json listVariables(const ToolCall& call) {
    const Asset& blueprint = *call.object("blueprint", "Blueprint").asset;
    const QString scope = call.text("scope");
    Json list = Json::array();
    if (scope == "Component") {
        for (const Component& component : blueprint.prototype.components)
            if (!component.native && !component.variable.isEmpty())
                list.push_back({{"name", component.name}, {"bWritable", false}});
    } else if (scope != "Local" && !call.has("graph")) {
        for (const Variable& variable : blueprint.variables)
            list.push_back(call.world.is59() ? Json{{"name", variable.name}, {"bWritable", true}}
                                             : Json(variable.name));
    }
    return list;
}

} // namespace

SimulatedToolset blueprintTools() {
    return {"editor_toolset.toolsets.blueprint.BlueprintTools",
            "BlueprintToolsets.BlueprintToolset",
            "Making and compiling Blueprints, and their variables.",
            {{"create", "folder_path:text asset_name:text asset_type:Class", "Blueprint",
              "Makes a Blueprint with this parent class.", createBlueprint},
             {"compile_blueprint", "blueprint:Blueprint warnings_as_errors?:flag", "",
              "Compiles a Blueprint; fails if it has errors.", compileBlueprint},
             {"add_variable", "blueprint:Blueprint name:text type_name:text graph?:EdGraph container_type?:text", "",
              "Adds a variable to a Blueprint.", addVariable, Releases::Only58},
             {"AddVariable", "blueprint:Blueprint name:text typeName:text options?:object", "",
              "Adds a variable to a Blueprint.", addVariable, Releases::Only59},
             {"list_variables", "blueprint:Blueprint graph?:EdGraph", "[text]", "The names of a Blueprint's variables.",
              listVariables, Releases::Only58},
             {"ListVariables", "blueprint:Blueprint scope?:text graph?:EdGraph bIncludeInherited?:flag", "[object]",
              "A Blueprint's variables.", listVariables, Releases::Only59},
             {"get_default_object", "blueprint:Blueprint", "Object", "What a placed copy starts as.",
              [](const ToolCall& call) {
                  return referenceTo(call.world.pathOf(call.object("blueprint", "Blueprint").asset->prototype));
              }},
             {"get_parent", "blueprint:Blueprint", "Class", "A Blueprint's parent class.", [](const ToolCall& call) {
                  const QString parent = call.object("blueprint", "Blueprint").asset->prototype.className;
                  return parent.isEmpty() ? Json() : referenceTo(classes::pathOf(parent));
              }}}};
}

} // namespace callsheet::demo
