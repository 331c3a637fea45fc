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

/// Leaves out front matter, and takes no `#` in a code block for a heading.
std::vector<Section> sectionsOf(const QStringList& lines);

} // namespace callsheet::knowledge
