#pragma once

#include <QStringList>

/// A `where`'s label: whole and case-blind, with `*` and `?`, or a run of numbers as the digest writes it,
/// `Lamp_00..39`.
namespace callsheet::level {

/// Whether a pattern may mean more than one name.
bool isPattern(const QString& pattern);
bool fitsPattern(const QString& name, const QString& pattern);
/// A text that every name that fits must hold, for the editor's own search.
QString longestLiteral(const QString& pattern);
/// Every name that a pattern means. Empty for one with wildcards, and for a long run.
QStringList namesOf(const QString& pattern);

} // namespace callsheet::level
