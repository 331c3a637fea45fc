#pragma once

#include <QString>

namespace callsheet::ui::document {

/// What cmark-gfm can be trusted to do quickly with a text. On some small inputs cmark-gfm is quadratic or worse.
struct MarkdownShape {
    bool parsable = false;
    bool tables = false;
    bool autolinks = false;
};

MarkdownShape shapeOfMarkdown(const QString& text);

} // namespace callsheet::ui::document
