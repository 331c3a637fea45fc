#include "core/blueprints/graph/blueprint_calls.h"

#include "core/unreal/editor/references.h"

namespace callsheet::blueprints {
namespace {

using unreal::readAs;
using unreal::referenceTo;

/// From a list of names, or of records that have one.
Result<QStringList> namesInList(const Json& answer) {
    if (!answer.is_array())
        return fail("The editor's answer is not a list.");
    QStringList names;
    for (const Json& item : answer)
        names += item.is_string() ? textOf(item) : textAt(item, "name");
    return names;
}

Json pointToJson(QPoint point) {
    return {{"x", point.x()}, {"y", point.y()}};
}

Json nodeReference(const QString& graph, const QString& node) {
    return referenceTo(graph + '.' + node);
}

} // namespace

Task<Result<QString>> BlueprintCalls::parent(const QString& blueprint) {
    return readAs(m_link.readOf("BlueprintTools.get_parent", "blueprint", blueprint), unreal::referenceIn);
}

Task<Result<QStringList>> BlueprintCalls::graphs(const QString& blueprint) {
    return readAs(m_link.readOf("BlueprintTools.list_graphs", "blueprint", blueprint), unreal::pathsIn);
}

Task<Result<QStringList>> BlueprintCalls::variables(const QString& blueprint, const QString& graph) {
    Json arguments = {{"blueprint", referenceTo(blueprint)}};
    if (!graph.isEmpty())
        arguments["graph"] = referenceTo(graph);
    if (m_link.is59())
        arguments["scope"] = graph.isEmpty() ? "Member" : "Local";
    return readAs(m_link.read("BlueprintTools.list_variables", arguments), namesInList);
}

Task<Result<QStringList>> BlueprintCalls::events(const QString& blueprint) {
    return readAs(m_link.readOf("BlueprintTools.list_events", "blueprint", blueprint), namesInList);
}

Task<Result<QStringList>> BlueprintCalls::functions(const QString& blueprint) {
    return readAs(m_link.readOf("BlueprintTools.list_functions", "blueprint", blueprint), namesInList);
}

Task<Result<QStringList>> BlueprintCalls::componentEvents(const QString& component) {
    return readAs(m_link.readOf("BlueprintTools.list_component_events", "component", component), namesInList);
}

Task<Result<>> BlueprintCalls::readNodes(QStringList paths, std::span<Graph> graphs) {
    // A node costs about 2 KB, and the editor is blocked while it answers.
    constexpr qsizetype pageSize = 500;
    for (qsizetype first = 0; first < paths.size(); first += pageSize) {
        Json arguments;
        for (const QString& path : paths.mid(first, pageSize))
            arguments["nodes"].push_back(referenceTo(path));
        const auto infos = co_await m_link.read("BlueprintTools.get_node_infos", arguments);
        if (!infos || infos->size() != arguments["nodes"].size())
            co_return fail(infos ? Error{"The editor left out some of the graph's nodes."} : infos.error());
        for (const Json& info : listOf(*infos)) {
            const QString owner = unreal::pathIn(member(info, "node")).section('.', 0, -2);
            const auto graph = graphs.size() == 1 ? graphs.begin() : std::ranges::find(graphs, owner, &Graph::path);
            if (graph == graphs.end())
                co_return fail("The editor gave a node of another graph, " + owner + '.');
            graph->put(Node::from(info));
        }
    }
    co_return Result<>();
}

Task<Result<std::vector<Graph>>> BlueprintCalls::wholeGraphs(QStringList paths) {
    std::vector<Graph> graphs;
    QStringList nodes;
    for (const QString& path : std::as_const(paths)) {
        const Json search = {{"graph", referenceTo(path)}, {"title", ""}};
        const auto found = co_await readAs(m_link.read("BlueprintTools.find_nodes", search), unreal::pathsIn);
        if (!found)
            co_return fail(found.error());
        graphs.emplace_back(path);
        nodes += *found;
    }
    const Result<> read = co_await readNodes(nodes, graphs);
    co_return read.map([&] { return std::move(graphs); });
}

Task<Result<Graph>> BlueprintCalls::graph(QString path) {
    auto graphs = co_await wholeGraphs(QStringList(path));
    co_return graphs.map([](std::vector<Graph>& all) { return std::move(all[0]); });
}

Task<Result<Graph>> BlueprintCalls::nodes(QString graph, QStringList names) {
    Graph part(graph);
    for (QString& name : names)
        name.prepend(graph + '.');
    const Result<> read = co_await readNodes(names, std::span(&part, 1));
    co_return read.map([&] { return std::move(part); });
}

Task<Result<QStringList>> BlueprintCalls::nodeTypes(const QString& graph, const QString& filter) {
    const Json search = {{"graph", referenceTo(graph)}, {"type_id_filter", filter}, {"context_pins", Json::array()}};
    return readAs(m_link.read("BlueprintTools.find_node_types", search), namesInList);
}

Task<Written> BlueprintCalls::compile(const QString& blueprint, bool isWidget) {
    if (isWidget)
        return writeUnlessFalse(m_link, "UMGToolSet.CompileWidgetBlueprint",
                                {{"widgetBlueprint", referenceTo(blueprint)}});
    return m_link.write("BlueprintTools.compile_blueprint", {{"blueprint", referenceTo(blueprint)}});
}

Task<Written> BlueprintCalls::setParent(const QString& blueprint, const QString& parentClass) {
    return m_link.write("BlueprintTools.set_parent",
                        {{"blueprint", referenceTo(blueprint)}, {"parent_class", referenceTo(parentClass)}});
}

Task<Written> BlueprintCalls::addTyped(const char* noun, const char* typeArgument, Json arguments, Json options,
                                       const Type& type) {
    const bool isObject = type.kind == Type::Kind::Object;
    if (isObject)
        arguments["object_class"] = referenceTo(type.name);
    else
        arguments[typeArgument] = type.element().spelling();
    if (type.isList && m_link.is59())
        options["containerType"] = "Array";
    else if (type.isList)
        options["container_type"] = "ARRAY";
    if (!options.is_null())
        (m_link.is59() ? arguments["options"] : arguments).update(options);
    return m_link.write(QString("BlueprintTools.add_%1%2").arg(isObject ? "object_" : "", noun), arguments);
}

Task<Written> BlueprintCalls::addVariable(const QString& blueprint, const QString& graph, const QString& name,
                                          const Type& type) {
    Json options;
    if (!graph.isEmpty())
        options["graph"] = referenceTo(graph);
    return addTyped("variable", "type_name", {{"blueprint", referenceTo(blueprint)}, {"name", name}}, options, type);
}

Task<Written> BlueprintCalls::removeVariable(const QString& blueprint, const QString& graph, const QString& name) {
    Json arguments = {{"blueprint", referenceTo(blueprint)}, {"name", name}};
    if (!graph.isEmpty())
        arguments["graph"] = referenceTo(graph);
    return m_link.write("BlueprintTools.remove_variable", arguments);
}

Task<Written> BlueprintCalls::setEditable(const QString& blueprint, const QString& variable, bool editable) {
    return m_link.write(
        "BlueprintTools.set_variable_instance_editable",
        {{"blueprint", referenceTo(blueprint)}, {"variable_name", variable}, {"instance_editable", editable}});
}

Task<Written> BlueprintCalls::addComponent(const QString& owner, const QString& name, const QString& classPath) {
    return m_link.write("ActorTools.add_component",
                        {{"owner", referenceTo(owner)}, {"name", name}, {"component_type", referenceTo(classPath)}});
}

Task<Written> BlueprintCalls::removeComponent(const QString& component) {
    return m_link.write("ActorTools.remove_component", {{"component", referenceTo(component)}});
}

Task<Written> BlueprintCalls::setComponentParent(const QString& component, const QString& parent) {
    return m_link.write("ActorTools.set_parent_component",
                        {{"component", referenceTo(component)}, {"parent", referenceTo(parent)}});
}

Task<Written> BlueprintCalls::addFunction(const QString& blueprint, const QString& name) {
    return m_link.write("BlueprintTools.add_function_graph",
                        {{"blueprint", referenceTo(blueprint)}, {"graph_name", name}});
}

Task<Written> BlueprintCalls::addParameter(const QString& graph, const QString& name, const Type& type, bool isInput) {
    return addTyped("function_param", "param_type",
                    {{"graph", referenceTo(graph)}, {"param_name", name}, {"input_param", isInput}}, Json(), type);
}

Task<Written> BlueprintCalls::removeFunction(const QString& blueprint, const QString& name) {
    return m_link.write("BlueprintTools.remove_function_graph",
                        {{"blueprint", referenceTo(blueprint)}, {"graph_name", name}});
}

Task<Written> BlueprintCalls::addEvent(const QString& blueprint, const QString& name, QPoint position) {
    return m_link.write(
        "BlueprintTools.add_event",
        {{"blueprint", referenceTo(blueprint)}, {"event_name", name}, {"position", pointToJson(position)}});
}

Task<Written> BlueprintCalls::addComponentEvent(const QString& graph, const QString& component, const QString& event) {
    return m_link.write("BlueprintTools.add_component_bound_event",
                        {{"graph", referenceTo(graph)}, {"component", referenceTo(component)}, {"event_name", event}});
}

Task<Written> BlueprintCalls::addWidgetEvent(const QString& blueprint, const QString& widget, const QString& classPath,
                                             const QString& event) {
    return writeUnlessFalse(m_link, "UMGToolSet.BindToEventProperty",
                            {{"widgetBlueprint", referenceTo(blueprint)},
                             {"propertyName", widget},
                             {"propertyClass", referenceTo(classPath)},
                             {"eventName", event}});
}

Task<Written> BlueprintCalls::createNode(const QString& graph, const QString& id, const QString& declaringClass,
                                         QPoint position) {
    Json arguments = {{"graph", referenceTo(graph)}, {"type_id", id}, {"pos", pointToJson(position)}};
    if (!declaringClass.isEmpty())
        arguments["declaring_class"] = referenceTo(declaringClass);
    return m_link.write("BlueprintTools.create_node", arguments);
}

Task<Written> BlueprintCalls::deleteNode(const QString& graph, const QString& node) {
    return m_link.write("BlueprintTools.delete_node", {{"node", nodeReference(graph, node)}});
}

Task<Written> BlueprintCalls::addPin(const QString& graph, const QString& node) {
    return m_link.write("BlueprintTools.add_node_pin", {{"node", nodeReference(graph, node)}});
}

Json BlueprintCalls::pinId(const QString& graph, const PinAddress& pin, bool isInput) const {
    return {{"node", nodeReference(graph, pin.node)},
            {m_link.is59() ? "indexId" : "index_id", pin.index},
            {"direction", isInput ? "EGPD_Input" : "EGPD_Output"}};
}

Task<Written> BlueprintCalls::connect(const QString& graph, const PinAddress& output, const PinAddress& input) {
    return m_link.write("BlueprintTools.connect_pins",
                        {{"output_pin", pinId(graph, output, false)}, {"input_pin", pinId(graph, input, true)}});
}

Task<Written> BlueprintCalls::disconnect(const QString& graph, const PinAddress& output, const PinAddress& input) {
    return m_link.write("BlueprintTools.break_pins",
                        {{"output_pin", pinId(graph, output, false)}, {"input_pin", pinId(graph, input, true)}});
}

Task<Written> BlueprintCalls::setValue(const QString& graph, const PinAddress& input, const QString& value) {
    return m_link.write("BlueprintTools.set_pin_value", {{"pin", pinId(graph, input, true)}, {"value", value}});
}

Json widgetMakingArguments(const QString& package, const QString& parentClass) {
    return {{"folderPath", package.section('/', 0, -2)},
            {"assetName", package.section('/', -1)},
            {"parentClass", referenceTo(parentClass)}};
}

Task<Written> writeUnlessFalse(unreal::EditorLink& link, QString tool, Json arguments) {
    Json answer;
    Written written = co_await link.write(tool, std::move(arguments), &answer);
    if (answer == false)
        written = {Written::Delivery::Refused, "The editor answered false, and gave no reason."};
    co_return written;
}

} // namespace callsheet::blueprints
