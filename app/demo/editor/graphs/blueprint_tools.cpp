#include "app/demo/editor/graphs/compiling.h"
#include "app/demo/editor/graphs/graph_call.h"
#include "app/demo/editor/graphs/members.h"
#include "app/demo/editor/graphs/types.h"

namespace callsheet::demo {
namespace {

Json createBlueprint(const ToolCall& call) {
    const QString parent = classKeyIn(call, "asset_type");
    const QString package = createAsset(call, "Blueprint");
    BlueprintEditor(call.world, package).start(parent);
    return assetReference(package);
}

Json compileOrFail(const ToolCall& call) {
    const QString package = blueprintIn(call).package();
    QStringList errors = compileBlueprint(call.world, package);
    if (errors.isEmpty())
        return {};
    // The list is written as Python writes one.
    for (QString& error : errors) {
        const char quote = error.contains('\'') && !error.contains('"') ? '"' : '\'';
        error = quote + error.replace('\n', "\\n").replace(quote, QString('\\') + quote) + quote;
    }
    throw ToolFailure{QString("Blueprint <Object '%1' Class 'Blueprint'> failed to compile. Compile Errors: [%2]")
                          .arg(textAt(assetReference(package), "refPath"),
                               call.world.endings.compileErrorsOnlyInLog ? QString() : errors.join(", "))};
}

PinType typeNamed(const World& world, const QString& name) {
    static const QStringList supported{"bool", "int",    "float",   "byte",      "name",     "string",
                                       "text", "Vector", "Rotator", "Transform", "Vector2D", "LinearColor"};
    const QString bare = name.section('.', -1);
    // 5.9 also takes any enum or struct.
    const bool known = name.startsWith("/Script/") || name == "HitResult" || !valuesOfEnum(name).isEmpty();
    if (!supported.contains(name) && !(world.is59() && known))
        throw ToolFailure{QString("Unknown type \"%1\". Supported: %2.").arg(name, supported.join(", "))};
    return PinType::spelt(bare);
}

ToolCall optionsOf(const ToolCall& call) {
    return call.world.is59() ? call.within("options") : call;
}

/// The type that a call for a variable or a parameter names, in whichever way.
PinType typeIn(const ToolCall& call) {
    PinType type;
    if (call.mentions("object_class"))
        type = {PinType::Kind::Object, classKeyIn(call, "object_class")};
    else if (call.mentions("struct_type"))
        type = {PinType::Kind::Struct, textAt(call.value("struct_type"), "refPath").section('.', -1)};
    else
        type = typeNamed(call.world, call.text(call.mentions("param_type") ? "param_type" : "type_name"));
    if (const QString container = optionsOf(call).text("container_type"); !container.isEmpty()) {
        const QStringList containers =
            call.world.is59() ? QStringList{"Array", "Set", "Map"} : QStringList{"ARRAY", "SET", "MAP"};
        if (!containers.contains(container))
            throw ToolFailure{QString("Parameter error: %1 is not a valid container type.").arg(container)};
        type.container = static_cast<PinType::Container>(containers.indexOf(container) + 1);
    }
    return type;
}

QString functionIn(const ToolCall& call) {
    return call.has("graph") ? graphIn(call).graph : QString();
}

Json addVariable(const ToolCall& call) {
    BlueprintEditor blueprint = blueprintIn(call);
    const ToolCall options = optionsOf(call);
    blueprint.addVariable(call.text("name"), typeIn(call), functionIn(options));
    if (!options.text("category").isEmpty() && !options.has("graph"))
        blueprint.editVariable(call.text("name")).category = options.text("category");
    return {};
}

Json listVariables(const ToolCall& call) {
    const BlueprintEditor blueprint = blueprintIn(call);
    const bool components = call.text("scope") == "Component";
    const QStringList lineage = lineageOf(call.world, blueprint.package());
    QStringList names;
    if (call.has("graph")) {
        for (const Variable& local : graphIn(call).nodes().locals)
            names += local.name;
    } else if (call.text("scope") != "Local") {
        for (const QString& package : call.flag("bIncludeInherited") ? lineage : lineage.first(1)) {
            const Asset& asset = call.world.assets.at(package);
            for (const Component& component : asset.prototype.components)
                if (components && !component.native && !component.variable.isEmpty() &&
                    component.inheritedFrom.isEmpty())
                    names += component.name;
            for (const Variable& variable : asset.variables)
                if (!components)
                    names += variable.name;
        }
    }
    Json list = Json::array();
    for (const QString& name : names)
        list.push_back(call.world.is59() ? Json{{"name", name}, {"bWritable", !components}} : Json(name));
    return list;
}

Json addParameter(const ToolCall& call) {
    GraphPlace place = graphIn(call);
    const bool isInput = call.flag("input_param");
    return place.pinId(call.world,
                       place.blueprint.addParameter(place.graph, call.text("param_name"), typeIn(call), isInput),
                       !isInput);
}

Json listGraphs(const ToolCall& call) {
    const BlueprintEditor blueprint = blueprintIn(call);
    Json functions = Json::array();
    Json events = Json::array();
    for (const NodeGraph& graph : blueprint.asset().logic.graphs)
        (graph.isFunction() ? functions : events).push_back(graphReference(blueprint.package(), graph.name));
    functions.insert(functions.end(), events.begin(), events.end());
    return functions;
}

Json memberRecord(const QString& name, bool implemented) {
    return {{"name", name}, {"description", ""}, {"bIsImplemented", implemented}};
}

Json listEvents(const ToolCall& call) {
    const BlueprintEditor blueprint = blueprintIn(call);
    const NodeGraph& graph = blueprint.graph("EventGraph");
    Json list = Json::array();
    for (const Signature& signature : signaturesOf(blueprint.asset()))
        if (signature.isEvent)
            list.push_back(memberRecord(signature.name, true));
    for (const GraphNode& event : overridableEvents(call.world, blueprint.package()))
        list.push_back(memberRecord(event.member, graph.first("Event", event.member) != nullptr));
    return list;
}

Json listFunctions(const ToolCall& call) {
    const BlueprintEditor blueprint = blueprintIn(call);
    const Logic& logic = blueprint.asset().logic;
    Json list = Json::array();
    for (const NodeGraph& graph : logic.graphs)
        if (graph.isFunction())
            list.push_back(memberRecord(graph.name, true));
    for (const QString& above : lineageOf(call.world, blueprint.asset().parent))
        for (const Signature& signature : signaturesOf(call.world.assets.at(above)))
            if (!signature.outputs.empty() && logic.graph(signature.name) == nullptr)
                list.push_back(memberRecord(signature.name, false));
    return list;
}

const Component& templateIn(const ToolCall& call) {
    const Object object = call.object("component", "ActorComponent");
    if (object.component == nullptr || object.actor->blueprint.isEmpty() || !object.actor->name.isEmpty())
        throw ToolFailure{object.path + " is not a component of a Blueprint."};
    return *object.component;
}

Json listComponentEvents(const ToolCall& call) {
    Json names = Json::array();
    for (const GraphNode& event : eventsOfComponent(templateIn(call)))
        names.push_back(event.member);
    return names;
}

Json addComponentEvent(const ToolCall& call) {
    GraphPlace place = graphIn(call);
    const Component& component = templateIn(call);
    if (!hasVariable(call.world, place.blueprint.package(), variableNameOf(component)))
        throw ToolFailure{component.name + " is not a component of this Blueprint."};
    return place.referenceToNode(place.blueprint.addComponentEvent(place.graph, component, call.text("event_name")));
}

Json addEvent(const ToolCall& call) {
    GraphPlace place{blueprintIn(call), "EventGraph"};
    return place.referenceToNode(place.blueprint.addEvent(call.text("event_name"), pointIn(call.value("position"))));
}

/// For a tool that answers nothing.
std::function<Json(const ToolCall&)> silently(void (*run)(const ToolCall&)) {
    return [run](const ToolCall& call) {
        run(call);
        return Json();
    };
}

/// The tools that add a variable or a parameter come in three sorts, by how they name the type.
void addTypedTools(std::vector<SimulatedTool>& tools) {
    for (const auto& [sort, type] : {std::pair<QString, QString>("", "%1:text"),
                                     {"object_", "object_class:Class"},
                                     {"struct_", "struct_type:ScriptStruct"}}) {
        const QString variable = "blueprint:Blueprint name:text " + QString(type).replace("%1", "type_name");
        const QString parameter =
            "graph:EdGraph param_name:text " + QString(type).replace("%1", "param_type") + " input_param:flag";
        const QString addsVariable = "Adds a variable to a Blueprint.";
        const QString addsParameter = "Adds an input or an output to a function.";
        tools.push_back({"add_" + sort + "variable", variable + " graph?:EdGraph container_type?:text", "",
                         addsVariable, addVariable, Releases::Only58});
        tools.push_back({pascalCase("add_" + sort + "variable"), argumentsOn59(variable) + " options?:object", "",
                         addsVariable, addVariable, Releases::Only59});
        tools.push_back({"add_" + sort + "function_param", parameter + " container_type?:text", "pin", addsParameter,
                         addParameter, Releases::Only58});
        tools.push_back({pascalCase("add_" + sort + "function_param"), argumentsOn59(parameter) + " options?:object",
                         "pin", addsParameter, addParameter, Releases::Only59});
    }
}

} // namespace

SimulatedToolset blueprintTools() {
    SimulatedToolset toolset{
        "editor_toolset.toolsets.blueprint.BlueprintTools",
        "BlueprintToolsets.BlueprintToolset",
        "Making and compiling Blueprints, with their variables, functions and graphs.",
        {{"create", "folder_path:text asset_name:text asset_type:Class", "Blueprint",
          "Makes a Blueprint with this parent class.", createBlueprint},
         {"compile_blueprint", "blueprint:Blueprint warnings_as_errors?:flag", "",
          "Compiles a Blueprint; fails if it has errors.", compileOrFail},
         {"list_variables", "blueprint:Blueprint graph?:EdGraph", "[text]", "The names of a Blueprint's variables.",
          listVariables, Releases::Only58},
         {"ListVariables", "blueprint:Blueprint scope?:text graph?:EdGraph bIncludeInherited?:flag", "[object]",
          "A Blueprint's variables.", listVariables, Releases::Only59},
         {"remove_variable", "blueprint:Blueprint name:text graph?:EdGraph", "", "Removes a variable and its nodes.",
          silently(
              [](const ToolCall& call) { blueprintIn(call).removeVariable(call.text("name"), functionIn(call)); })},
         {"set_variable_instance_editable", "blueprint:Blueprint variable_name:text instance_editable:flag", "",
          "Lets each placed copy have its own value.", silently([](const ToolCall& call) {
              blueprintIn(call).editVariable(call.text("variable_name")).editable = call.flag("instance_editable");
          })},
         {"set_variable_category", "blueprint:Blueprint variable_name:text category:text", "",
          "Files a variable under a category.", silently([](const ToolCall& call) {
              const QString category = call.text("category");
              blueprintIn(call).editVariable(call.text("variable_name")).category =
                  category.isEmpty() ? "Default" : category;
          })},
         {"get_variable_category", "blueprint:Blueprint variable_name:text", "text", "A variable's category.",
          [](const ToolCall& call) { return Json(blueprintIn(call).variable(call.text("variable_name")).category); }},
         {"get_default_object", "blueprint:Blueprint", "Object", "What a placed copy starts as.",
          [](const ToolCall& call) { return referenceTo(call.world.pathOf(blueprintIn(call).asset().prototype)); }},
         {"get_parent", "blueprint:Blueprint", "Class", "A Blueprint's parent class.",
          [](const ToolCall& call) {
              const QString parent = blueprintIn(call).parentKey();
              return parent.isEmpty() ? Json() : referenceTo(classPathOf(parent));
          }},
         {"set_parent", "blueprint:Blueprint parent_class:Class", "", "Gives a Blueprint another parent class.",
          silently([](const ToolCall& call) { blueprintIn(call).setParent(classKeyIn(call, "parent_class")); })},
         {"list_graphs", "blueprint:Blueprint", "[EdGraph]", "A Blueprint's graphs.", listGraphs},
         {"get_graph", "blueprint:Blueprint graph_name:text", "EdGraph", "A Blueprint's graph of this name.",
          [](const ToolCall& call) {
              const BlueprintEditor blueprint = blueprintIn(call);
              return graphReference(blueprint.package(), blueprint.graph(call.text("graph_name")).name);
          }},
         {"list_events", "blueprint:Blueprint", "[object]", "The events that a Blueprint has or could have.",
          listEvents},
         {"list_functions", "blueprint:Blueprint", "[object]", "The functions that a Blueprint has or could override.",
          listFunctions},
         {"list_component_events", "component:ActorComponent", "[text]", "A component's events.", listComponentEvents},
         {"add_event", "blueprint:Blueprint event_name:text position?:point", "EdGraphNode",
          "Overrides an event, or makes a custom one.", addEvent},
         {"add_component_bound_event", "component:ActorComponent event_name:text graph:EdGraph", "EdGraphNode",
          "Adds the node for a component's event.", addComponentEvent},
         {"add_function_graph", "blueprint:Blueprint graph_name:text", "EdGraph", "Adds a function.",
          [](const ToolCall& call) {
              BlueprintEditor blueprint = blueprintIn(call);
              return graphReference(blueprint.package(), blueprint.addFunction(call.text("graph_name")));
          }},
         {"remove_function_graph", "blueprint:Blueprint graph_name:text", "", "Removes a function, but not its calls.",
          silently([](const ToolCall& call) { blueprintIn(call).removeFunction(call.text("graph_name")); })},
         {"remove_function_param", "graph:EdGraph param_name:text input_param:flag", "",
          "Removes an input or an output from a function.", silently([](const ToolCall& call) {
              GraphPlace place = graphIn(call);
              place.blueprint.removeParameter(place.graph, call.text("param_name"), call.flag("input_param"));
          })}}};
    addTypedTools(toolset.tools);
    std::ranges::move(nodeTools(), std::back_inserter(toolset.tools));
    return toolset;
}

} // namespace callsheet::demo
