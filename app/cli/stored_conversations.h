#pragma once

#include "app/cli/invocation.h"

namespace callsheet::cli {

enum class ByDefault : std::uint8_t { LatestConversation, LatestChange, LatestRevert };

/// Opens the conversation whose id is `given`, if one is. On failure, gives the status to exit with.
std::optional<ExitStatus> openConversation(const Invocation& run, const QString& given, ByDefault which);

} // namespace callsheet::cli
