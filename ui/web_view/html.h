#pragma once

#include "ui/theme/icons.h"
#include "ui/theme/name_links.h"
#include "ui/transcript/transcript_action.h"

#include <optional>

namespace callsheet::ui {

// Small pieces of HTML. A parameter named `inner` is HTML; every other text is escaped here.

QString element(const char* tag, const QString& style, const QString& inner);
/// Nothing for an empty text. A very long one is cut.
QString textElement(const char* tag, const QString& style, const QString& text);
QString iconHtml(Icon icon, const char* colour = nullptr);
/// `tip` also names it for screen readers.
QString actionButton(const QString& style, TranscriptAction action, const QString& argument, const QString& inner,
                     const QString& tip = {});
/// With each known name as a link.
QString linkedText(const QString& text, const KnownNames& names);

/// The action that the page means by a button's name for it.
std::optional<TranscriptAction> actionNamed(const QString& name);

} // namespace callsheet::ui
