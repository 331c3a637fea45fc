#include "core/changes/replay/flag_steps.h"

#include "core/conversation/override_flags.h"

namespace callsheet::changes {

QString reasonToLeaveFlag(const Change& change, const std::map<int, ReplayStep>& steps) {
    if (!isOverrideFlag(change.field))
        return {};
    for (const auto& [number, step] : steps)
        if (step.action == ReplayStep::Action::Skip && isFlagOf(change, step.change))
            return step.reason;
    return {};
}

} // namespace callsheet::changes
