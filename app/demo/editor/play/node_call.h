#pragma once

#include "app/demo/editor/objects.h"
#include "app/demo/editor/play/game.h"

namespace callsheet::demo {

/// One node doing its work once. Values have the form of properties, and are counted without exec pins and target.
class NodeCall {
public:
    NodeCall(Run& run, const Step& step, Values& results, int entry = 0)
        : run(run), game(run.game), world(run.game.world), step(step), results(results), entry(entry) {}

    /// Reads the arguments and does the node's action. A node whose target is missing is passed over with an error.
    void perform();
    /// False, after logging the error, if the target is None or destroyed.
    bool findTarget();

    [[nodiscard]] double number(size_t index) const { return in[index].is_number() ? in[index].get<double>() : 0; }
    [[nodiscard]] qint64 whole(size_t index) const { return integerOf(in[index]); }
    [[nodiscard]] bool flag(size_t index) const { return in[index] == true; }
    [[nodiscard]] QString text(size_t index) const { return textOf(in[index]); }
    [[nodiscard]] Vector vector(size_t index) const { return vectorFrom(in[index]); }
    /// Null if the argument refers to no living actor.
    [[nodiscard]] Actor* actor(size_t index) const { return game.actorAt(in[index]); }
    /// The Blueprint's own actor if the node has no wired target. For an object outside the level it holds nothing.
    [[nodiscard]] Object target() const;
    [[nodiscard]] Frame::NodeState& state() const { return run.frame.stateOf(step); }

    /// Without either of these, running goes on by the first exit.
    void leaveBy(qsizetype exit) { m_exit = exit; }
    void stop() { m_exit = -1; }
    /// Leaves by this exit, and has the node entered again when that branch has ended.
    void branchAndComeBack(qsizetype exit);
    [[nodiscard]] Step::End next() const;

    void warn(const QString& message) const;

    Run& run;
    Game& game;
    World& world;
    const Step& step;
    Values in;
    Values& results;
    /// Which exec input it was entered by.
    int entry;

private:
    std::optional<Object> m_target;
    qsizetype m_exit = 0;
};

using NodeActions = std::map<QString, NodeAction>;

/// The action of a node that only gives one value.
template <typename Compute>
NodeAction giving(Compute compute) {
    return [compute](NodeCall& call) { call.results[0] = compute(call); };
}

NodeActions flowActions();
NodeActions memberActions();
NodeActions mathActions();
NodeActions textActions();
NodeActions arrayActions();
NodeActions worldActions();
NodeActions widgetActions();
bool isPlayable(const GraphNode& node);

/// The variable that a getter or setter names.
Json readVariable(const NodeCall& call);
void writeVariable(const NodeCall& call, Json value);
/// As the `==` node compares: texts of any kind without regard to case, and vectors with a tolerance.
bool areEqual(const Json& left, const Json& right);

} // namespace callsheet::demo
