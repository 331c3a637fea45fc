#include "core/blueprints/reading/block_printer.h"

#include "core/blueprints/reading/hazards.h"

namespace callsheet::blueprints {
namespace {

/// From this depth on, or before so many steps, a branch's shorter side leaves by a jump where it can.
constexpr int comfortableDepth = 8;
constexpr int longBlock = 30;
/// The parser refuses text that is nested much deeper.
constexpr int deepestBlock = 40;

void addIndented(QStringList& lines, const QStringList& block) {
    for (const QString& line : block)
        lines += "    " + line;
    if (std::ranges::all_of(block, [](const QString& line) { return line.startsWith('#'); }))
        lines += "    pass";
}

void addElse(QStringList& lines, QStringList block) {
    const auto belongsToIf = [](const QString& line) {
        return line.startsWith(' ') || line.startsWith("elif ") || line == "else:";
    };
    if (block.isEmpty())
        return;
    if (block.front().startsWith("if ") && std::all_of(block.begin() + 1, block.end(), belongsToIf)) {
        block.front().prepend("el");
        lines += block;
        return;
    }
    lines += "else:";
    addIndented(lines, block);
}

void intersect(std::optional<QBitArray>& all, const std::optional<QBitArray>& one) {
    if (one)
        all = all ? *all & *one : *one;
}

Surroundings endingAt(Surroundings around, int join) {
    around.follow = join < 0 ? around.follow : join;
    return around;
}

} // namespace

BlockPrinter::BlockPrinter(const Graph& graph, const EntryPoint& entry, EntryNames& names)
    : m_graph(graph), m_entry(entry), m_names(names),
      m_flow(graph, graph.node(entry.start.node)->outputs[entry.start.index]), m_nodes(graph, m_flow, names) {}

QStringList BlockPrinter::body() {
    QStringList statements = blockFrom(m_flow.start(), {}, m_names.assigned).lines;
    if (statements.endsWith("return"))
        statements.removeLast();
    QStringList lines;
    addIndented(lines, statements);
    return lines;
}

BlockPrinter::Block BlockPrinter::blockFrom(int step, const Surroundings& around, QBitArray assigned, bool entersLoop) {
    m_names.assigned = std::move(assigned);
    Block block;
    ++m_depth;
    if (entersLoop)
        step = addStep(step, around, block.lines);
    while (step != nowhere && !around.stopsAt(step)) {
        if (m_depth > deepestBlock || m_nodes.isExhausted() || m_openLoops.contains(step) ||
            m_openNodes.contains(step)) {
            block.lines +=
                QString("# The wire goes on to %1, which is not shown here.").arg(describeNode(*m_flow[step].node));
            step = nowhere;
        } else {
            step =
                m_flow[step].startsLoop ? addWiredLoop(step, around, block.lines) : addStep(step, around, block.lines);
        }
    }
    --m_depth;
    if (step == around.follow)
        block.atEnd = m_names.assigned;
    else if (step != nowhere)
        addJump(step, around, block.lines);
    return block;
}

void BlockPrinter::addJump(int step, const Surroundings& around, QStringList& lines) {
    const QString jump = around.jumpTo(step);
    if (jump == "break")
        intersect(m_atBreak, m_names.assigned);
    lines += jump.isEmpty() ? "# The wire ends here, and the enclosing Sequence or loop node goes on." : jump;
}

void BlockPrinter::addRemarks(int step, const Surroundings& around, QStringList& lines) {
    const Flow::Step& one = m_flow[step];
    const Node& node = *one.node;
    const auto remark = [&](const QString& words) { lines += QString("# %1 %2.").arg(describeNode(node), words); };
    if (!one.isMainInput)
        remark("is entered at " + node.inputs[one.input].name.simplified());
    else if (keepsState(node)) {
        if (!m_ofOtherEntries)
            m_ofOtherEntries = nodesOfOtherEntries(m_graph, m_entry);
        if (m_printed.contains(step) || m_ofOtherEntries->contains(&node))
            remark("is one node, which other paths run too");
        else if (std::ranges::count_if(node.inputs, [](const Pin& pin) { return pin.isExec() && !pin.links.empty(); }) >
                 1)
            remark("is also entered at another pin");
    }
    m_printed += step;
    const bool goesOn = !around.endReturns || one.next != std::vector{Flow::end};
    if (goesOn && m_names.callsWaitingEvent(node))
        remark("waits, but what follows the call runs at once");
}

int BlockPrinter::addStep(int step, const Surroundings& around, QStringList& lines) {
    const Flow::Step& one = m_flow[step];
    addRemarks(step, around, lines);
    if (!one.isMainInput && one.next.empty())
        return nowhere;
    if (isTest(one.role))
        return addBranch(step, around, lines);
    if (isLoop(one.role))
        return addLoopNode(step, lines);
    if (one.role == NodeRole::Sequence)
        return addSequence(step, around, lines);
    if (one.next.size() > 1 || one.role == NodeRole::Switch)
        return addMatch(step, around, lines);
    m_nodes.addStatement(*one.node, lines);
    if (one.role == NodeRole::Result)
        return nowhere;
    return one.next.empty() ? Flow::end : one.next.front();
}

BlockPrinter::Decision BlockPrinter::decisionOf(const Condition& condition, QStringList& lines) {
    Decision decision;
    if (condition.node) {
        decision = {m_nodes.testOf(*condition.node, lines), {m_names.assigned, m_names.assigned}};
        m_names.setAssigned(*condition.node);
        decision.assigned[0] = m_names.assigned;
    } else {
        const int onward = condition.isAnd ? 0 : 1;
        const Decision first = decisionOf(condition.parts[0], lines);
        m_names.assigned = first.assigned[onward];
        decision = decisionOf(condition.parts[1], lines);
        decision.condition = operationOf(first.condition, condition.isAnd ? "and" : "or", decision.condition);
        decision.assigned[1 - onward] &= first.assigned[1 - onward];
    }
    if (condition.isNegated)
        decision = {negationOf(decision.condition), {decision.assigned[1], decision.assigned[0]}};
    return decision;
}

int BlockPrinter::addBranch(int step, const Surroundings& around, QStringList& lines) {
    const std::vector<int>& exits = m_flow[step].next;
    const Decision decision = decisionOf(m_flow[step].condition, lines);
    const int join = m_flow.joinOf(step, around);
    const Surroundings inner = endingAt(around, join);
    const auto addIf = [&](int side, const QStringList& block) {
        lines += "if " + (side == 0 ? decision.condition : negationOf(decision.condition)).text + ':';
        addIndented(lines, block);
    };
    const auto weightOf = [&](int side) { return around.stopsAt(exits[side]) ? 0 : m_flow[exits[side]].weight; };

    // The shorter side goes first. If it ends in a jump, the longer one needs no nesting.
    const int shorter = weightOf(1) < weightOf(0) ? 1 : 0;
    std::array<Block, 2> blocks;
    Block& first = blocks[shorter];
    first = blockFrom(exits[shorter], inner, decision.assigned[shorter]);
    const bool wouldNestMuch = m_depth >= comfortableDepth || weightOf(1 - shorter) > weightOf(shorter) + longBlock;
    if (join < 0 && first.atEnd && wouldNestMuch && !around.jumpTo(around.follow).isEmpty()) {
        addJump(around.follow, around, first.lines);
        first.atEnd.reset();
    }
    if (join < 0 && !first.atEnd) {
        addIf(shorter, first.lines);
        m_names.assigned = decision.assigned[1 - shorter];
        return exits[1 - shorter];
    }
    blocks[1 - shorter] = blockFrom(exits[1 - shorter], inner, decision.assigned[1 - shorter]);
    const int side = blocks[0].lines.isEmpty() && !blocks[1].lines.isEmpty() ? 1 : 0;
    addIf(side, blocks[side].lines);
    addElse(lines, blocks[1 - side].lines);
    intersect(blocks[0].atEnd, blocks[1].atEnd);
    m_names.assigned = blocks[0].atEnd.value_or(m_names.assigned);
    return blocks[0].atEnd ? inner.follow : nowhere;
}

int BlockPrinter::addMatch(int step, const Surroundings& around, QStringList& lines) {
    const Node& node = *m_flow[step].node;
    const bool isSwitch = m_flow[step].role == NodeRole::Switch;
    const bool ignoresCase = isSwitch && node.name.contains("SwitchString");
    const Phrase subject = isSwitch ? m_nodes.valuesOf(node, lines).front() : m_nodes.callOf(node, lines);
    const bool isOfNumbers = isSwitch && node.inputs[dataPinsOf(node.inputs).front()].type.isNumber();
    // Such a node may take several of its exits. Only one leads on after the `match`, and the others end in their
    // cases.
    const int wayOn = isSwitch ? -1 : onlyWayOnAmong(node.outputs);
    const Surroundings inner = wayOn < 0 ? endingAt(around, m_flow.joinOf(step, around)) : Surroundings();
    if (wayOn >= 0 && !around.endReturns)
        lines += QString("# %1 may take its other exits within a loop node or a Sequence.").arg(describeNode(node));
    const QBitArray before = m_names.assigned;
    std::optional<QBitArray> after;
    QStringList cases;
    QStringList otherwise;
    const std::vector<int> exits = execPinsOf(node.outputs);
    for (size_t exit = 0; exit < m_flow[step].next.size(); ++exit) {
        const QString name = exit < exits.size() ? node.outputs[exits[exit]].name : "Default";
        if (std::cmp_equal(exit, wayOn))
            continue;
        const Block block = blockFrom(m_flow[step].next[exit], inner, before);
        intersect(after, block.atEnd);
        QStringList& text = isSwitch && name == "Default" ? otherwise : cases;
        if (&text == &otherwise && block.lines.isEmpty() && !cases.isEmpty())
            continue;
        const QString value =
            isOfNumbers ? QString::number(name.toLongLong()) : quotedText(ignoresCase ? name.toLower() : name);
        text += QString("case %1:").arg(&text == &otherwise ? "_" : value);
        addIndented(text, block.lines);
    }
    lines += "match " + (ignoresCase ? lowerCaseOf(subject) : subject).text + ':';
    addIndented(lines, cases + otherwise);
    m_names.assigned = wayOn < 0 ? after.value_or(before) : before;
    if (wayOn >= 0)
        return m_flow[step].next[wayOn];
    return after ? inner.follow : nowhere;
}

int BlockPrinter::addSequence(int step, const Surroundings& around, QStringList& lines) {
    const Flow::Step& one = m_flow[step];
    const std::vector<int> exits = execPinsOf(one.node->outputs);
    std::vector<int> chains = one.inner;
    chains.push_back(one.next.front());
    // Exits without a wire at the end change nothing, so the one before them counts as the last.
    while (chains.size() > 1 && chains.back() == Flow::end && around.follow == Flow::end && around.continueAt < 0)
        chains.pop_back();
    m_openNodes += step;
    bool goesOn = true;
    for (size_t exit = 0; exit + 1 < chains.size() && goesOn; ++exit) {
        const Pin& pin = one.node->outputs[exits[exit]];
        const Block block = blockFrom(chains[exit], {.endReturns = false}, m_names.assigned);
        const bool standsApart = mayNotFinish(m_graph, m_names, pin);
        if (standsApart)
            lines += QString("# %1 starts %2 here.").arg(describeNode(*one.node), pin.name.simplified());
        lines += block.lines;
        if (standsApart)
            lines += QString("# %1 goes on here at once, also if the lines above wait or stop.")
                         .arg(describeNode(*one.node));
        m_names.assigned = block.atEnd.value_or(m_names.assigned);
        goesOn = block.atEnd || standsApart ||
                 std::ranges::any_of(block.lines, [](const QString& line) { return line.trimmed().startsWith('#'); });
    }
    m_openNodes -= step;
    if (chains.size() <= one.inner.size() && goesOn) {
        m_openNodes += step;
        const Block last = blockFrom(chains.back(), around, m_names.assigned);
        m_openNodes -= step;
        lines += last.lines;
        return last.atEnd ? Flow::end : nowhere;
    }
    return goesOn ? chains.back() : nowhere;
}

int BlockPrinter::addWiredLoop(int step, const Surroundings& around, QStringList& lines) {
    const Flow::Step& one = m_flow[step];
    const int exit = m_flow.exitOf(step, around);
    const Surroundings inner{.follow = step, .continueAt = step, .breakAt = exit, .endReturns = around.endReturns};
    const QBitArray before = m_names.assigned;
    auto atBreak = std::exchange(m_atBreak, std::nullopt);
    m_openLoops += step;
    QStringList preparation;
    std::optional<Decision> decision;
    if (isTest(one.role) && std::ranges::count(one.next, exit) == 1)
        decision = decisionOf(one.condition, preparation);
    if (decision && preparation.isEmpty()) {
        const int stay = one.next[0] == exit ? 1 : 0;
        lines += "while " + (stay == 0 ? decision->condition : negationOf(decision->condition)).text + ':';
        m_atBreak = decision->assigned[1 - stay];
        addIndented(lines, blockFrom(one.next[stay], inner, decision->assigned[stay]).lines);
    } else {
        lines += "while True:";
        addIndented(lines, blockFrom(step, inner, before, true).lines);
    }
    m_openLoops -= step;
    std::swap(atBreak, m_atBreak);
    m_names.assigned = atBreak.value_or(before);
    return atBreak ? exit : nowhere;
}

int BlockPrinter::addLoopNode(int step, QStringList& lines) {
    const Node& loop = *m_flow[step].node;
    lines += hazardsOfLoop(m_graph, m_names, loop);
    QStringList eachRound;
    const QString head = m_nodes.headOfLoop(loop, lines, eachRound);
    lines += head;
    const QBitArray before = m_names.assigned;
    const auto atBreak = m_atBreak;
    m_names.setAssigned(loop);
    m_openNodes += step;
    const Surroundings inner{.continueAt = Flow::end, .breakAt = m_flow.breakOf(loop), .endReturns = false};
    addIndented(lines, eachRound + blockFrom(m_flow[step].inner.front(), inner, m_names.assigned).lines);
    m_openNodes -= step;
    m_atBreak = atBreak;
    m_names.assigned = before;
    return m_flow[step].next.front();
}

} // namespace callsheet::blueprints
