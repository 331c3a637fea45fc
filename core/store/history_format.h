#pragma once

#include "core/db/database.h"

namespace callsheet {

/// The condition of the index `entries_without_child_calls`, which a query must repeat to use the index. The text is
/// part of format 4, and never changes. A damaged entry stays in the index, so that reading it reports the damage.
inline constexpr auto isNoChildCall =
    "CASE WHEN json_valid(CAST(json AS TEXT)) THEN json_extract(CAST(json AS TEXT), '$.parent') IS NULL OR "
    "json_extract(CAST(json AS TEXT), '$.type') NOT IN ('call_requested', 'call_started', 'call_finished') ELSE 1 END";

/// Opens the history's file, and brings it to the newest format.
Result<std::unique_ptr<Database>> openHistoryFile(const QString& path);

} // namespace callsheet
