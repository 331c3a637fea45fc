#pragma once

#include "core/base/wait.h"
#include "core/tools/catalogue.h"

namespace callsheet::unreal {

/// Makes `folder` hold the editor's skills as Markdown pages, touching only those that differ.
/// False if they could not be read or written; the pages from before then stay.
Task<bool> copySkills(CataloguePtr catalogue, QString folder, Clock& clock, std::stop_token stop);

} // namespace callsheet::unreal
