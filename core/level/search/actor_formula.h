#pragma once

#include "core/level/search/where.h"

namespace callsheet::level {

/// A formula's value for each actor, in order. It is an error for an actor that lacks a value which the formula needs.
/// Any other mistake fails the scene, and so does a name that no actor has. `key` names the formula in messages.
Task<std::vector<Result<Json>>> evaluateForEach(Scene& scene, Matcher& matcher, const QString& key,
                                                const QString& source, const Actors& actors);

/// Why the text is no formula; empty if it is one.
QString mistakeInFormula(const QString& key, const QString& source);

} // namespace callsheet::level
