#include "core/blueprints/reading/flow.h"

namespace callsheet::blueprints {
namespace {

int wiredValuesOf(const Pins& pins) {
    int wires = 0;
    for (const Pin& pin : pins)
        wires += pin.isExec() ? 0 : static_cast<int>(pin.links.size());
    return wires;
}

} // namespace

bool Surroundings::stopsAt(int step) const {
    return step == follow || step == continueAt || step == breakAt || step == Flow::end;
}

QString Surroundings::jumpTo(int step) const {
    if (step == Flow::end && endReturns)
        return "return";
    if (step == continueAt)
        return "continue";
    return step == breakAt ? "break" : "";
}

Flow::Flow(const Graph& graph, const Pin& entry) : m_graph(graph), m_steps(1) {
    m_start = stepAfter(entry);
    for (int step = 1; step < size(); ++step) {
        const Node& node = *m_steps[step].node;
        const NodeRole role = m_steps[step].role;
        // A node's other inputs lead on only if nothing enters at its first, as with a Timeline's Play from Start.
        if (!m_steps[step].isMainInput && (isLoop(role) || !node.inputs[firstExecPin(node.inputs)].links.empty()))
            continue;
        const std::vector<int> exits = execPinsOf(node.outputs);
        for (const int exit : exits) {
            const int target = stepAfter(node.outputs[exit]);
            const bool comesBack = (isLoop(role) || role == NodeRole::Sequence) && exit != exits.back();
            (comesBack ? m_steps[step].inner : m_steps[step].next).push_back(target);
        }
        // A switch without a Default exit ends the chain when no case fits.
        if (role == NodeRole::Switch && !node.name.contains("Enum") && indexOfPin(node.outputs, "Default") < 0)
            m_steps[step].next.push_back(end);
    }
    sortSteps();
    for (auto step = m_sorted.rbegin(); step != m_sorted.rend(); ++step) {
        while (absorbTest(*step, true) || absorbTest(*step, false)) {
        }
        Step& one = m_steps[*step];
        for (const int next : one.next)
            one.weight = std::max(one.weight, m_steps[next].weight);
        one.weight += *step == end ? 0 : 1;
    }
    m_before.resize(m_steps.size());
    for (int step = 0; step < size(); ++step)
        for (const int next : m_steps[step].next)
            m_before[next].push_back(step);
}

int Flow::stepAfter(const Pin& exit) {
    const Pin* pin = &exit;
    for (size_t hops = 0; !pin->links.empty(); ++hops) {
        const int input = pin->links.front().index;
        const Node* node = m_graph.node(pin->links.front().node);
        if (!node || input < 0 || input >= std::ssize(node->inputs) || !node->inputs[input].isExec())
            break;
        const NodeRole role = roleOf(*node);
        const bool isCall = role == NodeRole::Call && canInline(*node);
        if ((isCall || role == NodeRole::Reroute) && hops <= m_graph.nodes().size()) {
            if (isCall)
                m_inlined.insert(node);
            pin = &node->outputs[std::max(0, firstExecPin(node->outputs))];
            continue;
        }
        const auto [number, isNew] = m_numbers.try_emplace({node, input}, size());
        if (isNew)
            m_steps.push_back({.node = node,
                               .role = role,
                               .isMainInput = input == firstExecPin(node->inputs),
                               .input = input,
                               .condition = {node}});
        return number->second;
    }
    return end;
}

bool Flow::canInline(const Node& call) const {
    const std::vector<int> exits = execPinsOf(call.outputs);
    if (exits.size() != 1 || call.outputs.size() != 2 || call.outputs[exits[0]].links.size() != 1 ||
        wiredValuesOf(call.outputs) != 1 || execPinsOf(call.inputs).size() != 1 || keepsState(call))
        return false;
    const Node* next = m_graph.node(call.outputs[exits[0]].links.front().node);
    if (!next || isLoop(roleOf(*next)) || roleOf(*next) == NodeRole::Cast || execPinsOf(next->inputs).size() != 1 ||
        next->inputs[firstExecPin(next->inputs)].links.size() != 1)
        return false;
    // The call must be the only thing that the next node works out, so that no order of evaluation can be seen.
    const Node* node = &call;
    for (int hops = 0; hops < 4; ++hops) {
        const auto output =
            std::ranges::find_if(node->outputs, [](const Pin& pin) { return !pin.isExec() && !pin.links.empty(); });
        node = m_graph.node(output->links.front().node);
        if (!node || wiredValuesOf(node->inputs) != 1)
            return false;
        if (node == next)
            return true;
        const QString title = titleOf(node->typeId);
        if (!node->isPure() || wiredValuesOf(node->outputs) != 1 || title.startsWith("Select") ||
            title.startsWith("AND") || title.startsWith("OR"))
            return false;
    }
    return false;
}

bool Flow::isOneExpression(const Node& test) const {
    if (roleOf(test) == NodeRole::Cast && wiredValuesOf(test.outputs) > 0) {
        const Node* subject = sourceOf(m_graph, test.inputs[dataPinsOf(test.inputs).front()]).node;
        return subject && !subject->isPure() && roleOf(*subject) != NodeRole::Setter;
    }
    constexpr qsizetype mostNodes = 12;
    QSet<const Node*> seen;
    for (std::vector<const Node*> open{&test}; !open.empty();) {
        const Node* node = open.back();
        open.pop_back();
        for (const Pin& pin : node->inputs) {
            const Node* source = pin.isExec() ? nullptr : sourceOf(m_graph, pin).node;
            if (!source || !(source->isPure() || isInlined(source)) ||
                (roleOf(*source) == NodeRole::Getter && !hasTarget(*source)))
                continue;
            if (seen.contains(source) || seen.size() == mostNodes)
                return false;
            seen.insert(source);
            open.push_back(source);
        }
    }
    return true;
}

void Flow::sortSteps() {
    enum class Visit : std::uint8_t { None, Open, Done };
    std::vector<Visit> visits(m_steps.size());
    m_wiresIn.resize(m_steps.size());
    std::vector<int> roots{end, m_start};
    for (const Step& step : m_steps)
        roots.insert(roots.end(), step.inner.begin(), step.inner.end());
    for (const int root : roots) {
        ++m_wiresIn[root];
        std::vector<std::pair<int, size_t>> path;
        if (visits[root] == Visit::None)
            path.emplace_back(root, 0);
        while (!path.empty()) {
            const int step = path.back().first;
            const size_t exit = path.back().second++;
            visits[step] = Visit::Open;
            if (exit == m_steps[step].next.size()) {
                visits[step] = Visit::Done;
                m_sorted.push_back(step);
                path.pop_back();
                continue;
            }
            const int next = m_steps[step].next[exit];
            ++m_wiresIn[next];
            m_steps[next].startsLoop |= visits[next] == Visit::Open;
            if (visits[next] == Visit::None)
                path.emplace_back(next, 0);
        }
    }
    std::ranges::reverse(m_sorted);
    m_places.resize(m_steps.size());
    for (int place = 0; place < size(); ++place)
        m_places[m_sorted[place]] = place;
}

bool Flow::absorbTest(int step, bool isAnd) {
    constexpr int mostTests = 8;
    Step& first = m_steps[step];
    if (!isTest(first.role) || first.next.size() != 2)
        return false;
    const int onward = isAnd ? 0 : 1;
    const int shared = first.next[1 - onward];
    Step& second = m_steps[first.next[onward]];
    if (&second == &first || !isTest(second.role) || second.next.size() != 2 || m_wiresIn[first.next[onward]] != 1 ||
        std::ranges::count(second.next, shared) != 1 || first.condition.size + second.condition.size > mostTests)
        return false;
    const Condition* leading = &second.condition;
    while (!leading->node)
        leading = &leading->parts.front();
    if (!isOneExpression(*leading->node))
        return false;
    const bool isNegated = second.next[onward] == shared;
    second.condition.isNegated = isNegated;
    first.condition = {.isAnd = isAnd,
                       .size = first.condition.size + second.condition.size,
                       .parts = {first.condition, second.condition}};
    first.next[onward] = second.next[isNegated ? 1 - onward : onward];
    second.next.clear();
    --m_wiresIn[shared];
    return true;
}

int Flow::breakOf(const Node& loop) const {
    const std::vector<int> inputs = execPinsOf(loop.inputs);
    const auto found = inputs.size() < 2 ? m_numbers.end() : m_numbers.find({&loop, inputs[1]});
    return found == m_numbers.end() ? -1 : found->second;
}

Flow::Meeting Flow::meet(const std::vector<int>& starts, const Surroundings& around, bool toTheEnd) const {
    struct Path {
        /// The start, or the latest meeting point, that it comes from.
        int origin;
        bool isMeeting = false;
    };
    Meeting meeting;
    std::map<int, Path> open;
    const auto arrive = [&](int step, int origin, bool isStart) {
        if (around.stopsAt(step))
            meeting.arrivals[step].insert(origin);
        else if (const auto [path, isNew] = open.try_emplace(m_places[step], Path{origin});
                 !isNew && (isStart || path->second.origin != origin))
            path->second = {step, true};
    };
    for (const int step : starts)
        arrive(step, step, true);
    while (!open.empty()) {
        const auto [place, path] = *open.begin();
        if (path.isMeeting)
            meeting.last = m_sorted[place];
        const int origin = path.origin;
        const bool isOnePath = std::ranges::all_of(open, [&](const auto& one) { return one.second.origin == origin; });
        if (isOnePath && !toTheEnd && (meeting.last < 0 || meeting.last == origin))
            break;
        open.erase(open.begin());
        for (const int next : m_steps[m_sorted[place]].next)
            if (m_places[next] > place || around.stopsAt(next))
                arrive(next, origin, false);
    }
    return meeting;
}

int Flow::joinOf(int step, const Surroundings& around) const {
    Meeting meeting = meet(m_steps[step].next, around, false);
    // A path that passes the meeting point by would need a jump to the end of the block.
    std::set<int>& bypasses = meeting.arrivals[around.follow];
    bypasses.erase(meeting.last);
    return bypasses.empty() || !around.jumpTo(around.follow).isEmpty() ? meeting.last : -1;
}

int Flow::exitOf(int header, const Surroundings& around) const {
    std::set<int> body{header};
    for (std::vector<int> open{header}; !open.empty();) {
        const int step = open.back();
        open.pop_back();
        for (const int before : m_before[step])
            if (m_places[before] > m_places[header] && !around.stopsAt(before) && body.insert(before).second)
                open.push_back(before);
    }
    std::vector<int> exits;
    for (const int step : body)
        for (const int next : m_steps[step].next)
            if (!body.contains(next) && std::ranges::count(exits, next) == 0)
                exits.push_back(next);
    if (exits.size() < 2)
        return exits.empty() ? -1 : exits.front();

    // Within the loop only `return` and its own `break` lead out, so any other stop must lie beyond its exit.
    Meeting meeting = meet(exits, around, true);
    if (around.endReturns)
        meeting.arrivals.erase(end);
    std::set<int> origins;
    for (const auto& [stop, paths] : meeting.arrivals)
        origins.insert(paths.begin(), paths.end());
    if (!origins.empty())
        return origins.size() == 1 ? *origins.begin() : meeting.arrivals.begin()->first;
    if (meeting.last >= 0)
        return meeting.last;
    const auto own = std::ranges::find_first_of(m_steps[header].next, exits);
    return own != m_steps[header].next.end()
               ? *own
               : std::ranges::max(exits, {}, [&](int exit) { return m_steps[exit].weight; });
}

} // namespace callsheet::blueprints
