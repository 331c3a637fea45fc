#include "ui/transcript/document/markdown_shape.h"

#include <QStringTokenizer>
#include <algorithm>

namespace callsheet::ui::document {
namespace {

constexpr qsizetype mostColumns = 64;
constexpr qsizetype mostCells = 100'000;
constexpr qsizetype longestLinePrefix = 200;
constexpr qsizetype mostAutolinks = 1000;
constexpr qint64 mostInlineSteps = 200'000'000;
constexpr qint64 mostReferenceBytes = 8'000'000;

/// A run of lines that no certain end of a paragraph interrupts.
struct Passage {
    qint64 length = 0;
    qint64 marks = 0;
    qint64 tags = 0;
    qint64 lines = 0;
    qint64 columns = 0;
    bool definesLink = false;

    void add(QStringView line) {
        length += line.size() + 1;
        marks += std::ranges::count_if(line, [](QChar letter) { return QStringView(u"[]_*`~").contains(letter); });
        tags += line.count('<');
        columns = std::max<qint64>(columns, line.count('|'));
        definesLink = definesLink || line.contains(u"]:");
        ++lines;
    }
};

/// The indentation and the markers of quotes and lists, which bound how deep the line can nest.
qsizetype prefixLength(QStringView line) {
    const auto* end =
        std::ranges::find_if(line, [](QChar letter) { return !QStringView(u" \t>-+*.)0123456789").contains(letter); });
    const QStringView prefix(line.begin(), end);
    return prefix.count(' ') + (4 * prefix.count('\t')) + prefix.count('>');
}

} // namespace

MarkdownShape shapeOfMarkdown(const QString& text) {
    qint64 inlineSteps = 0;
    qint64 cells = 0;
    qint64 longestDefinition = 0;
    qint64 widest = 0;
    Passage passage;
    const auto endPassage = [&] {
        inlineSteps += (passage.marks * passage.marks) + (passage.tags * passage.length);
        cells += passage.lines * passage.columns;
        widest = std::max(widest, passage.columns);
        longestDefinition = std::max(longestDefinition, passage.definesLink ? passage.length : 0);
        passage = {};
    };
    const QString lines = QString(text).replace("\r\n", "\n").replace('\r', '\n');
    for (const QStringView line : qTokenize(lines, u'\n')) {
        if (prefixLength(line) > longestLinePrefix)
            return {};
        // Only an item with something in it can interrupt a paragraph.
        if (line.isEmpty() || ((line.startsWith(u"- ") || line.startsWith(u"* ")) && line.trimmed().size() > 2))
            endPassage();
        passage.add(line);
    }
    endPassage();
    return {inlineSteps <= mostInlineSteps && longestDefinition * text.count('[') <= mostReferenceBytes,
            widest <= mostColumns + 1 && cells <= mostCells,
            text.count("www.") + text.count("://") + text.count('@') <= mostAutolinks};
}

} // namespace callsheet::ui::document
