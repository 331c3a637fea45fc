#pragma once

#include "core/conversation/changes.h"

/// The values that a new actor or material instance was given. They are members of its change's `after`, and can be
/// tweaked one by one.
namespace callsheet {

/// In a placed actor's snapshot: for each property that its call set, the steps to it under `properties`.
constexpr auto setPropertiesKey = "set";

/// The members of `after` that can be tweaked. None unless the change added an actor or a material instance.
QStringList firstValueFields(const Change& added);
/// One first value as if it were a change of that value alone, with the same number.
Change firstValueOf(const Change& added, const QString& field);
/// The reading back of a placed actor, with its first values as they are now.
ChangeEnded spawnWithTweaks(const Change& added);

} // namespace callsheet
