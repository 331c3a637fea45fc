#pragma once

#include "app/demo/editor/play/program.h"

namespace callsheet::demo {

using Values = std::vector<Json>;

/// What one call of a function remembers, or one actor's event graph for all of play.
struct Frame {
    struct NodeState {
        Values results;
        int counter = 0;
        bool flag = false;
        bool wasEntered = false;
    };

    NodeState& stateOf(const Step& step);

    std::unordered_map<const Step*, NodeState> nodes;
    Json locals = Json::object();
    /// A function's outputs, by their pins' names.
    Json returned = Json::object();
};

/// Follows exec wires from one pin until every branch has ended or waits.
class Run {
public:
    /// The entry by which a node is reached when it asked to come back.
    static constexpr int cameBack = -1;

    Run(Game& game, Actor& self, Frame& frame) : game(game), self(self), frame(frame) {}

    void from(Step::End start);
    /// Has this pin run when what comes after it has ended.
    void push(Step::End next) { m_pending.push_back(next); }
    void dropPending() { m_pending.clear(); }
    /// Writes a changed list back to where an argument came from.
    void store(const Step::Argument& argument, Json value);
    /// The node with exec pins that is running, to which errors are put down.
    [[nodiscard]] const Step& current() const { return *m_current; }

    Game& game;
    Actor& self;
    Frame& frame;

private:
    friend class NodeCall;

    Json valueOf(const Step::Argument& argument);
    Json resultOf(const Step& step, int index);

    std::vector<Step::End> m_pending;
    const Step* m_current = nullptr;
    /// A pure node is worked out once for each node that runs and needs it.
    std::unordered_map<const Step*, Values> m_pureResults;
};

} // namespace callsheet::demo
