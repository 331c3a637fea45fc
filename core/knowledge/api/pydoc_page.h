#pragma once

#include "core/knowledge/api/api_entry.h"
#include "core/knowledge/markdown.h"

namespace callsheet::knowledge {

/// Whether pydoc-markdown wrote the page: it has a title such as `## Actor Objects`, or that program's anchors.
bool isPydocPage(const std::vector<Section>& sections);

/// The page's classes and members. A function of the module appears on the page of whichever class it followed.
ApiEntries readPydocPage(const std::vector<Section>& sections);

} // namespace callsheet::knowledge
