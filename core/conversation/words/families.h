#pragma once

#include "core/conversation/changes.h"

namespace callsheet {

/// Splits changes of one kind into what a designer would take back together: the barrels apart from the posts, as
/// their labels tell. Actors with too many different names stay together. A change of a value that a later one
/// changes again goes into another group. The order of the changes is kept.
std::vector<std::vector<const Change*>> splitIntoFamilies(const std::vector<const Change*>& changes);

} // namespace callsheet
