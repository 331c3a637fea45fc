#pragma once

#include "app/demo/scripts.h"

#include <optional>

namespace callsheet::demo {

/// The next answer to one of the example jobs or a similar request; nothing for any other request. `digests` is all
/// that the messages have said about the level.
std::optional<ScriptedAnswer> playJob(const QString& request, const Rounds& rounds, const QString& digests);

} // namespace callsheet::demo
