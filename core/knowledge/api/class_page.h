#pragma once

#include "core/knowledge/api/api_entry.h"

namespace callsheet::knowledge {

/// The class that a Markdown page describes, then its members. Gives nothing unless pydoc-markdown wrote the page or
/// its title is the class's name.
ApiEntries readClassPage(const QStringList& lines);

} // namespace callsheet::knowledge
