#include "core/knowledge/markdown.h"

#include <QRegularExpression>

namespace callsheet::knowledge {
namespace {

qsizetype startOfContent(const QStringList& lines) {
    const auto isRule = [](const QString& line) { return line.trimmed() == "---"; };
    const auto first = std::ranges::find_if(lines, [](const QString& line) { return !line.trimmed().isEmpty(); });
    if (first == lines.end() || !isRule(*first))
        return 0;
    const auto closing = std::find_if(first + 1, lines.end(), isRule);
    return closing == lines.end() ? 0 : closing + 1 - lines.begin();
}

} // namespace

std::vector<Section> sectionsOf(const QStringList& lines) {
    static const QRegularExpression headingForm(R"(^(#{1,6})\s+(.*))", QRegularExpression::UseUnicodePropertiesOption);
    std::vector<Section> sections(1);
    QString fence;
    bool startsBlock = true;
    for (const QString& line : lines.sliced(startOfContent(lines))) {
        const QString text = line.trimmed();
        if (fence.isEmpty() && text.isEmpty()) {
            startsBlock = true;
            continue;
        }
        if (fence.isEmpty() && text.startsWith('#'))
            if (const auto heading = headingForm.match(text); heading.hasMatch()) {
                sections.push_back({static_cast<int>(heading.capturedLength(1)), heading.captured(2)});
                startsBlock = true;
                continue;
            }
        if (!fence.isEmpty() && text.startsWith(fence))
            fence.clear();
        else if (fence.isEmpty() && (text.startsWith("~~~") || (text.startsWith("```") && text.count("```") == 1)))
            fence = text.left(3);
        const QString kept = line.left(line.indexOf(text) + text.size());
        if (std::exchange(startsBlock, false))
            sections.back().blocks += kept;
        else
            sections.back().blocks.last() += '\n' + kept;
    }
    return sections;
}

} // namespace callsheet::knowledge
