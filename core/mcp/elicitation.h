#pragma once

#include "core/base/json.h"
#include "core/base/wait.h"

namespace callsheet::mcp {

/// A server's question to the user. The server wrote the text, so show it as plain text beside the server's name.
struct Elicitation {
    QString server;
    QString message;
    /// The JSON Schema of an object whose properties are texts, numbers, switches and choices.
    Json schema;
};

struct ElicitationAnswer {
    enum class Action : std::uint8_t { Accept, Decline, Cancel };
    Action action = Action::Decline;
    /// The user's values, if the action is `Accept`. A property that is left out gets its default, if it has one.
    Json content = Json::object();
};

class Elicitor {
public:
    virtual ~Elicitor() = default;
    /// Must return soon after a stop, which means that the question is withdrawn.
    virtual Task<ElicitationAnswer> ask(Elicitation question, std::stop_token stop) = 0;
};

} // namespace callsheet::mcp
