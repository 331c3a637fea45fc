#include "ui/transcript/change_card.h"

#include "core/base/text.h"
#include "core/tools/approval.h"

#include <QObject>

namespace callsheet::ui {
namespace {

constexpr size_t mostCardLines = 8;
constexpr size_t mostMembers = 50;

ShownValue shownValue(const FormattedValue& value) {
    return {spelledOut(value.text), QColor(value.colour)};
}

QString stateOf(const ChangeGroup& group, const Change& first) {
    const QString note = group.note.isEmpty() ? QString() : ' ' + spelledOut(shortened(group.note, 300));
    if (group.state == ChangeState::NotApplied)
        return QObject::tr("Not applied.") + note;
    if (group.state == ChangeState::Skipped)
        return QObject::tr("Skipped, since an earlier step did not succeed.");
    if (group.state == ChangeState::Unknown)
        return QObject::tr("Outcome unknown.") + note;
    if (group.state == ChangeState::Reverted)
        return first.rebuilt() ? QObject::tr("Rebuilt.") + note : QObject::tr("Reverted.");
    return group.kind == ChangeKind::Other && !group.passedOver ? QObject::tr("Can't be reverted from here.") + note
                                                                : note.trimmed();
}

const Change& numbered(const Changes& changes, int number) {
    return *std::ranges::lower_bound(changes, number, {}, &Change::number);
}

QString keyOf(int turn, const ChangeGroup& group) {
    return QString("%1/%2").arg(turn).arg(group.numbers.front());
}

/// Adds the line, and the lines of its changes if it is open. Gives how many changes were left out.
size_t addLines(ChangeCard& card, const ChangeGroup& group, const Changes& changes, const QSet<QString>& openLines) {
    ChangeLine line = lineFor(group, numbered(changes, group.numbers.front()));
    line.key = keyOf(card.turn, group);
    line.isOpen = line.count > 1 && openLines.contains(line.key);
    card.lines.push_back(line);
    if (!line.isOpen)
        return 0;
    const size_t listed = std::min(line.count, mostMembers);
    for (const int number : std::span(group.numbers).first(listed)) {
        const Change& change = numbered(changes, number);
        ChangeLine& own = card.lines.emplace_back(lineFor(formatChange(change), change));
        own.key = QString("%1/%2/alone").arg(card.turn).arg(number);
        own.isMember = true;
    }
    return line.count - listed;
}

} // namespace

bool needsCard(const Changes& changes) {
    return std::ranges::any_of(
        changes, [](const Change& one) { return !one.isPassedOver() || one.state != ChangeState::Applied; });
}

QString keyOfLineWith(const Changes& changes, int number) {
    for (const ChangeGroup& group : groupChanges(changes))
        if (std::ranges::find(group.numbers, number) != group.numbers.end())
            return keyOf(changes.front().turn, group);
    return {};
}

ChangeLine lineFor(const ChangeGroup& group, const Change& first) {
    const bool exists = !first.pathNow().isEmpty() &&
                        (first.kind == ChangeKind::Deleted ? !first.isInEffect()
                                                           : first.kind != ChangeKind::Added || first.isInEffect());
    ChangeLine line{.label = spelledOut(group.labels),
                    .field = spelledOut(group.what),
                    .before = shownValue(group.before),
                    .after = shownValue(group.after),
                    .state = stateOf(group, first),
                    .needsAttention = group.wentWrong() || group.hasProblem,
                    .canRevert = first.canRevert(),
                    .canShow = exists,
                    .count = group.numbers.size()};
    if (group.state == ChangeState::NotApplied && line.before.text == line.after.text && !line.after.text.isEmpty()) {
        line.state += ' ' + QObject::tr("It is still");
        line.before = {};
    }
    if (group.state == ChangeState::Reverted && group.kind == ChangeKind::Modified && !line.before.text.isEmpty()) {
        line.state = QObject::tr("Reverted to");
        line.after = std::exchange(line.before, {});
    }
    constexpr qsizetype fitsInColumn = 24;
    if (line.count > 1 && line.label.size() > fitsInColumn && first.isActor())
        line.label = QObject::tr("%1 actors").arg(line.count) + ": " + line.label;
    using Sign = std::pair<Icon, const char*>;
    // In the order of `ChangeKind`.
    constexpr std::array signs{Sign(Icon::Added, "good"), Sign(Icon::Modified, "link"), Sign(Icon::Trash, "bad"),
                               Sign(Icon::Other, "muted")};
    std::tie(line.icon, line.colour) = signs.at(static_cast<size_t>(group.kind));
    if (line.needsAttention)
        std::tie(line.icon, line.colour) = Sign(Icon::Warning, "warn");
    else if (group.state == ChangeState::Reverted)
        std::tie(line.icon, line.colour) = Sign(Icon::Revert, "muted");
    return line;
}

ChangeCard cardFor(const Changes& changes, const QSet<QString>& openLines) {
    const auto count = [&](ChangeState state) {
        return std::ranges::count_if(changes,
                                     [state](const Change& one) { return one.state == state && !one.isPassedOver(); });
    };
    const auto reverted = count(ChangeState::Reverted);
    const auto made = count(ChangeState::Applied) + reverted;
    ChangeCard card{.turn = changes.front().turn,
                    .title = made == 1 ? QObject::tr("1 change") : QObject::tr("%L1 changes").arg(made),
                    .unsaved = std::ranges::any_of(changes, &Change::unsaved),
                    .canRevert = std::ranges::any_of(changes, &Change::canRevert),
                    .canSaveRecipe = made > 0};
    QStringList notes;
    if (reverted > 0)
        notes += reverted == made ? QObject::tr("reverted") : QObject::tr("%L1 reverted").arg(reverted);
    if (card.unsaved)
        notes += QObject::tr("not saved yet");
    card.note = notes.join(" · ");

    std::vector<ChangeGroup> groups = groupChanges(changes);
    // Changes that went wrong come first, so that they are never left out.
    if (groups.size() > mostCardLines)
        std::ranges::stable_partition(groups, &ChangeGroup::wentWrong);
    for (size_t place = 0; place < groups.size(); ++place)
        card.leftOut +=
            place < mostCardLines ? addLines(card, groups[place], changes, openLines) : groups[place].numbers.size();
    return card;
}

std::vector<int> changesWithKey(const ChangeList& all, const QString& key) {
    const QStringList parts = key.split('/');
    const int number = parts.value(1).toInt();
    if (parts.size() > 2)
        return {number};
    std::vector<int> numbers;
    for (const ChangeGroup& group : groupChanges(all.ofTurn(parts.first().toInt())))
        if (parts.size() == 1 || group.numbers.front() == number)
            numbers.insert(numbers.end(), group.numbers.begin(), group.numbers.end());
    return numbers;
}

} // namespace callsheet::ui
