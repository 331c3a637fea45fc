#pragma once

#include "core/conversation/changes.h"

/// How changes of the same value depend on each other.
namespace callsheet::changes {

/// Names a change's value within its actor or asset, from the object down.
QStringList addressOf(const Change& change);
/// Whether the earlier of two changes to one actor or asset cannot be reverted while the later one stays.
bool buildsOn(const Change& later, const Change& earlier);
/// The changes in effect that came after the chosen ones and build on them, directly or not, in rising order. All
/// later changes of an added actor or asset are among them.
std::vector<int> laterChangesOf(const ChangeList& changes, const std::vector<int>& chosen);
/// The changes that the choice means and the later ones that build on them. Nothing if there are no such later ones.
std::optional<ChangeChoice> withLaterChanges(const ChangeList& all, const ChangeChoice& choice);

} // namespace callsheet::changes
