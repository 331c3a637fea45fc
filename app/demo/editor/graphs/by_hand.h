#pragma once

#include "app/demo/editor/graphs/blueprint.h"

namespace callsheet::demo {

/// Builds and edits a Blueprint as a person would. A type is spelt as for `PinType::spelt`, and a pin as
/// `Node.Pin`. A bare node stands for its first exec pin or, if it has none, its first pin.
class HandMade {
public:
    /// Opens the Blueprint, after making it if it does not exist. All edits until the next step of the undo history
    /// are one step.
    HandMade(World& world, const QString& package, const QString& parentKey = "Actor");

    HandMade& variable(const QString& name, const QString& type, const Json& value = {}, bool editable = false);
    HandMade& component(const QString& name, const QString& className, const Json& values = Json::object(),
                        const QString& parent = {});
    /// Adds a function and goes to its graph. Its pins are spelt as for `pinsSpelt`.
    HandMade& function(const QString& name, const QString& inputs = {}, const QString& outputs = {});
    HandMade& local(const QString& name, const QString& type);
    /// Goes to another graph. At first it is the event graph.
    HandMade& in(const QString& graph);

    // These give the node's name.
    /// An override such as `ReceiveTick`, or else a custom event.
    QString event(const QString& name);
    QString componentEvent(const QString& component, const QString& event);
    /// Each of `inputs` is a pin and either its value or, after `<`, the output that it is wired to.
    QString node(const QString& id, const std::vector<std::pair<QString, QString>>& inputs = {});

    HandMade& wire(const QString& output, const QString& input);
    /// Wires each to the next.
    HandMade& chain(const QStringList& pins);
    HandMade& cut(const QString& output, const QString& input);
    HandMade& set(const QString& input, const QString& value);
    HandMade& remove(const QString& node);

    /// Gives the errors.
    QStringList compile();
    /// Compiles and saves. Throws if there are errors.
    void finish();

    /// For everything else.
    BlueprintEditor editor;

private:
    [[nodiscard]] PinName pinNamed(const QString& spelling, bool isInput) const;
    [[nodiscard]] QPoint nextPosition() const;

    World& m_world;
    QString m_graph = "EventGraph";
};

/// All that a Blueprint holds, apart from whether it is compiled or saved. The order of a pin's wires is left out.
Json stateOfBlueprint(const World& world, const QString& package);

/// Closes the editor without saving and opens it again. Assets that were never saved are gone, and Blueprints and the
/// level are as they were saved.
void restartEditor(World& world);

/// Adds to `/Game/Blueprints` the player's character `BP_Player`, with `Health` and `Heal(Amount)`, and `BP_Door`,
/// which opens and never closes. Also adds `/Game/Input/IA_Interact` and a door labelled "Cellar Door", all saved.
void addSampleBlueprints(World& world);

} // namespace callsheet::demo
