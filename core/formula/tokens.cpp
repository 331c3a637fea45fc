#include "core/formula/tokens.h"

#include <QRegularExpression>

namespace callsheet::formula {
namespace {

QString unescaped(const QString& quoted) {
    static const QHash<QChar, QChar> escapes{{'n', '\n'}, {'t', '\t'}, {'\\', '\\'}, {'"', '"'}, {'\'', '\''}};
    QString text;
    const qsizetype quotes = quoted.size() >= 6 && quoted[1] == quoted[0] ? 3 : 1;
    for (qsizetype index = quotes; index + quotes < quoted.size(); ++index) {
        const bool isEscape = quoted[index] == '\\' && escapes.contains(quoted[index + 1]);
        text += isEscape ? escapes[quoted[++index]] : quoted[index];
    }
    return text;
}

QString hintFor(QChar character) {
    static const QHash<QChar, QString> hints{{'&', "Write `and`."},
                                             {'|', "Write `or`."},
                                             {'!', "Write `not`."},
                                             {'^', "Write `**` for a power."},
                                             {'?', "Write `a if condition else b`."}};
    if (character == '"' || character == '\'')
        return "This text has no closing quote.";
    return QString("`%1` is not part of a formula. %2").arg(character, hints.value(character)).trimmed();
}

} // namespace

Result<std::vector<Token>> tokensOf(const QString& source, Position start) {
    static const QRegularExpression next(
        R"((?<blank>\s++|#.*+|\\\r?\n[ \t]*+)|(?<number>(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?))"
        R"(|[fF]?(?<text>"{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'))"
        R"(|(?<symbol>(?:and|or|not|in|is|if|else)\b|->|(?:\*\*|//|[-+*/%<>=])=?|!=|[()\[\],.:;@])|[\p{L}_]\w*+)",
        QRegularExpression::UseUnicodePropertiesOption);
    std::vector<Token> tokens;
    Position at = start;
    qsizetype read = 0;
    bool startsLine = true;
    for (const auto& match :
         next.globalMatch(source, 0, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption)) {
        const QString whole = match.captured();
        if (match.hasCaptured("text"))
            tokens.push_back({whole[0].isLetter() ? Token::Kind::FormatText : Token::Kind::Text,
                              unescaped(match.captured("text")), at, startsLine});
        else if (match.hasCaptured("number"))
            tokens.push_back({Token::Kind::Number, whole, at, startsLine});
        else if (!match.hasCaptured("blank"))
            tokens.push_back(
                {match.hasCaptured("symbol") ? Token::Kind::Symbol : Token::Kind::Name, whole, at, startsLine});
        startsLine = match.hasCaptured("blank") && (startsLine || (whole[0] != '\\' && whole.contains('\n')));
        for (const QChar character : whole)
            at = character == '\n' ? Position{at.line + 1, 1} : Position{at.line, at.column + 1};
        read = match.capturedEnd();
    }
    if (read < source.size())
        return fail(at.error(hintFor(source[read])));
    tokens.push_back({.at = at});
    return tokens;
}

} // namespace callsheet::formula
