#pragma once

#include "core/conversation/changes.h"
#include "core/conversation/journal.h"
#include "core/tools/tool_source.h"

/// An agent knows its calls by number, and shares its conversation with the user. These functions join that view to the
/// record of changes.
namespace callsheet::serve {

/// What the call left on record, to follow its result. Empty if that is nothing.
QString remarkOnRecord(const ChangeList& changes, const CallResult& result);
/// Rewrites the arguments of `revert_changes`: `calls` becomes their changes, and no choice at all becomes the latest
/// of the agent's own turns. `earlier` has one result for each call of the session.
Result<Json> ownChoice(Json arguments, const Journal& journal, std::span<const CallResult> earlier);
/// Points a result's references at the actors that a revert or a redo has since made anew.
void followRebuiltActors(Json& value, const ChangeList& changes);
/// Reads 3, "3" or "$3".
qint64 callNumberIn(const Json& given);

} // namespace callsheet::serve
