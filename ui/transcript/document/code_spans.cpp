#include "ui/transcript/document/code_spans.h"

#include <QRegularExpression>
#include <array>

namespace callsheet::ui::document {
namespace {

QRegularExpression tokenPattern(const QString& comment, QString keywords) {
    const QString string = R"re("""[\s\S]*?(?:"""|\z)|"(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?)re";
    return QRegularExpression(
        QString(R"((%1)|(%2)|(\b\d[\w.]*+)|\b(%3)\b)").arg(comment, string, keywords.replace(' ', '|')));
}

/// Null for a language that is not coloured.
const QRegularExpression* tokensOf(const QString& language) {
    static const QRegularExpression python = tokenPattern(
        "#.*", "and as assert async await break class continue def del elif else except finally for from global if "
               "import in is lambda not or pass raise return try while with yield None True False");
    static const QRegularExpression likeC = tokenPattern(
        R"(//.*|/\*[\s\S]*?(?:\*/|\z))",
        "auto bool break case class const continue default delete do double else enum false float for function if "
        "include int let namespace new null nullptr override private protected public return static struct switch "
        "template this true using var virtual void while");
    static const QStringList likeCNames =
        QString("c c++ cpp h cs csharp c# hlsl glsl java js javascript ts typescript json jsonc").split(' ');
    if (language == "python" || language == "py")
        return &python;
    return likeCNames.contains(language) ? &likeC : nullptr;
}

} // namespace

Spans codeSpans(const QString& code, const QString& language) {
    constexpr std::array colours{"muted", "good", "warn", "link"};
    constexpr qsizetype longestColoured = 50'000;
    Spans spans;
    qsizetype taken = 0;
    if (const QRegularExpression* tokens = tokensOf(language.toLower());
        tokens != nullptr && code.size() <= longestColoured)
        for (const QRegularExpressionMatch& token : tokens->globalMatch(code)) {
            spans += Span{.text = code.mid(taken, token.capturedStart() - taken), .code = true};
            spans += Span{.text = token.captured(), .colour = colours.at(token.lastCapturedIndex() - 1), .code = true};
            taken = token.capturedEnd();
        }
    return spans << Span{.text = code.mid(taken), .code = true};
}

} // namespace callsheet::ui::document
