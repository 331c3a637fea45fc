#pragma once

#include "core/knowledge/index_file.h"

namespace callsheet::knowledge {

/// Where Callsheet's own guides are, as a root to index.
inline constexpr auto builtInGuides = ":/guides";

/// Indexes Markdown pages as passages, each under its heading.
const IndexRecipe& guideRecipe();

/// The best passages, each with its source.
Result<QString> answerGuideQuery(Database& database, const QString& query);
/// The best passage with this word that is not from Callsheet's own guides; empty if there is none.
Result<QString> bestOutsidePassage(Database& database, const QString& word);

} // namespace callsheet::knowledge
