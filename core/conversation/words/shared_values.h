#pragma once

#include "core/conversation/words/value_words.h"

/// The values of several changes, as one row shows them.
namespace callsheet {

/// The value if all are the same, the range of numbers, what placed actors have in common, or else the first few
/// values. Empty for different vectors and rotations, of which `formatDifference` says more.
FormattedValue formatShared(const QString& field, const std::vector<const Json*>& values);
/// How the changes differ from their old values, such as `× 0.6`, `+300 Y` or `-20 to +45° yaw`. Empty if the new
/// values say more, or are not made of numbers.
QString formatDifference(const QString& field, const std::vector<const Change*>& changes);
/// The keys of a vector's or a rotation's numbers, and what a person calls each.
std::pair<QStringList, QStringList> axesOf(const Json& value);

} // namespace callsheet
