#pragma once

#include "core/conversation/event.h"

namespace callsheet::openai {

/// Separates the reasoning that a model writes between `<think>` tags at the start of its text, on a server that does
/// not do so itself.
class ThinkTags {
public:
    /// The text and reasoning that these characters complete. A piece that may be the start of a tag is held back.
    std::vector<TextStreamed> feed(const QString& text);
    /// The text that is still held back at the end of the stream.
    TextStreamed finish();

private:
    enum class Place : std::uint8_t { Start, Inside, JustAfter, Text };

    Place m_place = Place::Start;
    QString m_held;
};

} // namespace callsheet::openai
