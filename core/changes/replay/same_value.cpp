#include "core/changes/replay/same_value.h"

#include "core/changes/replay/choice.h"
#include "core/changes/values.h"
#include "core/conversation/override_flags.h"
#include "core/conversation/tweak.h"

#include <QSet>

namespace callsheet::changes {

QStringList addressOf(const Change& change) {
    // A row that is renamed or removed takes its cells with it.
    if (const Json& details = change.begun->details; details.contains("row"))
        return QStringList{"row", textAt(details, "row").toLower()} + stepsOf(textAt(details, "column").toLower());
    const QString& object = change.begun->object;
    if (!object.isEmpty())
        return QStringList(object.mid(change.path.size())) + stepsOf(change.field.toLower());
    return isPartOfTransform(change.field) ? QStringList{"transform", change.field} : QStringList(change.field);
}

bool buildsOn(const Change& later, const Change& earlier) {
    if (earlier.kind != ChangeKind::Modified || later.kind != ChangeKind::Modified)
        return false;
    const QStringList own = addressOf(earlier);
    const QStringList other = addressOf(later);
    // Switching off the flag of a later value would switch that value off too.
    return own.mid(0, other.size()) == other.mid(0, own.size()) ||
           (earlier.call != later.call && earlier.after == true && own.first() == other.first() &&
            isFlagOfField(earlier.field, later.field));
}

std::vector<int> laterChangesOf(const ChangeList& changes, const std::vector<int>& chosen) {
    const QSet<int> isChosen(chosen.begin(), chosen.end());
    std::vector<const Change*> inEffect;
    for (const Change& change : changes.all())
        if (change.canRevert() && !change.pathNow().isEmpty())
            inEffect.push_back(&change);
    std::ranges::stable_sort(inEffect, {}, &Change::madeAt);

    QHash<QString, std::vector<const Change*>> going;
    std::vector<int> later;
    for (const Change* change : inEffect) {
        std::vector<const Change*>& earlier = going[change->pathNow()];
        const auto carries = [change](const Change* other) {
            return other->kind == ChangeKind::Added || buildsOn(*change, *other);
        };
        if (!isChosen.contains(change->number) && std::ranges::none_of(earlier, carries))
            continue;
        earlier.push_back(change);
        if (!isChosen.contains(change->number))
            later.push_back(change->number);
    }
    std::ranges::sort(later);
    return later;
}

std::optional<ChangeChoice> withLaterChanges(const ChangeList& all, const ChangeChoice& choice) {
    ChangeChoice whole;
    for (const Change& change : chosenChanges(all, choice, Purpose::Revert).value_or(Changes()))
        whole.numbers.push_back(change.number);
    const std::vector<int> later = laterChangesOf(all, whole.numbers);
    whole.numbers.insert(whole.numbers.end(), later.begin(), later.end());
    return later.empty() ? std::nullopt : std::optional(whole);
}

} // namespace callsheet::changes
