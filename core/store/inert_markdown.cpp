#include "core/store/inert_markdown.h"

#include <QRegularExpression>

namespace callsheet {
namespace {

/// Escapes with entities, since a viewer may take a backslash for the end of a bare address.
QString asEntities(QStringView text) {
    QString written;
    for (const QChar letter : text)
        if (letter == '<')
            written += "&lt;";
        else if (QStringView(u"[`\\!#=-~").contains(letter))
            written += QString("&#%1;").arg(static_cast<int>(letter.unicode()));
        else
            written += letter;
    return written;
}

QString inertSpans(const QString& line) {
    // Code is kept only where every viewer reads it as code: not across a table's bar, nor joined to a bare address.
    static const QRegularExpression token(
        R"((?<kept>\\\\|(?<ticks>`{1,8}+)(?:[^`|]++|(?!\k<ticks>(?!`))`++){1,200}+\k<ticks>(?!`)|)"
        R"(\[[^\[\]`<\\]{1,500}+\]\(https?://[^\s()<\[`\\]++\)(?=[\s.,;:)*]*+(?:\s|$)|\s))|)"
        R"((?<address>(?i:://|www\.)[^ \t]*+)|\\?(?<mark>`++|[<\[]|!(?=\[)|~{3,}+))");
    static const QRegularExpression markInAddress(R"([<\[`\\])");
    QString inert;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
        inert += QStringView(line).sliced(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        if (match.hasCaptured("mark"))
            inert += asEntities(match.captured("mark"));
        else if (match.hasCaptured("address") && match.captured().contains(markInAddress))
            inert += asEntities(match.captured());
        else
            inert += match.captured();
    }
    return inert + line.mid(copied);
}

/// Only the export's own headings may say who is speaking.
QString withoutHeading(const QString& line) {
    static const QRegularExpression heading(R"(^ {0,3}#{1,6}[ \t]+(.*[^\s#\\]))");
    static const QRegularExpression rule(R"(^ {0,3}-{3,}\s*$)");
    static const QRegularExpression otherHeadingMark(R"(^[\s>*+\-\d.)]*+\K#|^[\s>]*+\K(?:=(?==*+\s*$)|-(?=-*+\s*$)))");
    if (const auto match = heading.match(line); match.hasMatch())
        return "\n**" + inertSpans(match.captured(1)) + "**\n";
    // Directly below a line of text, a rule would make that line a heading.
    if (line.contains(rule))
        return "\n---";
    QString inert = inertSpans(line);
    if (const auto mark = otherHeadingMark.match(inert); mark.hasMatch())
        inert.replace(mark.capturedStart(), 1, asEntities(mark.captured()));
    return inert;
}

bool closesFence(const QString& line, const QString& fence) {
    const QString marks = line.trimmed();
    return marks.startsWith(fence) && marks.count(fence.front()) == marks.size();
}

} // namespace

QByteArray fenced(const QByteArray& text, const QByteArray& language) {
    qsizetype longestRun = 2;
    qsizetype run = 0;
    for (const char letter : text) {
        run = letter == '`' ? run + 1 : 0;
        longestRun = std::max(longestRun, run);
    }
    const QByteArray fence(longestRun + 1, '`');
    return fence + language + '\n' + text + '\n' + fence;
}

QString inertMarkdown(const QString& text) {
    static const QRegularExpression lineEnd("\r\n?|\n");
    static const QRegularExpression opening(
        R"(^(?<indent> *+)(?<fence>`{3,}+|~{3,}+) *+(?<language>[\w+#-]*+)[^`]*+$)");
    const QStringList lines = text.split(lineEnd);
    QStringList inert;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const QRegularExpressionMatch opened = opening.match(lines[at]);
        if (!opened.hasMatch()) {
            inert += withoutHeading(lines[at]);
            continue;
        }
        // A fence is written afresh at the margin, where no list or quote can change its end.
        const QString indent = opened.captured("indent");
        const QString fence = opened.captured("fence");
        QStringList code;
        for (++at; at < lines.size() && !closesFence(lines[at], fence); ++at)
            code += lines[at].mid(lines[at].startsWith(indent) ? indent.size() : 0);
        inert += QString::fromUtf8(fenced(code.join('\n').toUtf8(), opened.captured("language").toUtf8()));
    }
    return inert.join('\n');
}

QString inertLine(const QString& text) {
    return inertSpans(text.simplified());
}

} // namespace callsheet
