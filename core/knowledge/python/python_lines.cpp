#include "core/knowledge/python/python_lines.h"

#include <QRegularExpression>

namespace callsheet::knowledge {
namespace {

bool isFormatPrefix(const QString& name) {
    return QStringList{"f", "fr", "rf"}.contains(name, Qt::CaseInsensitive);
}

/// The code inside an f-string's innermost braces, each piece in parentheses.
QStringList tokensInBraces(QString content) {
    static const QRegularExpression field(R"(\{([^{}]*)\})");
    QStringList tokens;
    for (const auto& match : field.globalMatch(content.remove("{{")))
        tokens += statementsOf('(' + match.captured(1) + ')').front().tokens;
    return tokens;
}

class PythonScanner {
public:
    explicit PythonScanner(QString script) : m_text(script.remove('\r').remove(QChar::ByteOrderMark) + '\n') {}

    std::vector<Statement> scan() {
        while (m_at < m_text.size()) {
            const QChar letter = m_text[m_at];
            if (letter == '#')
                m_at = m_text.indexOf('\n', m_at);
            else if (letter == '\\')
                skip(2);
            else if (letter == '\n' || letter == ';')
                endStatement();
            else if (letter.isSpace())
                skip(1);
            else
                readToken();
        }
        return std::move(m_statements);
    }

private:
    static bool inName(QChar letter) { return letter.isLetterOrNumber() || letter == '_'; }
    [[nodiscard]] QStringView rest() const { return QStringView(m_text).sliced(m_at); }

    void skip(qsizetype count) {
        for (; count > 0 && m_at < m_text.size(); --count)
            if (m_text[m_at++] == '\n') {
                ++m_line;
                m_lineStart = m_at;
            }
    }

    void endStatement() {
        m_open = m_open && m_depth > 0;
        m_afterSemicolon = m_text[m_at] == ';';
        skip(1);
    }

    /// In `if a: b; c`, `c` belongs to the block.
    [[nodiscard]] qsizetype nextIndent() const {
        static const QStringList blockKeywords{"if",      "elif", "else", "for",   "while", "try", "except",
                                               "finally", "with", "def",  "class", "async", "case"};
        if (!m_afterSemicolon || m_statements.empty())
            return m_at - m_lineStart;
        const Statement& previous = m_statements.back();
        return previous.indent + (blockKeywords.contains(previous.tokens[0]) ? 1 : 0);
    }

    void readToken() {
        if (!m_open)
            m_statements.push_back({m_line, nextIndent()});
        m_open = true;
        const QChar letter = m_text[m_at];
        if (letter == '"' || letter == '\'') {
            QStringList& tokens = m_statements.back().tokens;
            const bool formatted = !tokens.isEmpty() && isFormatPrefix(tokens.last());
            const QString content = readString(letter);
            tokens << '"' + content << (formatted ? tokensInBraces(content) : QStringList());
            return;
        }
        qsizetype length = 1;
        if (inName(letter))
            length = std::find_if_not(rest().begin(), rest().end(), inName) - rest().begin();
        else if (QStringView(u"=!<>:").contains(letter) && m_text[m_at + 1] == '=')
            length = 2;
        else if (QStringView(u"([{").contains(letter))
            ++m_depth;
        else if (QStringView(u")]}").contains(letter))
            m_depth = std::max(0, m_depth - 1);
        m_statements.back().tokens += m_text.mid(m_at, length);
        skip(length);
    }

    QString readString(QChar quote) {
        const QString closing(rest().startsWith(QString(3, quote)) ? 3 : 1, quote);
        skip(closing.size());
        const qsizetype start = m_at;
        while (!rest().isEmpty() && !rest().startsWith(closing) && (closing.size() == 3 || m_text[m_at] != '\n'))
            skip(m_text[m_at] == '\\' ? 2 : 1);
        QString content = m_text.mid(start, m_at - start);
        skip(rest().startsWith(closing) ? closing.size() : 0);
        return content;
    }

    QString m_text;
    qsizetype m_at = 0;
    qsizetype m_lineStart = 0;
    int m_line = 1;
    int m_depth = 0;
    bool m_open = false;
    bool m_afterSemicolon = false;
    std::vector<Statement> m_statements;
};

} // namespace

std::vector<Statement> statementsOf(const QString& script) {
    return PythonScanner(script).scan();
}

bool isName(const QString& token) {
    return !token.isEmpty() && (token[0].isLetter() || token[0] == '_');
}

bool holdsAny(const QStringList& tokens, const QStringList& wanted) {
    return std::ranges::any_of(wanted, [&](const QString& word) { return tokens.contains(word); });
}

} // namespace callsheet::knowledge
