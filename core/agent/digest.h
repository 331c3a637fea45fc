#pragma once

#include "core/conversation/entry.h"

#include <optional>

/// Summaries of past work that are made without a request to the model.
namespace callsheet {

/// A line for each tool and outcome, such as `SceneTools.find_actors: 3 succeeded`, in order of first use.
QStringList callTally(EntrySpan entries);

/// What was asked, called and answered, a few lines a turn. The oldest turns are dropped from a digest that grows too
/// long.
QString digestOf(EntrySpan entries, qsizetype longestDigest);

/// The tool of a call that has given the same result five times, with no new change made in between.
std::optional<ToolId> repeatedCall(EntrySpan turn);

} // namespace callsheet
