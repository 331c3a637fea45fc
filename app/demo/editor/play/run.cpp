#include "app/demo/editor/play/run.h"

#include "app/demo/editor/play/node_call.h"

namespace callsheet::demo {

Frame::NodeState& Frame::stateOf(const Step& step) {
    const auto [entry, isNew] = nodes.try_emplace(&step);
    if (isNew)
        entry->second.results = step.zeroResults;
    return entry->second;
}

void Run::from(Step::End start) {
    push(start);
    while (!m_pending.empty()) {
        const Step::End next = m_pending.back();
        m_pending.pop_back();
        if (next.step == nullptr)
            continue;
        m_current = next.step;
        game.scripts.countStep(*m_current);
        m_pureResults.clear();
        NodeCall call(*this, *next.step, frame.stateOf(*next.step).results, next.index);
        call.perform();
        push(call.next());
    }
}

Json Run::valueOf(const Step::Argument& argument) {
    Json value =
        argument.source.step == nullptr ? argument.literal : resultOf(*argument.source.step, argument.source.index);
    if (value.is_number_float() && argument.pin->type.name == u"single")
        return static_cast<float>(value.get<double>());
    return value;
}

Json Run::resultOf(const Step& step, int index) {
    // A setter's output is a getter, and a loop's element is looked up anew, each time that they are read.
    if (step.node->action == u"set") {
        Values results = step.zeroResults;
        NodeCall call(*this, step, results);
        return call.findTarget() ? readVariable(call) : results[0];
    }
    if (index == 0 && step.node->action == u"ForEachLoop") {
        const Json list = valueOf(step.arguments[0]);
        const auto place = frame.stateOf(step).results[1].get<size_t>();
        return place < list.size() ? list[place] : step.zeroResults[0];
    }
    if (!step.pure) {
        const Values& results = frame.stateOf(step).results;
        return index < std::ssize(results) ? results[index] : Json();
    }
    const auto [entry, isNew] = m_pureResults.try_emplace(&step, step.zeroResults);
    Values& results = entry->second;
    if (isNew)
        NodeCall(*this, step, results).perform();
    return index < std::ssize(results) ? results[index] : Json();
}

void Run::store(const Step::Argument& argument, Json value) {
    const Step* source = argument.source.step;
    if (source == nullptr)
        return;
    if (source->node->kind == "Knot") {
        store(source->arguments[0], std::move(value));
    } else if (source->node->kind.startsWith("Variable")) {
        Values unused;
        if (NodeCall call(*this, *source, unused); call.findTarget())
            writeVariable(call, std::move(value));
    } else if (!source->pure) {
        frame.stateOf(*source).results[argument.source.index] = std::move(value);
    }
}

} // namespace callsheet::demo
