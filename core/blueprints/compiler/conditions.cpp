#include "core/base/text.h"
#include "core/blueprints/compiler/translate.h"

namespace callsheet::blueprints::compiler {
namespace {

Exits swapped(Exits exits) {
    std::swap(exits.whenTrue, exits.whenFalse);
    return exits;
}

/// The two exits of the node that has just been run. If it is missing, both ways stay open.
Exits exitsOf(Draft& draft, const Value& node) {
    Exits exits{draft.flow, draft.flow};
    if (!node.isMissing())
        exits.whenFalse.ends = {{node.pin.node, ">1"}};
    draft.flow.ends.clear();
    return exits;
}

bool isNone(const Expression& expression) {
    return expression.kind == Expression::Kind::Constant && expression.constant.is_null();
}

Exits branchOnValidity(Draft& draft, const Value& value) {
    if (!value.isMissing() && !value.type.is(Type::Kind::Object))
        return exitsOf(draft, draft.refuse("Only an object can be None, and this is a " + value.type.spelling() + '.'));
    // The id names both a macro and a pure function.
    const Value check = applyNode(draft, "Utilities|IsValid", {value});
    return check.form == Value::Form::Pin ? branchOn(draft, check) : exitsOf(draft, check);
}

/// The cast's output, once it has been run.
Value castTo(Draft& draft, const Value& object, const Expression& named) {
    const QString name = named.constant.is_string() ? textOf(named.constant) : named.text;
    const auto path = draft.palette.classPath(name);
    if (path && path->isEmpty())
        return draft.refuse("There is no class " + name + '.');
    if (!path || object.isMissing())
        return {};
    const QString className = classNameIn(*path);
    NodeType cast = describedNode("Utilities|Casting|CastTo" + className, false, {{"#0", Type::objectOf("Object")}},
                                  {{"#0", Type::objectOf(className)}});
    return invoke(draft, cast, {{1, object}}, {});
}

Exits branchOnClass(Draft& draft, const Expression& call) {
    if (call.operands.size() != 3)
        return exitsOf(draft, draft.refuse("isinstance takes an object and a class."));
    const Value object = settled(draft, evaluate(draft, call.operands[1]));
    const Expression& classes = call.operands[2];
    if (classes.kind == Expression::Kind::List) {
        Exits any{.whenFalse = draft.flow};
        for (const Expression& named : classes.operands) {
            draft.flow = any.whenFalse;
            const Exits exits = exitsOf(draft, castTo(draft, object, named));
            any.whenTrue.join(exits.whenTrue);
            any.whenFalse = exits.whenFalse;
        }
        return any;
    }
    const Value cast = castTo(draft, object, classes);
    Exits exits = exitsOf(draft, cast);
    for (const QString& name : namesAssignedBy(call.operands[1]))
        exits.whenTrue.narrowed[name] = cast;
    return exits;
}

/// Goes on to the next of several conditions only while the outcome is open.
Exits branchOnEach(Draft& draft, size_t count, bool needsAll, const std::function<Exits(size_t)>& branch) {
    Flow decided;
    for (size_t index = 0; index < count; ++index) {
        const Exits exits = branch(index);
        decided.join(needsAll ? exits.whenFalse : exits.whenTrue);
        draft.flow = needsAll ? exits.whenTrue : exits.whenFalse;
    }
    const Flow open = std::exchange(draft.flow, Flow());
    return needsAll ? Exits{open, decided} : Exits{decided, open};
}

Exits branchOnChain(Draft& draft, const Expression& chain) {
    Value left = evaluate(draft, chain.operands[0]);
    return branchOnEach(draft, chain.operators.size(), true, [&](size_t index) {
        const Value right = evaluate(draft, chain.operands[index + 1]);
        draft.share(right);
        return branchOn(
            draft, compared(draft, std::exchange(left, right), chain.operators[static_cast<qsizetype>(index)], right));
    });
}

/// Whether it is sure to be true or false, with no branch of its own.
bool isPlainTruth(const Draft& draft, const Expression& expression) {
    if (expression.kind == Expression::Kind::Logic ||
        (expression.kind == Expression::Kind::Unary && expression.text == "not"))
        return std::ranges::all_of(expression.operands,
                                   [&](const Expression& one) { return isPlainTruth(draft, one); });
    const QString name = namesAssignedBy(expression).value(0);
    const auto member = draft.locals.contains(name) ? std::nullopt : draft.members.value(name);
    return (member && member->type.is(Type::Kind::Bool)) ||
           (expression.kind == Expression::Kind::Comparison && expression.operands.size() == 2 &&
            !needsBranches(expression));
}

} // namespace

bool needsBranches(const Expression& expression) {
    const QString called = folded(calledName(expression));
    return called == "isinstance" || (called == "isvalid" && expression.operands.size() == 2) ||
           (expression.kind == Expression::Kind::Comparison && expression.operands.size() == 2 &&
            expression.operators[0].endsWith('=') && std::ranges::any_of(expression.operands, isNone));
}

bool isHarmless(const Draft& draft, const Expression& expression) {
    bool harmless = true;
    formula::visitExpressions(expression, [&](const Expression& part) {
        using enum Expression::Kind;
        const QString called = calledName(part);
        // Dividing by zero and reading from nothing or past a list's end are reported in play.
        const bool mayFail =
            part.kind == Index ||
            (part.kind == Member && part.dottedName() != "self." + part.text && part.text.size() > 1) ||
            (part.kind == Arithmetic && (part.operators.join(QString()).contains('/') || part.operators.contains("%")));
        const bool runsNodes =
            needsBranches(part) || part.kind == Conditional || (part.kind == Comparison && part.operands.size() > 2) ||
            ((part.kind == Logic || (part.kind == Unary && part.text == "not")) && !isPlainTruth(draft, part)) ||
            (part.kind == Call &&
             (!isPureBuiltIn(called) || called == "sqrt" || draft.members.callable(called) != nullptr));
        harmless = harmless && !mayFail && !runsNodes;
    });
    return harmless;
}

Exits branchOn(Draft& draft, const Value& condition) {
    Value truth = settled(draft, condition);
    if (truth.type.is(Type::Kind::Object))
        return branchOnValidity(draft, truth);
    if (truth.form == Value::Form::Literal && truth.literal.is_boolean()) {
        const Exits always{std::exchange(draft.flow, Flow())};
        return truth.literal == true ? always : swapped(always);
    }
    if (truth.type.isList)
        truth = applyNode(draft, "Utilities|Array|Length", {truth});
    else if (truth.type.isWords())
        truth = applyNode(draft, "Utilities|String|Len", {truth});
    return exitsOf(draft, applyNode(draft, "Utilities|FlowControl|Branch", {truth}));
}

Exits branchOn(Draft& draft, const Expression& condition) {
    const auto& operands = condition.operands;
    draft.at = condition.at;
    if (condition.kind == Expression::Kind::Unary && condition.text == "not")
        return swapped(branchOn(draft, operands[0]));
    if (needsBranches(condition) && condition.kind == Expression::Kind::Comparison) {
        const Exits valid =
            branchOnValidity(draft, settled(draft, evaluate(draft, operands[isNone(operands[0]) ? 1 : 0])));
        return condition.operators[0] == "==" ? swapped(valid) : valid;
    }
    if (needsBranches(condition))
        return folded(calledName(condition)) == "isvalid"
                   ? branchOnValidity(draft, settled(draft, evaluate(draft, operands[1])))
                   : branchOnClass(draft, condition);
    if (condition.kind == Expression::Kind::Comparison && operands.size() > 2)
        return branchOnChain(draft, condition);
    const bool fitsOneBranch =
        condition.kind != Expression::Kind::Logic ||
        (isPlainTruth(draft, condition) && std::all_of(operands.begin() + 1, operands.end(),
                                                       [&](const Expression& one) { return isHarmless(draft, one); }));
    if (fitsOneBranch)
        return branchOn(draft, evaluate(draft, condition));
    return branchOnEach(draft, operands.size(), condition.operators[0] == "and",
                        [&](size_t index) { return branchOn(draft, operands[index]); });
}

Value truthOf(Draft& draft, const void* key, const Exits& exits) {
    Flow after;
    for (const bool truth : {true, false}) {
        draft.flow = truth ? exits.whenTrue : exits.whenFalse;
        if (draft.flow.isReachable())
            writeStorage(draft, key, Value::of(truth, {Type::Kind::Bool}));
        after.join(draft.flow);
    }
    draft.flow = after;
    return readStorage(draft, key);
}

} // namespace callsheet::blueprints::compiler
