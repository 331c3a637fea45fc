#pragma once

#include "core/formula/tokens.h"

#include <optional>

namespace callsheet::formula {

Result<Expression> parse(const QString& source);

/// Descends by precedence. After the first mistake it sees only the end, so that every loop stops.
class Parser {
public:
    /// The last token must be the end.
    Parser(std::vector<Token> tokens, int depth) : m_tokens(std::move(tokens)), m_depth(depth) {}

    static Result<Expression> parse(const QString& source, const Position& start, int depth) {
        return tokensOf(source, start).and_then([&](std::vector<Token> tokens) {
            return Parser(std::move(tokens), depth).whole();
        });
    }

    Expression expression();
    /// The first mistake.
    [[nodiscard]] const std::optional<Error>& error() const { return m_error; }

    [[nodiscard]] const Token& peek(size_t ahead = 0) const {
        return m_error ? m_tokens.back() : m_tokens[std::min(m_next + ahead, m_tokens.size() - 1)];
    }
    [[nodiscard]] QString symbol(size_t ahead = 0) const {
        return peek(ahead).kind == Token::Kind::Symbol ? peek(ahead).text : QString();
    }
    bool take(const QString& wanted) {
        const bool isThere = symbol() == wanted;
        m_next += isThere ? 1 : 0;
        return isThere;
    }
    void refuse(Error error) { m_error = m_error.value_or(std::move(error)); }
    void refuseToken(const QString& expected);
    void expect(const QString& wanted) {
        if (!take(wanted))
            refuseToken('`' + wanted + '`');
    }
    void skip() { ++m_next; }

private:
    Result<Expression> whole();
    Expression chain(size_t level);
    Expression operandAt(size_t level);
    Expression unary();
    Expression postfix();
    Expression atom();
    Expression formatText(const Token& token);
    /// Adds what stands between commas to the operands. Gives whether there was any comma.
    bool items(Expression& owner, const QString& closing);

    void descend() {
        m_deepest = std::max(m_deepest, ++m_depth);
        if (m_depth > mostDepth)
            refuse(peek().at.error(QString("The formula is nested more than %1 deep.").arg(mostDepth)));
    }
    Expression deeper(const std::function<Expression()>& parseInner) {
        descend();
        Expression inner = m_error ? Expression() : parseInner();
        --m_depth;
        return inner;
    }

    std::vector<Token> m_tokens;
    size_t m_next = 0;
    int m_depth;
    int m_deepest = 0;
    std::optional<Error> m_error;
};

} // namespace callsheet::formula
