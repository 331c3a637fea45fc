#include "ui/transcript/change_card.h"

#include "core/base/text.h"
#include "core/conversation/asset_part.h"
#include "core/conversation/override_flags.h"
#include "core/conversation/words/shared_values.h"
#include "core/tools/approval.h"
#include "ui/transcript/asset_lines.h"
#include "ui/transcript/card_summary.h"
#include "ui/transcript/change_state.h"

#include <QObject>

namespace callsheet::ui {
namespace {

constexpr size_t mostCardLines = 12;

ShownValue shownValue(const FormattedValue& value) {
    return {spelledOut(value.text), QColor(value.colour)};
}

std::vector<CardRow> cardRowsOf(const Changes& changes) {
    std::vector<CardRow> rows;
    QHash<QString, size_t> rowOfAsset;
    for (ChangeGroup& group : groupChanges(changes)) {
        const size_t place = rowOfAsset.value(group.asset, rows.size());
        if (place == rows.size())
            rows.emplace_back();
        if (!group.asset.isEmpty())
            rowOfAsset[group.asset] = place;
        rows[place].numbers.insert(rows[place].numbers.end(), group.numbers.begin(), group.numbers.end());
        rows[place].groups.push_back(std::move(group));
    }
    for (CardRow& row : rows)
        std::ranges::sort(row.numbers);
    return rows;
}

bool startsOpen(const CardRow& row, const std::vector<CardRow>& rows) {
    return row.isAsset() && std::ranges::count_if(rows, &CardRow::isAsset) == 1;
}

std::vector<const Change*> changesNumbered(const Changes& changes, const std::vector<int>& numbers) {
    std::vector<const Change*> own;
    own.reserve(numbers.size());
    for (const int number : numbers)
        own.push_back(&numbered(changes, number));
    return own;
}

/// The line of something new keeps in `after` only the values that have no control.
void addControls(ChangeLine& line, const std::vector<const Change*>& changes) {
    line.controls = controlsOf(changes);
    if (line.controls.empty() || changes.front()->kind != ChangeKind::Added)
        return;
    std::vector<Json> rests(changes.size(), Json::object());
    std::vector<const Json*> values;
    for (size_t index = 0; index < changes.size(); ++index) {
        for (const auto& [key, value] : fieldsOf(changes[index]->after))
            if (const QString field = QString::fromStdString(key);
                !isOverrideFlag(field) && std::ranges::count(line.controls, field, &ValueControl::firstValue) == 0)
                rests[index][key] = value;
        values.push_back(&rests[index]);
    }
    line.after = rests.front().empty() ? ShownValue() : shownValue(formatShared({}, values));
}

std::vector<int> numbersWithKey(const Changes& changes, const QString& key) {
    const QStringList parts = key.split('/');
    const int number = parts.value(1).toInt();
    if (parts.size() > 2)
        return {number};
    std::vector<int> numbers;
    for (const CardRow& row : cardRowsOf(changes))
        if (parts.size() == 1 || row.numbers.front() == number)
            numbers.insert(numbers.end(), row.numbers.begin(), row.numbers.end());
    return numbers;
}

QString noteOf(const ChangeCard& card, const Changes& changes, const ChangeCounts& counts) {
    Changes compared;
    std::ranges::copy_if(changes, std::back_inserter(compared), &Change::showsBefore);
    const qint64 reverted = counts.reverted - ChangeCounts(compared).reverted;
    QStringList notes;
    if (reverted > 0)
        notes += reverted == counts.made ? QObject::tr("reverted") : QObject::tr("%L1 reverted").arg(reverted);
    if (card.unsaved)
        notes += QObject::tr("not saved yet");
    return notes.join(" · ");
}

/// Adds the line, and the lines of its changes if it is open. Gives how many changes were left out.
size_t addLines(ChangeCard& card, const CardRow& row, const Changes& changes, const QSet<QString>& openLines) {
    const ChangeGroup& group = row.groups.front();
    ChangeLine line = lineFor(group, numbered(changes, group.numbers.front()));
    line.key = row.key(card.turn);
    line.isOpen = line.count > 1 && openLines.contains(line.key);
    addControls(line, changesNumbered(changes, group.numbers));
    card.lines.push_back(line);
    if (!line.isOpen)
        return 0;
    const size_t listed = std::min(line.count, mostMembers);
    for (const int number : std::span(group.numbers).first(listed)) {
        const Change& change = numbered(changes, number);
        ChangeLine& own = card.lines.emplace_back(lineFor(formatChange(change), change));
        own.key = QString("%1/%2/alone").arg(card.turn).arg(number);
        own.isMember = true;
        addControls(own, {&change});
    }
    return line.count - listed;
}

} // namespace

bool needsCard(const Change& change) {
    return !change.isPassedOver() || change.state != ChangeState::Applied;
}

QString keyOfLineWith(const Changes& changes, int number) {
    const std::vector<CardRow> rows = cardRowsOf(changes);
    for (const CardRow& row : rows)
        if (std::ranges::binary_search(row.numbers, number) && !startsOpen(row, rows))
            return row.key(changes.front().turn);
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
                    .difference = group.difference,
                    .isReverted = group.state == ChangeState::Reverted && !first.showsBefore(),
                    .showsBefore = group.state == ChangeState::Reverted && first.showsBefore(),
                    .state = stateOf(group, first),
                    .needsAttention = group.wentWrong() || group.hasProblem,
                    .canRevert = first.canRevert(),
                    .canShow = exists,
                    .count = group.numbers.size()};
    if (!group.part.isEmpty())
        line.label += " › " + spelledOut(group.part);
    if (group.state == ChangeState::NotApplied && line.before.text == line.after.text && !line.after.text.isEmpty()) {
        line.state += ' ' + QObject::tr("It is still");
        line.before = {};
    }
    constexpr qsizetype fitsInColumn = 24;
    if (line.count > 1 && line.label.size() > fitsInColumn && group.asset.isEmpty() && group.part.isEmpty() &&
        group.kind != ChangeKind::Other)
        line.label =
            (first.isActor() ? QObject::tr("%1 actors") : QObject::tr("%1 assets")).arg(line.count) + ": " + line.label;
    using Sign = std::pair<Icon, const char*>;
    // In the order of `ChangeKind`.
    constexpr std::array signs{Sign(Icon::Added, "good"), Sign(Icon::Modified, "link"), Sign(Icon::Trash, "bad"),
                               Sign(Icon::Other, "muted")};
    std::tie(line.icon, line.colour) = signs.at(static_cast<size_t>(group.kind));
    if (line.needsAttention)
        std::tie(line.icon, line.colour) = Sign(Icon::Warning, "warn");
    else if (line.isReverted)
        std::tie(line.icon, line.colour) = Sign(Icon::Revert, "muted");
    return line;
}

ChangeCard cardFor(const Changes& changes, const QSet<QString>& openLines, const std::vector<Json>& reports,
                   bool isOlder) {
    const ChangeCounts counts(changes);
    const qint64 made = counts.made;
    const auto any = [&](const auto& test) { return std::ranges::any_of(changes, test); };
    const int turn = changes.front().turn;
    ChangeCard card{.turn = turn,
                    .title = made == 1 ? QObject::tr("1 change") : QObject::tr("%L1 changes").arg(made),
                    .isOlder = isOlder,
                    .isFolded = isOlder && !openLines.contains(QString::number(turn)),
                    .problems = counts.notApplied + counts.unknown + counts.skipped,
                    .unsaved = any(&Change::unsaved),
                    .canRevert = any(&Change::canRevert) || any(&Change::showsBefore),
                    .canSaveRecipe = made > 0,
                    .showsBefore = any(&Change::showsBefore)};
    card.canRedo = counts.reverted > 0 && !card.canRevert;
    card.canCompare = card.showsBefore || any([](const Change& one) { return flips(one) && one.isInEffect(); });
    card.note = noteOf(card, changes, counts);

    std::vector<CardRow> rows = cardRowsOf(changes);
    if (card.isFolded) {
        card.summary = summaryOf(rows);
        return card;
    }
    // Changes that went wrong come first, so that they are never left out.
    if (rows.size() > mostCardLines)
        std::ranges::stable_partition(rows, &CardRow::wentWrong);
    for (size_t place = 0; place < rows.size(); ++place) {
        const CardRow& row = rows[place];
        if (place >= mostCardLines) {
            card.leftOut += row.isAsset() ? row.groups.size() : row.numbers.size();
        } else if (!row.isAsset()) {
            card.leftOut += addLines(card, row, changes, openLines);
        } else {
            ChangeLine line = assetLine(row, changes, reports);
            line.key = row.key(card.turn);
            line.isOpen = openLines.contains(line.key) != startsOpen(row, rows);
            card.lines.push_back(line);
            if (startsOpen(row, rows))
                card.asset = line.asset;
            card.leftOut += line.isOpen ? addParts(card, row, changes, openLines) : 0;
        }
    }
    return card;
}

std::vector<int> changesWithKey(const ChangeList& all, const QString& key) {
    return numbersWithKey(all.ofTurn(key.section('/', 0, 0).toInt()), key);
}

QString keyOfControl(const QString& lineKey, const ValueControl& control) {
    return lineKey + '#' + control.name();
}

std::optional<KeyedControl> controlWithKey(const Changes& changes, const QString& key) {
    const std::vector<int> numbers = numbersWithKey(changes, key.section('#', 0, 0));
    if (numbers.empty() || !std::ranges::binary_search(changes, numbers.front(), {}, &Change::number))
        return std::nullopt;
    for (const ValueControl& control : controlsOf(changesNumbered(changes, numbers)))
        if (control.name() == key.section('#', 1))
            return KeyedControl{numbers, control};
    return std::nullopt;
}

} // namespace callsheet::ui
