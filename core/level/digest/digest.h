#pragma once

#include "core/conversation/entry.h"
#include "core/level/digest/survey.h"

namespace callsheet::level {

/// Gives a message its `context` and its `situation`. The level takes at most `bytes`, and the Blueprints that the
/// message is about as much again; their packages are the situation's `blueprints`. If `earlier` is the situation of a
/// message that the model still has, in the same level, the context tells only what has changed since.
void addDigest(UserMessage& message, const Survey& survey, const Json& earlier, qsizetype bytes);

} // namespace callsheet::level
