#include "core/level/search/name_pattern.h"

#include <QRegularExpression>
#include <algorithm>

namespace callsheet::level {
namespace {

/// Captures the stem and the two numbers.
QRegularExpressionMatch asRun(const QString& pattern) {
    static const QRegularExpression run(R"(\A([^*?]{0,200}?)(\d{1,15})\.\.(\d{1,15})\z)");
    return run.match(pattern);
}

bool isInRun(const QString& name, const QRegularExpressionMatch& run) {
    const QString digits = name.mid(run.capturedLength(1));
    const qint64 number = digits.toLongLong();
    return name.startsWith(run.captured(1), Qt::CaseInsensitive) &&
           digits == QString::number(number).rightJustified(run.capturedLength(2), '0') &&
           number >= run.captured(2).toLongLong() && number <= run.captured(3).toLongLong();
}

/// Takes time in proportion to the product of the two lengths, whatever the pattern.
bool fitsWildcards(const QString& label, const QString& pattern) {
    qsizetype at = 0;
    qsizetype star = -1;
    qsizetype afterStar = 0;
    for (qsizetype read = 0; read < label.size();) {
        const bool more = at < pattern.size();
        if (more && pattern[at] == '*') {
            star = at++;
            afterStar = read;
        } else if (more && (pattern[at] == '?' || pattern[at].toCaseFolded() == label[read].toCaseFolded())) {
            ++at;
            ++read;
        } else if (star >= 0) {
            at = star + 1;
            read = ++afterStar;
        } else {
            return false;
        }
    }
    return pattern.mid(at).remove('*').isEmpty();
}

} // namespace

bool isPattern(const QString& pattern) {
    return pattern.contains('*') || pattern.contains('?') || asRun(pattern).hasMatch();
}

bool fitsPattern(const QString& name, const QString& pattern) {
    if (fitsWildcards(name, pattern))
        return true;
    const QRegularExpressionMatch run = asRun(pattern);
    return run.hasMatch() && isInRun(name, run);
}

QString longestLiteral(const QString& pattern) {
    static const QRegularExpression wildcards("[*?]");
    const QRegularExpressionMatch run = asRun(pattern);
    if (!run.hasMatch())
        return std::ranges::max(pattern.split(wildcards), {}, &QString::size);
    const QString first = run.captured(2);
    const QString last = run.captured(3);
    const qsizetype shared = first.size() == last.size() ? std::ranges::mismatch(first, last).in1 - first.begin() : 0;
    return run.captured(1) + first.left(shared);
}

QStringList namesOf(const QString& pattern) {
    constexpr qint64 longestRun = 100;
    if (!isPattern(pattern))
        return {pattern};
    const QRegularExpressionMatch run = asRun(pattern);
    const qint64 first = run.captured(2).toLongLong();
    const qint64 last = run.captured(3).toLongLong();
    QStringList names;
    for (qint64 number = first; run.hasMatch() && number <= last && last - first < longestRun; ++number)
        names += run.captured(1) + QString::number(number).rightJustified(run.capturedLength(2), '0');
    return names;
}

} // namespace callsheet::level
