#include "app/demo/editor/graphs/palette.h"

#include "app/demo/editor/graphs/members.h"
#include "app/demo/editor/graphs/types.h"

namespace callsheet::demo {
namespace {

/// A row is an id, the inputs, the outputs, and what the node does if its title does not say that.
PaletteEntry entryOfRow(const Json& group, const QStringList& row) {
    const bool runs = member(group, "runs") == true;
    GraphNode node{.kind = textAt(group, "kind"),
                   .id = row[0],
                   .action = row.value(3, row[0].section('|', -1)),
                   .inputs = pinsSpelt((runs ? "execute; " : "") + row.value(1)),
                   .outputs = pinsSpelt((runs ? "then; " : "") + row.value(2))};
    if (const QString shown = textAt(paletteData()["shownAs"], row[0].toStdString()); !shown.isEmpty())
        node.id = shown;
    const GraphPin* target = node.input("self");
    return {row[0], target != nullptr ? target->type.name : QString(), node};
}

const std::vector<PaletteEntry>& engineEntries() {
    static const std::vector<PaletteEntry> entries = [] {
        std::vector<PaletteEntry> read;
        for (const Json& group : paletteData()["groups"])
            for (const Json& row : group["nodes"])
                read.push_back(entryOfRow(group, textsOf(row)));
        return read;
    }();
    return entries;
}

QString titleIn(const QString& name) {
    return spacedName(name).remove(' ');
}

/// A Boolean loses its `b`.
QString titleOfVariable(const Variable& variable) {
    const QString& name = variable.name;
    const bool marked =
        variable.type.kind == PinType::Kind::Bool && name.size() > 1 && name[0] == 'b' && name[1].isUpper();
    return titleIn(marked ? name.mid(1) : name);
}

class PaletteBuilder {
public:
    PaletteBuilder(const World& world, const QString& package, const NodeGraph& graph, const IdFilter& wanted)
        : m_world(world), m_package(package), m_graph(graph), m_wanted(wanted) {}

    std::vector<PaletteEntry> build() {
        for (const PaletteEntry& entry : engineEntries())
            if (m_wanted(entry.id) && !(m_graph.isFunction() && isLatent(entry.node)))
                m_entries.push_back(entry);
        addNativeProperties();
        for (const QString& key : allClassKeys(m_world)) {
            addCast(key);
            if (key != m_package && key.startsWith('/'))
                addMembers(key, key);
        }
        for (const QString& key : lineageOf(m_world, m_package))
            addMembers(key, {});
        if (m_graph.isFunction())
            addFunctionNodes();
        else
            addEvents();
        return std::move(m_entries);
    }

private:
    /// Null unless the id is wanted.
    GraphNode* offer(const QString& id, const QString& declaringClass = {}) {
        if (!m_wanted(id))
            return nullptr;
        m_entries.push_back({id, declaringClass, {.id = id}});
        return &m_entries.back().node;
    }

    /// The editor finds a node's id again by its title. That fails where the menu changed the name, and can hit
    /// another class's member of the same name.
    static QString reportedId(const QString& id, const QString& rawTitle) {
        if (id.section('|', -1) != rawTitle)
            return '|' + rawTitle;
        const QString namesake = "Class|AbilitySystemTestAttributeSet|" + rawTitle;
        return rawTitle == "GetHealth" || rawTitle == "SetHealth" ? namesake : id;
    }

    [[nodiscard]] bool isWidgetOf(const QString& classKey, const QString& name) const {
        const Asset* blueprint = blueprintAt(m_world, classKey);
        return blueprint != nullptr && std::ranges::count(blueprint->widgets.variables, name, &Variable::name) > 0;
    }

    void addVariable(const Variable& variable, const QString& declaringClass, const QString& owner,
                     bool local = false) {
        const QString category = owner.isEmpty() ? "Variables|" + QString(variable.category).remove(' ')
                                                 : "Class|" + titleIn(owner.section('/', -1));
        const QString title = titleOfVariable(variable);
        for (const QString verb : {"Get", "Set"}) {
            static const QStringList readOnly = textsOf(paletteData()["readOnlyProperties"]);
            if (verb == "Set" && !declaringClass.startsWith('/') && readOnly.contains(variable.name))
                continue;
            if (verb == "Set" && isWidgetOf(declaringClass, variable.name))
                continue;
            GraphNode* node = offer(category + '|' + verb + title, declaringClass);
            if (node == nullptr)
                continue;
            *node = {.kind = "Variable" + verb,
                     .id = reportedId(node->id, verb + QString(variable.name).remove(' ')),
                     .action = verb.toLower(),
                     .member = variable.name,
                     .owner = owner,
                     .local = local};
            if (verb == "Set") {
                node->inputs = {pinOf("execute", {}), pinOf(variable.name, variable.type)};
                node->outputs = {pinOf("then", {}), pinOf("Output_Get", variable.type)};
            } else {
                node->outputs = {pinOf(variable.name, variable.type)};
            }
            if (!owner.isEmpty())
                node->inputs.push_back(pinOf("self", {PinType::Kind::Object, owner}));
        }
    }

    void addNativeProperties() {
        for (const auto& [key, pins] : fieldsOf(paletteData()["properties"])) {
            const QString className = QString::fromStdString(key);
            const bool inherited = descendsFrom(m_world, m_package, className);
            for (const GraphPin& pin : pinsSpelt(textOf(pins))) {
                const Variable variable{.name = pin.name, .type = pin.type, .category = className};
                addVariable(variable, className, className);
                // The native components are offered with the Blueprint's other components.
                if (inherited && pin.type.kind != PinType::Kind::Object)
                    addVariable(variable, className, {});
            }
        }
    }

    void addMembers(const QString& key, const QString& owner) {
        const Asset& blueprint = m_world.assets.at(key);
        const auto isNative = [&](const QString& name) {
            return std::ranges::any_of(blueprint.prototype.components, [&](const Component& component) {
                return component.native && variableNameOf(component) == name;
            });
        };
        for (const Variable& variable : variablesAndComponentsOf(blueprint))
            if (variable.compiled && (key == m_package || !isNative(variable.name)))
                addVariable(variable, key, owner);
        const QString category = owner.isEmpty() ? "CallFunction|" : "Class|" + titleIn(key.section('/', -1)) + '|';
        for (const Signature& signature : signaturesOf(blueprint))
            if (GraphNode* node = signature.compiled ? offer(category + titleIn(signature.name), key) : nullptr) {
                const QString id = reportedId(node->id, QString(signature.name).remove(' '));
                *node = callNode(signature, owner);
                node->id = id;
            }
    }

    void addCast(const QString& key) {
        GraphNode* node = offer("Utilities|Casting|CastTo" + key.mid(key.lastIndexOf('/') + 1));
        if (node == nullptr)
            return;
        *node = {.kind = "DynamicCast",
                 .id = node->id,
                 .action = "cast",
                 .owner = key,
                 .inputs = pinsSpelt("execute; Object:@Object"),
                 .outputs = pinsSpelt("then; CastFailed; As" + displayNameOfClass(key) + ":@" + key)};
    }

    void addFunctionNodes() {
        for (const Variable& local : m_graph.locals)
            addVariable(local, m_package, {}, true);
        const GraphNode* result = m_graph.first("FunctionResult");
        if (GraphNode* node = offer("|AddReturnNode..."))
            *node = resultNode(result != nullptr ? result->inputs : std::vector<GraphPin>());
    }

    void addEvents() {
        for (const GraphNode& event : overridableEvents(m_world, m_package))
            if (GraphNode* node = offer(event.id))
                *node = event;
        if (!descendsFrom(m_world, m_package, "Actor"))
            return;
        for (const Json& key : paletteData()["keys"])
            if (GraphNode* node = offer("Input|" + textOf(key)))
                *node = {.kind = "InputKey",
                         .id = node->id,
                         .member = node->id.section('|', -1),
                         .outputs = pinsSpelt("Pressed; Released; Key:Key")};
        for (const auto& [package, asset] : m_world.assets) {
            if (asset.className != "InputAction")
                continue;
            const QString category = "Input|EnhancedActionEvents|";
            if (GraphNode* node = offer(category + package.section('/', -1)))
                *node = {.kind = "EnhancedInputAction",
                         .id = category + "EnhancedInputAction" + package.section('/', -1),
                         .member = package,
                         .outputs =
                             pinsSpelt("Triggered; Started; Ongoing; Canceled; Completed; ActionValue:bool; "
                                       "ElapsedSeconds:float; TriggeredSeconds:float; InputAction:@InputAction")};
        }
    }

    const World& m_world;
    const QString& m_package;
    const NodeGraph& m_graph;
    const IdFilter& m_wanted;
    std::vector<PaletteEntry> m_entries;
};

} // namespace

std::vector<PaletteEntry> paletteOf(const World& world, const QString& package, const NodeGraph& graph,
                                    const IdFilter& wanted) {
    return PaletteBuilder(world, package, graph, wanted).build();
}

const GraphNode* engineNode(const QString& id) {
    const auto found = std::ranges::find(engineEntries(), id, &PaletteEntry::id);
    return found == engineEntries().end() ? nullptr : &found->node;
}

bool isLatent(const GraphNode& node) {
    return node.action == "Delay" || node.action == "RetriggerableDelay" || node.action == "DelayUntilNextTick" ||
           node.kind == "Timeline";
}

QString localId(const World& world, const QString& id) {
    if (!world.endings.editorIsTranslated)
        return id;
    QStringList parts = id.split('|');
    for (qsizetype index = 0; index + 1 < parts.size(); ++index)
        if (const QString word = textAt(paletteData()["japanese"], parts[index].toStdString()); !word.isEmpty())
            parts[index] = word;
    return parts.join('|');
}

} // namespace callsheet::demo
