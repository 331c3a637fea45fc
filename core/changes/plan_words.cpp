#include "core/changes/plan_words.h"

#include "core/conversation/blueprint_words.h"
#include "core/conversation/line_diff.h"
#include "core/tools/approval.h"

namespace callsheet::changes {
namespace {

std::optional<BlueprintPart> partInRow(const PlanRow& row) {
    if (Change::isInLevel(row.path))
        return std::nullopt;
    const bool isOfBlueprint = row.className.section('.', -1) == "Blueprint";
    if (row.kind == ChangeKind::Added && isOfBlueprint && row.change == 0)
        return BlueprintPart{BlueprintPart::Kind::Asset};
    auto part = BlueprintPart::named(row.field);
    // A component's value is named as `Trigger.boxExtent`.
    if (!part && isOfBlueprint && row.kind == ChangeKind::Modified && row.field.contains('.'))
        part = BlueprintPart{BlueprintPart::Kind::Value, row.field.section('.', 0, 0)};
    return part;
}

} // namespace

std::optional<ChangeGroup> formatPartRow(const PlanRow& row) {
    const auto part = partInRow(row);
    if (!part)
        return std::nullopt;
    ChangeGroup group{.kind = row.kind == ChangeKind::Added ? row.kind : ChangeKind::Modified,
                      .state = ChangeState::Applied,
                      .labels = row.label,
                      .blueprint = row.path};
    describePart(group, *part, row.field, row.before, row.after);
    return group;
}

QStringList logicDiffsOf(const Plan& plan) {
    QStringList lines;
    for (const PlanRow& row : plan.rows) {
        const auto part = partInRow(row);
        if (!part || part->kind != BlueprintPart::Kind::Logic || !row.skipped.isEmpty())
            continue;
        const QStringList diff = signedLines(diffOf(textOf(row.before), textOf(row.after)));
        if (!diff.isEmpty())
            lines += spelledOut("▸ " + row.label + " › " + part->name);
        for (const QString& line : diff)
            lines += spelledOut(line);
    }
    return lines;
}

} // namespace callsheet::changes
