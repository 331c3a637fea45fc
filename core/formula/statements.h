#pragma once

#include "core/formula/expression.h"

#include <optional>

namespace callsheet::formula {

struct Statement {
    enum class Kind : std::uint8_t {
        /// A value on a line of its own.
        Evaluate,
        Assign,
        /// The body is a `Case` for the `if`, for each `elif`, and for the `else`.
        If,
        /// The body is a `Case` for each `case`.
        Match,
        /// Has no value for `else` and for `case _`.
        Case,
        /// The one target is a name, or a list of names.
        For,
        While,
        Return,
        Break,
        Continue,
    };

    Kind kind = Kind::Evaluate;
    Position at;
    /// `a = b = 0` has two.
    std::vector<Expression> targets;
    /// Of an assignment such as `+=`, without the `=`.
    QString operation;
    /// The type that an assignment gives its name, if any.
    QString annotation;
    std::optional<Expression> value;
    std::vector<Statement> body;
};
using Statements = std::vector<Statement>;

struct Definition {
    struct Parameter {
        QString name;
        QString annotation;
        std::optional<Expression> fallback;
    };

    QString name;
    Position at;
    QStringList decorators;
    /// Without `self`.
    std::vector<Parameter> parameters;
    /// The annotation of each result.
    QStringList results;
    Statements body;
    /// As it was written.
    QString source;
};

/// Parses a text that holds only `def`s.
Result<std::vector<Definition>> parseDefinitions(QString source);
/// Parses lines without blocks, whatever their indentation. A text on a line of its own is a value.
Result<Statements> parseLines(const QString& source);

/// Visits each statement at any depth, in the order of the text.
void visitStatements(const Statements& block, const std::function<void(const Statement&)>& visit);
/// Visits an expression and all that it holds, the operands first.
void visitExpressions(const Expression& expression, const std::function<void(const Expression&)>& visit);
/// Visits the expressions of each statement at any depth.
void visitExpressions(const Statements& block, const std::function<void(const Expression&)>& visit);

} // namespace callsheet::formula
