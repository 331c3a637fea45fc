#pragma once

#include "core/conversation/changes.h"

/// The engine ignores some values until a flag beside them is on, such as `bOverride_BloomIntensity` or
/// `bUseTemperature`. A person thinks of the two as one change.
namespace callsheet {

bool isOverrideFlag(const QString& field);
/// Whether the first field is the flag of the second, or of the struct that the second is a member of.
bool isFlagOfField(const QString& flag, const QString& value);
/// Whether one call switched this flag on and changed its value, on the same object.
bool isFlagOf(const Change& flag, const Change& value);
/// For each flag that has fared as its value has, the number of that value's change. Such a flag has no row of its own,
/// and is not counted.
QHash<int, int> foldedFlags(std::span<const Change> changes);
/// The flags of the chosen values. A revert leaves a flag on while another of its values stays in effect.
std::set<int> flagsGoingWith(std::span<const Change> changes, const std::set<int>& chosen, bool reverting);
/// Moves each flag of an actor behind its values, so that a revert or a redo knows by the flag's turn what has become
/// of them.
void putFlagsAfterValues(Changes& changes);
/// The changes that have a line of their own in a list of all.
Changes withoutFoldedFlags(Changes changes);

} // namespace callsheet
