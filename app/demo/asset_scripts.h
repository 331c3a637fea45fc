#pragma once

#include "app/demo/scripts.h"

#include <optional>

namespace callsheet::demo {

/// The next answer to one of the example jobs on assets or a similar request; nothing for any other request.
std::optional<ScriptedAnswer> playAssetJob(const QString& request, const Rounds& rounds);

} // namespace callsheet::demo
