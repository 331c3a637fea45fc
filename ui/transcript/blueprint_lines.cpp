#include "ui/transcript/blueprint_lines.h"

#include "core/tools/approval.h"

#include <QObject>

namespace callsheet::ui {
namespace {

ChangeLine partLine(const ChangeGroup& group, const Changes& changes, const QSet<QString>& openLines) {
    constexpr size_t linesAtFirst = 30;
    constexpr size_t mostLines = 1000;
    const Change& own = numbered(changes, group.numbers.front());
    ChangeLine line = lineFor(group, own);
    line.key = QString("%1/%2/alone").arg(own.turn).arg(own.number);
    line.label = group.part.isEmpty() ? QObject::tr("Class defaults") : spelledOut(group.part);
    if (group.part.isEmpty() && own.field == "parent class")
        line.label = QObject::tr("Class settings");
    line.isMember = true;
    line.isPart = true;
    line.count = 1;
    // One part seldom works without the others, so the Blueprint's line reverts them together.
    line.canRevert = false;
    line.canShow = false;
    if (group.state == ChangeState::Reverted && (group.logic || group.kind != ChangeKind::Modified))
        line.before = line.after = {};
    if (group.logic && group.state == ChangeState::Applied && group.logic->first.isEmpty())
        std::tie(line.icon, line.colour) = std::pair(Icon::Added, "good");
    if (group.logic && group.state != ChangeState::Reverted) {
        line.isOpen = openLines.contains(line.key);
        line.diff = diffOf(group.logic->first, group.logic->second);
        line.linesLeftOut = line.diff.size() - std::min(line.diff.size(), line.isOpen ? mostLines : linesAtFirst);
        line.diff.resize(line.diff.size() - line.linesLeftOut);
    }
    return line;
}

/// How many more copies the turn has left in the level since it last changed the Blueprint.
qint64 copiesPlacedSince(const CardRow& row, const Changes& changes) {
    const QString className = row.groups.front().blueprint + "_C";
    const auto count = [&](ChangeKind kind) {
        return std::ranges::count_if(changes, [&](const Change& one) {
            return one.kind == kind && one.className == className && one.state == ChangeState::Applied &&
                   one.number > row.numbers.back();
        });
    };
    return count(ChangeKind::Added) - count(ChangeKind::Deleted);
}

} // namespace

ChangeLine blueprintLine(const CardRow& row, const Changes& changes, const std::vector<Json>& reports) {
    const auto any = [&](const auto& test) {
        return std::ranges::any_of(row.numbers,
                                   [&](int number) { return std::invoke(test, numbered(changes, number)); });
    };
    const bool isNew = any(&Change::isNewAsset);
    const bool exists = !isNew || any([](const Change& one) { return one.isNewAsset() && one.isInEffect(); });
    const bool inEffect = any(&Change::isInEffect);
    const bool wasReverted = any([](const Change& one) { return one.state == ChangeState::Reverted; });
    const ChangeGroup& first = row.groups.front();
    ChangeLine line{.icon = isNew ? Icon::Added : Icon::Modified,
                    .colour = isNew ? "good" : "link",
                    .label = spelledOut(first.labels),
                    .field = isNew ? QObject::tr("New Blueprint") : QObject::tr("Blueprint"),
                    .needsAttention = row.wentWrong(),
                    .canRevert = any(&Change::canRevert),
                    .count = row.groups.size() - (isNew && row.groups.size() > 1 ? 1 : 0),
                    .isBlueprint = true,
                    .asset = exists ? first.blueprint : QString()};
    if (line.needsAttention) {
        std::tie(line.icon, line.colour) = std::pair(Icon::Warning, "warn");
        line.state = inEffect ? QObject::tr("Not all was applied.") : QObject::tr("Not applied.");
    } else if (!inEffect) {
        std::tie(line.icon, line.colour) = std::pair(Icon::Revert, "muted");
        line.state = QObject::tr("Reverted.");
    }
    // A revert by the user comes after every report, while a call that failed takes its own changes back before it.
    const bool isStale =
        wasReverted && any([&](const Change& one) {
            return one.state == ChangeState::Reverted && one.call == numbered(changes, row.numbers.back()).call;
        });
    for (const Json& report : reports)
        if (textAt(report, "blueprint") == first.blueprint && inEffect && !isStale) {
            line.compiles = member(report, "compiles") == true;
            line.copies = integerOf(member(report, "copies")) + copiesPlacedSince(row, changes);
        }
    if (isStale && inEffect && line.state.isEmpty())
        line.state = QObject::tr("Partly reverted.");
    return line;
}

size_t addParts(ChangeCard& card, const CardRow& row, const Changes& changes, const QSet<QString>& openLines) {
    size_t listed = 0;
    size_t leftOut = 0;
    std::vector<ChangeGroup> groups = row.groups;
    std::ranges::stable_partition(groups, [](const ChangeGroup& group) { return !group.logic; });
    for (const ChangeGroup& group : groups) {
        const Change& own = numbered(changes, group.numbers.front());
        // The Blueprint's own line says that it is new.
        if (own.isNewAsset() && row.groups.size() > 1 && !group.wentWrong())
            continue;
        if (++listed > mostMembers && !group.wentWrong()) {
            ++leftOut;
            continue;
        }
        ChangeLine& line = card.lines.emplace_back(partLine(group, changes, openLines));
        if (own.isNewAsset())
            line.label = spelledOut(group.labels);
    }
    return leftOut;
}

} // namespace callsheet::ui
