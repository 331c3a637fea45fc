#include "core/conversation/words/families.h"

#include <QRegularExpression>

namespace callsheet {
namespace {

constexpr qsizetype mostFamilies = 6;

/// `Barrel_07`, `Barrel2` and `barrel_07_1` are all `barrel`, and `Post_03_Light` is `postlight`.
QString stemOf(QString label) {
    label.removeIf([](QChar letter) { return !letter.isLetter(); });
    return label.toCaseFolded();
}

/// `Wall_North` and `SM_WallSouth` both start with `wall`.
QString firstWordOf(const QString& label) {
    static const QRegularExpression word(R"(^(?:[A-Z]{1,3}_)?(\p{L}\p{Ll}*))");
    return word.match(label).captured(1).toCaseFolded();
}

/// The name of each label's family, which is empty for the actors that are left over.
QHash<QString, QString> familiesOf(const QSet<QString>& labels) {
    QHash<QString, qsizetype> stems;
    for (const QString& label : labels)
        ++stems[stemOf(label)];
    QHash<QString, QString> families;
    QHash<QString, qsizetype> sizes;
    for (const QString& label : labels) {
        const QString stem = stemOf(label);
        ++sizes[families[label] = stems[stem] > 1 ? stem : firstWordOf(label)];
    }
    if (sizes.size() <= mostFamilies)
        return families;

    QStringList largest = sizes.keys();
    std::ranges::sort(largest, {}, [&](const QString& family) { return std::pair(-sizes[family], family); });
    largest.resize(mostFamilies - 1);
    for (QString& family : families)
        if (sizes[family] == 1 || !largest.contains(family))
            family.clear();
    return families;
}

} // namespace

std::vector<std::vector<const Change*>> splitIntoFamilies(const std::vector<const Change*>& changes) {
    if (changes.size() == 1 || !changes.front()->isActor())
        return {changes};
    QSet<QString> labels;
    for (const Change* change : changes)
        labels += change->label;
    const QHash<QString, QString> families = familiesOf(labels);

    std::vector<std::vector<const Change*>> groups;
    QHash<std::pair<QString, int>, size_t> positions;
    QHash<QString, int> writes;
    const auto isOfValue = [](const Change* change) { return change->kind == ChangeKind::Modified && change->begun; };
    for (const Change* change : changes)
        if (isOfValue(change))
            ++writes[change->path + change->begun->object];
    for (const Change* change : changes) {
        const int later = isOfValue(change) ? --writes[change->path + change->begun->object] : 0;
        const std::pair key(families[change->label], later);
        if (!positions.contains(key)) {
            positions[key] = groups.size();
            groups.emplace_back();
        }
        groups[positions[key]].push_back(change);
    }
    return groups;
}

} // namespace callsheet
