#pragma once

#include "core/level/search/where.h"

/// The keys of a `where` that work on the list that its filters have found: `except`, `sort`, `if` and `limit`.
namespace callsheet::level {

bool hasListKeys(const Json& where);
/// Applies them in that order. The actors must have been identified, and be in the order of their labels.
Task<Actors> applyListKeys(Scene& scene, Matcher& matcher, const Json& where, Actors actors);

} // namespace callsheet::level
