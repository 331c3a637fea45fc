#pragma once

#include "core/materials/language/terms.h"

namespace callsheet::materials {

/// Does to terms what a formula's operators do to numbers, and works out constants at once. After a mistake each
/// operation still gives a term, so that its caller need not check.
class Operations {
public:
    explicit Operations(Terms& terms) : m_terms(terms) {}

    TermPtr number(double value) { return m_terms.constant({value}); }
    /// A number, or a list of one to four.
    TermPtr constant(const Result<Json>& value);
    /// What the first output of such a node gives.
    TermPtr node(const NodeClass& type, std::vector<TermPtr> inputs, const Json& values = {});
    TermPtr node(const char* kind, std::vector<TermPtr> inputs);
    TermPtr arithmetic(TermPtr left, const QString& symbol, TermPtr right);
    TermPtr vectorOf(const std::vector<TermPtr>& parts);
    /// `channels` are of `rgba`, in any order.
    TermPtr swizzle(TermPtr whole, const QString& channels);
    /// `yes` where the comparison holds, and elsewhere `no`.
    TermPtr choose(TermPtr left, const QString& symbol, TermPtr right, TermPtr yes, TermPtr no);

    /// Keeps the first cause.
    TermPtr refuse(const QString& cause);
    /// Empty if there has been no mistake.
    [[nodiscard]] const QString& mistake() const { return m_mistake; }

private:
    TermPtr power(TermPtr base, TermPtr exponent);
    void checkWidths(const NodeClass& type, const std::vector<TermPtr>& inputs);

    Terms& m_terms;
    QString m_mistake;
};

/// A constant as the formula evaluator has it.
Json valueOfConstant(TermPtr constant);

} // namespace callsheet::materials
