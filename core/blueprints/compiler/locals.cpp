#include "core/blueprints/compiler/locals.h"

#include <QSet>

namespace callsheet::blueprints::compiler {
namespace {

using formula::Expression;
using formula::Statement;

class NameCounter {
public:
    /// `assigned` holds the names that are sure to have a value at the block's start.
    void count(const formula::Statements& block, QSet<QString> assigned);

    Locals names;

private:
    NameUse& mention(const Expression& name, bool assigns);
    void read(const Expression& expression, const QSet<QString>& assigned);
    void assign(const Expression& target, const Statement& statement, QSet<QString>& assigned);
};

NameUse& NameCounter::mention(const Expression& name, bool assigns) {
    if (!names.contains(name.text))
        names[name.text] = {.key = &name, .at = name.at, .startsAssigned = assigns};
    return names[name.text];
}

void NameCounter::read(const Expression& expression, const QSet<QString>& assigned) {
    if (expression.kind == Expression::Kind::Name) {
        NameUse& use = mention(expression, false);
        ++use.reads;
        use.isReadOutside = use.isReadOutside || !assigned.contains(expression.text);
    }
    for (const Expression& operand : expression.operands)
        if (expression.kind != Expression::Kind::Call || &operand != expression.operands.data() ||
            operand.kind != Expression::Kind::Name)
            read(operand, assigned);
}

void NameCounter::assign(const Expression& target, const Statement& statement, QSet<QString>& assigned) {
    if (target.kind == Expression::Kind::List) {
        for (const Expression& one : target.operands)
            assign(one, statement, assigned);
        return;
    }
    if (target.kind != Expression::Kind::Name || !statement.operation.isEmpty())
        read(target, assigned);
    if (target.kind != Expression::Kind::Name)
        return;
    NameUse& use = mention(target, true);
    ++use.assignments;
    use.isLoopVariable = use.isLoopVariable || statement.kind == Statement::Kind::For;
    use.annotation = use.annotation.isEmpty() ? statement.annotation : use.annotation;
    assigned += target.text;
}

void NameCounter::count(const formula::Statements& block, QSet<QString> assigned) {
    for (const Statement& statement : block) {
        if (statement.value)
            read(*statement.value, assigned);
        QSet<QString> inLoop = assigned;
        const bool isLoop = statement.kind == Statement::Kind::For;
        for (const Expression& target : statement.targets)
            assign(target, statement, isLoop ? inLoop : assigned);
        count(statement.body, inLoop);
    }
}

} // namespace

Locals namesUsedIn(const formula::Definition& definition) {
    NameCounter counter;
    QSet<QString> assigned;
    for (const auto& parameter : definition.parameters) {
        counter.names[parameter.name] = {
            .key = &parameter, .at = definition.at, .isParameter = true, .startsAssigned = true, .assignments = 1};
        assigned += parameter.name;
    }
    counter.count(definition.body, assigned);
    return counter.names;
}

QStringList namesAssignedBy(const Expression& target) {
    if (target.kind == Expression::Kind::Name || target.dottedName() == "self." + target.text)
        return {target.text};
    QStringList names;
    for (const Expression& operand : target.operands)
        if (target.kind == Expression::Kind::List)
            names += namesAssignedBy(operand);
    return names;
}

} // namespace callsheet::blueprints::compiler
