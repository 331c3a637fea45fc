#include "ui/transcript/document/document.h"

#include "core/base/text.h"

namespace callsheet::ui::document {

Span textSpan(const QString& text, const char* colour) {
    constexpr qsizetype longestShown = 100'000;
    return {.text = shortened(text, longestShown), .colour = colour};
}

Span iconSpan(Icon icon, const char* colour) {
    return {.colour = colour, .icon = icon};
}

Span linkSpan(const QString& text, Action action) {
    return {.text = text, .colour = "link", .action = std::move(action)};
}

Span buttonSpan(const QString& text, Action action, std::optional<Icon> icon) {
    return {.text = text, .icon = icon, .action = std::move(action), .button = Button::Framed};
}

Span toolSpan(Icon icon, const QString& tip, Action action) {
    return {.colour = "muted", .icon = icon, .action = std::move(action), .tip = tip};
}

Spans withNameLinks(const Span& style, const KnownNames& names) {
    Spans spans;
    for (const auto& [text, path] : splitAtNames(style.text, names)) {
        if (text.isEmpty())
            continue;
        Span& span = spans.emplace_back(style);
        span.text = text;
        if (!path.isEmpty()) {
            span.colour = "link";
            span.action = {TranscriptAction::SelectInEditor, path};
        }
    }
    return spans;
}

Block textBlock(Kind kind, const QString& text, const char* colour) {
    return {kind, {textSpan(text, colour)}};
}

Block parentBlock(Kind kind, Blocks children) {
    return {.kind = kind, .children = std::move(children)};
}

} // namespace callsheet::ui::document
