#pragma once

#include "core/db/database.h"

namespace callsheet::knowledge {

/// What the API tool answers for names in Python's or C++'s spelling, plain words, or a mix of them.
Result<QString> answerApiQuery(Database& database, const QString& query);

} // namespace callsheet::knowledge
