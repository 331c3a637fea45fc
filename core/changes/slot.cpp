#include "core/changes/slot.h"

#include "core/base/text.h"
#include "core/changes/values.h"
#include "core/conversation/asset_part.h"
#include "core/conversation/words/change_words.h"
#include <QObject>

namespace callsheet::changes {

Json Part::of(const Json& whole) const {
    const Json* part = partAt(whole, steps);
    return part != nullptr ? *part : Json();
}

Task<QString> Slot::objection(const Part& part, const Json& fresh, const Json& seen, const Json& /*wanted*/) {
    if (partAt(fresh, part.steps) != nullptr && matchesWithinTolerance(part.field, part.of(fresh), part.of(seen)))
        co_return QString();
    // A cell's field starts with its row, which must be named.
    const bool isOfTable = AssetPart::ownerOf(m_target.className) == AssetPart::Owner::Table;
    co_return QObject::tr("the %1 of %2 was changed meanwhile.")
        .arg(isOfTable ? part.field : fieldInSentence(part.field), m_target.label);
}

ChangeBegun Slot::describe(const Part& part, const Json& before, const Json& wanted) const {
    return {.kind = ChangeKind::Modified,
            .label = m_target.label,
            .path = m_target.path,
            .className = m_target.className,
            .field = part.field,
            .before = part.of(before),
            .wanted = part.unforeseen ? Json() : part.of(wanted)};
}

ChangeEnded Slot::judge(const Part& part, const ChangeBegun& begun, const Written& written,
                        const Reading& reading) const {
    const Json* now = reading.hasValue() ? partAt(reading.value, part.steps) : nullptr;
    if (now == nullptr)
        return {};
    // A small change can lie within the tolerance, and so would pass even if it was ignored.
    const bool ignored = storesExactly() && *now == begun.before && !identical(begun.before, begun.wanted);
    if (part.unforeseen ? written.accepted() : matchesWithinTolerance(part.field, *now, begun.wanted) && !ignored)
        return {.state = ChangeState::Applied, .after = *now};
    const QString asked =
        part.unforeseen ? QString() : QObject::tr("%1 was asked for.").arg(formatValue(part.field, begun.wanted).text);
    return {.state = ChangeState::NotApplied,
            .after = *now,
            .note = (asked + ' ' + shortened(written.message, 200)).trimmed(),
            .partly = !matchesWithinTolerance(part.field, *now, begun.before)};
}

} // namespace callsheet::changes
