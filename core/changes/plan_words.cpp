#include "core/changes/plan_words.h"

#include "core/conversation/override_flags.h"
#include "core/conversation/words/part_words.h"
#include "core/tools/approval.h"

namespace callsheet::changes {

std::optional<AssetPart> partInRow(const PlanRow& row) {
    if (Change::isInLevel(row.path))
        return std::nullopt;
    if (!row.field.isEmpty())
        return AssetPart::named(row.className, row.field);
    const AssetPart whole{AssetPart::Kind::Asset, AssetPart::ownerOf(row.className)};
    const bool isNew = row.kind == ChangeKind::Added && row.change == 0;
    return isNew && whole.belongsToAsset() ? std::optional(whole) : std::nullopt;
}

std::optional<ChangeGroup> formatPartRow(const PlanRow& row) {
    const auto part = partInRow(row);
    if (!part)
        return std::nullopt;
    ChangeGroup group{.kind = row.kind == ChangeKind::Added ? row.kind : ChangeKind::Modified,
                      .state = ChangeState::Applied,
                      .labels = row.label,
                      .asset = row.path};
    describePart(group, *part, row.field, row.before, row.after);
    return group;
}

QSet<size_t> flagRowsOf(std::span<const PlanRow> rows) {
    QMultiHash<QString, size_t> flagsByPath;
    for (size_t index = 0; index < rows.size(); ++index)
        if (isOverrideFlag(rows[index].field) && (rows[index].change != 0 || rows[index].after != false))
            flagsByPath.insert(rows[index].path, index);
    QSet<size_t> flags;
    for (const PlanRow& value : rows)
        for (auto [flag, end] = flagsByPath.equal_range(value.path); flag != end; ++flag)
            if (isFlagOfField(rows[*flag].field, value.field) &&
                rows[*flag].skipped.isEmpty() == value.skipped.isEmpty())
                flags += *flag;
    return flags;
}

void dropFlagRows(std::vector<PlanRow>& rows) {
    const QSet<size_t> flags = flagRowsOf(rows);
    std::erase_if(rows, [&](const PlanRow& row) { return flags.contains(&row - rows.data()); });
}

QStringList diffsOf(const Plan& plan) {
    QStringList lines;
    QString lastHeading;
    for (const PlanRow& row : plan.rows) {
        const auto group = row.skipped.isEmpty() ? formatPartRow(row) : std::nullopt;
        const QStringList diff = group ? signedLines(diffOf(*group)) : QStringList();
        if (!group || diff.isEmpty())
            continue;
        const QString heading = "▸ " + row.label + (group->logic ? " › " + group->part : QString());
        if (std::exchange(lastHeading, heading) != heading || group->logic)
            lines += spelledOut(heading);
        for (const QString& line : diff)
            lines += spelledOut(line);
    }
    return lines;
}

} // namespace callsheet::changes
