#include "core/blueprints/slots/records.h"
#include <ranges>

namespace callsheet::blueprints {

changes::Target blueprintTarget(const QString& blueprint) {
    return {blueprint, blueprint.section('.', -1), "Blueprint"};
}

changes::Edit partEdit(changes::SlotPtr slot, const QString& part, const QString& name, Json before, Json after) {
    changes::Edit edit{.slot = std::move(slot), .parts = {{name + ' ' + part}}};
    edit.seen = std::move(before);
    edit.wanted = std::move(after);
    edit.details["blueprint"] = {{"part", part}, {"name", name}};
    return edit;
}

changes::Edit inStage(changes::Edit edit, Stage stage) {
    edit.details[changes::stageKey] = static_cast<int>(stage);
    return edit;
}

Json recordedValue(const ChangeList& changes, const QString& blueprint, const QString& field) {
    for (const Change& change : changes.all() | std::views::reverse)
        if (change.field == field && change.isInEffect() && change.packages.contains(blueprint.section('.', 0, 0)))
            return change.after;
    return {};
}

const Json& partDetailsOf(const Change& change) {
    return member(change.begun->details, "blueprint");
}

} // namespace callsheet::blueprints
