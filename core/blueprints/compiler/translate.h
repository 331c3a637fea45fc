#pragma once

#include "core/blueprints/compiler/draft.h"

/// The parts of the compiler, which call each other. Each adds its nodes to the draft.
namespace callsheet::blueprints::compiler {

using formula::Expression;
using formula::Statement;

// nodes.cpp

/// A value for the input of this index.
struct Argument {
    int pin = 0;
    Value value;
};
using Arguments = std::vector<Argument>;

/// Adds the node, feeds it, and runs it unless it is pure. `changes` is what running it may change. The flow goes on
/// from its first exit. The value's pin names the node even if it has no output.
Value invoke(Draft& draft, const NodeType& type, Arguments arguments, const QString& changes = state::world);
/// `invoke` for a built-in node, whose data inputs take the values in order.
Value applyNode(Draft& draft, const QString& id, const std::vector<Value>& values, const QString& changes = {});
/// A member of the Blueprint itself, or any other node whose pins follow from what it is about.
NodeType describedNode(const QString& id, bool isPure, Pins inputs, Pins outputs);

// conversions.cpp

/// How far the value is from the type: 0 if it has it, and negative if it cannot be given it.
std::optional<int> distanceTo(Draft& draft, const Value& value, const Type& type);
Value converted(Draft& draft, const Value& value, const Type& type);
/// Gives a tuple or a list the type that it has by itself, and refuses a word or nothing.
Value settled(Draft& draft, const Value& value);
/// As an output pin, for an input that takes no literal.
Value wired(Draft& draft, const Value& value);
/// The type that holds values of both. Unknown if there is none.
Type commonTypeOf(Draft& draft, const Type& one, const Type& other);
QString unknownName(const Draft& draft, const QString& name);

// structs.cpp

/// From its parts in the order of its Make node. A part that is `Nothing` keeps that node's default.
Value madeStruct(Draft& draft, const QString& name, const std::vector<Value>& parts);
Value partOf(Draft& draft, const Value& whole, const QString& part);
Value withPart(Draft& draft, const Value& whole, const QString& part, const Value& value);
Value madeList(Draft& draft, const std::vector<Value>& items, const Type& element);

// operators.cpp

Value calculated(Draft& draft, const Value& left, const QString& symbol, const Value& right);
Value compared(Draft& draft, const Value& left, const QString& symbol, const Value& right);
Value negated(Draft& draft, const Value& value);
Value appended(Draft& draft, const Value& left, const Value& right);

// expressions.cpp

Value evaluate(Draft& draft, const Expression& expression);
/// Counts a negative literal from the list's end.
Value indexInto(Draft& draft, const Value& list, const Value& index);

// variables.cpp

/// Leaves in the draft only the names that are locals, and gives the parameters their pins.
void declareLocals(Draft& draft);
Value readName(Draft& draft, const QString& name, bool mayBeLocal);
void assign(Draft& draft, const Expression& target, const Value& value);
/// The variable that stores an expression or a local.
void writeStorage(Draft& draft, const void* key, const Value& value);
Value readStorage(Draft& draft, const void* key);
/// Has a local's or an expression's variable take values of this type too.
void widenStorage(Draft& draft, const void* key, const Type& type);

// overloads.cpp

struct Call {
    QString title;
    std::optional<Value> target;
    /// A positional one has no name.
    std::vector<std::pair<QString, Value>> arguments;
    /// Whether only a variable of the parent class will do.
    bool onlyVariables = false;
};
struct Overload {
    NodeType type;
    Arguments arguments;
};
/// Whether the palette has a node of this title at all.
std::optional<bool> paletteHas(Draft& draft, const Call& call);
/// Nothing after a mistake, or while the palette has a question.
std::optional<Overload> chooseOverload(Draft& draft, const Call& call);
Result<Arguments> bindArguments(const NodeType& type, const Call& call);

// calls.cpp and built_ins.cpp

Value evaluateCall(Draft& draft, const Expression& expression);
/// The node of a call with its arguments, for a `match`.
std::optional<Overload> resolveCall(Draft& draft, const Expression& expression);
Value callNode(Draft& draft, const Call& call);
/// Whether this is a function of the language that has no effect, such as `min`.
bool isPureBuiltIn(const QString& name);
/// Nothing if the language has no such function.
std::optional<Value> callBuiltIn(Draft& draft, const Call& call);

// conditions.cpp

struct Exits {
    Flow whenTrue;
    Flow whenFalse;
};
/// Leaves nothing reachable.
Exits branchOn(Draft& draft, const Expression& condition);
Exits branchOn(Draft& draft, const Value& condition);
/// Whether working it out can neither change anything nor fail, so that it need not be skipped.
bool isHarmless(const Draft& draft, const Expression& expression);
/// Whether it is a cast or a check of validity.
bool needsBranches(const Expression& expression);
/// True or false, by way of branches and a variable.
Value truthOf(Draft& draft, const void* key, const Exits& exits);

// statements.cpp and loops.cpp

/// `isLast` is whether nothing runs after the block.
void compileBlock(Draft& draft, const formula::Statements& block, bool isLast);
/// Adds a Return node where the function has results.
void compileReturn(Draft& draft, const Expression* value);
void compileWhile(Draft& draft, const Statement& loop, const Expression& condition);
void compileFor(Draft& draft, const Statement& loop, const Expression& over);

} // namespace callsheet::blueprints::compiler
