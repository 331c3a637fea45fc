#include "app/demo/editor/play/node_call.h"

namespace callsheet::demo {
namespace {

/// Counts a loop's round, and leaves by its body while `goesOn` says so. Entry 1 is Break.
void loopRound(NodeCall& call, int first, const std::function<bool(int)>& goesOn) {
    Frame::NodeState& state = call.state();
    if (call.entry == 1) {
        state.flag = true;
        call.stop();
        return;
    }
    if (call.entry != Run::cameBack) {
        state.flag = false;
        state.counter = first;
    } else if (!state.flag) {
        state.counter = static_cast<int>(qint64{state.counter} + 1);
    }
    if (!state.flag && goesOn(state.counter))
        call.branchAndComeBack(0);
    else
        call.leaveBy(1);
}

void forLoop(NodeCall& call) {
    loopRound(call, static_cast<int>(call.whole(0)), [&](int index) {
        call.results[0] = index;
        return index <= call.whole(1);
    });
}

void forEachLoop(NodeCall& call) {
    loopRound(call, 0, [&](int index) {
        const bool inRange = index < std::ssize(call.in[0]);
        if (inRange)
            call.results[1] = index;
        return inRange;
    });
}

void sequence(NodeCall& call) {
    for (size_t index = call.step.exits.size() - 1; index > 0; --index)
        call.run.push(call.step.exits[index]);
}

/// Whether a node that can be shut is shut now; `atFirst` decides until it has been entered once.
bool& isShut(const NodeCall& call, bool atFirst) {
    Frame::NodeState& state = call.state();
    if (!std::exchange(state.wasEntered, true))
        state.flag = atFirst;
    return state.flag;
}

void doOnce(NodeCall& call) {
    if (std::exchange(isShut(call, call.flag(0)), call.entry == 0) || call.entry != 0)
        call.stop();
}

void doSeveralTimes(NodeCall& call) {
    const qint64 done = integerOf(call.results[0]);
    if (call.entry == 1 || done >= call.whole(0))
        call.stop();
    if (call.entry == 1 || done < call.whole(0))
        call.results[0] = call.entry == 1 ? 0 : done + 1;
}

/// Its entries are Enter, Open, Close and Toggle.
void gate(NodeCall& call) {
    bool& shut = isShut(call, call.flag(0));
    if (call.entry != 0)
        shut = call.entry == 3 ? !shut : call.entry == 2;
    if (call.entry != 0 || shut)
        call.stop();
}

/// The counter has a bit for each exit that was taken.
void multiGate(NodeCall& call) {
    int& taken = call.state().counter;
    const int exits = std::min(static_cast<int>(call.step.exits.size()), 30);
    if (call.entry == 1 || (taken == (1 << exits) - 1 && call.flag(1)))
        taken = 0;
    call.stop();
    const int start =
        call.flag(0) ? call.game.random.bounded(exits) : static_cast<int>(std::max<qint64>(call.whole(2), 0) % exits);
    for (int offset = 0; offset < exits && call.entry == 0; ++offset)
        if (const int exit = (start + offset) % exits; (taken & (1 << exit)) == 0) {
            taken |= 1 << exit;
            call.leaveBy(exit);
            return;
        }
}

void switchOn(NodeCall& call) {
    const QString selection = call.in[0].is_number() ? QString::number(call.whole(0)) : call.text(0);
    const QStringList& exits = call.step.exitNames;
    call.leaveBy(exits.indexOf(exits.contains(selection) ? selection : "Default"));
}

/// A delay that is waiting ignores being entered again, unless it restarts.
void delay(NodeCall& call, bool restarts) {
    call.stop();
    const QString key = call.step.package + ':' + call.step.node->name;
    if (!restarts && call.game.waits.has(call.run.self.name, key))
        return;
    const auto goOn = [&game = call.game, next = call.step.exits[0]](Actor& actor) {
        game.scripts.resume(actor, next);
    };
    call.game.waits.add({call.run.self.name, key, 0, goOn}, call.in.empty() ? 0 : call.number(0));
}

/// An unwired object is the Blueprint itself.
Actor* ownerOfTimer(const NodeCall& call) {
    return call.step.arguments[0].source.step == nullptr ? &call.run.self : call.actor(0);
}

/// The arguments from `timeAt` on are the time, whether it loops, one that is ignored, and a first delay.
void setTimer(NodeCall& call, Actor* owner, const QString& function, size_t timeAt) {
    const double time = call.number(timeAt);
    const auto ring = [&game = call.game, function](Actor& actor) { game.scripts.call(actor, function); };
    if (owner == nullptr || !call.game.scripts.canCall(*owner, function))
        call.world.log +=
            QString("LogBlueprintUserMessages: Warning: SetTimer passed a bad function (%1) or object").arg(function);
    else if (time <= 0)
        call.game.waits.cancel(owner->name, function.toLower());
    else
        call.game.waits.add({owner->name, function.toLower(), call.flag(timeAt + 1) ? time : 0, ring},
                            time + call.number(timeAt + 3));
}

} // namespace

NodeActions flowActions() {
    return {{"Branch", [](NodeCall& call) { call.leaveBy(call.flag(0) ? 0 : 1); }},
            {"Sequence", sequence},
            {"ForLoop", forLoop},
            {"ForEachLoop", forEachLoop},
            {"WhileLoop", [](NodeCall& call) { loopRound(call, 0, [&](int) { return call.flag(0); }); }},
            {"FlipFlop",
             [](NodeCall& call) {
                 call.results[0] = call.results[0] != true;
                 call.leaveBy(call.results[0] == true ? 0 : 1);
             }},
            {"DoOnce", doOnce},
            {"DoN", doSeveralTimes},
            {"Gate", gate},
            {"MultiGate", multiGate},
            {"switch", switchOn},
            {"stop", [](NodeCall& call) { call.stop(); }},
            // A reroute node of exec wires has no value to pass.
            {"pass", [](NodeCall& call) { call.results = call.in; }},
            {"Select", giving([](NodeCall& call) {
                 const qint64 index = call.in[2].is_boolean() ? static_cast<int>(call.flag(2)) : call.whole(2);
                 return index == 0 || index == 1 ? call.in[index] : call.results[0];
             })},
            {"Delay", [](NodeCall& call) { delay(call, false); }},
            {"DelayUntilNextTick", [](NodeCall& call) { delay(call, false); }},
            {"RetriggerableDelay", [](NodeCall& call) { delay(call, true); }},
            {"SetTimerbyFunctionName", [](NodeCall& call) { setTimer(call, ownerOfTimer(call), call.text(1), 2); }},
            {"SetTimerbyEvent",
             [](NodeCall& call) {
                 const Step* event = call.step.arguments[0].source.step;
                 setTimer(call, &call.run.self, event != nullptr ? event->node->member : "None", 1);
             }},
            {"ClearTimerbyFunctionName", [](NodeCall& call) {
                 if (const Actor* owner = ownerOfTimer(call))
                     call.game.waits.cancel(owner->name, call.text(1).toLower());
             }}};
}

} // namespace callsheet::demo
