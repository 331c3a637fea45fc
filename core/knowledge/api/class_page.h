#pragma once

#include "core/knowledge/api/api_entry.h"

namespace callsheet::knowledge {

/// The class that a Markdown page describes, then its members. The page is pydoc-markdown's, or has the class's
/// name as its title; any other gives nothing.
ApiEntries readClassPage(const QStringList& lines);

} // namespace callsheet::knowledge
