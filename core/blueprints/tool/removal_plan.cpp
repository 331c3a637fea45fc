#include "core/blueprints/tool/removal_plan.h"

#include "core/assets/changed_values.h"
#include "core/blueprints/graph/member_uses.h"
#include "core/blueprints/reading/printer.h"
#include "core/blueprints/slots/entry_slots.h"
#include "core/blueprints/slots/logic_slot.h"
#include "core/blueprints/slots/member_slots.h"
#include "core/blueprints/slots/records.h"
#include "core/level/search/names.h"

namespace callsheet::blueprints {
namespace {

/// What a revert must give the member again. Fails the job if that cannot be read.
Task<Json> valuesToRestore(level::LevelJob& job, QString object, QStringList names) {
    const auto values = co_await assets::readableProperties(job.editor, object, names);
    if (!values)
        job.fail("What is to be removed could not be read, and so could not be brought back. " +
                 values.error().message);
    co_return values.value_or(Json::object());
}

Task<changes::Edit> removalOfComponent(level::LevelJob& job, const Outline& outline, const Component& component) {
    Json description = {{"class", component.classPath}};
    const auto parent = co_await job.editor.actors.parentComponent(component.path);
    if (parent && !parent->isEmpty())
        description["parent"] = componentNameIn(*parent);
    if (component.inherited || component.name == "DefaultSceneRoot")
        job.fail(component.name + " is inherited or is the root, and cannot be removed here.");
    const auto schemas = co_await job.editor.objects.propertySchemas(component.path);
    if (!schemas)
        job.fail("The properties of " + component.name + " could not be read, and so could not be brought back.");
    const QStringList names = assets::propertyNamesIn(schemas.value_or(Json()));
    const Json values = co_await valuesToRestore(job, component.path, names);
    const auto usual = co_await assets::readableProperties(job.editor, defaultsOf(component.classPath), names);
    const Json defaults = usual.value_or(Json());
    description["values"] = Json::object();
    for (const auto& [name, value] : fieldsOf(values))
        if (value != member(defaults, name))
            description["values"][name] = value;
    co_return componentEdit(job, outline.path, component.name, description, Json());
}

Task<changes::Edit> removalOfVariable(level::LevelJob& job, PaletteLookup& lookup, const Outline& outline,
                                      Variable variable, bool mayWrite) {
    const Json made = recordedValue(job.recorder.all(), outline.path, variable.name + " variable");
    // The class's defaults show a name or a text as a string, and a class as an object.
    if (!made.is_null())
        variable.type = typeDescribedBy(made);
    else if (mayWrite && (variable.type.kind == Type::Kind::String || variable.type.kind == Type::Kind::Object))
        variable.type = co_await lookup.typeOfVariable(outline.name(), variable.name);
    if (variable.type.kind == Type::Kind::Unknown ||
        (variable.type.kind != Type::Kind::Object && Type::spelledAs(variable.type.spelling()) != variable.type))
        job.fail(variable.name + " has a type that could not be made again. Remove it with the editor's own tool.");
    const Type type = co_await storableType(job, lookup, variable.type);
    Json description = describedType(type);
    if (made.contains("editable"))
        description["editable"] = true;
    description["values"] = co_await valuesToRestore(job, outline.defaults, QStringList(variable.name));
    co_return variableEdit(job, outline.path, {}, variable.name, description, Json());
}

Task<Json> describedFunction(level::LevelJob& job, PaletteLookup& lookup, const Outline& outline, QString name) {
    const Members members{.callables = existingCallables(outline)};
    const Callable function = *members.callable(name);
    Head head{.name = name, .outputs = function.inputs, .results = function.outputs};
    const std::vector<Head> heads(1, head);
    const changes::Edits edits = co_await planEntries(job, lookup, heads, outline);
    co_return Json(edits.at(0).wanted);
}

Task<> planEntryRemoval(level::LevelJob& job, PaletteLookup& lookup, const Outline& outline, const Graph& graph,
                        const EntryPoint& entry, const Logic& logic, Removals& removals) {
    const bool isFunction = graph.functionEntry() != nullptr && entry.name != "ConstructionScript";
    const qsizetype ownNodes = placementOf(graph, entry.start, logic).value_or(Placement()).all().size();
    if (logic.handMade || (isFunction && std::ssize(graph.nodes()) > ownNodes + 1)) {
        removals.irreversible += entry.name;
        removals.members.push_back(erasureEdit(job, outline.path, graph.name(), entry.name));
        co_return;
    }
    const Body body = logic.body.value_or(Body());
    Logic empty;
    // Deleting every Return node would delete the function's results.
    if (const auto last = std::ranges::find(body.nodes, returnNodeId, &Body::Planned::id); last != body.nodes.end())
        empty.body = Body{.nodes = {{.id = returnNodeId, .isOwnMember = true, .position = last->position}},
                          .wires = {{{Body::anchor}, {0, ">0"}, true}}};
    if (logic.body)
        removals.emptyings.push_back(LogicSlot::editFor(
            job, outline.path, {graph.name(), entry.name, logic, empty, printEntry(outline, graph, entry), {}}));
    for (const Body::Local& local : body.locals)
        removals.locals.push_back(localEdit(job, outline.path, graph, local, false));

    const Node& node = *graph.node(entry.start.node);
    Json description = recordedValue(job.recorder.all(), outline.path, entry.name + " event");
    if (node.name.contains("CustomEvent") && node.outputs.size() == 2)
        description = {
            {"graph", graph.name()}, {"event", entry.name}, {"x", node.position.x()}, {"y", node.position.y()}};
    const auto [event, owner] = boundEventOf(node);
    if (const Component* widget = outline.isWidget ? outline.component(owner) : nullptr)
        description = {{"graph", graph.name()}, {"event", event}, {"widget", owner}, {"class", widget->classPath}};
    if (isFunction) {
        description = recordedValue(job.recorder.all(), outline.path, graph.name() + " function");
        if (description.is_null())
            description = co_await describedFunction(job, lookup, outline, entry.name);
        removals.members.push_back(functionEdit(job, outline.path, graph.name(), description, Json()));
    } else if (!description.is_null()) {
        removals.members.push_back(eventEdit(job, outline.path, entry.name, description, Json()));
    } else if (!node.name.startsWith("K2Node_Event") && graph.functionEntry() == nullptr) {
        // One of the parent's events does nothing while it is empty, and so stays.
        removals.irreversible += entry.name;
        removals.members.push_back(erasureEdit(job, outline.path, graph.name(), entry.name));
    }
}

} // namespace

Task<> requireUnused(level::LevelJob& job, const Outline& outline, const Authorship& authorship,
                     const QStringList& names, const std::vector<formula::Definition>& definitions) {
    MemberUses uses = co_await MemberUses::read(job.editor, outline, job.recorder.all());
    QStringList emptied = names;
    for (const formula::Definition& definition : definitions)
        emptied += definition.name;
    for (const QString& name : std::as_const(emptied)) {
        const auto [graph, entry] = findEntry(outline, name);
        if (graph == nullptr)
            continue;
        // Hand-made nodes that a def replaces stay in the graph.
        const bool isRemoved = names.contains(name);
        uses.leaveOut(
            graph->path,
            isRemoved
                ? nodesRunFrom(*graph, entry.start).values() << entry.start.node
                : placementOf(*graph, entry.start, authorship.logicOf(*graph, entry)).value_or(Placement()).names);
    }
    for (const QString& name : names) {
        QString reason = uses.reasonToStay(name);
        for (const Component& other : outline.components) {
            if (outline.component(name) == nullptr || other.inherited || outline.isWidget ||
                names.contains(other.name, Qt::CaseInsensitive))
                continue;
            const auto parent = co_await job.editor.actors.parentComponent(other.path);
            reason = parent == outline.component(name)->path ? other.name + " hangs from it" : reason;
        }
        if (!reason.isEmpty())
            job.fail(name + " cannot be removed, because " + reason + '.');
    }
}

changes::Edit localEdit(level::LevelJob& job, const QString& blueprint, const Graph& graph, const Body::Local& local,
                        bool adds) {
    const Json description = describedType(local.type);
    changes::Edit edit = variableEdit(job, blueprint, graph.functionEntry() != nullptr ? graph.name() : QString(),
                                      local.name, adds ? Json() : description, adds ? description : Json());
    edit.details["blueprint"]["hidden"] = true;
    return edit;
}

Task<Removals> planRemovals(level::LevelJob& job, PaletteLookup& lookup, const Outline& outline,
                            const Authorship& authorship, const QStringList& names, bool mayWrite) {
    Removals removals;
    changes::Edits values;
    // A component is listed after the one that it hangs from, and must go before it.
    QStringList ordered = names;
    std::ranges::stable_sort(ordered, std::greater(), [&](const QString& name) { return outline.component(name); });
    for (const QString& name : std::as_const(ordered)) {
        const auto found = findEntry(outline, name);
        if (const Variable* variable = outline.variable(name)) {
            values.push_back(co_await removalOfVariable(job, lookup, outline, *variable, mayWrite));
        } else if (const Component* component = outline.component(name)) {
            values.push_back(co_await removalOfComponent(job, outline, *component));
        } else if (found.first != nullptr) {
            const Logic logic = authorship.logicOf(*found.first, found.second);
            co_await planEntryRemoval(job, lookup, outline, *found.first, found.second, logic, removals);
        } else {
            QStringList known;
            for (const Variable& one : outline.variables)
                known += one.name;
            for (const Component& one : outline.components)
                known += one.name;
            for (const Graph& graph : outline.graphs)
                for (const EntryPoint& entry : entriesOf(graph))
                    known += entry.name;
            job.fail(outline.name() + " has no " + name + " to remove." + level::nearestHint(name, known));
        }
    }
    // The entries go first, since their nodes use the variables and components.
    std::ranges::move(values, std::back_inserter(removals.members));
    co_return removals;
}

} // namespace callsheet::blueprints
