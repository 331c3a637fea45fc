#include "app/demo/editor/graphs/compiling.h"

#include "app/demo/editor/declarations.h"
#include "app/demo/editor/graphs/members.h"
#include "app/demo/editor/graphs/palette.h"
#include "app/demo/editor/graphs/types.h"
#include "app/demo/editor/graphs/wiring.h"
#include "app/demo/editor/widgets/tree.h"

namespace callsheet::demo {
namespace {

class GraphCheck {
public:
    GraphCheck(const World& world, const QString& package, const NodeGraph& graph)
        : m_world(world), m_package(package), m_graph(graph) {}

    QStringList errors() {
        const auto nodes = m_graph.inOrder();
        for (const GraphNode* node : nodes)
            if (node->isEntry())
                follow(*node);
        for (const GraphNode* node : nodes) {
            if (node->action == "call")
                checkCall(*node);
            if (m_used.contains(node))
                checkUsed(*node);
        }
        return m_errors;
    }

private:
    void follow(const GraphNode& entry) {
        for (std::vector<const GraphNode*> waiting{&entry}; !waiting.empty();) {
            const GraphNode* node = waiting.back();
            waiting.pop_back();
            if (m_used.contains(node))
                continue;
            m_used += node;
            useInputsOf(*node);
            for (const GraphPin& pin : node->outputs)
                if (pin.type.kind == PinType::Kind::Exec && !pin.links.empty())
                    waiting.push_back(&m_graph.nodes.at(pin.links[0].node));
        }
    }

    void useInputsOf(const GraphNode& node) {
        m_open += &node;
        for (const GraphPin& pin : node.inputs) {
            const GraphNode* source = pin.links.empty() ? nullptr : &m_graph.nodes.at(pin.links[0].node);
            if (source == nullptr || !source->isPure())
                continue;
            if (m_open.contains(source))
                m_errors +=
                    QString("Dependency cycle detected, preventing node %1 from being scheduled").arg(titleOf(*source));
            if (!m_used.contains(source)) {
                m_used += source;
                useInputsOf(*source);
            }
        }
        m_open -= &node;
    }

    static QString titleOf(const GraphNode& node) {
        return ' ' + spacedName(reportedIdOf(node).section('|', -1)) + ' ';
    }
    [[nodiscard]] QString ownerOf(const GraphNode& node) const { return node.owner.isEmpty() ? m_package : node.owner; }

    void checkCall(const GraphNode& node) {
        const auto signature = signatureNamed(m_world, ownerOf(node), node.member);
        const QString owner = ownerOf(node).section('/', -1);
        if (!signature) {
            m_errors +=
                QString("Could not find a function named \"%1\" in '%2'.\nMake sure '%2' has been compiled for %3")
                    .arg(node.member, owner, titleOf(node));
            return;
        }
        for (const GraphPin& pin : signature->inputs)
            if (m_used.contains(&node) && node.input(pin.name) == nullptr)
                m_errors += QString("Could not find a pin for the parameter %1 of %2 on %3")
                                .arg(pin.name, node.member, titleOf(node));
    }

    [[nodiscard]] bool variableExists(const GraphNode& node) const {
        if (node.local || !ownerOf(node).startsWith('/') || hasVariable(m_world, ownerOf(node), node.member))
            return true;
        return std::ranges::any_of(fieldsOf(paletteData()["properties"]), [&](const auto& native) {
            return descendsFrom(m_world, ownerOf(node), QString::fromStdString(native.first)) &&
                   std::ranges::count(pinsSpelt(textOf(native.second)), node.member, &GraphPin::name) > 0;
        });
    }

    void checkUsed(const GraphNode& node) {
        if (node.kind.startsWith("Variable") && !variableExists(node))
            m_errors += QString("Could not find a variable named \"%1\" in '%2'.")
                            .arg(node.member, ownerOf(node).section('/', -1));
        if (node.kind == "ComponentBoundEvent" && !node.outputs[1].links.empty() &&
            !hasVariable(m_world, m_package, node.owner))
            m_errors += titleOf(node) + " does not have a valid matching component!";
        if (m_graph.isFunction() && isLatent(node))
            m_errors += titleOf(node) + " contains a latent call, which cannot exist outside of the event graph";
        if (node.kind == "SpawnActorFromClass" && node.input("Class")->value.isEmpty() &&
            node.input("Class")->links.empty())
            m_errors += QString("Spawn node %1 must have a  Class  specified.").arg(titleOf(node));
        if (node.kind == "DynamicCast" && node.input("Object")->links.empty())
            m_errors += undetermined("Object", node);
        for (const GraphPin& pin : node.inputs)
            checkInput(node, pin);
    }

    static QString undetermined(const QString& pin, const GraphNode& node) {
        return QString("The type of  %1  is undetermined.  Connect something to %2 to imply a specific type.")
            .arg(spacedName(pin), titleOf(node));
    }

    void checkInput(const GraphNode& node, const GraphPin& pin) {
        if (pin.type.kind == PinType::Kind::Wildcard)
            m_errors += undetermined(pin.name, node);
        else if (!pin.links.empty())
            return;
        else if (pin.name == "self" && pin.type.name != "self" && !descendsFrom(m_world, m_package, pin.type.name))
            m_errors += QString("This blueprint (self) is not a %1, therefore ' Target ' must have a connection.")
                            .arg(classPathOf(pin.type.name).section('.', -1));
        else if (pin.byReference)
            m_errors += QString("The current value () of the ' %1 ' pin is invalid: '%1' in action '%2' must have an "
                                "input wired into it (\"by ref\" params expect a valid input to operate on).")
                            .arg(spacedName(pin.name), titleOf(node).trimmed());
    }

    const World& m_world;
    const QString& m_package;
    const NodeGraph& m_graph;
    QSet<const GraphNode*> m_used;
    /// The nodes whose inputs are being followed.
    QSet<const GraphNode*> m_open;
    QStringList m_errors;
};

void updateComponents(const World& world, Actor& copy, const Actor& model) {
    std::vector<Component> components = model.components;
    for (Component& component : components) {
        const auto old = std::ranges::find(copy.components, component.name, &Component::name);
        if (old != copy.components.end() && old->className == component.className &&
            !world.endings.compilingDropsInstanceEdits)
            component.edits = old->edits;
    }
    for (const Component& old : copy.components)
        if (!old.fromBlueprint && !world.endings.compilingDropsInstanceEdits &&
            std::ranges::count(components, old.name, &Component::name) == 0)
            components.push_back(old);
    copy.components = std::move(components);
}

void updateVariables(World& world, Actor& copy, const Actor& model) {
    Json kept = Json::object();
    for (const Property& property : propertiesOf(world, objectOf(world, copy))) {
        const Json& source = property.lockedOnCopies ? model.edits : copy.edits;
        if (const std::string key = property.name.toStdString(); source.contains(key))
            kept[key] = source[key];
    }
    copy.edits = std::move(kept);
}

void remakeCopies(World& world, const QString& package) {
    bool loseOne = world.endings.compilingLosesAnActor;
    for (const Actor* placed : world.actors.all()) {
        if (placed->blueprint.isEmpty() || !descendsFrom(world, placed->blueprint, package))
            continue;
        const Actor model = instanceOf(world, placed->blueprint);
        Actor remade = *placed;
        remade.className = model.className;
        updateComponents(world, remade, model);
        updateVariables(world, remade, model);
        world.remove(remade.name);
        if (!std::exchange(loseOne, false))
            world.spawn(remade);
    }
}

} // namespace

QStringList compileErrorsOf(const World& world, const QString& package) {
    QStringList errors = errorsOfTree(world.assets.at(package));
    for (const NodeGraph& graph : world.assets.at(package).logic.graphs)
        errors += GraphCheck(world, package, graph).errors();
    return errors;
}

QStringList compileBlueprint(World& world, const QString& package) {
    Asset& blueprint = world.assets.at(package);
    Logic& logic = blueprint.logic;
    for (Variable& variable : blueprint.variables)
        variable.compiled = true;
    blueprint.widgets.variables = variablesOfTree(blueprint, package);
    logic.compiledMembers.clear();
    for (const Signature& signature : signaturesOf(blueprint))
        logic.compiledMembers += signature.name;
    for (const Component& component : blueprint.prototype.components)
        logic.compiledMembers += component.name;
    logic.errors = compileErrorsOf(world, package);
    if (const QString forced = std::exchange(world.endings.nextCompileError, {}); !forced.isEmpty())
        logic.errors += forced;
    blueprint.compiled = logic.errors.isEmpty();
    remakeCopies(world, package);

    const QString path = textAt(assetReference(package), "refPath");
    for (const QString& error : logic.errors)
        world.log += QString("LogBlueprint: Error: [AssetLog] %1: [Compiler] %2").arg(path, error);
    if (blueprint.compiled)
        world.log += "LogBlueprint: Compiled " + path;
    return logic.errors;
}

} // namespace callsheet::demo
