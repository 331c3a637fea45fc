#pragma once

#include <QStringList>
#include <vector>

namespace callsheet::knowledge {

/// A heading and the lines under it. What comes before the first heading has level zero.
struct Section {
    int level = 0;
    QString heading;
    /// Paragraphs, lists and whole code blocks.
    QStringList blocks;
};

/// Splits a page at its headings. Front matter is left out, and a `#` in a code block is not a heading.
std::vector<Section> sectionsOf(const QStringList& lines);

} // namespace callsheet::knowledge
