#pragma once

#include "core/changes/slot.h"
#include "core/conversation/changes.h"

/// How a change to a Blueprint is recorded. Its details name the part, such as `variable`, and that part's name.
namespace callsheet::blueprints {

/// The order of one call's writes, each of which needs those before it compiled.
enum class Stage : std::uint8_t {
    Asset,
    Tree,
    TreeValues,
    Members,
    Values,
    Locals,
    Logic,
    Emptying,
    OldLocals,
    Removals,
    TreeRemovals
};

changes::Target blueprintTarget(const QString& blueprint);

/// An edit of the whole of a slot's value, whose field is such as `Speed variable`.
changes::Edit partEdit(changes::SlotPtr slot, const QString& part, const QString& name, Json before, Json after);
changes::Edit inStage(changes::Edit edit, Stage stage);

/// Null unless the change is to a part of a Blueprint.
const Json& partDetailsOf(const Change& change);
/// What the latest change that is in effect made of this field; null if there is none.
Json recordedValue(const ChangeList& changes, const QString& blueprint, const QString& field);

} // namespace callsheet::blueprints
