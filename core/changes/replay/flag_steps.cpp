#include "core/changes/replay/flag_steps.h"

#include "core/conversation/override_flags.h"

namespace callsheet::changes {

QString reasonToLeaveFlag(const Change& change, const std::map<int, ReplayStep>& steps) {
    if (!isOverrideFlag(change.field))
        return {};
    // The changes that one call made to one actor have neighbouring numbers.
    const auto isNear = [&](const auto& other) {
        return other.second.change.call == change.call && other.second.change.path == change.path;
    };
    auto one = steps.lower_bound(change.number);
    while (one != steps.begin() && isNear(*std::prev(one)))
        --one;
    for (; one != steps.end() && isNear(*one); ++one)
        if (const ReplayStep& step = one->second;
            step.action == ReplayStep::Action::Skip && isFlagOf(change, step.change))
            return step.reason;
    return {};
}

} // namespace callsheet::changes
