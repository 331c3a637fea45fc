#include "core/knowledge/api/stub_reader.h"

#include <QRegularExpression>

namespace callsheet::knowledge {
namespace {

constexpr QStringView tripleQuote = u"\"\"\"";

qsizetype nameLength(QStringView text) {
    qsizetype length = 0;
    while (length < text.size() && (text[length].isLetterOrNumber() || text[length] == '_'))
        ++length;
    return length;
}

/// Turns `(self, a: int) -> None: ...` into `(a: int) -> None`.
QString callerSignature(QStringView rest) {
    if (rest.endsWith(u"..."))
        rest = rest.chopped(3).trimmed();
    if (rest.endsWith(':'))
        rest.chop(1);
    for (const QStringView receiver : {QStringView(u"(self"), QStringView(u"(cls")}) {
        if (!rest.startsWith(receiver))
            continue;
        const QStringView after = rest.sliced(receiver.size());
        if (after.startsWith(',') || after.startsWith(')'))
            return '(' + after.sliced(after.startsWith(',') ? 1 : 0).trimmed().toString();
    }
    return rest.toString();
}

} // namespace

std::optional<ApiEntry> editorPropertyIn(const QString& line, const QString& owner) {
    static const QRegularExpression form(R"(^[-*] +`+(\w+)`+ +\((.*?)\): *(.*))");
    const auto match = form.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    return ApiEntry{owner, match.captured(1), ApiKind::EditorProperty, ": " + match.captured(2), match.captured(3)};
}

void StubReader::read(const QString& line) {
    const QStringView text = QStringView(line).trimmed();
    if (text.isEmpty())
        return;
    if (m_inDocstring) {
        readDocstring(text);
        return;
    }
    if (text.startsWith(tripleQuote) || (text.startsWith('r') && text.sliced(1).startsWith(tripleQuote))) {
        m_inDocstring = true;
        readDocstring(text.sliced(text.indexOf(tripleQuote) + tripleQuote.size()));
        return;
    }
    if (text.startsWith('#'))
        return;
    m_documentsLast = false;
    // Any other long string is skipped like a docstring, or its end would be taken for the start of one.
    m_inDocstring = text.count(tripleQuote) % 2 == 1;
    const qsizetype indent = text.data() - line.constData();
    if (indent == 0)
        m_class.clear();
    else if (m_memberIndent == 0)
        m_memberIndent = indent;
    if (indent > 0 && (m_class.isEmpty() || indent > m_memberIndent))
        return;

    if (text.startsWith('@'))
        m_decorators += text;
    else if (text.startsWith(u"async def "))
        readDefinition(text.sliced(text.indexOf(u"def ")), indent == 0);
    else if (text.startsWith(u"def ") || text.startsWith(u"class "))
        readDefinition(text, indent == 0);
    else
        readAssignment(text.toString(), indent == 0);
}

void StubReader::readDocstring(QStringView text) {
    if (const qsizetype closing = text.indexOf(tripleQuote); closing >= 0) {
        m_inDocstring = false;
        text = text.first(closing).trimmed();
    }
    if (!m_documentsLast || text.isEmpty() || text.startsWith(u"**"))
        return;
    if (auto property = text.startsWith(u"- `") ? editorPropertyIn(text.toString(), m_class) : std::nullopt) {
        m_entries.push_back(std::move(*property));
        return;
    }
    ApiEntry& entry = m_entries.back();
    // A function's first line repeats its signature, and may go on with " -- what it does".
    if (entry.kind == ApiKind::Function && entry.text.isEmpty() &&
        text.sliced(text.startsWith(u"x.", Qt::CaseInsensitive) ? 2 : 0).startsWith(entry.name + '(')) {
        const qsizetype remark = text.indexOf(u" -- ");
        text = remark < 0 ? QStringView() : text.sliced(remark + 4);
    }
    if (!entry.text.isEmpty())
        entry.text += '\n';
    entry.text += text;
}

void StubReader::readDefinition(QStringView text, bool topLevel) {
    const QString decorators = std::exchange(m_decorators, {});
    if (decorators.contains(".setter") || decorators.contains(".deleter"))
        return;
    const QStringView named = text.sliced(text.indexOf(' ')).trimmed();
    const qsizetype length = nameLength(named);
    ApiEntry entry{m_class, named.first(length).toString(), ApiKind::Function, callerSignature(named.sliced(length))};
    if (text.startsWith(u"class ")) {
        entry.kind = ApiKind::Class;
        if (topLevel) {
            m_class = entry.name;
            m_memberIndent = 0;
        }
    } else if (decorators.contains("@property")) {
        entry.kind = ApiKind::Attribute;
        entry.signature = entry.signature.contains("->") ? ':' + entry.signature.section("->", 1) : QString();
    }
    entry.onClass = decorators.contains("@classmethod") || decorators.contains("@staticmethod");
    m_entries.push_back(std::move(entry));
    m_documentsLast = true;
}

void StubReader::readAssignment(const QString& text, bool topLevel) {
    static const QRegularExpression form(R"(^(\w+) *(?=[:=].)(:[^=#]*)?[^#]*(?:#:? *(.*))?)");
    const auto match = form.match(text);
    if (!match.hasMatch())
        return;
    m_entries.push_back({topLevel ? QString() : m_class, match.captured(1), ApiKind::Attribute,
                         match.captured(2).trimmed(), match.captured(3)});
    m_documentsLast = !m_inDocstring;
}

} // namespace callsheet::knowledge
