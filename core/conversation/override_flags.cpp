#include "core/conversation/override_flags.h"

namespace callsheet {
namespace {

/// `settings.bOverride_BloomIntensity` as `settings.BloomIntensity`. Empty for a field that is no flag.
QString fieldEnabledBy(const QString& flag) {
    static constexpr QLatin1String prefix("bOverride_");
    const qsizetype start = flag.lastIndexOf('.') + 1;
    const QStringView name = QStringView(flag).mid(start);
    if (name.startsWith(prefix, Qt::CaseInsensitive))
        return flag.left(start) + name.mid(prefix.size()).toString();
    return name.compare(u"bUseTemperature", Qt::CaseInsensitive) == 0 ? flag.left(start) + "temperature" : QString();
}

std::vector<std::pair<const Change*, const Change*>> flagsWithValues(std::span<const Change> changes) {
    QMultiHash<std::pair<int, QString>, const Change*> flags;
    for (const Change& change : changes)
        if (isOverrideFlag(change.field))
            flags.insert({change.call, change.path}, &change);
    std::vector<std::pair<const Change*, const Change*>> pairs;
    for (const Change& value : changes)
        for (auto [flag, end] = flags.equal_range({value.call, value.path}); flag != end; ++flag)
            if (isFlagOf(**flag, value))
                pairs.emplace_back(*flag, &value);
    return pairs;
}

} // namespace

bool isOverrideFlag(const QString& field) {
    return !fieldEnabledBy(field).isEmpty();
}

bool isFlagOfField(const QString& flag, const QString& value) {
    const QString enabled = fieldEnabledBy(flag);
    return !enabled.isEmpty() && (value + '.').startsWith(enabled + '.', Qt::CaseInsensitive);
}

bool isFlagOf(const Change& flag, const Change& value) {
    return flag.call == value.call && flag.path == value.path && flag.begun && value.begun &&
           flag.begun->object == value.begun->object && flag.begun->wanted != false &&
           isFlagOfField(flag.field, value.field);
}

QHash<int, int> foldedFlags(std::span<const Change> changes) {
    QHash<int, int> folded;
    for (const auto& [flag, value] : flagsWithValues(changes))
        if ((flag->state == value->state || flag->inProgress || value->inProgress) && !folded.contains(flag->number))
            folded[flag->number] = value->number;
    return folded;
}

std::set<int> flagsGoingWith(std::span<const Change> changes, const std::set<int>& chosen, bool reverting) {
    std::set<int> flags;
    std::set<int> stillNeeded;
    for (const auto& [flag, value] : flagsWithValues(changes))
        if (chosen.contains(value->number))
            flags.insert(flag->number);
        else if (reverting && value->isInEffect())
            stillNeeded.insert(flag->number);
    std::erase_if(flags, [&](int flag) { return stillNeeded.contains(flag); });
    return flags;
}

void putFlagsAfterValues(Changes& changes) {
    const auto keepsPlace = [](const Change& change) { return !change.isActor() || !isOverrideFlag(change.field); };
    for (auto first = changes.begin(); first != changes.end();) {
        const auto end = std::find_if(first, changes.end(), [&](const Change& change) {
            return change.call != first->call || change.path != first->path || change.kind != first->kind;
        });
        std::stable_partition(first, end, keepsPlace);
        first = end;
    }
}

Changes withoutFoldedFlags(Changes changes) {
    const QHash<int, int> flags = foldedFlags(changes);
    std::erase_if(changes, [&](const Change& change) { return flags.contains(change.number); });
    return changes;
}

} // namespace callsheet
