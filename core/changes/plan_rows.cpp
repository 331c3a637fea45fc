#include "core/changes/plan_rows.h"

namespace callsheet::changes {

std::vector<PlanRow> rowsOf(std::span<const Edit> edits) {
    std::vector<PlanRow> rows;
    for (const Edit& edit : edits)
        for (const Part& part : edit.parts) {
            const ChangeBegun row = edit.slot->describe(part, edit.seen, edit.wanted);
            rows.push_back({row.kind, row.label, row.path, row.className, row.field, row.before, row.wanted});
        }
    return rows;
}

std::vector<std::reference_wrapper<const PlanRow>> foreseenRows(const CallContext& context) {
    std::vector<std::reference_wrapper<const PlanRow>> rows;
    for (const std::shared_ptr<const Plan>& plan : context.foreseen)
        if (plan)
            std::ranges::copy_if(plan->rows, std::back_inserter(rows),
                                 [](const PlanRow& row) { return row.skipped.isEmpty(); });
    return rows;
}

} // namespace callsheet::changes
