#pragma once

#include "core/knowledge/api_entry.h"

namespace callsheet::knowledge {

/// The class that a Markdown page describes, then its members; nothing if its title names no class.
ApiEntries readClassPage(const QStringList& lines);

} // namespace callsheet::knowledge
