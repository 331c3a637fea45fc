#pragma once

#include "core/base/json.h"

/// A small subset of Python's expressions. Python itself never runs them.
namespace callsheet::formula {

constexpr qsizetype mostBytes = 64 * 1024;
constexpr int mostDepth = 64;

struct Position {
    /// A failure that begins with the line and the column.
    [[nodiscard]] Error error(const QString& cause) const;

    int line = 1;
    int column = 1;
};

struct Expression {
    enum class Kind : std::uint8_t {
        /// For a number, `text` is how it was written.
        Constant,
        Name,
        /// A list or a tuple. `text` is its opening bracket, if it has one.
        List,
        /// An f-string. Its operands are joined.
        Joined,
        /// A field of an f-string. `text` is its format.
        Formatted,
        /// `text` is the operator.
        Unary,
        /// Operands of one precedence, with `operators` between them.
        Arithmetic,
        Comparison,
        Logic,
        /// The value, the condition and the other value.
        Conditional,
        Member,
        Index,
        /// What is called, and then the arguments.
        Call,
        NamedArgument,
    };

    /// Such as `location.x`. Empty unless this is a name or a chain of members of one.
    [[nodiscard]] QString dottedName() const;

    Kind kind = Kind::Constant;
    Position at;
    QString text;
    Json constant;
    QStringList operators;
    std::vector<Expression> operands;
};

} // namespace callsheet::formula
