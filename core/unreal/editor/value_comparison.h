#pragma once

#include "core/base/json.h"

namespace callsheet::unreal {

/// A member by its name in any letter case, as the editor finds properties. Null if there is none.
const Json& memberLike(const Json& object, const QString& name);

/// A line for each member of `asked` that `read` does not hold, such as `location.x is 0, not 100`.
/// Allows for what the editor does to a value that it stores: rounding, 8-bit colours and wrapped angles.
QStringList differences(const Json& asked, const Json& read, const QString& path = {});

/// Whether writing these properties over those takes samples from a blend space, which crashes the editor later.
bool removesBlendSamples(const Json& current, const Json& wanted);

} // namespace callsheet::unreal
