#pragma once

#include "core/base/clock.h"
#include "core/level/scene/geometry.h"
#include "core/play/check.h"

#include <optional>

namespace callsheet::play {

struct Step {
    enum class Kind : std::uint8_t { Wait, Teleport, Press, Expect, Picture };

    Kind kind = Kind::Wait;
    /// The label or point, the key or action, or the formula.
    QString text;
    /// What a check means, in the caller's words. May be empty.
    QString about;
    /// Of a wait, or of holding a key.
    Duration time{};
    Check check;

    /// Where a teleport goes. For a label, this is where the level has the actor, once that has been read.
    std::optional<level::Vector> point;
    bool goesToLabel = false;
    /// The path of the input action that `text` names, once that has been looked up. Empty for a key.
    QString action;
};
using Steps = std::vector<Step>;

/// Finds the mistakes that need no editor. An error names the step.
Result<Steps> parseSteps(const Json& arguments);
/// The key of a step's kind in the tool's arguments, such as `wait`.
QString keyOf(Step::Kind kind);
/// Such as `Step 2 (expect): <cause>`.
QString mistakeInStep(size_t index, Step::Kind kind, const QString& cause);

} // namespace callsheet::play
