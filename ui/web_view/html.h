#pragma once

#include "ui/transcript/document/document.h"

// The only code that writes the page's HTML. Every text is escaped here. Any thread may call these functions.
namespace callsheet::ui {

QString htmlOf(const document::Block& block);
QString htmlOf(const document::Blocks& blocks);
/// What goes inside a fold's `summary`.
QString foldTitleHtml(const document::Block& fold);

} // namespace callsheet::ui
