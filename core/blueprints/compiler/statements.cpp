#include "core/base/text.h"
#include "core/blueprints/compiler/translate.h"
#include "core/blueprints/reading/node_roles.h"

namespace callsheet::blueprints::compiler {
namespace {

void compileIf(Draft& draft, const Statement& statement, bool isLast) {
    Flow after;
    for (const Statement& branch : statement.body) {
        if (!draft.flow.isReachable())
            break;
        const Exits exits = branch.value ? branchOn(draft, *branch.value) : Exits{draft.flow};
        draft.flow = exits.whenTrue;
        compileBlock(draft, branch.body, isLast);
        after.join(draft.flow);
        draft.flow = exits.whenFalse;
    }
    draft.flow.join(after);
}

void compileSwitch(Draft& draft, const Statement& statement, const Value& subject, bool isLast) {
    draft.share(subject);
    // All the comparisons come first, so that no case can change what a later one compares.
    std::vector<Flow> flows;
    for (const Statement& branch : statement.body) {
        const Exits exits = branch.value
                                ? branchOn(draft, compared(draft, subject, "==", evaluate(draft, *branch.value)))
                                : Exits{draft.flow};
        flows.push_back(exits.whenTrue);
        draft.flow = exits.whenFalse;
    }
    Flow after = draft.flow;
    for (size_t index = 0; index < flows.size(); ++index) {
        draft.flow = flows[index];
        compileBlock(draft, statement.body[index].body, isLast);
        after.join(draft.flow);
    }
    draft.flow = after;
}

void compileExits(Draft& draft, const Statement& statement, const NodeType& type, int node, bool isLast) {
    QStringList exits;
    for (const Pin& pin : type.outputs)
        if (pin.isExec())
            exits += pin.name;
    // Such a node takes several of its exits, and what follows must still run once.
    const QString onlyWayOn = exits.value(onlyWayOnAmong(type.outputs));

    const Flow before = draft.flow;
    QStringList left = exits;
    Flow after;
    const auto follow = [&](const QStringList& taken, const formula::Statements& body) {
        draft.flow = Flow{.narrowed = before.narrowed};
        for (const QString& exit : taken)
            draft.flow.ends.push_back({node, exit});
        const bool goesOn = onlyWayOn.isEmpty() || taken.contains(onlyWayOn);
        compileBlock(draft, body, isLast || !goesOn);
        if (goesOn)
            after.join(draft.flow);
    };
    for (const Statement& branch : statement.body) {
        if (!branch.value) {
            follow(std::exchange(left, QStringList()), branch.body);
            continue;
        }
        const Json& constant = branch.value->constant;
        const QString name = constant.is_string() ? textOf(constant)
                             : constant.is_null() ? branch.value->text
                                                  : toText(constant);
        const qsizetype index = std::ranges::find(left, folded(name), folded) - left.begin();
        draft.at = branch.at;
        if (index < left.size())
            follow({left.takeAt(index)}, branch.body);
        else
            draft.refuse(QString("%1 is none of the exits that are left: %2.").arg(name, left.join(", ")));
    }
    for (const QString& exit : std::as_const(left))
        follow({exit}, {});
    draft.flow = after;
}

void compileMatch(Draft& draft, const Statement& statement, const Expression& subject, bool isLast) {
    const QString called = calledName(subject);
    if (subject.kind != Expression::Kind::Call || isPureBuiltIn(called) || needsBranches(subject) ||
        draft.members.callable(called) != nullptr) {
        compileSwitch(draft, statement, evaluate(draft, subject), isLast);
        return;
    }
    const auto overload = resolveCall(draft, subject);
    Value value = overload ? invoke(draft, overload->type, overload->arguments) : Value();
    if (overload && !value.isMissing() && std::ranges::count_if(overload->type.outputs, &Pin::isExec) > 1) {
        compileExits(draft, statement, overload->type, value.pin.node, isLast);
        return;
    }
    if (value.reads.contains(state::chance)) {
        writeStorage(draft, &statement, value);
        value = readStorage(draft, &statement);
    }
    compileSwitch(draft, statement, value, isLast);
}

/// Works out the calls and indexes in a target once, since `+=` and a struct's part both read it and write it.
void pinDownCalls(Draft& draft, const Expression& target) {
    const bool isPath = target.kind == Expression::Kind::Member || target.kind == Expression::Kind::Index;
    for (const Expression& operand : target.operands) {
        const bool isIndex = target.kind == Expression::Kind::Index && &operand == &target.operands.back();
        if (isIndex || (isPath && operand.kind != Expression::Kind::Member && operand.kind != Expression::Kind::Index &&
                        operand.kind != Expression::Kind::Name)) {
            const Value value = evaluate(draft, operand);
            draft.share(value);
            draft.known[&operand.at] = value;
        } else {
            pinDownCalls(draft, operand);
        }
    }
}

void compileAssignment(Draft& draft, const Statement& statement, const Expression& given) {
    if (statement.operation.isEmpty()) {
        const Value value = evaluate(draft, given);
        if (statement.targets.size() > 1)
            draft.share(value);
        for (const Expression& target : statement.targets) {
            pinDownCalls(draft, target);
            assign(draft, target, value);
        }
        return;
    }
    const Expression& target = statement.targets[0];
    pinDownCalls(draft, target);
    const Value old = evaluate(draft, target);
    assign(draft, target, calculated(draft, old, statement.operation, evaluate(draft, given)));
}

void compileValue(Draft& draft, const Expression& expression, bool isLast) {
    draft.lastCall = isLast ? &expression : nullptr;
    const size_t changesBefore = draft.now();
    const Value value = evaluate(draft, expression);
    if (value.form == Value::Form::Word)
        draft.refuse(expression.text + " is not called. Write " + expression.text + "().");
    else if (!value.isMissing() && value.form != Value::Form::Nothing && draft.now() == changesBefore)
        draft.refuse("This only gives a value, and nothing is done with it.");
}

void compileStatement(Draft& draft, const Statement& statement, bool isLast) {
    using enum Statement::Kind;
    const Expression* value = statement.value ? &*statement.value : nullptr;
    draft.at = statement.at;
    if (statement.kind == If) {
        compileIf(draft, statement, isLast);
    } else if (statement.kind == Return) {
        compileReturn(draft, value);
    } else if (value == nullptr && draft.loops.empty()) {
        draft.refuse("`break` and `continue` belong in a loop.");
    } else if (value == nullptr) {
        Draft::Loop& loop = draft.loops.back();
        (statement.kind == Break ? loop.breaks : loop.continues).join(std::exchange(draft.flow, Flow()));
    } else if (statement.kind == Assign) {
        compileAssignment(draft, statement, *value);
    } else if (statement.kind == Match) {
        compileMatch(draft, statement, *value, isLast);
    } else if (statement.kind == While) {
        compileWhile(draft, statement, *value);
    } else if (statement.kind == For) {
        compileFor(draft, statement, *value);
    } else {
        compileValue(draft, *value, isLast);
    }
}

} // namespace

void compileReturn(Draft& draft, const Expression* value) {
    const Pins& results = draft.head.results;
    const bool givesValue =
        value != nullptr && (value->kind != Expression::Kind::Constant || !value->constant.is_null());
    if (givesValue && calledName(*value) == "existing") {
        compileValue(draft, *value, true);
    } else if (givesValue && results.empty() && draft.head.graph == nullptr && !draft.head.event.isEmpty() &&
               draft.head.isFunction()) {
        draft.postpone();
    } else if (givesValue && results.empty()) {
        draft.refuse(draft.head.isFunction() ? "To return a value, the def needs its type, as in `-> int`."
                                             : "An event returns no value.");
    } else if (!results.empty()) {
        const Value given = givesValue ? evaluate(draft, *value) : Value();
        const std::vector<Value> values = results.size() > 1 ? given.parts : std::vector{given};
        if (givesValue && !given.isMissing() && values.size() != results.size())
            draft.refuse(QString("%1 has %2 results.").arg(draft.head.name).arg(results.size()));
        Arguments arguments;
        for (size_t index = 0; givesValue && index < std::min(values.size(), results.size()); ++index)
            arguments.push_back({static_cast<int>(index) + 1, values[index]});
        invoke(draft, describedNode(returnNodeId, false, results, {}), std::move(arguments), {});
    }
    draft.flow = Flow();
}

void compileBlock(Draft& draft, const formula::Statements& block, bool isLast) {
    for (size_t index = 0; index < block.size() && draft.flow.isReachable(); ++index) {
        const Statement* next = index + 1 < block.size() ? &block[index + 1] : nullptr;
        const bool returnsNext = next != nullptr && next->kind == Statement::Kind::Return && !next->value;
        compileStatement(draft, block[index], next == nullptr ? isLast : returnsNext);
    }
}

} // namespace callsheet::blueprints::compiler
