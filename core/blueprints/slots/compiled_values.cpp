#include "core/blueprints/slots/compiled_values.h"

#include "core/changes/apply.h"
#include "core/changes/properties_slot.h"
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

Task<QStringList> restoreValues(changes::Job& job, changes::Target owner, QString object, Json values) {
    QStringList lost;
    for (const auto& value : fieldsOf(values)) {
        const QString name = QString::fromStdString(value.first);
        const auto slot = std::make_shared<changes::PropertiesSlot>(job, owner, object, QStringList(name));
        const changes::Reading now = co_await slot->read();
        if (now.hasValue() && now.value[value.first] == value.second)
            continue;
        changes::Edits edits(1, changes::Edit{slot, now.value, now.value, {changes::PropertiesSlot::partFor(name)}});
        edits[0].wanted[value.first] = value.second;
        const auto records = co_await changes::apply(job, std::move(edits), changes::Purpose::Unrecorded);
        if (records.empty() || records[0].ended.state != ChangeState::Applied)
            lost += name;
    }
    co_return lost;
}

} // namespace callsheet::blueprints
