#include "core/blueprints/slots/compiled_values.h"

#include "core/changes/apply.h"
#include "core/changes/values.h"

namespace callsheet::blueprints {

Task<QStringList> restoreWipedValues(changes::Job& job, changes::Edits edits) {
    changes::Edits again;
    for (changes::Edit& edit : edits) {
        const changes::Reading now = co_await edit.slot->read();
        std::erase_if(edit.parts, [&](const changes::Part& part) {
            return changes::matchesWithinTolerance(part.field, part.of(now.value), part.of(edit.wanted));
        });
        for (changes::Part& part : edit.parts)
            part.change = 0;
        edit.seen = now.value;
        if (now.hasValue() && !edit.parts.empty())
            again.push_back(std::move(edit));
    }
    const auto records = co_await changes::apply(job, std::move(again), changes::Purpose::Unrecorded);
    QStringList wiped;
    for (const changes::Attempt::Record& record : records)
        if (record.ended.state != ChangeState::Applied)
            wiped += record.part.field;
    co_return wiped;
}

} // namespace callsheet::blueprints
