#include "ui/transcript/asset_lines.h"

#include "core/conversation/words/part_words.h"
#include "core/tools/approval.h"

#include <QObject>
#include <ranges>

namespace callsheet::ui {
namespace {

void setDiff(ChangeLine& line, Diff diff, const QString& key, const QSet<QString>& openLines) {
    constexpr size_t linesAtFirst = 30;
    constexpr size_t mostLines = 1000;
    const bool isOpen = openLines.contains(key);
    line.linesLeftOut = diff.size() - std::min(diff.size(), isOpen ? mostLines : linesAtFirst);
    diff.resize(diff.size() - line.linesLeftOut);
    line.diff = std::move(diff);
    line.keyOfMore = isOpen ? QString() : key;
}

/// A part that went wrong, or that has something to add, needs a line of its own.
bool fitsInDiff(const ChangeGroup& group) {
    return !group.settings.empty() && group.state == ChangeState::Applied && group.note.isEmpty();
}

ChangeLine partLine(const ChangeGroup& group, const Changes& changes, const QSet<QString>& openLines) {
    const Change& own = numbered(changes, group.numbers.front());
    ChangeLine line = lineFor(group, own);
    line.key = QString("%1/%2/alone").arg(own.turn).arg(own.number);
    line.label = group.part.isEmpty() ? QObject::tr("Class defaults") : spelledOut(group.part);
    if (group.part.isEmpty() && own.field == "parent class")
        line.label = QObject::tr("Class settings");
    if (group.part.isEmpty() && partOf(own).owner == AssetPart::Owner::Material)
        line.label = QObject::tr("Settings");
    line.isMember = true;
    line.isPart = true;
    line.count = 1;
    // One part seldom works without the others, so the asset's line reverts them together.
    line.canRevert = false;
    line.canShow = false;
    if (group.state == ChangeState::Reverted && (group.logic || group.kind != ChangeKind::Modified))
        line.before = line.after = {};
    if (group.logic && group.state == ChangeState::Applied && group.logic->first.isEmpty())
        std::tie(line.icon, line.colour) = std::pair(Icon::Added, "good");
    if (group.logic && group.state != ChangeState::Reverted)
        setDiff(line, diffOf(group), line.key, openLines);
    return line;
}

/// How many more copies the turn has left in the level since it last changed the Blueprint.
qint64 copiesPlacedSince(const CardRow& row, const Changes& changes) {
    const QString className = row.groups.front().asset + "_C";
    const auto count = [&](ChangeKind kind) {
        return std::ranges::count_if(changes, [&](const Change& one) {
            return one.kind == kind && one.className == className && one.state == ChangeState::Applied &&
                   one.number > row.numbers.back();
        });
    };
    return count(ChangeKind::Added) - count(ChangeKind::Deleted);
}

} // namespace

ChangeLine assetLine(const CardRow& row, const Changes& changes, const std::vector<Json>& reports) {
    const auto any = [&](const auto& test) {
        return std::ranges::any_of(row.numbers,
                                   [&](int number) { return std::invoke(test, numbered(changes, number)); });
    };
    const bool isNew = any(&Change::isNewAsset);
    const bool exists = !isNew || any([](const Change& one) { return one.isNewAsset() && one.isInEffect(); });
    const bool inEffect = any(&Change::isInEffect);
    const bool wasReverted = any([](const Change& one) { return one.state == ChangeState::Reverted; });
    const ChangeGroup& first = row.groups.front();
    auto owner = AssetPart::Owner::Blueprint;
    for (const int number : row.numbers)
        owner = std::max(
            {owner, partOf(numbered(changes, number)).owner, AssetPart::ownerOf(numbered(changes, number).className)});
    ChangeLine line{.icon = isNew ? Icon::Added : Icon::Modified,
                    .colour = isNew ? "good" : "link",
                    .label = spelledOut(first.labels),
                    .field = nounOf(owner, isNew),
                    .needsAttention = row.wentWrong(),
                    .canRevert = any(&Change::canRevert),
                    .count = row.groups.size() - (isNew && row.groups.size() > 1 ? 1 : 0),
                    .isAsset = true,
                    .asset = exists ? first.asset : QString()};
    if (const QString original = originalOf(numbered(changes, row.numbers.front())); exists && !original.isEmpty())
        line.after.text = spelledOut(first.after.text);
    if (line.needsAttention) {
        std::tie(line.icon, line.colour) = std::pair(Icon::Warning, "warn");
        line.state = inEffect ? QObject::tr("Not all was applied.") : QObject::tr("Not applied.");
    } else if (!inEffect) {
        std::tie(line.icon, line.colour) = std::pair(Icon::Revert, "muted");
        line.state = QObject::tr("Reverted.");
        line.isReverted = wasReverted;
    }
    // A revert by the user comes after every report, while a call that failed takes its own changes back before it.
    const bool isStale =
        wasReverted && any([&](const Change& one) {
            return one.state == ChangeState::Reverted && one.call == numbered(changes, row.numbers.back()).call;
        });
    for (const Json& report : reports)
        if (textAt(report, "blueprint") == first.asset && inEffect && !isStale) {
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
    // Nobody saw the values that a new, empty asset started with.
    const Change& first = numbered(changes, row.numbers.front());
    const bool startedEmpty = first.isNewAsset() && originalOf(first).isEmpty();
    Diff diff;
    for (const ChangeGroup& group : groups | std::views::filter(fitsInDiff))
        for (DiffLine& line : diffOf(group))
            if (!startedEmpty || group.kind == ChangeKind::Deleted || line.kind != DiffLine::Kind::Removed)
                diff.push_back(std::move(line));
    setDiff(card.lines.back(), std::move(diff), row.key(card.turn) + "/diff", openLines);
    std::erase_if(groups, fitsInDiff);
    std::ranges::stable_partition(groups, [](const ChangeGroup& group) { return !group.logic; });
    for (const ChangeGroup& group : groups) {
        const Change& own = numbered(changes, group.numbers.front());
        // The asset's own line says that it is new.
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
