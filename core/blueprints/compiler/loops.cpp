#include "core/blueprints/compiler/translate.h"

#include <ranges>

namespace callsheet::blueprints::compiler {
namespace {

bool breaksOutOf(const formula::Statements& body) {
    return std::ranges::any_of(body, [](const Statement& statement) {
        const bool isLoop = statement.kind == Statement::Kind::For || statement.kind == Statement::Kind::While;
        return statement.kind == Statement::Kind::Break || (!isLoop && breaksOutOf(statement.body));
    });
}

bool waitsIn(const Statement& loop) {
    bool waits = false;
    formula::visitExpressions(loop.body,
                              [&](const Expression& one) { waits = waits || isWaitingNode(calledName(one)); });
    return waits;
}

/// A loop node starts its next round as soon as its body stops, whether that waits or has returned.
bool needsOwnBranches(const Draft& draft, const Statement& loop) {
    bool needs = waitsIn(loop);
    formula::visitStatements(loop.body, [&](const Statement& one) {
        needs = needs || (one.kind == Statement::Kind::Return && draft.head.results.empty());
    });
    return needs;
}

QStringList namesAssignedIn(const Statement& loop) {
    QStringList names;
    formula::visitStatements(loop.body, [&](const Statement& statement) {
        for (const Expression& target : statement.targets)
            names += namesAssignedBy(target);
    });
    return names;
}

void enterLoop(Draft& draft, const Statement& loop) {
    for (const QString& name : namesAssignedIn(loop))
        draft.flow.narrowed.remove(name);
    draft.beginLoop();
}

/// Compiles the body of a loop node that has just been run.
void finishLoopNode(Draft& draft, const Statement& loop, const Value& node, const Flow& before) {
    compileBlock(draft, loop.body, false);
    draft.flow = draft.endLoop().breaks;
    if (!node.isMissing() && draft.flow.isReachable())
        draft.run({node.pin.node, "Break"});
    draft.flow = before;
    for (const QString& name : namesAssignedIn(loop))
        draft.flow.narrowed.remove(name);
    if (!node.isMissing())
        draft.goOnFrom(node.pin.node, "Completed");
}

struct Round {
    std::function<Exits()> test;
    std::function<void()> begin = [] {};
    std::function<void()> advance = [] {};
};

void compileOwnLoop(Draft& draft, const Statement& loop, const Round& round) {
    if (draft.head.name == "Tick" && waitsIn(loop))
        draft.refuse("Each tick would start this loop anew while it waits. Put it in BeginPlay, or use a timer.");
    enterLoop(draft, loop);
    const int mark = draft.markNextNode();
    const Exits exits = round.test();
    draft.flow = exits.whenTrue;
    if (draft.flow.isReachable())
        round.begin();
    compileBlock(draft, loop.body, false);
    draft.flow.join(draft.loops.back().continues);
    if (draft.flow.isReachable())
        round.advance();
    draft.at = loop.at;
    if (draft.isStillAt(mark)) {
        const Value between = applyNode(draft, "Utilities|FlowControl|Sequence", {});
        if (!between.isMissing())
            draft.goOnFrom(between.pin.node, ">1");
    }
    if (!draft.goBackTo(mark) && !draft.isPostponed && draft.mistakes.empty())
        draft.refuse("This loop does nothing, and never ends.");
    draft.flow = exits.whenFalse;
    draft.flow.join(draft.endLoop().breaks);
}

/// A loop of branches that counts from `first`, in a variable of its own.
void compileCounting(Draft& draft, const Statement& loop, const Value& first, qint64 step,
                     const std::function<Value()>& stop, const std::function<void(const Value&)>& bind) {
    const auto counter = [&] { return readStorage(draft, &loop); };
    writeStorage(draft, &loop, first);
    compileOwnLoop(draft, loop,
                   {[&] { return branchOn(draft, compared(draft, counter(), step > 0 ? "<" : ">", stop())); },
                    [&] { bind(counter()); },
                    [&] { writeStorage(draft, &loop, calculated(draft, counter(), "+", Value::ofInt(step))); }});
}

void compileRange(Draft& draft, const Statement& loop, const Expression& range) {
    std::vector<Value> bounds;
    for (const Expression& operand : range.operands | std::views::drop(1))
        bounds.push_back(converted(draft, evaluate(draft, operand), {Type::Kind::Int}));
    if (bounds.size() == 1)
        bounds.insert(bounds.begin(), Value::ofInt(0));
    if (bounds.size() == 2)
        bounds.push_back(Value::ofInt(1));
    if (bounds.size() != 3 || !bounds[2].isLiteralNumber() || bounds[2].literal == 0) {
        draft.refuse("range takes a stop, or a start, a stop and a step that is written out. Otherwise use `while`.");
        return;
    }
    // A conversion is a new value, and stands for the same expression.
    if (bounds[1].origin == nullptr)
        bounds[1].origin = &range.operands[std::min<size_t>(2, range.operands.size() - 1)].at;
    const auto bind = [&](const Value& index) { assign(draft, loop.targets[0], index); };
    if (bounds[2].literal != 1 || needsOwnBranches(draft, loop)) {
        compileCounting(draft, loop, bounds[0], integerOf(bounds[2].literal), [&] { return bounds[1]; }, bind);
        return;
    }
    draft.use(bounds[0]);
    Value first = bounds[0];
    first.reads.clear();
    const Flow before = draft.flow;
    // The node reads its last index anew in each round.
    enterLoop(draft, loop);
    const Value node = applyNode(
        draft, breaksOutOf(loop.body) ? "Utilities|FlowControl|ForLoopwithBreak" : "Utilities|FlowControl|ForLoop",
        {first, calculated(draft, bounds[1], "-", Value::ofInt(1))});
    bind(node);
    finishLoopNode(draft, loop, node, before);
}

void compileEach(Draft& draft, const Statement& loop, const Expression& over, bool withIndex) {
    Value list = evaluate(draft, over);
    const void* origin = list.origin;
    list.form = list.form == Value::Form::Tuple ? Value::Form::List : list.form;
    const bool isWrittenOut = list.form == Value::Form::List;
    list = settled(draft, list);
    list.origin = origin;
    if (!list.isMissing() && !list.type.isList)
        list = draft.refuse("`for` takes a list, range or enumerate, and this is a " + list.type.spelling() + '.');
    if (isWrittenOut && !list.reads.isEmpty()) {
        writeStorage(draft, &over.constant, list);
        list = readStorage(draft, &over.constant);
    }
    // As in Python, the loop sees what its body adds to a list, but not another list of the same name.
    const bool followsVariable = list.isVariable && !namesAssignedIn(loop).contains(namesAssignedBy(over).value(0));
    const auto current = [&] {
        Value fresh = list;
        fresh.since = followsVariable ? draft.now() : list.since;
        return fresh;
    };
    const auto bind = [&](const Value& index, const Value& element) {
        assign(draft, loop.targets[0],
               withIndex ? Value{.form = Value::Form::Tuple, .parts = {index, element}} : element);
    };
    if (needsOwnBranches(draft, loop)) {
        compileCounting(
            draft, loop, Value::ofInt(0), 1, [&] { return applyNode(draft, "Utilities|Array|Length", {current()}); },
            [&](const Value& index) {
                bind(index, applyNode(draft, "Utilities|Array|Get(acopy)", {current(), index}));
            });
        return;
    }
    const Flow before = draft.flow;
    enterLoop(draft, loop);
    const Value node = applyNode(
        draft, breaksOutOf(loop.body) ? "Utilities|Array|ForEachLoopwithBreak" : "Utilities|Array|ForEachLoop",
        {current()});
    std::vector<Value> outputs = node.parts;
    outputs.resize(2);
    // The element is looked up in the list anew for each use.
    outputs[0].reads = list.reads;
    bind(outputs[1], outputs[0]);
    finishLoopNode(draft, loop, node, before);
}

} // namespace

void compileWhile(Draft& draft, const Statement& loop, const Expression& condition) {
    if (condition.kind != Expression::Kind::Comparison || !isHarmless(draft, condition) || breaksOutOf(loop.body) ||
        needsOwnBranches(draft, loop)) {
        compileOwnLoop(draft, loop, {[&] { return branchOn(draft, condition); }});
        return;
    }
    const Flow before = draft.flow;
    enterLoop(draft, loop);
    finishLoopNode(draft, loop, applyNode(draft, "Utilities|FlowControl|WhileLoop", {evaluate(draft, condition)}),
                   before);
}

void compileFor(Draft& draft, const Statement& loop, const Expression& over) {
    const QString called = calledName(over);
    if (called == "range")
        compileRange(draft, loop, over);
    else if (called == "enumerate" && over.operands.size() == 2)
        compileEach(draft, loop, over.operands[1], true);
    else
        compileEach(draft, loop, over, false);
}

} // namespace callsheet::blueprints::compiler
