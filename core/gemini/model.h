#pragma once

#include "core/base/wait.h"
#include "core/conversation/event.h"
#include "core/gemini/failure.h"

namespace callsheet::gemini {

struct Reply {
    /// With a failure, whatever had arrived before it.
    ModelAnswer answer;
    std::optional<Failure> failure;
};

/// One request to a model, tried once.
class Model {
public:
    virtual ~Model() = default;
    /// `body` is a whole GenerateContentRequest. Text is reported to `events` as it arrives.
    virtual Task<Reply> generate(QString model, QByteArray body, EventSink events, std::stop_token stop) = 0;
};

} // namespace callsheet::gemini
