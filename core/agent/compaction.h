#pragma once

#include "core/conversation/entry.h"
#include "core/model/budget.h"

#include <optional>

namespace callsheet {

enum class CompactionReason : std::uint8_t {
    Routine,
    RequestTooLong, ///< The provider has said that the request is too long, whatever our estimate.
};

/// Plans a summary that takes a history which has outgrown its budget down to about half: first by dropping old bulky
/// results and pictures, then by a digest of old turns. Gives nothing if the history fits, or if little would be
/// gained. `otherBytes` is what the instruction and the declarations take of a limited `budget`.
std::optional<Summary> planCompaction(const Entries& entries, qint64 inputTokenLimit, CompactionReason reason,
                                      const RequestBudget& budget = {}, qsizetype otherBytes = 0);

} // namespace callsheet
