#include "core/base/text.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <vector>

namespace callsheet {
namespace {

/// Gives up, with some greater number, once the distance is sure to be over `limit`.
qsizetype editDistance(const QString& from, const QString& to, qsizetype limit) {
    if (std::abs(from.size() - to.size()) > limit)
        return limit + 1;
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype at = 1; at <= to.size(); ++at) {
            const qsizetype replaced = diagonal + (letter == to[at - 1] ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
        }
        if (std::ranges::min(row) > limit)
            return limit + 1;
    }
    return row.back();
}

} // namespace

QString shortened(const QString& text, qsizetype length) {
    if (text.size() <= length)
        return text;
    const qsizetype kept = text[length - 1].isLowSurrogate() ? length - 2 : length - 1;
    return text.left(kept) + QChar(0x2026);
}

QByteArray utf8Start(const QByteArray& text, qsizetype size) {
    while (size > 0 && size < text.size() && (static_cast<uchar>(text[size]) & 0xC0U) == 0x80U)
        --size;
    return text.left(size);
}

QString spacedName(const QString& name) {
    QString spaced;
    spaced.reserve(name.size() * 2);
    for (qsizetype at = 0; at < name.size(); ++at) {
        const bool endsCapitals = at + 1 < name.size() && name[at + 1].isLower();
        if (at > 0 && name[at].isUpper() && (name[at - 1].isLower() || endsCapitals))
            spaced += ' ';
        spaced += name[at];
    }
    return spaced;
}

QString folded(const QString& name) {
    return name.toLower().removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
}

QStringList nearestNames(const QString& name, const QStringList& candidates, qsizetype most) {
    constexpr qsizetype longestName = 128;
    const QString wanted = folded(name.left(longestName));
    std::set<std::pair<qsizetype, QString>> best;
    for (const QString& candidate : candidates) {
        const QString other = folded(candidate.left(longestName));
        qsizetype limit = std::max(wanted.size(), other.size()) / 2;
        // Most of many thousand names cannot beat those found so far, which their first letters show.
        if (!best.empty() && std::ssize(best) >= most)
            limit = std::min(limit, best.rbegin()->first / 2);
        if (other.contains(wanted) || wanted.contains(other))
            best.emplace(std::abs(wanted.size() - other.size()), candidate);
        else if (const qsizetype distance = editDistance(wanted, other, limit); distance <= limit)
            best.emplace(distance * 2, candidate);
        if (std::ssize(best) > most)
            best.erase(std::prev(best.end()));
    }
    QStringList nearest;
    for (const auto& [distance, candidate] : best)
        nearest += candidate;
    return nearest;
}

} // namespace callsheet
