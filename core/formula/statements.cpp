#include "core/formula/statements.h"

#include "core/formula/parser.h"

#include <QRegularExpression>

namespace callsheet::formula {
namespace {

using StatementKind = Statement::Kind;

/// A line together with those that its brackets or a backslash join to it.
struct Line {
    Position start;
    std::vector<Token> tokens;
};

std::vector<Line> linesOf(const std::vector<Token>& tokens) {
    std::vector<Line> lines;
    int brackets = 0;
    for (const Token& token : tokens) {
        const bool isEnd = token.kind == Token::Kind::End;
        const bool isBreak = isEnd || lines.empty() || (token.startsLine && brackets <= 0);
        if (isBreak && !lines.empty()) {
            const Token last = lines.back().tokens.back();
            lines.back().tokens.push_back({.at = {last.at.line, last.at.column + static_cast<int>(last.text.size())}});
        }
        if (isEnd)
            break;
        if (isBreak)
            lines.push_back({token.at});
        lines.back().tokens.push_back(token);
        if (token.kind == Token::Kind::Symbol)
            brackets += int{token.text == "(" || token.text == "["} - int{token.text == ")" || token.text == "]"};
    }
    return lines;
}

bool isAtEnd(const Parser& line) {
    return line.peek().kind == Token::Kind::End;
}

bool takeWord(Parser& line, const char* word) {
    const Token& next = line.peek();
    const bool isThere = (next.kind == Token::Kind::Name || next.kind == Token::Kind::Symbol) && next.text == word;
    if (isThere)
        line.skip();
    return isThere;
}

Expression takeName(Parser& line) {
    const Token token = line.peek();
    if (token.kind != Token::Kind::Name)
        line.refuseToken("a name");
    line.skip();
    return {.kind = Expression::Kind::Name, .at = token.at, .text = token.text};
}

/// A value, or several with commas between them as a tuple.
Expression valuesIn(Parser& line, const std::function<Expression()>& takeOne) {
    Expression tuple{.kind = Expression::Kind::List, .at = line.peek().at};
    tuple.operands.push_back(takeOne());
    while (line.take(","))
        tuple.operands.push_back(takeOne());
    return tuple.operands.size() == 1 ? std::move(tuple.operands[0]) : std::move(tuple);
}

Expression valuesIn(Parser& line) {
    return valuesIn(line, [&] { return line.expression(); });
}

QString annotationIn(Parser& line) {
    static const QStringList endings{",", ")", "=", ":"};
    QString text;
    for (; !isAtEnd(line) && (text.count('[') > text.count(']') || !endings.contains(line.symbol())); line.skip())
        text += line.peek().text;
    if (text.isEmpty())
        line.refuseToken("a type");
    else if (text.count('[') > mostDepth)
        line.refuse(line.peek().at.error("This type is nested too deep."));
    return text;
}

Statement assignmentOrValue(Parser& line) {
    static const QStringList operations{"+=", "-=", "*=", "/=", "//=", "%=", "**="};
    Statement statement{.at = line.peek().at};
    Expression value = valuesIn(line);
    if (value.kind == Expression::Kind::Name && line.take(":"))
        statement.annotation = annotationIn(line);
    if (const QString symbol = line.symbol(); operations.contains(symbol) && line.take(symbol)) {
        statement.operation = symbol.chopped(1);
        statement.targets.push_back(std::exchange(value, valuesIn(line)));
    }
    while (statement.operation.isEmpty() && line.take("="))
        statement.targets.push_back(std::exchange(value, valuesIn(line)));
    statement.kind = statement.targets.empty() ? StatementKind::Evaluate : StatementKind::Assign;
    statement.value = std::move(value);
    return statement;
}

void addSimpleStatements(Parser& line, Statements& block) {
    static const QStringList missing{"import", "from",   "class", "try", "with",
                                     "raise",  "assert", "del",   "def", "await"};
    for (bool more = true; more && !isAtEnd(line); more = line.take(";")) {
        const Token first = line.peek();
        if (first.kind == Token::Kind::Name && missing.contains(first.text)) {
            line.refuse(first.at.error('`' + first.text + "` cannot stand in a Blueprint's event or function."));
        } else if (takeWord(line, "return")) {
            block.push_back({StatementKind::Return, first.at});
            if (!isAtEnd(line) && line.symbol() != ";")
                block.back().value = valuesIn(line);
        } else if (takeWord(line, "break") || takeWord(line, "continue")) {
            block.push_back({first.text == "break" ? StatementKind::Break : StatementKind::Continue, first.at});
        } else if (takeWord(line, "global") || takeWord(line, "nonlocal")) {
            valuesIn(line);
        } else if (!takeWord(line, "pass")) {
            Statement statement = assignmentOrValue(line);
            // A text on a line of its own is a comment.
            if (statement.kind != StatementKind::Evaluate || !statement.value || !statement.value->constant.is_string())
                block.push_back(std::move(statement));
        }
    }
    if (!isAtEnd(line))
        line.refuseToken("the end of the line");
}

class BlockParser {
public:
    explicit BlockParser(std::vector<Line> lines) : m_lines(std::move(lines)) {}

    Result<std::vector<Definition>> definitions(const QStringList& sourceLines);

private:
    [[nodiscard]] bool hasLineAt(int column) const {
        return !m_error && m_next < m_lines.size() && m_lines[m_next].start.column == column;
    }
    [[nodiscard]] bool nextStartsWith(int column, const char* word) const {
        return hasLineAt(column) && m_lines[m_next].tokens[0].text == word;
    }
    Parser takeLine() { return {m_lines[m_next++].tokens, 0}; }
    void keepError(const Parser& line) { m_error = m_error ? m_error : line.error(); }

    Definition definition();
    /// What follows the colon of a line that starts in this column.
    Statements bodyAfter(Parser& line, int column, bool ofCases = false);
    void addStatement(Statements& block, int column);
    Statement caseOf(Parser& line, int column, bool hasValue);

    std::vector<Line> m_lines;
    size_t m_next = 0;
    int m_depth = 0;
    std::optional<Error> m_error;
};

Statements BlockParser::bodyAfter(Parser& line, int column, bool ofCases) {
    Statements block;
    line.expect(":");
    const bool isInline = !isAtEnd(line) && !ofCases;
    const int inner = m_next < m_lines.size() ? m_lines[m_next].start.column : 0;
    if (isInline)
        addSimpleStatements(line, block);
    else if (inner <= column || !isAtEnd(line))
        line.refuse(line.peek().at.error("An indented block must follow."));
    else if (m_depth >= mostDepth)
        line.refuse(line.peek().at.error(QString("The logic is nested more than %1 deep.").arg(mostDepth)));
    keepError(line);
    ++m_depth;
    while (!isInline && hasLineAt(inner)) {
        if (!ofCases) {
            addStatement(block, inner);
            continue;
        }
        Parser next = takeLine();
        if (!takeWord(next, "case"))
            next.refuseToken("`case`");
        block.push_back(caseOf(next, inner, !takeWord(next, "_")));
    }
    --m_depth;
    if (!m_error && m_next < m_lines.size() && m_lines[m_next].start.column > column)
        m_error = m_lines[m_next].start.error("This line's indentation matches no block.");
    return block;
}

Statement BlockParser::caseOf(Parser& line, int column, bool hasValue) {
    Statement branch{StatementKind::Case, line.peek().at};
    if (hasValue)
        branch.value = line.expression();
    branch.body = bodyAfter(line, column);
    return branch;
}

void BlockParser::addStatement(Statements& block, int column) {
    const std::vector<Token>& tokens = m_lines[m_next].tokens;
    const bool endsInColon = tokens[tokens.size() - 2].text == ":";
    Parser line = takeLine();
    Statement statement{.at = line.peek().at};
    if (takeWord(line, "if")) {
        statement.kind = StatementKind::If;
        statement.body.push_back(caseOf(line, column, true));
        while (statement.body.back().value && (nextStartsWith(column, "elif") || nextStartsWith(column, "else"))) {
            Parser next = takeLine();
            const bool isElse = next.take("else");
            statement.body.push_back(caseOf(next, column, !isElse && takeWord(next, "elif")));
        }
    } else if (takeWord(line, "while")) {
        statement = caseOf(line, column, true);
        statement.kind = StatementKind::While;
    } else if (takeWord(line, "for")) {
        statement.kind = StatementKind::For;
        const bool inBrackets = line.take("(");
        statement.targets.push_back(valuesIn(line, [&] { return takeName(line); }));
        if (inBrackets)
            line.expect(")");
        line.expect("in");
        statement.value = line.expression();
        statement.body = bodyAfter(line, column);
    } else if (endsInColon && takeWord(line, "match")) {
        statement.kind = StatementKind::Match;
        statement.value = line.expression();
        statement.body = bodyAfter(line, column, true);
    } else {
        addSimpleStatements(line, block);
        keepError(line);
        return;
    }
    block.push_back(std::move(statement));
}

Definition BlockParser::definition() {
    const int column = m_lines[m_next].start.column;
    Definition made{.at = m_lines[m_next].start};
    Parser line = takeLine();
    while (line.symbol() == "@" && hasLineAt(column)) {
        made.decorators += line.peek(1).text;
        line = takeLine();
    }
    if (!takeWord(line, "def"))
        line.refuse(line.peek().at.error("Logic is a list of `def`s. Members go in `variables` and `components`."));
    made.name = takeName(line).text;
    line.expect("(");
    for (bool more = true; more && line.symbol() != ")"; more = line.take(",")) {
        Definition::Parameter parameter{takeName(line).text};
        if (line.take(":"))
            parameter.annotation = annotationIn(line);
        if (line.take("="))
            parameter.fallback = line.expression();
        if (parameter.name != "self")
            made.parameters.push_back(std::move(parameter));
    }
    line.expect(")");
    const QString result = line.take("->") ? annotationIn(line) : "None";
    if (result.startsWith("tuple[", Qt::CaseInsensitive))
        made.results = result.mid(6).chopped(result.endsWith(']') ? 1 : 0).split(',');
    else if (result != "None")
        made.results += result;
    made.body = bodyAfter(line, column);
    return made;
}

Result<std::vector<Definition>> BlockParser::definitions(const QStringList& sourceLines) {
    std::vector<Definition> all;
    while (!m_error && m_next < m_lines.size()) {
        // What a module would give is there without it, and any other name of it is refused where it is used.
        if (const int column = m_lines[m_next].start.column;
            nextStartsWith(column, "import") || nextStartsWith(column, "from")) {
            ++m_next;
            continue;
        }
        Definition made = definition();
        const int lastLine = m_lines[m_next - 1].tokens.back().at.line;
        made.source = sourceLines.mid(made.at.line - 1, lastLine - made.at.line + 1).join('\n') + '\n';
        all.push_back(std::move(made));
    }
    if (m_error)
        return fail(*m_error);
    return all;
}

} // namespace

Result<std::vector<Definition>> parseDefinitions(QString source) {
    static const QRegularExpression fence(R"(^[ \t]*```\w*[ \t]*$)", QRegularExpression::MultilineOption);
    static const QRegularExpression leadingTab(R"((?:^|\G) *\K\t)", QRegularExpression::MultilineOption);
    if (source.toUtf8().size() > mostBytes)
        return fail("Logic may have at most 64 KB. Send it in several calls.");
    source.remove('\r').remove(QChar::ByteOrderMark).remove(fence).replace(leadingTab, "    ");
    return tokensOf(source, {}).and_then([&](const std::vector<Token>& tokens) {
        return BlockParser(linesOf(tokens)).definitions(source.split('\n'));
    });
}

Result<Statements> parseLines(const QString& source) {
    if (source.toUtf8().size() > mostBytes)
        return fail("A formula may have at most 64 KB.");
    const auto tokens = tokensOf(source, {});
    if (!tokens)
        return fail(tokens.error());
    Statements block;
    for (Line& each : linesOf(*tokens)) {
        Parser line(std::move(each.tokens), 0);
        for (bool more = true; more && !isAtEnd(line); more = line.take(";")) {
            takeWord(line, "return");
            block.push_back(assignmentOrValue(line));
        }
        if (!isAtEnd(line))
            line.refuseToken("an operator or the end of the line");
        if (const auto& error = line.error())
            return fail(*error);
    }
    return block;
}

void visitStatements(const Statements& block, const std::function<void(const Statement&)>& visit) {
    for (const Statement& statement : block) {
        visit(statement);
        visitStatements(statement.body, visit);
    }
}

void visitExpressions(const Expression& expression, const std::function<void(const Expression&)>& visit) {
    for (const Expression& operand : expression.operands)
        visitExpressions(operand, visit);
    visit(expression);
}

void visitExpressions(const Statements& block, const std::function<void(const Expression&)>& visit) {
    visitStatements(block, [&](const Statement& statement) {
        if (statement.value)
            visitExpressions(*statement.value, visit);
        for (const Expression& target : statement.targets)
            visitExpressions(target, visit);
    });
}

} // namespace callsheet::formula
