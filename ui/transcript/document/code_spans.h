#pragma once

#include "ui/transcript/document/document.h"

namespace callsheet::ui::document {

/// Code with its comments, strings, numbers and keywords coloured, if its language is Python, JSON or like C.
Spans codeSpans(const QString& code, const QString& language);

} // namespace callsheet::ui::document
