#pragma once

#include "core/blueprints/reading/node_roles.h"

#include <map>
#include <set>

namespace callsheet::blueprints {

/// One Branch, cast or validity check, or two conditions of which the second runs only if the first does not decide.
struct Condition {
    const Node* node = nullptr;
    bool isAnd = false;
    bool isNegated = false;
    int size = 1;
    std::vector<Condition> parts;
};

/// Which steps the text can reach from where it stands without printing them. -1 is no step.
struct Surroundings {
    [[nodiscard]] bool stopsAt(int step) const;
    /// The statement that goes to the step. Empty if there is none.
    [[nodiscard]] QString jumpTo(int step) const;

    /// What runs when the block ends.
    int follow = 0;
    int continueAt = -1;
    int breakAt = -1;
    /// False within a loop node or an early exit of a Sequence, which go on after a chain ends.
    bool endReturns = true;
};

/// The exec wires that lead on from one entry, as numbered steps, and where their paths meet.
class Flow {
public:
    /// The step at which an exit without a wire arrives.
    static constexpr int end = 0;

    struct Step {
        const Node* node = nullptr;
        NodeRole role = NodeRole::Call;
        /// Whether the wire enters at the node's first exec input.
        bool isMainInput = true;
        int input = 0;
        /// What runs instead of this step once it is done, one for each exit.
        std::vector<int> next;
        /// The chains that the node runs to their end first: a loop's body, or a Sequence's exits but the last.
        std::vector<int> inner;
        Condition condition;
        /// Whether a wire leads back to this step.
        bool startsLoop = false;
        /// Roughly how many steps follow.
        double weight = 0;
    };

    Flow(const Graph& graph, const Pin& entry);

    [[nodiscard]] int start() const { return m_start; }
    [[nodiscard]] int size() const { return static_cast<int>(m_steps.size()); }
    [[nodiscard]] const Step& operator[](int step) const { return m_steps[step]; }
    /// Whether the node is a call that is no step, since the next node's expression makes it.
    [[nodiscard]] bool isInlined(const Node* node) const { return m_inlined.contains(node); }
    /// The step that enters a loop node at its Break; -1 if there is none.
    [[nodiscard]] int breakOf(const Node& loop) const;
    /// Where the exits of a step meet again; -1 if they do not before the block ends.
    [[nodiscard]] int joinOf(int step, const Surroundings& around) const;
    /// What follows the loop that starts at this step; -1 if nothing leaves it.
    [[nodiscard]] int exitOf(int header, const Surroundings& around) const;

private:
    struct Meeting {
        int last = -1;
        /// For each step at which the text stops, the last starts or meeting points on the paths that arrive there.
        std::map<int, std::set<int>> arrivals;
    };

    int stepAfter(const Pin& exit);
    [[nodiscard]] bool canInline(const Node& call) const;
    [[nodiscard]] bool isOneExpression(const Node& test) const;
    void sortSteps();
    bool absorbTest(int step, bool isAnd);
    [[nodiscard]] Meeting meet(const std::vector<int>& starts, const Surroundings& around, bool toTheEnd) const;

    const Graph& m_graph;
    std::vector<Step> m_steps;
    std::map<std::pair<const Node*, int>, int> m_numbers;
    QSet<const Node*> m_inlined;
    int m_start = end;
    /// The steps in an order in which only the wires that close loops lead backwards, and each step's place in it.
    std::vector<int> m_sorted;
    std::vector<int> m_places;
    std::vector<int> m_wiresIn;
    std::vector<std::vector<int>> m_before;
};

} // namespace callsheet::blueprints
