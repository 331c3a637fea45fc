#pragma once

#include "core/conversation/changes.h"
#include "core/tools/plan.h"

namespace callsheet::changes {

/// One row of a revert's preview, and the changes that it stands for.
struct RevertRow {
    PlanRow shown;
    std::vector<int> numbers;
    /// How many changes a person sees in it. Zero for a row that will be skipped.
    int count = 0;
    /// Whether the changes are to be brought back into effect, rather than reverted.
    bool restores = false;
};

enum class Listing : std::uint8_t { Grouped, EachActor };

/// The rows of a revert's plan, grouped as those of a card are. All the changes of one value make one row, from what
/// the value is to what it will be. `toRestore` is as in `Rewind`. What will be skipped comes last.
std::vector<RevertRow> revertRows(const Plan& plan, const Changes& toRestore, const ChangeList& all, Listing listing);

} // namespace callsheet::changes
