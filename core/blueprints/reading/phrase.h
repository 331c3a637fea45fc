#pragma once

#include "core/blueprints/graph/graph.h"

#include <memory>

namespace callsheet::blueprints {

/// How tightly an expression holds together, loosest first.
enum class Tightness : std::uint8_t { Choice, Or, And, Not, Comparison, Sum, Product, Sign, Power, Atom };

/// The text of one expression, with what is needed to make it part of another.
struct Phrase {
    enum class Form : std::uint8_t { Other, Literal, Negation, ToFloat, ToString, Operation };

    /// In brackets if it holds together less tightly than this.
    [[nodiscard]] QString within(Tightness least) const { return tightness < least ? '(' + text + ')' : text; }

    QString text;
    Tightness tightness = Tightness::Atom;
    Form form = Form::Other;
    /// What is negated or converted, or an operation's left operand.
    std::shared_ptr<const Phrase> operand;
    /// For a string, how it is written between the quotes of an f-string.
    std::optional<QString> formatted;
};
using Phrases = std::vector<Phrase>;

/// What an input without a wire holds. An empty value is its type's zero.
Phrase literalOf(const Pin& pin);
/// `symbol` is one of the language's operators with two operands.
Phrase operationOf(const Phrase& left, const QString& symbol, const Phrase& right);
Phrase negationOf(const Phrase& condition);
/// `object is not None`.
Phrase validityOf(const Phrase& object);
/// For the comparisons of strings that ignore their letter case.
Phrase lowerCaseOf(const Phrase& string);
/// The strings one after another: an f-string, or a sum where an f-string cannot hold them.
Phrase concatenationOf(const Phrases& strings);

QString quotedText(const QString& text);
/// The name without the characters that the language does not allow in one.
QString identifierFor(const QString& name);

} // namespace callsheet::blueprints
