#include "core/tools/approval.h"

#include <algorithm>

namespace callsheet {

bool AccessPolicy::permits(const Tool& tool, Access access, const Entries& entries) const {
    const auto covers = [&](const auto& grant) { return grant.tool == tool.id && grant.access >= access; };
    const auto grantedHere = [&](const EntryPtr& entry) {
        const auto* decided = entry->as<CallDecided>();
        return decided != nullptr && decided->decision == Decision::Conversation && covers(*decided);
    };
    return access <= allowed || (!tool.runsCode && std::ranges::any_of(rules, covers)) ||
           std::ranges::any_of(entries, grantedHere);
}

} // namespace callsheet
