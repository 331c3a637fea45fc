#pragma once

#include "core/formula/expression.h"

namespace callsheet::formula {

struct Token {
    /// A keyword is a symbol.
    enum class Kind : std::uint8_t { Number, Text, FormatText, Name, Symbol, End };

    Kind kind = Kind::End;
    /// A text has lost its quotes and escapes.
    QString text;
    Position at;
    /// Whether it is the first on its line, and that line does not continue another with a backslash.
    bool startsLine = false;
};

/// The last token is the end. `start` is where the source stands in a longer text.
Result<std::vector<Token>> tokensOf(const QString& source, Position start);

} // namespace callsheet::formula
