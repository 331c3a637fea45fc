#include "core/conversation/line_diff.h"

#include <QHash>
#include <QSet>

namespace callsheet {
namespace {

/// A line that both texts have: its place in one of them, and a number that equal lines share.
struct SharedLine {
    qsizetype place = 0;
    qsizetype id = 0;
};
using SharedLines = std::vector<SharedLine>;
/// The places of one line in the old text and in the new one.
using LinePairs = std::vector<std::pair<qsizetype, qsizetype>>;

QStringList linesOfText(const QString& text) {
    QStringList lines = text.split('\n');
    while (!lines.isEmpty() && lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

SharedLines sharedLines(const QStringList& lines, const QStringList& others, QHash<QString, qsizetype>& ids) {
    const QSet<QString> known(others.begin(), others.end());
    SharedLines shared;
    for (qsizetype place = 0; place < lines.size(); ++place)
        if (known.contains(lines[place]))
            shared.push_back({place, *ids.insert(lines[place], ids.value(lines[place], ids.size()))});
    return shared;
}

/// Myers' search for the fewest edits, from these places on. It gives up on the fewest after `mostEdits`, and then
/// moves the places on as far as it got, so that the time grows with the texts' length and not with its square.
void matchSome(const SharedLines& old, const SharedLines& fresh, qsizetype& oldAt, qsizetype& freshAt,
               LinePairs& pairs) {
    constexpr qsizetype mostEdits = 256;
    const qsizetype width = std::ssize(old) - oldAt;
    const qsizetype height = std::ssize(fresh) - freshAt;
    // reach[edits][added] is how many old lines are used up after that many edits, of which `added` add a line.
    std::vector<std::vector<qsizetype>> reach;
    const auto freshUsed = [](qsizetype used, qsizetype edits, qsizetype added) { return used - edits + (2 * added); };
    const auto comesByAdding = [&](qsizetype edits, qsizetype added) {
        return added == edits || (added > 0 && reach[edits - 1][added - 1] > reach[edits - 1][added]);
    };
    const auto startOf = [&](qsizetype edits, qsizetype added) -> qsizetype {
        if (edits == 0)
            return 0;
        return comesByAdding(edits, added) ? reach[edits - 1][added - 1] : reach[edits - 1][added] + 1;
    };
    qsizetype bestEdits = 0;
    qsizetype bestAdded = 0;
    qsizetype furthest = -1;
    for (qsizetype edits = 0; edits <= mostEdits && furthest < width + height; ++edits) {
        reach.emplace_back(edits + 1);
        for (qsizetype added = 0; added <= edits; ++added) {
            qsizetype x = startOf(edits, added);
            qsizetype y = freshUsed(x, edits, added);
            for (; x < width && y < height && old[oldAt + x].id == fresh[freshAt + y].id; ++x)
                ++y;
            reach[edits][added] = x;
            if (x <= width && y <= height && x + y > furthest)
                std::tie(furthest, bestEdits, bestAdded) = std::tuple(x + y, edits, added);
        }
    }
    const qsizetype first = std::ssize(pairs);
    for (qsizetype edits = bestEdits, added = bestAdded; edits >= 0; --edits) {
        for (qsizetype x = reach[edits][added] - 1; x >= startOf(edits, added); --x)
            pairs.emplace_back(old[oldAt + x].place, fresh[freshAt + freshUsed(x, edits, added)].place);
        added -= edits > 0 && comesByAdding(edits, added) ? 1 : 0;
    }
    std::reverse(pairs.begin() + first, pairs.end());
    oldAt += reach[bestEdits][bestAdded];
    freshAt += furthest - reach[bestEdits][bestAdded];
}

Diff wholeDiff(const QStringList& before, const QStringList& after) {
    QHash<QString, qsizetype> ids;
    const SharedLines old = sharedLines(before, after, ids);
    const SharedLines fresh = sharedLines(after, before, ids);
    LinePairs pairs;
    for (qsizetype oldAt = 0, freshAt = 0; oldAt < std::ssize(old) && freshAt < std::ssize(fresh);)
        matchSome(old, fresh, oldAt, freshAt, pairs);
    pairs.emplace_back(before.size(), after.size());
    Diff diff;
    qsizetype removed = 0;
    qsizetype added = 0;
    for (const auto& [oldPlace, freshPlace] : pairs) {
        for (; removed < oldPlace; ++removed)
            diff.push_back({DiffLine::Kind::Removed, before[removed]});
        for (; added < freshPlace; ++added)
            diff.push_back({DiffLine::Kind::Added, after[added]});
        if (oldPlace < before.size())
            diff.push_back({DiffLine::Kind::Same, before[oldPlace]});
        ++removed;
        ++added;
    }
    return diff;
}

} // namespace

QChar DiffLine::sign() const {
    if (kind == Kind::Added)
        return '+';
    return kind == Kind::Removed ? '-' : ' ';
}

Diff diffOf(const QString& before, const QString& after) {
    constexpr qsizetype context = 3;
    Diff whole = wholeDiff(linesOfText(before), linesOfText(after));
    const qsizetype size = std::ssize(whole);
    std::vector<bool> isShown(whole.size());
    for (qsizetype place = 0; place < size; ++place)
        if (whole[place].kind != DiffLine::Kind::Same) {
            std::fill(isShown.begin() + std::max<qsizetype>(place - context, 0),
                      isShown.begin() + std::min(place + context + 1, size), true);
            isShown[0] = true;
        }
    Diff diff;
    for (qsizetype place = 0; place < size && isShown[0]; ++place) {
        // A gap of one line would save nothing.
        if (isShown[place] || (isShown[place - 1] && (place + 1 == size || isShown[place + 1])))
            diff.push_back(std::move(whole[place]));
        else if (diff.back().kind != DiffLine::Kind::Gap)
            diff.push_back({DiffLine::Kind::Gap, "…"});
    }
    return diff;
}

QStringList signedLines(const Diff& diff) {
    QStringList lines;
    for (const DiffLine& line : diff)
        lines += line.sign() + (' ' + line.text);
    return lines;
}

} // namespace callsheet
