#include "core/formula/parser.h"

#include "core/base/text.h"
#include "core/formula/values.h"

#include <QRegularExpression>

namespace callsheet::formula {
namespace {

using Kind = Expression::Kind;

Expression around(Expression inner, Kind kind, const Position& at, const QString& text = {}) {
    Expression outer{.kind = kind, .at = at, .text = text};
    outer.operands.push_back(std::move(inner));
    return outer;
}

struct Level {
    Kind kind;
    QStringList operators;
};

/// The loosest first.
const std::vector<Level> levels{{Kind::Logic, {"or"}},
                                {Kind::Logic, {"and"}},
                                {Kind::Comparison, {"<", "<=", ">", ">=", "==", "!=", "in", "not in"}},
                                {Kind::Arithmetic, {"+", "-"}},
                                {Kind::Arithmetic, {"*", "/", "//", "%"}}};

} // namespace

void Parser::refuseToken(const QString& expected) {
    const QString found = peek().kind == Token::Kind::End ? "the end" : '`' + shortened(peek().text, 40) + '`';
    const QString hint = symbol() == "=" ? " Write `==` to compare." : "";
    refuse(peek().at.error(QString("Expected %1, but found %2.%3").arg(expected, found, hint)));
}

Result<Expression> Parser::whole() {
    Expression parsed = expression();
    if (peek().kind != Token::Kind::End)
        refuseToken("an operator or the end");
    if (m_error)
        return fail(*m_error);
    return parsed;
}

Expression Parser::expression() {
    Expression value = chain(0);
    const Position at = peek().at;
    if (!take("if"))
        return value;
    Expression choice = around(std::move(value), Kind::Conditional, at);
    choice.operands.push_back(chain(0));
    expect("else");
    choice.operands.push_back(deeper([this] { return expression(); }));
    return choice;
}

Expression Parser::operandAt(size_t level) {
    if (level == levels.size())
        return unary();
    const Position at = peek().at;
    if (levels[level].kind == Kind::Comparison && take("not"))
        return around(deeper([&] { return operandAt(level); }), Kind::Unary, at, "not");
    return chain(level);
}

Expression Parser::chain(size_t level) {
    Expression first = operandAt(level + 1);
    Expression joined = around(std::move(first), levels[level].kind, peek().at);
    for (;;) {
        static const QHash<QString, QString> pairs{{"not in", "not in"}, {"is not", "!="}};
        const QString pair = pairs.value(symbol() + ' ' + symbol(1));
        const QString single = symbol() == "is" ? "==" : symbol();
        const QString next = pair.isEmpty() ? single : pair;
        if (!levels[level].operators.contains(next))
            break;
        m_next += pair.isEmpty() ? 1 : 2;
        joined.operators += next;
        joined.operands.push_back(operandAt(level + 1));
    }
    return joined.operators.isEmpty() ? std::move(joined.operands[0]) : std::move(joined);
}

Expression Parser::unary() {
    const Token sign = peek();
    if (take("-") || take("+"))
        return around(deeper([this] { return unary(); }), Kind::Unary, sign.at, sign.text);
    Expression base = postfix();
    const Position at = peek().at;
    if (!take("**"))
        return base;
    Expression power = around(std::move(base), Kind::Arithmetic, at);
    power.operators += "**";
    power.operands.push_back(deeper([this] { return unary(); }));
    return power;
}

Expression Parser::postfix() {
    const int depth = m_depth;
    const int deepestBefore = std::exchange(m_deepest, depth);
    Expression value = atom();
    // Each member, index or call stands above all that its atom holds.
    m_depth = m_deepest;
    for (; symbol() == "." || symbol() == "[" || symbol() == "("; descend()) {
        const Position at = value.at;
        if (take(".")) {
            if (peek().kind != Token::Kind::Name)
                refuseToken("a member's name");
            value = around(std::move(value), Kind::Member, at, peek().text);
            ++m_next;
        } else if (take("[")) {
            value = around(std::move(value), Kind::Index, at);
            value.operands.push_back(deeper([this] { return expression(); }));
            expect("]");
        } else {
            expect("(");
            value = around(std::move(value), Kind::Call, at);
            items(value, ")");
        }
    }
    m_depth = depth;
    m_deepest = std::max(m_deepest, deepestBefore);
    return value;
}

bool Parser::items(Expression& owner, const QString& closing) {
    bool hasComma = false;
    while (symbol() != closing && !m_error) {
        const Token first = peek();
        const bool isNamed = owner.kind == Kind::Call && first.kind == Token::Kind::Name && symbol(1) == "=";
        m_next += isNamed ? 2 : 0;
        Expression item = deeper([this] { return expression(); });
        owner.operands.push_back(isNamed ? around(std::move(item), Kind::NamedArgument, first.at, first.text)
                                         : std::move(item));
        if (!take(","))
            break;
        hasComma = true;
    }
    expect(closing);
    return hasComma;
}

Expression Parser::atom() {
    // Models also write the constants as JSON has them.
    static const QHash<QString, Json> constants{{"True", true}, {"False", false}, {"None", nullptr},
                                                {"true", true}, {"false", false}, {"null", nullptr}};
    const Token token = peek();
    if (take("(") || take("[")) {
        Expression list{.kind = Kind::List, .at = token.at, .text = token.text};
        const bool hasComma = items(list, token.text == "(" ? ")" : "]");
        const bool isGroup = token.text == "(" && !hasComma && list.operands.size() == 1;
        return isGroup ? std::move(list.operands[0]) : std::move(list);
    }
    if (token.kind == Token::Kind::Symbol || token.kind == Token::Kind::End) {
        refuseToken("a value");
        return {};
    }
    ++m_next;
    if (token.kind == Token::Kind::FormatText)
        return formatText(token);
    if (token.kind == Token::Kind::Text)
        return {.at = token.at, .constant = token.text};
    if (token.kind == Token::Kind::Number) {
        const auto number = finite(token.text.toDouble());
        if (!number)
            refuse(token.at.error(number.error().message));
        return {.at = token.at, .text = token.text, .constant = number.value_or(Json())};
    }
    if (constants.contains(token.text))
        return {.at = token.at, .constant = constants[token.text]};
    return {.kind = Kind::Name, .at = token.at, .text = token.text};
}

Expression Parser::formatText(const Token& token) {
    static const QRegularExpression piece(R"([^{}]++|(\{\{|\}\})|\{([^{}]+?)(?::([0-9.]*[dfgs%]?))?\}|([{}]))");
    Expression joined{.kind = Kind::Joined, .at = token.at};
    for (const auto& match : piece.globalMatch(token.text)) {
        const Position at{token.at.line, token.at.column + 3 + static_cast<int>(match.capturedStart())};
        if (match.hasCaptured(4))
            refuse(at.error("A brace in an f-string has no partner."));
        if (m_error)
            break;
        if (!match.hasCaptured(2)) {
            const QString text = match.hasCaptured(1) ? match.captured().left(1) : match.captured();
            joined.operands.push_back({.at = at, .constant = text});
        } else if (auto field = parse(match.captured(2), at, m_depth + 1)) {
            joined.operands.push_back(around(std::move(*field), Kind::Formatted, at, match.captured(3)));
        } else {
            refuse(field.error());
        }
    }
    return joined;
}

Result<Expression> parse(const QString& source) {
    if (source.toUtf8().size() > mostBytes)
        return fail("A formula may have at most 64 KB.");
    return Parser::parse(source, {}, 0);
}

} // namespace callsheet::formula
