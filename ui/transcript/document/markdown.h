#pragma once

#include "ui/transcript/document/document.h"

namespace callsheet::ui::document {

/// Longer text is shown plain, and only this much of it.
constexpr qsizetype longestMarkdown = 500'000;

/// HTML in the text stays text, an image becomes a link to it, and only http(s) links are kept.
/// Text of a shape that would take long to parse is shown plain. Any thread may call this.
Blocks markdownBlocks(const QString& text, const KnownNames& names = {});

} // namespace callsheet::ui::document
