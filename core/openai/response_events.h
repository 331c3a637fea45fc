#pragma once

#include "core/base/json.h"

namespace callsheet::openai {

/// Turns the events of a streamed response into the chunks of a chat completion, so that one reader serves both APIs.
class ResponseEvents {
public:
    Json asChunk(const Json& event);

    [[nodiscard]] bool ended() const { return m_ended; }
    /// The finished items of the output, as they must be sent back.
    [[nodiscard]] const Json& items() const { return m_items; }

private:
    Json finishItem(const Json& item);
    Json finishResponse(const Json& response);

    Json m_items = Json::array();
    bool m_hasText = false;
    bool m_ended = false;
};

} // namespace callsheet::openai
