#pragma once

#include "core/blueprints/graph/body.h"

#include <QSet>

namespace callsheet::blueprints::compiler {

/// What a value depends on, and what a node changes, besides the variables that are named one by one.
namespace state {
/// Anything but the locals.
inline const QString world = "*";
/// A value with this differs each time that it is worked out.
inline const QString chance = "?";
inline QString ofMember(const QString& name) {
    return '.' + name;
}
} // namespace state

/// What an expression comes to in a graph.
struct Value {
    enum class Form : std::uint8_t {
        /// After a mistake, or while the palette has a question. Whatever uses it says nothing more.
        Missing,
        /// What a call without a result gives.
        Nothing,
        Pin,
        /// Null for `None`, and a list of numbers for a vector or a colour.
        Literal,
        /// A name that is no member. The pin that takes it may know it as a class, an asset or an enum's value.
        Word,
        Self,
        Tuple,
        List,
    };

    static Value of(Json literal, Type type) {
        return {.form = Form::Literal, .type = std::move(type), .literal = std::move(literal)};
    }
    static Value ofInt(qint64 number) { return of(number, {Type::Kind::Int}); }
    [[nodiscard]] bool isMissing() const { return form == Form::Missing; }
    [[nodiscard]] bool isNone() const { return form == Form::Literal && literal.is_null(); }
    [[nodiscard]] bool isLiteralNumber() const { return form == Form::Literal && literal.is_number(); }

    Form form = Form::Missing;
    Type type;
    Body::End pin;
    Json literal;
    /// Of a tuple or a list, or all the outputs of a node that has several.
    std::vector<Value> parts;
    /// A pure node is worked out anew for each use, so it is right only until one of these changes.
    QSet<QString> reads;
    /// How many changes there had been when it was meant.
    size_t since = 0;
    /// The expression or the local that must be stored if it has gone stale.
    const void* origin = nullptr;
    /// Whether the pin is a variable itself, which a node can change.
    bool isVariable = false;
};

} // namespace callsheet::blueprints::compiler
