#pragma once

#include "core/model/request.h"

/// What the requests of Chat Completions and of the Responses API have in common.
namespace callsheet::openai {

std::string dataUrlOf(const Picture& picture);
/// The id that the server gave the call, if the server made it, or else one that every server takes.
QString idOf(const CallRequest& call, bool madeByThisServer);
/// The call's `name` and `arguments`.
Json functionOf(const CallRequest& call);
QString outputOf(const ResultForModel& result);
/// A result can hold only text, so its pictures follow as the user's. No parts if there are none.
UserInput picturesOf(const ResultsForModel& results);

} // namespace callsheet::openai
