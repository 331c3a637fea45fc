#pragma once

#include "core/db/database.h"

namespace callsheet::knowledge {

/// What the API index says about the names that a script uses.
struct ScriptReview {
    /// Names that do not exist, each with the nearest that do.
    QStringList errors;
    /// Deprecated names, and names that an incomplete source does not list.
    QStringList warnings;
    /// The entries of the names that do exist.
    QStringList entries;
    /// A warning with the next step, if the stub or folder yields next to nothing; otherwise empty.
    QString sourceWarning;
};

Result<ScriptReview> reviewScript(Database& database, const QString& script);

} // namespace callsheet::knowledge
