#pragma once

#include "ui/theme/name_links.h"

namespace callsheet::ui {

/// Longer text is shown plain, and only this much of it.
constexpr qsizetype longestMarkdown = 500'000;

/// The HTML of each top-level block. It holds no markup of the text's own, no image, and no link but http(s).
/// Each of `names` becomes a link that selects it in the editor.
/// Text of a shape that would take long to parse is shown plain. Any thread may call this.
QStringList renderMarkdown(const QString& text, const KnownNames& names = {});

} // namespace callsheet::ui
