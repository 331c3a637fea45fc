#pragma once

#include "core/formula/statements.h"
#include "core/materials/language/vocabulary.h"

namespace callsheet::materials {

struct CompiledFormula {
    /// Null for an output that is to have no wire.
    TermPtr term = nullptr;
    /// Where the formula first gave each term.
    QHash<TermPtr, formula::Position> positions;
};

/// What must be looked up in the editor before a formula can be compiled.
struct NamesInFormula {
    NamesInFormula(const formula::Statements& lines, const Vocabulary& vocabulary);

    /// Each may be a class, or a node of the graph.
    QStringList words;
    QStringList textures;
    /// An argument of a call. One that goes by position is named as in `#0`.
    struct Argument {
        QString function;
        QString name;
        /// What may be an asset's name; otherwise empty.
        QString text;
    };
    std::vector<Argument> arguments;
};

/// `lines` are assignments and then one value. `existing` is what `existing()` stands for, and may be null.
Result<CompiledFormula> compileFormula(const formula::Statements& lines, const Vocabulary& vocabulary, Terms& terms,
                                       TermPtr existing);

} // namespace callsheet::materials
