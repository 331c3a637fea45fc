#pragma once

#include "core/tools/approval.h"

namespace callsheet {

enum class RowChoice : std::uint8_t {
    Taken,
    Unticked,
    /// It needs something that was unticked in an earlier step.
    Lost,
};

/// What becomes of each row of one step.
struct StepChoice {
    std::vector<RowChoice> rows;

    [[nodiscard]] bool has(RowChoice choice) const { return std::ranges::count(rows, choice) > 0; }
    [[nodiscard]] bool isLeftOut() const { return !has(RowChoice::Taken); }
};

/// Follows the unticked rows, counted as in `Approval`, to whatever depends on them.
std::vector<StepChoice> choicesOf(std::span<const AskedStep> steps, const std::vector<size_t>& unticked);

} // namespace callsheet
