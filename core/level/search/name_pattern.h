#pragma once

#include <QString>

/// A `where`'s label: whole and case-blind, with `*` and `?`, or a run of numbers as the digest writes it,
/// `Lamp_00..39`.
namespace callsheet::level {

/// Whether a pattern may mean more than one name.
bool isPattern(const QString& pattern);
bool fitsPattern(const QString& name, const QString& pattern);
/// A text that every name that fits must hold, for the editor's own search.
QString longestLiteral(const QString& pattern);

} // namespace callsheet::level
