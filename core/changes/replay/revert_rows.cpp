#include "core/changes/replay/revert_rows.h"

#include "core/changes/replay/same_value.h"
#include "core/conversation/asset_part.h"
#include "core/conversation/words/change_words.h"

#include <QObject>

namespace callsheet::changes {
namespace {

/// Changes that fare alike, with those of one value or of one new actor made into one.
class NetChanges {
public:
    explicit NetChanges(Changes changes) : m_folded(foldedChanges(changes)) {
        std::ranges::stable_sort(changes, {}, &Change::madeAt);
        QHash<QStringList, int> firstOfValue;
        QHash<QString, int> placings;
        for (Change& change : changes) {
            int host = change.number;
            if (change.isActor() && change.kind == ChangeKind::Added && !change.pathNow().isEmpty())
                placings[change.pathNow()] = host;
            if (change.isActor() && change.kind == ChangeKind::Modified) {
                const QStringList value = addressOf(change) << change.pathNow();
                host = placings.value(change.pathNow(), firstOfValue.value(value, host));
                firstOfValue[value] = host;
            }
            m_numbers[host].push_back(change.number);
            change.turn = 0;
            if (host == change.number)
                m_net[host] = change;
            else if (m_net[host].kind == ChangeKind::Modified)
                m_net[host].after = change.after;
        }
    }

    /// Each list of changes is one row.
    [[nodiscard]] std::vector<Changes> rows(Listing listing) const {
        Changes all;
        for (const auto& [number, change] : m_net)
            all.push_back(change);
        const QHash<int, int> folded = foldedChanges(all);
        std::vector<Changes> rows;
        QHash<int, size_t> rowOf;
        for (const ChangeGroup& group : groupChanges(all))
            for (bool isFirst = true; const int number : group.numbers) {
                if (folded.contains(number))
                    continue;
                if (std::exchange(isFirst, false) || listing == Listing::EachActor)
                    rows.emplace_back();
                rowOf[number] = rows.size() - 1;
                rows.back().push_back(m_net.at(number));
            }
        for (const auto& [number, change] : m_net) {
            int host = number;
            for (qsizetype steps = 0; folded.contains(host) && steps < folded.size(); ++steps)
                host = folded.value(host);
            if (host != number && rowOf.contains(host))
                rows[rowOf.value(host)].push_back(change);
        }
        return rows;
    }

    [[nodiscard]] RevertRow rowFor(const Changes& changes) const {
        RevertRow row;
        for (const Change& change : changes)
            std::ranges::copy(m_numbers.at(change.number), std::back_inserter(row.numbers));
        row.count =
            static_cast<int>(std::ranges::count_if(row.numbers, [&](int one) { return !m_folded.contains(one); }));
        return row;
    }

private:
    QHash<int, int> m_folded;
    /// By the number of the first change of each.
    std::map<int, Change> m_net;
    std::map<int, std::vector<int>> m_numbers;
};

PlanRow rowInWords(Changes changes, bool restores) {
    for (Change& change : changes)
        if (change.kind == ChangeKind::Modified && !restores)
            std::swap(change.before, change.after);
    const ChangeGroup group = groupChanges(changes).front();
    QStringList values{group.before.text, group.after.text};
    values.removeAll(QString());
    PlanRow row{.kind = group.kind,
                .label = group.labels,
                .path = foldedChanges(changes).size() + 1 == std::ssize(changes) ? changes[0].pathNow() : QString(),
                .change = changes[0].number,
                .what = formatSubject(group),
                .values = values.join(" → "),
                .colour = group.after.colour};
    if (group.kind == ChangeKind::Added || group.kind == ChangeKind::Deleted) {
        const bool makes = (group.kind == ChangeKind::Added) == restores;
        values.prepend(makes ? QObject::tr("Will be rebuilt") : QObject::tr("Will be removed"));
        row.values = values.join(" · ");
    }
    if (row.values.isEmpty())
        row.values = restores ? QObject::tr("Will be redone") : QObject::tr("Back to the old values");
    return row;
}

} // namespace

std::vector<RevertRow> revertRows(const Plan& plan, const Changes& toRestore, const ChangeList& all, Listing listing) {
    std::map<QString, Changes> byReason;
    QHash<int, const PlanRow*> planned;
    for (const PlanRow& row : plan.rows)
        if (const Change* change = all.find(row.change)) {
            byReason[row.skipped].push_back(*change);
            planned[row.change] = &row;
        }
    std::vector<RevertRow> rows;
    for (const auto& [reason, changes] : byReason) {
        const NetChanges net(changes);
        for (const Changes& group : net.rows(listing)) {
            RevertRow& row = rows.emplace_back(net.rowFor(group));
            // The plan's own row knows how to show a part of an asset.
            const bool isOnePart = !group[0].isActor() && row.count <= 1;
            row.shown = isOnePart ? *planned.value(group[0].number) : rowInWords(group, false);
            row.shown.skipped = reason;
            row.count = reason.isEmpty() ? row.count : 0;
        }
    }

    Changes restored = toRestore;
    for (Change& change : restored)
        if (const Change* now = all.find(change.number); now != nullptr && now->state == ChangeState::Applied &&
                                                         change.kind == ChangeKind::Modified &&
                                                         !planned.contains(change.number))
            change.before = now->after;
    const NetChanges net(restored);
    for (const Changes& group : net.rows(listing)) {
        RevertRow& row = rows.emplace_back(net.rowFor(group));
        row.shown = rowInWords(group, true);
        row.restores = true;
    }
    std::ranges::stable_partition(rows, [](const RevertRow& row) { return row.shown.skipped.isEmpty(); });
    return rows;
}

} // namespace callsheet::changes
